//! The keys that a world file may hold. Checking, merging and the JSON Schema all follow these tables.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::world::{Classes, Prop, Trigger, Type};

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// The name of something that is defined elsewhere: an entity, a kind, a file.
    Id,
    /// One id, or a list of them that an extension replaces.
    Ids,
    /// A name or a short phrase.
    Text,
    /// Sentences for the player to read.
    Prose,
    /// The rows of a tile room.
    Grid,
    Int,
    Flag,
    /// Rhai that an extension replaces.
    Code,
    /// Rhai that an extension adds to.
    Hook,
    /// Any plain value.
    Any,
    /// A list of texts, or one alone.
    List(&'static Shape),
    /// The author's keys, each with a value of one shape.
    Map(&'static Shape),
    Record(&'static [Key]),
    /// Directions, each with an exit.
    Exits,
    /// A record of `EXIT` keys, or only its `to`, or a list of either.
    Exit,
    /// `ENTITY` keys and built-in properties, for these classes.
    Entity(Classes),
    /// As an entity of any class, with the `KIND` keys.
    Kind,
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub shape: Shape,
    /// The classes that take it, for an entity's key.
    pub on: Classes,
    pub trigger: Option<Trigger>,
    pub doc: &'static str,
}

const fn key(name: &'static str, shape: Shape, doc: &'static str) -> Key {
    Key { name, shape, on: Classes::ENTITIES, trigger: None, doc }
}

const fn hook(name: &'static str, trigger: Trigger, doc: &'static str) -> Key {
    key(name, Shape::Hook, doc).runs(trigger)
}

impl Key {
    const fn on(self, on: Classes) -> Self {
        Self { on, ..self }
    }

    const fn runs(self, trigger: Trigger) -> Self {
        Self { trigger: Some(trigger), ..self }
    }
}

/// Each section of entities, with the classes that it holds.
pub const SECTIONS: [(&str, Classes); 5] = [
    ("locations", Classes::LOCATIONS),
    ("items", Classes::ITEMS),
    ("monsters", Classes::MONSTERS),
    ("characters", Classes::PEOPLE),
    ("quests", Classes::QUESTS),
];

const PLACES_AND_THINGS: Classes = Classes::PLACES_AND_THINGS;
const BEFORE: Key = key(
    "before",
    Shape::Map(&Shape::Hook),
    "For each verb, or `any`, a hook that runs ahead of the action's own checks.",
)
.runs(Trigger::Before(None))
.on(PLACES_AND_THINGS);
const AFTER: Key =
    key("after", Shape::Map(&Shape::Hook), "For each verb, or `any`, a hook that runs once the action has succeeded.")
        .runs(Trigger::After(None))
        .on(PLACES_AND_THINGS);
const BEFORE_ANYONE: Key =
    Key { name: "before_anyone", doc: "As `before`, for the actions of every character.", ..BEFORE };
const AFTER_ANYONE: Key = Key { name: "after_anyone", doc: "As `after`, for the actions of every character.", ..AFTER };
const IN_VIEW: Key = key("in_view", Shape::Code, "Gives more things, or locations, that can be seen but not touched.")
    .runs(Trigger::InView)
    .on(Classes::LOCATIONS);
const IN_REACH: Key = key("in_reach", Shape::Code, "Gives more things that can be handled, even in the dark.")
    .runs(Trigger::InReach)
    .on(Classes::LOCATIONS);
const ON_TURN: Key = hook("on_turn", Trigger::Turn, "Runs after each command that takes time.")
    .on(Classes::CHARACTERS.and(Classes::LOCATIONS));
const DECIDE_BLOW: Key = key(
    "decide_blow",
    Shape::Code,
    "Decides a blow in place of the four dice: it gives the damage, `true` for the usual damage, or `false` for a miss.",
)
.runs(Trigger::DecideBlow)
.on(Classes::CHARACTERS);

pub const FILE: Shape = Shape::Record(WORLD);

pub const WORLD: &[Key] = &[
    key(
        "id",
        Shape::Text,
        "Names the world's saves, so that they follow it wherever it moves. Never inherited. Without one they go by its path.",
    ),
    key("title", Shape::Text, "The game's name."),
    key("summary", Shape::Prose, "One line about the game."),
    key("intro", Shape::Prose, "The opening text."),
    key("author", Shape::Text, "Who wrote it, for `about`."),
    key("version", Shape::Text, "Which release of it this is, for `about`."),
    key("ifid", Shape::Text, "Its Treaty of Babel identifier, for `about`. Never inherited."),
    key("cover", Shape::Id, "The file of its cover picture, for `about` and the [web page](publishing.md)."),
    key("style", Shape::List(&Shape::Id), "CSS files for the web page."),
    key("person", Shape::Id, "`first`, `second` or `third`: how the standard responses speak of the player."),
    key("listing", Shape::Id, "`prose`, or `lists` for lines such as `Items: lamp, key`."),
    key(
        "implicit_actions",
        Shape::Flag,
        "With `false`, a player who walks off opens no door and leaves no chair first.",
    ),
    key("combat", Shape::Id, "`to_the_end`, or `rounds` for fights of one blow a turn."),
    key("parting_blows", Shape::Id, "`fleeing`, or `always` if walking away from a hostile monster costs one too."),
    key("healing", Shape::Id, "`uncapped`, or `capped` if nothing raises `hp` past `max_hp`."),
    key(
        "directions",
        Shape::Map(&Shape::List(&Shape::Text)),
        "Words that are directions everywhere, each with its synonyms.",
    ),
    key("extends", Shape::Id, "A world to start from: a built-in name, a YAML file or a folder."),
    key("include", Shape::List(&Shape::Id), "More files of this shape."),
    key("scripts", Shape::List(&Shape::Id), "Rhai files, relative to this one, or libraries such as `std:shops`."),
    key("importer", Shape::Id, "The importer that reads the file given with `--from`."),
    key("import", Shape::Id, "The `.txt` file that the importer reads without `--from`."),
    key("vars", Shape::Map(&Shape::Any), "The story's state, each with its starting value."),
    key("data", Shape::Map(&Shape::Any), "Read-only tables for scripts."),
    key("win", Shape::Code, "The game is won when this condition holds after a command.").runs(Trigger::Win),
    key("lose", Shape::Code, "The game is lost when this condition holds after a command.").runs(Trigger::Lose),
    key("doomed", Shape::Code, "While this condition holds, a dead end is meant, and `explore` does not report it.")
        .runs(Trigger::Doomed),
    hook("on_start", Trigger::Start, "Runs once, before the first room is shown."),
    ON_TURN,
    hook("on_death", Trigger::Death, "Runs when anyone but the player has died, who is then `me`."),
    DECIDE_BLOW,
    BEFORE,
    AFTER,
    BEFORE_ANYONE,
    AFTER_ANYONE,
    IN_VIEW,
    IN_REACH,
    key("player", Shape::Entity(Classes::PLAYER), "The player."),
    key("locations", Shape::Map(&Shape::Entity(Classes::LOCATIONS)), "Places, by id."),
    key("items", Shape::Map(&Shape::Entity(Classes::ITEMS)), "Things, by id."),
    key("monsters", Shape::Map(&Shape::Entity(Classes::MONSTERS)), "Enemies, by id."),
    key("characters", Shape::Map(&Shape::Entity(Classes::PEOPLE)), "People who are not enemies, by id."),
    key("quests", Shape::Map(&Shape::Entity(Classes::QUESTS)), "Entries of the quest log, by id."),
    key("kinds", Shape::Map(&Shape::Kind), "Types of the author's own, by name."),
    key("verbs", Shape::Map(&Shape::Record(VERB)), "New commands, and changes to standard ones."),
    key("standard_verbs", Shape::List(&Shape::Id), "The only standard verbs to keep."),
    key("messages", Shape::Map(&Shape::Prose), "New wording for standard responses."),
    key(
        "keys",
        Shape::Map(&Shape::Text),
        "Letters that stand for commands in tile rooms, and act at once on a terminal.",
    ),
];

pub const ENTITY: &[Key] = &[
    key("kind", Shape::Id, "A host type or one of the world's `kinds`."),
    key("props", Shape::Map(&Shape::Any), "Properties of the author's own, each with its starting value."),
    key("methods", Shape::Map(&Shape::Hook), "Rhai that scripts call on it, under `name` or `name(a, b)`."),
    key("picture", Shape::Id, "The file of a picture that the web page shows with its description.")
        .on(PLACES_AND_THINGS),
    key("exits", Shape::Exits, "For each direction, where it leads.").on(Classes::LOCATIONS),
    key("scenery", Shape::Map(&Shape::Prose), "Things that are only to be looked at: `name/alias/alias: description`.")
        .on(Classes::LOCATIONS),
    key("grid", Shape::Grid, "Rows of tiles: `.` floor, `#` wall, `@` where the player arrives.")
        .on(Classes::LOCATIONS),
    key("tiles", Shape::Map(&Shape::Id), "For other characters in the grid, the item that each stands for.")
        .on(Classes::LOCATIONS),
    key("topics", Shape::Map(&Shape::Record(TOPIC)), "What it can be asked about.").on(Classes::OTHERS),
    key("stages", Shape::Map(&Shape::Prose), "For each stage, what the log says.").on(Classes::QUESTS),
    BEFORE,
    AFTER,
    BEFORE_ANYONE,
    AFTER_ANYONE,
    IN_VIEW,
    IN_REACH,
    key("obeys", Shape::Code, "The condition on which it carries out an order. Without one it takes none.")
        .runs(Trigger::Obeys)
        .on(Classes::CHARACTERS),
    ON_TURN,
    hook("on_enter", Trigger::Enter, "Runs after the room is shown on arrival.").on(Classes::LOCATIONS),
    hook("on_leave", Trigger::Leave, "Runs before the player leaves, and may `stop`.").on(Classes::LOCATIONS),
    hook("on_step", Trigger::Step, "Runs when the player has stepped on its tile.")
        .on(Classes::ITEMS.and(Classes::OTHERS)),
    key("tactics", Shape::Code, "What it does in a round in place of `me.attack(noun)`, where `noun` is its foe.")
        .runs(Trigger::Tactics)
        .on(Classes::CHARACTERS),
    DECIDE_BLOW,
    hook("before_hit", Trigger::BeforeHit, "Runs before each blow that it takes, and may change `hit.damage`.")
        .on(Classes::CHARACTERS),
    hook("after_hit", Trigger::AfterHit, "Runs after each blow that it takes, before any death.")
        .on(Classes::CHARACTERS),
    hook("swansong", Trigger::Swansong, "Runs once, when it dies.").on(Classes::MONSTERS),
];

pub const KIND: &[Key] = &[
    key("extends", Shape::Id, "The host type or kind that it starts from."),
    key("abstract", Shape::List(&Shape::Id), "Methods that its descendants must supply."),
];

pub const EXIT: &[Key] = &[
    key("to", Shape::Id, "The location that it leads to."),
    key("door", Shape::Id, "A door that must be open."),
    key("if", Shape::Code, "A condition that must hold. Without `blocked`, the exit is secret until it does."),
    key("blocked", Shape::Prose, "What the player is told when the exit cannot be taken."),
    key("say", Shape::Prose, "What the player is told on the way through."),
    key("chance", Shape::Int, "How many times in a hundred it applies."),
    key("hidden", Shape::Flag, "It is in no list or map, and `go to` does not take it, until the player has used it."),
];

pub const TOPIC: &[Key] = &[
    key("prompt", Shape::Prose, "Its line in the menu. Without one, only `ask` reaches it."),
    key("reply", Shape::Prose, "The answer."),
    key("aliases", Shape::List(&Shape::Text), "Other words for it."),
    key("if", Shape::Code, "It is offered only while this condition holds."),
    key("once", Shape::Flag, "It is offered only until it has been discussed."),
    key("run", Shape::Code, "Runs after the reply."),
];

pub const VERB: &[Key] = &[
    key(
        "patterns",
        Shape::List(&Shape::Text),
        "How it is typed, with slots such as `<noun>` and with `this/that`. Its name unless given.",
    ),
    key("run", Shape::Code, "What it does."),
    key("adds", Shape::Flag, "It adds to the library verb of its name, whose place it would otherwise take."),
    key("touches", Shape::Flag, "False if its nouns need only be in sight, and not in reach."),
    key("takes_time", Shape::Flag, "False for a free verb."),
    key("help", Shape::Prose, "Its line in `help`. An empty one keeps the verb out of `help` and completion."),
    key("usage", Shape::Text, "How `help` spells it, such as `seat NAME`. Its first patterns unless given."),
    key("phrases", Shape::List(&Shape::Text), "What `solve` and `explore` try first for `<text>` or `<number>`."),
];

impl Shape {
    /// The fixed keys of a record, an entity or a kind.
    pub fn keys(self) -> impl Iterator<Item = Key> {
        let own = match self {
            Self::Record(keys) => keys,
            Self::Exit => EXIT,
            _ => &[],
        };
        own.iter().copied().chain(entity_keys().filter(move |key| self.takes(key)))
    }

    /// Whether it has one of the keys of entities and kinds.
    fn takes(self, key: &Key) -> bool {
        match self {
            Self::Entity(classes) => key.on.overlaps(classes) && KIND.iter().all(|own| own.name != key.name),
            Self::Kind => !matches!(key.name, "kind" | "scenery"),
            _ => false,
        }
    }

    /// The shape of the value under a key, if the key is allowed.
    pub fn child(self, name: &str) -> Option<Self> {
        match self {
            Self::Map(shape) => Some(*shape),
            Self::Exits => Some(Self::Exit),
            Self::Exit => Self::Record(EXIT).child(name),
            Self::Any => Some(Self::Any),
            Self::Record(keys) => keys.iter().find(|key| key.name == name).map(|key| key.shape),
            _ => entity_key(name).filter(|key| self.takes(key)).map(|key| key.shape),
        }
    }
}

fn entity_keys() -> impl Iterator<Item = Key> {
    let properties = Prop::builtins().filter(|(_, builtin)| builtin.in_yaml != Classes::NONE).map(|(prop, builtin)| {
        let shape = match builtin.holds {
            _ if prop == Prop::AT => Shape::Ids,
            Type::Int | Type::Limit => Shape::Int,
            Type::Flag => Shape::Flag,
            Type::Texts => Shape::List(&Shape::Text),
            Type::Prose => Shape::Prose,
            Type::Thing(_) => Shape::Id,
            _ if [Prop::EXIT, Prop::STATUS, Prop::STAGE, Prop::PRONOUN].contains(&prop) => Shape::Id,
            _ => Shape::Text,
        };
        key(builtin.name, shape, builtin.doc).on(builtin.in_yaml)
    });
    KIND.iter().chain(ENTITY).copied().chain(properties)
}

fn entity_key(name: &str) -> Option<&'static Key> {
    static BY_NAME: LazyLock<FxHashMap<&str, Key>> =
        LazyLock::new(|| entity_keys().map(|key| (key.name, key)).collect());
    BY_NAME.get(name)
}
