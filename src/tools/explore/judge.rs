//! Decides whether the game can still be won from a state, and remembers the answers.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    game::Game,
    state::Ending,
    tools::search::{Clock, Effort, Goal, Key, NodeId, Outcome, Plan, Progress, Search, Solver, Verdict},
};

/// Moves that the wanderer makes before the judge has its turn, which is twice as long.
pub const SLICE: u64 = LEAST_PATIENCE / 15;
/// The fewest moves after which the judge gives up on a state. Unit tests run unoptimised, and cannot wait.
pub const LEAST_PATIENCE: u64 = if cfg!(test) { 3_000 } else { 300_000 };
/// Where dice decide, a state is a dead end only if this many other seeds cannot win from it either.
const OTHER_SEEDS: u64 = 4;
/// A dead end is put down to a deadline if waiting this many turns leads to one too. A wrong turning costs two.
const SLACK: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    Winnable,
    /// It is proved that there is no way to win.
    Dead,
    Suspect,
    /// Time ran out.
    Unknown,
}

impl Prospect {
    pub fn is_lost(self) -> bool {
        matches!(self, Self::Dead | Self::Suspect)
    }
}

pub struct Judge<'a> {
    pub plan: Plan,
    known: FxHashMap<Key, Prospect>,
    /// The whole keys of the states from which a win was refuted. That rests on more than the plan's keys tell apart.
    refuted: FxHashSet<Key>,
    patience: u64,
    pub moves: u64,
    /// The first win that was found.
    pub way: Option<Vec<Rc<str>>>,
    clock: Clock<'a>,
    /// The wanderer's, to which the clock adds the judge's.
    effort: Effort,
}

impl<'a> Judge<'a> {
    pub fn new(plan: Plan, clock: Clock<'a>) -> Self {
        let (known, refuted, effort) = Default::default();
        Self { plan, known, refuted, patience: 10 * LEAST_PATIENCE, moves: 0, way: None, clock, effort }
    }

    pub fn is_in_time(&mut self) -> bool {
        (self.clock)(Effort { moves: self.effort.moves + self.moves, ..self.effort })
    }

    /// Lets the wanderer make its next moves.
    pub fn wander(&mut self, wanderer: &mut Search, game: &mut Game) -> Progress {
        let mut clock = |effort: Effort| (self.clock)(Effort { moves: effort.moves + self.moves, ..effort });
        let progress = wanderer.run(&mut self.plan, game, SLICE, &mut |_, _| Verdict::Open, &mut clock);
        self.effort = wanderer.effort();
        progress
    }

    /// A key that only states with this prospect can share.
    pub fn key(&self, game: &Game, prospect: Prospect) -> Key {
        if prospect == Prospect::Dead { self.plan.whole_key(game) } else { self.plan.key(game) }
    }

    /// What the first win cost sets how long any later one is looked for.
    pub fn prospect_at_start(&mut self, game: &mut Game) -> Prospect {
        let prospect = self.prospect(game);
        self.patience = LEAST_PATIENCE.max(10 * self.moves);
        prospect
    }

    /// Whether the game can be won from where it stands.
    pub fn prospect(&mut self, game: &mut Game) -> Prospect {
        match (game.ending(), self.known.get(&self.plan.key(game))) {
            (Some(Ending::Won), _) => return Prospect::Winnable,
            (Some(_), _) => return Prospect::Dead,
            (_, Some(&known)) => return known,
            _ if self.refuted.contains(&self.plan.whole_key(game)) => return Prospect::Dead,
            _ => {}
        }
        let (mut prospect, rolled) = self.search(game, true);
        let seed = game.stage().state().seed();
        for other in (1..=OTHER_SEEDS).map(|step| seed.wrapping_add(step)).filter(|_| rolled) {
            if prospect.is_lost() {
                game.stage().state_mut().reseed(other);
                prospect = Some(self.search(game, false).0).filter(|&luck| luck != Prospect::Dead).unwrap_or(prospect);
            }
        }
        game.stage().state_mut().reseed(seed);
        match prospect {
            Prospect::Dead => _ = self.refuted.insert(self.plan.whole_key(game)),
            _ => _ = self.known.insert(self.plan.key(game), prospect),
        }
        prospect
    }

    /// Whether a game that can be won from here cannot be after a little waiting.
    pub fn is_pressed(&mut self, game: &mut Game) -> bool {
        let mark = game.stage().state_mut().mark();
        (0..SLACK).for_each(|_| game.try_line("wait"));
        let pressed = self.prospect(game).is_lost();
        game.stage().state_mut().roll_back(mark);
        pressed
    }

    /// One search, and whether it rolled dice. What it learns is kept only for the game's own seed.
    fn search(&mut self, game: &mut Game, own_seed: bool) -> (Prospect, bool) {
        let (mut solver, mut in_time) = (Solver::new(&self.plan, game, Goal::Win), true);
        let mut verdict = |game: &Game, key| match self.known.get(&key) {
            _ if game.ending() == Some(Ending::Won) => Verdict::Goal,
            Some(Prospect::Winnable) => Verdict::Goal,
            Some(Prospect::Dead) => Verdict::Hopeless,
            _ => Verdict::Open,
        };
        let mut clock = |effort: Effort| {
            in_time = (self.clock)(Effort { moves: self.effort.moves + self.moves + effort.moves, ..self.effort });
            in_time
        };
        let outcome = solver.run(&mut self.plan, game, self.patience, &mut verdict, &mut clock);
        self.moves += solver.effort().moves;
        let (rolled, tree) = (solver.rolled(&outcome), &solver.search.tree);
        if let Outcome::Found(end) = outcome {
            self.way.get_or_insert_with(|| if own_seed { tree.path(end) } else { Vec::new() });
        }
        let (prospect, settled) = match outcome {
            Outcome::Found(end) => (Prospect::Winnable, tree.trail(end)),
            Outcome::Exhausted if own_seed && !rolled => (Prospect::Dead, (0..tree.len()).map(NodeId::at).collect()),
            Outcome::Exhausted | Outcome::Refuted => (Prospect::Dead, Vec::new()),
            Outcome::Stuck | Outcome::Paused => {
                (if in_time && !game.host.is_cut_short() { Prospect::Suspect } else { Prospect::Unknown }, Vec::new())
            }
        };
        self.known.extend(settled.into_iter().map(|id| (tree[id].identity.key, prospect)));
        (prospect, rolled)
    }
}
