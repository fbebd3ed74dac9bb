//! Play files: commands, one a line, with directives that set up and check the game.

use std::{
    collections::VecDeque,
    io::Read,
    path::{Path, PathBuf},
};

use super::lines::Lines;
use crate::{
    diagnostic::{Diagnostic, Source, did_you_mean, not_text},
    load::Request,
};

pub const DEFAULT_WORLD: &str = "builtin:fantasy-quest";

/// Each directive's name and meaning.
pub const DIRECTIVES: [(&str, &str); 9] = [
    ("world", "The world to play, relative to this file."),
    ("from", "A data file for the world's importer."),
    ("seed", "The number that decides the dice."),
    ("expect", "The last command's output, or the opening, contains this text."),
    ("reject", "The last command's output, or the opening, does not contain this text."),
    ("assert", "A Rhai condition holds. It cannot change the game."),
    ("rolls", "The faces of the next dice, in order."),
    ("save", "A name and the text of a save, for a later `restore`."),
    ("state", "The game takes on the state of this save."),
];

/// Which game a play file or a command line asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The world's name, and the folder that it is relative to.
    pub world: Option<(String, PathBuf)>,
    pub from: Option<PathBuf>,
    pub seed: Option<u64>,
}

impl Setup {
    /// These settings, with any that they lack taken from `other`.
    pub fn or(&self, other: Self) -> Self {
        Self {
            world: self.world.clone().or(other.world),
            from: self.from.clone().or(other.from),
            seed: self.seed.or(other.seed),
        }
    }

    pub fn request(&self) -> Request<'_> {
        let (world, folder) =
            self.world.as_ref().map_or((DEFAULT_WORLD, Path::new("")), |(world, folder)| (world, folder));
        Request { world, folder, from: self.from.as_deref() }
    }
}

pub enum Step<'a> {
    Command(&'a str),
    /// The output does, or does not, contain the text.
    Expect(&'a str, bool),
    Assert(&'a str),
    Rolls(Vec<i64>),
    /// A save's name and text, which a recording carries with it.
    Save(&'a str, &'a str),
    /// The text of a save, whose state the game takes on.
    State(&'a str),
}

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    file: &'a str,
    number: usize,
    text: &'a str,
}

pub struct PlayFile<R> {
    pub name: String,
    pub setup: Setup,
    /// Where `@world` stands.
    pub world_line: Option<Source>,
    lines: Lines<R>,
    /// The lines that were read in looking for the settings, up to the first command.
    ahead: VecDeque<(usize, String)>,
    current: String,
}

impl<R: Read> PlayFile<R> {
    /// Reads the settings, whose paths are relative to `folder`.
    pub fn open(name: &str, folder: &Path, input: R) -> Result<Self, Diagnostic> {
        let mut file = Self {
            name: name.to_owned(),
            setup: Setup::default(),
            world_line: None,
            lines: Lines::new(input),
            ahead: VecDeque::new(),
            current: String::new(),
        };
        let (mut setup, mut ahead, mut world_line) = (Setup::default(), VecDeque::new(), None);
        while let Some(line) = file.next()? {
            let repeated =
                match line.directive()? {
                    Some(("world", world)) => {
                        world_line = Some(line.source());
                        setup.world.replace((world.to_owned(), folder.to_owned())).is_some()
                    }
                    Some(("from", from)) => setup.from.replace(folder.join(from.replace('\\', "/"))).is_some(),
                    Some(("seed", seed)) => setup
                        .seed
                        .replace(seed.parse().map_err(|_| {
                            line.error(seed, format!("a seed is a whole number from 0 to {}", u64::MAX))
                        })?)
                        .is_some(),
                    other => {
                        ahead.push_back((line.number, line.text.to_owned()));
                        if other.is_none() {
                            break;
                        }
                        false
                    }
                };
            if repeated {
                return Err(line.error(line.text.trim(), "this setting is given twice"));
            }
        }
        Ok(Self { setup, ahead, world_line, ..file })
    }

    /// Whether a file that has just been opened holds only comments and blank lines.
    pub fn is_empty(&self) -> bool {
        self.ahead.is_empty() && self.setup == Setup::default()
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>, Diagnostic> {
        if let Some((number, text)) = self.ahead.pop_front() {
            self.current = text;
            return Ok(Some(Line { file: &self.name, number, text: &self.current }));
        }
        loop {
            let range = self
                .lines
                .advance(|| Ok(()))
                .map_err(|error| Diagnostic::error(format!("cannot read `{}`: {error}", self.name)))?;
            let Some(range) = range else { return Ok(None) };
            let text = self.lines.text(range.clone());
            if let Some(at) = self.lines.malformed.then(|| text.find(['\u{fffd}', '\0'])).flatten() {
                return Err(not_text(&Source::line(&self.name, self.lines.number, text), at));
            }
            if !matches!(text.trim().as_bytes(), [] | [b'#', ..]) {
                return Ok(Some(Line { file: &self.name, number: self.lines.number, text: self.lines.text(range) }));
            }
        }
    }
}

impl<'a> Line<'a> {
    pub fn step(self) -> Result<Step<'a>, Diagnostic> {
        let command = self.text.trim();
        match if command.starts_with('@') { self.directive()? } else { None } {
            Some((name, rest)) => self.directed(name, rest),
            None => Ok(Step::Command(command.strip_prefix('>').map_or(command, str::trim_start))),
        }
    }

    fn directed(self, name: &str, rest: &'a str) -> Result<Step<'a>, Diagnostic> {
        let face = |word: &'a str| {
            word.parse()
                .ok()
                .filter(|&face| face >= 1)
                .ok_or_else(|| self.error(word, "a forced roll is a whole number from 1 up"))
        };
        Ok(match name {
            "expect" | "reject" => Step::Expect(rest, name == "expect"),
            "assert" => Step::Assert(rest),
            "rolls" => Step::Rolls(
                rest.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(face).collect::<Result<_, _>>()?,
            ),
            "state" => Step::State(rest),
            "save" => {
                let (name, save) = rest.split_at(
                    rest.find('{').ok_or_else(|| self.error(rest, "`@save` takes a name and then a save's text"))?,
                );
                Step::Save(name.trim(), save)
            }
            _ => return Err(self.error(self.text.trim(), format!("`@{name}` must come before the first command"))),
        })
    }

    /// The directive's name and what follows it, unless this is a command.
    fn directive(self) -> Result<Option<(&'static str, &'a str)>, Diagnostic> {
        let Some(rest) = self.text.trim().strip_prefix('@') else { return Ok(None) };
        let (name, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        let names = DIRECTIVES.map(|(name, _)| name);
        match names.into_iter().find(|known| known.eq_ignore_ascii_case(name)) {
            Some(known) if rest.is_empty() => Err(self.error(name, format!("`@{known}` needs something after it"))),
            Some(known) => Ok(Some((known, rest.trim_start()))),
            None => {
                let help =
                    did_you_mean(name, names).unwrap_or_else(|| format!("the directives are @{}", names.join(", @")));
                Err(self.error(name, format!("unknown directive `@{name}`")).help(help))
            }
        }
    }

    pub fn source(self) -> Source {
        Source::line(self.file, self.number, self.text)
    }

    /// The same slice as `part` is of this line, in its `source`.
    pub fn within<'s>(self, source: &'s Source, part: &str) -> &'s str {
        &source.text[part.as_ptr().addr() - self.text.as_ptr().addr()..][..part.len()]
    }

    pub fn place(self, part: &str) -> crate::diagnostic::Place {
        let source = self.source();
        source.place_of(self.within(&source, part))
    }

    /// A fault in `part`, which is a slice of this line.
    pub fn error(self, part: &str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.place(part))
    }

    pub fn number(self) -> usize {
        self.number
    }

    pub fn text(self) -> &'a str {
        self.text.trim()
    }
}

/// A command as a play file's line, so that it is not read as a comment or a directive.
pub fn escaped(command: &str) -> String {
    let command = command.trim().replace('\0', " ");
    if command.starts_with(['#', '@', '>']) { format!("> {command}") } else { command }
}
