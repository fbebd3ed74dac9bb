//! One room file: its size, and then an entry a line.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::{
    diagnostic::{FileId, Span},
    limits,
    load::{
        Loader,
        import::field::{Fault, Field},
    },
    world::Point,
};

const LAYOUTS: &str = "the entries are `S x y`, `O x y`, `C x y gold`, `D x y file` and `E x y`";
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];
const MOST_GOLD: i64 = 1_000_000_000;

pub struct Room<'t> {
    /// The line that gives the size.
    pub at: Span,
    width: i64,
    height: i64,
    /// Those inside the room, each on a tile of its own, and one of them the start.
    pub fixtures: Vec<Fixture<'t>>,
}

pub struct Fixture<'t> {
    pub at: Span,
    pub point: Point,
    pub sort: Sort<'t>,
}

pub enum Sort<'t> {
    Start,
    Obstacle,
    Chest { gold: i64 },
    Door { file: Field<'t> },
    Exit,
}

impl<'t> Room<'t> {
    /// Gives nothing once it has reported a fault.
    pub fn read(loader: &mut Loader, text: &'t str, file: FileId) -> Option<Self> {
        let mut lines = Field::lines(text, file);
        let size = lines.next().ok_or_else(|| Fault::new(Span::new(file, 0..0), "the file is empty"));
        let mut room = (size.and_then(Self::sized))
            .map_err(|fault| fault.help("a room file starts with its width and height, such as `10 5`").report(loader))
            .ok()?;

        let (mut taken, mut start, mut sound) = (FxHashMap::<Point, Span>::default(), None, true);
        for line in lines {
            let Ok(fixture) = Fixture::read(line).map_err(|fault| fault.help(LAYOUTS).report(loader)) else {
                sound = false;
                continue;
            };
            let (Point { x, y }, is_start) = (fixture.point, matches!(fixture.sort, Sort::Start));
            let line_of = |at| loader.world.place(at).line;
            let objection = match (taken.entry(fixture.point), start.filter(|_| is_start)) {
                _ if !(1..=room.width).contains(&x) || !(1..=room.height).contains(&y) => {
                    format!("{x} {y} is outside the room, which is {} by {}", room.width, room.height)
                }
                (Entry::Occupied(first), _) => format!("the tile {x} {y} was given on line {}", line_of(*first.get())),
                (_, Some(first)) => format!("the start was given on line {}", line_of(first)),
                (Entry::Vacant(tile), None) => {
                    tile.insert(line.at);
                    start = start.or(is_start.then_some(line.at));
                    room.fixtures.push(fixture);
                    continue;
                }
            };
            line.fault(objection + ", so this line is left out").warn(loader);
        }
        if sound && start.is_none() {
            room.choose_start(loader, &taken)?;
        }
        sound.then_some(room)
    }

    fn sized(line: Field) -> Result<Self, Fault> {
        let (width, rest) = line.first_word();
        let (height, rest) = rest.first_word();
        let side = 1..=limits::GRID_SIDE as i64;
        let (width, height) = (width.number("width", side.clone())?, height.number("height", side)?);
        nothing_after(rest, "height").map(|()| Self { at: line.at, width, height, fixtures: Vec::new() })
    }

    fn choose_start(&mut self, loader: &mut Loader, taken: &FxHashMap<Point, Span>) -> Option<()> {
        let mut points = (1..=self.height).flat_map(|y| (1..=self.width).map(move |x| Point { x, y }));
        let Some(point) = points.find(|point| !taken.contains_key(point)) else {
            Fault::new(self.at, "the room has no start, and no free tile for one").report(loader);
            return None;
        };
        Fault::new(self.at, format!("the room has no start, so the player arrives at {} {}", point.x, point.y))
            .help("add a line `S x y`")
            .warn(loader);
        self.fixtures.push(Fixture { at: self.at, point, sort: Sort::Start });
        Some(())
    }

    pub fn tiles(&self) -> usize {
        (self.width * self.height) as usize
    }

    /// The room as an author would draw it under `grid`.
    pub fn drawing(&self) -> String {
        let row = ".".repeat(self.width as usize) + "\n";
        let mut drawing = row.repeat(self.height as usize).into_bytes();
        for Fixture { point, sort, .. } in &self.fixtures {
            drawing[(point.y - 1) as usize * row.len() + (point.x - 1) as usize] = match sort {
                Sort::Start => b'@',
                Sort::Obstacle => b'#',
                _ => b'.',
            };
        }
        String::from_utf8(drawing).expect("a drawing is ASCII")
    }
}

impl<'t> Fixture<'t> {
    fn read(line: Field<'t>) -> Result<Self, Fault> {
        let (letter, rest) = line.first_word();
        let (x, rest) = rest.first_word();
        let (y, rest) = rest.first_word();
        let letter = letter.keyword("entry", &["S", "O", "C", "D", "E"])?;
        let point = Point { x: x.number("x", i64::MIN..=i64::MAX)?, y: y.number("y", i64::MIN..=i64::MAX)? };
        let bare = |sort| nothing_after(rest, "y").map(|()| sort);
        let sort = match letter {
            "S" => bare(Sort::Start)?,
            "O" => bare(Sort::Obstacle)?,
            "E" => bare(Sort::Exit)?,
            "C" => {
                let (gold, rest) = rest.first_word();
                let gold = gold.number("gold", 0..=MOST_GOLD)?;
                nothing_after(rest, "gold").map(|()| Sort::Chest { gold })?
            }
            _ => Sort::Door { file: rest.part(rest.text.trim_matches(QUOTES)).present("file")? },
        };
        Ok(Self { at: line.at, point, sort })
    }
}

fn nothing_after(rest: Field, last: &str) -> Result<(), Fault> {
    match rest.text {
        "" => Ok(()),
        _ => Err(rest.fault(format!("the line should end after `{last}`, but `{}` follows", rest.excerpt()))),
    }
}
