//! `--watch`: reloads a world when its files change, and gives its author a few commands of their own.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex, mpsc},
    time::{Duration, Instant},
};

use notify::{RecursiveMode, Watcher};
use rustc_hash::FxHashSet;

use super::{STACK, disk, paint};
use crate::{
    diagnostic::Source,
    game::Game,
    script::analysis::Analysis,
    stage::Event,
    tools::play_file::Setup,
    world::{World, load::Address},
};

pub const HELP: &str =
    "Watching for edits. /eval RHAI runs code, /jump ID moves you, and /trace shows the hooks that each command runs.";

/// An editor's save is often several writes in a row.
const SETTLE: Duration = Duration::from_millis(30);
/// The least time between two tries at a broken world.
const RETRY: Duration = Duration::from_millis(300);

/// What the playing thread and the watching thread tell each other.
#[derive(Default)]
struct Shared {
    /// The game as it stands, to carry into each new world.
    save: String,
    /// The latest world that loaded, until the game has moved into it.
    world: Option<Arc<World>>,
}

pub struct Watch(Arc<Mutex<Shared>>);

impl Watch {
    /// Starts watching. `print` shows, from another thread, what became of each edit.
    pub fn start(setup: &Setup, game: &Game, mut print: impl FnMut(String) + Send + 'static) -> io::Result<Self> {
        let shared = Arc::new(Mutex::new(Shared { save: game.save(), world: None }));
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(io::Error::other)?;
        let mut folders = FxHashSet::default();
        let mut follow = move |world: &World| {
            // Editors replace a file rather than write to it, so it is the folders that are watched.
            for folder in files(world)
                .filter_map(|path| Some(path.parent()?.to_owned()))
                .filter(|folder| folders.insert(folder.clone()))
            {
                _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
            }
            files(world).collect::<FxHashSet<_>>()
        };
        let mut known = follow(game.world());
        let (setup, ours) = (setup.clone(), shared.clone());
        std::thread::Builder::new().stack_size(STACK).spawn(move || {
            let (mut complaint, mut patience) = (String::new(), Duration::MAX);
            loop {
                let edited = match events.recv_timeout(patience) {
                    Ok(Ok(event)) if !event.kind.is_access() && event.paths.iter().any(|path| known.contains(path)) => {
                        while events.recv_timeout(SETTLE).is_ok() {}
                        true
                    }
                    Ok(_) => continue,
                    Err(_) => false,
                };
                let started = Instant::now();
                let (mut game, mut faults) = Game::open_faulty(setup.request(), &disk::Disk, 0);
                faults.0.extend(game.host.vet().0);
                known.extend(follow(game.world()));
                if faults.has_errors() {
                    // What a broken world lacks may be a file, or a folder, that is not there to be watched.
                    patience = RETRY.max(20 * started.elapsed());
                    let shown: String = faults.sorted().0.iter().map(|fault| fault.coloured() + "\n").collect();
                    if std::mem::replace(&mut complaint, shown) != complaint || edited {
                        print(complaint.clone() + paint::aside("The game goes on as it was.").as_str());
                    }
                    continue;
                }
                patience = Duration::MAX;
                let mut shared = ours.lock().expect("neither thread panics");
                let shown = game.carry_over(&shared.save).map(paint::paint).unwrap_or_default();
                shared.world = Some(game.world().clone());
                // These would stop only the line that they are on, so the author can play on.
                let mistakes: String =
                    Analysis::of(&game.host).mistakes().iter().map(|fault| fault.coloured() + "\n").collect();
                print(paint::aside("Reloaded.") + shown.as_str() + mistakes.as_str());
            }
        })?;
        Ok(Self(shared))
    }

    /// Moves the game into the latest world, if there is a new one. What that shows has been shown.
    pub fn catch_up(&self, game: &mut Game) {
        let Some(world) = self.0.lock().expect("neither thread panics").world.take() else { return };
        game.reload(world);
        game.keep_saves_in(disk::SaveFolder::of(game.world()));
    }

    pub fn note_progress(&self, game: &Game) {
        self.0.lock().expect("neither thread panics").save = game.save();
    }
}

fn files(world: &World) -> impl Iterator<Item = PathBuf> {
    let on_disk = world.files.iter().filter(|file| matches!(file.address, Address::Host(_)));
    on_disk.filter_map(|file| std::fs::canonicalize(file.address.path()).ok())
}

/// Carries out one of the author's commands. It gives a reply, or else leaves one in the game's output.
pub fn command(game: &mut Game, line: &str) -> Option<&'static str> {
    let (name, rest) = line.split_once(' ').map_or((line, ""), |(name, rest)| (name, rest.trim()));
    let code = match name {
        "/eval" if !rest.is_empty() => rest.to_owned(),
        "/jump" if !rest.is_empty() => format!("player.move_to({rest:?}); ()"),
        "/trace" => {
            let mut trace = game.stage().trace.borrow_mut();
            *trace = trace.is_none().then(Vec::new);
            return Some(if trace.is_some() { "Tracing hooks." } else { "No longer tracing hooks." });
        }
        _ => return Some(HELP),
    };
    let source = Source::new(name, code);
    game.evaluate(&source, &source.text);
    None
}

/// A line for each piece of code that has run since the last time, while tracing.
pub fn trace(game: &Game) -> Vec<String> {
    let (world, events) = (game.world(), game.stage().trace.borrow_mut().as_mut().map(std::mem::take));
    let line = |event| {
        if let Event::Ran(code) = event {
            Some(format!("[ran {} at {}]", world.code(code).label, world.place(world.code(code).written)))
        } else {
            None
        }
    };
    events.into_iter().flatten().filter_map(line).take(200).collect()
}
