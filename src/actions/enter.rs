//! `enter`, `sit`, `lie` and `get_out`: getting into and onto things, and off them again.

use super::{
    Action, Attempt, Effect, Fallback, Nouns, Run, drop::DROP, go, open, perform::between_hooks, take::IS_CARRIED,
};
use crate::{
    stage::{Act, Blank, Halt, Message, Outcome, messages},
    state::entities::{Character, Item, Object},
    world::{Direction, Entity, Prop},
};

pub const ENTER: Action = Action {
    name: "enter",
    patterns: &[
        "get/climb/go/step/jump/hop/hide in/into/inside <noun>",
        "get/climb/step/jump/hop/stand on/onto <noun>",
        "board/mount/ride <noun>",
    ],
    help: ("get in/on THING", "climb into or onto it"),
    run: Run::On(|attempt, noun| enter(attempt, noun, [&GOT_IN, &GOT_ON])),
    suits: |actor, thing| thing.is(Item::is_enterable) && !thing.holds(actor),
    needs: is_for_entering,
    tells_in_from_on: true,
    fallback: Some(Fallback {
        to: &go::GO,
        patterns: &["enter <noun>"],
        is_answered: |attempt| attempt.act.noun.is_some_and(|noun| attempt.stage.object(noun).is(Item::is_enterable)),
    }),
    ..Action::LIBRARY
};

pub const SIT: Action = Action {
    name: "sit",
    patterns: &[
        "sit on/upon <noun>",
        "sit in/inside <noun>",
        "sit down on <noun>",
        "sit down in <noun>",
        "sit",
        "sit down",
    ],
    help: ("sit on THING", "take a seat"),
    run: Run::On(|attempt, noun| settle(attempt, noun, [&SAT_IN, &SAT_ON])),
    suits: |_, thing| thing.is(Item::is_enterable),
    implied: Some(nearest_seat),
    // It does nothing that `enter` does not.
    effect: Effect::Shows,
    nothing: &NO_SEAT,
    tells_in_from_on: true,
    needs: is_for_entering,
    ..Action::LIBRARY
};

pub const LIE: Action = Action {
    name: "lie",
    patterns: &["lie on/upon <noun>", "lie in/inside <noun>", "lie down on <noun>", "lie down in <noun>", "lie down"],
    help: ("lie on THING", "lie down"),
    run: Run::On(|attempt, noun| settle(attempt, noun, [&LAY_IN, &LAY_ON])),
    ..SIT
};

pub const GET_OUT: Action = Action {
    name: "get_out",
    patterns: &[
        "get/climb/step/jump out/off",
        "get/stand up",
        "get down",
        "exit/leave/stand/dismount/disembark",
        "get/climb/step/jump out of <noun>",
        "get/climb/step/jump off <noun>",
        "get/climb down from <noun>",
        "exit/leave/dismount <noun>",
    ],
    help: ("get out, stand up", "leave what you are in or on"),
    run: Run::Plain(get_out),
    suits: |actor, thing| thing.has(actor),
    prepare: |stage, act| {
        let holder = stage.object(act.actor.unwrap_or(stage.state().player())).holder();
        act.noun = act.noun.or(holder.and_then(|holder| holder.item()).map(|seat| seat.id));
    },
    effect: Effect::PassesTime,
    needs: is_for_entering,
    ..Action::LIBRARY
};

messages! {
    GOT_IN "got_in" Prose "{actor} {gets|get} into {noun}.";
    GOT_ON "got_on" Prose "{actor} {gets|get} onto {noun}.";
    SAT_IN "sat_in" Prose "{actor} {sits|sit} in {noun}.";
    SAT_ON "sat_on" Prose "{actor} {sits|sit} on {noun}.";
    LAY_IN "lay_in" Prose "{actor} {lies|lie} down in {noun}.";
    LAY_ON "lay_on" Prose "{actor} {lies|lie} down on {noun}.";
    GOT_OUT "got_out" Prose "{actor} {gets|get} out of {noun}.";
    GOT_OFF "got_off" Prose "{actor} {gets|get} off {noun}.";
    ALREADY_IN "already_in" Prose "{actor} {is|are} already in {noun}.";
    ALREADY_ON "already_on" Prose "{actor} {is|are} already on {noun}.";
    NOT_A_SEAT "not_a_seat" Prose "{actor} {decides|decide} not to {verb} on {noun}.";
    NO_SEAT "no_seat" Prose "There is nowhere here to {verb}.";
    NOT_IN_ANYTHING "not_in_anything" Prose "{actor} {is|are} not in or on anything.";
    NOT_IN_THAT "not_in_that" Prose "{actor} {is|are} not in or on {noun}.";
    GET_OUT_FIRST "get_out_first" Prose "{actor} would have to leave {noun} first.";
}

fn is_for_entering(entity: &Entity) -> bool {
    entity.values.is_true(Prop::ENTERABLE) || entity.values.is_true(Prop::VEHICLE)
}

/// What a bare `sit` means: the thing that the actor is on, or else the first in plain sight, with furniture first.
fn nearest_seat(actor: &Character) -> Nouns {
    let state = actor.state();
    let around = actor.holder().filter(|_| actor.has_light()).map(|holder| holder.contents()).unwrap_or_default();
    let seats =
        around.into_iter().filter_map(|id| actor.other(id).item()).filter(|it| it.is_enterable() && !it.is_hidden());
    let nearest = seats.min_by_key(|seat| (!state.is_near(seat.id, actor.id), !seat.is_supporter(), seat.is_vehicle()));
    nearest.or(actor.seat()).map(|seat| seat.id).into_iter().collect()
}

/// Sitting or lying is also entering, so the hooks for `enter` see it too.
fn settle(attempt: &Attempt, noun: &Object, wordings: [&Message; 2]) -> Outcome {
    let stage = attempt.stage;
    if !noun.is(Item::is_enterable) {
        let verb = attempt.act.verb.map_or("", |verb| &stage.world.verb(verb).name);
        return attempt.refuse_with(&NOT_A_SEAT, &[("verb", Blank::Text(verb))]);
    }
    let act = Act { on_top: attempt.act.on_top, ..attempt.step(&ENTER, Some(noun)) };
    stage.during(act.clone(), || {
        let entering = Attempt::new(stage, &act)?;
        between_hooks(&entering, || enter(&entering, noun, wordings))
    })
}

fn enter(attempt: &Attempt, noun: &Object, [got_in, got_on]: [&Message; 2]) -> Outcome {
    let (actor, seat) = (&attempt.actor, attempt.require(noun, Item::is_enterable, &go::NO_WAY_IN)?);
    let goes_inside = seat.takes_inside(attempt.act.on_top);
    let is_there = seat.holds(actor) && actor.is_inside(&seat) == goes_inside;
    attempt.refuse_if(is_there, if goes_inside { &ALREADY_IN } else { &ALREADY_ON }, &seat)?;
    attempt.refuse_if(goes_inside && !seat.is_open(), &open::IS_CLOSED, &seat)?;
    if actor.has(&seat) {
        attempt.perform(attempt.step(&DROP, Some(&seat)))?;
    }
    let holders: Vec<_> = attempt.stage.state().holders(seat.id).map(|id| seat.other(id)).collect();
    attempt.refuse_if(holders.iter().any(|holder| holder.character().is_some()), &IS_CARRIED, &seat)?;
    attempt.refuse_if(seat.location().map(|it| it.id) != actor.location().map(|it| it.id), &go::NO_WAY_IN, &seat)?;
    attempt.make_room(&seat, actor)?;

    // A chair on a stage is reached by way of the stage.
    if let Some(outer) = holders.iter().find(|outer| outer.is(Item::is_enterable)).filter(|outer| !outer.has(actor)) {
        attempt.perform(Act { on_top: !seat.is_inside(outer), ..attempt.step(&ENTER, Some(outer)) })?;
    }
    come_down_to(attempt, Some(&seat))?;
    if !attempt.stage.state().can_hold(seat.id, actor.id) || seat.location().is_none() {
        return Err(Halt::Stopped);
    }
    let position = attempt.stage.state().position(seat.id).or(attempt.stage.state().position(actor.id));
    actor.move_to(&seat, !goes_inside);
    attempt.stage.state_mut().set_position(actor.id, position);
    attempt.report(if goes_inside { got_in } else { got_on })
}

/// Has the actor get out of each thing that it is in or on, until it is in one that is or holds the goal.
pub fn come_down_to(attempt: &Attempt, goal: Option<&Object>) -> Outcome {
    let is_in_the_way = |seat: &Item| goal.is_none_or(|goal| **seat != *goal && !seat.has(goal));
    while let Some(seat) = attempt.actor.seat().filter(is_in_the_way) {
        attempt.refuse_if(attempt.is_players() && !attempt.stage.world.implicit_actions, &GET_OUT_FIRST, &seat)?;
        attempt.perform(attempt.step(&GET_OUT, None))?;
        // A hook may have done it in some way of its own.
        if seat.has(&attempt.actor) || attempt.actor.seat().is_some_and(|next| !next.has(&seat)) {
            return Err(Halt::Stopped);
        }
    }
    Ok(())
}

fn get_out(attempt: &Attempt) -> Outcome {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    let Some(seat) = attempt.act.noun.map(|noun| stage.object(noun)) else {
        let out = Direction::new("out");
        let exits = actor.location().map(|location| location.exits(&stage.world)).unwrap_or_default();
        attempt.refuse_if(exits.iter().all(|exit| exit.direction != out), &NOT_IN_ANYTHING, actor)?;
        return attempt.perform(Act { direction: Some(out), ..attempt.step(&go::GO, None) });
    };
    attempt.refuse_if(!seat.has(actor), &NOT_IN_THAT, &seat)?;
    come_down_to(attempt, Some(&seat))?;
    let was_inside = actor.is_inside(&seat);
    attempt.refuse_if(was_inside && !seat.is(Item::is_open), &open::IS_CLOSED, &seat)?;
    // From a drawer or a carried basket, the way out is to the nearest place where there is room to stand.
    let mut outermost = seat.clone();
    while let Some(holder) = outermost.holder().filter(|it| it.as_location().is_none() && !it.is(Item::is_enterable)) {
        attempt.refuse_if(outermost.is_inside(&holder) && !holder.is(Item::is_open), &open::IS_CLOSED, &holder)?;
        outermost = holder;
    }
    let position = stage.state().position(actor.id);
    actor.move_beside(&outermost);
    stage.state_mut().set_position(actor.id, position);
    attempt.report(if was_inside { &GOT_OUT } else { &GOT_OFF })
}
