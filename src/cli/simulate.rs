//! `questline simulate`.

use std::{
    io::{self, Write},
    num::NonZeroU8,
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
};

use super::{Done, arguments::Start, disk, open, pool, progress::Progress, replay::blame};
use crate::{
    diagnostic::printable,
    game::Game,
    tools::simulate::{Script, Tally},
    world::words::counted,
};

#[derive(clap::Args)]
pub struct Options {
    /// A play file, or - for standard input
    file: PathBuf,
    /// The world to play, whatever the file says
    #[arg(long, value_hint = clap::ValueHint::AnyPath)]
    world: Option<String>,
    #[command(flatten)]
    start: Start,
    /// How many games to play, with consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..1 << 48))]
    runs: u64,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
    /// Report in JSON
    #[arg(long)]
    json: bool,
}

/// Games that a thread takes at a time.
const BATCH: u64 = 64;

pub fn simulate(options: &Options) -> Done {
    let mut file = disk::play_file(&options.file)?;
    let setup = options.start.setup(options.world.as_ref()).or(file.setup.clone());
    let world = open(&setup).map_err(|faults| blame(&file, faults))?.world().clone();
    let script = Script::read(&mut file)?;
    let (first, runs, taken, progress) = (setup.seed.unwrap_or(0), options.runs, AtomicU64::new(0), Progress::start());
    let tallies = pool(options.threads.map_or(0, |threads| threads.get().into()))?.broadcast(|_| {
        let (mut game, mut tally) = (Game::new(world.clone(), first), Tally::default());
        for start in
            std::iter::repeat_with(|| taken.fetch_add(BATCH, Ordering::Relaxed)).take_while(|&start| start < runs)
        {
            (start..runs.min(start + BATCH))
                .for_each(|run| script.play(&mut game, first.wrapping_add(run), &mut tally));
            progress.show(|| format!("{start} of {runs} games"));
        }
        tally
    });
    drop(progress);
    let mut tally = Tally::default();
    tallies.into_iter().for_each(|part| tally.merge(part));
    if options.json {
        writeln!(io::stdout(), "{:#}", tally.json())?;
    } else {
        let (games, last) = (counted(runs as usize, "game"), first.wrapping_add(runs - 1));
        write!(io::stdout(), "{games} of {}, with seeds {first} to {last}\n{}", printable(&file.name), tally.text())?;
    }
    tally.fault().map_or(Ok(()), |fault| Err(fault.into()))
}
