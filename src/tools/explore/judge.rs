//! Decides whether the game can still be won from a state, and remembers the answers.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    game::Game,
    state::Ending,
    tools::search::{
        Clock, Effort, Forecast, Goal, Key, NodeId, Outcome, Plan, Planner, Progress, Search, Solver, Verdict, reason,
    },
    world::Id,
};

/// Moves that the wanderer makes before the judge has its turn. Unit tests run unoptimised, and cannot wait.
pub const SLICE: u64 = if cfg!(test) { 200 } else { 4_000 };
/// The moves after which the judge gives up on a state.
pub const PATIENCE: u64 = if cfg!(test) { 3_000 } else { 30_000 };
/// The same for one that looks lost.
const PATIENCE_IF_LOST: u64 = PATIENCE / 5;
/// Where dice decide, a state is a dead end only if this many other seeds cannot win from it either.
const OTHER_SEEDS: u64 = 4;
/// A dead end is put down to a deadline if waiting this many turns leads to one too. A wrong turning costs two.
const SLACK: usize = 2;
/// The steps of a known win from which it is tried again, before any search.
const REJOININGS: usize = 12;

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
    pub forecast: Option<Forecast>,
    known: FxHashMap<Key, Prospect>,
    /// The whole keys of the states from which a win was refuted. That rests on more than the plan's keys tell apart.
    refuted: FxHashSet<Key>,
    /// The commands of the first win, each with the place where it is given.
    first_win: Vec<(Id, Rc<str>)>,
    patience: u64,
    pub moves: u64,
    clock: Clock<'a>,
    /// The wanderer's, to which the clock adds the judge's.
    effort: Effort,
}

impl<'a> Judge<'a> {
    pub fn new(plan: Plan, clock: Clock<'a>) -> Self {
        let (forecast, known, refuted, first_win, effort) = Default::default();
        Self { plan, forecast, known, refuted, first_win, patience: PATIENCE, moves: 0, clock, effort }
    }

    pub fn is_in_time(&mut self) -> bool {
        (self.clock)(self.effort.and(self.moves))
    }

    /// Lets the wanderer make its next moves.
    pub fn wander(&mut self, wanderer: &mut Search, game: &mut Game) -> Progress {
        let mut clock = |effort: Effort| (self.clock)(effort.and(self.moves));
        let progress = wanderer.run(&mut self.plan, game, SLICE, &mut |_, _| Verdict::Open, &mut clock);
        self.effort = wanderer.effort();
        progress
    }

    /// Lets the wanderer walk wherever it can from one of its states.
    pub fn roam(&mut self, wanderer: &mut Search, game: &mut Game, from: NodeId) {
        wanderer.roam(&mut self.plan, game, from, &mut |effort| (self.clock)(effort.and(self.moves)));
        self.effort = wanderer.effort();
    }

    /// A key that only states with this prospect can share.
    pub fn key(&self, game: &Game, prospect: Prospect) -> Key {
        if prospect == Prospect::Dead { self.plan.whole_key(game) } else { self.plan.key(game) }
    }

    /// Searches for a first win, unless one is given, and learns to forecast. Returns the way that it found.
    pub fn begin(&mut self, game: &mut Game, is_won: bool) -> (Prospect, Vec<Rc<str>>) {
        let mut solver = Solver::new(&self.plan, game, Goal::Win);
        let (prospect, way) = match game.ending() {
            Some(ending) => (if ending == Ending::Won { Prospect::Winnable } else { Prospect::Dead }, Vec::new()),
            None if is_won => (Prospect::Winnable, Vec::new()),
            None => match self.run(&mut solver, game, 100 * PATIENCE, true) {
                (prospect, Outcome::Found(way)) => (prospect, way),
                (Prospect::Dead, outcome) if solver.rolled(&outcome) => {
                    (self.with_other_seeds(game, Prospect::Dead), Vec::new())
                }
                (prospect, _) => (prospect, Vec::new()),
            },
        };
        if prospect == Prospect::Winnable && game.ending().is_none() {
            let (effort, before) = (self.effort.and(self.moves), solver.planner.work());
            let mut clock = |work| (self.clock)(effort.and(work - before));
            self.forecast = solver.planner.forecast(&mut self.plan, game, &mut clock);
            self.moves += solver.planner.work() - before;
        }
        // Without a model, each later win costs about as much as the first.
        self.patience = if self.forecast.is_some() { PATIENCE } else { PATIENCE.max(10 * self.moves) };
        (prospect, way)
    }

    /// Whether the forecast is that the game cannot be won from where it stands, though it goes on.
    pub fn looks_lost(&mut self, game: &Game) -> bool {
        self.moves += 2;
        game.ending().is_none() && self.forecast.as_mut().is_some_and(|it| it.losses(&game.stage().state()).is_some())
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
        if self.rejoins_first_win(game) {
            return Prospect::Winnable;
        }
        let (mut solver, patience) = self.solver(game);
        let (prospect, outcome) = self.run(&mut solver, game, patience, true);
        let is_luck = prospect == Prospect::Dead || (prospect == Prospect::Suspect && !self.looks_lost(game));
        let prospect =
            if is_luck && solver.rolled(&outcome) { self.with_other_seeds(game, prospect) } else { prospect };
        match prospect {
            Prospect::Dead => _ = self.refuted.insert(self.plan.whole_key(game)),
            _ => _ = self.known.insert(self.plan.key(game), prospect),
        }
        prospect
    }

    /// Whether the rest of the first win still wins, from one of its visits to the place where the player is.
    fn rejoins_first_win(&mut self, game: &mut Game) -> bool {
        let (here, way) = (game.stage().here(), &self.first_win);
        let visits = (0..way.len()).filter(|&at| way[at].0 == here);
        let mark = game.stage().state_mut().mark();
        let mut wins_from = |start: usize| {
            let goes_on = |(place, command): &&(Id, Rc<str>)| {
                game.stage().here() == *place && game.ending().is_none() && {
                    game.try_line(command);
                    true
                }
            };
            let played: Vec<_> = way[start..].iter().take_while(goes_on).map(|(_, command)| command.clone()).collect();
            let is_won = game.ending() == Some(Ending::Won);
            game.stage().state_mut().roll_back(mark);
            self.moves += played.len() as u64;
            is_won.then_some(played)
        };
        let rest = visits.take(REJOININGS).find_map(&mut wins_from);
        rest.inspect(|rest| self.note_win(game, rest)).is_some()
    }

    fn with_other_seeds(&mut self, game: &mut Game, mut prospect: Prospect) -> Prospect {
        let seed = game.stage().state().seed();
        for other in (1..=OTHER_SEEDS).map(|step| seed.wrapping_add(step)) {
            if prospect.is_lost() {
                game.stage().state_mut().reseed(other);
                let (mut solver, patience) = self.solver(game);
                let (luck, _) = self.run(&mut solver, game, patience, false);
                prospect = if luck == Prospect::Dead { prospect } else { luck };
            }
        }
        game.stage().state_mut().reseed(seed);
        prospect
    }

    /// Why a lost game is lost: the reason of the proof if there is one, and else what the forecast misses.
    pub fn why(&mut self, game: &mut Game, prospect: Prospect) -> Vec<String> {
        if prospect == Prospect::Dead {
            let (mut solver, mut judge) =
                (Solver::new(&self.plan, game, Goal::Win), |game: &Game, _| verdict(game, None));
            let mut clock = |effort: Effort| (self.clock)(self.effort.and(self.moves + effort.moves));
            let outcome = solver.run(&mut self.plan, game, self.patience, &mut judge, &mut clock);
            if matches!(outcome, Outcome::Exhausted | Outcome::Refuted) {
                let mut in_time = || clock(Effort::default());
                return reason::explain(&mut solver, &outcome, &mut self.plan, game, Goal::Win, &mut in_time);
            }
        }
        let losses = self.forecast.as_mut().and_then(|forecast| forecast.losses(&game.stage().state()));
        losses.into_iter().flatten().map(|loss| format!("Out of reach, it seems: {loss}.")).collect()
    }

    /// Whether a game that can be won from here cannot be after a little waiting.
    pub fn is_pressed(&mut self, game: &mut Game) -> bool {
        let mark = game.stage().state_mut().mark();
        (0..SLACK).for_each(|_| game.try_line("wait"));
        let pressed = self.prospect(game).is_lost();
        game.stage().state_mut().roll_back(mark);
        pressed
    }

    /// A search from where the game stands, and the moves that it may make.
    fn solver(&mut self, game: &Game) -> (Solver<'static>, u64) {
        let (mut solver, looks_lost) = (Solver::new(&self.plan, game, Goal::Win), self.looks_lost(game));
        if let Some(forecast) = &self.forecast {
            solver.planner = Planner::knowing(forecast, game, Goal::Win);
        }
        (solver, if looks_lost { PATIENCE_IF_LOST } else { self.patience })
    }

    /// What it learns is kept only for the game's own seed.
    fn run(&mut self, solver: &mut Solver, game: &mut Game, patience: u64, own_seed: bool) -> (Prospect, Outcome) {
        let mut in_time = true;
        let mut judge = |game: &Game, key| verdict(game, self.known.get(&key).copied());
        let mut clock = |effort: Effort| {
            in_time &= (self.clock)(self.effort.and(self.moves + effort.moves));
            in_time
        };
        let outcome = solver.run(&mut self.plan, game, patience, &mut judge, &mut clock);
        self.moves += solver.effort().moves;
        let tree = &solver.search.tree;
        let prospect = match &outcome {
            Outcome::Found(way) => {
                self.note_win(game, way);
                Prospect::Winnable
            }
            Outcome::Exhausted if own_seed && !solver.rolled(&outcome) => {
                self.known.extend((0..tree.len()).map(|at| (tree[NodeId::at(at)].identity.key, Prospect::Dead)));
                Prospect::Dead
            }
            Outcome::Exhausted | Outcome::Refuted => Prospect::Dead,
            Outcome::Stuck | Outcome::Paused if in_time && !game.host.is_cut_short() => Prospect::Suspect,
            Outcome::Stuck | Outcome::Paused => Prospect::Unknown,
        };
        (prospect, outcome)
    }

    /// Notes that the game can be won from every state along a way.
    pub fn note_win(&mut self, game: &mut Game, way: &[Rc<str>]) {
        let (mark, is_first) = (game.stage().state_mut().mark(), self.first_win.is_empty());
        for command in way {
            self.first_win.extend(is_first.then(|| (game.stage().here(), command.clone())));
            self.known.insert(self.plan.key(game), Prospect::Winnable);
            game.try_line(command);
        }
        game.stage().state_mut().roll_back(mark);
        self.moves += way.len() as u64;
    }
}

fn verdict(game: &Game, known: Option<Prospect>) -> Verdict {
    match known {
        _ if game.ending() == Some(Ending::Won) => Verdict::Goal,
        Some(Prospect::Winnable) => Verdict::Goal,
        Some(Prospect::Dead) => Verdict::Hopeless,
        _ => Verdict::Open,
    }
}
