//! What belongs at some place in a file.

use super::Language;
use crate::{
    load::shape::Shape,
    script::analysis::types::{HIT, InferredType, Meaning, Which},
    world::{Classes, World},
};

#[derive(Clone, Copy)]
pub enum Slot {
    Id(Classes),
    /// The id of something that things can be in or on.
    Holder,
    /// A key under `scenery`, of which an id is made.
    Scenery,
    Kind(Classes),
    Verb,
    Var,
    Data,
    Prop,
    /// A topic or a stage, of this entity where the text shows one.
    Topic(Option<Which>),
    Stage(Option<Which>),
    /// The name of one of the author's functions.
    Function,
    /// A name that stands alone in code.
    Name,
    /// What follows the dot after such a value.
    Member(InferredType),
    Key(Shape),
    OneOf(&'static [&'static str]),
    Message,
    Direction,
    /// The value of `extends` or `@world`.
    World,
    /// An entry of `include` or `scripts`, or an importer's file.
    File(Language),
    Directive,
    /// Words for the player, or from the player.
    Prose,
    /// A text or a key of the author's own, which a script might use as any name.
    Stored,
}

impl Slot {
    /// The classes of the entity whose id belongs here.
    pub fn classes(self) -> Option<Classes> {
        match self {
            Self::Id(classes) => Some(classes),
            Self::Holder | Self::Scenery => Some(Classes::PLACES_AND_THINGS),
            _ => None,
        }
    }

    /// What the keys of a table are.
    pub fn key_of_table(table: InferredType) -> Option<Self> {
        match table {
            InferredType::Lookup(classes) => Some(Self::Id(classes)),
            InferredType::Vars => Some(Self::Var),
            InferredType::Data => Some(Self::Data),
            InferredType::Hit => Some(Self::OneOf(&HIT)),
            _ => None,
        }
    }

    /// What belongs after a value's dot, or between its square brackets.
    pub fn key_of(value: InferredType) -> Self {
        Self::key_of_table(value).unwrap_or(Self::Member(value))
    }

    /// What a text stands for that is compared with a value, or takes its place.
    pub fn equal_to(value: InferredType, world: &World) -> Self {
        value.meaning(world).map_or(Self::Stored, Self::from)
    }
}

impl From<Meaning> for Slot {
    fn from(meaning: Meaning) -> Self {
        match meaning {
            Meaning::Id(classes) => Self::Id(classes),
            Meaning::Kind(classes) => Self::Kind(classes),
            Meaning::Stage(of) => Self::Stage(Some(of)),
            Meaning::Verb => Self::Verb,
            Meaning::Direction => Self::Direction,
            Meaning::OneOf(_, words) => Self::OneOf(words),
            Meaning::Prose => Self::Prose,
        }
    }
}
