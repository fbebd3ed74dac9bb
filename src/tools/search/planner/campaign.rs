//! Goes from milestone to milestone. Where none can be reached, it goes back, and takes the stubborn ones sooner.

use std::{collections::VecDeque, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    Context,
    agenda::Agenda,
    leg::{End, Leg},
    model::{Model, Need, NeedId, Var},
    relaxed::Relaxed,
    scope::{Obstacles, Scope, Width},
    trial::GOAL,
};
use crate::{
    game::Move,
    state::{Field, State},
    tools::search::{
        spelling,
        trail::{StepId, Trail},
    },
    world::{Id, Prop},
};

/// One search for a milestone.
struct Round {
    width: Width,
    /// The weight of the estimate. The first search is the slowest to commit itself, and finds the shortest way.
    greed: u64,
    moves: u64,
}

/// Each is made for every milestone before the next is for any.
const ROUNDS: [Round; 6] = [
    Round { width: Width::Plan, greed: 1, moves: 1_000 },
    Round { width: Width::Plan, greed: 3, moves: 1_500 },
    Round { width: Width::Obstacles, greed: 3, moves: 2_000 },
    Round { width: Width::Obstacles, greed: 2, moves: 12_000 },
    Round { width: Width::Stowing, greed: 2, moves: 5_000 },
    Round { width: Width::Anywhere, greed: 2, moves: 5_000 },
];
/// The rounds after these are made for only this many milestones.
const FEW: usize = 3;

pub enum Status {
    Going,
    Won(Vec<Rc<str>>),
    Lost,
}

/// What is known of the search for a milestone.
#[derive(Default)]
struct Record {
    obstacles: Obstacles,
    /// Searches that have failed since the campaign last went back.
    failures: u32,
    is_fight: bool,
    /// How often the campaign has been stuck for want of it.
    urgency: u32,
}

pub struct Campaign {
    /// The model knows of enough steps for each counter.
    pub is_whole: bool,
    goal: NeedId,
    parts: Vec<NeedId>,
    /// What a counter has been found to wait for, which is shown as more parts.
    listed: Vec<NeedId>,
    /// The commands of each leg that has been played.
    trail: Trail<Vec<Rc<str>>>,
    at: StepId,
    /// What is left to do from there, and the searches still to make: a milestone and a round.
    agenda: Option<(Agenda, VecDeque<(NeedId, usize)>)>,
    records: FxHashMap<NeedId, Record>,
    /// A fight has gone badly, so it pays to pick up what may help in one.
    is_wary: bool,
    /// The resources that its legs have had to mind.
    resources: Vec<(Field, bool)>,
    /// What is carried to refill those, once it has had to go back.
    spares: Vec<Id>,
    /// What has been searched for since it last went back. No provision or errand is so twice.
    provided: Vec<NeedId>,
    /// Those of them that were reached.
    reached: Vec<NeedId>,
    /// How often it has gone back.
    retreats: u32,
}

impl Campaign {
    /// There is none if the model knows no way to the goal.
    pub fn new(model: &mut Model, state: &State) -> Option<Self> {
        let goal = model.need(Need::is(Var::Field(GOAL), true));
        let agenda = Agenda::new(model, state, goal)?;
        let (trail, records) = (Trail::new(Vec::new()), FxHashMap::default());
        Some(Self {
            is_whole: agenda.is_whole,
            goal,
            parts: agenda.parts(model),
            listed: Vec::new(),
            trail,
            at: StepId::ROOT,
            agenda: None,
            records,
            is_wary: false,
            resources: Vec::new(),
            spares: Vec::new(),
            provided: Vec::new(),
            reached: Vec::new(),
            retreats: 0,
        })
    }

    pub fn retreats(&self) -> u32 {
        self.retreats
    }

    /// Makes one search, and leaves the game as it found it.
    pub fn advance(&mut self, cx: &mut Context, model: &mut Model) -> Status {
        self.trail.go(&mut cx.game.stage().state_mut(), self.at);
        let status = match self.agenda.take().or_else(|| self.draw_up(cx, model)) {
            _ if cx.goal.holds(cx.game) => {
                Status::Won(self.trail.path(self.at).into_iter().flat_map(|id| self.trail[id].clone()).collect())
            }
            Some((agenda, mut searches)) if !searches.is_empty() => {
                let (milestone, round) = searches.pop_front().expect("there is one");
                self.provided.push(milestone);
                match self.search(cx, model, &agenda, milestone, round) {
                    End::Reached(steps) if self.play(cx, &steps) => self.reached.push(milestone),
                    end => {
                        let is_same = |&(other, later): &(NeedId, usize)| {
                            other == milestone
                                && ROUNDS[later].width == Width::Plan
                                && ROUNDS[round].width == Width::Plan
                        };
                        searches.retain(|search| !(matches!(end, End::Exhausted) && is_same(search)));
                        self.records.entry(milestone).or_default().failures += 1;
                        let was_hurt = matches!(end, End::GaveUp) && self.records[&milestone].is_fight;
                        let has_learnt = was_hurt && !std::mem::replace(&mut self.is_wary, true);
                        self.agenda = (!has_learnt).then_some((agenda, searches));
                    }
                }
                Status::Going
            }
            agenda => self.retreat(
                agenda.map(|(agenda, _)| agenda.next(model, &cx.game.stage().state(), &self.parts, &self.reached)),
            ),
        };
        self.trail.go(&mut cx.game.stage().state_mut(), StepId::ROOT);
        status
    }

    fn draw_up(&mut self, cx: &mut Context, model: &mut Model) -> Option<(Agenda, VecDeque<(NeedId, usize)>)> {
        let state = cx.game.stage().state();
        cx.work += model.operators.len() as u64 / 100;
        let mut agenda = Agenda::new(model, &state, self.goal)?;
        let mut provisions = if self.is_wary { agenda.provisions(model, &state) } else { Vec::new() };
        provisions.retain(|need| !self.provided.contains(need));
        self.spares = if self.retreats > 0 { agenda.spares(model, &self.resources) } else { Vec::new() };
        for &spare in &self.spares {
            let need = model.need(Need::is(Var::at(spare), Some(state.player())));
            let tries = self.provided.iter().filter(|&&it| it == need).count();
            provisions.extend((!model[need].holds(&state) && tries < FEW).then_some(need));
        }
        if !provisions.is_empty() {
            // They are needs that the relaxation has not met before.
            agenda = Agenda::new(model, &state, self.goal)?;
        }
        self.listed.extend(agenda.wishes[1..].iter().filter(|it| !self.listed.contains(it)).collect::<Vec<_>>());
        cx.checklist.note(self.parts.iter().chain(&self.listed).map(|&need| &model[need]), &state);
        let mut next = agenda.next(model, &state, &self.parts, &self.reached);
        next.sort_by_key(|need| self.records.get(need).map_or((0, 0), |it| (it.failures, -i64::from(it.urgency))));
        let (tools, others): (Vec<_>, Vec<_>) =
            next.iter().partition(|&it| self.parts.contains(it) && agenda.must_wait(model, *it));
        let mut searches: VecDeque<_> = provisions.iter().map(|&need| (need, 0)).collect();
        for milestones in [others, tools] {
            let mut group: Vec<_> = (0..ROUNDS.len())
                .flat_map(|round| {
                    milestones.iter().take(if round >= FEW { FEW } else { usize::MAX }).map(move |&it| (it, round))
                })
                .collect();
            let is_urgent = |need: &NeedId| self.records.get(need).is_some_and(|it| it.urgency > it.failures);
            group.sort_by_key(|(need, round)| if is_urgent(need) && *round < FEW { 0 } else { *round });
            // A fight that is lost was most likely lost earlier.
            let is_fight = |need: &NeedId| self.records.get(need).is_some_and(|it| it.is_fight);
            group.retain(|(need, round)| *round < FEW || !is_fight(need) || self.retreats % 4 == 3);
            // For a lone milestone, the third round does all that the second would.
            group.retain(|&(_, round)| round != 1 || milestones.len() > 1);
            let errands = milestones.iter().take(FEW).flat_map(|&it| agenda.errands(model, &state, it));
            let errands =
                errands.filter(|need| !self.provided.contains(need) && !model.is_still()).map(|need| (need, 1));
            let after_first_round = group.iter().position(|&(_, round)| round >= 2).unwrap_or(group.len());
            group.splice(after_first_round..after_first_round, errands);
            searches.extend(group);
        }
        // Each part may spoil another, and yet all be met together.
        searches.extend((!next.contains(&self.goal)).then_some((self.goal, FEW - 1)));
        Some((agenda, searches))
    }

    fn search(&mut self, cx: &mut Context, model: &mut Model, agenda: &Agenda, milestone: NeedId, round: usize) -> End {
        let (&Round { width, greed, moves }, state) = (&ROUNDS[round], cx.game.stage().state());
        let met = agenda.gains(model, &state, &self.parts);
        let targets: Vec<_> = [milestone].into_iter().chain(met).collect();
        let Record { obstacles, is_fight, .. } = self.records.entry(milestone).or_default();
        let mut scope = Scope::new(model, agenda, &state, &targets, width, obstacles);
        // What is in scope is the last to be put down.
        scope.fields.extend(self.spares.iter().map(|&spare| Field::Value(spare, Prop::AT)));
        let scope = &scope;
        self.resources.clone_from(&scope.resources);
        *is_fight = scope.has_fight;
        drop(state);
        let wishes = &agenda.wishes[..if round + 1 < ROUNDS.len() { agenda.wishes.len() } else { 1 }];
        let is_safe = &mut |model: &mut Model, state: &State| {
            let relaxed = Relaxed::new(model, state, |_, _| true);
            wishes.iter().all(|&wish| relaxed.reaches(wish))
        };
        // On a large map, the walking alone may take more.
        let moves = moves.max(6 * scope.walks.len() as u64);
        // Where neither luck nor time plays a part, going back is seldom better than searching on.
        let moves = if model.is_still() && round >= FEW { 20 * moves } else { moves };
        let thrift = 1 + u64::from(self.retreats % 4);
        // A resource that runs out makes each move dearer, and so the estimate must count for more.
        let greed = if scope.switches.is_empty() { greed } else { greed.max(2) };
        let greed = if scope.has_fight { greed } else { greed + thrift / 2 };
        let mut leg = Leg { model, scope, targets: &targets, is_safe, obstacles, thrift, greed, patience: moves / 40 };
        let end = leg.run(cx, moves << (self.retreats / 4).min(8));
        if let End::Reached(steps) = end { End::Reached(leg.tidy(cx, steps)) } else { end }
    }

    /// Spells the moves of a leg, and goes on from their end. It fails if one of them cannot be typed.
    fn play(&mut self, cx: &mut Context, steps: &[Move]) -> bool {
        let start = cx.game.stage().state_mut().mark();
        cx.work += 3 * steps.len() as u64;
        let Some(commands) = spelling::play(cx.game, steps) else {
            cx.game.stage().state_mut().roll_back(start);
            return false;
        };
        self.at = self.trail.grow(&mut cx.game.stage().state_mut(), start, commands);
        true
    }

    /// Takes back more legs each time, and then all of them, having noted which milestones could not be reached.
    fn retreat(&mut self, stubborn: Option<Vec<NeedId>>) -> Status {
        if self.at == StepId::ROOT && self.retreats > 16 {
            return Status::Lost;
        }
        self.records.values_mut().for_each(|record| record.failures = 0);
        let is_fight = stubborn.iter().flatten().any(|need| self.records.get(need).is_some_and(|it| it.is_fight));
        stubborn.into_iter().flatten().for_each(|need| self.records.entry(need).or_default().urgency += 1);
        self.provided.clear();
        self.reached.clear();
        self.retreats += 1;
        let path = self.trail.path(self.at);
        let kept = path.len() * [if is_fight { 0 } else { 2 }, 0, 1, 0][(self.retreats as usize - 1) % 4] / 3;
        self.at = kept.checked_sub(1).map_or(StepId::ROOT, |last| path[last]);
        Status::Going
    }
}
