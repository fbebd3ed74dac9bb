//! `take`, and `collect` for everything here.

use super::{Action, Attempt, Effect, Nouns, Run, enter};
use crate::{
    stage::{Blank, Cause, Outcome, messages},
    state::entities::{Character, Item, Object},
    world::{Classes, Id},
};

pub const TAKE: Action = Action {
    name: "take",
    patterns: &[
        "take/get/grab/collect/c <noun>",
        "pick up <noun>",
        "pick <noun> up",
        "take/get/remove <noun> from/off/in/on <second>",
        "take/get <noun> out of <second>",
        "collect/c",
    ],
    help: ("take THING; collect, c", "pick up one thing; pick up everything"),
    run: Run::On(take),
    suits: |actor, thing| thing.is(Item::is_portable) && !actor.holds(thing) && !thing.is(Item::is_worn),
    suits_second: |_, thing| thing.is(Item::is_receptacle),
    suits_with: |thing, from| from.has(thing),
    all: Some(all),
    implied: Some(|actor| all(actor, None)),
    acquires: true,
    effect: Effect::Gains,
    ..Action::USUAL
};

messages! {
    TAKEN "taken" Prose "{actor} {takes|take} {noun}.";
    ALREADY_HELD "already_held" Prose "{actor} already {has|have} {noun}.";
    IMMOVABLE "immovable" Prose "{noun} cannot be taken.";
    NOT_CARGO "not_cargo" Prose "{noun} would not care for that.";
    NOT_THERE "not_there" Prose "{noun} {is|are} not in or on {second}.";
    IS_PART "is_part" Prose "{noun} {is|are} part of {owner}.";
    IS_CARRIED "is_carried" Prose "Somebody else has {noun}.";
    OCCUPIED "occupied" Prose "Somebody is using {noun}.";
}

/// What lies loose in a holder, or else in the room and on its furniture or, failing that, in its furniture.
fn all(actor: &Character, from: Option<&Object>) -> Nouns {
    let state = actor.state();
    let is_at_hand = |holder: Id, id: Id| {
        state.shows(holder, id, actor.id) && (!state.is_inside(id, holder) || actor.other(holder).is(Item::is_open))
    };
    let is_loose = |&id: &Id| {
        actor.other(id).is(|item| item.is_portable() && !item.is_unlisted() && actor.is_near(item) && !item.has(actor))
    };
    let lying_in = |place: Id, is_searched: &dyn Fn(Id, Id) -> bool| -> Nouns {
        let is_furniture = |id: Id| actor.other(id).is(|item| !item.is_portable() || item.has(actor));
        let passes = |holder, id| match holder == place {
            true => state.lies_within(id, place),
            false => is_furniture(holder) && is_at_hand(holder, id) && is_searched(holder, id),
        };
        state.gather(place, passes).into_iter().filter(is_loose).collect()
    };
    match from {
        Some(holder) if holder.item().is_some() || *holder == **actor => {
            holder.contents().into_iter().filter(|&id| is_at_hand(holder.id, id)).filter(is_loose).collect()
        }
        None if actor.has_light() => {
            let place = state.enclosures(actor.id, Id::STORY).first().copied().unwrap_or(state.horizon(actor.id));
            let on_top = lying_in(place, &|holder, id| !state.is_inside(id, holder));
            if on_top.is_empty() { lying_in(place, &|_, _| true) } else { on_top }
        }
        _ => Nouns::new(),
    }
}

fn take(attempt: &Attempt, noun: &Object) -> Outcome {
    let actor = &attempt.actor;
    attempt.refuse_if(attempt.second().is_some_and(|second| !second.has(noun)), &NOT_THERE, noun)?;
    attempt.refuse_if(actor.holds(noun), &ALREADY_HELD, noun)?;
    let Some(item) = noun.item() else { return attempt.refuse(&NOT_CARGO, noun) };
    if let Some(owner) = item.owner() {
        return attempt.refuse_with(&IS_PART, &[("owner", Blank::Object(owner.id))]);
    }
    attempt.refuse_if(!item.is_portable(), &IMMOVABLE, noun)?;
    attempt.refuse_if(attempt.act.cause != Cause::Performed && item.is_worn(), &IS_CARRIED, noun)?;
    attempt.refuse_if(!attempt.stage.state().can_hold(actor.id, noun.id), &enter::GET_OUT_FIRST, noun)?;
    let is_occupied = || attempt.stage.state().held(noun.id, Classes::CHARACTERS).next().is_some();
    attempt.refuse_if(item.is_enterable() && is_occupied(), &OCCUPIED, noun)?;
    attempt.make_room(actor, noun)?;
    noun.move_to(actor, false);
    attempt.report(&TAKEN)
}
