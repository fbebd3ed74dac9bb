//! `put`, in a container or on a supporter.

use super::{
    Action, Effect, Run, drop, open,
    perform::{hold, loose},
};
use crate::{
    stage::{Act, Blank, Outcome, Stage, messages},
    world::{Class, Classes, Id},
};

pub const PUT: Action = Action {
    name: "put",
    patterns: &[
        "put/place/insert/drop/hang/set <noun> in/into/inside/on/onto/upon <second>",
        "hang up <noun> on <second>",
        "hang <noun> up on <second>",
    ],
    help: ("put THING in/on THING", "stow it"),
    run: Run::On(put),
    suits: drop::DROP.suits,
    suits_second: |state, id| state.is(id, Classes::RECEPTACLES),
    all: Some(|state, second| {
        loose(state).into_iter().filter(|&id| second.is_none_or(|second| state.can_hold(second, id))).collect()
    }),
    nothing: &drop::NOTHING_HELD,
    effect: Effect::HandsOver,
    needs: |entity| Classes::RECEPTACLES.has(entity.class),
    ..Action::USUAL
};

messages! {
    PUT_IN "put_in" Prose "You put {noun} in {second}.";
    PUT_ON "put_on" Prose "You put {noun} on {second}.";
    HOLDS_NOTHING "holds_nothing" Prose "{noun} cannot hold things.";
    INSIDE_ITSELF "inside_itself" Prose "{noun} would end up holding itself.";
    ALREADY_THERE "already_there" Prose "{noun} is there already.";
}

fn put(stage: &Stage, noun: Id, act: &Act) -> Outcome {
    let Some(second) = act.second else { return stage.refuse_if(true, &HOLDS_NOTHING, noun) };
    let class = stage.definition(second).class;
    stage.refuse_if(!Classes::RECEPTACLES.has(class), &HOLDS_NOTHING, second)?;
    let check = || {
        let (is_there, open, fits) = {
            let state = stage.state();
            (state.is_held_by(noun, second), state.shows_contents(second), state.can_hold(second, noun))
        };
        stage.refuse_if(!fits, &INSIDE_ITSELF, noun)?;
        stage.refuse_if(!open, &open::IS_CLOSED, second)?;
        stage.refuse_if(is_there, &ALREADY_THERE, noun)
    };
    check().and_then(|()| hold(stage, noun)).and_then(|()| check())?;
    stage.state_mut().place(noun, Some(second));
    stage.tell(
        if class == Class::Supporter { &PUT_ON } else { &PUT_IN },
        &[("noun", Blank::The(noun)), ("second", Blank::The(second))],
    )
}
