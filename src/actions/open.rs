//! `open` and `close`.

use super::{Action, Attempt, Effect, Run, attempt::is_in_sight, examine::plain_to_see, listing};
use crate::{
    stage::{Cause, Message, Outcome, messages},
    state::entities::{Item, Object},
    world::Prop,
};

pub const OPEN: Action = Action {
    name: "open",
    patterns: &["open <noun>"],
    help: ("open THING", "open a door or a container"),
    run: Run::On(open),
    suits: |_, thing| thing.is(|item| item.is_openable() && !item.is_open()),
    all: Some(|actor, _| plain_to_see(actor, |item| item.is_openable() && !item.is_open())),
    needs: |entity| entity.values.is_true(Prop::OPENABLE),
    ..Action::USUAL
};

pub const CLOSE: Action = Action {
    name: "close",
    patterns: &["close/shut <noun>"],
    help: ("close THING", "shut it"),
    run: Run::On(close),
    suits: |_, thing| thing.is(|item| item.is_openable() && item.is_open()),
    all: Some(|actor, _| plain_to_see(actor, |item| item.is_openable() && item.is_open())),
    effect: Effect::Reverses,
    needs: OPEN.needs,
    ..Action::USUAL
};

messages! {
    OPENED "opened" Prose "{actor} {opens|open} {noun}.";
    CLOSED "closed" Prose "{actor} {closes|close} {noun}.";
    OPENS "opens" Prose "{noun} {opens|open}.";
    CLOSES "closes" Prose "{noun} {closes|close}.";
    UNOPENABLE "unopenable" Prose "{noun} {does|do} not open or close.";
    ALREADY_OPEN "already_open" Prose "{noun} {is|are} already open.";
    ALREADY_CLOSED "already_closed" Prose "{noun} {is|are} already closed.";
    IS_CLOSED "is_closed" Prose "{noun} {is|are} closed.";
    IS_LOCKED "is_locked" Prose "{noun} {is|are} locked.";
}

fn open(attempt: &Attempt, noun: &Object) -> Outcome {
    let (stage, item) = (attempt.stage, attempt.require(noun, Item::is_openable, &UNOPENABLE)?);
    attempt.refuse_if(item.is_open(), &ALREADY_OPEN, noun)?;
    attempt.refuse_if(item.is_locked(), &IS_LOCKED, noun)?;
    item.set_open(true);
    report(attempt, noun, &OPENED, &OPENS)?;
    stage.display(|| {
        let reveals = attempt.is_watched()? && !item.is_transparent() && !item.has(&stage.player());
        let is_old_news = |id| !stage.state().is_inside(id, item.id);
        if reveals { listing::list_contents(stage, noun, is_old_news).map(drop) } else { Ok(()) }
    })
}

fn close(attempt: &Attempt, noun: &Object) -> Outcome {
    let item = attempt.require(noun, Item::is_openable, &UNOPENABLE)?;
    attempt.refuse_if(!item.is_open(), &ALREADY_CLOSED, noun)?;
    item.set_open(false);
    report(attempt, noun, &CLOSED, &CLOSES)
}

/// A player on the other side of a door sees it move, but not who moves it.
fn report(attempt: &Attempt, noun: &Object, seen: &Message, unseen: &Message) -> Outcome {
    match attempt.is_watched()? {
        true => attempt.tell(seen, &[]),
        false if attempt.act.cause != Cause::Quiet && is_in_sight(attempt.stage, noun.id)? => attempt.tell(unseen, &[]),
        false => Ok(()),
    }
}
