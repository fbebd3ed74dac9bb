//! `--record`: a play file that replays to the same game, written as the game goes.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use super::disk::{Disk, folder_of, or_here};
use crate::{
    diagnostic::Diagnostic,
    game::Game,
    tools::{
        input::Input,
        play_file::{DEFAULT_WORLD, Setup},
    },
    world::Address,
};

pub struct Recording {
    file: File,
    length: u64,
    /// Under `--watch`, where an edit or `/eval` can change the game without a command.
    replica: Option<Replica>,
}

/// The game that the recording replays to, in the world as it now is.
struct Replica {
    game: Game,
    seed: u64,
    inputs: Vec<Input>,
}

impl Recording {
    pub fn create(path: &Path, setup: &Setup) -> Result<Self, Diagnostic> {
        let create = || {
            let mut recording = Self { file: File::create_new(path)?, length: 0, replica: None };
            recording.append(&header(setup, Some(folder_of(path)))).map(|()| recording)
        };
        create().map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Diagnostic::error(format!("`{}` exists already", path.display()))
                .help("record to another name, or delete it first".to_owned()),
            _ => Diagnostic::error(format!("cannot write `{}`: {error}", path.display())),
        })
    }

    /// From now on, checks that the recording replays to this game, which has just been started.
    pub fn follow(&mut self, game: &Game) {
        self.replica = Some(Replica::new(game, game.seed(), Vec::new()));
    }

    /// Adds a line that the game has just played, after any save that it read from disk.
    pub fn add(&mut self, line: &str, game: &Game) -> io::Result<()> {
        Input::repeating(line, game.output()).into_iter().try_for_each(|input| self.write(input))?;
        self.match_state(game)
    }

    /// Adds one of the author's commands, which a play file cannot repeat.
    pub fn comment(&mut self, text: &str, game: &Game) -> io::Result<()> {
        self.append(&format!("# {text}\n"))?;
        self.match_state(game)
    }

    /// Takes note that the game has moved into an edited world, where the same commands may have other effects.
    pub fn reloaded(&mut self, game: &Game) -> io::Result<()> {
        self.replica = self.replica.take().map(|Replica { seed, inputs, .. }| Replica::new(game, seed, inputs));
        self.match_state(game)
    }

    /// Writes the game's state into the recording, if the replay would have come to another.
    fn match_state(&mut self, game: &Game) -> io::Result<()> {
        let Some(replica) = &self.replica else { return Ok(()) };
        let state = game.save();
        if replica.game.save() == state { Ok(()) } else { self.write(Input::State(state)) }
    }

    fn write(&mut self, input: Input) -> io::Result<()> {
        self.append(&input.line())?;
        if let Some(replica) = &mut self.replica {
            input.play(&mut replica.game);
            replica.inputs.push(input);
        }
        Ok(())
    }

    /// Adds a whole line or none, since half a command would replay as another.
    fn append(&mut self, line: &str) -> io::Result<()> {
        self.file.write_all(line.as_bytes()).inspect_err(|_| _ = self.file.set_len(self.length))?;
        self.length += line.len() as u64;
        Ok(())
    }
}

impl Replica {
    fn new(live: &Game, seed: u64, inputs: Vec<Input>) -> Self {
        let mut game = Game::new(live.world().clone(), seed);
        game.start();
        for input in &inputs {
            input.play(&mut game);
        }
        Self { game, seed, inputs }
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
pub fn relative(path: &Path, folder: &Path) -> Option<String> {
    let mut shared = folder.ancestors().filter(|shared| shared.parent().is_some()).enumerate();
    let (ups, rest) = shared.find_map(|(ups, shared)| Some((ups, path.strip_prefix(shared).ok()?)))?;
    Some("../".repeat(ups) + rest.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/").as_str())
}
