//! Plays widely, in search of script errors and of dead ends: states in which the game goes on but cannot be won.
//!
//! One search wanders, trying every move. A second, from each state that the first has met, looks for a win.

mod dead_ends;
mod judge;

use std::{collections::BTreeSet, mem::ManuallyDrop, rc::Rc, sync::Arc, time::Instant};

use super::{
    coverage::Coverage,
    search::{Clock, Effort, Gap, Goal, Plan, Progress, Search, shorten::shorten},
};
use crate::{diagnostic::Diagnostic, game::Game, script::analysis::Analysis, world::World};
use dead_ends::DeadEnds;
use judge::Judge;
pub use judge::Prospect;

/// Findings of each sort.
const SHOWN: usize = 10;

pub struct Findings {
    pub faults: Vec<(Vec<Rc<str>>, Diagnostic)>,
    pub dead_ends: Vec<DeadEnd>,
    pub start: Prospect,
    /// The world has a `win` condition, or a script that wins.
    pub has_win: bool,
    pub coverage: Coverage,
    pub effort: Effort,
    /// How many of the states met were searched for a win.
    pub judged: usize,
    /// There is no other state to meet.
    pub exhausted: bool,
    /// What kept it from meeting every state, besides the clock.
    pub gaps: BTreeSet<Gap>,
}

pub struct DeadEnd {
    /// The last one is the mistake.
    pub commands: Vec<Rc<str>>,
    pub proved: bool,
    /// A little waiting would have done the same harm.
    pub out_of_time: bool,
}

/// The clock is asked between moves, and the deadline stops a script in the middle of one.
pub fn explore(world: Arc<World>, seed: u64, deadline: Option<Instant>, clock: Clock) -> Findings {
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
    let mut judge = Judge::new(plan, clock);
    let (mut start, mut dead_ends, mut coverage) = (None, DeadEnds::default(), Coverage::default());
    let exhausted = loop {
        let exhausted = game.ending().is_some() || judge.wander(&mut wanderer, &mut game) == Progress::Exhausted;
        coverage.gather(&game);
        // Only the wanderer reports its errors, so only what it runs counts as reached.
        game.stage().trace.take();
        let prospect = *start.get_or_insert_with(|| {
            let prospect = judge.prospect_at_start(&mut game);
            // Left to itself, the wanderer might not get far into a long game.
            let way = judge.way.clone().unwrap_or_default();
            let way = shorten(&mut game, way, &mut |game, _| Goal::Win.holds(game), &mut || judge.is_in_time());
            Coverage::watch(&game);
            wanderer.follow(&mut judge.plan, &mut game, if exhausted { &[] } else { &way });
            coverage.gather(&game);
            game.stage().trace.take();
            prospect
        });
        let judging = prospect == Prospect::Winnable && dead_ends.found.len() < SHOWN;
        if judging {
            dead_ends.check_some(&mut game, &mut wanderer.tree, &mut judge);
        }
        if !judge.is_in_time() || game.host.is_cut_short() || (exhausted && (!judging || dead_ends.has_checked_all())) {
            break exhausted;
        }
        Coverage::watch(&game);
    };
    let shortened = |(commands, fault): &(Vec<Rc<str>>, Diagnostic)| {
        let mut fails =
            |game: &mut Game, _: &str| game.output().fault().is_some_and(|met| met.place() == fault.place());
        (shorten(&mut game, commands.clone(), &mut fails, &mut || judge.is_in_time()), fault.clone())
    };
    Findings {
        faults: wanderer.faults.iter().take(10 * SHOWN).map(shortened).collect(),
        dead_ends: dead_ends.found,
        start: start.unwrap_or(Prospect::Unknown),
        has_win,
        coverage,
        effort: Effort { moves: wanderer.effort().moves + judge.moves, ..wanderer.effort() },
        judged: dead_ends.checked,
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
        let found = explore(game.world().clone(), 0, None, &mut |effort| effort.moves < 3 * judge::LEAST_PATIENCE);
        let dead_ends: Vec<_> = found.dead_ends.iter().map(|found| (found.commands.join(". "), found.proved)).collect();
        assert_eq!(dead_ends, [("down".to_owned(), false)]);
    }

    #[test]
    fn a_script_that_the_deadline_stops_is_no_finding() {
        for world in crate::tools::solve::tests::slow_worlds() {
            let found = explore(world, 0, Some(Instant::now()), &mut |_| true);
            assert!(found.start == Prospect::Unknown && !found.exhausted && found.faults.is_empty());
        }
    }
}
