//! Walking in a tile room.

mod draw;
mod path;

use rustc_hash::FxHashSet;

use super::{Action, Run, go};
use crate::{
    stage::{Outcome, Stage, Things, carry_on, messages},
    state::State,
    world::{Classes, Direction, Grid, Id, Point, Prop, Tile, Trigger},
};
pub use draw::draw;
pub use path::{Search, route};

pub const PATH: Action = Action {
    name: "path",
    patterns: &["path", "shortest path"],
    help: ("path", "show the shortest way out of a tile room"),
    run: Run::Plain(|stage, _| path::show(stage, Search::BreadthFirst)),
    ..Action::FREE
};

pub const ANY_PATH: Action = Action {
    name: "any_path",
    patterns: &["any path"],
    help: ("any path", "show the first way out that a depth-first search finds"),
    run: Run::Plain(|stage, _| path::show(stage, Search::DepthFirst)),
    ..Action::FREE
};

messages! {
    WALL "wall" Prose "The way is blocked.";
    OBSTACLE "obstacle" Prose "{noun} is in the way.";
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

/// The exits of the player's location that are taken by stepping on a tile.
pub fn bound_exits(stage: &Stage) -> FxHashSet<Direction> {
    let Some(grid) = stage.grid() else { return FxHashSet::default() };
    let state = stage.state();
    let things = grid.features().map(|(_, id)| id).chain(state.contents(state.here()).iter().copied());
    things.filter_map(|id| exit_of(&state, id)).collect()
}

/// One step. An exit on the tile, or off the edge, leads out of the room.
pub fn step(stage: &Stage, grid: &Grid, direction: &Direction) -> Outcome {
    let point = standpoint(&stage.state()).toward(direction);
    let things = things_at(&stage.state(), grid, point);
    if let Some(&obstacle) = things.iter().find(|&&id| is_solid(&stage.state(), id)) {
        return stage.refuse_if(true, &OBSTACLE, obstacle);
    }
    if let Some(exit) = things.iter().find_map(|&id| exit_of(&stage.state(), id)) {
        return go::take_exit(stage, &exit);
    }
    match grid.tile(point) {
        None if stage.exits().iter().any(|exit| exit.direction == *direction)
            && !bound_exits(stage).contains(direction) =>
        {
            go::take_exit(stage, direction)
        }
        None | Some(Tile::Wall | Tile::Void) => stage.refuse(&WALL, &[]),
        Some(Tile::Floor | Tile::Feature(..)) => {
            stage.state_mut().set_position(Id::PLAYER, Some(point));
            things.iter().try_for_each(|&id| carry_on(stage.fire(id, Trigger::Step)))
        }
    }
}

fn standpoint(state: &State) -> Point {
    state.position(Id::PLAYER).unwrap_or(Point { x: 1, y: 1 })
}

/// Gives a player who is in a tile room, but on no floor, a tile: the `@`, else the way back, else the first.
pub fn find_footing(stage: &Stage, from: Option<Id>) {
    let Some(grid) = stage.grid() else { return };
    let exits = stage.exits();
    let mut state = stage.state_mut();
    if matches!(state.position(Id::PLAYER).and_then(|point| grid.tile(point)), Some(Tile::Floor | Tile::Feature(..))) {
        return;
    }
    let leads_back = |id| {
        exit_of(&state, id)
            .is_some_and(|direction| exits.iter().any(|exit| exit.direction == direction && exit.to == from))
    };
    let tile = |wanted: &dyn Fn(Tile) -> bool| grid.tiles().position(wanted).map(|index| grid.point(index));
    let point = (grid.start)
        .or_else(|| {
            state.contents(state.here()).iter().filter(|&&id| leads_back(id)).find_map(|&id| state.position(id))
        })
        .or_else(|| tile(&|tile| matches!(tile, Tile::Feature(_, id) if leads_back(id))))
        .or_else(|| tile(&|tile| tile == Tile::Floor));
    state.set_position(Id::PLAYER, point);
}
