//! Finding a way across a tile room, in time proportional to its size.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{NO_TILES, NO_WAY, WAY, bound_exits, draw, exit_of, is_solid, standpoint};
use crate::{
    stage::{Blank, Outcome, Stage},
    world::{Direction, Grid, Id, Prop, Tile, words::counted},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    BreadthFirst,
    DepthFirst,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Open,
    Goal,
    Shut,
    /// Reached by a step in this one of `Direction::CARDINAL`.
    Reached(u8),
}

/// Draws the way to a usable exit or a goal, and spells it in the world's keys.
pub fn show(stage: &Stage, search: Search) -> Outcome {
    let Some(grid) = stage.grid() else { return stage.refuse(&NO_TILES, &[]) };
    let (here, mut usable) = (stage.here(), FxHashSet::default());
    for exit in stage.exits().iter() {
        if stage.passes(here, exit)?.is_some() {
            usable.insert(exit.direction.clone());
        }
    }
    let Some(steps) = route(stage, grid, search, &usable, true) else { return stage.tell(&NO_WAY, &[]) };
    let letters = Direction::CARDINAL.map(|direction| {
        let key = stage.world.keys.iter().find(|(_, command)| Direction::new(command) == direction);
        key.map_or_else(|| format!("{}. ", &direction.name()[..1]), |(key, _)| key.to_string())
    });
    let spelled: String = steps.iter().map(|step| &*letters[usize::from(step.rank())]).collect();
    draw::draw_with(stage, &steps);
    stage.tell(
        &WAY,
        &[
            ("count", Blank::Text(&counted(steps.len(), "step"))),
            ("steps", Blank::Text(spelled.trim_end_matches(['.', ' ']))),
        ],
    )
}

/// The steps that take the player out by one of the exits, or onto a `goal` if those count.
pub fn route(
    stage: &Stage,
    grid: &Grid,
    search: Search,
    exits: &FxHashSet<Direction>,
    goals: bool,
) -> Option<Vec<Direction>> {
    // A border all round stands for the walls, and for the exits off an edge.
    let width = grid.width + 2;
    let mut cells = survey(stage, grid, exits, goals);
    let strides = [-(width as isize), 1, width as isize, -1];
    let start = standpoint(&stage.state());
    let start = grid.index(start).map(|_| start.y as usize * width + start.x as usize)?;
    let on_goal = std::mem::replace(&mut cells[start], Cell::Shut) == Cell::Goal;

    let mut frontier = VecDeque::from([start]);
    while let Some(at) = if search == Search::BreadthFirst { frontier.pop_front() } else { frontier.pop_back() } {
        for (step, stride) in (0..).zip(strides) {
            let next = at.wrapping_add_signed(stride);
            let found = cells[next] == Cell::Goal;
            if found || cells[next] == Cell::Open {
                cells[next] = Cell::Reached(step);
                frontier.push_back(next);
            }
            if found {
                return Some(retrace(&cells, next, strides));
            }
        }
    }
    // The player arrived on the only way out, so the way is off it and back on.
    let aside = (0..4).find(|&step| {
        on_goal && matches!(cells[start.wrapping_add_signed(strides[usize::from(step)])], Cell::Reached(_))
    })?;
    Some(vec![Direction::Standard(aside), Direction::Standard((aside + 2) % 4)])
}

fn retrace(cells: &[Cell], mut at: usize, strides: [isize; 4]) -> Vec<Direction> {
    let mut steps = Vec::new();
    while let Cell::Reached(step) = cells[at] {
        steps.push(Direction::Standard(step));
        at = at.wrapping_add_signed(-strides[usize::from(step)]);
    }
    steps.reverse();
    steps
}

/// What each tile is to the search, with a border one tile thick.
fn survey(stage: &Stage, grid: &Grid, exits: &FxHashSet<Direction>, goals: bool) -> Vec<Cell> {
    let bound = bound_exits(stage);
    let [north, east, south, west] = Direction::CARDINAL
        .map(|edge| if exits.contains(&edge) && !bound.contains(&edge) { Cell::Goal } else { Cell::Shut });
    let state = stage.state();
    let cell_of = |id| match exit_of(&state, id) {
        _ if is_solid(&state, id) => Cell::Shut,
        Some(exit) if exits.contains(&exit) => Cell::Goal,
        None if goals && state.flag(id, Prop::GOAL) => Cell::Goal,
        Some(_) => Cell::Shut,
        None => Cell::Open,
    };
    let sort = |tile: &Tile| match *tile {
        Tile::Floor => Cell::Open,
        Tile::Wall | Tile::Void => Cell::Shut,
        Tile::Feature(_, id) => cell_of(id),
    };
    let palette: Vec<_> = grid.palette.iter().map(sort).collect();

    let width = grid.width + 2;
    let mut cells = vec![north; width];
    for row in grid.cells.chunks(grid.width) {
        cells.extend([west].into_iter().chain(row.iter().map(|&cell| palette[usize::from(cell)])).chain([east]));
    }
    cells.resize(cells.len() + width, south);
    for &id in state.contents(state.here()).iter().filter(|&&id| id != Id::PLAYER) {
        if let Some(point) = state.position(id).filter(|&point| grid.index(point).is_some()) {
            let cell = &mut cells[point.y as usize * width + point.x as usize];
            // A door may be set into a wall.
            *cell = if exit_of(&state, id).is_some() { cell_of(id) } else { cell_of(id).max(*cell) };
        }
    }
    cells
}
