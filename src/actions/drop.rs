//! `drop`.

use super::{Action, Effect, Run, perform::loose};
use crate::{
    stage::{Act, Outcome, Stage, messages},
    world::Id,
};

pub const DROP: Action = Action {
    name: "drop",
    patterns: &["drop/discard <noun>", "put/set down <noun>", "put/set <noun> down"],
    help: ("drop THING", "put it down"),
    run: Run::On(drop),
    suits: |state, id| state.holder(id) == Some(Id::PLAYER),
    all: Some(|state, _| loose(state)),
    nothing: &NOTHING_HELD,
    effect: Effect::HandsOver,
    ..Action::USUAL
};

messages! {
    DROPPED "dropped" Prose "You drop {noun}.";
    NOT_HELD "not_held" Prose "You do not have {noun}.";
    NOTHING_HELD "nothing_held" Prose "You have nothing to {verb}.";
}

fn drop(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    let carried = stage.state().is_within(noun, Id::PLAYER);
    stage.refuse_if(!carried, &NOT_HELD, noun)?;
    stage.state_mut().put_down(noun, Id::PLAYER);
    stage.tell_of(&DROPPED, noun)
}
