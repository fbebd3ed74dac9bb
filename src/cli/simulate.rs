//! `questline simulate`.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering},
};

use super::{Done, arguments::Simulate, disk, open, pool, progress::Progress, replay::blame};
use crate::{
    diagnostic::printable,
    game::Game,
    tools::simulate::{Script, Tally},
    world::words::counted,
};

/// Games that a thread takes at a time.
const BATCH: u64 = 64;

pub fn simulate(options: &Simulate) -> Done {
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
