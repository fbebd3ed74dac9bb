//! Decides whether a goal can be reached, by playing real turns and taking them back.
//!
//! Two searches take turns. `finder` plays from state to state and finds ways; if it runs out of states, there is
//! none. `proof` follows only what the goal depends on, and so can rule out a way where the states are countless.
//! Both rest on the log of what each turn read and wrote. What scripts say in their text only orders the moves.

mod climb;
mod conjuncts;
mod finder;
mod frontier;
mod futile;
mod key;
mod lists;
mod moves;
mod novelty;
mod plan;
mod planner;
mod priority;
mod proof;
pub mod reason;
mod relevance;
mod roam;
pub mod shorten;
mod spelling;
mod texts;
mod trail;
mod tree;

use std::{fmt, rc::Rc};

use crate::{
    diagnostic::Source,
    game::Game,
    state::Ending,
    world::{Classes, Id, Trigger},
};
use climb::Climber;
pub use finder::{Progress, Search};
pub use key::Key;
pub use plan::Plan;
pub use planner::{Checklist, Forecast, Planner};
use proof::Prover;
pub use tree::{NodeId, Tree};

/// A win, or a condition in its place.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    Win,
    Condition(&'a Source),
}

impl Goal<'_> {
    /// A condition such as `player.weapon.power > 9` fails while there is no weapon, and then merely does not hold.
    pub fn holds(self, game: &Game) -> bool {
        match self {
            Self::Win => game.ending() == Some(Ending::Won),
            Self::Condition(source) => game.holds(source, &source.text) == Ok(true),
        }
    }

    /// Whether a condition says when it is reached. Otherwise only scripts win.
    fn is_tested(self, game: &Game) -> bool {
        matches!(self, Self::Condition(_)) || game.stage().definition(Id::STORY).has_hook(Trigger::Win)
    }

    /// Evaluates that condition, as the end of a turn would.
    fn test(self, game: &Game) -> bool {
        let Self::Win = self else { return self.holds(game) };
        game.host.refuel();
        let code = game.stage().definition(Id::STORY).rule(Trigger::Win);
        code.is_some() && game.stage().holds(Id::STORY, code).unwrap_or(false)
    }
}

/// What a search makes of a state that it has not met before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Goal,
    Open,
    Hopeless,
}

/// Something that could matter, and was not tried.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Other texts for this verb.
    Texts(String),
    /// Other answers to this handler's question.
    Answers(String),
    /// What follows this command, for which no wording was found.
    Untypable(String),
    /// What follows a turn whose scripts passed a limit.
    Limit,
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Texts(verb) => write!(
                f,
                "Not every text was tried with `{verb}`, as the game does more than compare it. List any that matter under the verb's `phrases`."
            ),
            Self::Answers(handler) => {
                write!(f, "Not every answer was tried for `{handler}`, as the game does more than compare it.")
            }
            Self::Untypable(line) => {
                write!(f, "A move was left out, as \"{line}\" and its other wordings are taken for something else.")
            }
            Self::Limit => write!(f, "A move was left out, as its scripts passed a limit."),
        }
    }
}

/// How much a search has done.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub states: usize,
    pub moves: u64,
}

impl Effort {
    pub fn and(self, moves: u64) -> Self {
        Self { moves: self.moves + moves, ..self }
    }
}

/// Hears of the work done, and says whether there is time and memory for more.
pub type Clock<'c> = &'c mut dyn FnMut(Effort) -> bool;

/// Tells a search about a new state, whose key is given.
pub type Judge<'j> = &'j mut dyn FnMut(&Game, Key) -> Verdict;

pub enum Outcome {
    Found(Vec<Rc<str>>),
    /// Every state has been tried.
    Exhausted,
    /// The goal is out of reach even in a simpler game that allows all that this one does.
    Refuted,
    /// Neither search can go on.
    Stuck,
    /// It can be taken up again.
    Paused,
}

pub struct Solver<'g> {
    pub search: Search,
    prover: Prover<'g>,
    pub planner: Planner<'g>,
    climber: Climber<'g>,
    /// The plan's toil when it began.
    toil: u64,
    /// The moves of the next turn of `search`. Turns double in length.
    turn: u64,
    is_exhausted: bool,
}

/// Whether the prover rules a goal out by itself. In `Solver` a false proof is hidden by any way that is found first.
#[cfg(test)]
pub fn is_refuted(world: std::sync::Arc<crate::world::World>, goal: Goal, runs: u64) -> bool {
    let mut game = Game::new(world, 0);
    game.host.allow_unknowns();
    game.host.set_deadline(std::time::Instant::now().checked_add(std::time::Duration::from_secs(3)));
    game.start();
    let hints = crate::script::analysis::Analysis::of(&game.host).hints();
    let mut plan = Plan::new(&mut game, hints);
    Prover::new(&game, goal).run(&mut plan, &mut game, runs, &mut |_| true) == Some(true)
}

/// The prover's runs are shorter than whole moves, so this many take about as long as one.
const RUNS_PER_MOVE: u64 = 3;
/// Where the map is small, the searches that head for the goal wait for this much toil.
const HEAD_START: u64 = 350_000;
const SMALL_MAP: usize = 20;
/// There the others toil this many times as much as the planner, while it learns.
const STUDY: u64 = 3;
/// How many times as long as the finder's a turn is, for a search that is doing well.
const LONG_TURN: u64 = 16;
/// The same, while the finder is doing well too.
const SHORT_TURN: u64 = 2;

fn is_small(game: &Game) -> bool {
    game.world().all(Classes::LOCATIONS).nth(SMALL_MAP).is_none()
}

impl<'g> Solver<'g> {
    /// A search from where the game now stands, which must not be over.
    pub fn new(plan: &Plan, game: &Game, goal: Goal<'g>) -> Self {
        Self {
            search: Search::new(plan, game),
            prover: Prover::new(game, goal),
            planner: Planner::new(game, goal),
            climber: Climber::new(game, goal),
            toil: plan.toil,
            turn: 250,
            is_exhausted: false,
        }
    }

    pub fn effort(&self) -> Effort {
        let Effort { states, moves } = self.search.effort();
        Effort {
            states,
            moves: moves + self.prover.work() / RUNS_PER_MOVE + self.planner.work() + self.climber.moves(),
        }
    }

    /// Whether the outcome depends on the seed.
    pub fn rolled(&self, outcome: &Outcome) -> bool {
        if matches!(outcome, Outcome::Refuted) { self.prover.rolled() } else { self.search.rolled }
    }

    /// Searches until about this many moves have been made in all, and leaves the game as it found it.
    pub fn run(&mut self, plan: &mut Plan, game: &mut Game, moves: u64, judge: Judge, clock: Clock) -> Outcome {
        while self.effort().moves < moves && !game.host.is_cut_short() && clock(self.effort()) {
            let (record, others) = (self.search.record(), self.effort().moves - self.search.effort().moves);
            let toil = plan.toil;
            if !self.is_exhausted {
                let mut clock = |effort: Effort| clock(Effort { moves: effort.moves + others, ..effort });
                match self.search.run(plan, game, self.turn, judge, &mut clock) {
                    Progress::Found(end) => return Outcome::Found(self.search.tree.path(end)),
                    Progress::Exhausted if self.search.gaps.is_empty() => return Outcome::Exhausted,
                    Progress::Exhausted => self.is_exhausted = true,
                    Progress::Paused => {}
                }
            }
            // A search that is getting somewhere is left to it.
            let is_gaining = self.search.record() > record;
            let share = if is_gaining { self.turn / 8 } else { self.turn };
            let (effort, before) = (self.effort(), self.prover.work());
            let mut prover_clock = |work| clock(effort.and((work - before) / RUNS_PER_MOVE));
            match self.prover.run(plan, game, share * RUNS_PER_MOVE, &mut prover_clock) {
                _ if game.host.is_cut_short() => {}
                Some(true) => return Outcome::Refuted,
                Some(false) if self.is_exhausted => return Outcome::Stuck,
                _ => self.turn = (2 * self.turn).min(moves / 4 + 1),
            }
            if self.is_exhausted || (is_small(game) && plan.toil - self.toil <= HEAD_START) {
                continue;
            }
            if is_small(game) {
                self.study(plan, game, (plan.toil - toil) / STUDY, clock);
            }
            let left = moves.saturating_sub(self.effort().moves);
            let left = if is_gaining { left.min(SHORT_TURN * self.turn) } else { left };
            if let Some(way) = self.aim(plan, game, left, clock) {
                return Outcome::Found(way);
            }
        }
        Outcome::Paused
    }

    /// Lets the planner learn for about so much toil. On a small map the finder usually wins before it has done.
    fn study(&mut self, plan: &mut Plan, game: &mut Game, toil: u64, clock: Clock) {
        let (last, effort, before) = (plan.toil + toil, self.effort(), self.planner.work());
        let mut clock = |work| clock(effort.and(work - before));
        while plan.toil < last && self.planner.is_learning() && clock(self.planner.work()) && !game.host.is_cut_short()
        {
            self.planner.run(plan, game, 1, &mut clock);
        }
    }

    /// Gives a turn to each of the searches that head for the goal, and prove nothing.
    fn aim(&mut self, plan: &mut Plan, game: &mut Game, left: u64, clock: Clock) -> Option<Vec<Rc<str>>> {
        let (effort, before) = (self.effort(), self.planner.work());
        let share = self.planner.setbacks().map_or(0, |setbacks| LONG_TURN >> (setbacks / 8).min(4));
        let share = if is_small(game) && self.planner.is_learning() { 0 } else { share };
        let moves = (share * self.turn).min(left);
        self.planner.run(plan, game, moves, &mut |work| clock(effort.and(work - before))).or_else(|| {
            let (effort, before) = (self.effort(), self.climber.moves());
            let is_best = self.climber.is_rising() && self.planner.setbacks() != Some(0);
            let moves = if is_best { LONG_TURN * self.turn } else { self.turn / 8 };
            self.climber.run(plan, game, moves.min(left), &mut |moves| clock(effort.and(moves - before)))
        })
    }
}
