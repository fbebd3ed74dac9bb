//! Reads a dungeon: a first room file, and every one that its doors lead to.
//!
//! The world supplies the kinds `room`, `chest`, `doorway`, `shut_door` and `way_out`, and the functions
//! `unvisited` and `no_way_back`.

mod finder;
mod room;

use std::{collections::VecDeque, ffi::OsString};

use rustc_hash::{FxHashMap, FxHashSet};

use super::field::{Fault, Field, number, text};
use crate::{
    diagnostic::{FileId, Span},
    limits,
    load::{
        Loader,
        node::{Node, Reading},
    },
    world::{
        Address, Point,
        words::{capital, fold},
    },
};
use finder::Finder;
use room::{Fixture, Room, Sort};

struct Dungeon<'l, 'f> {
    loader: &'l mut Loader<'f>,
    finder: Finder,
    /// The first file's extension. Other rooms have that or `.txt`, so that a door cannot show just any file.
    extension: Option<OsString>,
    /// Each room's id, by the canonical address of its file.
    ids: FxHashMap<Address, String>,
    taken: FxHashSet<String>,
    unread: VecDeque<(FileId, String)>,
    locations: Vec<(String, Node)>,
    items: Vec<(String, Node)>,
    tiles: usize,
    has_exit: bool,
    sound: bool,
}

pub fn read(loader: &mut Loader, first: FileId) -> Option<Node> {
    let address = &loader.world.file(first).address;
    let canonical = address.canonical(loader.files).unwrap_or_else(|_| address.clone());
    let mut dungeon = Dungeon {
        loader,
        finder: Finder::default(),
        extension: canonical.path().extension().map(|extension| extension.to_ascii_lowercase()),
        ids: FxHashMap::default(),
        taken: FxHashSet::from_iter(["player".to_owned()]),
        unread: VecDeque::new(),
        locations: Vec::new(),
        items: Vec::new(),
        tiles: 0,
        has_exit: false,
        sound: true,
    };
    let start = dungeon.enlist(first, canonical);
    while let Some((file, id)) = dungeon.unread.pop_front() {
        let source = dungeon.loader.world.file(file).source.text.clone();
        match Room::read(dungeon.loader, &source, file) {
            Some(room) => dungeon.add(&room, id)?,
            None => dungeon.sound = false,
        }
    }

    let Dungeon { loader, locations, items, has_exit, sound, .. } = dungeon;
    let at = locations.first().filter(|_| sound)?.1.at;
    if !has_exit {
        Fault::new(at, "the dungeon has no exit, so it cannot be won").help("add `E x y` to a room").warn(loader);
    }
    let player = Node::map(at, [("at", text(at, &start))]);
    Some(Node::map(at, [("player", player), ("locations", Node::map(at, locations)), ("items", Node::map(at, items))]))
}

impl Dungeon<'_, '_> {
    /// Queues a file to be read. Its room's id comes from its name, so that saves outlive edits to other rooms.
    fn enlist(&mut self, file: FileId, canonical: Address) -> String {
        let stem = self.name(file).replace(|c: char| !c.is_alphanumeric(), " ");
        let stem = Some(fold(&stem).replace(' ', "_")).filter(|stem| !stem.is_empty()).unwrap_or("room".to_owned());
        let mut candidates = std::iter::once(stem.clone()).chain((2..).map(|n| format!("{stem}_{n}")));
        let id = candidates.find(|id| self.taken.insert(id.clone())).expect("some number is free");
        self.ids.insert(canonical, id.clone());
        self.unread.push_back((file, id.clone()));
        id
    }

    /// A room is called after its file: `counting-house.txt` is "Counting house".
    fn name(&self, file: FileId) -> String {
        let stem = self.loader.world.file(file).address.path().file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.replace(['-', '_'], " ");
        capital(Some(words.trim()).filter(|words| !words.is_empty()).unwrap_or("room"))
    }

    /// Gives nothing once the dungeon has outgrown a limit.
    fn add(&mut self, room: &Room, id: String) -> Option<()> {
        self.tiles += room.tiles();
        let things = room.fixtures.iter().filter(|fixture| !matches!(fixture.sort, Sort::Start | Sort::Obstacle));
        let things = things.count() + self.items.len() + self.locations.len();
        for (count, limit, what) in
            [(self.tiles, limits::DUNGEON_TILES, "tiles"), (things, limits::ENTITIES, "rooms, chests and doors")]
        {
            if count > limit {
                self.loader.fault(room.at, format!("this room takes the dungeon past the limit of {limit} {what}"));
                return None;
            }
        }

        let (mut exits, mut directions) = (Vec::new(), FxHashMap::default());
        for &Fixture { at, point: Point { x, y }, ref sort } in &room.fixtures {
            let (kind, more) = match *sort {
                Sort::Start | Sort::Obstacle => continue,
                Sort::Chest { gold } => ("chest", Some(("props", Node::map(at, [("gold", number(at, gold))])))),
                Sort::Exit => ("way_out", None),
                Sort::Door { file } => match self.room_behind(file) {
                    Some(to) => {
                        let direction = directions.entry(to).or_insert_with_key(|to| {
                            let direction = format!("door{}", exits.len() + 1);
                            exits.push((direction.clone(), one_way_exit(at, to)));
                            direction
                        });
                        ("doorway", Some(("exit", text(at, direction))))
                    }
                    None => ("shut_door", None),
                },
            };
            self.has_exit |= matches!(sort, Sort::Exit);
            let keys = [("kind", text(at, kind)), ("at", text(at, &id)), ("x", number(at, x)), ("y", number(at, y))];
            self.items.push((format!("{id}:{x}:{y}"), Node::map(at, keys.into_iter().chain(more))));
        }
        let at = room.at;
        let keys = [
            ("kind", text(at, "room")),
            ("name", text(at, &self.name(at.file))),
            ("grid", text(at, &room.drawing())),
            ("exits", Node::map(at, exits)),
        ];
        self.locations.push((id, Node::map(at, keys)));
        Some(())
    }

    /// The id of the room that a door names, unless the door must stay shut.
    fn room_behind(&mut self, name: Field) -> Option<String> {
        let (address, canonical) = (self.locate(name))
            .map_err(|reason| name.fault(reason + ", so this door stays shut").warn(self.loader))
            .ok()?;
        if let Some(id) = self.ids.get(&canonical) {
            return Some(id.clone());
        }
        let file = self.loader.read(&address, Some(name.at), self.loader.world.file(name.at.file).layer);
        self.sound &= file.is_some();
        Some(self.enlist(file?, canonical))
    }

    /// A door's file, as messages call it and in canonical form.
    fn locate(&mut self, name: Field) -> Result<(Address, Address), String> {
        let (folder, files) = (self.loader.world.file(name.at.file).address.folder(), self.loader.files);
        let address = self.finder.find(&folder, name.text, files)?;
        let canonical = address.canonical(files).map_err(|error| format!("cannot read `{address}`: {error}"))?;
        let extension = canonical.path().extension().map(|extension| extension.to_ascii_lowercase());
        if extension != self.extension && extension.is_none_or(|extension| extension != "txt") {
            return Err(format!("`{address}` is not a `.txt` file"));
        }
        Ok((address, canonical))
    }
}

fn one_way_exit(at: Span, to: &str) -> Node {
    let code = |code: String| Node::scalar(at, code, Reading::Text);
    let condition = code(format!("unvisited(\"{to}\")"));
    Node::map(at, [("to", text(at, to)), ("if", condition), ("blocked", code("${no_way_back()}".to_owned()))])
}
