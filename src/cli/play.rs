//! `questline play`: one game, with its recording and its watch, fed from a terminal or a pipe.

use std::{
    cell::RefCell,
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
    rc::Rc,
};

use super::{
    Done, Failure,
    arguments::Start,
    disk::SaveFolder,
    open, paint,
    record::Recording,
    show, terminal,
    watch::{self, Watch},
};
use crate::{
    diagnostic::{Diagnostic, printable},
    game::Game,
    state::Ending,
    tools::{lines::Lines, play_file::Setup, replay::echo},
};

#[derive(clap::Args, Default)]
pub struct Options {
    /// The world to play [default: fantasy-quest]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub world: Option<String>,
    #[command(flatten)]
    pub start: Start,
    /// Write the commands to a new play file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Reload when a file changes, and take /eval, /jump and /trace
    #[arg(long)]
    pub watch: bool,
}

pub struct Session {
    /// Shared with the line editor, which completes from it.
    pub game: Rc<RefCell<Game>>,
    setup: Setup,
    pub watch: Option<Watch>,
    recording: Option<Recording>,
    /// Standard output is a terminal, so text is wrapped and coloured.
    painted: bool,
    faulted: bool,
}

pub fn play(options: &Options) -> Done {
    let mut setup = options.start.setup(options.world.as_ref());
    // A short seed is one that a player can copy.
    setup.seed.get_or_insert_with(|| RandomState::new().hash_one(0) % 1_000_000_000);
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        terminal::play(options, setup)
    } else {
        play_piped(options, setup)
    }
}

fn play_piped(options: &Options, setup: Setup) -> Done {
    let mut session = Session::start(open(&setup)?, options, setup)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    session.write_output(&mut out)?;
    if options.watch {
        session.watch(|text| _ = write!(anstream::stderr(), "{text}"))?;
    }
    let mut lines = Lines::new(io::stdin().lock());
    while let Some(line) = lines.advance(|| out.flush())? {
        let line = lines.text(line).trim();
        if line.is_empty() {
            continue;
        }
        echo(line, &mut out)?;
        session.play(line, &mut out)?;
        let game = session.game.borrow();
        if game.ending() == Some(Ending::Quit) || game.output().left || game.output().overran {
            break;
        }
    }
    session.catch_up();
    out.flush()?;
    // The process is about to end, and freeing a large world piece by piece takes as long as playing it.
    std::mem::forget(session.game);
    if session.faulted { Err(Failure::Reported) } else { Ok(()) }
}

impl Session {
    pub fn start(mut game: Game, options: &Options, setup: Setup) -> Result<Self, Failure> {
        let recording = options.record.as_ref().map(|path| Recording::create(path, &setup)).transpose()?;
        game.keep_saves_in(SaveFolder::of(game.world()));
        let painted = io::stdout().is_terminal();
        if painted {
            fit_window(&game);
        }
        game.start();
        Ok(Self { game: Rc::new(RefCell::new(game)), setup, watch: None, recording, painted, faulted: false })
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
            show(&[Diagnostic::error(format!("the recording has stopped: {error}"))]);
            (self.recording, self.faulted) = (None, true);
        }
    }

    /// Plays a line, and writes what the game says.
    pub fn play(&mut self, line: &str, out: &mut impl Write) -> io::Result<()> {
        self.catch_up();
        if self.painted {
            fit_window(&self.game.borrow());
        }
        if self.watch.is_some() && watch::is_command(&self.game.borrow(), line) {
            let reply = watch::command(&mut self.game.borrow_mut(), line);
            self.record(|recording, game| recording.comment(line, game));
            if let Some(reply) = reply {
                return self.write_aside(reply, out);
            }
        } else {
            self.game.borrow_mut().play(line);
            self.record(|recording, game| recording.add(line, game));
        }
        let game = self.game.borrow();
        if let Some(watch) = &self.watch {
            watch.note_progress(&game);
            watch::trace(&game).iter().try_for_each(|line| self.write_aside(line, out))?;
        }
        drop(game);
        self.write_output(out)
    }

    pub fn write_output(&mut self, out: &mut impl Write) -> io::Result<()> {
        let game = self.game.borrow();
        if let Some(fault) = game.output().fault() {
            out.flush()?;
            show(std::slice::from_ref(fault));
            self.faulted = true;
        }
        if self.painted {
            write_painted(&paint::paint(game.output()), out)
        } else {
            out.write_all(game.output().text().as_bytes())
        }
    }

    pub fn write_aside(&self, text: &str, out: &mut impl Write) -> io::Result<()> {
        if self.painted {
            write_painted(&paint::aside(&printable(text)), out)
        } else {
            writeln!(out, "{}", printable(text))
        }
    }
}

fn write_painted(text: &str, out: &mut impl Write) -> io::Result<()> {
    out.write_all(paint::if_colour(text).as_bytes())
}

/// Leaves room around a tile room's drawing for a few lines of text.
fn fit_window(game: &Game) {
    let (columns, rows) = paint::window();
    game.stage().window.set((columns, rows.saturating_sub(6)));
}
