//! The floor plan of a tile room.

use super::{Direction, Id};

/// A tile's position, counted from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub fn toward(self, direction: &Direction) -> Self {
        let (dx, dy) = direction.offset().unwrap_or_default();
        Self { x: self.x.saturating_add(dx.into()), y: self.y.saturating_add(dy.into()) }
    }

    pub fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// A space in the drawing: no part of the room.
    Void,
    /// A character that the room's `tiles` gives to an item.
    Feature(char, Id),
}

impl Tile {
    /// Whether it can be stood on, unless something solid is there.
    pub fn is_passable(self) -> bool {
        matches!(self, Self::Floor | Self::Feature(..))
    }
}

#[derive(Debug)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    /// Row by row, indices into `palette`.
    pub cells: Vec<u8>,
    pub palette: Vec<Tile>,
    /// Where the `@` is drawn.
    pub start: Option<Point>,
}

impl Grid {
    /// A point's index in `cells`, if it is inside the room.
    pub fn index(&self, Point { x, y }: Point) -> Option<usize> {
        let inside = (1..=self.width as i64).contains(&x) && (1..=self.height as i64).contains(&y);
        inside.then(|| (y - 1) as usize * self.width + (x - 1) as usize)
    }

    pub fn point(&self, index: usize) -> Point {
        Point { x: (index % self.width + 1) as i64, y: (index / self.width + 1) as i64 }
    }

    pub fn tile(&self, point: Point) -> Option<Tile> {
        self.index(point).map(|index| self.palette[usize::from(self.cells[index])])
    }

    /// Where the tiles of some sort are, row by row.
    pub fn points(&self, wanted: impl Fn(Tile) -> bool) -> impl Iterator<Item = Point> {
        let wanted: Vec<_> = self.palette.iter().map(|&tile| wanted(tile)).collect();
        let cells = self.cells.iter().enumerate().filter(move |&(_, &cell)| wanted[usize::from(cell)]);
        cells.map(|(index, _)| self.point(index))
    }

    /// The items that the room's `tiles` names, with their characters.
    pub fn features(&self) -> impl Iterator<Item = (char, Id)> {
        self.palette.iter().filter_map(|tile| match *tile {
            Tile::Feature(symbol, id) => Some((symbol, id)),
            _ => None,
        })
    }
}
