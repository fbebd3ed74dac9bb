//! Finding a way across a tile room, in time proportional to its size.

use std::collections::VecDeque;

use ecow::EcoString;
use rustc_hash::FxHashSet;

use super::{NO_TILES, NO_WAY, WAY, draw, exit_of, is_solid, standpoint, things_at, tiled_exits};
use crate::{
    stage::{Blank, Outcome, Stage},
    state::State,
    world::{Direction, Exit, Grid, Id, Point, Prop, Tile, words::counted},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    BreadthFirst,
    DepthFirst,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Open,
    Goal,
    Shut,
    /// Reached by a step in this one of `Direction::CARDINAL`.
    Reached(u8),
}

/// The room as a search sees it. A border all round stands for the walls, and for the exits off an edge.
struct Maze {
    cells: Vec<Cell>,
    width: usize,
}

/// Draws the way to a usable exit or a goal, and spells it in the world's keys.
pub fn show(stage: &Stage, search: Search) -> Outcome {
    let Some(grid) = stage.grid() else { return stage.refuse(&NO_TILES, &[]) };
    let (here, mut usable) = (stage.here(), FxHashSet::default());
    for branches in Exit::by_direction(&stage.exits()) {
        if stage.passes(here, branches)?.is_some() {
            usable.insert(branches[0].direction.clone());
        }
    }
    let Some(steps) = route(stage, grid, search, &usable, true) else { return stage.tell(&NO_WAY, &[]) };
    let spelled = spell(&steps, &stage.world.keys);
    draw::draw_with(stage, &steps);
    stage.tell(&WAY, &[("count", Blank::Text(&counted(steps.len(), "step"))), ("steps", Blank::Text(&spelled))])
}

/// A line that walks the player onto a tile, or up to whatever fills it. No exit is taken on the way.
pub fn way_to(stage: &Stage, goal: Point) -> Option<String> {
    let (grid, state) = (stage.grid()?, stage.state());
    let (start, tile, things) = (standpoint(&state), grid.tile(goal)?, things_at(&state, grid, goal));
    grid.index(start).filter(|_| tile.is_passable() || !things.is_empty())?;
    let mut maze = Maze::survey(&state, grid, &FxHashSet::default(), false);
    let (start, goal) = (maze.index(start), maze.index(goal));
    (maze.cells[goal], maze.cells[start]) = (Cell::Goal, Cell::Shut);
    let mut steps = maze.breadth_first(start).map(|goal| maze.retrace(goal))?;
    if things.iter().any(|&id| is_solid(&state, id)) {
        steps.pop();
    }
    (!steps.is_empty()).then(|| spell(&steps, &stage.world.keys))
}

/// A line that would take the steps: a run of keys if there is one for each direction, or else commands.
fn spell(steps: &[Direction], keys: &[(char, EcoString)]) -> String {
    let key_for =
        |direction| keys.iter().find(|(_, command)| Direction::new(command) == direction).map(|&(key, _)| key);
    if let Some(letters) = Direction::CARDINAL.into_iter().map(key_for).collect::<Option<Vec<_>>>() {
        return steps.iter().map(|step| letters[usize::from(step.rank())]).collect();
    }
    // An initial might be a key for something else.
    let names: Vec<_> =
        steps.iter().map(|step| if keys.is_empty() { &step.name()[..1] } else { step.name() }).collect();
    names.join(". ")
}

/// The steps that take the player out by one of the exits, or onto a `goal` if those count.
pub fn route(
    stage: &Stage,
    grid: &Grid,
    search: Search,
    exits: &FxHashSet<Direction>,
    goals: bool,
) -> Option<Vec<Direction>> {
    let start = standpoint(&stage.state());
    grid.index(start)?;
    let mut maze = Maze::survey(&stage.state(), grid, exits, goals);
    let start = maze.index(start);
    let on_goal = std::mem::replace(&mut maze.cells[start], Cell::Shut) == Cell::Goal;
    let found = match search {
        Search::BreadthFirst => maze.breadth_first(start),
        Search::DepthFirst => maze.depth_first(start),
    };
    if let Some(goal) = found {
        return Some(maze.retrace(goal));
    }
    // The player arrived on the only way out, so the way is off it and back on.
    let aside =
        STEPS.into_iter().find(|&step| on_goal && matches!(maze.cells[maze.beside(start, step)], Cell::Reached(_)))?;
    Some(vec![Direction::Standard(aside), Direction::Standard(opposite(aside))])
}

/// Positions in `Direction::CARDINAL`.
const STEPS: [u8; 4] = [0, 1, 2, 3];

fn opposite(step: u8) -> u8 {
    (step + 2) % 4
}

impl Maze {
    fn survey(state: &State, grid: &Grid, exits: &FxHashSet<Direction>, goals: bool) -> Self {
        // It judges a tile in the same order as a step does, so that a door may be set into a wall.
        let judge = |tile: Tile, things: &[Id]| match things.iter().find_map(|&id| exit_of(state, id)) {
            _ if things.iter().any(|&id| is_solid(state, id)) => Cell::Shut,
            Some(exit) if exits.contains(&exit) => Cell::Goal,
            None if tile.is_passable() && goals && things.iter().any(|&id| state.flag(id, Prop::GOAL)) => Cell::Goal,
            None if tile.is_passable() => Cell::Open,
            _ => Cell::Shut,
        };
        let bare = |&tile: &Tile| if let Tile::Feature(_, id) = tile { judge(tile, &[id]) } else { judge(tile, &[]) };
        let palette: Vec<_> = grid.palette.iter().map(bare).collect();
        let tiled = tiled_exits(state, grid);
        let [north, east, south, west] = Direction::CARDINAL
            .map(|edge| if exits.contains(&edge) && !tiled.contains(&edge) { Cell::Goal } else { Cell::Shut });

        let width = grid.width + 2;
        let mut cells = Vec::with_capacity(width * (grid.height + 2));
        cells.resize(width, north);
        for row in grid.cells.chunks(grid.width) {
            cells.extend([west].into_iter().chain(row.iter().map(|&cell| palette[usize::from(cell)])).chain([east]));
        }
        cells.resize(cells.len() + width, south);

        let mut maze = Self { cells, width };
        let occupied: FxHashSet<_> = state.contents(state.here()).iter().filter_map(|&id| state.position(id)).collect();
        for (point, tile) in occupied.into_iter().filter_map(|point| Some((point, grid.tile(point)?))) {
            let at = maze.index(point);
            maze.cells[at] = judge(tile, &things_at(state, grid, point));
        }
        maze
    }

    fn breadth_first(&mut self, start: usize) -> Option<usize> {
        let mut frontier = VecDeque::from([start]);
        while let Some(at) = frontier.pop_front() {
            if let Some(goal) = self.enter_any(at, Cell::Goal) {
                return Some(goal);
            }
            frontier.extend(STEPS.into_iter().filter_map(|step| self.enter(at, step, Cell::Open)));
        }
        None
    }

    /// Goes on while it can, and backs out of a dead end by the steps left in the cells, so it needs no stack.
    fn depth_first(&mut self, mut at: usize) -> Option<usize> {
        loop {
            if let Some(goal) = self.enter_any(at, Cell::Goal) {
                return Some(goal);
            }
            at = self.enter_any(at, Cell::Open).or_else(|| Some(self.came_from(at)?.0))?;
        }
    }

    fn retrace(&self, goal: usize) -> Vec<Direction> {
        let back = std::iter::successors(self.came_from(goal), |&(at, _)| self.came_from(at));
        let steps: Vec<_> = back.map(|(_, step)| step).collect();
        steps.into_iter().rev().map(Direction::Standard).collect()
    }

    /// Takes a step if it leads to a cell of the sort wanted.
    fn enter(&mut self, from: usize, step: u8, wanted: Cell) -> Option<usize> {
        let next = self.beside(from, step);
        (self.cells[next] == wanted).then(|| {
            self.cells[next] = Cell::Reached(step);
            next
        })
    }

    fn enter_any(&mut self, from: usize, wanted: Cell) -> Option<usize> {
        STEPS.into_iter().find_map(|step| self.enter(from, step, wanted))
    }

    /// The cell before this one on the way, and the step between them.
    fn came_from(&self, at: usize) -> Option<(usize, u8)> {
        let Cell::Reached(step) = self.cells[at] else { return None };
        Some((self.beside(at, opposite(step)), step))
    }

    fn beside(&self, at: usize, step: u8) -> usize {
        let row = self.width as isize;
        at.wrapping_add_signed([-row, 1, row, -1][usize::from(step)])
    }

    fn index(&self, point: Point) -> usize {
        point.y as usize * self.width + point.x as usize
    }
}
