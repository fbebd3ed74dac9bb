//! The host types that every entity is one of.

/// What an entity is to the engine. What an item can do is not its class, but its flags: see `Preset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// The world itself, which owns the vars and the world's hooks.
    Story,
    Player,
    Character,
    Monster,
    Boss,
    Location,
    Quest,
    Item,
}

/// Each class that authors can name, and how.
const NAMES: [(Class, &str); 7] = [
    (Class::Player, "player"),
    (Class::Character, "character"),
    (Class::Monster, "monster"),
    (Class::Boss, "boss"),
    (Class::Location, "location"),
    (Class::Quest, "quest"),
    (Class::Item, "item"),
];

impl Class {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(class, _)| class)
    }

    pub fn name(self) -> &'static str {
        NAMES.iter().find(|&&(class, _)| class == self).map_or("world", |(_, name)| name)
    }

    /// The name as it stands in a sentence: "an item".
    pub fn a(self) -> String {
        match self {
            Self::Story | Self::Player => format!("the {}", self.name()),
            Self::Item => "an item".to_owned(),
            _ => format!("a {}", self.name()),
        }
    }

    /// The classes that count as this one: a boss is a monster, and a monster is a character.
    pub fn family(self) -> Classes {
        match self {
            Self::Monster => Classes::MONSTERS,
            Self::Character => Classes::CHARACTERS,
            _ => Classes::of(&[self]),
        }
    }
}

/// A set of classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classes(u16);

impl Classes {
    pub const NONE: Self = Self(0);
    pub const STORY: Self = Self::of(&[Class::Story]);
    pub const PLAYER: Self = Self::of(&[Class::Player]);
    /// Characters who are neither written as the player nor enemies.
    pub const PEOPLE: Self = Self::of(&[Class::Character]);
    pub const MONSTERS: Self = Self::of(&[Class::Monster, Class::Boss]);
    pub const OTHERS: Self = Self::PEOPLE.and(Self::MONSTERS);
    pub const CHARACTERS: Self = Self::OTHERS.and(Self::PLAYER);
    pub const LOCATIONS: Self = Self::of(&[Class::Location]);
    pub const QUESTS: Self = Self::of(&[Class::Quest]);
    pub const ITEMS: Self = Self::of(&[Class::Item]);
    /// Whatever can be somewhere.
    pub const THINGS: Self = Self::ITEMS.and(Self::CHARACTERS);
    pub const PLACES_AND_THINGS: Self = Self::THINGS.and(Self::LOCATIONS);
    pub const ENTITIES: Self = Self::PLACES_AND_THINGS.and(Self::QUESTS);

    pub const fn of(classes: &[Class]) -> Self {
        match classes {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u16).and(Self::of(rest)),
        }
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn has(self, class: Class) -> bool {
        self.0 & (1 << class as u16) != 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Class> {
        NAMES.iter().map(|&(class, _)| class).filter(move |&class| self.has(class))
    }

    /// The set as it stands in a sentence: "a location or an item".
    pub fn a(self) -> String {
        let spoken_for = |class: Class| {
            self.iter()
                .any(|head| head != class && head.family().has(class) && head.family().within(self) == head.family())
        };
        let names: Vec<_> = self.iter().filter(|&class| !spoken_for(class)).map(Class::a).collect();
        super::words::series(&names, "or")
    }
}
