//! Measures a map: where each box, line and word goes. Text and SVG draw the same plan.
//!
//! Positions count half characters, so that a picture can centre on a box what text must put on a row.

use std::iter::once;

use unicode_width::UnicodeWidthStr;

use super::{
    chart::{Chart, Room},
    key::{self, Mark, Note},
    place::place,
    route::{Port, Routes, Track, route},
    spot::{Spot, spot},
};

/// Rooms across a page, beyond which a map continues below.
pub const COLUMNS: usize = 24;
/// Four names of this width fit an 80-column terminal.
const NAME_WIDTH: usize = 13;
const LONGEST_UNBROKEN: usize = 24;
const MONSTERS_SHOWN: usize = 6;

pub struct Plan {
    pub(super) title: String,
    /// In whole characters.
    pub(super) size: Spot,
    pub(super) panels: Vec<Panel>,
    pub(super) lines: Vec<Line>,
    pub(super) signs: Vec<Sign>,
    pub(super) key: Vec<Note>,
    pub(super) notes: Vec<Note>,
}

/// A room's box.
pub struct Panel {
    pub top_left: Spot,
    pub bottom_right: Spot,
    pub has_player: bool,
    /// The rows of its name, and then those of each monster with the monster's mark.
    pub rows: Vec<(Option<Mark>, String)>,
}

pub struct Line {
    pub points: Vec<Spot>,
    pub dotted: bool,
}

/// What stands where a line meets a box.
pub struct Sign {
    pub port: Port,
    pub on_border: Spot,
    /// Just outside the box.
    pub at: Spot,
    /// The line's first node.
    pub toward: Spot,
    /// The label's first character, or its last if it runs leftward.
    pub label_at: Spot,
    pub leftward: bool,
}

impl Plan {
    pub fn new(chart: &Chart) -> Self {
        Self::on(chart, &place(chart, COLUMNS))
    }

    pub(super) fn on(chart: &Chart, squares: &[Spot]) -> Self {
        let routes = route(chart, squares);
        let mut has_more = vec![false; squares.len()];
        routes.listed.iter().for_each(|&(room, _)| has_more[room] = true);
        let rooms = chart.rooms.iter().enumerate();
        let rows: Vec<_> = rooms.map(|(at, room)| rows(room, Some(at) == chart.here, has_more[at])).collect();
        let page = Page::new(squares, &rows, &routes);
        let notes = key::notes(chart, &routes);
        let panel = |(room, rows)| Panel {
            top_left: page.border(room, spot(-1, -1)),
            bottom_right: page.border(room, spot(1, 1)),
            has_player: Some(room) == chart.here,
            rows,
        };
        Self {
            title: chart.title.clone(),
            size: spot(page.xs.length(), page.ys.length()),
            panels: rows.into_iter().enumerate().map(panel).collect(),
            key: key::key(chart, &routes, &notes),
            notes,
            lines: routes.tracks.iter().map(|track| page.line(track)).collect(),
            signs: routes.ports.into_iter().map(|port| page.sign(port)).collect(),
        }
    }
}

pub fn rows(room: &Room, has_player: bool, has_more: bool) -> Vec<(Option<Mark>, String)> {
    let mut name = room.name.clone();
    name.extend(has_more.then(|| Mark::Listed.symbol()));
    if has_player {
        name = format!("{} {name}", Mark::Player.symbol());
    }
    let mut rows: Vec<_> = wrap(&name).map(|row| (None, row)).collect();
    // A boss is never among those left out.
    let mut monsters: Vec<_> = room.monsters.iter().collect();
    monsters.sort_by_key(|monster| !monster.is_boss);
    for monster in monsters.iter().take(MONSTERS_SHOWN) {
        let mark = Mark::of_monster(monster);
        rows.extend(wrap(&format!("{} {}", mark.symbol(), monster.name)).map(|row| (Some(mark), row)));
    }
    if monsters.len() > MONSTERS_SHOWN {
        rows.push((Some(Mark::Monster), format!("and {} more", monsters.len() - MONSTERS_SHOWN)));
    }
    rows
}

fn wrap(text: &str) -> impl Iterator<Item = String> + use<> {
    let mut words = text.split(' ').map(UnicodeWidthStr::width);
    // The first word may be a mark, which should not have a row to itself.
    let first = words.next().map_or(0, |first| if first == 1 { 2 + words.next().unwrap_or(0) } else { first });
    let width = words.fold(first, usize::max).clamp(NAME_WIDTH, LONGEST_UNBROKEN);
    let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect::<Vec<_>>().into_iter()
}

/// The page's columns and rows, called lanes. Four repeat: a gutter, a lane of ports, one of rooms, and one of ports.
struct Page<'s> {
    squares: &'s [Spot],
    xs: Lanes,
    ys: Lanes,
}

/// Where each lane starts, and then where the last ends.
struct Lanes(Vec<i32>);

fn lane_of(node: Spot) -> Spot {
    node * 2 + spot(2, 2)
}

impl<'s> Page<'s> {
    fn new(squares: &'s [Spot], rows: &[Vec<(Option<Mark>, String)>], routes: &Routes) -> Self {
        let count = Spot::extent(squares.iter().copied()) * 4 + spot(1, 1);
        let mut widths: Vec<_> = (0..count.x).map(|lane| usize::from((2..count.x - 2).contains(&lane))).collect();
        let mut heights: Vec<_> =
            (0..count.y).map(|lane| usize::from((2..count.y - 2).contains(&lane) && lane % 2 == 0)).collect();
        let mut need = |lane: Spot, width: usize, height: usize| {
            widths[lane.x as usize] = widths[lane.x as usize].max(width);
            heights[lane.y as usize] = heights[lane.y as usize].max(height);
        };
        for (&square, rows) in squares.iter().zip(rows) {
            let widest = rows.iter().map(|(_, row)| row.width()).max().unwrap_or(0);
            need(lane_of(square * 2), widest + 4, rows.len() + 2);
        }
        routes.tracks.iter().flat_map(|track| &track.nodes).for_each(|&node| need(lane_of(node), 1, 1));
        // The labels above a room share its width, as do those below.
        let mut shared = vec![[0, 0]; squares.len()];
        for Port { room, side, mark, label, dead_end } in &routes.ports {
            let lane = lane_of(squares[*room] * 2);
            if dead_end.is_some() {
                need(lane + *side * 2, 1, 1);
            }
            let shows = mark.is_some() || !label.is_empty() || side.is_diagonal();
            need(lane + *side, 1 + if side.y == 0 { label.width() } else { 0 }, usize::from(shows));
            if side.y != 0 && !label.is_empty() {
                let shared = &mut shared[*room][usize::from(side.y > 0)];
                *shared += label.width() + 1;
                need(lane, 2 * *shared + 3, 0);
            }
        }
        // A line round the outside keeps its distance from the boxes.
        for (gutter, ports) in [(0, 1), (widths.len() - 1, widths.len() - 2)] {
            widths[ports] = widths[ports].max(widths[gutter]);
        }
        Self { squares, xs: Lanes::new(&widths), ys: Lanes::new(&heights) }
    }

    /// The middle of a lane's crossing with another, or the edge of it that lies toward a side.
    fn point(&self, lane: Spot, toward: Spot) -> Spot {
        spot(self.xs.point(lane.x, toward.x), self.ys.point(lane.y, toward.y))
    }

    fn middle(&self, node: Spot) -> Spot {
        self.point(lane_of(node), spot(0, 0))
    }

    fn border(&self, room: usize, side: Spot) -> Spot {
        self.point(lane_of(self.squares[room] * 2), side)
    }

    fn line(&self, Track { rooms, nodes, dotted }: &Track) -> Line {
        let last = nodes.len() - 1;
        let bends = nodes.windows(3).filter(|three| {
            let step = three[1] - three[0];
            step != three[2] - three[1] || step.is_diagonal()
        });
        let points = once(self.border(rooms[0], nodes[1] - nodes[0]))
            .chain(bends.map(|three| self.middle(three[1])))
            .chain([self.border(rooms[1], nodes[last - 1] - nodes[last])]);
        Line { points: points.collect(), dotted: *dotted }
    }

    fn sign(&self, port: Port) -> Sign {
        let (side, on_border) = (port.side, self.border(port.room, port.side));
        let at = on_border + side * 2;
        let offset = match (side.x, side.y) {
            (0, _) => 2,
            (x, 0) => x,
            (x, _) => -x,
        };
        let toward = self.middle(self.squares[port.room] * 2 + side);
        Sign { port, on_border, at, toward, label_at: at + spot(2 * offset, 0), leftward: offset < 0 }
    }
}

impl Lanes {
    fn new(sizes: &[usize]) -> Self {
        let ends = sizes.iter().scan(0, |end, &size| {
            *end += size as i32;
            Some(*end)
        });
        Self(once(0).chain(ends).collect())
    }

    fn length(&self) -> i32 {
        self.0[self.0.len() - 1]
    }

    fn point(&self, lane: i32, toward: i32) -> i32 {
        let (first, last) = (self.0[lane as usize], self.0[lane as usize + 1] - 1);
        first + last + toward * (last - first)
    }
}
