//! `questline explore`.

use std::{io::Write, path::PathBuf, rc::Rc, time::Duration};

use super::{
    Done, Failure,
    arguments::{Start, seconds},
    open,
    progress::Progress,
    record::header,
};
use crate::{
    diagnostic::{Diagnostics, printable},
    limits,
    tools::{
        explore::{self, DeadEnd, Findings, Prospect, Standing},
        play_file::Setup,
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
    /// Judge the side-turnings of this play file, which wins
    #[arg(long, value_name = "FILE")]
    along: Option<PathBuf>,
    /// How long to play
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
}

pub fn explore(options: &Options) -> Done {
    let progress = Progress::start();
    let (setup, start) = super::solve::start(options.start.setup(Some(&options.world)), options.along.as_deref())?;
    let along = options.along.is_some().then(|| start.walkthrough()).transpose().map_err(Diagnostics)?;
    let fresh = open(&setup)?;
    let (seed, deadline) = (setup.seed.unwrap_or(0), progress.deadline(options.time));
    let found = explore::explore(
        fresh.world().clone(),
        seed,
        along,
        deadline,
        &mut progress.clock(options.time, Default::default()),
    );
    let is_full = progress.is_full();
    drop(progress);

    let mut out = anstream::stdout().lock();
    let play_file = |commands: &[Rc<str>], seed: Option<u64>| {
        let setup = Setup { seed: seed.or(setup.seed), ..setup.clone() };
        textwrap::indent(&printable(&(header(&setup, None) + lines(commands).as_str())), "    ")
    };
    for (commands, fault) in &found.faults {
        writeln!(out, "{}\nThis play file meets the error:\n\n{}", fault.coloured(), play_file(commands, None))?;
    }
    for dead_end in &found.dead_ends {
        writeln!(out, "{}\n\n{}", printable(&describe(dead_end)), play_file(&dead_end.commands, dead_end.seed))?;
    }
    let is_unwinnable = found.start == Prospect::Dead && found.has_win;
    if is_unwinnable {
        writeln!(out, "Dead end (proved): the game cannot be won from its start.\n\n{}", play_file(&[], None))?;
    }
    write!(out, "{}", found.coverage.report(&fresh))?;
    writeln!(out, "\n{}", summary(&found))?;
    for gap in found.gaps.iter().take(10) {
        writeln!(out, "{}", printable(&gap.to_string()))?;
    }
    if is_full {
        writeln!(out, "It stopped at the limit of {} MiB of memory.", limits::SEARCH_BYTES / limits::MIB)?;
    }
    let is_proved = is_unwinnable || found.dead_ends.iter().any(|dead_end| dead_end.standing.is_proved());
    if is_proved || !found.faults.is_empty() { Err(Failure::Reported) } else { Ok(()) }
}

fn describe(DeadEnd { commands, standing, out_of_time, why, .. }: &DeadEnd) -> String {
    let claim = match standing {
        Standing::Proved => "(proved): the game cannot be won",
        Standing::Suspected => "(suspected): no win was found",
        Standing::ByChance { is_proved: true } => "(by chance): with bad luck the game cannot be won",
        Standing::ByChance { is_proved: false } => "(by chance): with bad luck no win was found",
        Standing::MissesAim => "(suspected): the walkthrough's ending seems lost",
    };
    let haste =
        if *out_of_time { " Time is short: waiting would do the same. Other such ends are not listed." } else { "" };
    let why: String = why.iter().map(|line| format!("\n  {line}")).collect();
    format!("Dead end {claim} after \"{}\".{haste}{why}", commands.last().map_or("", |last| last))
}

/// Says what was found, and how much of the game that speaks for.
fn summary(found: &Findings) -> String {
    let (count, is_whole) = (found.dead_ends.len(), found.exhausted && found.has_judged_all);
    let dead_ends = match found.start {
        Prospect::Dead if found.has_win => "1 dead end".to_owned(),
        Prospect::Winnable if is_whole || count > 0 => counted(count, "dead end"),
        Prospect::Winnable => "no dead end so far".to_owned(),
        _ if found.has_win => "no win was found, so a dead end cannot be told from the start".to_owned(),
        _ => "the world has no win, so nothing is a dead end".to_owned(),
    };
    let meant = if found.meant > 0 { format!(", besides {} marked as meant", found.meant) } else { String::new() };
    let met = format!("{}{}", if found.exhausted { "all " } else { "" }, counted(found.effort.states, "state"));
    let (moves, faults) = (counted(found.effort.moves as usize, "move"), counted(found.faults.len(), "script error"));
    let extent = match (found.start, found.steps) {
        (Prospect::Winnable, _) if is_whole => "\nEvery state was searched for a win.".to_owned(),
        (Prospect::Winnable, (done, steps)) => format!(
            "\nThere may be other dead ends. It searched for a win from {}, gave {} more a quick check, and tried the \
             side-turnings at {done} of the {} of a win.",
            counted(found.judged, "state"),
            found.screened,
            counted(steps, "step"),
        ),
        _ => String::new(),
    };
    format!("Met {met} in {moves}: {faults}; {dead_ends}{meant}.{extent}")
}
