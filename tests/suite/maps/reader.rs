//! Reads a text map as a person would: finds the boxes, follows each line to its end, and then reads the notes.

use std::collections::BTreeMap;

type Point = (i32, i32);

const SIDES: [(Point, &str); 8] = [
    ((0, -1), "north"),
    ((1, 0), "east"),
    ((0, 1), "south"),
    ((-1, 0), "west"),
    ((1, -1), "northeast"),
    ((1, 1), "southeast"),
    ((-1, 1), "southwest"),
    ((-1, -1), "northwest"),
];
const ARROWS: &str = "▲►▼◄◢◣◤◥";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exit {
    pub to: String,
    /// What the marks on its line say, if it has a line.
    pub marks: Option<Marks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub conditional: bool,
    pub locked: bool,
}

/// Every exit that a map claims, by room and direction. Names must be single narrow words.
pub fn exits(map: &str) -> BTreeMap<(String, String), Exit> {
    let (drawing, foot) = map.rsplit_once("\n\n@ start").unwrap();
    let sheet = Sheet::new(drawing);
    let mut exits = BTreeMap::new();
    for (&(start, side), room) in &sheet.ports {
        let (end, far_side) = sheet.follow(start, side);
        let (mark, label) = (sheet.at(step(start, side)), sheet.label(start, side));
        if !ARROWS.contains(mark) {
            let word = label.trim_end_matches('?');
            let compass = SIDES.iter().find(|(at, _)| *at == side).unwrap().1;
            let locked = [mark, sheet.at(step(end, far_side))].contains(&'■');
            let marks = Some(Marks { conditional: mark == '?' || label.ends_with('?'), locked });
            let exit = Exit { to: sheet.ports[&(end, far_side)].clone(), marks };
            let direction = if word.is_empty() { compass } else { word };
            assert_eq!(exits.insert((room.clone(), direction.to_owned()), exit), None, "drawn twice:\n{map}");
        }
    }
    for note in foot.lines() {
        let words: Vec<_> = note.split([' ', ',', ':']).filter(|word| !word.is_empty()).collect();
        let (room, directions, exit) = match words[..] {
            ["*", room, direction, "→", to, ..] => (room, vec![direction], Exit { to: to.to_owned(), marks: None }),
            ["=", room, direction, "also", ref others @ ..] => {
                (room, others.to_vec(), exits[&(room.to_owned(), direction.to_owned())].clone())
            }
            _ => continue,
        };
        for direction in directions {
            assert_eq!(exits.insert((room.to_owned(), direction.to_owned()), exit.clone()), None, "twice:\n{map}");
        }
    }
    exits
}

struct Sheet {
    rows: Vec<Vec<char>>,
    /// The room of each point where a line meets a box, with the way that the line sets out.
    ports: BTreeMap<(Point, Point), String>,
}

fn step((x, y): Point, (dx, dy): Point) -> Point {
    (x + dx, y + dy)
}

impl Sheet {
    fn new(drawing: &str) -> Self {
        let mut sheet =
            Self { rows: drawing.lines().map(|row| row.chars().collect()).collect(), ports: BTreeMap::new() };
        let points = (0..).zip(&sheet.rows).flat_map(|(y, row)| (0..row.len() as i32).map(move |x| (x, y)));
        let corners: Vec<_> = points.filter(|&point| "┌╔".contains(sheet.at(point))).collect();
        corners.into_iter().for_each(|corner| sheet.read_box(corner));
        sheet
    }

    fn at(&self, (x, y): Point) -> char {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(' ')
    }

    fn read_box(&mut self, (left, top): Point) {
        let right = (left..).find(|&x| "┐╗".contains(self.at((x, top)))).unwrap();
        let bottom = (top..).find(|&y| "└╚".contains(self.at((left, y)))).unwrap();
        let points: Vec<_> = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))).collect();
        let name: String = points.iter().map(|&point| self.at(point)).filter(char::is_ascii_alphanumeric).collect();
        for point @ (x, y) in points {
            let side = (i32::from(x == right) - i32::from(x == left), i32::from(y == bottom) - i32::from(y == top));
            let slants = side.0 != 0 && side.1 != 0 && "╲╱■□?◢◣◤◥".contains(self.at(step(point, side)));
            if slants || "┬┴├┤╤╧╟╢".contains(self.at(point)) {
                self.ports.insert((point, side), name.clone());
            }
        }
    }

    fn label(&self, port: Point, side: Point) -> String {
        let (skip, dx) = match side {
            (0, _) => (2, 1),
            (x, 0) => (1, x),
            (x, _) => (1, -x),
        };
        let letters = (skip..).map(|far| self.at(step(step(port, side), (far * dx, 0))));
        let word: String = letters.take_while(|&c| c.is_ascii_alphabetic() || c == '?').collect();
        if dx < 0 { word.chars().rev().collect() } else { word }
    }

    /// The port at the other end of a line.
    fn follow(&self, mut point: Point, mut heading: Point) -> (Point, Point) {
        loop {
            let level = (heading.0, 0);
            while heading.0 != 0 && heading.1 > 0 && self.at(step(point, level)) == '_' {
                point = step(point, level);
            }
            point = step(point, heading);
            while heading.0 != 0 && heading.1 < 0 && self.at(point) == '_' {
                point = step(point, level);
            }
            let back = (-heading.0, -heading.1);
            if self.ports.contains_key(&(point, back)) {
                return (point, back);
            }
            let arms = match self.at(point) {
                ' ' => panic!("a line breaks off at {point:?}:\n{}", self.around(point)),
                '╭' => vec![(1, 0), (0, 1)],
                '╮' => vec![(-1, 0), (0, 1)],
                '╰' => vec![(1, 0), (0, -1)],
                '╯' => vec![(-1, 0), (0, -1)],
                '•' => SIDES.iter().map(|&(side, _)| side).filter(|&side| self.has_arm(point, side)).collect(),
                _ => continue,
            };
            assert!(
                arms.len() == 2 && arms.contains(&back),
                "the bend at {point:?} is unclear:\n{}",
                self.around(point)
            );
            heading = arms[usize::from(arms[0] == back)];
        }
    }

    fn around(&self, (x, y): Point) -> String {
        (y - 5..=y + 5).flat_map(|y| (x - 20..=x + 20).map(move |x| self.at((x, y))).chain(['\n'])).collect()
    }

    fn has_arm(&self, point: Point, side: Point) -> bool {
        let runs_level = side.0 != 0 && self.at(step(point, (side.0, 0))) == '_';
        if runs_level && side.1 >= 0 { side.1 > 0 } else { self.at(step(point, side)) != ' ' }
    }
}
