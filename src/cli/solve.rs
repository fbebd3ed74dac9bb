//! `questline solve`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Done, Failure,
    arguments::{self, seconds},
    disk, open,
    progress::Progress,
    record::header,
    show,
};
use crate::{
    diagnostic::{Diagnostics, Source, printable},
    limits,
    tools::{
        play_file::Setup,
        search::Checklist,
        solve::{Answer, Refusal, Solution, Start, lines, solve as search},
    },
    world::words::counted,
};

#[derive(clap::Args)]
pub struct Options {
    /// The world to solve
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    world: String,
    #[command(flatten)]
    start: arguments::Start,
    /// A Rhai condition to reach, in place of a win
    #[arg(long, value_name = "EXPR")]
    goal: Option<String>,
    /// Search on from the end of this play file
    #[arg(long, value_name = "FILE")]
    after: Option<PathBuf>,
    /// How long to take
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    time: Duration,
}

/// Commands shown of the furthest attempt.
const LAST_COMMANDS: usize = 12;

pub fn solve(options: &Options) -> Done {
    let progress = Progress::start();
    let (setup, earlier) = (options.start.setup(Some(&options.world)), options.after.as_deref());
    let (setup, start) = start(setup, earlier)?;
    let goal = options.goal.as_ref().map(|goal| Source::new("--goal", goal.trim().replace(['\r', '\n'], " ")));
    let (deadline, checklist) = (progress.deadline(options.time), Checklist::default());
    let solution =
        search(&start, goal.as_ref(), deadline, &mut progress.clock(options.time, checklist.clone()), &checklist);
    let (seconds, is_full) = (progress.elapsed().as_secs_f64(), progress.is_full());
    drop(progress);
    let Solution { answer, effort, faults } = solution.map_err(|refusal| match refusal {
        Refusal::Goal(fault) => Failure::Usage(fault),
        Refusal::Faults(faults) => Diagnostics(faults).into(),
    })?;
    show(&faults);

    let aim = if goal.is_some() { "reach the goal" } else { "win" };
    let aim = earlier.map_or(aim.to_owned(), |file| format!("{aim} after {}", file.display()));
    let work =
        format!("{} and {} in {seconds:.2} s", counted(effort.states, "state"), counted(effort.moves as usize, "move"));
    let mut notes = Vec::new();
    let done = match answer {
        Answer::Found(play) => {
            let earlier: String =
                start.lines.iter().filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect();
            write!(io::stdout(), "{}{earlier}{play}", header(&setup, None))?;
            let commands = play.lines().count() - 1;
            notes.push(format!("Found a way to {aim} in {}, after {work}.", counted(commands, "command")));
            Ok(())
        }
        Answer::NoWay { rolled, why } => {
            notes.push(format!("There is no way to {aim}. That was proved after {work}."));
            notes.extend(why.iter().map(|line| format!("  {line}")));
            notes.extend(rolled.then(|| format!("Dice were rolled, so this holds for seed {} only.", start.seed)));
            Err(Failure::Reported)
        }
        Answer::Unknown { is_stuck, gaps, furthest } => {
            let cause = match () {
                () if is_stuck => "Out of things to try".to_owned(),
                () if is_full => format!("Out of memory, at the limit of {} MiB,", limits::SEARCH_BYTES / limits::MIB),
                () => "Out of time".to_owned(),
            };
            notes.push(format!("{cause} after {work}. It is unknown whether there is a way to {aim}."));
            let last = lines(&furthest[furthest.len().saturating_sub(LAST_COMMANDS)..]).trim_end().replace('\n', "; ");
            notes.extend(
                (!last.is_empty())
                    .then(|| format!("It got furthest in {}, ending: {last}", counted(furthest.len(), "command"))),
            );
            let (met, unmet) = checklist.parts();
            let (count, all) = (met.len(), met.len() + unmet.len());
            let left = unmet[..unmet.len().min(LAST_COMMANDS)].join(", ");
            notes.extend(
                (!left.is_empty()).then(|| format!("It met {count} of {all} parts of the goal, but not: {left}.")),
            );
            notes.extend(gaps.iter().take(LAST_COMMANDS).map(ToString::to_string));
            Err(Failure::Unknown)
        }
    };
    notes.extend(
        (!faults.is_empty()).then(|| "A move that makes a script fail is taken back, as it is in play.".to_owned()),
    );
    writeln!(io::stderr(), "{}", printable(&notes.join("\n")))?;
    done
}

/// Loads the world, and reads the play file after which to search. Its settings count where the options give none.
pub(super) fn start(mut setup: Setup, earlier: Option<&Path>) -> Result<(Setup, Start), Failure> {
    let (mut name, mut lines) = (String::new(), Vec::new());
    if let Some(mut file) = earlier.map(disk::play_file).transpose()? {
        setup = setup.or(file.setup.clone());
        while let Some(line) = file.next()? {
            // Blank lines keep the others at the numbers that a failure should name.
            lines.resize(line.number() - 1, String::new());
            lines.push(line.text().to_owned());
        }
        name = file.name;
    }
    let start = Start { world: open(&setup)?.world().clone(), seed: setup.seed.unwrap_or(0), name, lines };
    Ok((setup, start))
}
