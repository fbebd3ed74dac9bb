//! Finds a way to win, or to some other goal, and writes it as a play file.

use std::{io, path::Path, rc::Rc};

use super::{
    play_file::{PlayFile, escaped},
    replay::{Strictness, replay},
    search::{Clock, Effort, Outcome, Plan, Search, Verdict, shorten::shorten},
};
use crate::{
    diagnostic::{Diagnostic, Source},
    game::Game,
    script::analysis::Concern,
    state::Ending,
};

const WIN: &str = r#"ending == "won""#;

pub struct Solution {
    pub answer: Answer,
    pub effort: Effort,
    /// The script errors met on the way, each of which took its move back.
    pub faults: Vec<Diagnostic>,
    pub untried_verbs: Vec<String>,
    /// Some question took any text, and was told only a few.
    pub guessed: bool,
}

pub enum Answer {
    /// The commands and the assertion, as the lines of a play file.
    Found(String),
    /// With whether any dice were rolled.
    NoWay(bool),
    /// With the commands that made most progress.
    OutOfTime(Vec<Rc<str>>),
}

pub enum Refusal {
    Goal(Diagnostic),
    World(Diagnostic),
}

pub fn solve(mut game: Game, goal: Option<&Source>, clock: Clock) -> Result<Solution, Refusal> {
    if let Some(fault) = game.start().fault() {
        return Err(Refusal::World(fault.clone()));
    }
    let plan = Plan::new(&mut game, goal, Concern::Outcome).map_err(Refusal::Goal)?;
    // A goal such as `player.weapon.power > 9` fails while there is no weapon, and then merely does not hold.
    let (mut failure, mut evaluated) = (None, goal.is_none());
    let mut holds = |game: &Game| match goal.map(|goal| game.holds(goal, &goal.text)) {
        None => game.ending() == Some(Ending::Won),
        Some(holds) => {
            holds.inspect(|_| evaluated = true).map_err(|fault| _ = failure.get_or_insert(fault)) == Ok(true)
        }
    };
    let mut search = Search::new(&plan, &game);
    let outcome = match () {
        () if holds(&game) => Outcome::Found(super::search::NodeId::ROOT),
        () if game.ending().is_some() => Outcome::Exhausted,
        () => search.run(
            &mut game,
            u64::MAX,
            &mut |game, _| if holds(game) { Verdict::Goal } else { Verdict::Open },
            clock,
        ),
    };
    let answer = match outcome {
        Outcome::Found(end) => {
            let commands = shorten(&mut game, search.tree.path(end), &mut |game, _| holds(game));
            let assertion = format!("@assert {}\n", goal.map_or(WIN, |goal| &goal.text));
            Answer::Found(verified(&game, lines(&commands) + assertion.as_str()).map_err(Refusal::World)?)
        }
        Outcome::Exhausted => Answer::NoWay(search.rolled),
        Outcome::Paused => Answer::OutOfTime(search.tree.path(search.furthest)),
    };
    if let Some(fault) = failure.filter(|_| !evaluated) {
        return Err(Refusal::Goal(fault));
    }
    let faults = search.faults.iter().map(|(_, fault)| fault.clone()).collect();
    Ok(Solution {
        answer,
        effort: search.effort(),
        faults,
        untried_verbs: plan.untried_verbs().to_vec(),
        guessed: search.guessed,
    })
}

/// Commands as a play file holds them.
pub fn lines(commands: &[Rc<str>]) -> String {
    commands.iter().map(|command| escaped(command) + "\n").collect()
}

/// The play file, once it has passed as a test in a fresh game.
fn verified(game: &Game, play: String) -> Result<String, Diagnostic> {
    let mut fresh = Game::new(game.world().clone(), game.stage().state().seed());
    let mut file = PlayFile::open("the solution", Path::new(""), play.as_bytes())?;
    let failures = replay(&mut fresh, &mut file, Strictness::Test, &mut io::sink()).expect("a sink takes anything");
    failures.into_iter().next().map_or(Ok(play), Err)
}
