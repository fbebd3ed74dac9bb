//! Teaches a model to put a thing down at the very place where something needs it.

use super::{
    model::{Manner, Model, Need, NeedId, Outcome, Var},
    trial::DROPPED,
};
use crate::{
    state::State,
    world::{Classes, Value},
};

/// Where a thing must lie beside the player at one of a few places, gives the needs for each of those by itself.
pub fn at_each_place(needs: Vec<Need>, all_places: usize) -> Vec<Vec<Need>> {
    let lies_here = |need: &Need| need.is_near && need.good.contains(&DROPPED);
    let places = needs.iter().find(|need| need.var == Var::PLACE && 2 * need.good.len() <= all_places);
    let Some(places) = places.filter(|_| needs.iter().any(lies_here)) else { return vec![needs] };
    let at = |place: &Value, need: &Need| match need {
        _ if need.var == Var::PLACE || lies_here(need) => {
            Need { is_direct: need.is_direct, ..Need::is(need.var, place.clone()) }
        }
        _ => need.clone(),
    };
    places.good.iter().map(|place| needs.iter().map(|need| at(place, need)).collect()).collect()
}

/// Notes how each thing is put down, and adds an operator that does so at each place where something needs it.
pub fn add_drops(model: &mut Model, state: &State) {
    for thing in state.world().all(Classes::THINGS) {
        let Some(dropped) = model.find(Var::at(thing), DROPPED) else { continue };
        let mut ways = model[dropped].givers.clone();
        ways.retain(|&way| matches!(model[way].manner, Manner::Act(_) | Manner::Wait));
        if ways.iter().any(|&way| model[way].manner == Manner::Wait) {
            model.add_arrival(thing);
        }
        ways.sort_by_key(|&way| {
            let needs = model[way].needs.len() - usize::from(model.place_of(way).is_some_and(|it| it.good.len() > 1));
            (model[way].manner == Manner::Wait, needs)
        });
        if let Some(Manner::Act(step)) = ways.first().map(|&way| &model[way].manner) {
            model.drops.insert(thing, step.clone());
        }
        let needs = model.needs_of(Var::at(thing)).iter().map(|&need| &model[need]);
        let wanted = needs.filter(|need| !need.is_direct && !need.good.contains(&Value::Thing(state.player())));
        let places = wanted.flat_map(|need| &need.good).filter_map(Value::thing);
        for place in places.filter(|&place| state.is(place, Classes::LOCATIONS)).collect::<Vec<_>>() {
            let suits = |way: &&_| model.place_of(**way).is_none_or(|need| need.accepts(&Value::Thing(place)));
            // A thing may turn up in several ways, and one of them may need it to be there already.
            let count = if model.drops.contains_key(&thing) { 1 } else { ways.len() };
            for way in ways.iter().filter(suits).take(count).copied().collect::<Vec<_>>() {
                let mut needs: Vec<NeedId> =
                    model[way].needs.iter().copied().filter(|&it| model[it].var != Var::PLACE).collect();
                needs.push(model.need(Need::is(Var::PLACE, Some(place))));
                let lying = model.fact(Var::at(thing), Outcome::Is(Value::Thing(place)));
                let (manner, rolled) = (model[way].manner.clone(), model[way].rolled);
                model.add(manner, needs, lying).rolled = rolled;
            }
        }
    }
}
