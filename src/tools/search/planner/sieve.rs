//! Decides which of the learner's runs have shown something new, and so are worth varying in their turn.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::{
    barren::site,
    learner::{Case, Changes, Learner, Variation, bits, hash},
    trial::{Change, PLACE, Part, Read, Setup, Trace},
};
use crate::{
    actions::perform::Command,
    game::{Move, Phase},
    state::{Field, State, Test},
    world::{Classes, Id, Prop},
};

/// The walks that are kept for bringing about one change besides the player's place.
const MOST_ASIDES: u32 = 16;
/// The paths through the world's own turn that are kept merely for being new.
const MOST_PATHS: usize = 60;

#[derive(Default)]
pub struct Sieve {
    /// Hashes of all that has been new once.
    met: FxHashSet<u64>,
    paths: usize,
    /// The characters who have been seen to move by chance.
    wanderers: FxHashSet<Id>,
}

impl Sieve {
    pub fn is_new(&mut self, it: impl Hash) -> bool {
        self.met.insert(hash(it))
    }
}

/// An experiment that has been made: a subject's first, or a variant of a case.
pub struct Run<'v> {
    pub subject: usize,
    pub parent: Option<usize>,
    pub setup: Setup,
    pub trace: Trace,
    pub variation: Variation<'v>,
}

/// What seems to have brought a change about: the field that was varied, and the first that was set.
type Cause = Option<(Field, Option<Field>)>;

impl Run<'_> {
    fn is_action(&self) -> bool {
        matches!(self.setup.part, Part::Action(_))
    }

    fn command(&self) -> Option<&Command> {
        if let Part::Action(Move::Command(command)) = &self.setup.part { Some(command) } else { None }
    }

    fn walks(&self) -> bool {
        self.is_action() && self.trace.changes.first().is_some_and(|change| change.field == PLACE)
    }

    fn is_moved(&self) -> bool {
        self.variation == Variation::Place
    }

    fn varied_field(&self) -> Option<Field> {
        if let Variation::Value(field, _) = self.variation { Some(field) } else { None }
    }
}

impl Learner {
    /// Makes a case of a run that changes or reads something new, or asks about the place in a new way.
    pub fn sift(&mut self, run: Run, state: &State) -> Option<Case> {
        let (gained, unread) = (self.gained(&run, state), self.unread(&run));
        let (place_question, is_new_path) = (self.place_question(&run, state), self.is_new_path(&run));
        if (gained == 0 && unread.is_empty() && place_question.is_none() && !is_new_path) || self.is_known_walk(&run) {
            return None;
        }
        let is_placed = run.is_moved() || run.parent.is_some_and(|parent| self.cases[parent].is_placed);
        // A bare verb may be a word for a direction, which means something else at each place.
        let is_local = is_placed && (run.walks() || run.command().is_some_and(|command| command.nouns.is_none()));
        let (family, cause) = (hash((run.subject, is_local.then_some(run.setup.place))), self.cause(&run, is_placed));
        let asks_place = place_question.is_some_and(|it| !is_placed && self.sieve.is_new((family, it, cause, PLACE)));
        let fresh = self.fresh(&run, gained, (family, cause), state);
        let cause = cause.filter(|_| run.is_action() && !run.walks());
        let new: Vec<_> = unread.into_iter().filter(|read| self.sieve.is_new((family, read, cause))).collect();
        if fresh == 0 && new.is_empty() && !is_new_path && !(asks_place && !self.begun[run.subject].is_local) {
            return None;
        }
        let is_first_roll = self.earlier(&run).is_none_or(|earlier| !earlier.rolled && !run.walks());
        Some(Case {
            varied: if fresh == 0 && !run.is_moved() && !is_new_path { new } else { run.trace.reads.clone() },
            asks_place: asks_place || is_new_path,
            is_gamble: run.trace.rolled && (is_first_roll || (fresh != 0 && run.is_action() && !run.walks())),
            subject: run.subject,
            setup: run.setup,
            trace: run.trace,
            fresh,
            is_placed,
            verdicts: Vec::new(),
            places: Vec::new(),
            filled: 0,
            combined: 0,
            is_begun: false,
            is_queued: true,
        })
    }

    fn earlier(&self, run: &Run) -> Option<&Trace> {
        run.parent.map(|parent| &self.cases[parent].trace)
    }

    /// The changes that a run makes and its parent did not.
    fn gained(&self, run: &Run, state: &State) -> Changes {
        let Some(parent) = run.parent.map(|parent| &self.cases[parent]) else {
            return bits(&run.trace.changes, |_| true);
        };
        bits(&run.trace.changes, |change| {
            let is_of_varied = run.varied_field() == Some(change.field) && !parent.trace.changes.is_empty();
            let is_put_back = is_of_varied && held_from_start(&parent.setup, change, state);
            // What befalls one more thing that is carried, as at a death, is of no use to know.
            let is_swept_along = is_of_varied
                && run.command().is_none()
                && matches!(change.field, Field::Value(_, Prop::AT))
                && change.before.thing() == Some(state.player());
            let is_known = parent.trace.changes.iter().any(|other| self.is_like(change, other));
            (change.field == PLACE && run.is_moved() && run.is_action()) || !(is_put_back || is_swept_along || is_known)
        })
    }

    /// The reads that a run makes and its parent did not, but for those that are bound to differ or to be barren.
    fn unread(&self, run: &Run) -> Vec<Read> {
        let (Some(earlier), Run { setup, trace, .. }) = (self.earlier(run), run) else {
            return run.trace.reads.clone();
        };
        // Each place has properties of its own, and it is nothing new to read the same ones there.
        let is_of_place = |read: Read| match read {
            Read::Field(field, Test::Toward(place) | Test::HeldBy(place)) if place == setup.place => {
                earlier.reads.iter().any(|it| it.field() == field)
            }
            _ => read.field().owner() == setup.place,
        };
        // Nor is it to read the constants of a thing that has just been added to a holder.
        let is_of_added = |field: Field| {
            run.varied_field() == Some(Field::Value(field.owner(), Prop::AT))
                && self.known.values(field).is_empty()
                && earlier.reads.iter().all(|it| it.field().owner() != field.owner())
        };
        let before: FxHashSet<_> = earlier.reads.iter().collect();
        let unread = trace.reads.iter().copied().filter(|read| !before.contains(read));
        unread
            .filter(|&read| !((run.is_moved() && is_of_place(read)) || is_of_added(read.field())))
            .filter(|&read| !self.barren.has(site(&setup.part, trace, read), &setup.part, false))
            .collect()
    }

    /// If a run asks more about the player's place than its parent did, how often it asks, and any new place that it names.
    fn place_question(&self, run: &Run, state: &State) -> Option<(usize, Option<Id>)> {
        let Run { setup, trace, .. } = run;
        let Some(earlier) = self.earlier(run) else {
            let asks = trace.place_reads > 0 || self.subjects.has_local_hooks(&setup.part);
            return asks.then_some((trace.place_reads, None));
        };
        let is_newly_named = |&id: &Id| {
            let is_tried = matches!(run.variation, Variation::Value(_, tried) if tried.thing() == Some(id));
            state.is(id, Classes::LOCATIONS) && id != setup.place && !is_tried && !earlier.compared.contains(&id)
        };
        let is_idle = run.is_action() && trace.changes.is_empty();
        let named = trace.compared.iter().copied().filter(|_| is_idle).find(is_newly_named);
        let asks_more = trace.place_reads > earlier.place_reads || named.is_some();
        (asks_more && !run.is_moved() && (earlier.place_reads == 0 || !trace.rolled))
            .then_some((trace.place_reads, named))
    }

    /// Whether a run takes a new path that may read nothing new: in the world's own turn, which is one long script, or
    /// at a place that its parent has named.
    fn is_new_path(&mut self, run: &Run) -> bool {
        let Some(earlier) = run.parent.map(|parent| &self.cases[parent].trace) else { return false };
        let (Run { setup, trace, .. }, sieve) = (run, &mut self.sieve);
        if run.is_action() {
            let is_named = run.is_moved() && earlier.compared.contains(&setup.place) && !earlier.reads.is_empty();
            return is_named && trace.changes.is_empty() && sieve.is_new((run.subject, setup.place));
        }
        let is_new = matches!(setup.part, Part::Phase(Phase::Start))
            && !earlier.rolled
            && (trace.rolled || !run.is_moved())
            && sieve.paths < MOST_PATHS
            && sieve.is_new((trace.rolled, trace.reads.iter().filter_map(branch).collect::<Vec<_>>()));
        sieve.paths += usize::from(is_new);
        is_new
    }

    /// Many words lead the same way, or equally nowhere.
    fn is_known_walk(&mut self, run: &Run) -> bool {
        let Run { setup, trace, .. } = run;
        if !(run.walks() || self.begun[run.subject].is_blind) || run.varied_field().is_some() {
            return false;
        }
        let own = trace.reads.iter().filter(|read| read.field().owner() != setup.place);
        let reads = own.fold(0, |sum, read| sum ^ hash(read));
        let changes: Vec<_> = trace.changes.iter().map(|change| (change.field, &change.after)).collect();
        let walk = hash((setup.place, &setup.values, changes));
        let direction = run.command().and_then(|command| command.direction.as_ref()).filter(|_| run.walks());
        let is_new_way = direction.is_none_or(|direction| self.sieve.is_new((walk, direction)));
        !self.sieve.is_new((walk, reads)) || !is_new_way
    }

    /// The same change is new if it has another cause, or comes of another first step from the subject, as with another
    /// lamp. With dice, any variation may seem to be the cause.
    fn cause(&self, run: &Run, is_placed: bool) -> Cause {
        let fields = || run.setup.values.iter().map(|(field, _)| *field);
        let starts_bare = run.is_action() && self.begun[run.subject].setup.values.is_empty();
        match run.variation {
            _ if run.trace.rolled => None,
            Variation::Value(field, _) => Some((field, fields().next().filter(|_| starts_bare))),
            Variation::Other => is_placed.then_some((PLACE, None)),
            Variation::Place => Some((fields().next_back().unwrap_or(PLACE), Some(PLACE))),
        }
    }

    /// Those of the gained changes that no case of this subject has made for the same cause.
    fn fresh(&mut self, run: &Run, gained: Changes, (family, cause): (u64, Cause), state: &State) -> Changes {
        let has_direction = run.walks() || run.command().is_some_and(|command| command.direction.is_some());
        let mut fresh = 0;
        for (at, change) in run.trace.changes.iter().enumerate().filter(|&(at, _)| gained >> at & 1 == 1) {
            let (gist, cause) =
                if self.is_wandering(run, change, state) { (0, None) } else { (self.gist(change), cause) };
            // What happens on the side of a walk happens on many, and a few are enough.
            let (fact, is_aside) = (hash((change.field, gist)), has_direction && change.field != PLACE);
            let is_new =
                self.sieve.is_new((run.subject, run.walks().then_some(family), fact, cause.filter(|_| !is_aside)))
                    && (!is_aside || (0..MOST_ASIDES).any(|count| self.sieve.is_new((fact, count))));
            fresh |= Changes::from(is_new) << at;
        }
        let counts = gained & bits(&run.trace.changes, |change| self.known.is_counter(change.field));
        if fresh == 0 { 0 } else { fresh | counts }
    }

    /// Whether a change is one of the many that a character undergoes by roaming about.
    fn is_wandering(&mut self, run: &Run, change: &Change, state: &State) -> bool {
        let who = change.field.owner();
        if run.is_action() || !state.is(who, Classes::OTHERS) {
            return false;
        }
        if run.trace.rolled && change.field == Field::Value(who, Prop::AT) {
            self.sieve.wanderers.insert(who);
        }
        let is_harm = matches!(change.field, Field::Value(_, Prop::HP | Prop::DEAD));
        run.trace.rolled || (!is_harm && self.sieve.wanderers.contains(&who))
    }
}

/// Whether what a change brings about held in a setup from the start. `state` is the real one.
fn held_from_start(setup: &Setup, change: &Change, state: &State) -> bool {
    let given = setup.values.iter().find(|(field, _)| *field == change.field);
    change.step().is_none() && change.after == given.map_or_else(|| state.field(change.field), |(_, it)| it.clone())
}

/// What a read says of the path that a script took: a var, or the name of a property.
fn branch(read: &Read) -> Option<Prop> {
    if let Read::Field(Field::Value(_, prop), _) = *read { prop.builtin().is_none().then_some(prop) } else { None }
}
