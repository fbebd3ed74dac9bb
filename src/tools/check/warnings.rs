//! Warnings about a world as a whole: what cannot be reached, what is never used, and what does nothing.

use rustc_hash::FxHashSet;

use super::tour::{Tour, is_barred};
use crate::{
    diagnostic::{Diagnostic, Diagnostics, FileType, Gap, Place, Span, words},
    limits,
    script::analysis::Survey,
    state::State,
    world::{Class, Classes, Entity, Exit, Id, Prop, Trigger, Value, World},
};

/// `start` is the state before the first turn, and `faults` are those of loading.
pub fn warnings(world: &World, start: &State, survey: &Survey, faults: &Diagnostics) -> Vec<Diagnostic> {
    let refused = Refused::of(world, faults);
    let mut found = out_of_reach(world, start, survey, &refused);
    if !survey.can_win() && !refused.names("win") {
        let help = "give the world a `win` condition, or call `win()` in a hook";
        found.push(Warning(world.entity(Id::STORY).written, "there is no way to win".to_owned(), help));
    }
    found.extend(idle_without_rounds(world, start).filter(|_| !refused.names("combat")));
    found.extend(world.all(Classes::OTHERS).filter_map(|id| idle_guard(world, start, survey, id, &refused)));
    for (what, unused) in [("function", &survey.unused_functions), ("var", &survey.unused_vars)] {
        for (name, at) in unused.iter().filter(|(name, _)| !refused.names(name)) {
            found.push(Warning(*at, format!("the {what} `{name}` is never used"), "use it, or delete it"));
        }
    }
    let placed = |Warning(at, message, help)| {
        Diagnostic::warning(message).at(world.place(at)).help(help.to_owned()).lacking(FileType::Rhai)
    };
    found.into_iter().take(limits::DIAGNOSTICS).map(placed).collect()
}

/// A place, a message and its help.
struct Warning(Span, String, &'static str);

/// What loading has refused. The world lacks it, which is no reason for a warning besides.
struct Refused {
    entities: FxHashSet<Id>,
    lines: Vec<String>,
}

impl Refused {
    fn of(world: &World, faults: &Diagnostics) -> Self {
        let places = || faults.0.iter().filter_map(Diagnostic::place);
        let owner = |place: &Place| {
            let file = world.files.iter().position(|file| file.source.name == place.file)?;
            let offset = world.files[file].source.offset(place.line, place.column);
            let written = (0..).map(Id).zip(&world.entities).map(|(id, entity)| (id, entity.written));
            let earlier = written.filter(|(_, at)| at.file.0 as usize == file && at.start as usize <= offset);
            earlier.max_by_key(|(_, at)| at.start).map(|(id, _)| id)
        };
        let skipped = faults.gaps().filter_map(|gap| if let Gap::Yaml(text) = gap { Some(text.clone()) } else { None });
        Self {
            entities: places().filter_map(owner).collect(),
            lines: places().map(|place| place.excerpt.clone()).chain(skipped).collect(),
        }
    }

    fn names(&self, word: &str) -> bool {
        self.lines.iter().any(|line| words(line).any(|part| part == word))
    }
}

/// The places and things that cannot be met, and the locks that cannot be opened.
fn out_of_reach(world: &World, start: &State, survey: &Survey, refused: &Refused) -> Vec<Warning> {
    let mut found = Vec::new();
    let mut warn = |id: Id, message: String, help| found.push(Warning(world.entity(id).written, message, help));
    let name = |id: Id| &world.entity(id).id;
    let (met, won) = (Tour::take(world, start, survey, false), Tour::take(world, start, survey, true));
    for id in world.all(Classes::LOCATIONS.and(Classes::THINGS)).filter(|_| start.holder(Id::PLAYER).is_some()) {
        let key = start.get(id, Prop::KEY).thing();
        match (met[id.index()], start.class(id), key) {
            (false, Class::Location, _) => warn(
                id,
                format!("nothing leads to `{}`", name(id)),
                "give a location that the player can reach an exit to it",
            ),
            // What lies in a place that is never reached has been spoken for.
            (false, ..) if start.location(id).is_some() || start.holder(id).is_some() => {}
            _ if refused.entities.contains(&id) => {}
            (false, ..) if start.flag(id, Prop::IS_DOOR) => {
                warn(id, format!("`{}` can never appear", name(id)), "name it as an exit's `door`")
            }
            (false, ..) => {
                warn(id, format!("`{}` can never appear", name(id)), "give it an `at`, or have a script move it")
            }
            _ if !is_barred(world, start, survey, id) => {}
            (.., None) => warn(
                id,
                format!("`{}` is locked and has no key", name(id)),
                "give it a `key`, or have a script unlock it",
            ),
            (.., Some(key)) if won[id.index()] && !won[key.index()] => warn(
                id,
                format!("`{}` is locked, and its key `{}` cannot be reached", name(id), name(key)),
                "put the key where the player can get it first",
            ),
            _ => {}
        }
    }
    found
}

/// The first key that does nothing for want of `combat: rounds`.
fn idle_without_rounds(world: &World, start: &State) -> Option<Warning> {
    let needs_rounds = |entity: &Entity| {
        let flags = [(Prop::HOSTILE, "hostile"), (Prop::ALLY, "ally"), (Prop::HAS_PARTING_BLOWS, "parting_blows")];
        let flag = flags.into_iter().find(|&(flag, _)| entity.values.is_true(flag)).map(|(_, key)| key);
        Some((entity.written, flag.or(entity.has_hook(Trigger::Tactics).then_some("tactics"))?))
    };
    let (at, key) = world.definitions().find_map(needs_rounds).filter(|_| !start.has_rounds())?;
    Some(Warning(at, format!("`{key}` does nothing while fights go to the end"), "give the world `combat: rounds`"))
}

/// A guard of an exit that its location lacks, unless a script might move the one or make the other.
fn idle_guard(world: &World, start: &State, survey: &Survey, id: Id, refused: &Refused) -> Option<Warning> {
    let (guard, location) = (world.entity(id), world.entity(start.location(id)?));
    let is_missing = |word: &&str| Exit::toward(&location.exits, &world.direction(word)).is_empty();
    let word = start.get(id, Prop::GUARDS).list().iter().map(Value::text).find(is_missing)?;
    let may_move =
        survey.brought.has(world, id) || [Trigger::Turn, Trigger::Obeys].iter().any(|&it| guard.has_hook(it));
    (!may_move && !survey.adds_exits && !refused.entities.contains(&id)).then(|| {
        let message = format!("`{}` guards `{word}`, and `{}` has no such exit", guard.id, location.id);
        Warning(guard.written, message, "name an exit of the location that it is in")
    })
}
