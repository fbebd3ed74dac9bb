//! Games played through the library, as a program that embeds Questline would.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use questline::{Diagnostics, Files, Game};

use crate::project::source;

/// The machine's files, one of which may be given other contents.
#[derive(Default)]
pub struct Disk {
    pub edited: Option<(PathBuf, Vec<u8>)>,
}

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match &self.edited {
            Some((edited, contents)) if edited.canonicalize()? == path.canonicalize()? => Ok(contents.clone()),
            _ => fs::read(path),
        }
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }
}

/// One of the project's own play files.
pub struct Play {
    pub path: PathBuf,
    pub text: String,
}

impl Play {
    pub fn all() -> Vec<Self> {
        let walk = |folder| walkdir::WalkDir::new(source(folder)).sort_by_file_name();
        let paths = ["tests/plays", "examples"].into_iter().flat_map(walk).map(|entry| entry.unwrap().into_path());
        let plays = paths.filter(|path| path.extension().is_some_and(|extension| extension == "play"));
        plays.map(|path| Self { text: fs::read_to_string(&path).unwrap(), path }).collect()
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap()
    }

    fn setting(&self, directive: &str) -> Option<&str> {
        self.text.lines().find_map(|line| line.strip_prefix(directive)).map(str::trim)
    }

    /// A built-in name, or a whole path.
    pub fn world(&self) -> String {
        let name = self.setting("@world").unwrap_or("fantasy-quest");
        self.folder().join(name).canonicalize().map_or(name.to_owned(), |path| path.display().to_string())
    }

    pub fn from(&self) -> Option<PathBuf> {
        self.setting("@from").map(|name| self.folder().join(name))
    }

    pub fn load(&self, disk: &Disk) -> Result<Game, Diagnostics> {
        let seed = self.setting("@seed").map_or(0, |seed| seed.parse().unwrap());
        Game::load(&self.world(), self.from().as_deref(), disk, seed)
    }

    /// Each command, with the faces that are queued just ahead of it.
    pub fn commands(&self) -> Vec<(Vec<i64>, &str)> {
        let (mut commands, mut faces) = (Vec::new(), Vec::new());
        for line in self.text.lines().map(str::trim) {
            if let Some(more) = line.strip_prefix("@rolls") {
                faces.extend(more.split([' ', ',']).filter_map(|face| face.parse::<i64>().ok()));
            } else if !line.is_empty() && !line.starts_with(['#', '@']) {
                commands.push((std::mem::take(&mut faces), line.trim_start_matches('>').trim()));
            }
        }
        commands
    }
}

/// The value of `turn` in a save.
pub fn turn(save: &str) -> i64 {
    let save: serde_json::Value = serde_json::from_str(save).unwrap();
    save["changes"][0]["values"]["turn"].as_i64().unwrap_or(0)
}

/// Undoes the turns since a game that was not over was saved, and says whether there were any.
pub fn undo_since(game: &mut Game, save: &str) -> bool {
    let mut undone = false;
    while turn(&game.save()) > turn(save) || game.ending().is_some() {
        let before = game.save();
        game.play("undo");
        assert_ne!(game.save(), before, "{}", game.output().text());
        undone = true;
    }
    undone
}
