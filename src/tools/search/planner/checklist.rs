//! The parts of the goal in the author's terms, and which of them have been met.

use std::{cell::RefCell, rc::Rc};

use super::model::{Need, Var};
use crate::{
    state::{Field, State},
    world::{Id, Prop, Value},
};

/// The planner keeps it up to date, for whoever shows how the search is getting on.
#[derive(Clone, Default)]
pub struct Checklist(Rc<RefCell<Vec<(String, bool)>>>);

impl Checklist {
    /// The parts that were met where the search got furthest, in the order met, and then the others.
    pub fn parts(&self) -> (Vec<String>, Vec<String>) {
        let parts = self.0.borrow();
        let those = |is_met| parts.iter().filter(|part| part.1 == is_met).map(|(text, _)| text.clone()).collect();
        (those(true), those(false))
    }

    /// Notes how some needs stand in a state, unless more of them have been met before.
    pub(super) fn note<'n>(&self, needs: impl Iterator<Item = &'n Need>, state: &State) {
        let mut parts: Vec<_> = needs.filter_map(|need| Some((describe(need, state)?, need.holds(state)))).collect();
        let mut kept = self.0.borrow_mut();
        let met = |parts: &[(String, bool)]| parts.iter().filter(|(_, is_met)| *is_met).count();
        if met(&parts) >= met(&kept) {
            parts.sort_by_cached_key(|part| kept.iter().position(|old| old.1 && old == part).unwrap_or(usize::MAX));
            *kept = parts;
        }
    }
}

pub fn describe(need: &Need, state: &State) -> Option<String> {
    let (value, name) = (need.good.last()?, |id| state.id_name(id));
    let (id, prop) = match need.var {
        Var::Field(Field::Value(id, prop)) => (id, prop),
        Var::Field(Field::Topic(who, at)) => {
            return Some(format!("`{}` asked about `{}`", name(who), state.definition(who).topics[at].id));
        }
        _ => return None,
    };
    let owner = if id == Id::STORY { "vars" } else { name(id) };
    let property = format!("`{owner}.{}`", state.world().prop_name(prop));
    Some(match (prop, value) {
        (Prop::AT, &Value::Thing(place)) if need.var == Var::PLACE => format!("the player in `{}`", name(place)),
        (Prop::AT, &Value::Thing(holder)) if holder == state.player() => format!("`{owner}` carried"),
        (Prop::AT, &Value::Thing(holder)) if !need.otherwise => format!("`{owner}` in `{}`", name(holder)),
        (Prop::AT, _) => format!("`{owner}` out of the way"),
        (Prop::DEAD, Value::Flag(true)) => format!("`{owner}` dead"),
        (_, Value::Flag(true)) => property,
        (_, Value::Flag(false) | Value::Nothing) => format!("not {property}"),
        (_, Value::Int(n)) => format!("{property} at {n}"),
        (_, Value::Text(text)) => format!("{property} at {text:?}"),
        _ => format!("{property} changed"),
    })
}
