//! `questline simulate`.

use std::{
    io::{self, Write},
    num::NonZeroU8,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use super::{Done, Failure, arguments::Start, disk, open, pool, progress::Progress, replay::blame};
use crate::{
    diagnostic::{Diagnostic, printable},
    game::Game,
    tools::{
        replay::echo,
        simulate::{
            Policy, Script, Tally,
            variants::{self, Setting, Variant},
        },
    },
    world::{World, words::counted},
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
    /// Rhai that plays along: before each line, while it gives a command, that is typed first; () goes on
    #[arg(long, value_name = "EXPR")]
    policy: Option<String>,
    /// Change a value of the world, as in monsters.king.hp=30,40, with one result for each value
    #[arg(long, value_name = "PATH=A,B,C")]
    set: Vec<Setting>,
    /// Report in JSON
    #[arg(long)]
    json: bool,
    /// Show the game of the first seed, and count nothing
    #[arg(long, conflicts_with = "json")]
    transcript: bool,
}

/// Games that a thread takes at a time.
const BATCH: u64 = 64;

pub fn simulate(options: &Options) -> Done {
    let variants = variants::variants(&options.set).map_err(Failure::Usage)?;
    let mut file = disk::play_file(&options.file)?;
    let setup = options.start.setup(options.world.as_ref()).or(file.setup.clone());
    let game = open(&setup).map_err(|faults| blame(&file, faults))?;
    let policy =
        options.policy.as_ref().map(|policy| Policy::new(policy, &game)).transpose().map_err(Failure::Usage)?;
    let (script, first) = (Script::read(&mut file, policy)?, setup.seed.unwrap_or(0));

    // The world as written has loaded, so any fault now is in a `--set`.
    let load = |variant: &Variant| match Game::open_with(setup.request(), variant, &disk::Disk) {
        Ok(game) => Ok(game.world().clone()),
        Err(mut faults) => Err(Failure::Usage(faults.0.swap_remove(0))),
    };
    let world_of = |variant: &Variant| if variant.is_empty() { Ok(game.world().clone()) } else { load(variant) };
    variants.iter().try_for_each(|variant| world_of(variant).map(drop))?;
    if options.transcript {
        let [only] = &variants[..] else {
            return Err(Failure::Usage(Diagnostic::error(
                "`--transcript` shows one game, so give each `--set` one value",
            )));
        };
        return show_game(&script, Game::new(world_of(only)?, first), first);
    }

    let mut results = Vec::new();
    for variant in variants {
        let tally = play_all(options, &script, &world_of(&variant)?, first)?.map_err(|fault| with(fault, &variant))?;
        results.push((variant, tally));
    }
    report(options, &file.name, first, &results)?;
    let fault = results.iter().find_map(|(variant, tally)| Some(with(tally.fault()?, variant)));
    fault.map_or(Ok(()), |fault| Err(fault.into()))
}

fn with(fault: Diagnostic, variant: &Variant) -> Diagnostic {
    if variant.is_empty() { fault } else { fault.note(format!("that was with {}", variants::spell(variant))) }
}

/// Counts every game, or gives the policy's failure in the first game that has one.
fn play_all(
    options: &Options,
    script: &Script,
    world: &Arc<World>,
    first: u64,
) -> Result<Result<Tally, Diagnostic>, Failure> {
    // A failure ends the runs at its own. Those before it are still played, so that the same one is always found.
    let (taken, end, progress) = (AtomicU64::new(0), AtomicU64::new(options.runs), Progress::start());
    let parts = pool(options.threads.map_or(0, |threads| threads.get().into()))?.broadcast(|_| {
        let (mut game, mut tally) = (Game::new(world.clone(), first), Tally::default());
        let batches = std::iter::repeat_with(|| taken.fetch_add(BATCH, Relaxed));
        for run in batches.flat_map(|start| start..start + BATCH).take_while(|&run| run < end.load(Relaxed)) {
            if let Err(fault) = tally.play(script, &mut game, first.wrapping_add(run)) {
                end.fetch_min(run, Relaxed);
                return Err((run, fault));
            }
            if run % BATCH == 0 {
                progress.show(|| format!("{run} of {} games", options.runs));
            }
        }
        Ok(tally)
    });
    let (mut tally, mut failures) = (Tally::default(), Vec::new());
    for part in parts {
        part.map_or_else(|failure| failures.push(failure), |part| tally.merge(part));
    }
    Ok(failures.into_iter().min_by_key(|&(run, _)| run).map_or(Ok(tally), |(_, fault)| Err(fault)))
}

fn report(options: &Options, file: &str, first: u64, results: &[(Variant, Tally)]) -> io::Result<()> {
    let (games, last) = (counted(options.runs as usize, "game"), first.wrapping_add(options.runs - 1));
    let heading = |each| format!("{games} of {}{each}, with seeds {first} to {last}\n", printable(file));
    let text = match (results, options.json) {
        ([(_, only)], true) => format!("{:#}\n", only.json()),
        ([(_, only)], false) => heading("") + only.text().as_str(),
        (_, true) => format!("{:#}\n", variants::json(results)),
        (_, false) => heading(" for each row") + variants::table(results).as_str(),
    };
    io::stdout().write_all(text.as_bytes())
}

fn show_game(script: &Script, mut game: Game, seed: u64) -> Done {
    let (mut transcript, mut fault) = (Vec::new(), None);
    let played = script.play(&mut game, seed, |command, output| {
        if output.overran {
            return;
        }
        command.into_iter().for_each(|command| _ = echo(command, &mut transcript));
        transcript.extend(output.text().bytes());
        fault = fault.take().or_else(|| output.fault().cloned());
    });
    io::stdout().write_all(&transcript)?;
    played.err().or(fault).map_or(Ok(()), |fault| Err(fault.into()))
}
