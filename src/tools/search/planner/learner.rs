//! Finds out what moves do, and what they need, by experiment.
//!
//! It works as a coverage-guided fuzzer does. A case is one run in a made-up state. Each thing that the run read is
//! given each other value that it is known to take, one at a time. A variant that reads or changes something new is
//! kept as a case in its turn. A variant in which a change no longer comes about shows a condition for that change.

use std::{
    collections::VecDeque,
    hash::{BuildHasher, Hash},
};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{
    Context,
    barren::{Barren, site},
    known::Known,
    subjects::{Subject, Subjects},
    trial::{self, Change, GOAL, PLACE, Part, Read, Setup, Trace},
};
use crate::{
    game::{Move, Phase},
    state::{Field, State, Test},
    tools::search::texts,
    world::{Classes, Id, Prop, Value},
};

/// The walks that are kept for bringing about one change besides the player's place.
const MOST_ASIDES: u32 = 16;
/// Runs for the cases of one subject: at first so many for each location, and then, if that was too few, the most.
const FIRST_RUNS: u64 = 20;
const MOST_RUNS: u64 = 25_000;
const MOST_PATHS: usize = 60;

/// Some of a case's changes, as one bit for each.
pub type Changes = u64;

pub struct Case {
    pub subject: usize,
    pub setup: Setup,
    pub trace: Trace,
    /// The changes for which it was kept.
    pub fresh: Changes,
    pub verdicts: Vec<Verdict>,
    /// The changes that come about at each place, if any place was tried.
    pub places: Vec<(Id, Changes)>,
    /// The reads to vary: all if it has a fresh change, and else the new ones.
    pub varied: Vec<Read>,
    /// It was found by trying other places, so those need not be searched again.
    pub is_placed: bool,
    /// It asks about the place as no case before it did.
    pub asks_place: bool,
    /// It rolls dice, and other dice may show more than they have for the cases before it.
    pub is_gamble: bool,
    /// How many things were last put together in the holders that it looks through.
    pub filled: usize,
    /// How many combinations of values were last tried.
    pub combined: usize,
    pub is_begun: bool,
    is_queued: bool,
}

impl Case {
    /// Whether what a change brings about held in this case from the start. `state` is the real one.
    fn was(&self, change: &Change, state: &State) -> bool {
        let given = self.setup.values.iter().find(|(field, _)| *field == change.field);
        change.step().is_none()
            && change.after == given.map_or_else(|| state.field(change.field), |(_, value)| value.clone())
    }
}

/// What came of giving a field another value.
pub struct Verdict {
    pub field: Field,
    pub own: Value,
    pub tried: Value,
    pub kept: Changes,
}

/// How a variant differs from its case.
#[derive(Clone, Copy, PartialEq)]
pub enum Variation<'v> {
    Value(Field, &'v Value),
    Place,
    Other,
}

pub struct Learner {
    pub subjects: Subjects,
    pub begun: Vec<Subject>,
    pub cases: Vec<Case>,
    pub known: Known,
    /// The cases that have values left to try.
    queue: VecDeque<usize>,
    /// The cases that vary each field.
    readers: FxHashMap<Field, Vec<usize>>,
    pub barren: Barren,
    /// The subjects that have been tried at every single location.
    pub tried_everywhere: FxHashSet<usize>,
    /// The characters who have been seen to move by chance.
    wanderers: FxHashSet<Id>,
    /// How many paths through the world's own turn have been kept for being new.
    paths: usize,
    /// The runs made for each subject.
    pub spent: FxHashMap<usize, u64>,
    /// How many each may have for now.
    allowance: u64,
    /// The cases that wait for a greater one.
    deferred: Vec<usize>,
    /// Hashes of all that has been new once.
    met: FxHashSet<u64>,
}

pub fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Learner {
    pub fn new(cx: &mut Context) -> Self {
        let (mut subjects, state) = (Subjects::new(cx.plan, cx.game), cx.game.stage().state());
        let now = Setup::new(Part::Goal, state.here(), Vec::new(), &state);
        subjects.add_pending(Field::Questions, &state.field(Field::Questions), &now);
        state.each_timer_due().for_each(|due| subjects.add_pending(Field::Timers, &due, &now));
        let (begun, cases, queue, readers, barren, tried_everywhere, wanderers, paths, spent, met) = Default::default();
        Self {
            subjects,
            begun,
            cases,
            known: Known::new(&state),
            queue,
            readers,
            barren,
            tried_everywhere,
            wanderers,
            paths,
            spent,
            allowance: FIRST_RUNS * state.world().all(Classes::LOCATIONS).count().max(15) as u64,
            deferred: Vec::new(),
            met,
        }
    }

    /// Makes the next few experiments, and says whether there were any left.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        if let Some(subject) = self.subjects.waiting.pop_front() {
            let setup = subject.setup.clone();
            self.begun.push(subject);
            let trace = run(cx, &setup);
            self.consider(cx, self.begun.len() - 1, None, setup, trace, Variation::Other);
        } else if let Some(case) = self.queue.pop_front() {
            let (before, subject) = (cx.work, self.cases[case].subject);
            if self.spent.get(&subject).is_none_or(|&spent| spent < self.allowance) {
                self.cases[case].is_queued = false;
                self.vary(cx, case);
                *self.spent.entry(subject).or_default() += cx.work - before;
            } else {
                self.deferred.push(case);
            }
        } else {
            return false;
        }
        true
    }

    /// Takes up the cases that were put off, and says whether there were any that may still be tried.
    pub fn deepen(&mut self) -> bool {
        let has_more = self.allowance < MOST_RUNS && !self.deferred.is_empty();
        if has_more {
            self.allowance = MOST_RUNS;
            self.queue.extend(self.deferred.drain(..));
        }
        has_more
    }

    pub fn is_deepened(&self) -> bool {
        self.allowance == MOST_RUNS
    }

    /// Runs a variant of a case, and returns those of the case's changes that still come about.
    pub fn attempt(&mut self, cx: &mut Context, parent: usize, setup: Setup, variation: Variation) -> Changes {
        let trace = run(cx, &setup);
        if let Variation::Value(field, _) = variation {
            let of_field = |trace: &Trace| trace.changes.iter().find(|change| change.field == field)?.step();
            if of_field(&trace).is_some_and(|step| of_field(&self.cases[parent].trace) == Some(step))
                && self.known.add_counter(&cx.game.stage().state(), &cx.plan.relevance.hints, field)
            {
                self.wake(field);
            }
        }
        let kept = self.kept(parent, &trace);
        self.consider(cx, self.cases[parent].subject, Some(parent), setup, trace, variation);
        kept
    }

    pub fn kept(&self, at: usize, variant: &Trace) -> Changes {
        bits(&self.cases[at].trace.changes, |change| variant.changes.iter().any(|other| self.is_like(change, other)))
    }

    fn is_like(&self, a: &Change, b: &Change) -> bool {
        a.field == b.field && (a.after == b.after || (self.known.is_counter(a.field) && self.gist(a) == self.gist(b)))
    }

    /// What sets a change apart from others to its field: its direction, or its value if that is a known one.
    fn gist(&self, change: &Change) -> u64 {
        match change.step() {
            Some(step) if self.known.is_counter(change.field) => hash(step.signum()),
            _ if change.field == PLACE || self.known.has(change.field, &change.after) => hash(&change.after),
            _ => 1,
        }
    }

    /// Keeps a run as a case if it has shown anything new.
    fn consider(
        &mut self,
        cx: &mut Context,
        subject: usize,
        parent: Option<usize>,
        setup: Setup,
        trace: Trace,
        variation: Variation,
    ) {
        // A faked count that was all it took says nothing about what is needed.
        if setup.choices.is_some()
            && setup.values.len() == self.begun[subject].setup.values.len()
            && !trace.changes.is_empty()
        {
            return;
        }
        self.subjects.note(&self.begun[subject], &trace);
        trace.changes.iter().for_each(|change| self.note_change(cx, &setup, &trace, change));
        let earlier = parent.map(|parent| &self.cases[parent].trace);
        let is_action = matches!(setup.part, Part::Action(_));
        let is_gained = |change: &Change| {
            let is_elsewhere = change.field == PLACE && variation == Variation::Place && is_action;
            let is_put_back = matches!(variation, Variation::Value(field, _) if field == change.field)
                && earlier.is_some_and(|earlier| !earlier.changes.is_empty())
                && parent.is_some_and(|parent| self.cases[parent].was(change, &cx.game.stage().state()));
            // What befalls one more thing that is carried, as at a death, is of no use to know.
            let is_swept_along = matches!(variation, Variation::Value(field @ Field::Value(_, Prop::AT), _) if field == change.field)
                && !matches!(setup.part, Part::Action(Move::Command(_)))
                && change.before.thing() == Some(cx.game.stage().state().player())
                && earlier.is_some_and(|earlier| !earlier.changes.is_empty());
            is_elsewhere
                || !is_swept_along
                    && !is_put_back
                    && earlier.is_none_or(|it| it.changes.iter().all(|other| !self.is_like(change, other)))
        };
        let gained = bits(&trace.changes, is_gained);
        // Each place has properties of its own, and it is nothing new to read the same ones there.
        let read_before: FxHashSet<_> = earlier.iter().flat_map(|earlier| &earlier.reads).collect();
        let is_unread = |read: &&Read| {
            let is_of_place = variation == Variation::Place
                && match **read {
                    Read::Field(field, Test::Toward(place) | Test::HeldBy(place)) if place == setup.place => {
                        earlier.is_some_and(|earlier| earlier.reads.iter().any(|it| it.field() == field))
                    }
                    _ => read.field().owner() == setup.place,
                };
            // Nor is it to read the constants of a thing that has just been added to a holder.
            let is_of_added = matches!(variation, Variation::Value(Field::Value(id, Prop::AT), _) if id == read.field().owner())
                && self.known.values(read.field()).is_empty()
                && earlier
                    .is_some_and(|earlier| earlier.reads.iter().all(|it| it.field().owner() != read.field().owner()));
            !is_of_place && !is_of_added
        };
        let unread = trace.reads.iter().filter(|read| !read_before.contains(read)).filter(is_unread).copied();
        let unread: Vec<_> = unread
            .filter(|&read| parent.is_none() || !self.barren.has(site(&setup.part, &trace, read), &setup.part, false))
            .collect();
        let is_newly_named = |&&id: &&Id| {
            let is_tried = matches!(variation, Variation::Value(_, tried) if tried.thing() == Some(id));
            let is_place = cx.game.stage().state().is(id, Classes::LOCATIONS) && id != setup.place;
            is_place && !is_tried && earlier.is_some_and(|earlier| !earlier.compared.contains(&id))
        };
        let named =
            trace.compared.iter().find(is_newly_named).copied().filter(|_| is_action && trace.changes.is_empty());
        let asks_place = variation != Variation::Place
            && earlier.map_or(trace.place_reads > 0 || self.subjects.has_local_hooks(&setup.part), |it| {
                (trace.place_reads > it.place_reads || named.is_some()) && (it.place_reads == 0 || !trace.rolled)
            });
        // The world's own turn is one long script, in which a new path may read nothing new.
        let is_new_path = matches!(setup.part, Part::Phase(Phase::Start))
            && earlier.is_some_and(|earlier| !earlier.rolled && (trace.rolled || variation != Variation::Place))
            && self.paths < MOST_PATHS
            && self.met.insert(hash((trace.rolled, trace.reads.iter().filter_map(branch).collect::<Vec<_>>())));
        self.paths += usize::from(is_new_path);
        let is_named_place = variation == Variation::Place
            && trace.changes.is_empty()
            && earlier.is_some_and(|earlier| earlier.compared.contains(&setup.place) && !earlier.reads.is_empty());
        let is_new_path = is_new_path || (is_named_place && is_action && self.met.insert(hash((subject, setup.place))));
        if gained == 0 && unread.is_empty() && !asks_place && !is_new_path {
            return;
        }
        let is_placed = variation == Variation::Place || parent.is_some_and(|parent| self.cases[parent].is_placed);
        let walks = is_action && trace.changes.first().is_some_and(|change| change.field == PLACE);
        // Many words lead the same way, or equally nowhere.
        if (walks || self.begun[subject].is_blind) && !matches!(variation, Variation::Value(..)) {
            let is_own = |read: &&Read| read.field().owner() != setup.place;
            let reads = trace.reads.iter().filter(is_own).fold(0, |sum, read| sum ^ hash(read));
            let changes: Vec<_> = trace.changes.iter().map(|change| (change.field, &change.after)).collect();
            let run = hash((setup.place, &setup.values, changes));
            let direction =
                if let Part::Action(Move::Command(it)) = &setup.part { it.direction.as_ref() } else { None };
            let is_new_way =
                direction.filter(|_| walks).is_none_or(|direction| self.met.insert(hash((run, direction))));
            if !self.met.insert(hash((run, reads))) || !is_new_way {
                return;
            }
        }
        let is_direction = walks || matches!(&setup.part, Part::Action(Move::Command(it)) if it.direction.is_some());
        // A bare verb may be a word for a direction, which means something else at each place.
        let is_bare = matches!(&setup.part, Part::Action(Move::Command(it)) if it.nouns.is_none());
        let family = hash((subject, (is_placed && (is_bare || walks)).then_some(setup.place)));
        // The same change is new if it has another cause, or comes of another first step from the subject, as with
        // another lamp. With dice, any variation may seem to be the cause.
        let first =
            setup.values.first().filter(|_| self.begun[subject].setup.values.is_empty() && is_action).map(|it| it.0);
        let cause = match variation {
            Variation::Value(field, _) if !trace.rolled => Some((field, first)),
            Variation::Other if !trace.rolled && is_placed => Some((PLACE, None)),
            Variation::Place if !trace.rolled => Some((setup.values.last().map_or(PLACE, |it| it.0), Some(PLACE))),
            _ => None,
        };
        let asks_place =
            asks_place && !is_placed && self.met.insert(hash((family, trace.place_reads, named, cause, PLACE)));
        let mut fresh = 0;
        for (at, change) in trace.changes.iter().enumerate().filter(|&(at, _)| gained >> at & 1 == 1) {
            // What happens on the side of a walk happens on many, and a few are enough.
            let is_others = cx.game.stage().state().is(change.field.owner(), Classes::OTHERS);
            let is_harm = matches!(change.field, Field::Value(_, Prop::HP | Prop::DEAD));
            if trace.rolled && !is_action && is_others && matches!(change.field, Field::Value(_, Prop::AT)) {
                self.wanderers.insert(change.field.owner());
            }
            let is_wandering = !is_action
                && is_others
                && (trace.rolled || (!is_harm && self.wanderers.contains(&change.field.owner())));
            let (gist, cause) = if is_wandering { (0, None) } else { (self.gist(change), cause) };
            let (fact, is_aside) = (hash((change.field, gist)), is_direction && change.field != PLACE);
            let is_new = self.met.insert(hash((subject, walks.then_some(family), fact, cause.filter(|_| !is_aside))))
                && (!is_aside || (0..MOST_ASIDES).any(|count| self.met.insert(hash((fact, count)))));
            fresh |= Changes::from(is_new) << at;
        }
        if fresh != 0 {
            fresh |= gained & bits(&trace.changes, |change| self.known.is_counter(change.field));
        }
        let new: Vec<_> = unread
            .into_iter()
            .filter(|read| self.met.insert(hash((family, read, cause.filter(|_| is_action && !walks)))))
            .collect();
        if fresh == 0 && new.is_empty() && !is_new_path && !(asks_place && !self.begun[subject].is_local) {
            return;
        }
        let (varied, at) = (
            if fresh == 0 && variation != Variation::Place && !is_new_path { new } else { trace.reads.clone() },
            self.cases.len(),
        );
        varied.iter().for_each(|read| self.readers.entry(read.field()).or_default().push(at));
        let (verdicts, places, filled, combined, is_begun) = Default::default();
        let asks_place = asks_place || is_new_path;
        let is_new_roll = earlier.is_none_or(|earlier| !earlier.rolled) && (!walks || parent.is_none());
        let (is_gamble, is_queued) = (trace.rolled && (is_new_roll || (fresh != 0 && !walks && is_action)), true);
        self.cases.push(Case {
            subject,
            setup,
            trace,
            fresh,
            verdicts,
            places,
            varied,
            is_placed,
            asks_place,
            is_gamble,
            filled,
            combined,
            is_begun,
            is_queued,
        });
        // Depth first, so that a script is found to be barren before it has been varied for every subject.
        if parent.is_some() { self.queue.push_front(at) } else { self.queue.push_back(at) }
    }

    /// Learns the value that a change gives, and queues what that makes worth trying.
    fn note_change(&mut self, cx: &mut Context, setup: &Setup, trace: &Trace, change: &Change) {
        let (stage, Change { field, after, .. }) = (cx.game.stage(), change);
        let is_led = matches!(setup.part, Part::Phase(_)) && !trace.rolled && after.thing() == Some(setup.place);
        let is_led = is_led && stage.state().is(field.owner(), Classes::OTHERS);
        let is_held = matches!(field, Field::Value(_, Prop::AT)) && after.thing() == Some(stage.state().player());
        let is_bagged = is_held && trace.changes.iter().filter(|other| other.field == *field).count() > 1;
        if [PLACE, GOAL].contains(field) || is_bagged || !self.known.add(&stage.state(), change, is_led) {
            return;
        }
        self.wake(*field);
        match (*field, after.thing()) {
            (Field::Value(thing, Prop::AT), Some(holder)) => {
                self.wake(Field::Value(holder, Prop::ITEMS));
                self.subjects.add_thing(cx.plan, stage, thing, holder, self.known.is_stowed(thing, holder));
            }
            (Field::Value(place, Prop::CHANGED_EXITS), _) => {
                self.subjects.add_directions(cx.plan, stage, place, vec![(*field, after.clone())]);
            }
            (Field::Questions | Field::Timers, _) => {
                let follow = |setup: Setup, change: &Change| match (change.field, change.after.thing()) {
                    (PLACE, Some(place)) => Setup { place, ..setup },
                    (Field::Questions | Field::Timers, _) | (_, Some(Id::STORY)) => setup,
                    _ => setup.with(change.field, change.after.clone()),
                };
                self.subjects.add_pending(*field, after, &trace.changes.iter().fold(setup.clone(), follow));
            }
            _ => {}
        }
    }

    pub fn is_new(&mut self, it: impl Hash) -> bool {
        self.met.insert(hash(it))
    }

    fn wake(&mut self, field: Field) {
        self.barren.renew(field);
        for &at in self.readers.get(&field).into_iter().flatten() {
            if !std::mem::replace(&mut self.cases[at].is_queued, true) {
                self.queue.push_back(at);
            }
        }
    }
}

pub fn run(cx: &mut Context, setup: &Setup) -> Trace {
    cx.work += 1;
    match &setup.part {
        Part::Action(step) if texts::is_open(step) => {
            let part = Part::Action(texts::with_any_text(step));
            trial::run(cx.plan, cx.game, cx.goal, &Setup { part, ..setup.clone() })
        }
        _ => trial::run(cx.plan, cx.game, cx.goal, setup),
    }
}

pub fn bits(changes: &[Change], test: impl Fn(&Change) -> bool) -> Changes {
    changes.iter().enumerate().fold(0, |bits, (at, change)| bits | Changes::from(test(change)) << at)
}

/// What a read says of the path that a script took: a var, or the name of a property.
fn branch(read: &Read) -> Option<Prop> {
    if let Read::Field(Field::Value(_, prop), _) = *read { prop.builtin().is_none().then_some(prop) } else { None }
}
