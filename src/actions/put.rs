//! `put`, in a container or on a supporter.

use super::{Action, Attempt, Effect, Run, drop, open};
use crate::{
    stage::{Outcome, messages},
    state::entities::{Item, Object},
    world::Class,
};

pub const PUT: Action = Action {
    name: "put",
    patterns: &[
        "put/place/insert/drop/hang/set <noun> in/into/inside <second>",
        "put/place/insert/drop/hang/set <noun> on/onto/upon <second>",
        "hang up <noun> on <second>",
        "hang <noun> up on <second>",
    ],
    help: ("put THING in/on THING", "stow it"),
    run: Run::On(put),
    suits: drop::DROP.suits,
    suits_second: |_, thing| thing.is(Item::is_receptacle),
    all: Some(|actor, second| {
        let fits = |&id: &_| second.is_none_or(|second| actor.state().can_hold(second.id, id));
        drop::loose(actor).into_iter().filter(fits).collect()
    }),
    nothing: &drop::NOTHING_HELD,
    tells_in_from_on: true,
    effect: Effect::HandsOver,
    needs: |entity| entity.class == Class::Item && entity.is_holder(),
    ..Action::USUAL
};

messages! {
    PUT_IN "put_in" Prose "{actor} {puts|put} {noun} in {second}.";
    PUT_ON "put_on" Prose "{actor} {puts|put} {noun} on {second}.";
    HOLDS_NOTHING "holds_nothing" Prose "{noun} cannot hold things.";
    NO_TOP "no_top" Prose "Things go in {noun}, and not on {it|them}.";
    INSIDE_ITSELF "inside_itself" Prose "{noun} would end up holding {itself|themselves}.";
    ALREADY_THERE "already_there" Prose "{noun} {is|are} there already.";
}

fn put(attempt: &Attempt, noun: &Object) -> Outcome {
    let Some(second) = attempt.second() else { return attempt.refuse(&HOLDS_NOTHING, noun) };
    let holder = attempt.require(&second, Item::is_receptacle, &HOLDS_NOTHING)?;
    attempt.refuse_if(attempt.act.on_top && !holder.is_supporter(), &NO_TOP, &holder)?;
    let goes_inside = holder.takes_inside(attempt.act.on_top);
    let check = || {
        attempt.refuse_if(!attempt.stage.state().can_hold(holder.id, noun.id), &INSIDE_ITSELF, noun)?;
        attempt.refuse_if(goes_inside && !holder.is_open(), &open::IS_CLOSED, &holder)?;
        attempt.refuse_if(holder.holds(noun) && noun.is_inside(&holder) == goes_inside, &ALREADY_THERE, noun)?;
        attempt.make_room(&holder, noun)
    };
    // The hooks for taking it may change anything.
    check().and_then(|()| attempt.hold(noun)).and_then(|()| check())?;
    noun.move_to(&holder, !goes_inside);
    attempt.report(if goes_inside { &PUT_IN } else { &PUT_ON })
}
