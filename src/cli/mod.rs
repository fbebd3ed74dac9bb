//! The `questline` command: arguments, files, the terminal and the clock.

mod arguments;
mod autosave;
mod check;
mod disk;
mod explore;
mod keys;
mod lsp;
mod map;
mod new;
mod paint;
mod play;
mod progress;
mod prompt;
mod publish;
mod record;
mod replay;
mod screen;
mod session;
mod simulate;
mod solve;
mod status;
mod terminal;
mod test;
mod transcript;
mod tty;
mod watch;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};

use crate::{
    diagnostic::{Diagnostic, Diagnostics},
    game::Game,
    limits,
    tools::play_file::Setup,
    world::{NoFiles, builtin_worlds},
};

/// Why a command did not succeed.
enum Failure {
    Faults(Diagnostics),
    /// What went wrong has been shown.
    Reported,
    /// The fault is in the command line.
    Usage(Diagnostic),
    /// A search could not decide.
    Unknown,
    Io(io::Error),
}

type Done = Result<(), Failure>;

/// The stack of each thread that the command starts. Scripts run on one of their own.
const STACK: usize = 8 * limits::MIB;

pub fn main() -> ExitCode {
    crate::use_clock(|| cpu_time::ThreadTime::now().as_duration());
    let command = Arguments::parse().command.unwrap_or_default();
    match run(command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}

fn run(command: Command) -> Done {
    match command {
        Command::Play(options) => play::play(&options),
        Command::Replay(options) => replay::replay(&options),
        Command::Test(options) => test::test(&options),
        Command::New(options) => new::new(&options),
        Command::Check(options) => check::check(&options),
        Command::Solve(options) => solve::solve(&options),
        Command::Explore(options) => explore::explore(&options),
        Command::Simulate(options) => simulate::simulate(&options),
        Command::Map(options) => map::map(&options),
        Command::Publish(options) => publish::publish(&options),
        Command::Lsp(_) => lsp::serve(),
        Command::Worlds => worlds(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "questline", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

fn worlds() -> Done {
    for name in builtin_worlds() {
        let game = Game::load(name, None, &NoFiles, 0)?;
        writeln!(io::stdout(), "{name:15} {}: {}", game.world().title, game.world().summary)?;
    }
    Ok(())
}

/// Loads a game from disk, and shows any warnings about its data files.
fn open(setup: &Setup) -> Result<Game, Diagnostics> {
    Game::open(setup.request(), &disk::Disk, setup.seed.unwrap_or(0)).inspect(|game| show(game.world().warnings()))
}

/// Zero threads means one for each core.
fn pool(threads: usize) -> Result<rayon::ThreadPool, Failure> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK).build().map_err(io::Error::other)?)
}

fn show(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        _ = writeln!(anstream::stderr(), "{}\n", diagnostic.coloured());
    }
}

impl Failure {
    /// Shows what has not been shown, and gives the exit status.
    fn report(self) -> u8 {
        let (faults, status) = match self {
            Self::Faults(faults) => (faults.0, 1),
            Self::Io(error) => (vec![Diagnostic::error(error.to_string())], 1),
            Self::Reported => (Vec::new(), 1),
            Self::Usage(fault) => (vec![fault], 2),
            Self::Unknown => (Vec::new(), 3),
        };
        show(&faults);
        status
    }
}

impl From<Diagnostics> for Failure {
    fn from(faults: Diagnostics) -> Self {
        Self::Faults(faults)
    }
}

impl From<Diagnostic> for Failure {
    fn from(fault: Diagnostic) -> Self {
        Self::Faults(fault.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
