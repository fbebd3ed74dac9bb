//! What an expression gives, as far as its text shows.
//!
//! These rules are the only ones. `check` applies them to syntax trees, and the editor's index to half-typed code.

use crate::{
    script::globals::GLOBALS,
    world::{Classes, Entity, Id, KindId, PRONOUNS, Prop, STATUSES, Type, World},
};

/// The keys of `hit`.
pub const HIT: [&str; 4] = ["damage", "attacker", "target", "weapon"];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum InferredType {
    #[default]
    Unknown,
    Entity(Which),
    /// An array of entities.
    Several(Classes),
    /// `items` and its like.
    Lookup(Classes),
    Vars,
    Data,
    Hit,
    Text(Meaning),
}

/// As much as is known of which entity something is.
#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    Exactly(Id),
    OfKind(KindId),
    OneOf(Classes),
}

/// What a text stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Id(Classes),
    Kind(Classes),
    Stage(Which),
    Verb,
    Direction,
    /// What such a word is called, and all the words that it can be.
    OneOf(&'static str, &'static [&'static str]),
    /// Words for the player, or from the player.
    Prose,
}

impl Which {
    /// The entity with this id, if there is one.
    pub fn named(world: &World, id: &str) -> Option<Self> {
        world.ids.get(id).copied().map(Self::Exactly)
    }

    pub fn classes(self, world: &World) -> Classes {
        match self {
            Self::Exactly(id) => Classes::of(&[world.entity(id).class]),
            Self::OfKind(kind) => Classes::of(&[world.kind(kind).template.class]),
            Self::OneOf(classes) => classes,
        }
    }

    /// What the author wrote of it, or of its kind.
    pub fn definition(self, world: &World) -> Option<&Entity> {
        match self {
            Self::Exactly(id) => Some(world.entity(id)),
            Self::OfKind(kind) => Some(&world.kind(kind).template),
            Self::OneOf(_) => None,
        }
    }
}

impl InferredType {
    pub fn one_of(classes: Classes) -> Self {
        Self::Entity(Which::OneOf(classes))
    }

    /// A name that is no local, in code whose owner is `me`.
    pub fn of_global(world: &World, name: &str, me: Self) -> Self {
        match (name, GLOBALS.iter().find(|global| global.name == name)) {
            ("player", _) if world.may_change_player => Self::one_of(Classes::CHARACTERS),
            ("player", _) => Self::Lookup(Classes::PLAYER).get(world, Some(name)),
            ("me", _) => me,
            ("vars", _) => Self::Vars,
            ("data", _) => Self::Data,
            ("hit", _) => Self::Hit,
            ("verb", _) => Self::Text(Meaning::Verb),
            ("direction", _) => Self::Text(Meaning::Direction),
            ("ending", _) => Self::Text(Meaning::OneOf("ending", &["won", "lost", "quit"])),
            ("text", _) => Self::Text(Meaning::Prose),
            (_, Some(global)) if global.holds == "Table" => Self::Lookup(global.classes),
            (_, Some(global)) if global.classes != Classes::NONE => Self::one_of(global.classes),
            _ => Self::Unknown,
        }
    }

    /// A call of one of the game's functions or Rhai's, with the type before its dot and the text of its first argument.
    pub fn of_call(world: &World, name: &str, receiver: Option<Self>, literal: Option<&str>) -> Self {
        match (name, receiver) {
            ("filter", Some(Self::Several(classes) | Self::Lookup(classes))) => Self::Several(classes),
            ("find", Some(receiver)) => receiver.member(),
            ("to_lower" | "to_upper" | "split", _) => Self::Text(Meaning::Prose),
            ("create", None) if let Some(kind) = literal.and_then(|kind| world.kind_named(kind)) => {
                Self::Entity(Which::OfKind(kind))
            }
            _ => Self::Unknown,
        }
    }

    /// What follows from a dot or from square brackets. There is no key where the code works it out.
    pub fn get(self, world: &World, key: Option<&str>) -> Self {
        match (self, key) {
            (Self::Lookup(_), Some("len" | "is_empty")) => Self::Unknown,
            (Self::Lookup(_), Some(id)) if let Some(entity) = Which::named(world, id) => Self::Entity(entity),
            (Self::Lookup(_), _) => self.member(),
            (Self::Several(_), _) if key.is_none_or(|index| index.parse::<i64>().is_ok()) => self.member(),
            (Self::Hit, Some("attacker" | "target")) => Self::one_of(Classes::CHARACTERS),
            (Self::Hit, Some("weapon")) => Self::one_of(Classes::ITEMS),
            (Self::Entity(of), Some(name)) if !world.prop_ids.contains_key(name) => Self::of_builtin(world, of, name),
            _ => Self::Unknown,
        }
    }

    /// One of the properties that the engine gives an entity.
    pub fn of_builtin(world: &World, of: Which, property: &str) -> Self {
        match (property, Prop::builtin_named(property).map(|(_, builtin)| builtin.holds)) {
            ("id", _) => Self::Text(Meaning::Id(of.classes(world))),
            ("kind", _) => Self::Text(Meaning::Kind(of.classes(world))),
            ("stage", _) => Self::Text(Meaning::Stage(of)),
            ("status", _) => Self::Text(Meaning::OneOf("status", &STATUSES)),
            ("pronoun", _) => Self::Text(Meaning::OneOf("pronoun", &PRONOUNS)),
            (_, Some(Type::Thing(classes))) => Self::one_of(classes),
            (_, Some(Type::Things(classes))) => Self::Several(classes),
            (_, Some(Type::Text | Type::Prose)) => Self::Text(Meaning::Prose),
            _ => Self::Unknown,
        }
    }

    /// What a loop over it meets.
    pub fn member(self) -> Self {
        if let Self::Several(classes) | Self::Lookup(classes) = self { Self::one_of(classes) } else { Self::Unknown }
    }

    /// The entity whose properties follow its dot. The vars are those of the story.
    pub fn owner(self) -> Option<Which> {
        match self {
            Self::Entity(which) => Some(which),
            Self::Vars => Some(Which::Exactly(Id::STORY)),
            _ => None,
        }
    }

    /// What a text stands for that is compared with it, or takes its place.
    pub fn meaning(self, world: &World) -> Option<Meaning> {
        match self {
            Self::Text(meaning) => Some(meaning),
            Self::Entity(which) => Some(Meaning::Id(which.classes(world))),
            _ => None,
        }
    }
}

/// Whether one of Rhai's methods calls a closure with each member of what stands before its dot.
pub fn visits_members(method: &str) -> bool {
    matches!(method, "filter" | "map" | "find" | "some" | "all")
}
