//! The names that are in scope everywhere. A local of the same name wins.

use rhai::{Dynamic, Engine, FnPtr};

use super::{Host, handle::Table, library::Library};
use crate::{
    actions::Action,
    stage::{ANY_NUMBER, ANY_TEXT},
    state::{Ending, Field},
    world::{Classes, Value},
};

pub struct Global {
    pub name: &'static str,
    /// Its type, for editors and the reference.
    pub holds: &'static str,
    /// The classes of the entity that it is, or of those that it looks up.
    pub classes: Classes,
    pub doc: &'static str,
    value: fn(&Host) -> Dynamic,
    /// An author's function of the same name wins.
    gives_way: bool,
}

const fn global(
    name: &'static str,
    holds: &'static str,
    classes: Classes,
    doc: &'static str,
    value: fn(&Host) -> Dynamic,
) -> Global {
    Global { name, holds, classes, doc, value, gives_way: false }
}

impl Global {
    const fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }
}

macro_rules! lookup {
    ($name:literal, $classes:expr, $doc:literal) => {
        global($name, "Table", $classes, $doc, |_| Dynamic::from(Table::Lookup($classes)))
    };
}

const NONE: Classes = Classes::NONE;

pub const GLOBALS: &[Global] = &[
    global("player", "Player", Classes::PLAYER, "The player.", |host| host.handle(host.stage.player().id)),
    global("vars", "Table", NONE, "The world's `vars`.", |_| Dynamic::from(Table::Vars)),
    global("here", "Location", Classes::LOCATIONS, "The player's location.", |host| host.handle(host.stage.here())),
    global(
        "me",
        "?",
        Classes::ENTITIES,
        "The owner of the running hook or method, or `()` in the world's own.",
        |host| host.handle(host.stage.me.get()),
    ),
    global("actor", "?", Classes::CHARACTERS, "Who does the action under way. That is usually the player.", |host| {
        let actor = host.stage.act().actor;
        host.handle(actor.unwrap_or_else(|| host.stage.player().id))
    })
    .giving_way(),
    global("noun", "?", Classes::THINGS, "The thing acted on, or `()`.", |host| host.handle(host.stage.act().noun)),
    global("second", "?", Classes::THINGS, "The other thing in the command, or `()`.", |host| {
        host.handle(host.stage.act().second)
    }),
    global("verb", "String", NONE, "The name of the verb under way, or `\"\"`.", |host| {
        host.stage.act().verb.map_or("", |verb| &host.stage.world.verb(verb).name).into()
    }),
    global("direction", "String", NONE, "The full name of the direction in the command, or `\"\"`.", |host| {
        host.stage.act().direction.as_ref().map_or("", |direction| direction.name()).into()
    }),
    global("text", "String", NONE, "What was typed for `<text>`, or `\"\"`.", |host| {
        host.typed(host.stage.act().text.as_deref().unwrap_or_default())
    }),
    global("number", "?", NONE, "What was typed for `<number>`, or `()`.", |host| match host.stage.act().number {
        Some(ANY_NUMBER) => host.typed(ANY_TEXT),
        number => number.map_or(Dynamic::UNIT, Dynamic::from),
    })
    .giving_way(),
    global("data", "Table", NONE, "The world's `data`, which cannot be changed.", |_| Dynamic::from(Table::Data)),
    global("turn", "int", NONE, "How many commands have taken time.", |host| {
        host.read_unknown(Field::TURN).unwrap_or_else(|| host.stage.state().turn().into())
    }),
    global("ending", "String", NONE, "`\"\"`, `\"won\"`, `\"lost\"` or `\"quit\"`.", |host| {
        host.stage.state().ending().map_or("", Ending::name).into()
    }),
    global(
        "hit",
        "Table",
        NONE,
        "In `decide_blow`, `before_hit` and `after_hit`, the blow: `damage`, `attacker`, `target` and `weapon`.",
        |_| Dynamic::from(Table::Hit),
    ),
    lookup!("items", Classes::ITEMS, "Every item, by id."),
    lookup!("locations", Classes::LOCATIONS, "Every location, by id."),
    lookup!("monsters", Classes::MONSTERS, "Every monster, dead or alive, by id."),
    lookup!("characters", Classes::PEOPLE, "Every person but the player, by id."),
    lookup!("quests", Classes::QUESTS, "Every quest, by id."),
];

impl Host {
    /// Tells a search which verbs that only reply a script may be singling out, and returns the name as it was written.
    fn note_use_of_verb<'n>(&self, name: &'n str) -> &'n str {
        let (name, tested) = name.split_once('=').map_or((name, None), |(name, texts)| (name, Some(texts)));
        if name == "verb" && self.stage.act().verb.is_some_and(|verb| Action::of(verb).only_replies) {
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

pub(super) fn register(host: &Host, engine: &mut Engine, library: &Library) {
    let (host, constants) = (host.weak.clone(), library.constants.clone());
    #[allow(deprecated, reason = "Rhai marks it so only to say that it may change")]
    engine.on_var(move |name, index, context| {
        let is_variable = |value: &Dynamic| value.is_shared() || !value.is::<Uncaptured>();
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
                Ok(Some((global.value)(&host)))
            } else {
                super::complaint(format!("a constant cannot depend on `{name}`"))
            };
        }
        Ok(function().and_then(|name| FnPtr::new(name).ok()).map(Dynamic::from))
    });
}
