//! `give`.

use super::{Action, Effect, Run, drop, perform::hold, talk};
use crate::{
    stage::{Act, Blank, Outcome, Stage, messages},
    world::{Classes, Id, Trigger},
};

pub const GIVE: Action = Action {
    name: "give",
    patterns: &["give/offer/hand <noun> to <second>", "give/offer/hand <second> <noun>"],
    help: ("give THING to SOMEONE", "hand it over"),
    run: Run::On(give),
    suits: drop::DROP.suits,
    suits_second: talk::TALK.suits,
    effect: Effect::HandsOver,
    needs: |entity| Classes::PEOPLE.has(entity.class),
    ..Action::USUAL
};

messages! {
    GIVEN "given" Prose "You give {noun} to {second}.";
    UNWANTED "unwanted" Prose "{second} has no use for {noun}.";
    NO_RECIPIENT "no_recipient" Prose "You can only give {noun} to a person.";
}

fn give(stage: &Stage, noun: Id, act: &Act) -> Outcome {
    let Some(second) = act.second.filter(|&second| stage.state().is(second, Classes::OTHERS)) else {
        return stage.refuse_if(true, &NO_RECIPIENT, noun);
    };
    let blanks = [("noun", Blank::The(noun)), ("second", Blank::The(second))];
    // A gift is gone for good, so it is accepted only where the author has provided for one.
    let provided = [Id::STORY, stage.here(), noun, second]
        .iter()
        .any(|&owner| stage.definition(owner).has_hook(Trigger::After(act.verb)));
    if !provided && !stage.definition(second).has_hook(Trigger::Before(act.verb)) {
        return stage.refuse(&UNWANTED, &blanks);
    }
    hold(stage, noun)?;
    stage.state_mut().place(noun, Some(second));
    stage.tell(&GIVEN, &blanks)
}
