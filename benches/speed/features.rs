//! Every other command and feature, on a small input and on one a hundred times as large.

use std::{fmt::Write, time::Instant};

use questline::{Files, Game};

use crate::{
    bench::{Bench, QUESTLINE, heading, row, time},
    worlds::square,
};

/// Prepares an input of a size, and gives the seconds that the work takes on it.
type Feature = fn(&Bench, usize) -> f64;

const FEATURES: [(&str, usize, Feature); 13] = [
    ("Piped `play`, by commands", 10_000, |bench, size| {
        bench.write("input", "take sword\nnorth\nlook\nsouth\ndrop sword\n".repeat(size / 5));
        run(bench, &["play"], "input", "You drop")
    }),
    ("`save`, by rooms visited", 1_000, |bench, size| after_a_tour(bench, size, "save\n", "Saved")),
    ("`restore`, by rooms visited", 1_000, |bench, size| {
        after_a_tour(bench, size, "save\nrestore\n", "Restored") - after_a_tour(bench, size, "save\n", "Saved")
    }),
    ("`go to` the far corner, by rooms visited", 1_000, |bench, size| {
        after_a_tour(bench, size, "go to room 0\nundo\n", "Undone")
    }),
    ("`map` in play, by rooms visited", 1_000, |bench, size| after_a_tour(bench, size, "map\n", "Too far off")),
    ("`check`, by rooms", 1_000, |bench, size| {
        bench.write("world.yaml", square(size, true));
        run(bench, &["check", "."], "nothing", "nothing found wrong")
    }),
    ("`map --format svg`, by rooms", 1_000, |bench, size| {
        bench.write("world.yaml", square(size, false));
        run(bench, &["map", ".", "--format", "svg"], "nothing", "</svg>")
    }),
    ("`test`, by play files", 100, |bench, size| {
        (0..size).for_each(|at| bench.write(&format!("{size}/{at}.play"), "collect\nnorth\n@expect Guildhall\n"));
        run(bench, &["test", &size.to_string()], "nothing", "0 failed")
    }),
    ("Reload (load, and carry a game over), by rooms", 1_000, |_, size| {
        let world = Text(square(size, true));
        let save = world.game().save();
        timed(|| assert!(world.game().restore(&save).is_ok()))
    }),
    ("The OPIGS importer, by encounters", 400, |bench, size| {
        let fighter = "Ann:15:15:15:15:20:20:2:6:1:0:0:Normal:sword\n";
        let encounters = [fighter, "A ditch\nIt is wide.\nbeef:5:2:1:10\n"].concat().repeat(size);
        bench.write("adventure.txt", format!("{fighter}{size}\n{encounters}"));
        run(bench, &["play", "opigs", "--from", "adventure.txt"], "nothing", "What now?")
    }),
    ("The dungeon importer and `b`, by tiles", 10_000, |bench, size| {
        let side = size.isqrt();
        let mut room = format!("{side} {side}\nS 1 1\nE {side} {side}\n");
        // A wall in every tenth column, with a gap at the bottom.
        (5..side).step_by(10).for_each(|x| (1..side).for_each(|y| _ = writeln!(room, "O {x} {y}")));
        bench.write("room.txt", room);
        bench.write("input", "b\n");
        run(bench, &["play", "dungeon", "--from", "room.txt"], "input", " steps: ")
    }),
    ("`take all`, `drop all`, `look` and one `take`, by items in the room", 100, |bench, size| {
        bench.write("world.yaml", heap(size));
        let commands = "take all\ninventory\ndrop all\nlook\ntake pebble 7\n";
        each_of_many(bench, "", commands, "You take the pebble 7")
    }),
    ("Tab completion, by items in the room", 100, |_, size| {
        let mut game = Text(heap(size)).game();
        game.start();
        timed(|| assert!(!game.complete("take pe").1.is_empty()))
    }),
];

pub fn table(bench: &Bench) {
    heading(&["Work", "Size", "Time", "At 100 times the size", "Growth"]);
    for (name, size, feature) in FEATURES {
        let [small, large] = [size, 100 * size].map(|size| feature(bench, size));
        row(&[name, &size.to_string(), &time(small), &time(large), &format!("{:.0}", large / small)]);
    }
}

fn run(bench: &Bench, arguments: &[&str], input: &str, expected: &str) -> f64 {
    let [cost] = bench.compare(3, [(&[&[QUESTLINE], arguments].concat(), input)]);
    assert!(cost.out.contains(expected), "{arguments:?} did not say {expected}");
    cost.cpu
}

/// What some commands add to a game that has begun with others.
fn each_of_many(bench: &Bench, opening: &str, commands: &str, expected: &str) -> f64 {
    const TIMES: usize = 50;
    bench.write("opening", opening);
    bench.write("input", [opening, &commands.repeat(TIMES)].concat());
    (run(bench, &["play", "."], "input", expected) - run(bench, &["play", "."], "opening", "")) / TIMES as f64
}

fn after_a_tour(bench: &Bench, rooms: usize, commands: &str, expected: &str) -> f64 {
    let side = rooms.isqrt();
    let there_and_back = ["east\n".repeat(side - 1), "west\n".repeat(side - 1), "south\n".to_owned()].concat();
    bench.write("world.yaml", square(rooms, false));
    each_of_many(bench, &there_and_back.repeat(side - 1), commands, expected)
}

fn heap(items: usize) -> String {
    let pebbles: String = (0..items).map(|at| format!("  p{at}: {{name: pebble {at}, at: beach}}\n")).collect();
    format!("player: {{at: beach}}\nlocations:\n  beach: {{name: Beach}}\nitems:\n{pebbles}")
}

/// The least wall time of a few runs, for work that only a terminal can ask of the binary.
fn timed(work: impl Fn()) -> f64 {
    let once = |_| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64()
    };
    (0..5).map(once).fold(f64::MAX, f64::min)
}

/// A world of one file, in memory.
struct Text(String);

impl Text {
    fn game(&self) -> Game {
        Game::load("world.yaml", None, self, 0).unwrap()
    }
}

impl Files for Text {
    fn read(&self, _: &std::path::Path) -> std::io::Result<Vec<u8>> {
        Ok(self.0.clone().into_bytes())
    }

    fn canonical(&self, path: &std::path::Path) -> std::io::Result<std::path::PathBuf> {
        if path == "world.yaml" { Ok(path.to_owned()) } else { Err(std::io::ErrorKind::NotFound.into()) }
    }

    fn list(&self, _: &std::path::Path) -> Vec<std::path::PathBuf> {
        Vec::new()
    }
}
