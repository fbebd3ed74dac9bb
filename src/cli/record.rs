//! `--record`: a play file that replays to the same game, written as the game goes.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use super::disk::{Disk, folder_of, or_here};
use crate::{
    diagnostic::Diagnostic,
    stage::Output,
    tools::play_file::{DEFAULT_WORLD, Setup, escaped},
    world::load::Address,
};

pub struct Recording(File);

impl Recording {
    pub fn create(path: &Path, setup: &Setup) -> Result<Self, Diagnostic> {
        let create = || {
            let mut file = File::create_new(path)?;
            file.write_all(header(setup, Some(folder_of(path))).as_bytes()).map(|()| Self(file))
        };
        create().map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Diagnostic::error(format!("`{}` exists already", path.display()))
                .help("record to another name, or delete it first".to_owned()),
            _ => Diagnostic::error(format!("cannot write `{}`: {error}", path.display())),
        })
    }

    /// Adds a line that was played, after any save that it read from disk.
    pub fn add(&mut self, line: &str, output: &Output) -> io::Result<()> {
        // Of two with one name, it is the first that came from outside the recording.
        let saves = output
            .restored
            .iter()
            .rev()
            .map(|(name, text)| format!("@save {name} {}\n", text.replace('\n', " ").trim()));
        let command = Some(escaped(line) + "\n").filter(|_| !line.trim().is_empty());
        self.0.write_all(saves.chain(command).collect::<String>().as_bytes())
    }

    pub fn comment(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.0, "# {text}")
    }
}

/// The settings of a play file that is to be kept in `folder` or, with whole paths, anywhere.
pub fn header(setup: &Setup, folder: Option<&Path>) -> String {
    let (request, here) = (setup.request(), Address::Host(folder.unwrap_or(Path::new("")).to_owned()));
    let spell = |path: &Path| {
        let whole = |path: &Path| fs::canonicalize(path).unwrap_or(path.to_owned());
        let (path, folder) = (whole(path), folder.map(or_here).map(whole));
        folder.and_then(|folder| relative(&path, &folder)).unwrap_or_else(|| path.display().to_string())
    };
    let world = match Address::of_world(request.world, &Address::Host(request.folder.to_owned()), &Disk) {
        Ok(Address::Host(path)) => spell(&path),
        Ok(Address::Builtin(path)) => {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            if Address::of_world(&name, &here, &Disk).is_ok() { name.into_owned() } else { format!("builtin:{name}") }
        }
        Err(_) => DEFAULT_WORLD.to_owned(),
    };
    let from = request.from.map(|from| format!("@from {}\n", spell(from))).unwrap_or_default();
    format!("@world {world}\n{from}@seed {}\n", setup.seed.unwrap_or(0))
}

/// The way from a folder to a file, as any system reads it, unless they have only the root in common.
fn relative(path: &Path, folder: &Path) -> Option<String> {
    let mut shared = folder.ancestors().filter(|shared| shared.parent().is_some()).enumerate();
    let (ups, rest) = shared.find_map(|(ups, shared)| Some((ups, path.strip_prefix(shared).ok()?)))?;
    Some("../".repeat(ups) + rest.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/").as_str())
}
