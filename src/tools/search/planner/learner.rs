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
    barren::Barren,
    known::Known,
    sieve::{Run, Sieve},
    subjects::{Subject, Subjects},
    trial::{self, Change, GOAL, PLACE, Part, Read, Setup, Trace},
};
use crate::{
    state::Field,
    tools::search::texts,
    world::{Classes, Id, Prop, Value},
};

/// Runs for the cases of one subject: at first so many for each location, and then, if that was too few, the most.
const FIRST_RUNS: u64 = 20;
const MOST_RUNS: u64 = 25_000;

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
    pub is_queued: bool,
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
    /// The runs made for each subject.
    pub spent: FxHashMap<usize, u64>,
    /// How many each may have for now.
    allowance: u64,
    /// The cases that wait for a greater one.
    deferred: Vec<usize>,
    pub sieve: Sieve,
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
        let (begun, cases, queue, readers, barren, tried_everywhere, spent, sieve) = Default::default();
        Self {
            subjects,
            begun,
            cases,
            known: Known::new(&state),
            queue,
            readers,
            barren,
            tried_everywhere,
            spent,
            allowance: FIRST_RUNS * state.world().all(Classes::LOCATIONS).count().max(15) as u64,
            deferred: Vec::new(),
            sieve,
        }
    }

    /// Makes the next few experiments, and says whether there were any left.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        if let Some(subject) = self.subjects.waiting.pop_front() {
            let setup = subject.setup.clone();
            self.begun.push(subject);
            let trace = run(cx, &setup);
            self.consider(
                cx,
                Run { subject: self.begun.len() - 1, parent: None, setup, trace, variation: Variation::Other },
            );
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
        self.consider(cx, Run { subject: self.cases[parent].subject, parent: Some(parent), setup, trace, variation });
        kept
    }

    pub fn kept(&self, at: usize, variant: &Trace) -> Changes {
        bits(&self.cases[at].trace.changes, |change| variant.changes.iter().any(|other| self.is_like(change, other)))
    }

    pub fn is_like(&self, a: &Change, b: &Change) -> bool {
        a.field == b.field && (a.after == b.after || (self.known.is_counter(a.field) && self.gist(a) == self.gist(b)))
    }

    /// What sets a change apart from others to its field: its direction, or its value if that is a known one.
    pub fn gist(&self, change: &Change) -> u64 {
        match change.step() {
            Some(step) if self.known.is_counter(change.field) => hash(step.signum()),
            _ if change.field == PLACE || self.known.has(change.field, &change.after) => hash(&change.after),
            _ => 1,
        }
    }

    /// Learns from a run, and keeps it as a case if it has shown anything new.
    fn consider(&mut self, cx: &mut Context, run: Run) {
        let Run { subject, parent, setup, trace, .. } = &run;
        // A faked count that was all it took says nothing about what is needed.
        let is_bare = setup.values.len() == self.begun[*subject].setup.values.len();
        if setup.choices.is_some() && is_bare && !trace.changes.is_empty() {
            return;
        }
        self.subjects.note(&self.begun[*subject], trace);
        trace.changes.iter().for_each(|change| self.note_change(cx, setup, trace, change));
        let (at, is_variant) = (self.cases.len(), parent.is_some());
        let Some(case) = self.sift(run, &cx.game.stage().state()) else { return };
        case.varied.iter().for_each(|read| self.readers.entry(read.field()).or_default().push(at));
        self.cases.push(case);
        // Depth first, so that a script is found to be barren before it has been varied for every subject.
        if is_variant { self.queue.push_front(at) } else { self.queue.push_back(at) }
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
