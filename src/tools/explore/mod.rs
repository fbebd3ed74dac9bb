//! Plays widely, in search of script errors and of dead ends: states in which the game goes on but cannot be won.
//!
//! One search wanders, trying every move, and strays from each step of a known win. A second, from the states that the
//! first has met, looks for a win.

mod dead_ends;
mod judge;
mod turnings;

use std::{collections::BTreeSet, mem::ManuallyDrop, rc::Rc, sync::Arc, time::Instant};

use super::{
    coverage::Coverage,
    search::{Clock, Effort, Gap, Goal, NodeId, Plan, Progress, Search, shorten::shorten},
};
use crate::{
    diagnostic::{Diagnostic, Source},
    game::Game,
    script::analysis::Analysis,
    world::{Id, Trigger, World},
};
use dead_ends::DeadEnds;
pub use judge::Prospect;
use judge::{Judge, SLICE};
use turnings::Walkthrough;

/// Findings of each sort.
const SHOWN: usize = 20;
/// A way of this many commands comes from the planner or the author. It has few to spare, and is dear to shorten.
const LONG_WAY: usize = 100;

pub struct Findings {
    pub faults: Vec<(Vec<Rc<str>>, Diagnostic)>,
    pub dead_ends: Vec<DeadEnd>,
    /// How many more the author has marked as meant.
    pub meant: usize,
    pub start: Prospect,
    /// The world has a `win` condition, or a script that wins.
    pub has_win: bool,
    pub coverage: Coverage,
    pub effort: Effort,
    /// How many of the states met were searched for a win, and how many more had only a forecast.
    pub judged: usize,
    pub screened: usize,
    /// Every state that was met was searched.
    pub has_judged_all: bool,
    /// The steps of the known win whose turnings were tried, and how many it has.
    pub steps: (usize, usize),
    /// There is no other state to meet.
    pub exhausted: bool,
    /// What kept it from meeting every state, besides the clock.
    pub gaps: BTreeSet<Gap>,
}

pub struct DeadEnd {
    /// The last one is the mistake.
    pub commands: Vec<Rc<str>>,
    pub standing: Standing,
    /// The seed that it takes, if not the game's own.
    pub seed: Option<u64>,
    /// A little waiting would have done the same harm.
    pub out_of_time: bool,
    pub why: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Proved,
    Suspected,
    /// With other dice the same command does no harm.
    ByChance {
        is_proved: bool,
    },
    /// The game may still be won, but not as the walkthrough asserts.
    MissesAim,
}

impl Standing {
    fn of(prospect: Prospect, is_chance: bool) -> Self {
        match prospect {
            _ if is_chance => Self::ByChance { is_proved: prospect == Prospect::Dead },
            Prospect::Dead => Self::Proved,
            _ => Self::Suspected,
        }
    }

    pub fn is_proved(self) -> bool {
        matches!(self, Self::Proved | Self::ByChance { is_proved: true })
    }
}

/// A walkthrough: its commands, and the assertion that it ends with.
pub struct Along {
    pub commands: Vec<Rc<str>>,
    pub aim: Option<Source>,
}

/// Whether the author has said that the game is meant to be lost from where it stands.
fn is_meant(game: &Game) -> bool {
    let condition = game.stage().definition(Id::STORY).rule(Trigger::Doomed);
    game.host.refuel();
    condition.is_some() && game.stage().holds(Id::STORY, condition).unwrap_or(false)
}

/// The clock is asked between moves, and the deadline stops a script in the middle of one. Any walkthrough must win.
pub fn explore(
    world: Arc<World>,
    seed: u64,
    along: Option<Along>,
    deadline: Option<Instant>,
    clock: Clock,
) -> Findings {
    let mut game = Game::new(world, seed);
    game.host.allow_unknowns();
    game.host.set_deadline(deadline);
    Coverage::watch(&game);
    let opening = game.start().fault().cloned().filter(|_| !game.host.is_cut_short());
    let analysis = Analysis::of(&game.host);
    let (has_win, hints) = (analysis.survey().can_win(), analysis.hints());
    let plan = Plan::new(&mut game, hints);
    // The command is about to end, and freeing millions of states one by one would take it past its time.
    let mut wanderer = ManuallyDrop::new(Search::new(&plan, &game));
    wanderer.is_thorough = true;
    wanderer.faults.extend(opening.map(|fault| (Vec::new(), fault)));
    let (mut judge, mut dead_ends, mut coverage) = (Judge::new(plan, clock), DeadEnds::default(), Coverage::default());
    // Only the wanderer reports its errors, so only what it runs counts as reached.
    let mut unwatched = |game: &Game| {
        coverage.gather(game);
        game.stage().trace.take();
    };

    let mut exhausted = game.ending().is_some();
    if !exhausted {
        judge.roam(&mut wanderer, &mut game, NodeId::ROOT);
        exhausted = judge.wander(&mut wanderer, &mut game) == Progress::Exhausted;
    }
    unwatched(&game);
    let (start, way) = judge.begin(&mut game, along.is_some());
    let Along { mut commands, aim } = along.unwrap_or_else(|| {
        let is_short = way.len() < LONG_WAY;
        let commands =
            shorten(&mut game, way, &mut |game, _| Goal::Win.holds(game), &mut || is_short && judge.is_in_time());
        Along { commands, aim: None }
    });
    judge.note_win(&mut game, &commands);
    dead_ends.try_luck_along(&mut game, &mut judge, &commands);
    commands.retain(|_| !exhausted || aim.is_some());
    Coverage::watch(&game);
    let mut walkthrough = Walkthrough::new(&mut game, &mut wanderer, &mut judge, commands, aim);
    loop {
        let last = wanderer.effort().moves + judge.moves + 2 * SLICE;
        let judging = start == Prospect::Winnable && dead_ends.found.len() < SHOWN;
        while !walkthrough.is_done() && wanderer.effort().moves + judge.moves < last && judge.is_in_time() {
            dead_ends.found.extend(walkthrough.advance(&mut game, &mut wanderer, &mut judge));
        }
        let has_strayed = walkthrough.is_done();
        exhausted = has_strayed && (exhausted || judge.wander(&mut wanderer, &mut game) == Progress::Exhausted);
        unwatched(&game);
        if judging {
            dead_ends.check_some(&mut game, &mut wanderer.tree, &mut judge, if has_strayed { SLICE } else { 0 });
        }
        let is_done = exhausted && (!judging || dead_ends.has_checked_all(&wanderer.tree));
        if is_done || !judge.is_in_time() || game.host.is_cut_short() {
            break;
        }
        Coverage::watch(&game);
    }
    let shortened = |(commands, fault): &(Vec<Rc<str>>, Diagnostic)| {
        let mut fails =
            |game: &mut Game, _: &str| game.output().fault().is_some_and(|met| met.place() == fault.place());
        (shorten(&mut game, commands.clone(), &mut fails, &mut || judge.is_in_time()), fault.clone())
    };
    let faults = wanderer.faults.iter().take(5 * SHOWN).map(shortened).collect();
    Findings {
        faults,
        start,
        has_win,
        coverage,
        effort: wanderer.effort().and(judge.moves),
        judged: dead_ends.judged,
        screened: if judge.forecast.is_some() { dead_ends.queued.saturating_sub(dead_ends.judged + 1) } else { 0 },
        has_judged_all: dead_ends.has_checked_all(&wanderer.tree),
        steps: (walkthrough.steps_tried(), walkthrough.steps()),
        meant: dead_ends.meant,
        dead_ends: dead_ends.found,
        exhausted: exhausted && wanderer.gaps.is_empty(),
        gaps: wanderer.gaps.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::differential::Draft;

    /// In the pit the states never end, and whether one of them wins turns on a sum.
    const PIT: &str = "
player: {at: hall}
standard_verbs: [go, wait]
win: here == \"yard\" || turn * turn == 2
locations:
  hall: {name: Hall, exits: {north: yard, down: pit}}
  yard: {name: Yard}
  pit: {name: Pit}
";

    #[test]
    fn a_dead_end_with_endless_states_is_only_suspected() {
        let game = Draft { yaml: PIT.into(), rhai: String::new(), goal: None }.game().unwrap();
        let found = explore(game.world().clone(), 0, None, None, &mut |effort| effort.moves < 3 * judge::PATIENCE);
        let dead_ends: Vec<_> =
            found.dead_ends.iter().map(|found| (found.commands.join(". "), found.standing.is_proved())).collect();
        assert_eq!(dead_ends, [("down".to_owned(), false)]);
    }

    #[test]
    fn a_script_that_the_deadline_stops_is_no_finding() {
        for world in crate::tools::solve::tests::slow_worlds() {
            let found = explore(world, 0, None, Some(Instant::now()), &mut |_| true);
            assert!(found.start == Prospect::Unknown && !found.exhausted && found.faults.is_empty());
        }
    }
}
