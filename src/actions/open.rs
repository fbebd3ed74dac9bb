//! `open` and `close`.

use super::{Action, Effect, Run, look};
use crate::{
    stage::{Act, Outcome, Stage, messages},
    world::{Classes, Id, Prop},
};

pub const OPEN: Action = Action {
    name: "open",
    patterns: &["open <noun>"],
    help: ("open THING", "open a door or a container"),
    run: Run::On(open),
    suits: |state, id| state.is(id, Classes::OPENABLE) && !state.flag(id, Prop::OPEN),
    needs: |entity| Classes::OPENABLE.has(entity.class),
    ..Action::USUAL
};

pub const CLOSE: Action = Action {
    name: "close",
    patterns: &["close/shut <noun>"],
    help: ("close THING", "shut it"),
    run: Run::On(close),
    suits: |state, id| state.is(id, Classes::OPENABLE) && state.flag(id, Prop::OPEN),
    effect: Effect::Reverses,
    needs: OPEN.needs,
    ..Action::USUAL
};

messages! {
    OPENED "opened" Prose "You open {noun}.";
    CLOSED "closed" Prose "You close {noun}.";
    UNOPENABLE "unopenable" Prose "{noun} does not open or close.";
    ALREADY_OPEN "already_open" Prose "{noun} is already open.";
    ALREADY_CLOSED "already_closed" Prose "{noun} is already closed.";
    IS_CLOSED "is_closed" Prose "{noun} is closed.";
    IS_LOCKED "is_locked" Prose "{noun} is locked.";
}

fn open(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    stage.refuse_if(!Classes::OPENABLE.has(stage.definition(noun).class), &UNOPENABLE, noun)?;
    stage.refuse_if(stage.flag(noun, Prop::OPEN), &ALREADY_OPEN, noun)?;
    stage.refuse_if(stage.flag(noun, Prop::LOCKED), &IS_LOCKED, noun)?;
    stage.state_mut().set(noun, Prop::OPEN, true);
    stage.tell_of(&OPENED, noun)?;
    stage.display(|| look::list_contents(stage, noun).map(drop))
}

fn close(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    stage.refuse_if(!Classes::OPENABLE.has(stage.definition(noun).class), &UNOPENABLE, noun)?;
    stage.refuse_if(!stage.flag(noun, Prop::OPEN), &ALREADY_CLOSED, noun)?;
    stage.state_mut().set(noun, Prop::OPEN, false);
    stage.tell_of(&CLOSED, noun)
}
