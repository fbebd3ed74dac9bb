//! The names that are in scope everywhere. A local of the same name wins.

use rhai::{Dynamic, Engine, FnPtr};

use super::{Host, handle::Table, library::Library};
use crate::{
    actions::Action,
    stage::{ANY_NUMBER, ANY_TEXT},
    state::{Ending, Field},
    world::{Classes, Id, Value},
};
use Meaning::{Open, Plain};

pub struct Global {
    pub name: &'static str,
    /// Its type, for editors and the reference.
    pub holds: &'static str,
    /// The classes of the entity that it is, or of those that it looks up.
    pub classes: Classes,
    pub doc: &'static str,
    pub(super) meaning: Meaning,
    /// An author's function of the same name wins.
    gives_way: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Table(Table),
    Plain(fn(&Host) -> Value),
    /// A value that a search may leave unknown.
    Open(fn(&Host) -> Dynamic),
}

const fn global(
    name: &'static str,
    holds: &'static str,
    classes: Classes,
    doc: &'static str,
    meaning: Meaning,
) -> Global {
    Global { name, holds, classes, doc, meaning, gives_way: false }
}

impl Global {
    const fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }
}

macro_rules! lookup {
    ($name:literal, $classes:expr, $doc:literal) => {
        global($name, "Table", $classes, $doc, Meaning::Table(Table::Lookup($classes)))
    };
}

const NONE: Classes = Classes::NONE;

pub const GLOBALS: &[Global] = &[
    global("player", "Player", Classes::PLAYER, "The player.", Plain(|host| host.stage.state().player().into())),
    global("vars", "Table", NONE, "The world's `vars`.", Meaning::Table(Table::Vars)),
    global("here", "Location", Classes::LOCATIONS, "The player's location.", Plain(|host| entity(host.stage.here()))),
    global(
        "me",
        "?",
        Classes::ENTITIES,
        "The owner of the running hook or method, or `()` in the world's own.",
        Plain(|host| entity(host.stage.me.get())),
    ),
    global(
        "actor",
        "?",
        Classes::CHARACTERS,
        "Who does the action under way. That is usually the player.",
        Plain(|host| {
            let actor = host.stage.act().actor;
            actor.unwrap_or_else(|| host.stage.state().player()).into()
        }),
    )
    .giving_way(),
    global("noun", "?", Classes::THINGS, "The thing acted on, or `()`.", Plain(|host| host.stage.act().noun.into())),
    global(
        "second",
        "?",
        Classes::THINGS,
        "The other thing in the command, or `()`.",
        Plain(|host| host.stage.act().second.into()),
    ),
    global(
        "verb",
        "String",
        NONE,
        "The name of the verb under way, or `\"\"`.",
        Plain(|host| host.stage.act().verb.map_or("", |verb| &host.stage.world.verb(verb).name).into()),
    ),
    global(
        "direction",
        "String",
        NONE,
        "The full name of the direction in the command, or `\"\"`.",
        Plain(|host| host.stage.act().direction.as_ref().map_or("", |direction| direction.name()).into()),
    ),
    global(
        "text",
        "String",
        NONE,
        "What was typed for `<text>`, or `\"\"`.",
        Open(|host| host.typed(host.stage.act().text.as_deref().unwrap_or_default())),
    ),
    global(
        "number",
        "?",
        NONE,
        "What was typed for `<number>`, or `()`.",
        Open(|host| match host.stage.act().number {
            Some(ANY_NUMBER) => host.typed(ANY_TEXT),
            number => number.map_or(Dynamic::UNIT, Dynamic::from),
        }),
    )
    .giving_way(),
    global("data", "Table", NONE, "The world's `data`, which cannot be changed.", Meaning::Table(Table::Data)),
    global(
        "turn",
        "int",
        NONE,
        "How many commands have taken time.",
        Open(|host| host.read_unknown(Field::TURN).unwrap_or_else(|| host.stage.state().turn().into())),
    ),
    global(
        "ending",
        "String",
        NONE,
        "`\"\"`, `\"won\"`, `\"lost\"` or `\"quit\"`.",
        Plain(|host| host.stage.state().ending().map_or("", Ending::name).into()),
    ),
    global(
        "hit",
        "Table",
        NONE,
        "In `decide_blow`, `before_hit` and `after_hit`, the blow: `damage`, `attacker`, `target` and `weapon`.",
        Meaning::Table(Table::Hit),
    ),
    lookup!("items", Classes::ITEMS, "Every item, by id."),
    lookup!("locations", Classes::LOCATIONS, "Every location, by id."),
    lookup!("monsters", Classes::MONSTERS, "Every monster, dead or alive, by id."),
    lookup!("characters", Classes::PEOPLE, "Every person but the player, by id."),
    lookup!("quests", Classes::QUESTS, "Every quest, by id."),
];

/// The world itself is no entity to a script.
fn entity(id: Id) -> Value {
    Some(id).filter(|&id| id != Id::STORY).into()
}

impl Host {
    /// Whether the verb under way only replies, and a search is listening for what scripts make of it.
    pub(super) fn is_verb_watched(&self) -> bool {
        let is_logged = self.stage.state().log().is_some();
        is_logged && self.stage.act().verb.is_some_and(|verb| Action::of(verb).only_replies)
    }

    /// Tells a search which verbs that only reply a script may be singling out, and returns the name as it was written.
    fn note_use_of_verb<'n>(&self, name: &'n str) -> &'n str {
        let (name, tested) = name.split_once('=').map_or((name, None), |(name, texts)| (name, Some(texts)));
        if name == "verb" && self.is_verb_watched() {
            match tested {
                Some(texts) => self.note_compared(texts.split(',').map(Value::from)),
                None => self.stage.state().log().into_iter().for_each(|mut log| log.named_stock_verb = true),
            }
        }
        name
    }
}

/// What a closure captures in place of a name that is no variable, so that it looks the name up when it runs.
#[derive(Clone)]
pub(super) struct Uncaptured;

pub(super) fn is_variable(value: &Dynamic) -> bool {
    value.is_shared() || !value.is::<Uncaptured>()
}

pub(super) fn register(host: &Host, engine: &mut Engine, library: &Library) {
    let (host, constants) = (host.weak.clone(), library.constants.clone());
    #[allow(deprecated, reason = "Rhai marks it so only to say that it may change")]
    engine.on_var(move |name, index, context| {
        let is_free = index == 0 && !context.scope().get(name).is_some_and(is_variable);
        let Some(host) = host.upgrade().filter(|_| is_free) else {
            return Ok(None);
        };
        let name = if name.starts_with("verb") { host.note_use_of_verb(name) } else { name };
        // Until the program is built, constants are being worked out, and there is no game for them to see.
        let program = host.program.get();
        let layer = || host.layer_of(context.source());
        if let Some(value) = constants.borrow().find(name, layer) {
            return Ok(Some(value));
        }
        let function = || program.and_then(|program| program.library.spelling(name, layer()));
        if let Some(global) =
            GLOBALS.iter().find(|global| global.name == name && !(global.gives_way && function().is_some()))
        {
            return if program.is_some() {
                Ok(Some(match global.meaning {
                    Meaning::Table(table) => Dynamic::from(table),
                    Plain(read) => host.to_script(&read(&host)),
                    Open(read) => read(&host),
                }))
            } else {
                super::complaint(format!("a constant cannot depend on `{name}`"))
            };
        }
        Ok(function().and_then(|name| FnPtr::new(name).ok()).map(Dynamic::from))
    });
}
