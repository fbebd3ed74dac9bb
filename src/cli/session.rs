//! One game with its recording and its watch, whether its lines come from a terminal or a pipe.

use std::{
    cell::RefCell,
    io::{self, IsTerminal},
    rc::Rc,
};

use super::{
    Failure,
    disk::{self, SaveFolder},
    paint,
    play::Options,
    record::Recording,
    watch::{self, Watch},
};
use crate::{Diagnostic, Game, tools::play_file::Setup};

pub struct Session {
    /// Shared with the line editor, which completes from it.
    pub game: Rc<RefCell<Game>>,
    setup: Setup,
    watch: Option<Watch>,
    recording: Option<Recording>,
    /// Standard output is a terminal, so text is wrapped and coloured.
    pub is_painted: bool,
    /// The errors that have yet to be shown.
    pub faults: Vec<Diagnostic>,
}

/// What there is to show for a line.
pub struct Reply {
    /// Words from the program, which go ahead of the game's.
    pub notes: Vec<String>,
    /// The line went to the game, so its output is new.
    pub has_output: bool,
}

impl Reply {
    /// Only the game's output, such as its opening.
    pub const OUTPUT: Self = Self { notes: Vec::new(), has_output: true };
}

impl Session {
    pub fn start(mut game: Game, options: &Options, setup: Setup) -> Result<Self, Failure> {
        game.keep_saves_in(SaveFolder::of(game.world()));
        let imported =
            options.restore.as_ref().map(|path| game.import_save(path, &disk::read_save(path)?)).transpose()?;
        let recording = options.record.as_ref().map(|path| Recording::create(path, &setup)).transpose()?;
        let is_painted = io::stdout().is_terminal();
        if is_painted {
            paint::fit_window(&mut game);
        }
        let faults = game.start().fault().cloned().into_iter().collect();
        let mut session = Self { game: Rc::new(RefCell::new(game)), setup, watch: None, recording, is_painted, faults };
        if let Some(name) = imported {
            let command = session.game.borrow().as_command(&format!("restore {name}"));
            session.play(&command);
        }
        Ok(session)
    }

    /// Starts to watch the world's files. `print` shows, from another thread, what became of each edit.
    pub fn watch(&mut self, print: impl FnMut(String) + Send + 'static) -> io::Result<()> {
        let game = self.game.borrow();
        self.watch = Some(Watch::start(&self.setup, &game, print)?);
        self.recording.iter_mut().for_each(|recording| recording.follow(&game));
        Ok(())
    }

    /// Moves the game, and its recording, into the world as it was last edited.
    pub fn catch_up(&mut self) {
        if self.watch.as_ref().is_some_and(|watch| watch.catch_up(&mut self.game.borrow_mut())) {
            self.record(Recording::reloaded);
        }
    }

    /// Adds to the recording. If that fails the recording ends there, and the game goes on.
    fn record(&mut self, add: impl FnOnce(&mut Recording, &Game) -> io::Result<()>) {
        if let Some(Err(error)) = self.recording.as_mut().map(|recording| add(recording, &self.game.borrow())) {
            self.faults.push(Diagnostic::error(format!("the recording has stopped: {error}")));
            self.recording = None;
        }
    }

    /// Plays a line, which under `--watch` may be one of the author's commands.
    pub fn play(&mut self, line: &str) -> Reply {
        self.catch_up();
        if self.is_painted {
            paint::fit_window(&mut self.game.borrow_mut());
        }
        if self.watch.is_some() && watch::is_command(&self.game.borrow(), line) {
            let note = watch::command(&mut self.game.borrow_mut(), line);
            self.record(|recording, game| recording.comment(line, game));
            if let Some(note) = note {
                return Reply { notes: vec![note.to_owned()], has_output: false };
            }
        } else {
            self.game.borrow_mut().play(line);
            self.record(|recording, game| recording.add(line, game));
        }
        let mut game = self.game.borrow_mut();
        self.faults.extend(game.output().fault().cloned());
        let Some(watch) = &self.watch else { return Reply::OUTPUT };
        watch.note_progress(&game);
        Reply { notes: watch::trace(&mut game), has_output: true }
    }
}
