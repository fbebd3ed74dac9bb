//! `push`, which can take a thing from one location to the next.

use super::{Action, Attempt, Run, enter, go::GO, perform::NOTHING_HAPPENS};
use crate::{
    stage::{Act, Outcome, messages},
    state::entities::{Item, Object},
    world::Prop,
};

pub const PUSH: Action = Action {
    name: "push",
    patterns: &[
        "push/press/shove <noun>",
        "push/shove/roll/wheel/drag/move <noun> <direction>",
        "push/shove/roll/wheel/drag/move <noun> to <direction>",
    ],
    help: ("push THING [DIRECTION]", "press it, or take it along"),
    run: Run::On(push),
    suits: |_, thing| thing.is(Item::is_pushable),
    needs: |entity| entity.values.is_true(Prop::PUSHABLE),
    ..Action::LIBRARY
};

messages! {
    UNPUSHABLE "unpushable" Prose "{noun} cannot be pushed from place to place.";
    NOT_ON_THE_FLOOR "not_on_the_floor" Prose "{noun} would have to be on the ground.";
    TOO_STEEP "too_steep" Prose "{actor} cannot push {noun} up or down.";
}

fn push(attempt: &Attempt, noun: &Object) -> Outcome {
    let Some(direction) = attempt.act.direction.clone() else { return attempt.reply(&NOTHING_HAPPENS) };
    attempt.require(noun, Item::is_pushable, &UNPUSHABLE)?;
    attempt.refuse_if(matches!(direction.name(), "up" | "down"), &TOO_STEEP, noun)?;
    attempt.refuse_if(noun.has(&attempt.actor), &enter::GET_OUT_FIRST, noun)?;
    let is_on_the_floor = attempt.actor.location().is_some_and(|location| location.holds(noun));
    attempt.refuse_if(!is_on_the_floor, &NOT_ON_THE_FLOOR, noun)?;
    attempt.perform(Act { second: Some(noun.id), direction: Some(direction), ..attempt.step(&GO, None) })
}
