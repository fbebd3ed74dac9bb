//! The lines that the player has typed, in the line editor's file format.
//!
//! The editor's own way of writing the file empties it first, so a full disk would lose it all.

use std::{fs, io, path::Path};

use crate::cli::disk::Folder;

pub const FILE: &str = "history";
pub const LINES: usize = 5_000;
const HEADER: &str = "#V2";

/// Adds a line to the file as it now stands, which keeps the lines of two games that are played at once.
pub fn append(folder: &Path, line: &str) -> io::Result<()> {
    let locked = Folder::lock(folder)?;
    let known = match fs::read_to_string(folder.join(FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        read => read?,
    };
    let escaped = line.replace('\\', "\\\\").replace('\n', "\\n");
    let lines: Vec<_> = known.lines().skip_while(|&line| line == HEADER).chain([&*escaped]).collect();
    locked.write(FILE, &format!("{HEADER}\n{}\n", lines[lines.len().saturating_sub(LINES)..].join("\n")))
}
