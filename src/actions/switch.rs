//! `switch on` and `switch off`.

use super::{Action, Attempt, Effect, Fallback, Run, stock::BURN};
use crate::{
    stage::{Outcome, messages},
    state::entities::{Item, Object},
    world::Prop,
};

pub const SWITCH_ON: Action = Action {
    name: "switch_on",
    patterns: &["switch/turn on <noun>", "switch/turn <noun> on", "activate/start <noun>"],
    help: ("switch on THING", "start a device"),
    run: Run::On(|attempt, noun| switch(attempt, noun, true)),
    suits: |_, thing| thing.is(|item| item.is_switchable() && !item.is_switched_on()),
    needs: |entity| entity.values.is_true(Prop::SWITCHABLE),
    ..Action::LIBRARY
};

pub const SWITCH_OFF: Action = Action {
    name: "switch_off",
    patterns: &["switch/turn off <noun>", "switch/turn <noun> off", "deactivate <noun>"],
    help: ("switch off THING", "stop it"),
    run: Run::On(|attempt, noun| switch(attempt, noun, false)),
    suits: |_, thing| thing.is(|item| item.is_switchable() && item.is_switched_on()),
    effect: Effect::Reverses,
    needs: SWITCH_ON.needs,
    ..Action::LIBRARY
};

pub const TOGGLE: Action = Action {
    name: "switch",
    patterns: &["switch/flip/toggle <noun>"],
    help: ("switch THING", "switch it on or off"),
    run: Run::On(|attempt, noun| {
        let is_on = noun.is(|item| item.is_switchable() && item.is_switched_on());
        attempt.perform(attempt.step(if is_on { &SWITCH_OFF } else { &SWITCH_ON }, Some(noun)))
    }),
    suits: |_, thing| thing.is(Item::is_switchable),
    effect: Effect::Shows,
    needs: |_| false,
    ..Action::LIBRARY
};

pub const LIGHT: Action = Action {
    name: "light",
    patterns: &["light <noun>", "light <noun> with/using/from <second>", "light up <noun>"],
    help: ("light THING", "switch on a lamp, or else `burn`"),
    run: Run::On(|attempt, noun| attempt.perform(attempt.step(&SWITCH_ON, Some(noun)))),
    suits: |_, thing| thing.is(|item| item.is_switchable() && !item.is_switched_on()),
    fallback: Some(Fallback {
        to: BURN,
        patterns: &[],
        is_answered: |attempt| {
            let is_lamp = |noun: Object| noun.is(Item::is_switchable) || attempt.is_hooked(noun.id, SWITCH_ON.verb());
            attempt.act.second.is_none() && attempt.noun().is_some_and(is_lamp)
        },
    }),
    ..TOGGLE
};

messages! {
    SWITCHED_ON "switched_on" Prose "{actor} {switches|switch} on {noun}.";
    SWITCHED_OFF "switched_off" Prose "{actor} {switches|switch} off {noun}.";
    NO_SWITCH "no_switch" Prose "{noun} cannot be switched on or off.";
    ALREADY_ON "already_switched_on" Prose "{noun} {is|are} already on.";
    ALREADY_OFF "already_switched_off" Prose "{noun} {is|are} already off.";
    IS_ON "is_switched_on" Prose "{noun} {is|are} switched on.";
    IS_OFF "is_switched_off" Prose "{noun} {is|are} switched off.";
}

fn switch(attempt: &Attempt, noun: &Object, on: bool) -> Outcome {
    let device = attempt.require(noun, Item::is_switchable, &NO_SWITCH)?;
    attempt.refuse_if(device.is_switched_on() == on, if on { &ALREADY_ON } else { &ALREADY_OFF }, noun)?;
    device.set_switched_on(on);
    attempt.report(if on { &SWITCHED_ON } else { &SWITCHED_OFF })
}
