//! Splits what is left to do into milestones, and says which of them could come next.
//!
//! A milestone is a part of the goal, or a step of the relaxed plan that cannot be taken back. All that can be undone,
//! such as fetching a thing or opening a door, is left to the search for the milestone that needs it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    model::{Fact, FactId, Manner, Model, Need, NeedId, OperatorId, Outcome, Var},
    relaxed::Relaxed,
    trial::DROPPED,
};
use crate::{
    game::Move,
    state::{Field, State},
    world::{Classes, Id, Prop, Value},
};

/// An operator that has this many needs unmet is as good as a goal, and they are its parts.
const MANY_NEEDS: usize = 5;

pub struct Agenda {
    pub relaxed: Relaxed,
    /// What must stay within reach: the goal, and each thing that a counter waits for.
    pub wishes: Vec<NeedId>,
    /// The needs on those counters.
    tallies: Vec<NeedId>,
    /// There are enough of those things for each.
    pub is_whole: bool,
    /// The relaxed plan for the wishes.
    pub plan: Vec<NeedId>,
}

impl Agenda {
    /// There is none if the model knows no way to the goal.
    pub fn new(model: &mut Model, state: &State, goal: NeedId) -> Option<Self> {
        let relaxed = Relaxed::new(model, state, |_, _| true);
        relaxed.reaches(goal).then_some(())?;
        let (mut wishes, mut tallies, mut is_whole) = (vec![goal], Vec::new(), true);
        for need in relaxed.plan(model, [goal]) {
            let tokens = tokens(model, &relaxed, state, need);
            let distances = [true, false].into_iter().filter_map(|is_up| model[need].distance(state, is_up));
            is_whole &= tokens.is_empty() || distances.min().is_some_and(|distance| tokens.len() as u64 >= distance);
            tallies.extend((!tokens.is_empty()).then_some(need));
            wishes.extend(tokens);
        }
        Some(Self { plan: relaxed.plan(model, wishes.iter().copied()), relaxed, wishes, tallies, is_whole })
    }

    /// The needs that are worth meeting one by one, and keeping so: those of the last step that has many.
    pub fn parts(&self, model: &Model) -> Vec<NeedId> {
        for &need in self.plan.iter().rev() {
            let is_part = |&inner: &NeedId| matches!(model[inner].var, var @ Var::Field(_) if var != Var::PLACE);
            let needs: Vec<_> = self.relaxed.needs_behind(model, need).iter().copied().filter(is_part).collect();
            let unmet = needs.iter().filter(|&&inner| self.relaxed.support(inner).is_some()).count();
            let is_test = self.relaxed.support(need).is_some_and(|(_, it)| model[it].manner == Manner::Follows);
            if unmet >= MANY_NEEDS || (need == self.wishes[0] && is_test && needs.len() > 1) {
                return needs;
            }
        }
        Vec::new()
    }

    /// The milestones that rest on no other, the nearest first. What has been reached before was not for good.
    pub fn next(&self, model: &Model, state: &State, parts: &[NeedId], reached: &[NeedId]) -> Vec<NeedId> {
        let (mut next, mut later) = (Vec::new(), FxHashSet::default());
        for &need in self.plan.iter().filter(|&&need| self.relaxed.support(need).is_some()) {
            if self.tallies.contains(&need)
                || self.relaxed.needs_behind(model, need).iter().any(|it| later.contains(it))
            {
                later.insert(need);
            } else if self.wishes.contains(&need)
                || parts.contains(&need)
                || (self.is_for_good(model, state, need) && !reached.contains(&need))
            {
                later.insert(need);
                let is_same = |&other: &NeedId| self.relaxed.support(other) == self.relaxed.support(need);
                next.extend((!next.iter().any(is_same)).then_some(need));
            }
        }
        next.sort_by_key(|&need| self.relaxed.cost(need));
        next
    }

    /// Whether meeting a need replaces a value that nothing can bring back, brings a thing on stage, or gets a
    /// slippery one out.
    fn is_for_good(&self, model: &Model, state: &State, need: NeedId) -> bool {
        if let Var::Zone(thing) = model[need].var {
            return model.slippery.contains(&thing);
        }
        let var @ Var::Field(field) = model[need].var else { return false };
        let is_counter = model.facts_of(var).iter().any(|&fact| matches!(model[fact].outcome, Outcome::Counts(_)));
        let now = state.field(field);
        let is_step = |&giver: &OperatorId| matches!(&model[giver].manner, Manner::Act(Move::Command(it)) if it.direction.is_some());
        match var.thing() {
            _ if var == Var::PLACE || is_counter || !matches!(field, Field::Value(..) | Field::Topic(..)) => false,
            Some(_) if model[need].good.contains(&DROPPED) => false,
            Some(thing) if !model.handled.contains(&thing) && model.find(var, DROPPED).is_some() => false,
            // Some things come and go as the player walks about.
            Some(_) if model.find(var, Value::Nothing).is_some_and(|gone| model[gone].givers.iter().any(is_step)) => {
                false
            }
            Some(thing) if model.find(var, Value::Thing(state.player())).is_some() => {
                now.thing().map_or(model.handled.contains(&thing), |holder| state.is(holder, Classes::OTHERS))
            }
            Some(thing)
                if state.is(thing, Classes::ITEMS) && model[need].good.iter().any(|it| it.thing().is_some()) =>
            {
                now == Value::Nothing && model.find(var, now).is_none()
            }
            _ => model.find(var, now).is_none(),
        }
    }

    /// Whether a part of the goal would have to be undone for the sake of another, or would put away a light.
    pub fn must_wait(&self, model: &Model, part: NeedId) -> bool {
        let (var, own) = (model[part].var, self.relaxed.plan(model, [part]));
        let clashes =
            |&need: &NeedId| model[need].var == var && !model[part].good.iter().any(|it| model[need].accepts(it));
        let is_step = |need: &&NeedId| matches!(model[**need].var, Var::Field(_)) && !own.contains(need);
        var.thing().is_some_and(|thing| model.lights.contains(&thing))
            || self.plan.iter().filter(is_step).any(|&need| self.relaxed.needs_behind(model, need).iter().any(clashes))
    }

    /// The things to fetch for a milestone, the nearest first. It is easier once they are in hand.
    pub fn errands(&self, model: &Model, state: &State, milestone: NeedId) -> Vec<NeedId> {
        let held = [Value::Thing(state.player())];
        let mut errands = self.relaxed.plan(model, [milestone]);
        errands.retain(|&need| need != milestone && model[need].good == held && self.relaxed.support(need).is_some());
        errands.sort_by_key(|&need| (self.relaxed.cost(need), model[need].is_direct));
        errands.dedup_by_key(|need| model[*need].var);
        errands
    }

    /// The needs that have been met and must stay so: the parts of the goal, and the zones of slippery things.
    pub fn gains(&self, model: &Model, state: &State, parts: &[NeedId]) -> Vec<NeedId> {
        let is_slippery =
            |need: &&NeedId| matches!(model[**need].var, Var::Zone(thing) if model.slippery.contains(&thing));
        let is_for_use = |need: &&NeedId| {
            self.plan.iter().any(|&outer| {
                !matches!(model[outer].var, Var::Zone(_)) && self.relaxed.needs_behind(model, outer).contains(need)
            })
        };
        let zones = self.plan.iter().filter(is_slippery).filter(is_for_use);
        parts.iter().chain(zones).copied().filter(|&need| model[need].holds(state)).collect()
    }

    /// What would help in a fight, and is to be had without one: weapons, armour and potions, and more power in those.
    pub fn provisions(&self, model: &mut Model, state: &State) -> Vec<NeedId> {
        let can_be_hurt = !model.facts_of(Var::Field(Field::Value(state.player(), Prop::HP))).is_empty();
        let strongest = state.weapon(state.player()).map_or(0, |weapon| state.int(weapon, Prop::POWER));
        let helps = |fact: &&Fact| match (fact.var, &fact.outcome) {
            (Var::Field(Field::Value(id, Prop::AT)), &Outcome::Is(Value::Thing(holder)))
                if holder == state.player() =>
            {
                [Prop::IS_WEAPON, Prop::IS_ARMOUR, Prop::IS_POTION].into_iter().any(|flag| state.flag(id, flag))
            }
            (Var::Field(Field::Value(id, Prop::POWER)), Outcome::Is(power)) => {
                state.flag(id, Prop::IS_WEAPON) && power.int() > strongest
            }
            _ => false,
        };
        let is_safe = |giver: &OperatorId| {
            let plan = self.relaxed.plan(model, model[*giver].needs.iter().copied());
            let mut supports = plan.into_iter().filter_map(|need| self.relaxed.support(need));
            self.relaxed.can_use(model, *giver) && !model[*giver].rolled && supports.all(|(_, it)| !model[it].rolled)
        };
        let facts =
            model.facts.iter().filter(|_| can_be_hurt).filter(helps).filter(|fact| fact.givers.iter().any(is_safe));
        let need = |fact: &Fact| {
            if let Outcome::Is(value) = &fact.outcome { Some(Need::is(fact.var, value.clone())) } else { None }
        };
        let needs: Vec<_> = facts.filter_map(need).filter(|need| !need.holds(state)).collect();
        needs.into_iter().map(|need| model.need(need)).collect()
    }

    /// The things that refill a resource by being carried, as spare batteries may, and that can still be had.
    pub fn spares(&self, model: &Model, resources: &[(Field, bool)]) -> Vec<Id> {
        let refills = resources.iter().flat_map(|&(field, is_up)| {
            let facts = model.facts_of(Var::Field(field)).iter();
            facts.filter(move |&&fact| model[fact].outcome == Outcome::Counts(!is_up))
        });
        let ways = refills.flat_map(|&fact| &model[fact].givers).copied();
        let ways = ways.filter(|&way| model[way].manner == Manner::Wait && self.relaxed.can_use(model, way));
        let needs = ways.flat_map(|way| &model[way].needs).filter(|&&need| !model[need].otherwise);
        let mut things: Vec<_> = needs.filter_map(|&need| model[need].var.thing()).collect();
        things.retain(|thing| model.handled.contains(thing) && !model.lights.contains(thing));
        things.sort_unstable();
        things.dedup();
        things
    }

    /// The counts that are part of the plan, and so no waste.
    pub fn counts(&self, model: &Model) -> FxHashSet<FactId> {
        let facts = self.plan.iter().filter_map(|&need| Some(self.relaxed.support(need)?.0));
        facts.filter(|&fact| matches!(model[fact].outcome, Outcome::Counts(_))).collect()
    }
}

/// For a need on a counter that most things can move only once, the signs that enough of those have been done.
fn tokens(model: &Model, relaxed: &Relaxed, state: &State, need: NeedId) -> Vec<NeedId> {
    let Some((fact, _)) = relaxed.support(need) else { return Vec::new() };
    let Outcome::Counts(is_up) = model[fact].outcome else { return Vec::new() };
    let givers = || model[fact].givers.iter().filter(|&&giver| model[giver].manner != Manner::Wait);
    if 2 * givers().filter(|&&giver| model[giver].token.is_some()).count() <= givers().count() {
        return Vec::new();
    }
    let usable = givers().filter(|&&giver| relaxed.can_use(model, giver)).filter_map(|&giver| model[giver].token);
    let costs: FxHashMap<_, _> =
        usable.filter(|&it| relaxed.support(it).is_some()).map(|it| (it, relaxed.cost(it))).collect();
    let mut tokens: Vec<_> = costs.keys().copied().collect();
    tokens.sort_by_key(|token| (costs[token], *token));
    tokens.truncate(2 * model[need].distance(state, is_up).unwrap_or(0).min(tokens.len() as u64) as usize);
    tokens
}
