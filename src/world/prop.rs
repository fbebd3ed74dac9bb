//! The properties that entities have. One table serves YAML, scripts, saves, the schema and the docs.

use super::Classes;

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
    /// A whole number, or nothing for no limit.
    Limit,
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

pub const PRONOUNS: [&str; 4] = ["he", "she", "they", "it"];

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
const NAMED: Classes = Classes::PLACES_AND_THINGS;

builtins! {
    // Type, then the classes that have it in YAML, readable by scripts, and writable by scripts.
    NAME "name" Text, ALL, ALL, ALL, "What the player sees and types.";
    AT "at" Thing(NAMED), THINGS, THINGS, NONE, "Where it is: a location, a character, a container or a supporter. Without one it is off stage. An item can be in a list of locations, or in all of a kind.";
    DESCRIPTION "description" Prose, ALL, ALL, ALL, "What `look` or `examine` shows.";
    ALIASES "aliases" Texts, NAMED, NAMED, NAMED, "Other names that the player can type.";
    ID "id" Text, NONE, ALL, NONE, "Its id.";
    KIND "kind" Text, NONE, ALL, NONE, "The name of its kind or host type.";
    HOLDER "holder" Thing(NAMED), NONE, THINGS, NONE, "What directly holds it, or `()` off stage.";
    LOCATION "location" Thing(LOCATIONS), NONE, THINGS, NONE, "The location that it is in, however deeply, or `()` off stage.";
    ITEMS "items" Things(ITEMS), NONE, NAMED, NONE, "The items that it directly holds, but for its parts.";
    MONSTERS "monsters" Things(MONSTERS), NONE, LOCATIONS, NONE, "The monsters that are here.";
    EXITS "exits" Other, NONE, LOCATIONS, NONE, "A map from each direction to the location that it leads to.";
    VISITED "visited" Flag, NONE, LOCATIONS, LOCATIONS, "Whether the player has been here. Still false in the first `on_enter`.";
    DARK "dark" Flag, LOCATIONS, LOCATIONS, LOCATIONS, "Nothing can be seen here without a light.";
    HP "hp" Int, CHARACTERS, CHARACTERS, CHARACTERS, "Hit points. They stop at 0, which is death.";
    MAX_HP "max_hp" Int, CHARACTERS, CHARACTERS, CHARACTERS, "The starting `hp` unless given. It caps healing only in a world with `healing: capped`.";
    SKILL "skill" Int, CHARACTERS, CHARACTERS, CHARACTERS, "Added to its dice in a fight.";
    ARMOUR "armour" Int, CHARACTERS, CHARACTERS, CHARACTERS, "Subtracted from each blow that it takes in a fight.";
    PROTECTION "protection" Int, ITEMS, THINGS, ITEMS, "What armour subtracts from a blow. On a character, the sum for all armour carried.";
    POWER "power" Int, MONSTERS.and(ITEMS), MONSTERS.and(ITEMS), MONSTERS.and(ITEMS), "A monster's blow, or what a weapon adds to the player's total and blow.";
    BOUNTY "bounty" Int, MONSTERS, MONSTERS, MONSTERS, "Points scored when it dies.";
    SWANSONG "swansong" Text, NONE, MONSTERS, MONSTERS, "A text that is said at its death in place of the hook.";
    SCORE "score" Int, C::PLAYER, C::PLAYER, C::PLAYER, "The score.";
    WEAPON "weapon" Thing(ITEMS), NONE, C::PLAYER, NONE, "The weapon that is `wielded`, or else the strongest held, or `()`.";
    STRENGTH "strength" Int, ITEMS, ITEMS, ITEMS, "Hit points that drinking it adds.";
    VALUE "value" Int, ITEMS, ITEMS, ITEMS, "What the treasure is worth.";
    TEXT "text" Prose, ITEMS, ITEMS, ITEMS, "What `read` shows.";
    LIGHT "light" Flag, ITEMS, ITEMS, ITEMS, "It lights a dark location. A `switchable` one does so while it is switched on.";
    FIXED "fixed" Flag, ITEMS, ITEMS, ITEMS, "It cannot be taken.";
    WEARABLE "wearable" Flag, ITEMS, ITEMS, ITEMS, "It can be worn.";
    WORN "worn" Flag, ITEMS, ITEMS, ITEMS, "Its holder is wearing it.";
    OPEN "open" Flag, ITEMS, ITEMS, ITEMS, "It is open.";
    LOCKED "locked" Flag, ITEMS, ITEMS, ITEMS, "It is locked.";
    KEY "key" Thing(ITEMS), ITEMS, ITEMS, ITEMS, "The item that locks and unlocks it.";

    // From here on the names are everyday words, so an author's prop of the same name wins.
    ALIVE "alive" Flag, NONE, CHARACTERS, NONE, "It has not died.";
    CHARACTERS "characters" Things(C::PEOPLE.and(C::PLAYER)), NONE, LOCATIONS, NONE, "The people who are here.";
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

    // From here on `has_prop` is true only where the world sets it, since authors test for props of these names.
    PLURAL "plural" Flag, ALL, ALL, ALL, "Its name is plural: \"The gates are locked\". Unless given, that goes by the name.";
    PRONOUN "pronoun" Text, ALL, ALL, ALL, "One of `he`, `she`, `they` and `it`, for the player to call it by.";
    ARTICLE "article" Text, ALL, ALL, ALL, "What goes before its name in a list, such as `some`. Usually \"a\" or \"an\".";
    PLURAL_NAME "plural_name" Text, ALL, ALL, ALL, "The name for several of it, where English rules would get that wrong.";
    INITIAL "initial" Prose, THINGS, THINGS, THINGS, "A sentence of its own in the room, until it is first moved.";
    IN_ROOM "in_room" Prose, THINGS, THINGS, THINGS, "A sentence of its own in the room, whenever `initial` does not apply.";
    BRIEF "brief" Prose, LOCATIONS, LOCATIONS, LOCATIONS, "Shown in place of `description` on later visits, unless the player asks for `verbose`.";
    CONTAINER "container" Flag, ITEMS, ITEMS, NONE, "Things can be in it. Unless it is `openable` or says otherwise, it is open.";
    SUPPORTER "supporter" Flag, ITEMS, ITEMS, NONE, "Things can be on it.";
    OPENABLE "openable" Flag, ITEMS, ITEMS, ITEMS, "It can be opened and closed.";
    TRANSPARENT "transparent" Flag, ITEMS, ITEMS, ITEMS, "Sight and light pass through it while it is closed.";
    ENTERABLE "enterable" Flag, ITEMS, ITEMS, ITEMS, "A character can get in or on it. By itself this makes a supporter.";
    VEHICLE "vehicle" Flag, ITEMS, ITEMS, ITEMS, "It is enterable, and goes wherever its rider goes. By itself this makes a container.";
    SWITCHABLE "switchable" Flag, ITEMS, ITEMS, ITEMS, "It can be switched on and off.";
    SWITCHED_ON "switched_on" Flag, ITEMS, ITEMS, ITEMS, "It is switched on.";
    EDIBLE "edible" Flag, ITEMS, ITEMS, ITEMS, "It can be eaten.";
    PUSHABLE "pushable" Flag, ITEMS, ITEMS, ITEMS, "It can be pushed from one location to the next.";
    HIDDEN "hidden" Flag, ITEMS.and(C::OTHERS), THINGS, THINGS, "It is out of sight until its holder, which can be any item, is searched.";
    PART_OF "part_of" Thing(NAMED), ITEMS, ITEMS, ITEMS, "The thing that it goes everywhere with, or the location that it is built into. It is never listed or taken alone.";
    ON_TOP "on_top" Flag, THINGS, THINGS, THINGS, "It is on its holder, where that is both a container and a supporter.";
    WEIGHT "weight" Int, THINGS, THINGS, THINGS, "What it weighs, without what it holds.";
    TOTAL_WEIGHT "total_weight" Int, NONE, THINGS, NONE, "What it weighs with all that it holds.";
    MAX_WEIGHT "max_weight" Limit, THINGS, THINGS, THINGS, "The most that all it holds may weigh.";
    CAPACITY "capacity" Limit, THINGS, THINGS, THINGS, "The most things that it directly holds. What is worn does not count.";
    DAMAGE "damage" Text, THINGS, THINGS, THINGS, "Dice such as `2d4+1`, or a number, in place of its fixed blow. A character's is for when it has no weapon.";
    WIELDED "wielded" Flag, ITEMS, ITEMS, ITEMS, "Its holder has chosen to fight with it.";
    HOSTILE "hostile" Flag, MONSTERS, CHARACTERS, MONSTERS, "With `combat: rounds`, it attacks the player in every round, unless it is an `ally`.";
    ALLY "ally" Flag, CHARACTERS, CHARACTERS, CHARACTERS, "With `combat: rounds`, it attacks a hostile monster in every round.";
    GUARDS "guards" Texts, C::OTHERS, C::OTHERS, C::OTHERS, "The directions of the exits that it bars while it is there.";
    FOES "foes" Things(CHARACTERS), NONE, CHARACTERS, NONE, "Those on the other side who are within reach of its blows: for the player, the hostile monsters.";
    KILLER "killer" Thing(ALL), NONE, CHARACTERS, NONE, "Whoever or whatever caused its death, or `()`.";

    // What the standard kinds of item are.
    IS_POTION "is potion" Flag, NONE, NONE, NONE, "";
    IS_WEAPON "is weapon" Flag, NONE, NONE, NONE, "";
    IS_ARMOUR "is armour" Flag, NONE, NONE, NONE, "";
    IS_TREASURE "is treasure" Flag, NONE, NONE, NONE, "";
    IS_SCENERY "is scenery" Flag, NONE, NONE, NONE, "";
    IS_DOOR "is door" Flag, NONE, NONE, NONE, "";

    // The engine's own records, which only saves name.
    DEAD "dead" Flag, NONE, NONE, NONE, "";
    CHANGED_EXITS "changed_exits" Other, NONE, NONE, NONE, "";
    DISCUSSED "discussed" Texts, NONE, NONE, NONE, "";
    ENDING "ending" Text, NONE, NONE, NONE, "";
    CREATED "created" Int, NONE, NONE, NONE, "";
    FIGHTS "fights" Int, NONE, NONE, NONE, "";
    ROLLS "rolls" Int, NONE, NONE, NONE, "";
    TURN "turn" Int, NONE, NONE, NONE, "";
    TALKING "talking" Thing(CHARACTERS), NONE, NONE, NONE, "";
    // Who the player is, where that is another character than at the start.
    PLAYER "player" Thing(CHARACTERS), NONE, NONE, NONE, "";
    // Something can be in it, on it or part of it, so a search for lights has to look there.
    MAY_HOLD "may_hold" Flag, NONE, NONE, NONE, "";
    // Something has had a `max_weight`, or been `transparent`. Until then no action depends on all that is around a thing.
    HAS_WEIGHT_LIMITS "has_weight_limits" Flag, NONE, NONE, NONE, "";
    HAS_GLASS "has_glass" Flag, NONE, NONE, NONE, "";
    // Someone has had `guards`. Until then leaving a location does not depend on who is in it.
    HAS_GUARDS "has_guards" Flag, NONE, NONE, NONE, "";
    // The world's `combat`, `parting_blows` and `healing`.
    HAS_ROUNDS "has_rounds" Flag, NONE, NONE, NONE, "";
    HAS_PARTING_BLOWS "has_parting_blows" Flag, NONE, NONE, NONE, "";
    CAPS_HEALING "caps_healing" Flag, NONE, NONE, NONE, "";
    // It has put its weapon away, and not chosen another.
    UNARMED "unarmed" Flag, NONE, NONE, NONE, "";
    // Where `flee` leads. Kept only with `combat: rounds`.
    LAST_LOCATION "last_location" Thing(LOCATIONS), NONE, NONE, NONE, "";
    // It is still in each of the locations that its `at` lists.
    WIDESPREAD "widespread" Flag, NONE, NONE, NONE, "";
    // Kept only in a world with a `<known>` pattern.
    SEEN "seen" Flag, NONE, NONE, NONE, "";
    // The hidden exits that the player has used.
    FOUND_EXITS "found_exits" Texts, NONE, NONE, NONE, "";
    // How far each `cycle` and `sequence` has got.
    SHOWN "shown" Other, NONE, NONE, NONE, "";
}

/// A set of built-in properties.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PropSet([u64; BUILTINS.len().div_ceil(64)]);

impl PropSet {
    pub fn has(&self, prop: Prop) -> bool {
        self.0.get(prop.number() / 64).is_some_and(|word| word >> (prop.number() % 64) & 1 == 1)
    }

    /// An author's prop is never a member.
    pub fn set(&mut self, prop: Prop, is_member: bool) {
        if prop.builtin().is_some() {
            let (word, bit) = (&mut self.0[prop.number() / 64], 1 << (prop.number() % 64));
            *word = if is_member { *word | bit } else { *word & !bit };
        }
    }
}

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

    /// Whether having no value means something other than false or 0.
    pub fn is_optional(self) -> bool {
        [Self::PROPER, Self::PLURAL].contains(&self)
            || self.builtin().is_some_and(|builtin| builtin.holds == Type::Limit)
    }

    /// The flag on the story that says that something has had this property, for those that have one.
    pub fn in_use_flag(self) -> Option<Self> {
        match self {
            Self::MAX_WEIGHT => Some(Self::HAS_WEIGHT_LIMITS),
            Self::TRANSPARENT => Some(Self::HAS_GLASS),
            Self::GUARDS => Some(Self::HAS_GUARDS),
            _ => None,
        }
    }

    /// Whether an author's prop may not have its name.
    pub fn is_reserved(self) -> bool {
        self < Self::ALIVE
    }

    /// Whether `has_prop` is true of it only where the world sets it.
    pub fn counts_only_if_set(self) -> bool {
        self >= Self::PLURAL
    }
}
