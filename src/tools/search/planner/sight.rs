//! The operators by which a thing comes into sight. Experiments name things without looking for them, so this says
//! once for all verbs that a thing must be at hand, and lit.

use super::{
    model::{Manner, Model, Need, NeedId, Outcome, Var},
    trial::DROPPED,
};
use crate::{
    state::{Field, State},
    world::{Classes, Id, Prop, Value},
};

impl Model {
    /// Says how each thing is seen where it is now, which may be somewhere new.
    pub fn add_present_views(&mut self, state: &State) {
        for thing in state.world().all(Classes::THINGS).filter(|&id| id != state.player()) {
            state.holder(thing).into_iter().for_each(|holder| self.add_view(state, thing, holder));
        }
    }

    pub fn add_view(&mut self, state: &State, thing: Id, holder: Id) {
        if holder.index() >= state.world().entities.len() || !self.views.insert((thing, holder)) {
            return;
        }
        let mut needs = vec![self.need(Need::is(Var::at(thing), Some(holder)))];
        needs.extend(self.flag_need(state, thing, Prop::HIDDEN, false));
        if state.is(holder, Classes::LOCATIONS) {
            needs.extend([self.need(Need::is(Var::PLACE, Some(holder))), self.light_need(state, holder)]);
        } else if holder != state.player() {
            if state.is(holder, Classes::CHARACTERS) && !state.shows(holder, thing, state.player()) {
                return;
            }
            needs.push(self.need(Need::is(Var::Sees(holder), true)));
            let is_inside = state.flag(holder, Prop::CONTAINER) && !state.is_part(thing);
            let needs_opening = is_inside && !state.flag(holder, Prop::SUPPORTER);
            needs.extend(needs_opening.then(|| self.flag_need(state, holder, Prop::OPEN, true)).flatten());
        }
        self.add_axiom(needs, Var::Sees(thing));
    }

    /// A door, say, is in sight at a place that does not hold it.
    pub fn add_fixture(&mut self, thing: Id, place: Id) {
        let needs = vec![self.need(Need::is(Var::PLACE, Some(place)))];
        self.add_axiom(needs, Var::Sees(thing));
    }

    /// A thing that turns up where the player is comes into sight.
    pub fn add_arrival(&mut self, thing: Id) {
        let needs = vec![self.need(Need { is_near: true, ..Need::is(Var::at(thing), DROPPED) })];
        self.add_axiom(needs, Var::Sees(thing));
    }

    fn light_need(&mut self, state: &State, place: Id) -> NeedId {
        if self.facts_of(Var::Lit(place)).is_empty() {
            let daylight = self.flag_need(state, place, Prop::DARK, false);
            self.add_axiom(Vec::from_iter(daylight), Var::Lit(place));
            for light in self.lights.clone().into_iter().filter(|_| daylight.is_some()) {
                let holders = [state.player(), place].map(Value::Thing).into();
                let mut needs = vec![self.need(Need { is_direct: false, ..Need::one_of(Var::at(light), holders) })];
                needs.extend(self.flag_need(state, light, Prop::LIGHT, true));
                if state.flag(light, Prop::SWITCHABLE) {
                    needs.extend(self.flag_need(state, light, Prop::SWITCHED_ON, true));
                }
                self.add_axiom(needs, Var::Lit(place));
            }
        }
        self.need(Need::is(Var::Lit(place), true))
    }

    /// The need for a built-in flag to be so, unless it always is.
    fn flag_need(&mut self, state: &State, id: Id, prop: Prop, wanted: bool) -> Option<NeedId> {
        let var = Var::Field(Field::Value(id, prop));
        let is_always = state.flag(id, prop) == wanted && self.facts_of(var).is_empty();
        (!is_always).then(|| self.need(Need::is(var, if wanted { true.into() } else { Value::Nothing })))
    }

    fn add_axiom(&mut self, needs: Vec<NeedId>, var: Var) {
        let fact = self.fact(var, Outcome::Is(true.into()));
        self.add(Manner::Follows, needs, fact);
    }
}
