//! `drop`.

use super::{Action, Attempt, Effect, Nouns, Run, take};
use crate::{
    stage::{Blank, Outcome, messages},
    state::entities::{Character, Item, Object},
};

pub const DROP: Action = Action {
    name: "drop",
    patterns: &["drop/discard <noun>", "put/set down <noun>", "put/set <noun> down"],
    help: ("drop THING", "put it down"),
    run: Run::On(drop),
    suits: |actor, thing| actor.holds(thing),
    all: Some(|actor, _| loose(actor)),
    nothing: &NOTHING_HELD,
    effect: Effect::HandsOver,
    ..Action::USUAL
};

messages! {
    DROPPED "dropped" Prose "{actor} {drops|drop} {noun}.";
    NOT_HELD "not_held" Prose "{actor} {does|do} not have {noun}.";
    NOTHING_HELD "nothing_held" Prose "{actor} {has|have} nothing to {verb}.";
}

/// Those of the items that a character holds which pass a test.
pub fn carried(actor: &Character, test: impl Fn(&Item) -> bool) -> Nouns {
    actor.contents().into_iter().filter(|&id| actor.other(id).is(|item| !item.is_hidden() && test(item))).collect()
}

/// What a character holds and is not wearing.
pub fn loose(actor: &Character) -> Nouns {
    carried(actor, |item| !item.is_worn())
}

fn drop(attempt: &Attempt, noun: &Object) -> Outcome {
    let actor = &attempt.actor;
    attempt.refuse_if(!actor.has(noun), &NOT_HELD, noun)?;
    if let Some(owner) = noun.item().and_then(|item| item.owner()) {
        return attempt.refuse_with(&take::IS_PART, &[("owner", Blank::Object(owner.id))]);
    }
    actor.footing().holder().map_or(Ok(()), |floor| attempt.make_room(&floor, noun))?;
    actor.put_down(noun);
    attempt.report(&DROPPED)
}
