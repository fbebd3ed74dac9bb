//! `unlock` and `lock`. The key may go unnamed if the player carries it.

use super::{Action, Effect, Run, perform::hold};
use crate::{
    stage::{Act, Blank, Outcome, Stage, messages},
    world::{Classes, Id, Prop},
};

pub const UNLOCK: Action = Action {
    name: "unlock",
    patterns: &["unlock <noun>", "unlock/open <noun> with/using <second>"],
    help: ("unlock THING [with KEY]", "turn a key in it"),
    run: Run::On(|stage, noun, act| turn_key(stage, noun, act, false)),
    suits: |state, id| state.flag(id, Prop::LOCKED),
    suits_second: |state, id| state.is_within(id, Id::PLAYER),
    prepare: |stage, act| {
        let state = stage.state();
        let key = act.noun.and_then(|noun| state.get(noun, Prop::KEY).thing());
        act.second = act.second.or(key.filter(|&key| state.is_within(key, Id::PLAYER) && state.is_on_view(key)));
    },
    needs: |entity| entity.values.get(Prop::KEY).is_some(),
    ..Action::USUAL
};

pub const LOCK: Action = Action {
    name: "lock",
    patterns: &["lock <noun>", "lock <noun> with/using <second>"],
    help: ("lock THING [with KEY]", "turn it back"),
    run: Run::On(|stage, noun, act| turn_key(stage, noun, act, true)),
    suits: |state, id| state.is(id, Classes::OPENABLE) && !state.flag(id, Prop::LOCKED),
    effect: Effect::Reverses,
    ..UNLOCK
};

messages! {
    UNLOCKED "unlocked" Prose "You unlock {noun} with {second}.";
    LOCKED "locked" Prose "You lock {noun} with {second}.";
    NO_LOCK "no_lock" Prose "{noun} has no lock.";
    NOT_LOCKED "not_locked" Prose "{noun} is not locked.";
    ALREADY_LOCKED "already_locked" Prose "{noun} is already locked.";
    CLOSE_FIRST "close_first" Prose "You will have to close {noun} first.";
    NO_KEY "no_key" Prose "You have no key that fits {noun}.";
    WRONG_KEY "wrong_key" Prose "{second} does not fit {noun}.";
}

fn turn_key(stage: &Stage, noun: Id, act: &Act, locking: bool) -> Outcome {
    let (key, locked) = (stage.state().get(noun, Prop::KEY).thing(), stage.flag(noun, Prop::LOCKED));
    stage.refuse_if(key.is_none() && !locked, &NO_LOCK, noun)?;
    stage.refuse_if(locked == locking, if locking { &ALREADY_LOCKED } else { &NOT_LOCKED }, noun)?;
    stage.refuse_if(locking && stage.flag(noun, Prop::OPEN), &CLOSE_FIRST, noun)?;
    let Some(second) = act.second else { return stage.refuse_if(true, &NO_KEY, noun) };
    let blanks = [("noun", Blank::The(noun)), ("second", Blank::The(second))];
    if key != Some(second) {
        return stage.refuse(&WRONG_KEY, &blanks);
    }
    hold(stage, second)?;
    stage.state_mut().set(noun, Prop::LOCKED, locking);
    stage.tell(if locking { &LOCKED } else { &UNLOCKED }, &blanks)
}
