//! `flee`: leaving a fight by the way that one came, at the price of a parting blow.

use super::fight::is_enemy;
use crate::{
    actions::{
        Action, Attempt, Effect, Range, Run,
        go::{self, GO, Pace},
        perform,
        tiles::{self, Search},
    },
    stage::{Act, Halt, Outcome, messages},
    world::{Classes, Direction, Prop},
};

pub const FLEE: Action = Action {
    name: "flee",
    patterns: &[
        "flee/retreat/escape",
        "run away",
        "flee/retreat/escape <direction>",
        "flee/retreat/escape/run from <noun>",
        "run away from <noun>",
        "flee/escape <noun>",
    ],
    help: ("flee", "run back the way you came, and risk a parting blow"),
    run: Run::Plain(flee),
    suits: is_enemy,
    range: Range::Sight,
    effect: Effect::PassesTime,
    needs: |entity| entity.values.is_true(Prop::HAS_ROUNDS),
    ..Action::LIBRARY
};

messages! {
    FLEES "flees" Prose "{actor} {turns|turn} and {runs|run}.";
    NO_THREAT "no_threat" Prose "There is nothing here to flee from.";
    NO_PURSUIT "no_pursuit" Prose "There is no need to run: any exit will do.";
    NO_RETREAT "no_retreat" Prose "There is no going back the way {actor} came.";
    NEVER_CAME "never_came" Prose "{actor} will have to choose a way to flee.";
    CUT_OFF "cut_off" Prose "{actor} cannot get to that exit.";
}

fn flee(attempt: &Attempt) -> Outcome {
    let stage = attempt.stage;
    if !is_threatened(attempt) {
        return attempt.refuse_with(&NO_THREAT, &[]);
    }
    let direction = match &attempt.act.direction {
        Some(direction) => direction.clone(),
        None if stage.state().has_rounds() => way_back(attempt)?,
        None => return attempt.refuse_with(&NO_PURSUIT, &[]),
    };
    if is_cut_off(attempt, &direction) {
        return attempt.refuse_with(&CUT_OFF, &[]);
    }
    // It is a `go` as well, so that whatever keeps a walker in keeps a runner in too.
    let act = Act { direction: Some(direction.clone()), ..attempt.step(&GO, None) };
    stage.during(act.clone(), || {
        let going = Attempt::new(stage, &act)?;
        perform::between_hooks(&going, || go::leave(&going, &direction, Pace::Fleeing))
    })
}

/// Whether the actor's location has someone of the other side in it, hostile or not.
fn is_threatened(attempt: &Attempt) -> bool {
    let (state, actor) = (attempt.stage.state(), attempt.actor.id);
    let is_threat = |&other: &_| match state.is_friend(other) {
        true => !state.is_friend(actor) && state.is(actor, Classes::MONSTERS),
        false => other != actor && state.is(other, Classes::MONSTERS),
    };
    state.location(actor).is_some_and(|location| state.at_large(location).iter().any(is_threat))
}

fn way_back(attempt: &Attempt) -> Outcome<Direction> {
    let (stage, here) = (attempt.stage, attempt.actor.location().ok_or(Halt::Refused)?);
    let Some(goal) = attempt.actor.last_location() else { return attempt.refuse_with(&NEVER_CAME, &[]) };
    stage.state().note_found_exits(here.id);
    match stage.exit_toward(here.id, goal)? {
        Some(exit) => Ok(exit.direction),
        None => attempt.refuse_with(&NO_RETREAT, &[]),
    }
}

/// Whether the player would have to cross tiles to an exit, and cannot.
fn is_cut_off(attempt: &Attempt, direction: &Direction) -> bool {
    let stage = attempt.stage;
    let Some(grid) = stage.grid().filter(|_| attempt.is_players()) else { return false };
    let is_exit = stage.exits().iter().any(|exit| exit.direction == *direction);
    let needs_a_walk = Direction::CARDINAL.contains(direction) || tiles::bound_exits(stage).contains(direction);
    let exits = [direction.clone()].into_iter().collect();
    is_exit && needs_a_walk && tiles::route(stage, grid, Search::BreadthFirst, &exits, false).is_none()
}
