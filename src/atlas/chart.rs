//! What a map shows: rooms and their ways out, in text that is safe to print.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    place::place,
    plan::COLUMNS,
    spot::{Spot, spot},
};
use crate::{
    state::State,
    world::{Class, Direction, Exit, Id, Prop, World},
};

pub struct Chart {
    pub(super) title: String,
    pub(super) rooms: Vec<Room>,
    /// The room that the player is in, if that is on the map.
    pub(super) here: Option<usize>,
    /// It shows a game in play, and not a world at its start.
    pub(super) in_play: bool,
}

#[derive(Clone)]
pub struct Room {
    pub id: String,
    pub name: String,
    pub monsters: Vec<Monster>,
    pub ways: Vec<Way>,
}

#[derive(Clone)]
pub struct Monster {
    pub name: String,
    pub is_boss: bool,
}

/// An exit.
#[derive(Clone)]
pub struct Way {
    pub direction: Direction,
    pub to: Lead,
    pub door: Option<Door>,
    pub condition: Option<String>,
    /// Other words for the same way out, such as `in` beside `north`.
    pub synonyms: Vec<String>,
    /// The name of the room that it leads to, where an author's map leaves that out.
    pub beyond: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lead {
    Room(usize),
    Unexplored,
    /// A known place that the map leaves out.
    OffMap,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Door {
    pub id: Id,
    pub name: String,
    pub locked: bool,
    pub key: Option<String>,
}

/// What is known of a place.
pub struct Sighting {
    pub location: Id,
    pub name: String,
    pub monsters: Vec<Id>,
    pub exits: Vec<Exit>,
}

impl Chart {
    /// These places, with nothing held back.
    pub(super) fn whole(world: &World, state: &State, sightings: Vec<Sighting>) -> Self {
        Self::new(world, state, sightings, false)
    }

    /// These places, which include the player's. Locks and conditions cannot be seen, so they are left out.
    pub fn known(world: &World, state: &State, sightings: Vec<Sighting>) -> Self {
        Self::new(world, state, sightings, true)
    }

    fn new(world: &World, state: &State, sightings: Vec<Sighting>, in_play: bool) -> Self {
        let index: FxHashMap<_, _> = sightings.iter().enumerate().map(|(at, seen)| (seen.location, at)).collect();
        let name = |id| one_line(state.name(id));
        let door = |id| Door {
            id,
            name: name(id),
            locked: !in_play && state.flag(id, Prop::LOCKED) && !state.flag(id, Prop::OPEN),
            key: state.get(id, Prop::KEY).thing().map(name),
        };
        let way = |location, exit: Exit| {
            let to = exit.to?;
            let elsewhere = || if state.flag(to, Prop::VISITED) { Lead::OffMap } else { Lead::Unexplored };
            let condition = if in_play { None } else { condition(state, location, &exit) };
            Some(Way {
                direction: exit.direction,
                to: index.get(&to).map_or_else(elsewhere, |&room| Lead::Room(room)),
                door: exit.door.filter(|&id| !(in_play && state.flag(id, Prop::UNLISTED))).map(door),
                condition,
                synonyms: Vec::new(),
                beyond: None,
            })
        };
        let monster = |id| Monster { name: name(id), is_boss: state.class(id) == Class::Boss };
        let room = |seen: Sighting| Room {
            id: state.id_name(seen.location).to_string(),
            name: one_line(&seen.name),
            monsters: seen.monsters.into_iter().map(monster).collect(),
            ways: merge_synonyms(seen.exits.into_iter().filter_map(|exit| way(seen.location, exit))),
        };
        let mut rooms: Vec<_> = sightings.into_iter().map(room).collect();
        number_namesakes(&mut rooms);
        Self { title: one_line(&world.title), rooms, here: index.get(&state.here()).copied(), in_play }
    }

    /// Each room with its square, in the order of the sightings, for a front end that draws the map itself.
    pub fn placed(&self) -> Vec<(&Room, Spot)> {
        self.rooms.iter().zip(place(self, COLUMNS)).collect()
    }

    /// Keeps one exit of those that lead the same way, and one word for it.
    pub(super) fn drop_synonyms(&mut self) {
        for room in &mut self.rooms {
            let mut courses = FxHashSet::default();
            room.ways.retain(|way| courses.insert(way.course()));
            room.ways.iter_mut().for_each(|way| way.synonyms.clear());
        }
    }

    /// Only these rooms, which are in order.
    pub(super) fn excerpt(&self, kept: &[usize]) -> Self {
        let mut rooms: Vec<_> = kept.iter().map(|&room| self.rooms[room].clone()).collect();
        for way in rooms.iter_mut().flat_map(|room| &mut room.ways) {
            if let Lead::Room(room) = way.to {
                way.to = kept.binary_search(&room).map_or(Lead::OffMap, Lead::Room);
                way.beyond = (way.to == Lead::OffMap && !self.in_play).then(|| self.rooms[room].name.clone());
            }
        }
        let here = self.here.and_then(|here| kept.binary_search(&here).ok());
        Self { title: self.title.clone(), rooms, here, ..*self }
    }
}

impl Room {
    /// Whether a side belongs to one of the room's compass exits.
    pub fn reserves(&self, side: Spot) -> bool {
        // Compass exits come first, and a room may have any number of others.
        self.ways.iter().take(8).any(|way| way.side() == Some(side))
    }
}

impl Way {
    /// The side that a compass exit must leave by.
    pub fn side(&self) -> Option<Spot> {
        self.direction.offset().map(|(x, y)| spot(x, y))
    }

    pub fn word(&self) -> String {
        one_line(self.direction.name())
    }

    /// Exits of one room that agree in this lead the same way.
    fn course(&self) -> (Lead, Option<Id>, Option<String>) {
        (self.to, self.door.as_ref().map(|door| door.id), self.condition.clone())
    }

    /// How odd it would look for an exit that is no compass point to leave by a side.
    pub fn oddness(&self, side: Spot) -> i32 {
        let climb = match self.direction.name() {
            "up" => -1,
            "down" => 1,
            _ => 0,
        };
        2 * i32::from(side.is_diagonal()) + i32::from(side.y == 0) + 2 * (climb * (climb - side.y))
    }
}

/// What an exit depends on, in words that can follow "if".
fn condition(state: &State, location: Id, exit: &Exit) -> Option<String> {
    let code = exit.condition.map(|code| one_line(&state.world().code(code).text));
    let luck = exit.chance.map(|chance| format!("a {chance}% chance comes up"));
    let guard = state.guard(location, &exit.direction, state.player());
    let guard = guard.map(|guard| format!("not guarded by {}", one_line(state.name(guard))));
    [code, luck, guard].into_iter().flatten().reduce(|first, next| format!("{first}, and {next}"))
}

/// A second line for a second word would only crowd the map.
fn merge_synonyms(ways: impl Iterator<Item = Way>) -> Vec<Way> {
    let (mut merged, mut firsts) = (Vec::<Way>::new(), FxHashMap::default());
    for way in ways {
        if let Lead::Room(_) = way.to {
            let first = *firsts.entry(way.course()).or_insert(merged.len());
            if first < merged.len() && way.side().is_none() {
                merged[first].synonyms.push(way.word());
                continue;
            }
        }
        merged.push(way);
    }
    merged
}

/// A list of exits has only names to tell the rooms of a maze apart.
fn number_namesakes(rooms: &mut [Room]) {
    let mut counts = FxHashMap::<String, (usize, usize)>::default();
    for room in rooms.iter() {
        counts.entry(room.name.clone()).or_default().0 += 1;
    }
    for room in rooms {
        if let Some((2.., seen)) = counts.get_mut(&room.name) {
            *seen += 1;
            room.name = format!("{} #{seen}", room.name);
        }
    }
}

/// Text without line breaks, control codes, marks that would reverse the rest of a row, or what XML forbids.
fn one_line(text: &str) -> String {
    let unsafe_to_print = |c: char| {
        c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(unsafe_to_print, "\u{fffd}")
}
