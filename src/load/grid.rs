//! Reads a tile room's drawing.

use std::sync::Arc;

use super::{Loader, node::Node};
use crate::{
    limits,
    world::{Classes, Direction, Entity, Grid, Id, Point, Prop, Tile, Value},
};

/// The characters that every grid knows. The first pads short rows.
const PLAIN: [(char, Tile); 4] = [(' ', Tile::Void), ('.', Tile::Floor), ('#', Tile::Wall), ('@', Tile::Floor)];

impl Loader<'_> {
    pub(super) fn build_grid(&mut self, location: &mut Entity, body: &Node) {
        for tile in body.section("tiles") {
            match tile.key.parse::<char>() {
                Ok(symbol) if !PLAIN.iter().any(|(plain, _)| *plain == symbol) => {
                    location.legend.retain(|(known, _)| *known != symbol);
                    let item = self.reference(&tile.value, Classes::ITEMS);
                    location.legend.extend(item.map(|item| (symbol, item)));
                }
                _ => self.fault(tile.at, "a tile is one character other than `.`, `#`, `@` and a space"),
            }
        }
        let Some((drawing, at)) = body.get("grid").and_then(|node| Some((node.text()?, node.at))) else { return };
        let features = location.legend.iter().map(|&(symbol, item)| (symbol, Tile::Feature(symbol, item)));
        let palette: Vec<_> = PLAIN.into_iter().chain(features).collect();
        let rows: Vec<_> = drawing.trim_end().lines().map(str::trim_end).collect();
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if width.max(rows.len()) > limits::GRID_SIDE || palette.len() > 256 {
            return self.fault(at, format!("a grid is limited to {0} by {0} tiles of 256 sorts", limits::GRID_SIDE));
        }

        let mut grid = Grid {
            width,
            height: rows.len(),
            cells: vec![0; width * rows.len()],
            palette: palette.iter().map(|&(_, tile)| tile).collect(),
            start: None,
        };
        for (y, row) in rows.iter().enumerate() {
            for (x, (offset, symbol)) in row.char_indices().enumerate() {
                let cell = palette.iter().position(|&(known, _)| known == symbol);
                let second_start = symbol == '@' && grid.start.replace(grid.point(y * width + x)).is_some();
                let Some(cell) = cell.filter(|_| !second_start) else {
                    let at = self.world.align(at, drawing, row.as_ptr().addr() - drawing.as_ptr().addr() + offset);
                    return match second_start {
                        true => self.fault(at, "a grid has only one `@`"),
                        false => self.fault_with(
                            at,
                            format!("unknown tile `{symbol}`"),
                            "name the item that it stands for under `tiles`".to_owned(),
                        ),
                    };
                };
                grid.cells[y * width + x] = cell as u8;
            }
        }
        if grid.points(|tile| tile == Tile::Floor).next().is_none() {
            return self.fault(at, "a grid needs at least one tile of floor");
        }
        location.grid = Some(Arc::new(grid));
    }

    /// Checks each thing's `x`, `y` and `exit` against the room that it is in.
    pub(super) fn check_position(&mut self, id: Id, body: &Node) {
        self.check_features(id, body);
        let thing = self.world.entity(id);
        let [x, y] = [Prop::X, Prop::Y].map(|prop| thing.values.get(prop).map(Value::int));
        let Some(room) = thing.values.get(Prop::AT).and_then(Value::thing).map(|room| self.world.entity(room)) else {
            return;
        };
        let (key, fault) = match (x, y, &room.grid) {
            (None, None, _) => return,
            (Some(_), None, _) | (None, Some(_), _) => ("at", "`x` and `y` go together".to_owned()),
            (_, _, None) => ("x", format!("`{}` has no grid", room.id)),
            (Some(x), Some(y), Some(grid)) => match (grid.tile(Point { x, y }), thing.values.get(Prop::EXIT)) {
                (None | Some(Tile::Void), _) => {
                    ("x", format!("{x}, {y} is outside `{}`, which is {} by {}", room.id, grid.width, grid.height))
                }
                (_, Some(exit)) if !has_exit(room, exit) => {
                    ("exit", format!("`{}` has no exit `{}`", room.id, exit.text()))
                }
                _ => return,
            },
        };
        self.fault(body.get(key).map_or(thing.written, |node| node.at), fault);
    }

    /// Checks the items that a room's `tiles` names.
    fn check_features(&mut self, room: Id, body: &Node) {
        for (symbol, item) in self.world.entity(room).legend.clone() {
            let (room, item) = (self.world.entity(room), self.world.entity(item));
            let written = body.get("tiles").and_then(|tiles| tiles.get(&symbol.to_string()));
            let at = written.map_or(room.written, |node| node.at);
            let fixed = [Prop::FIXED, Prop::IS_SCENERY, Prop::IS_DOOR].iter().any(|&flag| item.values.is_true(flag));
            if let Some(exit) = item.values.get(Prop::EXIT).filter(|exit| !has_exit(room, exit)) {
                self.fault(at, format!("`{}` has no exit `{}` for `{}` to take", room.id, exit.text(), item.id));
            } else if !fixed {
                self.fault_with(
                    at,
                    format!("`{}` is part of the drawing, so it must not be portable", item.id),
                    "make it `kind: scenery`, or place it with `at`, `x` and `y` instead".to_owned(),
                );
            }
        }
    }
}

fn has_exit(room: &Entity, exit: &Value) -> bool {
    let direction = Direction::new(exit.text());
    room.exits.iter().any(|known| known.direction == direction)
}
