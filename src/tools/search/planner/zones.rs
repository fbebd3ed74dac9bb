//! Teaches a model where things can be brought.
//!
//! A relaxed plan never lets go of anything, so it would carry a thing through a gap that is too narrow for it. Such
//! gaps divide the map into zones. An operator needs its things to be in its zone, and a thing gets there only by a
//! walk that admits it, in a holder that something moves, or by a script.

use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{Manner, Model, Need, NeedId, OperatorId, Outcome, Var};
use crate::{
    state::State,
    world::{Classes, Id, Value},
};

/// For each two places with a walk from one to the other, the things that every such walk refuses.
pub type Bans = FxHashMap<(Id, Id), Vec<Id>>;

pub fn add_zones(model: &mut Model, state: &State, bans: &Bans) {
    let mut things: Vec<_> = bans.values().flatten().copied().collect();
    things.sort_unstable();
    things.dedup();
    for thing in things {
        let zones = Zones::new(model, state, bans, thing);
        if !zones.is_divided {
            continue;
        }
        zones.add_carrying(model, state, bans);
        let holders: Vec<_> = model.facts_of(Var::at(thing)).iter().filter_map(|&fact| model[fact].holder()).collect();
        holders.into_iter().for_each(|holder| zones.add_lift(model, state, holder));
        for operator in model.operator_ids() {
            zones.add_to(model, operator);
        }
    }
}

/// The zones for one thing.
struct Zones {
    thing: Id,
    /// Each place's zone, by the first place in it, and the need for the thing to be there.
    zones: FxHashMap<Id, (Id, NeedId)>,
    /// Some ban divides two zones.
    is_divided: bool,
}

impl Zones {
    /// A zone is a strongly connected component of the map without its bans.
    fn new(model: &mut Model, state: &State, bans: &Bans, thing: Id) -> Self {
        // A thing that cannot go one way, and only by itself another, is best brought out before it is wanted.
        let is_slippery = model.slippery.contains(&thing);
        let is_free = |from, to| {
            bans.get(&(from, to)).is_none_or(|it| if is_slippery { it.is_empty() } else { !it.contains(&thing) })
        };
        let [mut exits, mut entrances] = [(); 2].map(|()| FxHashMap::<Id, Vec<Id>>::default());
        for &(from, to) in bans.keys().filter(|&&(from, to)| is_free(from, to)) {
            exits.entry(from).or_default().push(to);
            entrances.entry(to).or_default().push(from);
        }
        let mut zones = FxHashMap::default();
        for first in state.world().all(Classes::LOCATIONS) {
            if zones.contains_key(&first) {
                continue;
            }
            let mut places: Vec<_> =
                reached(&exits, first).intersection(&reached(&entrances, first)).copied().collect();
            places.sort_unstable();
            let need = model.need(Need::one_of(Var::Zone(thing), places.iter().copied().map(Value::Thing).collect()));
            zones.extend(places.into_iter().map(|place| (place, (first, need))));
        }
        let is_divided = bans.keys().any(|&(from, to)| !is_free(from, to) && zones[&from] != zones[&to]);
        Self { thing, zones, is_divided }
    }

    fn bring(&self, model: &mut Model, manner: Manner, needs: Vec<NeedId>, to: Id) {
        let fact = model.fact(Var::Zone(self.thing), Outcome::Is(Value::Thing(self.zones[&to].0)));
        model.add(manner, needs, fact);
    }

    fn add_carrying(&self, model: &mut Model, state: &State, bans: &Bans) {
        for walk in model.operator_ids() {
            let Manner::Walk(_, from, to) = model[walk].manner else { continue };
            if self.zones[&from] == self.zones[&to] || bans.get(&(from, to)).is_some_and(|it| it.contains(&self.thing))
            {
                continue;
            }
            let held = Need { is_direct: false, ..Need::is(Var::at(self.thing), Some(state.player())) };
            let mut needs = vec![self.zones[&from].1, model.need(held), model.need(Need::is(Var::PLACE, Some(to)))];
            needs.extend(model[walk].needs.iter().filter(|&&need| model[need].var != Var::PLACE));
            self.bring(model, Manner::Follows, needs, to);
        }
    }

    fn add_lift(&self, model: &mut Model, state: &State, holder: Id) {
        if !state.is(holder, Classes::THINGS) || model.drops.contains_key(&holder) {
            return;
        }
        for fact in model.facts_of(Var::at(holder)).to_vec() {
            let Some(to) = model[fact].holder().filter(|to| self.zones.contains_key(to)) else { continue };
            for giver in model[fact].givers.clone() {
                let mut needs = model[giver].needs.clone();
                needs.push(model.need(Need::is(Var::at(self.thing), Some(holder))));
                self.bring(model, model[giver].manner.clone(), needs, to);
            }
        }
    }

    /// Has an operator need the thing in its zone if it uses it, or bring it there if it makes it appear.
    fn add_to(&self, model: &mut Model, id: OperatorId) {
        let (operator, var) = (&model[id], Var::at(self.thing));
        let zone_of = |place: &Value| self.zones.get(&place.thing()?).copied();
        let mut zones: Vec<_> = model.place_of(id).iter().flat_map(|need| &need.good).filter_map(zone_of).collect();
        zones.dedup();
        let own = operator.needs.iter().map(|&need| &model[need]).find(|need| need.var == var);
        if let Some(need) = own.filter(|need| !need.good.contains(&Value::Nothing) || !need.otherwise) {
            let is_brought = !need.is_direct && !need.good.contains(&Value::Nothing);
            if is_brought
                && operator.manner != Manner::Follows
                && let [(_, zone)] = zones[..]
            {
                model.require(id, zone);
            }
            return;
        }
        let holders =
            operator.gives.iter().filter(|&&fact| model[fact].var == var).filter_map(|&it| model[it].holder());
        for holder in holders.collect::<Vec<_>>() {
            let anywhere = || self.zones.values().copied().filter(|_| zones.is_empty()).chain(zones.iter().copied());
            for (first, _) in self.zones.get(&holder).map_or_else(|| anywhere().collect(), |&zone| vec![zone]) {
                let (manner, needs) = (model[id].manner.clone(), model[id].needs.clone());
                self.bring(model, manner, needs, first);
            }
        }
    }
}

fn reached(roads: &FxHashMap<Id, Vec<Id>>, first: Id) -> FxHashSet<Id> {
    let (mut open, mut met) = (vec![first], FxHashSet::from_iter([first]));
    while let Some(place) = open.pop() {
        open.extend(roads.get(&place).into_iter().flatten().filter(|&&other| met.insert(other)));
    }
    met
}
