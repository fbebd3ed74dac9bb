//! `questline play`: one game, fed from a terminal or a pipe.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
};

use super::{
    Done, Failure,
    arguments::Start,
    open, paint,
    session::{Reply, Session},
    show, terminal,
};
use crate::{
    diagnostic::printable,
    tools::{lines::Lines, play_file::Setup, replay::echo},
};

#[derive(clap::Args, Default)]
pub struct Options {
    /// The world to play [default: fantasy-quest]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub world: Option<String>,
    #[command(flatten)]
    pub start: Start,
    /// Begin from a save file, such as one exported from a web page, and add it to the saves
    #[arg(long, value_name = "FILE")]
    pub restore: Option<PathBuf>,
    /// Write the commands to a new play file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Reload when a file changes, and take /eval, /jump and /trace
    #[arg(long)]
    pub watch: bool,
    /// Show no status line, and do not pause in long output
    #[arg(long)]
    pub plain: bool,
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

/// Plays every line up to a `quit`. An ending does not stop that, as a later line may be `undo`.
fn play_piped(options: &Options, setup: Setup) -> Done {
    let mut session = Session::start(open(&setup)?, options, setup)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut has_faulted = show_faults(&mut session, &mut out)?;
    write_reply(&session, &Reply::OUTPUT, &mut out)?;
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
        let reply = session.play(line);
        has_faulted |= show_faults(&mut session, &mut out)?;
        write_reply(&session, &reply, &mut out)?;
        if session.game.borrow().has_left() {
            break;
        }
    }
    session.catch_up();
    has_faulted |= show_faults(&mut session, &mut out)?;
    out.flush()?;
    // The process is about to end, and freeing a large world piece by piece takes as long as playing it.
    std::mem::forget(session.game);
    if has_faulted { Err(Failure::Reported) } else { Ok(()) }
}

/// Shows any errors in their place among the output, and says whether there were any.
fn show_faults(session: &mut Session, out: &mut impl Write) -> io::Result<bool> {
    if session.faults.is_empty() {
        return Ok(false);
    }
    out.flush()?;
    show(&std::mem::take(&mut session.faults));
    Ok(true)
}

fn write_reply(session: &Session, reply: &Reply, out: &mut impl Write) -> io::Result<()> {
    let game = session.game.borrow();
    let output = reply.has_output.then(|| game.output());
    if session.is_painted {
        let notes = reply.notes.iter().map(|note| paint::aside(note));
        let painted: String = notes.chain(output.map(|output| paint::paint(&output.spans()))).collect();
        return out.write_all(paint::if_colour(&painted).as_bytes());
    }
    reply.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))?;
    output.map_or(Ok(()), |output| out.write_all(output.text().as_bytes()))
}
