//! The costly parts of the view, which a front end asks for apart: the map, and a tile room's grid.

use std::{collections::VecDeque, ops::RangeInclusive};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{can_act, id_of};
use crate::{
    actions::{
        look::{self, survey},
        session::GO_TO,
        tiles,
    },
    atlas::{Chart, Lead, Selection},
    diagnostic::{Diagnostic, printable},
    game::Game,
    stage::{Outcome, Output, Stage},
    world::{Classes, Grid, Id, Point, Prop, Tile, Value, words::fold},
};

/// The places that the player has visited, laid out as `map` draws them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Map {
    /// At most the 500 that are nearest the player, in the order written.
    pub rooms: Vec<MapRoom>,
}

/// A visited place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MapRoom {
    /// The author's id for it.
    pub id: String,
    /// Its name, or the word for darkness.
    pub name: String,
    /// Its column, counted eastward from 0. No two rooms share a square.
    pub x: i32,
    /// Its row, counted southward from 0.
    pub y: i32,
    /// The line that walks there: `go to`, with directions after it for a room that shares its name.
    pub command: Option<String>,
    /// The ways out that the player knows of.
    pub exits: Vec<MapExit>,
}

/// One end of a passage. A two-way passage is an exit of each of its rooms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MapExit {
    /// Such as `north`, or a word of the author's.
    pub direction: String,
    /// The id of the room that it leads to, if that is on the map.
    pub to: Option<String>,
    /// The name of its door.
    pub door: Option<String>,
}

/// The floor plan of the player's location.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TileRoom {
    /// The column of the first character of each row, counted from 1.
    pub left: i64,
    /// The number of the first row.
    pub top: i64,
    /// A character for each tile: `█` for a wall, `·` for floor, a space for neither, or else a feature's symbol.
    pub rows: Vec<String>,
    /// What stands on the tiles, in the order to draw it. The player comes last.
    pub standing: Vec<Standing>,
}

/// Something that stands on a tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    /// The author's id for it.
    pub id: String,
    /// `player`, `monster`, `person` or `item`.
    pub kind: &'static str,
    /// The character that the author draws it with, if any.
    pub symbol: Option<char>,
    /// Its column, counted from 1.
    pub x: i64,
    /// Its row, counted from 1.
    pub y: i64,
}

impl Game {
    /// The author's map of the world as it now stands, secrets and all, or of a part of it.
    pub(crate) fn chart(&self, selection: &Selection) -> Result<Chart, Diagnostic> {
        selection.chart(self.world(), &self.stage().state())
    }

    /// The map so far. Asking changes nothing. It is empty if the condition of an exit fails to run.
    pub fn map(&self) -> Map {
        self.peek(|stage| self.survive(map(stage)).unwrap_or_default()).0
    }

    /// The whole of the player's location, if it is a tile room and there is light.
    pub fn tile_room(&self) -> Option<TileRoom> {
        self.tile_room_within(usize::MAX)
    }

    /// As `tile_room`, cut to a square of so many tiles a side around the player.
    pub fn tile_room_within(&self, side: usize) -> Option<TileRoom> {
        let stage = self.stage();
        let grid = stage.grid().filter(|_| stage.state().is_lit())?;
        let (state, player) = (stage.state(), stage.player().id);
        let others = state.contents(state.here()).iter().copied().filter(|&id| id != player && is_drawn(stage, id));
        let centre = state.position(player).unwrap_or(Point { x: 1, y: 1 });
        let (xs, ys) = (tiles::view(centre.x, grid.width, side), tiles::view(centre.y, grid.height, side));
        let standing = others.chain([player]).filter_map(|id| standing(stage, id));
        let standing = standing.filter(|it| xs.contains(&it.x) && ys.contains(&it.y)).collect();
        let rows = ys.clone().map(|y| row(stage, grid, xs.clone(), y)).collect();
        Some(TileRoom { left: *xs.start(), top: *ys.start(), rows, standing })
    }

    /// The line that walks to a tile of the player's location, or up to whatever fills it, if any does.
    pub fn way_to_tile(&self, x: i64, y: i64) -> Option<String> {
        let stage = self.stage();
        (can_act(stage) && stage.state().is_lit()).then(|| tiles::way_to(stage, Point { x, y }))?
    }
}

fn map(stage: &Stage) -> Outcome<Map> {
    let visited = survey::visited(&stage.state());
    let sightings = survey::survey(stage, &visited)?;
    let places: Vec<_> = sightings.iter().map(|seen| (seen.location, seen.name.clone())).collect();
    let state = stage.state();
    let chart = Chart::known(&stage.world, &state, sightings);

    let mut namesakes = FxHashMap::<_, usize>::default();
    visited.iter().for_each(|&id| *namesakes.entry(fold(state.name(id))).or_default() += 1);
    let can_walk = can_act(stage) && stage.world.verb(GO_TO.verb()).enabled;
    // An author who has silenced the list of exits means the player to find them.
    let shows_untried = stage.world.messages.get(look::EXIT_LIST.key) != Some(&Value::from(""));
    let mut rooms = Vec::new();
    for ((room, square), (id, name)) in chart.placed().into_iter().zip(&places) {
        let is_named = name == state.name(*id) && namesakes[&fold(name)] == 1;
        let name = Output::plain(name).replace('\n', " ");
        let exits =
            room.ways.iter().filter(|way| shows_untried || matches!(way.to, Lead::Room(_))).map(|way| MapExit {
                direction: way.word(),
                to: if let Lead::Room(to) = way.to { Some(id_of(stage, places[to].0)) } else { None },
                door: way.door.as_ref().map(|door| Output::plain(&door.name)),
            });
        let command = (can_walk && is_named && *id != state.here()).then(|| format!("go to {name}"));
        rooms.push(MapRoom { id: id_of(stage, *id), name, x: square.x, y: square.y, command, exits: exits.collect() });
    }
    // In a tile room a direction is only one step.
    if can_act(stage) && !stage.world.has_tiles {
        spell_out_routes(&mut rooms, &id_of(stage, state.here()));
    }
    Ok(Map { rooms })
}

/// Gives each room that has no command the shortest known way to it, by breadth-first search. That is a `go to` for as
/// far as one will serve, since it stops when something happens, and then the directions one by one.
fn spell_out_routes(rooms: &mut [MapRoom], here: &str) {
    let mut unreached: FxHashMap<_, _> = rooms.iter().enumerate().map(|(at, room)| (room.id.clone(), at)).collect();
    let mut frontier: VecDeque<_> = unreached.remove(here).map(|at| (at, Vec::new())).into_iter().collect();
    while let Some((at, route)) = frontier.pop_front() {
        let route = rooms[at].command.clone().map_or(route, |go_to| vec![go_to]);
        for exit in &rooms[at].exits {
            let next = exit.to.as_ref().and_then(|to| unreached.remove(to));
            frontier.extend(next.map(|next| (next, [route.clone(), vec![format!("go {}", exit.direction)]].concat())));
        }
        rooms[at].command = (!route.is_empty()).then(|| route.join(". "));
    }
}

fn row(stage: &Stage, grid: &Grid, xs: RangeInclusive<i64>, y: i64) -> String {
    let symbol = |x| match grid.tile(Point { x, y }) {
        Some(Tile::Feature(drawn, id)) => own_symbol(stage, id).unwrap_or(drawn),
        Some(Tile::Floor) => '·',
        Some(Tile::Wall) => '█',
        _ => ' ',
    };
    printable(&xs.map(symbol).collect::<String>())
}

fn own_symbol(stage: &Stage, id: Id) -> Option<char> {
    Output::plain(stage.state().get(id, Prop::SYMBOL).text()).chars().next()
}

fn is_drawn(stage: &Stage, id: Id) -> bool {
    !stage.flag(id, Prop::HIDDEN) && (!stage.flag(id, Prop::UNLISTED) || own_symbol(stage, id).is_some())
}

fn standing(stage: &Stage, id: Id) -> Option<Standing> {
    let state = stage.state();
    let Point { x, y } = state.position(id)?;
    let kind = match () {
        () if id == state.player() => "player",
        () if state.is(id, Classes::MONSTERS) => "monster",
        () if state.is(id, Classes::CHARACTERS) => "person",
        () => "item",
    };
    Some(Standing { id: id_of(stage, id), kind, symbol: own_symbol(stage, id), x, y })
}
