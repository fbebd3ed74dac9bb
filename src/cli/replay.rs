//! `questline replay`.

use std::{
    io::{self, BufWriter, IsTerminal, Read, Write},
    path::PathBuf,
};

use super::{Done, Failure, arguments::Start, disk, open, paint::Wrapping, show};
use crate::{
    diagnostic::Diagnostics,
    tools::{
        misses::Misses,
        play_file::PlayFile,
        replay::{self, Strictness},
    },
};

#[derive(clap::Args)]
pub struct Options {
    /// Play files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The world to play, whatever the file says
    #[arg(long, value_hint = clap::ValueHint::AnyPath)]
    world: Option<String>,
    #[command(flatten)]
    start: Start,
    /// Ignore checks and forced rolls, as simulate does
    #[arg(long)]
    bare: bool,
    /// In place of the transcripts, list the commands that were not understood and the nouns that cannot be examined
    #[arg(long)]
    misses: bool,
}

pub fn replay(options: &Options) -> Done {
    let overrides = options.start.setup(options.world.as_ref());
    let mut misses = options.misses.then(Misses::default);
    let out: Box<dyn Write> = match io::stdout().is_terminal() {
        _ if options.misses => Box::new(io::sink()),
        true => Box::new(Wrapping::default()),
        false => Box::new(io::stdout().lock()),
    };
    let mut out = BufWriter::with_capacity(1 << 17, out);
    let mut failed = false;
    for (index, path) in options.files.iter().enumerate() {
        let opened = disk::play_file(path).map_err(Diagnostics::from);
        let opened = opened.and_then(|file| {
            Ok((open(&overrides.or(file.setup.clone())).map_err(|faults| blame(&file, faults))?, file))
        });
        let failures = match opened {
            Ok((mut game, mut file)) => {
                out.write_all(if index > 0 { b"\n" } else { b"" })?;
                replay::replay(
                    &mut game,
                    &mut file,
                    if options.bare { Strictness::Bare } else { Strictness::Replay },
                    &mut out,
                    misses.as_mut(),
                )?
            }
            Err(faults) => faults.0,
        };
        out.flush()?;
        show(&failures);
        failed |= !failures.is_empty();
    }
    misses.map_or(Ok(()), |misses| write!(io::stdout(), "{}", misses.report()))?;
    if failed { Err(Failure::Reported) } else { Ok(()) }
}

/// Points each fault that has no place of its own at the play file's `@world`.
pub fn blame(file: &PlayFile<impl Read>, faults: Diagnostics) -> Diagnostics {
    let place = file.world_line.as_ref().map(|line| line.place_of(line.text.trim()));
    let placed = faults.0.into_iter().map(|fault| match &place {
        Some(place) if fault.place().is_none() => fault.at(place.clone()),
        _ => fault,
    });
    Diagnostics(placed.collect())
}
