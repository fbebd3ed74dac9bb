//! `go`, and the moving of the player by whatever cause.

use super::{Action, Effect, Run, look, open, perform::interrupt, tiles};
use crate::{
    stage::{Act, Blank, Event, Halt, Outcome, Stage, carry_on, messages},
    world::{Classes, Direction, Exit, Id, Prop, Trigger},
};

pub const GO: Action = Action {
    name: "go",
    patterns: &[
        "<direction>",
        "go/walk/run/head/move/climb <direction>",
        "go/walk/climb through <noun>",
        "enter <noun>",
    ],
    help: ("north, n, up, u, ...", "take an exit"),
    run: Run::Plain(go),
    suits: |state, id| state.is(id, Classes::DOORS),
    prepare: |stage, act| {
        if act.noun.is_some() && act.direction.is_none() {
            act.direction = stage.exits().iter().find(|exit| exit.door == act.noun).map(|exit| exit.direction.clone());
        }
    },
    effect: Effect::PassesTime,
    ..Action::USUAL
};

messages! {
    NO_EXIT "no_exit" Prose "There is no exit that way.";
    NO_WAY_IN "no_way_in" Prose "You cannot go into {noun}.";
    DISTANT_EXIT "distant_exit" Prose "You will have to walk over to that exit.";
}

fn go(stage: &Stage, act: &Act) -> Outcome {
    match (&act.direction, act.noun, stage.grid()) {
        (Some(direction), _, Some(grid)) if Direction::CARDINAL.contains(direction) => {
            tiles::step(stage, grid, direction)
        }
        (Some(direction), _, Some(_)) if tiles::bound_exits(stage).contains(direction) => {
            stage.refuse(&DISTANT_EXIT, &[])
        }
        (Some(direction), ..) => take_exit(stage, direction),
        (None, Some(noun), _) => stage.refuse(&NO_WAY_IN, &[("noun", Blank::The(noun))]),
        (None, None, _) => stage.refuse(&NO_EXIT, &[]),
    }
}

pub fn take_exit(stage: &Stage, direction: &Direction) -> Outcome {
    let here = stage.here();
    let exits = stage.exits_of(here);
    let Some(exit) = exits.iter().find(|exit| exit.direction == *direction) else { return stage.refuse(&NO_EXIT, &[]) };
    match stage.passes(here, exit)? {
        Some(to) => travel(stage, to),
        None => explain(stage, here, exit),
    }
}

fn explain(stage: &Stage, here: Id, exit: &Exit) -> Outcome {
    let allowed = exit.to.is_some() && stage.holds(here, exit.condition)?;
    match (&exit.blocked, exit.door) {
        // With a condition, `blocked` is about that; without one it can only be about the door.
        (Some(blocked), _) if !allowed || exit.condition.is_none() => {
            stage.display(|| stage.show(here, blocked).map(drop)).and(Err(Halt::Refused))
        }
        (_, Some(door)) if allowed => {
            let message = if stage.flag(door, Prop::LOCKED) { &open::IS_LOCKED } else { &open::IS_CLOSED };
            stage.refuse_if(true, message, door)
        }
        _ => stage.refuse(&NO_EXIT, &[]),
    }
}

/// Takes the player to a location, unless `on_leave` stops it.
pub fn travel(stage: &Stage, to: Id) -> Outcome {
    let from = stage.here();
    if stage.moment.get().starting || stage.is_over() {
        stage.state_mut().place(Id::PLAYER, Some(to));
        return Ok(());
    }
    // An `on_leave` that sends the player somewhere else does not set itself off again.
    let outer = stage.leaving.replace(Some(from));
    let left = if outer == Some(from) { Ok(()) } else { interrupt(stage, from, Trigger::Leave) };
    stage.leaving.set(outer);
    left?;
    {
        let mut state = stage.state_mut();
        state.visit(from);
        state.place(Id::PLAYER, Some(to));
        if state.definition(to).grid.is_some() {
            state.set_position(Id::PLAYER, None);
        }
    }
    arrive(stage, Some(from))
}

/// Shows the player's location and runs its `on_enter`.
pub fn arrive(stage: &Stage, from: Option<Id>) -> Outcome {
    let here = stage.here();
    stage.record(Event::Entered(here));
    if stage.grid().is_some() {
        tiles::find_footing(stage, from);
    }
    look::describe(stage, stage.moment.get().hurrying)?;
    carry_on(stage.fire(here, Trigger::Enter))?;
    stage.state_mut().visit(here);
    Ok(())
}
