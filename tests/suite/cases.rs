//! Files that each hold many small worlds.
//!
//! `=== NAME` starts a world's YAML, and `--- FILE` another file of it. What comes before the first is a comment.

use std::fs;

use crate::project::{Project, source};

pub struct Case {
    pub name: String,
    pub world: String,
    pub files: Vec<(String, String)>,
}

const ROOMS: &str =
    "locations:\n  hall: {name: Hall, exits: {north: yard}}\n  yard: {name: Yard, exits: {south: hall}}\n";

impl Case {
    pub fn all(path: &str) -> Vec<Self> {
        let text = fs::read_to_string(source(path)).unwrap().replace("\r\n", "\n");
        let headed = |part: &str| {
            let (name, body) = part.split_once('\n').unwrap_or((part, ""));
            (name.to_owned(), format!("{}\n", body.trim_end()))
        };
        let case = |text: &str| {
            let mut parts = text.split("\n--- ").map(headed);
            let (name, world) = parts.next().unwrap();
            Self { name, world, files: parts.collect() }
        };
        let cases: Vec<_> = text.split("\n=== ").skip(1).map(case).collect();
        assert!(!cases.is_empty());
        cases
    }

    /// Its files. What the world leaves out comes after it: a player, two rooms, and a `win` that never holds.
    pub fn project(&self) -> Project {
        let mut world = self.world.clone();
        for usual in ["player: {at: hall}\n", ROOMS, "win: player.hp > 1000\n"] {
            let key = usual.split_inclusive(':').next().unwrap();
            if !self.world.lines().any(|line| line.starts_with(key) || line.starts_with("extends:")) {
                world += usual;
            }
        }
        self.files.iter().fold(Project::of(&world), |project, (name, text)| project.with(name, text))
    }
}
