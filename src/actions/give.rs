//! `give`.

use super::{Action, Attempt, Effect, Run, drop, perform::hooks, talk};
use crate::{
    stage::{Outcome, messages},
    state::entities::Object,
    world::{Classes, Id, Trigger},
};

pub const GIVE: Action = Action {
    name: "give",
    patterns: &["give/offer/hand <noun> to <second>", "give/offer/hand <second> <noun>"],
    help: ("give THING to SOMEONE", "hand it over"),
    run: Run::On(give),
    suits: drop::DROP.suits,
    suits_second: talk::TALK.suits,
    all: drop::DROP.all,
    nothing: &drop::NOTHING_HELD,
    effect: Effect::HandsOver,
    needs: |entity| Classes::PEOPLE.has(entity.class),
    ..Action::USUAL
};

messages! {
    GIVEN "given" Prose "{actor} {gives|give} {noun} to {second}.";
    UNWANTED "unwanted" Prose "{second} {has|have} no use for {noun}.";
    NO_RECIPIENT "no_recipient" Prose "{actor} can only give {noun} to a person.";
}

fn give(attempt: &Attempt, noun: &Object) -> Outcome {
    let Some(receiver) = attempt.second().filter(|second| (GIVE.suits_second)(&attempt.actor, second)) else {
        return attempt.refuse(&NO_RECIPIENT, noun);
    };
    attempt.refuse_if(attempt.is_players_will() && !is_welcome(attempt, noun, &receiver), &UNWANTED, noun)?;
    attempt.make_room(&receiver, noun)?;
    attempt.hold(noun)?;
    attempt.refuse_if(noun.has(&receiver), &UNWANTED, noun)?;
    noun.move_to(&receiver, false);
    attempt.report(&GIVEN)
}

/// A gift is gone for good, so it is accepted only where the author has provided for one.
fn is_welcome(attempt: &Attempt, gift: &Object, receiver: &Object) -> bool {
    let (stage, verb) = (attempt.stage, attempt.act.verb);
    let has = |owner: Id, trigger| hooks(attempt, owner, trigger).next().is_some();
    receiver.is_player()
        || has(receiver.id, Trigger::Before(verb))
        || [Id::STORY, stage.here(), gift.id, receiver.id].into_iter().any(|owner| has(owner, Trigger::After(verb)))
}
