//! Finds a line for each passage, on a lattice that has a node for each square and one between each two.
//!
//! Lines never share a stretch or a bend. They may cross at right angles.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_width::UnicodeWidthStr;

use super::{
    chart::{Chart, Way},
    key::Mark,
    passage::{Passage, passages},
    spot::{SIDES, Spot, spot},
};

/// A line between rooms more squares apart than this would be harder to follow than a list.
const FARTHEST: i32 = 12;
/// Nodes that the search for one line may try. It keeps the time linear.
const PATIENCE: usize = 600;
const LONGEST_WORD: usize = 16;

const STEP: i32 = 2;
const BEND: i32 = 3;
const SLANTED_BEND: i32 = 9;
const CROSSING: i32 = 5;
const ARRIVING_ASKEW: i32 = 8;

#[derive(Default)]
pub struct Routes<'c> {
    pub tracks: Vec<Track>,
    pub ports: Vec<Port>,
    /// The exits that have no line, each with its room.
    pub listed: Vec<(usize, &'c Way)>,
}

pub struct Track {
    pub rooms: [usize; 2],
    /// From the node of one room to that of the other.
    pub nodes: Vec<Spot>,
    pub dotted: bool,
}

/// Where a line meets a room.
pub struct Port {
    pub room: usize,
    pub side: Spot,
    pub mark: Option<Mark>,
    pub label: String,
    /// The line goes no further than the first node, which has this mark.
    pub dead_end: Option<Mark>,
}

pub fn route<'c>(chart: &'c Chart, squares: &[Spot]) -> Routes<'c> {
    let mut router = Router {
        chart,
        squares,
        extent: Spot::extent(squares.iter().copied()) * 2,
        nodes: squares.iter().map(|&square| (square * 2, Node::Room)).collect(),
        used_sides: FxHashSet::default(),
        routes: Routes::default(),
    };
    // The lines that have only one good course choose first.
    let mut passages = passages(chart);
    passages.sort_by_cached_key(|passage| {
        let apart = squares[passage.to] - squares[passage.from];
        (passage.step() != Some(apart.heading()), apart.length() == 0, apart.length(), passage.back.is_none())
    });
    passages.iter().for_each(|passage| router.join(passage));
    for (room, ways) in chart.rooms.iter().map(|room| &room.ways).enumerate() {
        ways.iter().filter(|way| Mark::of_lead(way).is_some()).for_each(|way| router.stub(room, way));
    }
    router.routes.listed.sort_by_key(|&(room, way)| (room, way.direction.rank()));
    router.routes
}

struct Router<'c, 's> {
    chart: &'c Chart,
    squares: &'s [Spot],
    extent: Spot,
    nodes: FxHashMap<Spot, Node>,
    used_sides: FxHashSet<(usize, Spot)>,
    routes: Routes<'c>,
}

#[derive(Clone, Copy)]
enum Node {
    Room,
    Straight(Spot),
    Full,
}

/// A node, and the step by which a line came to it.
type Arrival = (Spot, Spot);

impl<'c> Router<'c, '_> {
    fn join(&mut self, passage: &Passage<'c>) {
        let &Passage { from, to, forth, back } = passage;
        let Some(nodes) = self.search(passage) else {
            return self.routes.listed.extend([(from, forth)].into_iter().chain(back.map(|back| (to, back))));
        };
        for three in nodes.windows(3) {
            let step = three[1] - three[0];
            let node = if three[2] - three[1] == step { Node::Straight(step) } else { Node::Full };
            self.nodes.entry(three[1]).and_modify(|crossed| *crossed = Node::Full).or_insert(node);
        }
        let (first, last) = (nodes[1] - nodes[0], nodes[nodes.len() - 2] - nodes[nodes.len() - 1]);
        self.open(from, first, Some(forth), [Mark::of_door(forth), Mark::of_condition(forth)]);
        match back {
            // One door is drawn once.
            Some(way) if way.door == forth.door => self.open(to, last, back, [None, Mark::of_condition(way)]),
            Some(way) => self.open(to, last, back, [Mark::of_door(way), Mark::of_condition(way)]),
            None => self.open(to, last, None, [None, Some(Mark::OneWay)]),
        };
        self.routes.tracks.push(Track { rooms: [from, to], nodes, dotted: passage.is_worded() });
    }

    /// Marks an exit that leads to no room on the map.
    fn stub(&mut self, room: usize, way: &'c Way) {
        let sides = SIDES.into_iter().filter_map(|side| Some((self.leaving(room, way, side)?, side)));
        let Some((_, side)) = sides.min_by_key(|&(cost, _)| cost) else { return self.routes.listed.push((room, way)) };
        let has_space = self.nodes.insert(self.squares[room] * 2 + side, Node::Full).is_none();
        let (dead_end, on_port) = if has_space { (Mark::of_lead(way), None) } else { (None, Mark::of_lead(way)) };
        self.open(room, side, Some(way), [Mark::of_door(way), on_port]).dead_end = dead_end;
    }

    /// A port has space for one mark on its line. Any other follows the exit's word.
    fn open(&mut self, room: usize, side: Spot, way: Option<&Way>, marks: [Option<Mark>; 2]) -> &mut Port {
        let mut marks = marks.into_iter().flatten();
        let mark = marks.next();
        let mut label = way.filter(|way| way.side().is_none()).map(Way::word).unwrap_or_default();
        label.extend(marks.map(|mark| mark.glyph(side)));
        self.used_sides.insert((room, side));
        self.routes.ports.push_mut(Port { room, side, mark, label, dead_end: None })
    }

    fn is_spare(&self, room: usize, side: Spot) -> bool {
        !self.chart.rooms[room].reserves(side) && !self.used_sides.contains(&(room, side))
    }

    /// The cost of an exit's leaving by a side, if it may.
    fn leaving(&self, room: usize, way: &Way, side: Spot) -> Option<i32> {
        match way.side() {
            Some(own) => (own == side).then_some(0),
            None => (self.is_spare(room, side) && way.word().width() <= LONGEST_WORD).then(|| way.oddness(side)),
        }
    }

    /// The cost of a passage's ending on a side of its far room, if it may.
    fn ending(&self, passage: &Passage, side: Spot) -> Option<i32> {
        let Some(back) = passage.back else {
            let askew = passage.step().is_some_and(|step| step != -side);
            let cost = ARRIVING_ASKEW * i32::from(askew) + i32::from(side.is_diagonal());
            return self.is_spare(passage.to, side).then_some(cost);
        };
        self.leaving(passage.to, back, side)
    }

    /// The cost of stepping onto a node that is no room's, if a line may.
    fn entering(&self, (node, step): Arrival) -> Option<i32> {
        let on_page = (-1..self.extent.x).contains(&node.x) && (-1..self.extent.y).contains(&node.y);
        match self.nodes.get(&node) {
            None if on_page => Some(STEP),
            Some(Node::Straight(other)) if other.dot(step) == 0 => Some(STEP + CROSSING),
            _ => None,
        }
    }

    /// The cheapest line, by A*.
    fn search(&self, passage: &Passage) -> Option<Vec<Spot>> {
        let (start, goal) = (self.squares[passage.from] * 2, self.squares[passage.to] * 2);
        if (goal - start).length() > 2 * FARTHEST {
            return None;
        }
        let estimate = |node: Spot| STEP * ((goal - node).x.abs() + (goal - node).y.abs() - 1).max(0);
        let origin = (start, spot(0, 0));
        let mut came_from = FxHashMap::<Arrival, Arrival>::default();
        let mut frontier = BinaryHeap::from([Reverse((0, 0, origin, origin))]);
        while let Some(Reverse((_, cost, arrival @ (node, heading), previous))) = frontier.pop() {
            if came_from.contains_key(&arrival) {
                continue;
            }
            came_from.insert(arrival, previous);
            if node == goal && arrival != origin {
                let back = std::iter::successors(Some(arrival), |at| (*at != origin).then(|| came_from[at]));
                let mut nodes: Vec<_> = back.map(|(node, _)| node).collect();
                nodes.reverse();
                // A line may not loop over itself to get round a sharp corner.
                if nodes[1..].iter().collect::<FxHashSet<_>>().len() == nodes.len() - 1 {
                    return Some(nodes);
                }
                continue;
            }
            if came_from.len() > PATIENCE {
                break;
            }
            let may_turn = arrival == origin || !self.nodes.contains_key(&node);
            for step in SIDES.into_iter().filter(|&step| step == heading || (may_turn && step.dot(heading) >= 0)) {
                let next = (node + step, step);
                let price = match () {
                    () if arrival == origin => self
                        .leaving(passage.from, passage.forth, step)
                        .and_then(|side| Some(side + self.entering(next)?)),
                    () if next.0 == goal => self.ending(passage, -step),
                    // A diagonal is only ever the step between a room and the node at its corner.
                    () if step.is_diagonal() => None,
                    () => self.entering(next),
                };
                if let Some(price) = price {
                    let cost = cost + price + bend(heading, step);
                    frontier.push(Reverse((cost + estimate(next.0), cost, next, arrival)));
                }
            }
        }
        None
    }
}

fn bend(heading: Spot, step: Spot) -> i32 {
    match () {
        () if step == heading || heading.length() == 0 => 0,
        () if step.is_diagonal() || heading.is_diagonal() => SLANTED_BEND,
        () => BEND,
    }
}
