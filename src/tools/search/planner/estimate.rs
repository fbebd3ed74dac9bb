//! How far a milestone is, and what is worth trying next. One estimate serves all the states that differ only in place.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    model::{CARRIED_OFF, Manner, Model, Need, NeedId, OperatorId, Outcome, Var},
    relaxed::{MOVE, Relaxed},
    scope::Scope,
    trial::GOAL,
};
use crate::{
    game::Move,
    state::State,
    world::{Id, Value},
};

/// What is added to an estimate for each action still to do, each walk to the nearest, and each count of a counter.
const ACT: u64 = 24;
const WALK: u64 = 2;
const COUNT: u64 = 4;
/// The length of a walk that something must be done about first, besides that of doing it.
const BARRED: u16 = 8;
/// The same for one that something in hand, which the plan needs, cannot make.
const NARROW: u16 = 30;
const FAR: u16 = 200;

pub struct Estimate {
    work: u64,
    /// By id, the walks from each place to the nearest at which the plan can go on. It is empty if that is anywhere.
    distances: Vec<u16>,
    /// The actions in scope that nothing in scope rules out, each with whether it is in the plan.
    pub acts: Vec<(OperatorId, bool)>,
    /// The plan waits for something.
    pub waits: bool,
    /// What it waits for now, with whether that takes luck.
    awaited: Option<(NeedId, bool)>,
}

impl Estimate {
    /// There is none if the targets cannot be reached within the scope.
    pub fn new(model: &mut Model, scope: &Scope, state: &State, targets: &[NeedId]) -> Option<Self> {
        let relaxed = Relaxed::new(model, state, |model, operator| scope.allows(model, operator));
        let model = &*model;
        targets.iter().all(|&target| relaxed.reaches(target)).then_some(())?;
        let reading = Reading { model, scope, relaxed: &relaxed };
        let (mut steps, mut work, mut waits, mut awaited) = (FxHashSet::default(), 0, false, None);
        // For each step that is ready, where it can be taken, unless that is anywhere.
        let mut places: Vec<Option<Vec<Id>>> = Vec::new();
        let listed = |need: Option<&Need>| need.map(|need| need.good.iter().filter_map(Value::thing).collect());
        let plan = relaxed.plan(model, targets.iter().copied());
        for &need in &plan {
            let Some((fact, operator)) = relaxed.support(need) else { continue };
            if let Outcome::Counts(is_up) = model[fact].outcome {
                // A count that takes a deliberate action often uses something up, which the next must make good.
                let is_chore = matches!(model[operator].manner, Manner::Act(_)) && !model[operator].rolled;
                work += if is_chore { 2 * ACT } else { COUNT }
                    * model[need].distance(state, is_up).unwrap_or(0).min(u32::MAX.into());
            }
            let is_ready = model[operator].needs.iter().all(|&inner| reading.is_a_walk_away(inner));
            match model[operator].manner {
                Manner::Follows if matches!(model[need].var, Var::Zone(_)) => {
                    work += ACT;
                    places.extend(is_ready.then(|| listed(reading.place_of(operator))));
                }
                _ if targets.contains(&need) && reading.is_a_walk_away(need) => {
                    places.push(listed(reading.place_for(need)));
                }
                Manner::Walk(..) | Manner::Follows => {}
                _ if scope.switches.contains(&model[need].var) => {}
                ref manner => {
                    let is_act = matches!(manner, Manner::Act(_));
                    work += if steps.insert(operator) && is_act { ACT } else { 0 };
                    waits |= !is_act;
                    let is_switched = |&it: &NeedId| !scope.switches.contains(&model[it].var) || relaxed.cost(it) == 0;
                    match !is_act && is_ready {
                        true if model[operator].needs.iter().all(is_switched) => {
                            awaited = awaited.or(Some((need, model[operator].rolled)));
                        }
                        true => work += WALK,
                        false => {}
                    }
                    let sought = model[operator].company.and_then(|who| whereabouts(scope, state, who));
                    work += if sought.is_some() { 2 * ACT } else { 0 };
                    places.extend(is_ready.then(|| sought.or_else(|| listed(reading.place_of(operator)))));
                }
            }
        }
        let is_ruled_out = |&need: &NeedId| matches!(model[need].var, Var::Field(field) if scope.fields.contains(&field) && !model[need].is_near && relaxed.cost(need) > 0);
        let acts = scope.acts.iter().filter(|&&act| !model[act].needs.iter().any(is_ruled_out));
        let mut acts: Vec<_> = acts.map(|&act| (act, steps.contains(&act))).collect();
        acts.sort_by_key(|&(_, is_planned)| !is_planned);
        let places: Option<Vec<_>> = places.into_iter().collect();
        let things = plan.iter().filter_map(|&need| model[need].var.thing());
        let luggage: Vec<_> = things.filter(|&thing| state.is_within(thing, state.player())).collect();
        let places = places.filter(|places| !places.is_empty());
        let distances = places.map(|places| reading.distances(state, &places.concat(), &luggage));
        Some(Self { work, distances: distances.unwrap_or_default(), acts, waits, awaited })
    }

    pub fn awaited_at(&self, place: Id) -> Option<(NeedId, bool)> {
        self.awaited.filter(|_| self.distances.get(place.index()).is_none_or(|&distance| distance == 0))
    }

    /// The greediest search also counts an action for more than any walk to the next, and so never looks back.
    pub fn at(&self, place: Id, greed: u64) -> u64 {
        let work = if greed >= 3 { 2 * self.work } else { self.work };
        greed * (work + WALK * u64::from(self.distances.get(place.index()).copied().unwrap_or(0)))
    }
}

/// Where a wanderer and its like are, if the scope follows them and none is with the player.
fn whereabouts(scope: &Scope, state: &State, who: Id) -> Option<Vec<Id>> {
    let alike = scope.company.iter().filter(|&&other| state.name(other) == state.name(who));
    let places: Vec<_> = alike.filter_map(|&id| state.sole_location(id)).collect();
    (!places.is_empty() && !places.contains(&state.here())).then_some(places)
}

/// A relaxed plan, read for where it leads.
struct Reading<'r> {
    model: &'r Model,
    scope: &'r Scope,
    relaxed: &'r Relaxed,
}

impl<'r> Reading<'r> {
    /// Whether a need holds, or takes no more than walking and a switch.
    fn is_a_walk_away(&self, need: NeedId) -> bool {
        let Some((_, operator)) = self.relaxed.support(need) else { return self.relaxed.reaches(need) };
        let is_free = matches!(self.model[need].var, Var::Sees(_) | Var::Lit(_) | Var::Field(GOAL))
            && self.model[operator].manner == Manner::Follows
            || self.scope.switches.contains(&self.model[need].var);
        matches!(self.model[operator].manner, Manner::Walk(..))
            || (is_free && self.model[operator].needs.iter().all(|&inner| self.is_a_walk_away(inner)))
    }

    /// Where an operator is used: where it must be, or else where its nouns are seen.
    fn place_of(&self, operator: OperatorId) -> Option<&'r Need> {
        self.model
            .place_of(operator)
            .or_else(|| self.model[operator].needs.iter().find_map(|&need| self.place_for(need)))
    }

    fn place_for(&self, need: NeedId) -> Option<&'r Need> {
        match self.relaxed.support(need) {
            _ if self.model[need].var == Var::PLACE => Some(&self.model[need]),
            Some((_, operator)) if self.model[operator].manner == Manner::Follows => self.place_of(operator),
            _ => None,
        }
    }

    /// Dijkstra's algorithm, backward from some places, for a player who must bring some things.
    fn distances(&self, state: &State, places: &[Id], luggage: &[Id]) -> Vec<u16> {
        let mut entrances = FxHashMap::<Id, Vec<(Id, u16)>>::default();
        for (id, operator) in (0..).map(OperatorId).zip(&self.model.operators) {
            if let Manner::Walk(ref step, from, to) = operator.manner
                && self.relaxed.can_use(self.model, id)
            {
                let barriers = operator.needs.iter().filter(|&&need| !self.is_a_walk_away(need));
                let detour = barriers.map(|&need| (self.relaxed.cost(need) / MOVE).min(FAR.into()) as u16).max();
                let length = if matches!(step, Move::Answer(_)) {
                    CARRIED_OFF
                } else {
                    detour.map_or(1, |detour| BARRED + detour)
                };
                let banned = self.model.bans.get(&(from, to)).into_iter().flatten();
                let is_too_narrow = banned.into_iter().any(|thing| luggage.contains(thing));
                entrances.entry(to).or_default().push((from, length + if is_too_narrow { NARROW } else { 0 }));
            }
        }
        let mut distances = vec![u16::MAX; state.world().entities.len()];
        let mut queue: BinaryHeap<_> = places.iter().map(|&place| Reverse((0u16, place))).collect();
        let mut furthest = 0;
        while let Some(Reverse((distance, place))) = queue.pop() {
            if distance < distances[place.index()] {
                (distances[place.index()], furthest) = (distance, distance);
                let before =
                    entrances.get(&place).into_iter().flatten().filter(|(from, _)| distances[from.index()] == u16::MAX);
                queue.extend(before.map(|&(from, length)| Reverse((distance.saturating_add(length), from))));
            }
        }
        distances.iter_mut().for_each(|distance| *distance = furthest.saturating_add(FAR).min(*distance));
        distances
    }
}
