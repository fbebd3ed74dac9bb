//! One action, as plain data.

use std::sync::Arc;

use crate::world::{Direction, Id, Need, VerbId};

/// In a search, the text that stands for any that a player might type.
pub const ANY_TEXT: &str = "\0";
/// The same for a number. No typed number is so low.
pub const ANY_NUMBER: i64 = i64::MIN;

/// One action on at most one noun.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Act {
    /// Who acts, unless that is the player.
    pub actor: Option<Id>,
    pub cause: Cause,
    pub verb: Option<VerbId>,
    pub noun: Option<Id>,
    pub second: Option<Id>,
    /// What the pattern asks of those two.
    pub needs: [Need; 2],
    /// It was worded with "on", and not with "in".
    pub on_top: bool,
    pub direction: Option<Direction>,
    pub text: Option<Arc<str>>,
    pub number: Option<i64>,
    /// The position of the noun's topic that is meant, where the text need not say.
    pub topic: Option<usize>,
}

/// Why somebody acts, which decides what is checked and what is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The player typed it, as a command or an order.
    #[default]
    Typed,
    /// A script's `perform`, whose nouns need not be in sight.
    Performed,
    /// A script's `act`.
    Scripted,
    /// The same, of which the engine tells nothing.
    Quiet,
}
