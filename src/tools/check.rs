//! Everything that can be found wrong with a world without playing it.

use std::{path::Path, rc::Rc, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    attachments,
    play_file::{PlayFile, Step},
};
use crate::{
    diagnostic::{Diagnostic, Diagnostics, Place, Source, Span, words},
    game, limits,
    script::{
        Host,
        analysis::{Analysis, Survey},
    },
    state::State,
    world::{
        Class, Classes, Entity, Exit, Id, Prop, Trigger, Value, World,
        load::{self, Address, Files, Request},
    },
};

/// A world as far as it could be loaded, with all that is wrong with it.
pub struct Checked {
    pub host: Rc<Host>,
    pub diagnostics: Diagnostics,
}

impl Checked {
    pub fn world(&self) -> &World {
        &self.host.stage.world
    }
}

pub fn check(request: Request, files: &dyn Files) -> Checked {
    let (world, mut found) = load::load(request, files, &game::standard());
    let is_whole = !found.0.iter().any(Diagnostic::is_syntax_error);
    let host = Host::new(Arc::new(world), 0);
    found.0.extend(host.compile_all().0);
    let world = &host.stage.world;
    let refused = Refused::of(world, &found);
    found.0.extend_from_slice(world.warnings());
    found.0.extend(attachments::misnamed(world, files));
    if !world.entities.is_empty() {
        let analysis = Analysis::of(&host);
        found.0.extend(analysis.mistakes());
        found.0.extend(analysis.slips());
        // Where a line that cannot be read would have led, or what it would have used, is anybody's guess.
        if is_whole && analysis.is_complete() {
            let doubts = doubts(world, &host.stage.state(), &analysis.survey(), &refused);
            found.0.extend(doubts.into_iter().take(limits::DIAGNOSTICS).map(|Doubt(at, message, help)| {
                Diagnostic::warning(message).at(world.place(at)).help(help.to_owned())
            }));
        }
    }
    Checked { host, diagnostics: found.sorted() }
}

/// What is wrong with a play file, short of playing it. `checked` is its world, if that was found.
pub fn check_play_file(source: &Source, path: &Path, checked: Option<&Checked>, files: &dyn Files) -> Vec<Diagnostic> {
    let folder = path.parent().unwrap_or(path);
    let mut file = match PlayFile::open(&source.name, folder, source.text.as_bytes()) {
        Ok(file) => file,
        Err(fault) => return vec![fault],
    };
    let (mut found, mut conditions) = (Vec::new(), Vec::new());
    if let (Some((name, _)), Some(line)) = (&file.setup.world, &file.world_line)
        && let Err(fault) = Address::of_world(name, &Address::Host(folder.to_owned()), files)
    {
        let end = line.text.trim_end().len();
        found.push(fault.at(line.place(end - name.len()..end)));
    }
    while let Ok(Some(line)) = file.next() {
        match line.step() {
            Ok(Step::Assert(code)) => {
                // Spaces in place of the directive keep the code in its columns.
                let indent = " ".repeat(line.place(code).column - 1);
                conditions.push(Source::line(&source.name, line.number(), &(indent + code)));
            }
            step => found.extend(step.err()),
        }
    }
    if let Some(checked) = checked.filter(|checked| !conditions.is_empty() && !checked.world().entities.is_empty()) {
        let mut analysis = Analysis::of(&checked.host);
        found.extend(conditions.iter().filter_map(|condition| analysis.add_goal(condition).err()));
    }
    found
}

struct Doubt(Span, String, &'static str);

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
        Self {
            entities: places().filter_map(owner).collect(),
            lines: places().map(|place| place.excerpt.clone()).collect(),
        }
    }

    fn names(&self, word: &str) -> bool {
        self.lines.iter().any(|line| words(line).any(|part| part == word))
    }
}

fn doubts(world: &World, start: &State, survey: &Survey, refused: &Refused) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    let mut doubt = |id: Id, message: String, help| doubts.push(Doubt(world.entity(id).written, message, help));
    let name = |id: Id| &world.entity(id).id;
    let (met, won) = (Tour::take(world, start, survey, false), Tour::take(world, start, survey, true));
    for id in world.all(Classes::LOCATIONS.and(Classes::THINGS)).filter(|_| start.holder(Id::PLAYER).is_some()) {
        let key = start.get(id, Prop::KEY).thing();
        match (met[id.index()], start.class(id), key) {
            (false, Class::Location, _) => doubt(
                id,
                format!("nothing leads to `{}`", name(id)),
                "give a location that the player can reach an exit to it",
            ),
            // What lies in a place that is never reached has been spoken for.
            (false, ..) if start.location(id).is_some() || start.holder(id).is_some() => {}
            _ if refused.entities.contains(&id) => {}
            (false, ..) if start.flag(id, Prop::IS_DOOR) => {
                doubt(id, format!("`{}` can never appear", name(id)), "name it as an exit's `door`")
            }
            (false, ..) => {
                doubt(id, format!("`{}` can never appear", name(id)), "give it an `at`, or have a script move it")
            }
            _ if !is_barred(world, start, survey, id) => {}
            (.., None) => doubt(
                id,
                format!("`{}` is locked and has no key", name(id)),
                "give it a `key`, or have a script unlock it",
            ),
            (.., Some(key)) if won[id.index()] && !won[key.index()] => doubt(
                id,
                format!("`{}` is locked, and its key `{}` cannot be reached", name(id), name(key)),
                "put the key where the player can get it first",
            ),
            _ => {}
        }
    }
    if !survey.can_win() && !refused.names("win") {
        doubt(
            Id::STORY,
            "there is no way to win".to_owned(),
            "give the world a `win` condition, or call `win()` in a hook",
        );
    }
    doubts.extend(idle_without_rounds(world, start));
    doubts.extend(world.all(Classes::OTHERS).filter_map(|id| idle_guard(world, start, survey, id, refused)));
    for (what, unused) in [("function", &survey.unused_functions), ("var", &survey.unused_vars)] {
        let doubt = |(name, at): &(String, Span)| {
            Doubt(*at, format!("the {what} `{name}` is never used"), "use it, or delete it")
        };
        doubts.extend(unused.iter().filter(|(name, _)| !refused.names(name)).map(doubt));
    }
    doubts
}

/// The first key that does nothing for want of `combat: rounds`.
fn idle_without_rounds(world: &World, start: &State) -> Option<Doubt> {
    let needs_rounds = |entity: &Entity| {
        let flags = [(Prop::HOSTILE, "hostile"), (Prop::ALLY, "ally"), (Prop::HAS_PARTING_BLOWS, "parting_blows")];
        let flag = flags.into_iter().find(|&(flag, _)| entity.values.is_true(flag)).map(|(_, key)| key);
        Some((entity.written, flag.or(entity.has_hook(Trigger::Tactics).then_some("tactics"))?))
    };
    let (at, key) = world.definitions().find_map(needs_rounds).filter(|_| !start.has_rounds())?;
    Some(Doubt(at, format!("`{key}` does nothing while fights go to the end"), "give the world `combat: rounds`"))
}

/// A guard of an exit that its location lacks, unless a script might move the one or make the other.
fn idle_guard(world: &World, start: &State, survey: &Survey, id: Id, refused: &Refused) -> Option<Doubt> {
    let (guard, location) = (world.entity(id), world.entity(start.location(id)?));
    let is_missing = |word: &&str| Exit::toward(&location.exits, &world.direction(word)).is_empty();
    let word = start.get(id, Prop::GUARDS).list().iter().map(Value::text).find(is_missing)?;
    let may_move =
        survey.brought.has(world, id) || [Trigger::Turn, Trigger::Obeys].iter().any(|&it| guard.has_hook(it));
    (!may_move && !survey.adds_exits && !refused.entities.contains(&id)).then(|| {
        let message = format!("`{}` guards `{word}`, and `{}` has no such exit", guard.id, location.id);
        Doubt(guard.written, message, "name an exit of the location that it is in")
    })
}

/// Whether nothing but its key will get the player past a door, or into a container.
fn is_barred(world: &World, start: &State, survey: &Survey, id: Id) -> bool {
    start.flag(id, Prop::LOCKED) && !start.flag(id, Prop::OPEN) && !survey.opened.has(world, id)
}

/// A walk to everything that the player might come upon, for whom every condition holds.
struct Tour {
    met: Vec<bool>,
    pending: Vec<Id>,
    /// For each key that has not been met, what lies behind its locks.
    behind: FxHashMap<Id, Vec<Id>>,
}

impl Tour {
    /// For each entity, whether it is met.
    fn take(world: &World, start: &State, survey: &Survey, mind_locks: bool) -> Vec<bool> {
        let mut tour =
            Self { met: vec![false; world.entities.len()], pending: Vec::new(), behind: FxHashMap::default() };
        tour.pending.extend(start.holders(Id::PLAYER));
        tour.pending.extend(world.all(Classes::ENTITIES).filter(|&id| survey.brought.has(world, id)));
        // A kind's exits and doors serve whatever is made of it in play.
        tour.pending.extend(
            world.prototypes.iter().flat_map(|kind| &kind.exits).flat_map(|exit| [exit.to, exit.door]).flatten(),
        );
        let key_of = |id: Id| {
            let barred = mind_locks && is_barred(world, start, survey, id);
            barred.then(|| start.get(id, Prop::KEY).thing().unwrap_or(Id::STORY))
        };
        while let Some(id) = tour.pending.pop() {
            if std::mem::replace(&mut tour.met[id.index()], true) {
                continue;
            }
            let entity = world.entity(id);
            tour.pending.extend(tour.behind.remove(&id).into_iter().flatten());
            tour.pending.extend(entity.grid.iter().flat_map(|grid| grid.features()).map(|(_, feature)| feature));
            tour.pending.extend(&entity.backdrops);
            // A script that makes a character the player brings the player to where that is.
            tour.pending
                .extend(start.holder(id).filter(|_| world.may_change_player && Classes::CHARACTERS.has(entity.class)));
            start.contents(id).iter().for_each(|&inner| tour.reach(inner, key_of(id)));
            for exit in &entity.exits {
                tour.pending.extend(exit.door);
                exit.to.into_iter().for_each(|to| tour.reach(to, exit.door.and_then(key_of)));
            }
        }
        tour.met
    }

    fn reach(&mut self, id: Id, key: Option<Id>) {
        match key.filter(|key| !self.met[key.index()]) {
            Some(key) => self.behind.entry(key).or_default().push(id),
            None => self.pending.push(id),
        }
    }
}
