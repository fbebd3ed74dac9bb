//! `unlock` and `lock`. The key may go unnamed if the actor carries it.

use super::{Action, Attempt, Effect, Fallback, Run, open::OPEN};
use crate::{
    stage::{Act, Outcome, messages},
    state::entities::{Item, Object},
    world::Prop,
};

pub const UNLOCK: Action = Action {
    name: "unlock",
    patterns: &["unlock <noun>", "unlock <noun> with/using <second>"],
    help: ("unlock THING [with KEY]", "turn a key in it"),
    run: Run::On(|attempt, noun| turn_key(attempt, noun, false)),
    suits: |_, thing| thing.is(Item::is_locked),
    suits_second: |actor, thing| actor.has(thing),
    prepare: |stage, act| {
        let actor = stage.object(act.actor.unwrap_or(stage.state().player()));
        let lock = act.noun.and_then(|noun| stage.object(noun).item());
        act.second = act.second.or_else(|| Some(key_in_hand(&actor, &lock?)?.id));
    },
    needs: |entity| entity.values.get(Prop::KEY).is_some(),
    ..Action::USUAL
};

pub const LOCK: Action = Action {
    name: "lock",
    patterns: &["lock <noun>", "lock <noun> with/using <second>"],
    help: ("lock THING [with KEY]", "turn it back"),
    run: Run::On(|attempt, noun| turn_key(attempt, noun, true)),
    suits: |_, thing| thing.is(|item| item.is_openable() && !item.is_locked()),
    effect: Effect::Reverses,
    ..UNLOCK
};

pub const OPEN_WITH: Action = Action {
    name: "open_with",
    patterns: &[],
    help: ("open THING with KEY", "unlock it, and then open it"),
    run: Run::On(open_with),
    is_shorthand: true,
    is_library: true,
    // It does nothing that `unlock` and `open` do not.
    effect: Effect::Shows,
    needs: |_| false,
    prepare: |_, _| {},
    fallback: Some(Fallback {
        to: &UNLOCK,
        patterns: &["open <noun> with/using <second>"],
        is_answered: |attempt| [&OPEN, &UNLOCK].iter().all(|step| attempt.stage.world.verb(step.verb()).enabled),
    }),
    ..UNLOCK
};

messages! {
    UNLOCKED "unlocked" Prose "{actor} {unlocks|unlock} {noun} with {second}.";
    LOCKED "locked" Prose "{actor} {locks|lock} {noun} with {second}.";
    NO_LOCK "no_lock" Prose "{noun} {has|have} no lock.";
    NOT_LOCKED "not_locked" Prose "{noun} {is|are} not locked.";
    ALREADY_LOCKED "already_locked" Prose "{noun} {is|are} already locked.";
    CLOSE_FIRST "close_first" Prose "{actor} will have to close {noun} first.";
    NO_KEY "no_key" Prose "{actor} {has|have} no key that fits {noun}.";
    WRONG_KEY "wrong_key" Prose "{second} {does|do} not fit {noun}.";
}

/// A lock's key, if a character carries it with nothing shut around it.
pub fn key_in_hand(actor: &Object, lock: &Item) -> Option<Object> {
    let state = actor.state();
    lock.key().filter(|key| {
        state.showing(key.id, actor.id).contains(&actor.id) && state.enclosures(key.id, actor.id).is_empty()
    })
}

fn open_with(attempt: &Attempt, noun: &Object) -> Outcome {
    let is_unlocked_already = noun.is(|lock| !lock.is_locked() && lock.key() == attempt.second() && !lock.is_open());
    if !is_unlocked_already {
        attempt.perform(Act { second: attempt.act.second, ..attempt.step(&UNLOCK, Some(noun)) })?;
    }
    // A hook for `unlock` may have opened it as well, or done something else altogether.
    let is_ready = noun.is(|item| item.is_openable() && !item.is_open() && !item.is_locked());
    let opened = if is_ready { attempt.perform(attempt.step(&OPEN, Some(noun))) } else { Ok(()) };
    opened.map_err(|halt| if is_unlocked_already { halt } else { halt.part_way() })
}

fn turn_key(attempt: &Attempt, noun: &Object, locking: bool) -> Outcome {
    let lock = attempt.require(noun, |item| item.key().is_some() || item.is_locked(), &NO_LOCK)?;
    attempt.refuse_if(lock.is_locked() == locking, if locking { &ALREADY_LOCKED } else { &NOT_LOCKED }, noun)?;
    attempt.refuse_if(locking && lock.is_open(), &CLOSE_FIRST, noun)?;
    let Some(key) = attempt.second() else { return attempt.refuse(&NO_KEY, noun) };
    attempt.refuse_if(lock.key().as_ref() != Some(&key), &WRONG_KEY, noun)?;
    attempt.hold(&key)?;
    lock.set_locked(locking);
    attempt.report(if locking { &LOCKED } else { &UNLOCKED })
}
