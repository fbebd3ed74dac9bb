//! Gives each room a square. Rooms joined by compass exits form a block, and blocks joined in other ways a part.

use rustc_hash::FxHashSet;

use super::{
    chart::{Chart, Way},
    passage::{Passage, passages},
    shelve::shelve,
    spot::{SIDES, Spot},
};

/// Squares that stretching may go over, in all and for each room. It keeps the time linear.
const EFFORT: (usize, usize) = (200_000, 4);
/// How far from the room that leads to it a block may be put.
const REACH: i32 = 6;

/// Each room's square, in at most this many columns.
pub fn place(chart: &Chart, columns: usize) -> Vec<Spot> {
    let count = chart.rooms.len();
    let mut links = vec![Vec::new(); count];
    for passage in passages(chart) {
        links[passage.from].push(passage);
        links[passage.to].push(passage);
    }
    let mut placer = Placer {
        chart,
        links: &links,
        squares: vec![Spot::default(); count],
        reached_from: vec![None; count],
        effort: EFFORT.0 + EFFORT.1 * count,
    };
    let mut parts = Vec::new();
    for room in 0..count {
        if placer.reached_from[room].is_none() {
            let mut pending = vec![placer.block(room)];
            while let Some(part) = pending.pop() {
                parts.push(placer.annex(part, &mut pending).rooms);
            }
        }
    }
    shelve(&parts, &mut placer.squares, columns);
    placer.squares
}

struct Placer<'p> {
    chart: &'p Chart,
    links: &'p [Vec<Passage<'p>>],
    squares: Vec<Spot>,
    /// For each room that has a square, the room beside which it was put. The first of a block has itself.
    reached_from: Vec<Option<usize>>,
    effort: usize,
}

#[derive(Default)]
struct Piece {
    rooms: Vec<usize>,
    /// The squares of its rooms, and of the long lines between them.
    taken: FxHashSet<Spot>,
}

impl Placer<'_> {
    /// Lays out all that compass exits join to a room.
    fn block(&mut self, first: usize) -> Piece {
        let mut block = Piece::default();
        self.put(&mut block, first, first, Spot::default());
        let mut sweep = Sweep::default();
        while let Some((room, passages)) = sweep.next(&block, self.links) {
            for passage in passages {
                let (other, sign) = far_end(passage, room);
                if self.reached_from[other].is_none()
                    && let Some(step) = passage.step().filter(|&step| self.clashes(passage, step) == 0)
                    && let square = self.squares[room] + step * sign
                    && (!block.taken.contains(&square) || self.stretch(&mut block, room, step * sign))
                {
                    self.put(&mut block, other, room, square);
                }
            }
        }
        block
    }

    fn put(&mut self, block: &mut Piece, room: usize, from: usize, square: Spot) {
        (self.squares[room], self.reached_from[room]) = (square, Some(from));
        block.rooms.push(room);
        block.taken.insert(square);
    }

    /// Opens an empty row or column beside a room, unless too much effort has been spent.
    fn stretch(&mut self, block: &mut Piece, room: usize, step: Spot) -> bool {
        let Some(left) = self.effort.checked_sub(block.taken.len()) else { return false };
        self.effort = left;
        let (origin, shift) = (self.squares[room], if step.y == 0 { step } else { Spot { x: 0, ..step } });
        for &room in &block.rooms {
            if (self.squares[room] - origin).dot(shift) > 0 {
                self.squares[room] = self.squares[room] + shift;
            }
        }
        block.taken.clear();
        for &room in &block.rooms {
            let square = self.squares[room];
            let line = self.squares[self.reached_from[room].unwrap_or(room)] - square;
            let length = if line.is_diagonal() { 1 } else { line.length().max(1) };
            block.taken.extend((0..length).map(|steps| square + line.heading() * steps));
        }
        true
    }

    /// Adds to a part each block that it leads to. One for which there is no space starts a part of its own.
    fn annex(&mut self, mut part: Piece, pending: &mut Vec<Piece>) -> Piece {
        let mut sweep = Sweep::default();
        while let Some((room, passages)) = sweep.next(&part, self.links) {
            for passage in passages {
                let (other, _) = far_end(passage, room);
                if self.reached_from[other].is_some() {
                    continue;
                }
                let block = self.block(other);
                let fits = |&shift: &Spot| block.taken.iter().all(|&square| !part.taken.contains(&(square + shift)));
                let Some(shift) = self.shifts(passage, room).find(fits) else {
                    pending.push(block);
                    continue;
                };
                block.rooms.iter().for_each(|&room| self.squares[room] = self.squares[room] + shift);
                part.taken.extend(block.taken.iter().map(|&square| square + shift));
                part.rooms.extend(block.rooms);
            }
        }
        part
    }

    /// How many ends of a passage that ran this way would need a side that another exit has.
    fn clashes(&self, passage: &Passage, step: Spot) -> i32 {
        let ends = [(passage.from, Some(passage.forth), step), (passage.to, passage.back, -step)];
        let clashes = |(room, way, side): (usize, Option<&Way>, Spot)| {
            way.and_then(Way::side).is_none() && self.chart.rooms[room].reserves(side)
        };
        ends.into_iter().map(clashes).map(i32::from).sum()
    }

    /// The moves that would bring the far end of a passage near a room, best first.
    fn shifts(&self, passage: &Passage, room: usize) -> impl Iterator<Item = Spot> + use<> {
        let (other, sign) = far_end(passage, room);
        let oddness = |step: Spot| match passage.step() {
            Some(ideal) => 3 * (step - ideal).dot(step - ideal) + 6 * self.clashes(passage, step),
            None => passage.forth.oddness(step) + 6 * self.clashes(passage, step),
        };
        let sides = SIDES.map(|step| (oddness(step), step * sign));
        let mut offsets: Vec<_> =
            (1..=REACH).flat_map(|far| sides.map(|(oddness, side)| (oddness + 4 * far, side * far))).collect();
        offsets.sort_by_key(|&(cost, _)| cost);
        let onto = self.squares[room] - self.squares[other];
        offsets.into_iter().map(move |(_, offset)| onto + offset)
    }
}

/// Goes over the passages of a growing piece, the most telling first: two-way, outgoing, and then incoming.
#[derive(Default)]
struct Sweep {
    rooms_done: [usize; 3],
}

impl Sweep {
    fn next<'p>(
        &mut self,
        piece: &Piece,
        links: &'p [Vec<Passage<'p>>],
    ) -> Option<(usize, impl Iterator<Item = &'p Passage<'p>> + use<'p>)> {
        let round = self.rooms_done.iter().position(|&done| done < piece.rooms.len())?;
        let room = piece.rooms[self.rooms_done[round]];
        self.rooms_done[round] += 1;
        let round_of = move |passage: &Passage| passage.back.map_or(1 + usize::from(passage.from != room), |_| 0);
        Some((room, links[room].iter().filter(move |passage| round_of(passage) == round)))
    }
}

/// The other room of a passage, and -1 if getting there means going through it backward.
fn far_end(passage: &Passage, room: usize) -> (usize, i32) {
    if passage.from == room { (passage.to, 1) } else { (passage.from, -1) }
}
