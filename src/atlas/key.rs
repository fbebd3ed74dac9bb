//! A map's symbols, and the words that go beneath it.

use std::ptr;

use rustc_hash::FxHashSet;

use super::{
    chart::{Chart, Lead, Monster, Way},
    route::Routes,
    spot::Spot,
};

/// In the order of the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Player,
    Monster,
    Boss,
    OneWay,
    Door,
    Locked,
    Conditional,
    Unexplored,
    OffMap,
    Listed,
    Synonym,
}

const MEANINGS: [(Mark, char, &str); 11] = [
    (Mark::Player, '@', "start"),
    (Mark::Monster, '!', "monster"),
    (Mark::Boss, '‼', "boss"),
    (Mark::OneWay, '►', "one way"),
    (Mark::Door, '□', "door"),
    (Mark::Locked, '■', "locked door"),
    (Mark::Conditional, '?', "conditional"),
    (Mark::Unexplored, '○', "unexplored"),
    (Mark::OffMap, '…', "off the map"),
    (Mark::Listed, '*', "more exits, listed below"),
    (Mark::Synonym, '=', "other words for an exit"),
];

/// A line beneath the map.
pub struct Note {
    pub mark: Mark,
    pub text: String,
}

impl Mark {
    pub fn of_door(way: &Way) -> Option<Self> {
        way.door.as_ref().map(|door| if door.locked { Self::Locked } else { Self::Door })
    }

    pub fn of_condition(way: &Way) -> Option<Self> {
        way.condition.as_ref().map(|_| Self::Conditional)
    }

    pub fn of_lead(way: &Way) -> Option<Self> {
        match way.to {
            Lead::Room(_) => None,
            Lead::Unexplored => Some(Self::Unexplored),
            Lead::OffMap => Some(Self::OffMap),
        }
    }

    pub fn of_monster(monster: &Monster) -> Self {
        if monster.is_boss { Self::Boss } else { Self::Monster }
    }

    /// Its character, on a side of a room. An arrow points at the room.
    pub fn glyph(self, side: Spot) -> char {
        const ARROWS: [[char; 3]; 3] = [['◢', '▼', '◣'], ['►', '►', '◄'], ['◥', '▲', '◤']];
        match self {
            Self::OneWay => ARROWS[(side.y + 1) as usize][(side.x + 1) as usize],
            _ => self.symbol(),
        }
    }

    pub fn symbol(self) -> char {
        MEANINGS[self as usize].1
    }
}

/// The marks that a map uses, and what each means.
pub fn key(chart: &Chart, routes: &Routes, notes: &[Note]) -> Vec<Note> {
    let mut used: FxHashSet<_> = routes.ports.iter().filter_map(|port| port.mark).collect();
    used.extend(chart.here.map(|_| Mark::Player));
    used.extend(notes.iter().map(|note| note.mark));
    for room in &chart.rooms {
        used.extend(room.monsters.iter().map(Mark::of_monster));
        used.extend(room.ways.iter().filter_map(Mark::of_lead));
    }
    let note = |(mark, _, meaning): (Mark, char, &str)| Note {
        mark,
        text: if mark == Mark::Player && chart.in_play { "you" } else { meaning }.to_owned(),
    };
    MEANINGS.into_iter().filter(|(mark, ..)| used.contains(mark)).map(note).collect()
}

/// The exits that have no line, those that leave the map, and then what each lock, condition and synonym is.
pub fn notes(chart: &Chart, routes: &Routes) -> Vec<Note> {
    let about = |room: usize, way: &Way| format!("{}, {}", chart.rooms[room].name, way.word());
    let listed = |&(room, way): &(usize, &Way)| {
        let to = match way.to {
            Lead::Room(to) => &chart.rooms[to].name,
            Lead::Unexplored => MEANINGS[Mark::Unexplored as usize].2,
            Lead::OffMap => way.beyond.as_deref().unwrap_or(MEANINGS[Mark::OffMap as usize].2),
        };
        let door = way.door.as_ref().map(|door| format!(" ({})", door.name)).unwrap_or_default();
        Note { mark: Mark::Listed, text: format!("{} → {to}{door}", about(room, way)) }
    };
    let mut notes: Vec<_> = routes.listed.iter().map(listed).collect();
    let ways = || chart.rooms.iter().enumerate().flat_map(|(at, room)| room.ways.iter().map(move |way| (at, way)));
    let is_listed: FxHashSet<_> = routes.listed.iter().map(|&(_, way)| ptr::from_ref(way)).collect();
    notes.extend(ways().filter(|&(_, way)| !is_listed.contains(&ptr::from_ref(way))).filter_map(|(room, way)| {
        Some(Note { mark: Mark::OffMap, text: format!("{} → {}", about(room, way), way.beyond.as_ref()?) })
    }));
    let mut told = FxHashSet::default();
    for (room, way) in ways() {
        if let Some(door) = way.door.as_ref().filter(|door| door.locked && told.insert(door.id)) {
            let key = door.key.as_ref().map_or("no key".to_owned(), |key| format!("key: {key}"));
            notes.push(Note { mark: Mark::Locked, text: format!("{}: {} ({key})", about(room, way), door.name) });
        }
    }
    notes.extend(ways().filter_map(|(room, way)| {
        Some(Note { mark: Mark::Conditional, text: format!("{}: if {}", about(room, way), way.condition.as_ref()?) })
    }));
    notes.extend(ways().filter(|(_, way)| !chart.in_play && !way.synonyms.is_empty()).map(|(room, way)| Note {
        mark: Mark::Synonym,
        text: format!("{}: also {}", about(room, way), way.synonyms.join(", ")),
    }));
    notes
}
