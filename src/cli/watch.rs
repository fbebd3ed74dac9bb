//! `--watch`: reloads a world when its files change, and gives its author a few commands of their own.

mod probe;

use std::{
    io,
    sync::{Arc, Mutex},
};

use super::{STACK, disk::SaveFolder, paint};
use crate::{
    diagnostic::Diagnostic,
    game::Game,
    tools::{check::check, play_file::Setup},
    world::World,
};
use probe::Probe;

pub const HELP: &str =
    "Watching for edits. /eval RHAI runs code, /jump ID moves you, and /trace shows the hooks that each command runs.";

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
        let (setup, ours, root) = (setup.clone(), shared.clone(), std::env::current_dir()?);
        // Loading once more shows what to watch, and whether there has been an edit already.
        let mut probe = Probe::new(&root);
        let again = check(setup.request(), &probe);
        let mut edited = !texts(again.world()).eq(texts(game.world()));
        let mut complaints = coloured(&again.diagnostics.0);
        std::thread::Builder::new().stack_size(STACK).spawn(move || {
            loop {
                if !edited {
                    probe.wait_for_change();
                }
                let latest = Probe::new(&root);
                let checked = check(setup.request(), &latest);
                let found = coloured(&checked.diagnostics.0);
                // A folder that was searched for a missing file may have gained some other one.
                let is_news = std::mem::take(&mut edited) || !latest.read_the_same(&probe) || found != complaints;
                (probe, complaints) = (latest, found);
                if is_news && checked.is_playable {
                    print(hand_over(checked.world(), &ours) + complaints.as_str());
                } else if is_news {
                    print(complaints.clone() + paint::aside("The game goes on as it was.").as_str());
                }
            }
        })?;
        Ok(Self(shared))
    }

    /// Moves the game into the latest world, and says whether there was a new one. What that shows has been shown.
    pub fn catch_up(&self, game: &mut Game) -> bool {
        let Some(world) = self.0.lock().expect("neither thread panics").world.take() else { return false };
        game.reload(world);
        game.keep_saves_in(SaveFolder::of(game.world()));
        true
    }

    pub fn note_progress(&self, game: &Game) {
        self.0.lock().expect("neither thread panics").save = game.save();
    }
}

/// Leaves a world for the playing thread, and returns the news, with where the player will be in it.
fn hand_over(world: &Arc<World>, shared: &Mutex<Shared>) -> String {
    let mut game = Game::new(world.clone(), 0);
    let mut shared = shared.lock().expect("neither thread panics");
    paint::fit_window(&mut game);
    let room = game.preview(&shared.save).map(|output| paint::paint(&output.spans())).unwrap_or_default();
    shared.world = Some(world.clone());
    paint::aside("Reloaded.") + room.as_str()
}

fn texts(world: &World) -> impl Iterator<Item = &str> {
    world.files.iter().map(|file| file.source.text.as_str())
}

fn coloured(faults: &[Diagnostic]) -> String {
    faults.iter().map(|fault| fault.coloured() + "\n").collect()
}

/// Whether a line is for `command`. While a question is open, `/undo` and its like are the game's.
pub fn is_command(game: &Game, line: &str) -> bool {
    let is_ours = matches!(line.split(' ').next(), Some("/eval" | "/jump" | "/trace"));
    is_ours || (line.starts_with('/') && !game.is_asking())
}

/// Carries out one of the author's commands. It gives a reply, or else leaves one in the game's output.
pub fn command(game: &mut Game, line: &str) -> Option<&'static str> {
    let (name, rest) = line.split_once(' ').map_or((line, ""), |(name, rest)| (name, rest.trim()));
    match name {
        "/eval" if !rest.is_empty() => game.evaluate(name, rest),
        "/jump" if !rest.is_empty() => game.jump(rest),
        "/trace" => return Some(if game.toggle_trace() { "Tracing hooks." } else { "No longer tracing hooks." }),
        _ => return Some(HELP),
    };
    None
}

/// A line for each piece of code that has run since the last time, while tracing.
pub fn trace(game: &mut Game) -> Vec<String> {
    game.take_trace().take(200).map(|code| format!("[ran {code}]")).collect()
}
