//! The types that the index tells apart in code.

use super::Slot;
use crate::world::{Classes, Entity};

/// What an expression gives, as far as its text shows.
#[derive(Clone, Copy, Default)]
pub enum Holds<'w> {
    #[default]
    Unknown,
    /// An entity of these classes, with its definition or its kind's where that is known.
    Entity(Classes, Option<&'w Entity>),
    Several(Classes),
    /// `items` and its like, `vars`, `data` or `hit`, with what its keys are.
    Table(Slot<'w>),
    /// A text that names something.
    Word(Slot<'w>),
}

impl<'w> Holds<'w> {
    /// What a loop over it meets.
    pub fn member(self) -> Self {
        match self {
            Self::Several(classes) | Self::Table(Slot::Id(classes)) => Self::Entity(classes, None),
            _ => Self::Unknown,
        }
    }

    /// What belongs after a dot, or between square brackets.
    pub fn key(self) -> Slot<'w> {
        match self {
            Self::Table(slot) => slot,
            Self::Entity(classes, entity) => Slot::Member(classes, entity),
            _ => Slot::Member(Classes::NONE, None),
        }
    }

    /// What a text that is compared with it, or takes its place, stands for.
    pub fn equal(self) -> Slot<'w> {
        match self {
            Self::Word(slot) => slot,
            Self::Entity(classes, _) => Slot::Id(classes),
            _ => Slot::Stored,
        }
    }
}
