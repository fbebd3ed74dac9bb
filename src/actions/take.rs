//! `take`, and `collect` for everything here.

use super::{Action, Effect, Nouns, Run};
use crate::{
    stage::{Act, Blank, Outcome, Stage, messages},
    state::State,
    world::{Class, Classes, Id, Prop},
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
    suits: |state, id| is_portable(state, id) && state.holder(id) != Some(Id::PLAYER),
    suits_second: |state, id| state.is(id, Classes::RECEPTACLES),
    suits_with: |state, id, from| from.is_none_or(|from| state.is_within(id, from)),
    all: Some(all),
    implied: Some(|state| all(state, None)),
    effect: Effect::Gains,
    ..Action::USUAL
};

messages! {
    TAKEN "taken" Prose "You take {noun}.";
    ALREADY_HELD "already_held" Prose "You already have {noun}.";
    IMMOVABLE "immovable" Prose "{noun} cannot be taken.";
    NOT_CARGO "not_cargo" Prose "{noun} would not care for that.";
    NOT_THERE "not_there" Prose "{noun} is not in or on {second}.";
}

fn is_portable(state: &State, id: Id) -> bool {
    state.is(id, Classes::ITEMS)
        && !matches!(state.class(id), Class::Scenery | Class::Door)
        && !state.flag(id, Prop::FIXED)
}

/// What lies loose in a holder, or else in the room and on its furniture or, failing that, in its furniture.
fn all(state: &State, from: Option<Id>) -> Nouns {
    let furniture = |id| id != Id::PLAYER && state.shows_contents(id) && !is_portable(state, id);
    let is_loose = |&id: &Id| is_portable(state, id) && !state.flag(id, Prop::UNLISTED) && state.is_near(id);
    let things = match from {
        Some(holder) if state.shows_contents(holder) => state.gather(holder, |_| false),
        None if state.is_lit() => {
            let on_top = state.gather(state.here(), |id| furniture(id) && state.class(id) == Class::Supporter);
            if on_top.iter().any(is_loose) { on_top } else { state.gather(state.here(), furniture) }
        }
        _ => return Nouns::new(),
    };
    things.into_iter().filter(is_loose).collect()
}

fn take(stage: &Stage, noun: Id, act: &Act) -> Outcome {
    if let Some(second) = act.second.filter(|&second| !stage.state().is_within(noun, second)) {
        return stage.refuse(&NOT_THERE, &[("noun", Blank::The(noun)), ("second", Blank::The(second))]);
    }
    let (held, portable) = (stage.state().is_held_by(noun, Id::PLAYER), is_portable(&stage.state(), noun));
    stage.refuse_if(held, &ALREADY_HELD, noun)?;
    stage.refuse_if(Classes::CHARACTERS.has(stage.definition(noun).class), &NOT_CARGO, noun)?;
    stage.refuse_if(!portable, &IMMOVABLE, noun)?;
    stage.state_mut().place(noun, Some(Id::PLAYER));
    stage.tell_of(&TAKEN, noun)
}
