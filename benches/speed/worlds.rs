//! Generated worlds, for the benchmarks and the tests.

#![allow(dead_code, reason = "the tests use only some")]

use std::fmt::Write;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const DESCRIPTION: &str = "Bare boards, a cold grate and a window that looks out on another wall.";

pub fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The ways out of a room in a square map of so many, each with the room that it leads to.
pub fn neighbours(room: usize, rooms: usize) -> Vec<(&'static str, usize)> {
    let side = rooms.isqrt();
    let ways = [
        ("north", room.checked_sub(side)),
        ("east", Some(room + 1).filter(|next| !next.is_multiple_of(side))),
        ("south", Some(room + side)),
        ("west", room.checked_sub(1).filter(|_| !room.is_multiple_of(side))),
    ];
    ways.into_iter().filter_map(|(way, to)| Some((way, to.filter(|&to| to < rooms)?))).collect()
}

/// A square map with a lamp in its first room. With hooks, entering each room adds its number to `vars.sum`.
pub fn square(rooms: usize, hooks: bool) -> String {
    let mut world = format!(
        "title: Square\nplayer: {{at: r0}}\nvars: {{sum: 0}}\n\
         items:\n  lamp: {{name: lamp, at: r0}}\n{}locations:\n",
        "verbs:\n  total:\n    run: win(`Total ${vars.sum}`)\n"
    );
    for room in 0..rooms {
        _ = writeln!(world, "  r{room}:\n    name: Room {room}\n    description: {DESCRIPTION}\n    exits:");
        neighbours(room, rooms).iter().for_each(|(way, to)| _ = writeln!(world, "      {way}: r{to}"));
        if hooks {
            _ = writeln!(world, "    on_enter: vars.sum = (vars.sum + {room}) % 9973");
        }
    }
    world
}

/// Commands for a map: 43% moves, 16% `look`, 16% `inventory` and 25% `take` and `drop`, none of which is refused.
/// Also gives the rooms entered. Each thing comes with the room that it starts in.
pub fn wander(
    count: usize,
    exits: impl Fn(usize) -> Vec<(&'static str, usize)>,
    things: &[(&str, usize)],
) -> (String, Vec<usize>) {
    let (mut dice, mut commands, mut entered) = (dice(1), String::new(), vec![0]);
    let mut places: Vec<_> = things.iter().map(|&(_, room)| Some(room)).collect();
    let mut owed = 0;
    for _ in 0..count {
        let (here, face) = (entered[entered.len() - 1], dice.random_range(0..100));
        let at_hand: Vec<_> = (0..things.len()).filter(|&at| places[at].is_none_or(|room| room == here)).collect();
        // A `take` or `drop` with nothing at hand waits until there is something.
        owed += usize::from(face >= 75);
        if face < 32 {
            commands += if face < 16 { "look\n" } else { "inventory\n" };
        } else if owed > 0 && !at_hand.is_empty() {
            owed -= 1;
            let thing = at_hand[dice.random_range(0..at_hand.len())];
            _ = writeln!(commands, "{} {}", places[thing].map_or("drop", |_| "take"), things[thing].0);
            places[thing] = places[thing].xor(Some(here));
        } else {
            let exits = exits(here);
            let (way, to) = exits[dice.random_range(0..exits.len())];
            _ = writeln!(commands, "{way}");
            entered.push(to);
        }
    }
    (commands, entered)
}

const WAYS: [(&str, &str); 6] =
    [("north", "south"), ("south", "north"), ("east", "west"), ("west", "east"), ("up", "down"), ("down", "up")];

/// A tree of rooms with a prize in the last, behind every gate. A gate wants a key, a key from a box, or several
/// pulls of a lever, and what it wants lies anywhere ahead of it.
pub fn gated(seed: u64, rooms: usize, gates: usize, junk: usize) -> String {
    let (mut dice, zone) = (dice(seed), rooms / (gates + 1));
    let mut exits = vec![Vec::<(&str, String)>::new(); rooms];
    let (mut items, mut vars) = (format!("  prize: {{name: prize, at: r{}}}\n", rooms - 1), String::new());
    for room in 1..rooms {
        let (gate, opens_zone) = ((room / zone).min(gates), room.is_multiple_of(zone) && room / zone <= gates);
        let first = (gate - usize::from(opens_zone)) * zone;
        let mut tries =
            std::iter::repeat_with(|| (dice.random_range(first..room), WAYS[dice.random_range(0..WAYS.len())]));
        let (from, (way, back)) =
            tries.find(|(from, (way, _))| exits[*from].iter().all(|(used, _)| used != way)).unwrap();
        let at = dice.random_range(0..room);
        let exit = match gate % 3 {
            _ if !opens_zone => format!("r{room}"),
            0 => {
                _ = writeln!(vars, "  pulls{gate}: 0");
                _ = writeln!(items, "  lever{gate}:\n    kind: scenery\n    name: lever {gate}\n    at: r{at}");
                _ = writeln!(items, "    after:\n      pull: vars.pulls{gate} += 1");
                format!("{{to: r{room}, blocked: It is shut., if: vars.pulls{gate} >= {}}}", dice.random_range(2..7))
            }
            sort => {
                let holder = if sort == 1 { format!("r{at}") } else { format!("box{gate}") };
                _ = writeln!(items, "  box{gate}: {{kind: container, name: box {gate}, fixed: true, at: r{at}}}");
                _ = writeln!(items, "  key{gate}: {{name: key {gate}, at: {holder}}}");
                _ = writeln!(items, "  door{gate}: {{kind: door, name: door {gate}, locked: true, key: key{gate}}}");
                format!("{{to: r{room}, door: door{gate}}}")
            }
        };
        exits[from].push((way, exit));
        exits[room].push((back, format!("r{from}")));
    }
    for number in 0..junk {
        _ = writeln!(items, "  junk{number}: {{name: junk {number}, at: r{}}}", dice.random_range(0..rooms));
    }
    let mut world = format!(
        "title: Gates\nplayer: {{at: r0}}\nwin: player.has(\"prize\")\nvars:\n{vars}\
         verbs:\n  pull:\n    patterns: [pull <noun>]\n    run: say(\"Clank.\")\nitems:\n{items}locations:\n"
    );
    for (room, exits) in exits.iter().enumerate() {
        _ = writeln!(world, "  r{room}:\n    name: Room {room}\n    exits:");
        exits.iter().for_each(|(way, exit)| _ = writeln!(world, "      {way}: {exit}"));
    }
    world
}
