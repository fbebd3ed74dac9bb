//! `drink`, one potion or all that are held.

use super::{Action, Attempt, Run, combat::wound, drop};
use crate::{
    stage::{Blank, Outcome, messages},
    state::entities::{Item, Object},
    world::Prop,
};

pub const DRINK: Action = Action {
    name: "drink",
    patterns: &["drink", "drink/quaff/sip <noun>", "drink from <noun>"],
    help: ("drink [POTION]", "drink one potion, or all that you hold"),
    run: Run::On(drink),
    suits: |_, thing| thing.is(Item::is_potion),
    all: Some(|actor, _| drop::carried(actor, Item::is_potion)),
    implied: Some(|actor| drop::carried(actor, Item::is_potion)),
    nothing: &drop::NOTHING_HELD,
    needs: |entity| entity.values.is_true(Prop::IS_POTION),
    ..Action::USUAL
};

messages! {
    DRUNK "drunk" Prose "{actor} {drinks|drink} {noun}. Hit points: {hp} ({change}).";
    UNDRINKABLE "undrinkable" Prose "{actor} cannot drink {noun}.";
}

fn drink(attempt: &Attempt, noun: &Object) -> Outcome {
    let potion = attempt.require(noun, Item::is_potion, &UNDRINKABLE)?;
    attempt.hold(noun)?;
    potion.remove();
    let before = attempt.actor.hp();
    let hp = wound::attainable(&attempt.actor, before.saturating_add(potion.strength())).max(0);
    let change = format!("{:+}", potion.strength().min(hp - before));
    attempt.report_with(&DRUNK, &[("hp", Blank::Int(hp)), ("change", Blank::Text(&change))])?;
    wound::set_hp(attempt.stage, &attempt.actor, hp, noun.id)
}
