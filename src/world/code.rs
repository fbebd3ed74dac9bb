//! The pieces of Rhai written inside YAML, not yet compiled.

use ecow::EcoString;

use crate::diagnostic::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CodeId(pub u32);

impl CodeId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
pub struct Code {
    pub text: EcoString,
    /// Where the text starts in its file.
    pub written: Span,
    /// How messages name it: `hall.on_enter`.
    pub label: String,
    /// The id of the entity or kind that it is written on, which is empty for the world's own.
    pub owner: EcoString,
    pub role: Role,
    /// It is a `before` or `after` hook that sees every character's actions, and not only the player's.
    pub sees_anyone: bool,
}

impl Code {
    /// The last part of its label, which for a method is its name.
    pub fn key(&self) -> &str {
        self.label.rsplit('.').next().unwrap_or_default()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Role {
    Hook,
    /// `win`, `lose` or `obeys`: a condition that may also speak, and change the game.
    Decision,
    /// `decide_blow`, which gives the damage or a flag, and may change the game.
    Verdict,
    /// `in_view` or `in_reach`, which gives some things and cannot change the game.
    Scope,
    /// An `if`, which cannot change the game.
    Condition,
    /// A `${…}`, which cannot change the game.
    Wording,
    /// A method, with its parameters.
    Method(Vec<String>),
}

impl Role {
    pub fn only_reads(&self) -> bool {
        matches!(self, Self::Condition | Self::Wording | Self::Scope)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProseId(pub u32);

/// A stretch of a text that holds `${…}`.
#[derive(Debug)]
pub enum Piece {
    Text(String),
    Code(CodeId),
}
