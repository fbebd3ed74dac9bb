//! `wear` and `take off`.

use super::{Action, Attempt, Effect, Run, drop};
use crate::{
    stage::{Outcome, messages},
    state::entities::{Item, Object},
    world::Prop,
};

pub const WEAR: Action = Action {
    name: "wear",
    patterns: &["wear/don <noun>", "put on <noun>", "put <noun> on"],
    help: ("wear THING", "put it on"),
    run: Run::On(wear),
    suits: |_, thing| thing.is(can_put_on),
    all: Some(|actor, _| drop::carried(actor, can_put_on)),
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
    suits: |actor, thing| is_wearing(actor, thing),
    all: Some(|actor, _| drop::carried(actor, Item::is_worn)),
    nothing: &drop::NOTHING_HELD,
    effect: Effect::Reverses,
    needs: WEAR.needs,
    ..Action::USUAL
};

messages! {
    NOW_WORN "worn" Prose "{actor} {puts|put} on {noun}.";
    ALREADY_WORN "already_worn" Prose "{actor} {is|are} already wearing {noun}.";
    UNWEARABLE "unwearable" Prose "{actor} cannot wear {noun}.";
    TAKEN_OFF "taken_off" Prose "{actor} {takes|take} off {noun}.";
    NOT_WORN "not_worn" Prose "{actor} {is|are} not wearing {noun}.";
}

fn can_put_on(item: &Item) -> bool {
    item.is_wearable() && !item.is_worn()
}

fn is_wearing(actor: &Object, thing: &Object) -> bool {
    thing.is(Item::is_worn) && actor.holds(thing)
}

fn wear(attempt: &Attempt, noun: &Object) -> Outcome {
    attempt.refuse_if(is_wearing(&attempt.actor, noun), &ALREADY_WORN, noun)?;
    let item = attempt.require(noun, Item::is_wearable, &UNWEARABLE)?;
    attempt.hold(noun)?;
    item.set_worn(true);
    attempt.report(&NOW_WORN)
}

fn take_off(attempt: &Attempt, noun: &Object) -> Outcome {
    let Some(item) = noun.item().filter(|item| is_wearing(&attempt.actor, item)) else {
        return attempt.refuse(&NOT_WORN, noun);
    };
    attempt.make_room(&attempt.actor, noun)?;
    item.set_worn(false);
    attempt.report(&TAKEN_OFF)
}
