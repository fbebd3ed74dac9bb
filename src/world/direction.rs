//! The key of an exit.

use std::sync::Arc;

use super::words::fold;

/// Each standard direction's name, short form, label, and step on a map with y growing southward.
const STANDARD: [(&str, &str, &str, (i32, i32)); 12] = [
    ("north", "n", "NORTH", (0, -1)),
    ("east", "e", "EAST", (1, 0)),
    ("south", "s", "SOUTH", (0, 1)),
    ("west", "w", "WEST", (-1, 0)),
    ("northeast", "ne", "NORTHEAST", (1, -1)),
    ("southeast", "se", "SOUTHEAST", (1, 1)),
    ("southwest", "sw", "SOUTHWEST", (-1, 1)),
    ("northwest", "nw", "NORTHWEST", (-1, -1)),
    ("up", "u", "UP", (0, 0)),
    ("down", "d", "DOWN", (0, 0)),
    ("in", "inside", "IN", (0, 0)),
    ("out", "outside", "OUT", (0, 0)),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Standard(u8),
    /// Any other word, folded.
    Other(Arc<str>),
}

impl Direction {
    /// The four ways to step in a tile room.
    pub const CARDINAL: [Self; 4] = [Self::Standard(0), Self::Standard(1), Self::Standard(2), Self::Standard(3)];

    /// The direction that an author's word means.
    pub fn new(word: &str) -> Self {
        Self::standard(word).unwrap_or_else(|| {
            let folded = fold(word);
            Self::standard(&folded).unwrap_or_else(|| Self::Other(folded.into()))
        })
    }

    /// The standard direction that folded words name, in full or in short.
    pub fn standard(words: &str) -> Option<Self> {
        let position = |word: &str| STANDARD.iter().position(|&(name, short, ..)| name == word || short == word);
        let two_words = || match words.split_once(' ')? {
            ("north" | "south", "east" | "west") => position(&words.replace(' ', "")),
            _ => None,
        };
        position(words).or_else(two_words).map(|at| Self::Standard(at as u8))
    }

    pub fn standard_names() -> impl Iterator<Item = &'static str> {
        STANDARD.iter().map(|&(name, ..)| name)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Standard(at) => STANDARD[usize::from(*at)].0,
            Self::Other(word) => word,
        }
    }

    /// Where it comes in a list of exits: the compass, up, down, in, out, and then other words.
    pub fn rank(&self) -> u8 {
        if let Self::Standard(at) = self { *at } else { u8::MAX }
    }

    pub fn write_label(&self, text: &mut String) {
        match self {
            Self::Standard(at) => text.push_str(STANDARD[usize::from(*at)].2),
            Self::Other(word) => text.push_str(&word.to_uppercase()),
        }
    }

    /// The step that a compass point makes.
    pub fn offset(&self) -> Option<(i32, i32)> {
        match self {
            Self::Standard(at @ ..8) => Some(STANDARD[usize::from(*at)].3),
            _ => None,
        }
    }
}
