//! The search for one milestone: weighted A* over real turns, with the moves of a scope.
//!
//! States are told apart only by the fields in scope, what is carried and the place. Where dice or wanderers may be
//! what stands in the way, states that look alike are tried as well, the least visited first.

use std::{cmp::Reverse, collections::BinaryHeap, rc::Rc};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    Context,
    estimate::Estimate,
    failure::{Burdens, Failure},
    learner::hash,
    model::{CARRIED_OFF, Manner, Model, NeedId, OperatorId},
    offers::{can_make, is_for_place},
    outlook,
    relaxed::Relaxed,
    scope::{Obstacles, Scope, Width},
    stocks::{Stocks, risk},
};
use crate::{
    actions::{perform::Command, wait::WAIT},
    game::{Game, Move},
    state::State,
    tools::search::trail::{StepId, Trail},
    world::Id,
};

/// Once luck matters, one move in this many goes to a state that looks like an earlier one.
const REVISITS: u64 = 4;
/// A walk that fails by chance is tried again at once, this many times.
const RETRIES: u32 = 6;
/// From this many states that offer no way on, it is noted what a wider scope would need.
const MOST_IMPASSES: u32 = 3;
const LINGERS: u32 = 10;

pub struct Leg<'l> {
    pub model: &'l mut Model,
    pub scope: &'l Scope,
    /// The milestone, and the parts of the goal that must hold again by then.
    pub targets: &'l [NeedId],
    /// Whether a state that meets the targets leaves the rest of the goal within reach.
    pub is_safe: &'l mut dyn FnMut(&mut Model, &State) -> bool,
    pub obstacles: &'l mut Obstacles,
    /// How many times the usual it costs to use up a resource, to be wounded or to heal.
    pub thrift: u64,
    /// The weight of the estimate.
    pub greed: u64,
    /// The most turns to wait for something that may come about by chance.
    pub patience: u64,
}

pub enum End {
    Reached(Vec<Move>),
    /// There is nothing else to try in this scope.
    Exhausted,
    GaveUp,
}

#[derive(Default)]
struct Node {
    steps: SmallVec<Move, 1>,
    cost: u64,
    /// A hash of all that it is known by, but for its place.
    look: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    /// With whether it is part of the plan.
    Use(OperatorId, bool),
    Answer(usize),
    Wait,
    /// Waiting until a need is met, with whether that takes luck.
    Linger(NeedId, bool),
    Expand,
}

/// A task is ranked by the visits to where it seems to lead, by its promise, and then by its age.
type Entry = Reverse<(u32, u64, Reverse<u64>, u64, StepId, Task)>;

struct Search<'s, 'l, 'c, 'g> {
    leg: &'s mut Leg<'l>,
    cx: &'s mut Context<'c, 'g>,
    trail: Trail<Node>,
    /// The tasks that may lead somewhere new, and the others.
    queues: [BinaryHeap<Entry>; 2],
    queued: u64,
    visits: FxHashMap<(u64, Id), u32>,
    estimates: FxHashMap<u64, Rc<Estimate>>,
    burdens: Burdens,
    is_chancy: bool,
    /// How many states have offered no way on.
    impasses: u32,
    /// How many more long waits may be in vain.
    lingers: u32,
}

impl Leg<'_> {
    /// Searches for about so many moves, and leaves the game as it found it.
    pub fn run(&mut self, cx: &mut Context, moves: u64) -> End {
        let (last, look) = (cx.work + moves, self.scope.look(&cx.game.stage().state()));
        let (queues, queued, visits, estimates, burdens, is_chancy, impasses) = Default::default();
        let trail = Trail::new(Node { look, ..Node::default() });
        let mut search = Search {
            leg: self,
            cx,
            trail,
            queues,
            queued,
            visits,
            estimates,
            burdens,
            is_chancy,
            impasses,
            lingers: LINGERS,
        };
        search.expand(StepId::ROOT);
        let mut turn = 0;
        let end = loop {
            turn += 1;
            if search.cx.work >= last || !search.cx.is_in_time() {
                break End::GaveUp;
            }
            let revisits = search.is_chancy && !search.queues[1].is_empty();
            let queue = usize::from(revisits && (turn % REVISITS == 0 || search.queues[0].is_empty()));
            let Some(entry) = search.queues[queue].pop() else { break End::Exhausted };
            if let Some(end) = search.perform(entry) {
                break End::Reached(
                    search.trail.path(end).iter().flat_map(|&id| search.trail[id].steps.clone()).collect(),
                );
            }
        };
        search.trail.go(&mut search.cx.game.stage().state_mut(), StepId::ROOT);
        end
    }

    /// Whether the campaign can go on from where the game stands, which meets the targets.
    pub fn may_end(&mut self, cx: &mut Context) -> bool {
        cx.work += self.model.operators.len() as u64 / 500;
        let is_safe = (self.is_safe)(self.model, &cx.game.stage().state());
        is_safe && !outlook::is_cornered(cx.game, self.model, self.scope)
    }
}

impl Search<'_, '_, '_, '_> {
    fn queue(&mut self, visits: u32, promise: u64, from: StepId, task: Task) {
        self.queued += 1;
        let entry = Reverse((visits, promise, Reverse(self.trail[from].cost), self.queued, from, task));
        self.queues[usize::from(visits > 0)].push(entry);
    }

    /// Books a visit to a state that has had one, and returns how many come before it. A first visit is not booked.
    fn book(&mut self, look: u64, place: Id) -> u32 {
        self.visits.get_mut(&(look, place)).map_or(0, |visits| std::mem::replace(visits, *visits + 1))
    }

    /// Queues the moves of a state, without playing any.
    fn expand(&mut self, id: StepId) {
        self.trail.go(&mut self.cx.game.stage().state_mut(), id);
        let (&Node { cost, look, .. }, here) = (&self.trail[id], self.cx.game.stage().here());
        let has_waited = matches!(&self.trail[id].steps[..], [Move::Command(only)] if only.verb == WAIT.verb());
        let may_linger = !has_waited && !self.visits.contains_key(&(look, here));
        self.visits.entry((look, here)).or_insert(1);
        let Some(estimate) = self.estimate(look) else { return };
        let (model, scope, game) = (&*self.leg.model, self.leg.scope, &*self.cx.game);
        let promise = |place| cost + 1 + estimate.at(place, self.leg.greed);
        let mut tasks = Vec::new();
        match game.stage().state().question() {
            Some(_) if scope.width < Width::Stowing => {}
            Some(question) => tasks.extend((0..question.choices.len()).map(|at| (0, promise(here), Task::Answer(at)))),
            None => tasks.push((u32::from(!estimate.waits), promise(here) - 1, Task::Wait)),
        }
        if let Some((need, is_luck)) = estimate.awaited_at(here).filter(|_| may_linger) {
            tasks.push((0, promise(here) - 2, Task::Linger(need, is_luck)));
        }
        let mut offered = Vec::new();
        for &(act, is_planned) in &estimate.acts {
            if let Manner::Act(step) = &model[act].manner
                && is_for_place(model, scope, act, here)
                && !offered.contains(&step)
                && can_make(game, step)
            {
                offered.push(step);
                tasks.push((0, promise(here) - u64::from(is_planned), Task::Use(act, is_planned)));
            }
        }
        for &walk in scope.walks.get(&here).into_iter().flatten() {
            if let Manner::Walk(step, _, to) = &model[walk].manner
                && can_make(game, step)
            {
                tasks.push((0, promise(*to), Task::Use(walk, promise(*to) < promise(here))));
            }
        }
        self.is_chancy |= estimate.waits;
        tasks.into_iter().for_each(|(visits, promise, task)| self.queue(visits, promise, id, task));
    }

    fn estimate(&mut self, look: u64) -> Option<Rc<Estimate>> {
        let state = self.cx.game.stage().state();
        let look = self.leg.scope.company.iter().fold(look, |look, &who| hash((look, state.holder(who))));
        drop(state);
        if !self.estimates.contains_key(&look) {
            self.cx.work += self.leg.model.operators.len() as u64 / 500;
            let (Leg { model, scope, targets, obstacles, .. }, state) = (&mut *self.leg, self.cx.game.stage().state());
            let Some(estimate) = Estimate::new(model, scope, &state, targets) else {
                self.impasses += 1;
                if self.impasses <= MOST_IMPASSES {
                    let relaxed = Relaxed::new(model, &state, |_, _| true);
                    let plan =
                        relaxed.plan(model, targets.iter().copied().filter(|&it| relaxed.cost(it) < scope.horizon));
                    obstacles.facts.extend(plan.into_iter().filter_map(|need| Some(relaxed.support(need)?.0)));
                }
                return None;
            };
            self.estimates.insert(look, estimate.into());
        }
        self.estimates.get(&look).cloned()
    }

    /// Returns the state that it has led to, if that ends the leg.
    fn perform(&mut self, Reverse((visits, promise, _, _, from, task)): Entry) -> Option<StepId> {
        let (step, bound, is_planned) = match task {
            Task::Use(operator, is_planned) => match &self.leg.model[operator].manner {
                &Manner::Walk(_, _, to) if visits == 0 && self.visits.contains_key(&(self.trail[from].look, to)) => {
                    let visits = self.book(self.trail[from].look, to);
                    self.queue(visits, promise, from, task);
                    return None;
                }
                Manner::Walk(step, _, to) => (step.clone(), Some(*to), is_planned),
                Manner::Act(step) => (step.clone(), None, is_planned),
                _ => unreachable!("only moves are queued"),
            },
            Task::Answer(at) => {
                self.trail.go(&mut self.cx.game.stage().state_mut(), from);
                (Move::Answer(self.cx.game.stage().state().question()?.choices[at].clone()), None, false)
            }
            Task::Wait => (Move::Command(Command::new(WAIT.verb())), None, false),
            Task::Linger(need, is_luck) => {
                self.lingers = self.lingers.checked_sub(1)?;
                self.trail.go(&mut self.cx.game.stage().state_mut(), from);
                let patience = if is_luck { self.leg.patience } else { 1 };
                let steps = outlook::wait_for(self.cx, &self.leg.model[need], self.leg.scope, patience)?;
                self.lingers += 1;
                return self.attempt(from, steps, None, (visits, promise)).ok()?;
            }
            Task::Expand => {
                self.expand(from);
                return None;
            }
        };
        self.trail.go(&mut self.cx.game.stage().state_mut(), from);
        if let Task::Use(operator, true) = task
            && !self.leg.model[operator].is_last_resort
            && outlook::is_empty_promise(self.cx, self.leg.model, operator)
        {
            self.leg.model.doubt(operator);
            self.estimates.clear();
        }
        let failure = match self.attempt(from, [step.clone()].into_iter().collect(), bound, (visits, promise)) {
            Ok(end) => return end,
            Err(failure) => failure,
        };
        self.trail.go(&mut self.cx.game.stage().state_mut(), from);
        self.is_chancy |= failure.is_luck && is_planned;
        if is_planned {
            self.leg.obstacles.vars.extend(&failure.vars);
            self.leg.obstacles.places.insert(self.cx.game.stage().here());
        }
        if !matches!(task, Task::Use(..)) {
            return None;
        }
        let works = |game: &Game, look_before, here: Id| has_worked(self.leg.scope, game, bound, (look_before, here));
        for mut steps in self.burdens.ways_to_unload(self.cx, self.leg.model, self.leg.scope, &step, &failure, &works) {
            steps.push(step.clone());
            self.trail.go(&mut self.cx.game.stage().state_mut(), from);
            if let Ok(end @ Some(_)) = self.attempt(from, steps, bound, (visits, promise)) {
                return end;
            }
        }
        None
    }

    /// Plays some moves from the current state, and queues what follows. The last fails if it does not do as expected.
    fn attempt(
        &mut self,
        from: StepId,
        steps: SmallVec<Move, 1>,
        bound: Option<Id>,
        (visits, promise): (u32, u64),
    ) -> Result<Option<StepId>, Failure> {
        let scope = self.leg.scope;
        let stocks = Stocks::of(scope, &self.cx.game.stage().state());
        let mark = self.cx.game.stage().state_mut().mark();
        let mut before = (self.trail[from].look, self.cx.game.stage().here());
        let mut is_played = true;
        for (at, step) in steps.iter().enumerate() {
            if at > 0 {
                let game = &*self.cx.game;
                before.0 = scope.look(&game.stage().state());
                is_played &= game.ending().is_none() && can_make(game, step);
            }
            is_played = is_played && self.cx.make(step);
        }
        let Context { plan, game, goal, .. } = &*self.cx;
        let is_won = is_played && goal.holds(game);
        let has_worked = is_played && has_worked(scope, game, bound, before);
        let state = game.stage().state();
        let failure = (!has_worked && !is_won).then(|| Failure::of(plan.log(), self.leg.model, &state));
        let (look, here) = (scope.look(&state), state.here());
        let has_passed_time = failure
            .as_ref()
            .is_none_or(|it| it.is_luck || matches!(&steps[0], Move::Command(it) if it.verb == WAIT.verb()));
        let is_reached = is_played && self.leg.targets.iter().all(|&target| self.leg.model[target].holds(&state));
        let is_lost = !is_played || stocks.has_died(&state);
        drop(state);
        let is_lost = is_lost || (is_reached && !is_won && !self.leg.may_end(self.cx));
        let (Context { plan, game, .. }, scope) = (&*self.cx, self.leg.scope);
        let mut state = game.stage().state_mut();
        let known = self.visits.get(&(look, here)).copied().unwrap_or(0);
        let is_worthless = known > 0 && !is_reached && (!has_passed_time || (!self.is_chancy && failure.is_none()));
        if !is_won && (is_lost || is_worthless) {
            state.roll_back(mark);
            return failure.map_or(Ok(None), Err);
        }
        let (left, thrift) = (Stocks::of(scope, &state), self.leg.thrift);
        let (spent, has_walked) = (stocks.spent(&left, thrift), here != before.1);
        let danger = match &steps[0] {
            _ if !has_walked => 0,
            Move::Answer(_) => u64::from(CARRIED_OFF),
            Move::Command(_) => risk(plan.log(), thrift),
        };
        // A long wait counts as one move, as the estimate has not allowed for its length.
        let moves = steps.chunk_by(Move::eq).count() as u64;
        let cost = stocks.with_healing(self.trail[from].cost + moves + spent + danger, &left, thrift);
        let id = self.trail.grow(&mut state, mark, Node { steps, cost, look });
        drop(state);
        match () {
            () if is_won || is_reached => return Ok(Some(id)),
            () if known > 0 && (visits == 0 || bound != Some(here)) => {
                let visits = self.book(look, here);
                let is_unlucky = bound.is_some() && failure.as_ref().is_some_and(|it| it.is_luck);
                let visits = if is_unlucky && visits <= RETRIES { 0 } else { visits };
                self.queue(visits, promise + spent, id, Task::Expand);
            }
            () => self.expand(id),
        }
        failure.map_or(Ok(None), Err)
    }
}

/// Whether a move has led where it was bound, or without that, has changed anything in scope.
fn has_worked(scope: &Scope, game: &Game, bound: Option<Id>, before: (u64, Id)) -> bool {
    let state = game.stage().state();
    !state.is_over() && bound.map_or_else(|| (scope.look(&state), state.here()) != before, |to| state.here() == to)
}
