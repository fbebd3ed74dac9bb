//! `transcript`: the game as plain text in a new file, from its first line on.

use std::{
    fs::File,
    io::{self, Write},
};

use crate::World;

pub struct Transcript {
    /// What its files are called, ahead of their number.
    stem: String,
    /// All that has been typed and said, as a player seldom thinks of a transcript until something has happened.
    text: String,
    /// The file that is being written, and its name.
    file: Option<(File, String)>,
}

impl Transcript {
    pub fn new(world: &World) -> Self {
        Self { stem: world.file_name("transcript"), text: String::new(), file: None }
    }

    /// Adds some lines. If they cannot be written the file ends there, and this returns what to tell the player.
    pub fn add(&mut self, lines: &str) -> Option<String> {
        self.text.push_str(lines);
        let error = self.file.as_mut()?.0.write_all(lines.as_bytes()).err()?;
        self.file = None;
        Some(format!("The transcript has stopped: {error}."))
    }

    /// Starts or stops writing, and returns what to tell the player.
    pub fn switch(&mut self, is_wanted: bool) -> String {
        if !is_wanted {
            let stopped = self.file.take().map(|(_, name)| format!("The transcript is in {name}."));
            return stopped.unwrap_or("No transcript is being written.".to_owned());
        }
        match self.file.take().map_or_else(|| self.create(), Ok) {
            Ok(file) => {
                let (_, name) = self.file.insert(file);
                format!("This game, from its start, is being written to {name}. \"transcript off\" stops that.")
            }
            Err(error) => format!("The transcript could not be written: {error}."),
        }
    }

    /// Writes the game so far under the first name that is free in the working folder.
    fn create(&self) -> io::Result<(File, String)> {
        let mut name = format!("{}.txt", self.stem);
        for number in 2.. {
            if std::fs::symlink_metadata(&name).is_err() {
                break;
            }
            name = format!("{}-{number}.txt", self.stem);
        }
        let mut file = File::create_new(&name)?;
        file.write_all(self.text.as_bytes())?;
        Ok((file, name))
    }
}
