//! Finds a way to win, or to some other goal, and writes it as a play file.

use std::{collections::BTreeSet, io, mem::ManuallyDrop, path::Path, rc::Rc, sync::Arc, time::Instant};

use super::{
    explore::Along,
    play_file::{PlayFile, escaped},
    replay::{Strictness, replay},
    search::{Checklist, Clock, Effort, Gap, Goal, Outcome, Plan, Solver, Verdict, reason, shorten::shorten},
};
use crate::{
    diagnostic::{Diagnostic, Source},
    game::Game,
    script::analysis::Analysis,
    world::World,
};

const WIN: &str = r#"ending == "won""#;

pub struct Solution {
    pub answer: Answer,
    pub effort: Effort,
    /// The script errors met on the way, each of which took its move back.
    pub faults: Vec<Diagnostic>,
}

pub enum Answer {
    /// The commands and the assertion, as the lines of a play file.
    Found(String),
    NoWay {
        /// The proof holds only for these dice.
        rolled: bool,
        why: Vec<String>,
    },
    Unknown {
        /// All else was tried. Otherwise the clock stopped the search.
        is_stuck: bool,
        gaps: BTreeSet<Gap>,
        /// The commands that made most progress.
        furthest: Vec<Rc<str>>,
    },
}

pub enum Refusal {
    Goal(Diagnostic),
    Faults(Vec<Diagnostic>),
}

/// Where a search starts: after the lines of a play file, which may be none.
pub struct Start {
    pub world: Arc<World>,
    pub seed: u64,
    pub name: String,
    pub lines: Vec<String>,
}

impl Start {
    fn game(&self) -> Game {
        Game::new(self.world.clone(), self.seed)
    }

    /// The lines as a walkthrough, which must pass as a test and win. An assertion at its end is its aim.
    pub fn walkthrough(&self) -> Result<Along, Vec<Diagnostic>> {
        self.play(&mut self.game(), "").map_err(|refusal| match refusal {
            Refusal::Goal(fault) => vec![fault],
            Refusal::Faults(faults) => faults,
        })?;
        let lines = self.lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let commands = lines.clone().filter(|line| !line.starts_with('@'));
        let commands: Vec<Rc<str>> =
            commands.map(|line| line.strip_prefix('>').map_or(line, str::trim_start).into()).collect();
        let mut game = self.game();
        game.start();
        commands.iter().for_each(|command| game.try_line(command));
        if !Goal::Win.holds(&game) {
            return Err(vec![Diagnostic::error(format!("the commands of {} do not win the game", self.name))]);
        }
        let aim = lines.rev().take_while(|line| line.starts_with('@')).filter_map(|line| line.strip_prefix("@assert "));
        let aim = aim
            .filter(|&aim| aim != WIN)
            .map(|aim| format!("({aim})"))
            .reduce(|later, aim| format!("{aim} && {later}"));
        Ok(Along { commands, aim: aim.map(|aim| Source::new(&self.name, aim)) })
    }

    /// Plays the lines and then some more, which must pass as a test.
    fn play(&self, game: &mut Game, more: &str) -> Result<(), Refusal> {
        let text = self.lines.join("\n") + "\n" + more;
        let mut file =
            PlayFile::open(if more.is_empty() { &self.name } else { "the solution" }, Path::new(""), text.as_bytes())
                .map_err(|fault| Refusal::Faults(vec![fault]))?;
        let failures = replay(game, &mut file, Strictness::Test, &mut io::sink(), None).expect("a sink takes anything");
        if failures.is_empty() { Ok(()) } else { Err(Refusal::Faults(failures)) }
    }
}

/// The clock is asked between moves, and the deadline stops a script in the middle of one. The checklist is kept up to
/// date meanwhile.
pub fn solve(
    start: &Start,
    condition: Option<&Source>,
    deadline: Option<Instant>,
    clock: Clock,
    checklist: &Checklist,
) -> Result<Solution, Refusal> {
    let (mut game, goal) = (start.game(), condition.map_or(Goal::Win, Goal::Condition));
    game.host.allow_unknowns();
    game.host.set_deadline(deadline);
    let opening = start.play(&mut game, "");
    let mut analysis = Analysis::of(&game.host);
    if game.host.is_cut_short() {
        let answer = Answer::Unknown { is_stuck: false, gaps: BTreeSet::new(), furthest: Vec::new() };
        return Ok(Solution { answer, effort: Effort::default(), faults: Vec::new() });
    }
    opening?;
    condition.map(|condition| analysis.add_goal(condition)).transpose().map_err(Refusal::Goal)?;
    let hints = analysis.hints();
    let mut plan = Plan::new(&mut game, hints);
    // The command is about to end, and freeing millions of states one by one would take it past its time.
    let mut solver = ManuallyDrop::new(Solver::new(&plan, &game, goal));
    solver.planner.checklist = checklist.clone();

    // A condition that fails in every state is a faulty one.
    let (mut failure, mut evaluated) = (None, condition.is_none());
    let mut holds = |game: &Game| match condition.map(|condition| game.holds(condition, &condition.text)) {
        None => goal.holds(game),
        Some(holds) => holds.inspect(|_| evaluated = true).map_err(|fault| failure = Some(fault)).unwrap_or(false),
    };
    let outcome = match () {
        () if plan.watch(&mut game, &mut holds) => Outcome::Found(Vec::new()),
        () if game.host.is_cut_short() => Outcome::Paused,
        () if game.ending().is_some() => Outcome::Exhausted,
        () => {
            let mut judge = |game: &Game, _| if holds(game) { Verdict::Goal } else { Verdict::Open };
            solver.run(&mut plan, &mut game, u64::MAX, &mut judge, clock)
        }
    };
    if let Some(fault) = failure.filter(|_| !evaluated && !game.host.is_cut_short()) {
        return Err(Refusal::Goal(fault));
    }
    let effort = solver.effort();
    let mut in_time = || clock(effort);
    let answer = match outcome {
        Outcome::Found(way) => {
            let commands = shorten(&mut game, way, &mut |game, _| goal.holds(game), &mut in_time);
            let play = format!("{}@assert {}\n", lines(&commands), condition.map_or(WIN, |condition| &condition.text));
            start.play(&mut start.game(), &play)?;
            Answer::Found(play)
        }
        Outcome::Exhausted | Outcome::Refuted => Answer::NoWay {
            rolled: solver.rolled(&outcome),
            why: reason::explain(&mut solver, &outcome, &mut plan, &mut game, goal, &mut in_time),
        },
        Outcome::Stuck | Outcome::Paused => Answer::Unknown {
            is_stuck: matches!(outcome, Outcome::Stuck),
            gaps: solver.search.gaps.clone(),
            furthest: solver.search.tree.path(solver.search.furthest),
        },
    };
    Ok(Solution { answer, effort, faults: solver.search.faults.iter().map(|(_, fault)| fault.clone()).collect() })
}

/// Commands as a play file holds them.
pub fn lines(commands: &[Rc<str>]) -> String {
    commands.iter().map(|command| escaped(command) + "\n").collect()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::tools::differential::Draft;

    /// Worlds that are won by waiting, but only through a long script.
    pub fn slow_worlds() -> [Arc<World>; 3] {
        let rules = [
            "on_start: slow(); vars.done = true\nwin: vars.done && turn > 0",
            "on_turn: slow(); vars.done = true\nwin: vars.done",
            "win: turn > 0 && slow()",
        ];
        rules.map(|rules| {
            let yaml = format!(
                "player: {{at: hall}}\nlocations: {{hall: {{name: Hall}}}}\nscripts: [world.rhai]\n\
                 vars: {{done: false}}\n{rules}"
            );
            let rhai = "fn slow() { for i in 0..5000 { } true }".into();
            Draft { yaml, rhai, goal: None }.game().unwrap().world().clone()
        })
    }

    #[test]
    fn a_script_that_the_deadline_stops_leaves_the_answer_unknown() {
        for world in slow_worlds() {
            let start = Start { world, seed: 0, name: String::new(), lines: Vec::new() };
            let by = |deadline| solve(&start, None, deadline, &mut |_| true, &Checklist::default()).ok().unwrap();
            assert!(matches!(by(None).answer, Answer::Found(_)));
            let Solution { answer, faults, .. } = by(Some(Instant::now()));
            assert!(matches!(answer, Answer::Unknown { is_stuck: false, .. }) && faults.is_empty());
        }
    }
}
