//! `eat`.

use super::{Action, Attempt, Run, drop, search};
use crate::{
    stage::{Outcome, messages},
    state::entities::{Item, Object},
    world::Prop,
};

pub const EAT: Action = Action {
    name: "eat",
    patterns: &["eat/devour <noun>"],
    help: ("eat THING", "eat it up"),
    run: Run::On(eat),
    suits: |_, thing| thing.is(Item::is_edible),
    all: Some(|actor, _| drop::carried(actor, Item::is_edible)),
    nothing: &drop::NOTHING_HELD,
    needs: |entity| entity.values.is_true(Prop::EDIBLE),
    ..Action::LIBRARY
};

messages! {
    EATEN "eaten" Prose "{actor} {eats|eat} {noun}.";
    INEDIBLE "inedible" Prose "{actor} cannot eat {noun}.";
}

fn eat(attempt: &Attempt, noun: &Object) -> Outcome {
    let food = attempt.require(noun, Item::is_edible, &INEDIBLE)?;
    // A cake that is too big to lift is eaten where it stands.
    if food.is_portable() {
        attempt.hold(noun)?;
    }
    // What was baked into it is not eaten with it.
    let left = food.contents();
    for thing in left.iter().map(|&id| noun.other(id)) {
        search::bring_out(&attempt.actor, &thing, noun);
        thing.reveal();
    }
    food.remove();
    attempt.report(&EATEN)?;
    if left.is_empty() { Ok(()) } else { search::report_find(attempt, &left) }
}
