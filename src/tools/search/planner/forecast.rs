//! Tells at a glance whether a state looks lost. Like the model, it may be wrong either way.

use super::{
    agenda::Agenda,
    checklist::describe,
    model::{Model, Need, NeedId, Outcome, Var},
    relaxed::Relaxed,
    trial::{GOAL, is_ignored},
};
use crate::{
    state::{Field, State},
    world::{Prop, Value},
};

pub struct Forecast {
    pub(super) model: Model,
    /// What must stay within reach, and the relaxed plan for that from the start.
    wishes: Vec<NeedId>,
    plan: Vec<NeedId>,
}

impl Forecast {
    /// There is none if the model knows no way to the goal from this state.
    pub(super) fn new(mut model: Model, state: &State) -> Option<Self> {
        let goal = model.need(Need::is(Var::Field(GOAL), true));
        let Agenda { wishes, plan, .. } = Agenda::new(&mut model, state, goal)?;
        Some(Self { model, wishes, plan })
    }

    /// If the goal looks out of reach, the last few things on the way to it that are.
    pub fn losses(&mut self, state: &State) -> Option<Vec<String>> {
        let relaxed = Relaxed::new(&mut self.model, state, |_, _| true);
        let model = &self.model;
        let lost = self.plan.iter().rev().filter(|&&need| {
            let is_on_the_way = [Var::Field(GOAL), Var::PLACE].contains(&model[need].var)
                || model[need].is_direct && model[need].var.thing().is_some();
            !relaxed.reaches(need) && !is_on_the_way
        });
        let losses = || {
            let mut losses: Vec<_> = lost.filter_map(|&need| describe(&model[need], state)).collect();
            losses.dedup();
            losses.truncate(3);
            losses
        };
        self.wishes.iter().any(|&wish| !relaxed.reaches(wish)).then(losses)
    }

    /// Whether nothing is known to undo a change to a field.
    pub fn is_for_good(&self, field: Field, before: &Value, after: &Value) -> bool {
        let (var, model) = (Var::Field(field), &self.model);
        let is_counter = model.facts_of(var).iter().any(|&fact| matches!(model[fact].outcome, Outcome::Counts(_)));
        match field {
            _ if is_counter || is_ignored(field) || model.restless.contains(&field) => false,
            Field::Value(_, Prop::AT) => {
                *after == Value::Nothing && var.thing().is_some_and(|it| model.drops.contains_key(&it))
            }
            Field::Value(_, Prop::VISITED | Prop::SCORE) => false,
            _ => model.find(var, after.clone()).is_some() && model.find(var, before.clone()).is_none(),
        }
    }
}
