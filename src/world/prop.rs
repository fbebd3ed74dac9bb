//! The properties that entities have. One table serves YAML, scripts, saves, the schema and the docs.

use super::{Class, Classes};

/// A built-in property, or one of the author's props and vars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Prop(u32);

/// What a built-in property holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Text,
    /// Text that may hold `${…}`.
    Prose,
    Int,
    Flag,
    Texts,
    Thing(Classes),
    Things(Classes),
    /// A shape of the engine's own.
    Other,
}

#[derive(Debug)]
pub struct Builtin {
    pub name: &'static str,
    pub holds: Type,
    /// The classes that take it as a YAML key.
    pub in_yaml: Classes,
    /// The classes on which scripts can read it.
    pub readable: Classes,
    /// The classes on which scripts can write it.
    pub writable: Classes,
    pub doc: &'static str,
}

macro_rules! builtins {
    ($($prop:ident $name:literal $holds:expr, $in_yaml:expr, $readable:expr, $writable:expr, $doc:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($prop,)* }

        #[allow(dead_code, reason = "the engine does not read every property that scripts can")]
        impl Prop { $(pub const $prop: Prop = Prop(Index::$prop as u32);)* }

        const BUILTINS: &[Builtin] = {
            use {Classes as C, Type::*};
            &[$(Builtin {
                name: $name, holds: $holds, in_yaml: $in_yaml, readable: $readable, writable: $writable, doc: $doc,
            },)*]
        };
    };
}

/// How a quest can stand.
pub const STATUSES: [&str; 4] = ["unknown", "active", "done", "failed"];

const NONE: Classes = Classes::NONE;
const ALL: Classes = Classes::ENTITIES;
const ITEMS: Classes = Classes::ITEMS;
const THINGS: Classes = Classes::THINGS;
const CHARACTERS: Classes = Classes::CHARACTERS;
const MONSTERS: Classes = Classes::MONSTERS;
const LOCATIONS: Classes = Classes::LOCATIONS;
const QUESTS: Classes = Classes::QUESTS;
const NAMED: Classes = THINGS.and(LOCATIONS);

builtins! {
    // Type, then the classes that have it in YAML, readable by scripts, and writable by scripts.
    NAME "name" Text, ALL, ALL, ALL, "What the player sees and types.";
    AT "at" Thing(C::HOLDERS), THINGS, THINGS, NONE, "Where it is: a location, a character, a container or a supporter. Without one it is off stage.";
    DESCRIPTION "description" Prose, ALL, ALL, ALL, "What `look` or `examine` shows.";
    ALIASES "aliases" Texts, NAMED, NAMED, NAMED, "Other names that the player can type.";
    ID "id" Text, NONE, ALL, NONE, "Its id.";
    KIND "kind" Text, NONE, ALL, NONE, "The name of its kind or host type.";
    HOLDER "holder" Thing(C::HOLDERS), NONE, THINGS, NONE, "What directly holds it, or `()` off stage.";
    LOCATION "location" Thing(LOCATIONS), NONE, THINGS, NONE, "The location that it is in, however deeply, or `()` off stage.";
    ITEMS "items" Things(ITEMS), NONE, NAMED, NONE, "The items that it directly holds.";
    MONSTERS "monsters" Things(MONSTERS), NONE, LOCATIONS, NONE, "The monsters that are here.";
    EXITS "exits" Other, NONE, LOCATIONS, NONE, "A map from each direction to the location that it leads to.";
    VISITED "visited" Flag, NONE, LOCATIONS, LOCATIONS, "Whether the player has been here. Still false in the first `on_enter`.";
    DARK "dark" Flag, LOCATIONS, LOCATIONS, LOCATIONS, "Nothing can be seen here without a light.";
    HP "hp" Int, CHARACTERS, CHARACTERS, CHARACTERS, "Hit points. They stop at 0, which is death.";
    MAX_HP "max_hp" Int, CHARACTERS, CHARACTERS, CHARACTERS, "The starting `hp` unless given. It caps nothing by itself.";
    SKILL "skill" Int, CHARACTERS, CHARACTERS, CHARACTERS, "Added to its dice in a fight.";
    ARMOUR "armour" Int, CHARACTERS, CHARACTERS, CHARACTERS, "Subtracted from each blow that it takes in a fight.";
    PROTECTION "protection" Int, C::ARMOUR, THINGS, ITEMS, "What armour subtracts from a blow. On a character, the sum for all armour carried.";
    POWER "power" Int, MONSTERS.and(C::WEAPONS), MONSTERS.and(ITEMS), MONSTERS.and(ITEMS), "A monster's blow, or what a weapon adds to the player's total and blow.";
    BOUNTY "bounty" Int, MONSTERS, MONSTERS, MONSTERS, "Points scored when it dies.";
    SWANSONG "swansong" Text, NONE, MONSTERS, MONSTERS, "A text that is said at its death in place of the hook.";
    SCORE "score" Int, C::PLAYER, C::PLAYER, C::PLAYER, "The score.";
    WEAPON "weapon" Thing(C::WEAPONS), NONE, C::PLAYER, NONE, "The strongest weapon held, or `()`.";
    STRENGTH "strength" Int, C::POTIONS, ITEMS, ITEMS, "Hit points that drinking it adds.";
    VALUE "value" Int, C::TREASURES, ITEMS, ITEMS, "What the treasure is worth.";
    TEXT "text" Prose, ITEMS, ITEMS, ITEMS, "What `read` shows.";
    LIGHT "light" Flag, ITEMS, ITEMS, ITEMS, "It lights a dark location.";
    FIXED "fixed" Flag, ITEMS, ITEMS, ITEMS, "It cannot be taken.";
    WEARABLE "wearable" Flag, ITEMS, ITEMS, ITEMS, "It can be worn.";
    WORN "worn" Flag, ITEMS, ITEMS, ITEMS, "Its holder is wearing it.";
    OPEN "open" Flag, C::OPENABLE, ITEMS, ITEMS, "It is open.";
    LOCKED "locked" Flag, C::OPENABLE, ITEMS, ITEMS, "It is locked.";
    KEY "key" Thing(ITEMS), C::OPENABLE, ITEMS, ITEMS, "The item that locks and unlocks it.";

    // From here on the names are everyday words, so an author's prop of the same name wins.
    ALIVE "alive" Flag, NONE, CHARACTERS, NONE, "It has not died.";
    CHARACTERS "characters" Things(C::PEOPLE), NONE, LOCATIONS, NONE, "The people who are here.";
    PROPER "proper" Flag, THINGS, THINGS, THINGS, "Its name takes no \"the\". True for a character or boss with a capitalised name, unless given.";
    UNLISTED "unlisted" Flag, ITEMS.and(C::OTHERS), THINGS, THINGS, "It is left out of the room's lists, as scenery is.";
    GREETING "greeting" Prose, C::OTHERS, C::OTHERS, C::OTHERS, "What `talk` shows ahead of the topics.";
    X "x" Int, THINGS, THINGS, THINGS, "Its column in a tile room, from 1 at the left.";
    Y "y" Int, THINGS, THINGS, THINGS, "Its row in a tile room, from 1 at the top.";
    SYMBOL "symbol" Text, THINGS, THINGS, THINGS, "The character that draws it in a tile room.";
    SOLID "solid" Flag, ITEMS.and(C::OTHERS), THINGS, THINGS, "The player cannot step on its tile.";
    EXIT "exit" Text, ITEMS, ITEMS, ITEMS, "The room's exit that a step on its tile takes.";
    GOAL "goal" Flag, ITEMS, ITEMS, ITEMS, "`path` leads to its tile, as it does to an exit's.";
    STATUS "status" Text, QUESTS, QUESTS, NONE, "One of `unknown`, `active`, `done` and `failed`.";
    STAGE "stage" Text, QUESTS, QUESTS, QUESTS, "The key of the stage reached. Setting it starts the quest and tells the player.";
    OUTCOME "outcome" Text, NONE, QUESTS, QUESTS, "What the log says of the quest once it is over.";

    // The engine's own records, which only saves name.
    DEAD "dead" Flag, NONE, NONE, NONE, "";
    CHANGED_EXITS "changed_exits" Other, NONE, NONE, NONE, "";
    DISCUSSED "discussed" Texts, NONE, NONE, NONE, "";
    ENDING "ending" Text, NONE, NONE, NONE, "";
    QUESTIONS "questions" Other, NONE, NONE, NONE, "";
    CREATED "created" Int, NONE, NONE, NONE, "";
    FIGHTS "fights" Int, NONE, NONE, NONE, "";
    ROLLS "rolls" Int, NONE, NONE, NONE, "";
    TURN "turn" Int, NONE, NONE, NONE, "";
    KILLER "killer" Thing(ALL), NONE, NONE, NONE, "";
    IT "it" Thing(THINGS), NONE, NONE, NONE, "";
    THEM "them" Things(THINGS), NONE, NONE, NONE, "";
    AGAIN "again" Text, NONE, NONE, NONE, "";
    UNFINISHED "unfinished" Other, NONE, NONE, NONE, "";
    TALKING "talking" Thing(C::OTHERS), NONE, NONE, NONE, "";
}

const _: () = assert!(BUILTINS.len() <= 64, "each built-in property needs a bit");

impl Prop {
    pub fn builtins() -> impl Iterator<Item = (Prop, &'static Builtin)> {
        (0..).map(Prop).zip(BUILTINS)
    }

    pub fn builtin_named(name: &str) -> Option<(Prop, &'static Builtin)> {
        Self::builtins().find(|(_, builtin)| builtin.name == name)
    }

    pub fn builtin(self) -> Option<&'static Builtin> {
        BUILTINS.get(self.0 as usize)
    }

    /// Its place in a set of the first 64 properties, which the built-in ones are among, or else 0.
    #[inline(always)]
    pub fn bit(self) -> u64 {
        1_u64.unbounded_shl(self.0)
    }

    pub fn authored(index: usize) -> Self {
        Self((BUILTINS.len() + index) as u32)
    }

    /// A number that no other property has.
    pub fn number(self) -> usize {
        self.0 as usize
    }

    pub fn authored_index(self) -> usize {
        self.0 as usize - BUILTINS.len()
    }

    /// Whether an entity of this class may not have a prop of this name.
    pub fn is_taken(name: &str, class: Class) -> bool {
        Self::builtin_named(name).is_some_and(|(prop, builtin)| {
            // Every item can read `power` and the like, but only some kinds have a use for them.
            let unused = ITEMS.has(class) && builtin.writable.has(class) && !builtin.in_yaml.has(class);
            prop < Self::ALIVE && builtin.readable.has(class) && !unused
        })
    }
}
