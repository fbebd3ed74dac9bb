//! Draws a plan in box-drawing characters.

use unicode_width::UnicodeWidthStr;

use super::{
    key::Note,
    plan::{Line, Panel, Plan, Sign},
    spot::{Spot, spot},
};

/// A box's corners and edges by row and column, and then the same where a line joins it.
const PLAIN: [[&str; 3]; 2] = [["┌─┐", "│ │", "└─┘"], ["┌┴┐", "┤ ├", "└┬┘"]];
const PLAYERS: [[&str; 3]; 2] = [["╔═╗", "║ ║", "╚═╝"], ["╔╧╗", "╢ ╟", "╚╤╝"]];

const KEY_WIDTH: usize = 76;

/// The title, the drawing, the key and the notes.
pub fn page(plan: &Plan) -> String {
    let notes = notes(plan).collect::<Vec<_>>().join("\n");
    let blocks = [&plan.title, &drawing(plan), &key(plan), &notes];
    blocks.into_iter().filter(|block| !block.is_empty()).map(String::as_str).collect::<Vec<_>>().join("\n\n") + "\n"
}

pub fn key(plan: &Plan) -> String {
    let mut rows = Vec::<String>::new();
    for entry in plan.key.iter().map(spell) {
        match rows.last_mut() {
            Some(row) if row.width() + entry.width() < KEY_WIDTH => row.extend(["   ", &entry]),
            _ => rows.push(entry),
        }
    }
    rows.join("\n")
}

pub fn notes(plan: &Plan) -> impl Iterator<Item = String> {
    plan.notes.iter().map(spell)
}

fn spell(note: &Note) -> String {
    format!("{} {}", note.mark.symbol(), note.text)
}

pub fn drawing(plan: &Plan) -> String {
    let mut canvas = Canvas(vec![Vec::new(); plan.size.y as usize]);
    plan.lines.iter().for_each(|line| canvas.line(line));
    plan.panels.iter().for_each(|panel| canvas.panel(panel));
    plan.signs.iter().for_each(|sign| canvas.sign(sign, &plan.panels[sign.port.room]));
    canvas.print()
}

/// For each row, what is drawn on it: the first column, the width, and the ink. Later strokes cover earlier ones.
struct Canvas<'p>(Vec<Vec<(i32, i32, Ink<'p>)>>);

#[derive(Clone, Copy)]
enum Ink<'p> {
    Glyph(char),
    /// Kept whole, as a character of it may be wide, or have no width.
    Words(&'p str),
}

fn cell(point: Spot) -> Spot {
    spot(point.x / 2, point.y / 2)
}

fn border(panel: &Panel, side: Spot, joined: bool) -> char {
    let glyphs = if panel.has_player { PLAYERS } else { PLAIN }[usize::from(joined)][(side.y + 1) as usize];
    glyphs.chars().nth((side.x + 1) as usize).expect("a side is one step from the middle")
}

impl<'p> Canvas<'p> {
    fn run(&mut self, from: Spot, length: i32, glyph: char) {
        self.0[from.y as usize].push((from.x, length, Ink::Glyph(glyph)));
    }

    fn words(&mut self, from: Spot, words: &'p str) {
        self.0[from.y as usize].push((from.x, words.width() as i32, Ink::Words(words)));
    }

    fn line(&mut self, line: &Line) {
        let [across, down] = if line.dotted { ['┄', '┆'] } else { ['─', '│'] };
        let mut cells: Vec<_> = line.points.iter().copied().map(cell).collect();
        // A slant needs a character of its own at the corner of each box. A dead end has only one box.
        for (end, next) in [(cells.len() - 1, cells.len() - 2), (0, 1)] {
            let outward = (cells[next] - cells[end]).heading();
            if outward.is_diagonal() && (end == 0 || line.points.len() > 2) {
                cells.insert(end.max(next), cells[end] + outward);
            }
        }
        for two in cells.windows(2) {
            let (corner, size) = (spot(two[0].x.min(two[1].x), two[0].y.min(two[1].y)), two[1] - two[0]);
            match size.x {
                0 => (1..size.y.abs()).for_each(|y| self.run(corner + spot(0, y), 1, down)),
                // A diagonal runs level across a column that a label has widened.
                x => self.run(corner + spot(1, 0), x.abs() - 1, if size.y == 0 { across } else { '_' }),
            }
        }
        for three in cells.windows(3) {
            let (back, on) = ((three[0] - three[1]).heading(), (three[2] - three[1]).heading());
            let glyph = match back + on {
                Spot { x: 0, y: 0 } if on.x == on.y => '╲',
                Spot { x: 0, y: 0 } => '╱',
                _ if back.is_diagonal() || on.is_diagonal() => '•',
                arms => [['╯', '╰'], ['╮', '╭']][usize::from(arms.y > 0)][usize::from(arms.x > 0)],
            };
            self.run(three[1], 1, glyph);
        }
    }

    fn panel(&mut self, panel: &'p Panel) {
        let (first, last) = (cell(panel.top_left), cell(panel.bottom_right));
        let inside = last - first - spot(1, 1);
        for y in first.y..=last.y {
            let edge = i32::from(y == last.y) - i32::from(y == first.y);
            for (side, x, length) in [(-1, first.x, 1), (0, first.x + 1, inside.x), (1, last.x, 1)] {
                self.run(spot(x, y), length, border(panel, spot(side, edge), false));
            }
        }
        let top = first.y + 1 + (inside.y - panel.rows.len() as i32) / 2;
        for (y, (_, row)) in (top..).zip(&panel.rows) {
            self.words(spot(first.x + 1 + (inside.x - row.width() as i32) / 2, y), row);
        }
    }

    fn sign(&mut self, sign: &'p Sign, panel: &Panel) {
        let port = &sign.port;
        self.run(cell(sign.on_border), 1, border(panel, port.side, true));
        if let Some(mark) = port.dead_end {
            self.line(&Line { points: vec![sign.on_border, sign.toward], dotted: false });
            self.run(cell(sign.toward), 1, mark.symbol());
        }
        if let Some(mark) = port.mark {
            self.run(cell(sign.at), 1, mark.glyph(port.side));
        }
        if !port.label.is_empty() {
            let back = if sign.leftward { port.label.width() as i32 - 1 } else { 0 };
            self.words(cell(sign.label_at) - spot(back, 0), &port.label);
        }
    }

    fn print(self) -> String {
        let (mut text, mut row) = (String::new(), Vec::new());
        for strokes in self.0 {
            row.clear();
            for (x, width, ink) in strokes.into_iter().filter(|&(_, width, _)| width > 0) {
                let (first, end) = (x as usize, (x + width) as usize);
                row.resize(row.len().max(end), Ink::Glyph(' '));
                row[first..end].fill(if let Ink::Glyph(_) = ink { ink } else { Ink::Words("") });
                row[first] = ink;
            }
            for ink in &row {
                match *ink {
                    Ink::Glyph(glyph) => text.push(glyph),
                    Ink::Words(words) => text.push_str(words),
                }
            }
            text.push('\n');
        }
        text.pop();
        text
    }
}
