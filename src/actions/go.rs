//! `go`: through an exit, on foot or in a vehicle.

use super::{
    Action, Attempt, Effect, Run,
    attempt::is_in_sight,
    combat::{blow, flee::FLEES, round},
    enter::{self, GET_OUT},
    lock::{UNLOCK, key_in_hand},
    open::{self, OPEN},
    tiles, travel,
};
use crate::{
    stage::{Blank, Cause, Halt, Outcome, Way, messages},
    state::entities::{Item, Location, Object},
    world::{Direction, Exit, Id, Prop, Value},
};

pub const GO: Action = Action {
    name: "go",
    patterns: &["<direction>", "go/walk/run/head/move/climb <direction>", "go/walk/climb through <noun>"],
    help: ("north, n, up, u, ...", "take an exit"),
    run: Run::Plain(go),
    suits: |_, thing| thing.is(Item::is_door),
    prepare: |stage, act| {
        if act.noun.is_some() && act.direction.is_none() {
            let location = stage.state().location(act.actor.unwrap_or(stage.state().player()));
            let exits = location.map(|location| stage.exits_of(location)).unwrap_or_default();
            act.direction = exits.iter().find(|exit| exit.door == act.noun).map(|exit| exit.direction.clone());
        }
    },
    effect: Effect::PassesTime,
    ..Action::USUAL
};

messages! {
    NO_EXIT "no_exit" Prose "There is no exit that way.";
    NO_WAY_IN "no_way_in" Prose "{actor} cannot go into {noun}.";
    DISTANT_EXIT "distant_exit" Prose "{you} will have to walk over to that exit.";
    HELD_BACK "held_back" Prose "{actor} cannot go that way.";
    GUARDED "guarded" Prose "{guard} {bars|bar} the way.";
    PUSHED "pushed" Prose "{actor} {pushes|push} {noun} {direction}.";
    LEAVES "leaves" Prose "{actor} {leaves|leave}, going {direction}.";
    LEAVES_WITH "leaves_with" Prose "{actor} {leaves|leave} with {noun}, going {direction}.";
    ARRIVES "arrives" Prose "{actor} {arrives|arrive}.";
    ARRIVES_WITH "arrives_with" Prose "{actor} {arrives|arrive} with {noun}.";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Walking,
    Fleeing,
}

fn go(attempt: &Attempt) -> Outcome {
    let (stage, act) = (attempt.stage, attempt.act);
    let Some(direction) = &act.direction else {
        return attempt.refuse_with(if act.noun.is_some() { &NO_WAY_IN } else { &NO_EXIT }, &[]);
    };
    match stage.grid().filter(|_| attempt.is_players()) {
        _ if means_get_out(attempt, direction) => attempt.perform(attempt.step(&GET_OUT, None)),
        Some(grid) if Direction::CARDINAL.contains(direction) => tiles::step(attempt, grid, direction),
        Some(_) if tiles::bound_exits(stage).contains(direction) => attempt.refuse_with(&DISTANT_EXIT, &[]),
        _ => take_exit(attempt, direction),
    }
}

/// Whether `out`, or `up` or `down` where no exit leads so, is about the thing that the actor is in or on.
fn means_get_out(attempt: &Attempt, direction: &Direction) -> bool {
    let (Some(seat), Some(location)) = (attempt.actor.seat(), attempt.actor.location()) else { return false };
    let has_exit = || !Exit::toward(&location.exits(&attempt.stage.world), direction).is_empty();
    match direction.name() {
        "out" if attempt.actor.is_inside(&seat) && !seat.is_vehicle() => true,
        "out" | "up" | "down" => !has_exit(),
        _ => false,
    }
}

pub fn take_exit(attempt: &Attempt, direction: &Direction) -> Outcome {
    leave(attempt, direction, Pace::Walking)
}

pub fn leave(attempt: &Attempt, direction: &Direction, pace: Pace) -> Outcome {
    let (stage, from) = (attempt.stage, attempt.actor.location().ok_or(Halt::Refused)?);
    let exits = from.exits(&stage.world);
    let branches = Exit::toward(&exits, direction);
    pass_guard(attempt, &from, branches)?;
    let (exit, to) = match stage.way(from.id, branches, |_, odds| stage.chance(from.id, odds))? {
        Way::Open(exit, to) => (exit, stage.object(to)),
        Way::Blocked(text) => return block(attempt, &from, text),
        Way::None => return attempt.refuse_with(&NO_EXIT, &[]),
    };
    let door = exit.door.and_then(|door| stage.object(door).item()).filter(|door| !door.is_open());
    if let Some(door) = door.as_ref().filter(|door| !would_open(attempt, door)) {
        return match &exit.blocked {
            Some(text) if exit.condition.is_none() => block(attempt, &from, text),
            _ => attempt.refuse(if door.is_locked() { &open::IS_LOCKED } else { &open::IS_CLOSED }, door),
        };
    }
    let seat = attempt.actor.holder();
    let movers = set_off(attempt)?;
    if let Some(door) = &door {
        open_on_the_way(attempt, door)
            .map_err(|halt| if attempt.actor.holder() == seat { halt } else { halt.part_way() })?;
    }
    // Hooks have had a say since the exit was chosen.
    if attempt.actor.location().is_none_or(|now| now.id != from.id) || door.is_some_and(|door| !door.is_open()) {
        return Err(Halt::Stopped);
    }
    if !movers.iter().any(|mover| travel::brings_player(stage, mover)) {
        break_away(attempt, &from, pace)?;
        attempt.actor.set_last_location(from.id);
        return pass_by(attempt, &movers, direction, &to);
    }
    travel::travel(stage, &movers, &to, || {
        break_away(attempt, &from, pace)?;
        if exit.is_hidden {
            from.find_exit(direction);
        }
        movers.get(1).map_or(Ok(()), |cargo| {
            attempt
                .report_with(&PUSHED, &[("noun", Blank::The(cargo.id)), ("direction", Blank::Text(direction.name()))])
        })?;
        stage.display(|| exit.say.iter().try_for_each(|text| stage.show(from.id, text).map(drop)))
    })
}

/// Refuses if someone guards an exit. One that leads nowhere for now is left to speak for itself.
fn pass_guard(attempt: &Attempt, from: &Location, branches: &[Exit]) -> Outcome {
    let stage = attempt.stage;
    let guard = branches.first().and_then(|exit| stage.state().guard(from.id, &exit.direction, attempt.actor.id));
    match guard {
        Some(guard) if stage.apparent(from.id, branches)?.is_some() => {
            attempt.refuse_with(&GUARDED, &[("guard", blow::name_if_seen(stage, guard)?.unwrap_or(blow::UNSEEN))])
        }
        _ => Ok(()),
    }
}

/// Has the actor take any parting blows, and stops unless it is then still there to leave.
fn break_away(attempt: &Attempt, from: &Location, pace: Pace) -> Outcome {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    match pace {
        Pace::Fleeing => attempt.report(&FLEES)?,
        // An ally who follows the player out is let go, and not cut down out of sight.
        Pace::Walking if attempt.is_players() && stage.flag(Id::STORY, Prop::HAS_PARTING_BLOWS) => {}
        Pace::Walking => return Ok(()),
    }
    let player = stage.player().id;
    round::parting_blows(stage, actor)?;
    let is_still_there = actor.location().is_some_and(|now| now.id == from.id);
    if is_still_there && !stage.is_over() && stage.player().id == player { Ok(()) } else { Err(Halt::Stopped) }
}

fn block(attempt: &Attempt, location: &Location, text: &Value) -> Outcome {
    let stage = attempt.stage;
    if !attempt.is_players() || attempt.act.cause == Cause::Quiet {
        return attempt.refuse_with(&HELD_BACK, &[]);
    }
    stage.display(|| stage.show(location.id, text).map(drop)).and(Err(Halt::Refused))
}

/// Whether the actor would open a closed door in order to pass. Nobody does so but for the player.
fn would_open(attempt: &Attempt, door: &Item) -> bool {
    let world = &attempt.stage.world;
    let can_unlock = || world.verb(UNLOCK.verb()).enabled && key_in_hand(&attempt.actor, door).is_some();
    attempt.is_players_will()
        && world.implicit_actions
        && attempt.stage.state().enclosures(attempt.actor.id, Id::STORY).is_empty()
        && world.verb(OPEN.verb()).enabled
        && (!door.is_locked() || can_unlock())
}

fn open_on_the_way(attempt: &Attempt, door: &Item) -> Outcome {
    let was_locked = door.is_locked();
    if was_locked {
        attempt.perform(attempt.step(&UNLOCK, Some(door)))?;
    }
    // A hook for `unlock` may have opened it as well.
    let opened = if door.is_open() { Ok(()) } else { attempt.perform(attempt.step(&OPEN, Some(door))) };
    opened.map_err(|halt| if was_locked { halt.part_way() } else { halt })
}

/// Gets the actor off any furniture, and returns what is to move: the actor or its vehicle, and anything pushed.
pub fn set_off(attempt: &Attempt) -> Outcome<Vec<Object>> {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    let seats: Vec<_> = stage.state().holders(actor.id).filter_map(|id| stage.object(id).item()).collect();
    let vehicle = seats.into_iter().rfind(Item::is_vehicle);
    match vehicle.as_ref().map(|vehicle| stage.state().enclosures(vehicle.id, Id::STORY)) {
        Some(shut) => shut.first().map_or(Ok(()), |&shut| attempt.refuse(&open::IS_CLOSED, &stage.object(shut)))?,
        None => enter::come_down_to(attempt, None)?,
    }
    let cargo = attempt.second().filter(|thing| thing.is(Item::is_pushable));
    Ok([vehicle.map_or(Object::clone(actor), |vehicle| Object::clone(&vehicle))].into_iter().chain(cargo).collect())
}

/// Moves a character who does not take the player along, and tells what the player sees of that.
fn pass_by(attempt: &Attempt, movers: &[Object], direction: &Direction, to: &Object) -> Outcome {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    let luggage = movers.last().filter(|&last| *last != **actor);
    let blanks = [("direction", Blank::Text(direction.name())), ("noun", Blank::The(luggage.unwrap_or(actor).id))];
    let tell = |alone, laden| match attempt.act.cause != Cause::Quiet && is_in_sight(stage, actor.id)? {
        true => attempt.tell(if luggage.is_some() { laden } else { alone }, &blanks),
        false => Ok(()),
    };
    tell(&LEAVES, &LEAVES_WITH)?;
    movers.iter().for_each(|mover| mover.move_to(to, false));
    if to.id == stage.here() { tell(&ARRIVES, &ARRIVES_WITH) } else { Ok(()) }
}
