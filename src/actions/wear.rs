//! `wear` and `take off`.

use super::{Action, Effect, Run, drop, perform::hold};
use crate::{
    stage::{Act, Outcome, Stage, messages},
    state::State,
    world::{Classes, Id, Prop},
};

pub const WEAR: Action = Action {
    name: "wear",
    patterns: &["wear/don <noun>", "put on <noun>", "put <noun> on"],
    help: ("wear THING", "put it on"),
    run: Run::On(wear),
    suits: can_put_on,
    all: Some(|state, _| state.held(Id::PLAYER, Classes::ITEMS).filter(|&id| can_put_on(state, id)).collect()),
    nothing: &drop::NOTHING_HELD,
    effect: Effect::Gains,
    needs: |entity| entity.values.get(Prop::WEARABLE).is_some(),
    ..Action::USUAL
};

pub const TAKE_OFF: Action = Action {
    name: "take_off",
    patterns: &["take off <noun>", "take <noun> off", "remove/doff <noun>"],
    help: ("take off THING", "stop wearing it"),
    run: Run::On(take_off),
    suits: |state, id| state.flag(id, Prop::WORN),
    all: Some(|state, _| state.held(Id::PLAYER, Classes::ITEMS).filter(|&id| state.flag(id, Prop::WORN)).collect()),
    nothing: &drop::NOTHING_HELD,
    effect: Effect::Reverses,
    needs: WEAR.needs,
    ..Action::USUAL
};

messages! {
    NOW_WORN "worn" Prose "You put on {noun}.";
    ALREADY_WORN "already_worn" Prose "You are already wearing {noun}.";
    UNWEARABLE "unwearable" Prose "You cannot wear {noun}.";
    TAKEN_OFF "taken_off" Prose "You take off {noun}.";
    NOT_WORN "not_worn" Prose "You are not wearing {noun}.";
}

/// Armour protects whether it is worn or not, but players will want to put it on.
fn can_put_on(state: &State, id: Id) -> bool {
    (state.flag(id, Prop::WEARABLE) || state.is(id, Classes::ARMOUR)) && !state.flag(id, Prop::WORN)
}

fn wear(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    stage.refuse_if(stage.flag(noun, Prop::WORN), &ALREADY_WORN, noun)?;
    let wearable = can_put_on(&stage.state(), noun);
    stage.refuse_if(!wearable, &UNWEARABLE, noun)?;
    hold(stage, noun)?;
    stage.state_mut().set(noun, Prop::WORN, true);
    stage.tell_of(&NOW_WORN, noun)
}

fn take_off(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    stage.refuse_if(!stage.flag(noun, Prop::WORN), &NOT_WORN, noun)?;
    stage.state_mut().set(noun, Prop::WORN, false);
    stage.tell_of(&TAKEN_OFF, noun)
}
