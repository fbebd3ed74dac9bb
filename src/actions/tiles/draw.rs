//! Draws as much of a tile room as fits the window, around the player.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthChar;

use super::{standpoint, things_at};
use crate::{
    stage::{Illustration, Stage, Style},
    state::State,
    world::{Classes, Direction, Id, Point, Prop, Tile},
};

const WALL: char = '█';

/// Draws the room, if it is a tile room and this command has not drawn it already.
pub fn draw(stage: &Stage) {
    if stage.grid().is_some() && !stage.moment.get().drew_tiles {
        draw_with(stage, &[]);
    }
}

/// Draws the room with a way marked on it.
pub fn draw_with(stage: &Stage, way: &[Direction]) {
    let Some(grid) = stage.grid().filter(|_| !stage.output().muted && stage.state().is_lit()) else { return };
    stage.note(|moment| moment.drew_tiles = true);
    let state = stage.state();
    let player = standpoint(&state);
    // A tile is two columns wide, which makes it about square.
    let (columns, rows) = stage.window.get();
    let xs = view(player.x, grid.width, columns.saturating_sub(3) / 2);
    let ys = view(player.y, grid.height, rows.saturating_sub(2));

    let mut trail = FxHashMap::default();
    way.iter().fold(player, |at, step| {
        if xs.contains(&at.x) && ys.contains(&at.y) {
            trail.insert(at, ['↑', '→', '↓', '←'][usize::from(step.rank())]);
        }
        at.toward(step)
    });
    let symbol = |point| {
        let tile = grid.tile(point);
        let thing = things_at(&state, grid, point).into_iter().filter_map(|id| symbol_of(&state, id)).next_back();
        match (thing, trail.get(&point), tile) {
            _ if point == player => symbol_of(&state, state.player()).unwrap_or('@'),
            (Some(symbol), ..) | (_, Some(&symbol), _) | (_, _, Some(Tile::Feature(symbol, _))) => symbol,
            (_, _, Some(Tile::Floor)) => '·',
            (_, _, Some(Tile::Wall)) => WALL,
            _ => ' ',
        }
    };

    // A dotted edge shows that the room goes on past it.
    let rule = |whole: bool| if whole { "─" } else { "┄" }.repeat(2 * xs.clone().count() + 1);
    let [left, right] = [*xs.start() == 1, *xs.end() == grid.width as i64].map(|whole| if whole { '│' } else { '┆' });
    if way.is_empty() {
        stage.output().illustrate(Illustration::FloorPlan);
    }
    stage.output().write(Style::Figure, |out| {
        out.extend(["┌", &rule(*ys.start() == 1), "┐\n"]);
        for y in ys.clone() {
            out.extend([left, ' ']);
            let mut symbols = xs.clone().map(|x| symbol(Point { x, y })).peekable();
            while let Some(symbol) = symbols.next() {
                let joined = symbol == WALL && symbols.peek() == Some(&WALL);
                out.push(symbol);
                out.extend((symbol.width() != Some(2)).then_some(if joined { WALL } else { ' ' }));
            }
            out.extend([right, '\n']);
        }
        out.extend(["└", &rule(*ys.end() == grid.height as i64), "┘"]);
    });
}

/// At most `room` positions of a side, centred on the player as far as the walls allow.
pub fn view(player: i64, side: usize, room: usize) -> RangeInclusive<i64> {
    let (side, shown) = (side as i64, room.max(3).min(side) as i64);
    let first = player.saturating_sub(shown / 2).clamp(1, side - shown + 1);
    first..=first + shown - 1
}

/// A thing's `symbol`, or else the usual one for its sort. A feature or an unlisted thing has no usual one.
fn symbol_of(state: &State, id: Id) -> Option<char> {
    state.get(id, Prop::SYMBOL).text().chars().next().or_else(|| match () {
        () if id == state.player() || state.position(id).is_none() || state.flag(id, Prop::UNLISTED) => None,
        () if state.is(id, Classes::MONSTERS) => Some('M'),
        () if state.is(id, Classes::PEOPLE) => Some('P'),
        () => Some('*'),
    })
}
