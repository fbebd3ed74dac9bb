//! Walking in a tile room.

mod draw;
mod path;

pub use draw::{draw, view};
pub use path::{Search, route, way_to};
use rustc_hash::FxHashSet;

use super::{Action, Attempt, Run, go};
use crate::{
    stage::{Outcome, Stage, Things, carry_on, messages},
    state::State,
    world::{Classes, Direction, Grid, Id, Point, Prop, Tile, Trigger},
};

pub const PATH: Action = Action {
    name: "path",
    patterns: &["path", "shortest path"],
    help: ("path", "show the shortest way out of a tile room"),
    run: Run::Plain(|attempt| path::show(attempt.stage, Search::BreadthFirst)),
    needs: |entity| entity.grid.is_some(),
    ..Action::FREE
};

pub const ANY_PATH: Action = Action {
    name: "any_path",
    patterns: &["any path"],
    help: ("any path", "show the first way out that a depth-first search finds"),
    run: Run::Plain(|attempt| path::show(attempt.stage, Search::DepthFirst)),
    needs: PATH.needs,
    ..Action::FREE
};

messages! {
    WALL "wall" Prose "The way is blocked.";
    OBSTACLE "obstacle" Prose "{noun} {is|are} in the way.";
    WAY "way" Prose "{count}: {steps}";
    NO_WAY "no_way" Prose "There is no way out from here.";
    NO_TILES "no_tiles" Prose "There are no tiles to cross here.";
}

/// The things on a tile: the feature drawn there, and whatever stands on it.
pub fn things_at(state: &State, grid: &Grid, point: Point) -> Things {
    let feature = if let Some(Tile::Feature(_, id)) = grid.tile(point) { Some(id) } else { None };
    feature.into_iter().chain(state.standing_at(state.here(), point)).collect()
}

fn is_solid(state: &State, id: Id) -> bool {
    state.flag(id, Prop::SOLID) || state.is(id, Classes::MONSTERS)
}

fn exit_of(state: &State, id: Id) -> Option<Direction> {
    Some(state.get(id, Prop::EXIT).text()).filter(|exit| !exit.is_empty()).map(Direction::new)
}

/// The exits of the player's location that have tiles of their own.
fn tiled_exits(state: &State, grid: &Grid) -> FxHashSet<Direction> {
    let things = grid.features().map(|(_, id)| id).chain(state.contents(state.here()).iter().copied());
    things.filter_map(|id| exit_of(state, id)).collect()
}

/// The exit whose tile the player arrived on.
fn exit_underfoot(state: &State, grid: &Grid) -> Option<Direction> {
    things_at(state, grid, state.position(state.player())?).into_iter().find_map(|id| exit_of(state, id))
}

/// The exits that the player cannot take by name, but must walk over to.
pub fn bound_exits(stage: &Stage) -> FxHashSet<Direction> {
    let Some(grid) = stage.grid() else { return FxHashSet::default() };
    let state = stage.state();
    let mut exits = tiled_exits(&state, grid);
    if let Some(underfoot) = exit_underfoot(&state, grid) {
        exits.remove(&underfoot);
    }
    exits
}

/// One step. An exit on the tile, or off the edge, leads out of the room.
pub fn step(attempt: &Attempt, grid: &Grid, direction: &Direction) -> Outcome {
    let stage = attempt.stage;
    let point = standpoint(&stage.state()).toward(direction);
    let things = things_at(&stage.state(), grid, point);
    if let Some(&obstacle) = things.iter().find(|&&id| is_solid(&stage.state(), id)) {
        return attempt.refuse(&OBSTACLE, &stage.object(obstacle));
    }
    if let Some(exit) = things.iter().find_map(|&id| exit_of(&stage.state(), id)) {
        return go::take_exit(attempt, &exit);
    }
    let tile = grid.tile(point);
    if tile.is_some_and(Tile::is_passable) {
        for mover in go::set_off(attempt)?.iter().chain([&*attempt.actor]) {
            stage.state_mut().set_position(mover.id, Some(point));
        }
        return things.iter().try_for_each(|&id| carry_on(stage.fire(id, Trigger::Step)));
    }
    let leads_out = exit_underfoot(&stage.state(), grid).as_ref() == Some(direction)
        || (tile.is_none()
            && stage.exits().iter().any(|exit| exit.direction == *direction)
            && !tiled_exits(&stage.state(), grid).contains(direction));
    if leads_out { go::take_exit(attempt, direction) } else { stage.refuse(&WALL, &[]) }
}

fn standpoint(state: &State) -> Point {
    state.position(state.player()).unwrap_or(Point { x: 1, y: 1 })
}

/// Gives a player who is in a tile room, but on no floor, a tile: the `@`, else the way back, else the first.
pub fn find_footing(stage: &Stage, from: Option<Id>) {
    let Some(grid) = stage.grid() else { return };
    let exits = stage.exits();
    let mut state = stage.state_mut();
    let on_floor = state.position(state.player()).and_then(|point| grid.tile(point)).is_some_and(Tile::is_passable);
    if on_floor || exit_underfoot(&state, grid).is_some() {
        return;
    }
    let mut ways_back = exits.iter().filter(|exit| from.is_some() && exit.to == from);
    let floor = || grid.points(|tile| tile == Tile::Floor);
    let point = (grid.start)
        .or_else(|| ways_back.find_map(|exit| threshold(&state, grid, &exit.direction)))
        .or_else(|| floor().find(|&point| is_clear(&state, grid, point)))
        .or_else(|| floor().next());
    let player = state.player();
    state.set_position(player, point);
}

/// Where an exit is: on its own tile, or else in the middle of the edge that it leads off.
fn threshold(state: &State, grid: &Grid, exit: &Direction) -> Option<Point> {
    let is_exit = |id| exit_of(state, id).as_ref() == Some(exit);
    let on_edge = || {
        let edge = grid.points(Tile::is_passable).filter(|point| grid.index(point.toward(exit)).is_none());
        let edge: Vec<_> = edge.filter(|&point| is_clear(state, grid, point)).collect();
        edge.get(edge.len() / 2).copied()
    };
    (state.contents(state.here()).iter().filter(|&&id| is_exit(id)).find_map(|&id| state.position(id)))
        .or_else(|| grid.points(|tile| matches!(tile, Tile::Feature(_, id) if is_exit(id))).next())
        .or_else(|| Direction::CARDINAL.contains(exit).then(on_edge)?)
}

fn is_clear(state: &State, grid: &Grid, point: Point) -> bool {
    !things_at(state, grid, point).iter().any(|&id| is_solid(state, id))
}
