//! A game in play. A line goes in and an `Output` comes out, whoever is playing: a person, a file or a search.

mod about;
mod answer;
mod autosave;
mod evaluate;
mod go_to;
mod history;
mod leftovers;
mod line;
mod merge;
mod moves;
mod restore;
pub mod save;
mod saves;
mod saving;
mod session;
mod spans;
mod turn;
pub mod view;

use std::{path::Path, rc::Rc, sync::Arc};

pub use autosave::earlier_autosaves;
use history::{History, Origin};
pub use moves::{Acted, Move, Phase};
pub use saves::{AUTOSAVE, Autosaved, MemorySaves, Saves};
pub use spans::{Paragraph, TextSpan};

use crate::{
    actions::{self, ACTIONS, Run},
    diagnostic::Diagnostics,
    load::{self, Override, Request, Standard, StandardVerb},
    parser::{
        self, Grammar,
        complete::{Naming, complete},
    },
    script::Host,
    stage::{Message, Output, Stage},
    state::{Ending, Mark},
    world::{Files, World, words::Words},
};

/// One playthrough of a world.
pub struct Game {
    pub(crate) host: Rc<Host>,
    pub(crate) grammar: Rc<Grammar>,
    pub(crate) saves: Box<dyn Saves>,
    pub(crate) autosaved: Autosaved,
    origin: Origin,
    history: History,
    /// The answer to the last line.
    output: Box<Output>,
    /// Kept between lines for its buffers.
    words: Option<Box<Words>>,
    /// Where the line began, until its first command has taken over what the parser did for it.
    begun: Option<Mark>,
    started: bool,
    /// The last command was refused, which has not yet been seen to end its line.
    was_thwarted: bool,
    /// `again` is under way.
    repeating: bool,
    /// A search is trying a wording.
    refuses_sessions: bool,
    /// The front end has called `annotate`.
    annotated: bool,
    /// Kept only after `annotate`.
    heard: view::Heard,
    /// The front end has called `offer_transcripts`.
    offers_transcripts: bool,
}

/// Whether the rest of a line is to be carried out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Continue,
    Stop,
}

impl Game {
    /// Loads and checks a world: a built-in name, a YAML file, or a folder holding `world.yaml`.
    /// `from` is a data file for its importer. Nothing is read but through `files`.
    pub fn load(world: &str, from: Option<&Path>, files: &dyn Files, seed: u64) -> Result<Self, Diagnostics> {
        Self::open(Request { world, folder: Path::new(""), from }, files, seed)
    }

    pub(crate) fn open(request: Request, files: &dyn Files, seed: u64) -> Result<Self, Diagnostics> {
        let (world, mut faults) = load::load(request, files, &standard());
        let game = Self::new(Arc::new(world), seed);
        // The scripts of a built-in world are known to be sound, so each can wait until it is needed.
        if !game.world().is_builtin() {
            faults.0.extend(game.host.compile_all().0);
        }
        if faults.has_errors() { Err(faults.sorted()) } else { Ok(game) }
    }

    /// As `open`, with some of the world's values changed.
    pub(crate) fn open_with(request: Request, overrides: &[Override], files: &dyn Files) -> Result<Self, Diagnostics> {
        let (world, mut faults) = load::load_with(request, overrides, files, &standard());
        let game = Self::new(Arc::new(world), 0);
        faults.0.extend(game.host.compile_all().0);
        if faults.has_errors() { Err(faults.sorted()) } else { Ok(game) }
    }

    /// Another game of a world that is loaded already. A world can be shared between threads; a game cannot.
    pub fn new(world: Arc<World>, seed: u64) -> Self {
        Self {
            grammar: Rc::new(Grammar::new(&world)),
            host: Host::new(world, seed),
            saves: Box::new(MemorySaves::default()),
            autosaved: Autosaved::default(),
            origin: Origin::default(),
            history: History::default(),
            output: Box::default(),
            words: None,
            begun: None,
            started: false,
            was_thwarted: false,
            repeating: false,
            refuses_sessions: false,
            annotated: false,
            heard: view::Heard::default(),
            offers_transcripts: false,
        }
    }

    /// Has `save` and `restore` use this store. Until then they use memory.
    pub fn keep_saves_in(&mut self, saves: impl Saves + 'static) {
        self.saves = Box::new(saves);
    }

    /// From now on, has the standard responses mark the entities that they name and the commands that they offer,
    /// for [`Output::spans`]. That takes time which plain text does not need to spend.
    pub fn annotate(&mut self) {
        self.annotated = true;
    }

    /// Leaves the command `transcript` to the front end, through [`Output::wants_transcript`]. Until then it is refused.
    pub fn offer_transcripts(&mut self) {
        self.offers_transcripts = true;
    }

    /// Sets the columns and rows that a drawing of a tile room or a map should fit.
    pub fn set_window(&mut self, columns: usize, rows: usize) {
        self.stage().window.set((columns, rows));
    }

    /// The number from which this game's dice are derived.
    pub fn seed(&self) -> u64 {
        self.stage().state().seed()
    }

    /// Begins the game, or begins it again with nothing to undo, and returns the opening.
    pub fn start(&mut self) -> &Output {
        self.start_with(self.seed())
    }

    pub(crate) fn start_with(&mut self, seed: u64) -> &Output {
        self.respond(|game| {
            game.begin(seed);
            game.await_input();
        })
    }

    /// Plays one line, which may hold several commands. Without `start`, the first answer has the opening ahead of it.
    pub fn play(&mut self, line: &str) -> &Output {
        self.respond(|game| {
            if !game.started {
                game.begin(game.seed());
            }
            game.line(line);
        })
    }

    /// Queues faces for the next dice, as `@rolls` does, in place of those still waiting, which it returns.
    pub fn force_rolls(&mut self, faces: Vec<i64>) -> Vec<i64> {
        std::mem::replace(&mut self.stage().forced.borrow_mut().faces, faces.into()).into()
    }

    /// The answer to the last line, or the opening.
    pub fn output(&self) -> &Output {
        &self.output
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.stage().state().ending()
    }

    /// Whether the last line was `quit`. After any other ending the player may still undo, restore or restart.
    pub fn has_left(&self) -> bool {
        self.output.left && self.ending().is_some()
    }

    /// Whether the story is waiting for the answer to a question.
    pub fn is_asking(&self) -> bool {
        self.stage().state().asking() > 0
    }

    /// What to ask a player who has named no data file, if this world's importer asks.
    pub(crate) fn data_file_prompt(&self) -> Option<&'static str> {
        self.world().importer?.prompt
    }

    /// The ways to go on from the end of a line: the byte from which they replace it, and each one's text.
    pub fn complete(&self, line: &str) -> (usize, Vec<String>) {
        self.complete_with(&|id| Some(self.stage().state().name(id).to_owned()), line)
    }

    fn complete_with(&self, naming: Naming, line: &str) -> (usize, Vec<String>) {
        self.host.refuel();
        complete(self.stage(), &self.grammar, &self.saves.list(), naming, line).unwrap_or((line.len(), Vec::new()))
    }

    /// The world that this is a game of.
    pub fn world(&self) -> &Arc<World> {
        &self.stage().world
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.host.stage
    }

    /// Writes no text from now on, for a caller that reads only the state.
    pub(crate) fn mute(&mut self) {
        self.output.muted = true;
        self.stage().output().muted = true;
    }

    /// Writes text again after `mute`.
    pub(crate) fn unmute(&mut self) {
        self.output.muted = false;
        self.stage().output().muted = false;
    }

    fn respond(&mut self, respond: impl FnOnce(&mut Self)) -> &Output {
        self.stage().output().clear();
        self.stage().output().annotated = self.annotated;
        self.host.refuel();
        respond(self);
        std::mem::swap(&mut self.output, &mut self.host.stage.output());
        self.output.seal();
        if self.annotated {
            self.heard.note(self.host.stage.here(), &self.output);
        }
        &self.output
    }
}

/// Every standard response.
pub fn messages() -> impl Iterator<Item = &'static Message> {
    let own = [
        parser::MESSAGES,
        turn::MESSAGES,
        line::MESSAGES,
        about::MESSAGES,
        answer::MESSAGES,
        go_to::MESSAGES,
        session::MESSAGES,
        saving::MESSAGES,
        view::MESSAGES,
    ];
    actions::messages().chain(own.into_iter().flatten())
}

pub(crate) fn standard() -> Standard {
    let verb = |action: &actions::Action| StandardVerb {
        name: action.name,
        patterns: action.patterns,
        essential: action.essential,
        is_library: action.is_library,
        scriptable: !matches!(action.run, Run::Session(_)),
    };
    Standard {
        verbs: ACTIONS.iter().map(verb).collect(),
        messages: messages().map(|message| (message.key, message.text)).collect(),
    }
}
