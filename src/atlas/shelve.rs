//! Arranges the parts of a map on a page of limited width, so that its area grows no faster than its rooms.

use super::spot::{Spot, spot};

/// Small parts stand side by side in this many columns, or in as many as a larger part needs.
const NARROWEST: usize = 4;

/// Cuts each part into strips of at most `columns`, and sets them out in rows as words are on a page.
pub fn shelve(parts: &[Vec<usize>], squares: &mut [Spot], columns: usize) {
    let strip_of = |square: Spot| square.x as usize / columns;
    let mut strips = Vec::new();
    for part in parts {
        close_up(part, squares);
        let mut rooms = part.clone();
        rooms.sort_by_key(|&room| strip_of(squares[room]));
        strips.extend(rooms.chunk_by(|&a, &b| strip_of(squares[a]) == strip_of(squares[b])).map(<[_]>::to_vec));
    }
    let sizes: Vec<_> = strips.iter().map(|strip| close_up(strip, squares)).collect();
    let width = sizes.iter().map(|size| size.x).fold(NARROWEST.min(columns) as i32, i32::max);
    let (mut corner, mut bottom) = (Spot::default(), 0);
    for (strip, size) in strips.iter().zip(sizes) {
        if corner.x + size.x > width {
            corner = spot(0, bottom);
        }
        strip.iter().for_each(|&room| squares[room] = squares[room] + corner);
        bottom = bottom.max(corner.y + size.y);
        corner.x += size.x;
    }
}

/// Moves rooms to the origin and takes out the rows and columns that none is in. Returns the size that is left.
pub fn close_up(rooms: &[usize], squares: &mut [Spot]) -> Spot {
    let used = |axis: fn(Spot) -> i32| {
        let mut used: Vec<_> = rooms.iter().map(|&room| axis(squares[room])).collect();
        used.sort_unstable();
        used.dedup();
        used
    };
    let (xs, ys) = (used(|square| square.x), used(|square| square.y));
    let rank = |used: &[i32], at| used.partition_point(|&other| other < at) as i32;
    for &room in rooms {
        squares[room] = spot(rank(&xs, squares[room].x), rank(&ys, squares[room].y));
    }
    spot(xs.len() as i32, ys.len() as i32)
}
