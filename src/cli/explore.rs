//! `questline explore`.

use std::{io::Write, rc::Rc, time::Duration};

use super::{
    Done, Failure,
    arguments::{Start, seconds},
    open,
    progress::Progress,
    record::header,
};
use crate::{
    diagnostic::printable,
    limits,
    tools::{
        explore::{self, DeadEnd, Prospect},
        solve::lines,
    },
    world::words::counted,
};

#[derive(clap::Args)]
pub struct Options {
    /// The world to explore
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    world: String,
    #[command(flatten)]
    start: Start,
    /// How long to play
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
}

pub fn explore(options: &Options) -> Done {
    let setup = options.start.setup(Some(&options.world));
    let progress = Progress::start();
    let fresh = open(&setup)?;
    let (seed, deadline) = (setup.seed.unwrap_or(0), progress.deadline(options.time));
    let found = explore::explore(fresh.world().clone(), seed, deadline, &mut progress.clock(options.time));
    let is_full = progress.is_full();
    drop(progress);

    let mut out = anstream::stdout().lock();
    let play_file =
        |commands: &[Rc<str>]| textwrap::indent(&printable(&(header(&setup, None) + lines(commands).as_str())), "    ");
    for (commands, fault) in &found.faults {
        writeln!(out, "{}\nThis play file meets the error:\n\n{}", fault.coloured(), play_file(commands))?;
    }
    for DeadEnd { commands, proved, out_of_time } in &found.dead_ends {
        let mistake = printable(commands.last().map_or("", |last| last));
        let claim = if *proved { "proved): the game cannot be won" } else { "suspected): no win was found" };
        let why = if *out_of_time {
            " Time is short: waiting would do the same. Other such ends are not listed."
        } else {
            ""
        };
        writeln!(out, "Dead end ({claim} after \"{mistake}\".{why}\n\n{}", play_file(commands))?;
    }
    let proved = found.dead_ends.iter().filter(|dead_end| dead_end.proved).count()
        + usize::from(found.start == Prospect::Dead && found.has_win);
    let dead_ends = match (found.start, found.dead_ends.len()) {
        (Prospect::Dead, _) if found.has_win => {
            writeln!(out, "Dead end (proved): the game cannot be won from its start.\n\n{}", play_file(&[]))?;
            "1 dead end".to_owned()
        }
        (Prospect::Winnable, count) => {
            format!("{} in the {} searched for a win", counted(count, "dead end"), counted(found.judged, "state"))
        }
        _ if found.has_win => "no win was found, so a dead end cannot be told from the start".to_owned(),
        _ => "the world has no win, so nothing is a dead end".to_owned(),
    };
    write!(out, "{}", found.coverage.report(&fresh))?;
    let met = format!("{}{}", if found.exhausted { "all " } else { "" }, counted(found.effort.states, "state"));
    writeln!(
        out,
        "\nMet {met} in {}: {}; {dead_ends}.",
        counted(found.effort.moves as usize, "move"),
        counted(found.faults.len(), "script error")
    )?;
    for gap in found.gaps.iter().take(10) {
        writeln!(out, "{}", printable(&gap.to_string()))?;
    }
    if is_full {
        writeln!(out, "It stopped at the limit of {} MiB of memory.", limits::SEARCH_BYTES / limits::MIB)?;
    }
    if proved > 0 || !found.faults.is_empty() { Err(Failure::Reported) } else { Ok(()) }
}
