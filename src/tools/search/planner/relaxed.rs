//! The delete relaxation of a model: what can be reached from a real state if no fact is ever lost, and by what means.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::model::{CARRIED_OFF, FactId, Manner, Model, NeedId, OperatorId, Outcome};
use crate::state::State;

const NEVER: u64 = u64::MAX;
pub const MOVE: u64 = 4;
const ERRAND: u64 = 100 * MOVE;

pub struct Relaxed {
    /// Roughly how many moves it takes to meet each need.
    costs: Vec<u64>,
    /// For each need that does not hold already, the cheapest way to meet it.
    supports: Vec<Option<(FactId, OperatorId)>>,
}

impl Relaxed {
    /// Dijkstra's algorithm, in which an operator waits for the last of its needs.
    pub fn new(model: &mut Model, state: &State, is_allowed: impl Fn(&Model, OperatorId) -> bool) -> Self {
        model.add_present_views(state);
        let model = &*model;
        let mut relaxed = Self { costs: vec![NEVER; model.needs.len()], supports: vec![None; model.needs.len()] };
        let mut missing: Vec<_> = model.operators.iter().map(|operator| operator.needs.len()).collect();
        let mut fact_costs = vec![NEVER; model.facts.len()];
        let mut met: Vec<_> = (0..model.needs.len()).map(NeedId).filter(|&need| model[need].holds(state)).collect();
        met.iter().for_each(|need| relaxed.costs[need.0] = 0);
        let mut ready: Vec<_> = model.operator_ids().filter(|operator| missing[operator.0] == 0).collect();
        let mut queue = BinaryHeap::new();
        loop {
            for &user in met.drain(..).flat_map(|need| &model.users[need.0]) {
                missing[user.0] -= 1;
                ready.extend((missing[user.0] == 0).then_some(user));
            }
            for operator in ready.drain(..).filter(|&operator| is_allowed(model, operator)) {
                let cost = relaxed.cost_of(model, operator);
                for &fact in &model[operator].gives {
                    if cost < fact_costs[fact.0] {
                        fact_costs[fact.0] = cost;
                        queue.push(Reverse((cost, fact, operator, None)));
                    }
                }
            }
            let Some(Reverse((cost, fact, operator, counted))) = queue.pop() else { return relaxed };
            let needs = if counted.is_some() { counted.as_slice() } else { &model[fact].meets };
            for &need in needs.iter().filter(|_| counted.is_some() || cost == fact_costs[fact.0]) {
                match model[fact].outcome {
                    _ if relaxed.costs[need.0] != NEVER => {}
                    // Each count takes one more move or, if it cannot be repeated, one more errand.
                    Outcome::Counts(is_up) if counted.is_none() => {
                        let each = if model[operator].token.is_some() { ERRAND } else { MOVE };
                        let more = model[need]
                            .distance(state, is_up)
                            .map(|it| it.saturating_sub(1).min(u32::MAX.into()) * each);
                        queue.extend(more.map(|more| {
                            Reverse((cost.saturating_add(more).min(NEVER - 1), fact, operator, Some(need)))
                        }));
                    }
                    _ => {
                        (relaxed.costs[need.0], relaxed.supports[need.0]) = (cost, Some((fact, operator)));
                        met.push(need);
                    }
                }
            }
        }
    }

    /// The dearest need counts in full. The others share some of the way with it, and count for less.
    fn cost_of(&self, model: &Model, operator: OperatorId) -> u64 {
        let own = match model[operator].manner {
            Manner::Follows => 0,
            _ if model[operator].is_last_resort => MOVE * u64::from(CARRIED_OFF),
            Manner::Walk(..) => MOVE,
            Manner::Act(_) => 2 * MOVE,
            Manner::Wait => 4 * MOVE,
        };
        let costs = || model[operator].needs.iter().map(|need| self.costs[need.0]);
        let (most, sum) = (costs().max().unwrap_or(0), costs().fold(0, u64::saturating_add));
        most.saturating_add((sum - most) / 8 + (own << u8::from(model[operator].rolled))).min(NEVER - 1)
    }

    pub fn cost(&self, need: NeedId) -> u64 {
        self.costs[need.0]
    }

    pub fn reaches(&self, need: NeedId) -> bool {
        self.costs[need.0] != NEVER
    }

    pub fn can_use(&self, model: &Model, operator: OperatorId) -> bool {
        model[operator].needs.iter().all(|&need| self.reaches(need))
    }

    pub fn support(&self, need: NeedId) -> Option<(FactId, OperatorId)> {
        self.supports[need.0]
    }

    /// A relaxed plan: some needs and all that their supports need, each after what it rests on.
    pub fn plan(&self, model: &Model, targets: impl IntoIterator<Item = NeedId>) -> Vec<NeedId> {
        let (mut plan, mut is_listed) = (Vec::new(), vec![false; self.costs.len()]);
        let mut stack: Vec<_> = targets.into_iter().map(|need| (need, false)).collect();
        while let Some((need, is_open)) = stack.pop() {
            if is_open {
                plan.push(need);
            } else if !std::mem::replace(&mut is_listed[need.0], true) {
                stack.push((need, true));
                stack.extend(self.needs_behind(model, need).iter().map(|&inner| (inner, false)));
            }
        }
        plan
    }

    /// What the support of a need needs.
    pub fn needs_behind<'m>(&self, model: &'m Model, need: NeedId) -> &'m [NeedId] {
        self.support(need).map_or(&[], |(_, operator)| &model[operator].needs)
    }
}
