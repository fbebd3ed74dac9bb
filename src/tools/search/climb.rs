//! Greedy best-first search, which prefers the states in which the test of the goal gets furthest before it fails.
//!
//! It is for puzzles, such as crates to push or lamps to light, whose goal checks one piece after another.

use std::{cmp::Reverse, collections::BinaryHeap, rc::Rc};

use rustc_hash::FxHashSet;

use super::{
    Goal, Key, Plan,
    priority::{self, Priority},
    spelling, texts,
    trail::{StepId, Trail},
};
use crate::game::{Game, Move};

pub struct Climber<'g> {
    goal: Goal<'g>,
    /// The move that led to each state.
    trail: Trail<Option<Move>>,
    /// The states to go on from: the highest first, and of those the oldest.
    open: BinaryHeap<(u64, Reverse<StepId>)>,
    seen: FxHashSet<Key>,
    moves: u64,
    /// The greatest height so far, and the moves made by then.
    record: Option<(u64, u64)>,
    records: u32,
}

impl<'g> Climber<'g> {
    pub fn new(game: &Game, goal: Goal<'g>) -> Self {
        let open = goal.is_tested(game).then_some((0, Reverse(StepId::ROOT))).into_iter().collect();
        Self { goal, trail: Trail::new(None), open, seen: FxHashSet::default(), moves: 0, record: None, records: 0 }
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Whether it has climbed at all, and not spent most of its moves since.
    pub fn is_rising(&self) -> bool {
        self.records > 1 && self.record.is_some_and(|(_, moves)| self.moves < 20_000 + 4 * moves)
    }

    /// Searches for about so many moves, and returns any way that it has found. It leaves the game as it found it.
    pub fn run(
        &mut self,
        plan: &mut Plan,
        game: &mut Game,
        moves: u64,
        clock: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Vec<Rc<str>>> {
        let (last, mut end) = (self.moves.saturating_add(moves), None);
        while end.is_none()
            && self.moves < last
            && clock(self.moves)
            && !game.host.is_cut_short()
            && let Some((_, Reverse(from))) = self.open.pop()
        {
            self.trail.go(&mut game.stage().state_mut(), from);
            let things = priority::nameable(plan, game);
            let steps = priority::moves(plan, game, &things, Priority::Likely, false);
            self.moves += 1;
            end =
                steps.into_iter().filter(|step| !texts::is_open(step)).find_map(|step| self.attempt(plan, game, step));
        }
        self.trail.go(&mut game.stage().state_mut(), StepId::ROOT);
        let steps: Vec<_> = self.trail.path(end?).into_iter().filter_map(|id| self.trail[id].clone()).collect();
        let mark = game.stage().state_mut().mark();
        let commands = spelling::play(game, &steps);
        game.stage().state_mut().roll_back(mark);
        commands
    }

    /// Plays a move from the current state, and returns the state that it leads to if that is the goal.
    fn attempt(&mut self, plan: &mut Plan, game: &mut Game, step: Move) -> Option<StepId> {
        self.moves += 1;
        let mark = game.stage().state_mut().mark();
        plan.observe(game, Some(&step), &[], |game| _ = game.make(&step));
        let is_reached = self.goal.holds(game);
        if !is_reached && (game.ending().is_some() || !self.seen.insert(plan.key(game))) {
            game.stage().state_mut().roll_back(mark);
            return None;
        }
        plan.logged(game, |_| {}, |game| self.goal.test(game));
        let height = plan.log().entries.len() as u64;
        if self.record.is_none_or(|(most, _)| height > most) {
            (self.record, self.records) = (Some((height, self.moves)), self.records + 1);
        }
        let id = self.trail.grow(&mut game.stage().state_mut(), mark, Some(step));
        self.open.push((height, Reverse(id)));
        is_reached.then_some(id)
    }
}
