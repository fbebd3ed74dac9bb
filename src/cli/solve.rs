//! `questline solve`.

use std::io::{self, Write};

use super::{Done, Failure, arguments::Solve, open, progress::Progress, record::header, show};
use crate::{
    diagnostic::{Source, printable},
    limits,
    tools::solve::{Answer, Refusal, Solution, lines, solve as search},
    world::words::{counted, series},
};

/// Commands shown of the furthest attempt.
const LAST_COMMANDS: usize = 12;

pub fn solve(options: &Solve) -> Done {
    let setup = options.start.setup(Some(&options.world));
    let goal = options.goal.as_ref().map(|goal| Source::new("--goal", goal.trim().replace(['\r', '\n'], " ")));
    let (game, progress) = (open(&setup)?, Progress::start());
    let solution = search(game, goal.as_ref(), &mut progress.clock(options.time));
    let seconds = progress.elapsed().as_secs_f64();
    drop(progress);
    let Solution { answer, effort, faults, untried_verbs, guessed } = solution.map_err(|refusal| match refusal {
        Refusal::Goal(fault) => Failure::Usage(fault),
        Refusal::World(fault) => fault.into(),
    })?;
    show(&faults);

    let aim = if goal.is_some() { "reach the goal" } else { "win" };
    let work =
        format!("{} and {} in {seconds:.2} s", counted(effort.states, "state"), counted(effort.moves as usize, "move"));
    let mut notes = Vec::new();
    let done = match answer {
        Answer::Found(play) => {
            write!(io::stdout(), "{}{play}", header(&setup, None))?;
            notes.push(format!(
                "Found a way to {aim} in {}, after {work}.",
                counted(play.lines().count() - 1, "command")
            ));
            Ok(())
        }
        Answer::NoWay(rolled) => {
            notes.push(format!("There is no way to {aim}: every state that the moves reach was tried, {work}."));
            notes.extend(
                rolled.then(|| format!("Dice were rolled, so this holds for seed {} only.", setup.seed.unwrap_or(0))),
            );
            Err(Failure::Reported)
        }
        Answer::OutOfTime(furthest) => {
            let lack = if effort.states >= limits::SEARCH_STATES { "room" } else { "time" };
            notes.push(format!("Out of {lack} after {work}. There may or may not be a way to {aim}."));
            let last = lines(&furthest[furthest.len().saturating_sub(LAST_COMMANDS)..]).trim_end().replace('\n', "; ");
            notes.extend(
                (!last.is_empty())
                    .then(|| format!("It got furthest in {}, ending: {last}", counted(furthest.len(), "command"))),
            );
            Err(Failure::OutOfTime)
        }
    };
    if done.is_err() && !untried_verbs.is_empty() {
        let verbs: Vec<_> = untried_verbs.iter().map(|verb| format!("`{verb}`")).collect();
        notes.push(format!(
            "Only one text was tried with {}. List what to try under the verb's `phrases`.",
            series(&verbs, "or")
        ));
    }
    if done.is_err() && guessed {
        notes.push("A question takes any text, and only the texts that its handler names were tried.".to_owned());
    }
    notes.extend((!faults.is_empty()).then(|| "The moves that made a script fail were left out.".to_owned()));
    writeln!(io::stderr(), "{}", printable(&notes.join("\n")))?;
    done
}
