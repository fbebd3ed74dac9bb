//! `wield` and `unwield`: choosing what to fight with.

use super::fight::take_up;
use crate::{
    actions::{Action, Attempt, Effect, Fallback, Run, wear::WEAR},
    stage::{Outcome, messages},
    state::entities::{Character, Item, Object},
    world::Prop,
};

pub const WIELD: Action = Action {
    name: "wield",
    patterns: &["wield/equip/brandish <noun>"],
    help: ("wield WEAPON", "fight with it from now on"),
    run: Run::On(wield),
    suits: |_, thing| thing.is(Item::is_weapon),
    // `attack … with` does as much, so a search need try this no sooner than a verb that changes nothing.
    effect: Effect::Shows,
    needs: |entity| entity.values.is_true(Prop::HAS_ROUNDS),
    // To equip armour is to wear it.
    fallback: Some(Fallback { to: &WEAR, patterns: &[], is_answered: |attempt| !is_for_wearing(attempt) }),
    ..Action::LIBRARY
};

pub const UNWIELD: Action = Action {
    name: "unwield",
    patterns: &["unwield/unequip/sheathe", "unwield/unequip/sheathe <noun>"],
    help: ("unwield", "fight unarmed until you wield something"),
    run: Run::On(unwield),
    suits: is_weapon_of,
    implied: Some(|actor| actor.weapon().map(|weapon| weapon.id).into_iter().collect()),
    nothing: &NO_WEAPON,
    effect: WIELD.effect,
    needs: WIELD.needs,
    ..Action::LIBRARY
};

messages! {
    WIELDED "wielded" Prose "{actor} {wields|wield} {noun}.";
    ALREADY_WIELDED "already_wielded" Prose "{actor} {is|are} already wielding {noun}.";
    NOT_A_WEAPON "not_a_weapon" Prose "{noun} {is|are} no weapon.";
    UNWIELDED "unwielded" Prose "{actor} {puts|put} away {noun}, and will fight unarmed.";
    NOT_WIELDED "not_wielded" Prose "{actor} {is|are} not wielding {noun}.";
    NO_WEAPON "no_weapon" Prose "{actor} {is|are} not wielding anything.";
}

fn is_for_wearing(attempt: &Attempt) -> bool {
    attempt.act.noun.is_some_and(|noun| attempt.stage.object(noun).is(|item| item.is_wearable() && !item.is_weapon()))
}

fn is_weapon_of(actor: &Character, thing: &Object) -> bool {
    actor.weapon().is_some_and(|weapon| weapon.id == thing.id)
}

fn wield(attempt: &Attempt, noun: &Object) -> Outcome {
    attempt.refuse_if(noun.is(Item::is_wielded) && attempt.actor.holds(noun), &ALREADY_WIELDED, noun)?;
    attempt.actor.wield(Some(&take_up(attempt, noun)?));
    attempt.report(&WIELDED)
}

fn unwield(attempt: &Attempt, noun: &Object) -> Outcome {
    attempt.refuse_if(!is_weapon_of(&attempt.actor, noun), &NOT_WIELDED, noun)?;
    attempt.actor.wield(None);
    attempt.report(&UNWIELDED)
}
