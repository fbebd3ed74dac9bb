//! Chooses the states to search for a win, and traces each dead end back to the mistake.
//!
//! Every state that the wanderer meets gets a forecast, which is cheap. Those that look lost are searched first.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    DeadEnd, LONG_WAY, SHOWN, Standing, is_meant,
    judge::{Judge, Prospect, SLICE},
};
use crate::{
    game::Game,
    tools::search::{NodeId, Tree, shorten::shorten},
    world::Id,
};

/// A command, and the spot where it was given.
type Step = (u64, Rc<str>);

/// Other seeds with which a step is tried, to see whether luck has a say in where it leads.
const SEEDS: u64 = 24;
/// Another seed seldom follows a longer way to the same state, and only then is there a play file to show.
const LUCKY_STEPS: usize = 50;

#[derive(Default)]
pub struct DeadEnds {
    pub found: Vec<DeadEnd>,
    /// How many different mistakes the author has marked as meant.
    pub meant: usize,
    /// How many states have been searched for a win, or come after one that is lost.
    pub judged: usize,
    /// How many of the tree's states have been queued.
    pub queued: usize,
    /// The states that look lost, though their parents do not.
    suspects: VecDeque<NodeId>,
    /// The other states still to check. The first that each step led to comes before any second.
    queue: BTreeMap<(u32, usize), NodeId>,
    uses: FxHashMap<Step, u32>,
    looks_lost: FxHashSet<NodeId>,
    /// The mistakes that have been met: each command, with where it led if that is somewhere else.
    mistakes: FxHashSet<(Rc<str>, Option<Id>)>,
    /// The states that a mistake led to. Nothing after one needs checking.
    lost: FxHashSet<NodeId>,
}

impl DeadEnds {
    pub fn has_checked_all(&self, tree: &Tree) -> bool {
        self.queue.is_empty() && self.suspects.is_empty() && self.queued >= tree.len()
    }

    /// Checks the states that look lost, and then others for about so many moves. It leaves the game at the root.
    pub fn check_some(&mut self, game: &mut Game, tree: &mut Tree, judge: &mut Judge, moves: u64) {
        self.queue_new_states(game, tree, judge);
        while self.found.len() < SHOWN
            && judge.is_in_time()
            && let Some(state) = self.suspects.pop_front()
        {
            // A search that fails is dear, and one of them is enough for each mistake.
            if self.mistakes.contains(&mistake(game, tree, state)) {
                self.queue.insert((u32::MAX, self.queue.len() + self.judged), state);
                continue;
            }
            self.judged += 1;
            let prospect = judge.prospect(game);
            if prospect.is_lost() {
                self.check(game, tree, judge, state);
            }
        }
        let last = judge.moves + moves;
        while judge.moves < last
            && self.found.len() < SHOWN
            && judge.is_in_time()
            && let Some(((uses, _), state)) = self.queue.pop_first()
        {
            self.judged += 1;
            judge.moves += 1;
            self.check(game, tree, judge, state);
            if uses == 0 && tree.trail(state).iter().all(|id| !self.lost.contains(id)) {
                tree.go(&mut game.stage().state_mut(), tree[state].parent);
                self.try_luck(game, judge, &tree.path(state));
            }
        }
        tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    }

    fn queue_new_states(&mut self, game: &Game, tree: &mut Tree, judge: &mut Judge) {
        self.queued = self.queued.max(1);
        let last = judge.moves + 4 * SLICE;
        while self.queued < tree.len() && judge.moves < last && judge.is_in_time() {
            let state = NodeId::at(self.queued);
            let is_after_loss = self.looks_lost.contains(&tree[state].parent);
            let looks_lost = is_after_loss || {
                tree.go(&mut game.stage().state_mut(), state);
                judge.looks_lost(game)
            };
            let uses = self.uses.entry(step_to(tree, state)).or_default();
            match looks_lost && !is_after_loss {
                true => self.suspects.push_back(state),
                false => _ = self.queue.insert((if looks_lost { u32::MAX - 1 } else { *uses }, self.queued), state),
            }
            self.looks_lost.extend(looks_lost.then_some(state));
            *uses += u32::from(!looks_lost);
            self.queued += 1;
        }
    }

    fn check(&mut self, game: &mut Game, tree: &mut Tree, judge: &mut Judge, state: NodeId) {
        let trail = tree.trail(state);
        if trail.iter().all(|id| !self.lost.contains(id))
            && let Some((first, prospect)) = first_lost(game, tree, judge, &trail)
        {
            // If time ran out for the state before, the mistake may have been made earlier.
            tree.go(&mut game.stage().state_mut(), tree[first].parent);
            if tree[first].parent != NodeId::ROOT && judge.prospect(game) == Prospect::Unknown {
                return;
            }
            if prospect == Prospect::Suspect && judge.is_harmless(game, &tree[first].command) {
                return;
            }
            self.lost.insert(first);
            self.report(game, tree, judge, first, prospect);
        }
    }

    /// Adds the dead end that begins at a state, unless its like is known.
    fn report(&mut self, game: &mut Game, tree: &mut Tree, judge: &mut Judge, state: NodeId, prospect: Prospect) {
        if !self.mistakes.insert(mistake(game, tree, state)) {
            return;
        }
        if is_meant(game) {
            self.meant += 1;
            return;
        }
        tree.go(&mut game.stage().state_mut(), tree[state].parent);
        let out_of_time = judge.is_pressed(game);
        if out_of_time && self.found.iter().any(|known| known.out_of_time) {
            return;
        }
        let others = outcomes(game, judge, &tree[state].command);
        let is_chance = others.into_iter().any(|seed| {
            after(game, seed, &tree[state].command, |game| {
                !judge.looks_lost(game) && judge.prospect(game) == Prospect::Winnable
            })
        });
        tree.go(&mut game.stage().state_mut(), state);
        let why = judge.why(game, prospect);
        let (commands, standing) =
            (short_way_to(game, tree, judge, state, prospect), Standing::of(prospect, is_chance));
        self.found.push(DeadEnd { commands, standing, seed: None, out_of_time, why });
    }

    /// Tries each step of a win with other seeds. The game must stand at the root, and is left there.
    pub fn try_luck_along(&mut self, game: &mut Game, judge: &mut Judge, way: &[Rc<str>]) {
        let mark = game.stage().state_mut().mark();
        for (at, command) in way.iter().enumerate().take(LUCKY_STEPS) {
            self.try_luck(game, judge, &way[..=at]);
            game.try_line(command);
        }
        game.stage().state_mut().roll_back(mark);
    }

    /// Plays the last of some commands with other seeds, from where the others have led, and reports any dead end.
    fn try_luck(&mut self, game: &mut Game, judge: &mut Judge, commands: &[Rc<str>]) {
        let Some(command) = commands.last() else { return };
        let here = game.stage().here();
        for seed in outcomes(game, judge, command) {
            let found = after(game, seed, command, |game| {
                let mistake = (command.clone(), Some(game.stage().here()).filter(|&now| now != here));
                let is_suspect = game.ending().is_none() && (judge.forecast.is_none() || judge.looks_lost(game));
                let is_new = is_suspect && !self.mistakes.contains(&mistake) && !is_meant(game);
                let prospect = is_new.then(|| judge.prospect(game)).filter(|prospect| prospect.is_lost())?;
                is_replayed(game, judge, seed, commands).then(|| (mistake, prospect, judge.why(game, prospect)))
            });
            if let Some((mistake, prospect, why)) = found {
                self.mistakes.insert(mistake);
                let (commands, standing) = (commands.to_vec(), Standing::of(prospect, true));
                self.found.push(DeadEnd { commands, standing, seed: Some(seed), out_of_time: false, why });
            }
        }
    }
}

/// Looks at the state to which a command leads with some seed, and takes it back.
fn after<T>(game: &mut Game, seed: u64, command: &str, look: impl FnOnce(&mut Game) -> T) -> T {
    let own = game.stage().state().seed();
    let mark = game.stage().state_mut().mark();
    game.stage().state_mut().reseed(seed);
    game.try_line(command);
    game.stage().state_mut().reseed(own);
    let result = look(game);
    game.stage().state_mut().roll_back(mark);
    result
}

/// A seed for each other state that a command can lead to.
fn outcomes(game: &mut Game, judge: &mut Judge, command: &str) -> Vec<u64> {
    let own = game.stage().state().seed();
    if !judge.plan.is_gamble(game, command) {
        return Vec::new();
    }
    judge.moves += SEEDS;
    let mut met = FxHashSet::default();
    let seeds = (0..=SEEDS).map(|step| own.wrapping_add(step));
    seeds.filter(|&seed| met.insert(after(game, seed, command, |game| judge.plan.whole_key(game)))).skip(1).collect()
}

/// Whether a new game with a seed comes by some commands to where this one stands.
fn is_replayed(game: &Game, judge: &Judge, seed: u64, commands: &[Rc<str>]) -> bool {
    let mut fresh = Game::new(game.world().clone(), seed);
    fresh.start();
    commands.iter().for_each(|command| fresh.try_line(command));
    judge.plan.whole_key(&fresh) == judge.plan.whole_key(game)
}

/// What a mistake is known by. It leaves the game at the state.
fn mistake(game: &Game, tree: &mut Tree, state: NodeId) -> (Rc<str>, Option<Id>) {
    let [before, after] = [tree[state].parent, state].map(|id| {
        tree.go(&mut game.stage().state_mut(), id);
        game.stage().here()
    });
    (tree[state].command.clone(), (after != before).then_some(after))
}

fn step_to(tree: &Tree, state: NodeId) -> Step {
    (tree[tree[state].parent].identity.spot, tree[state].command.clone())
}

/// If no win is found from the end of a trail, the first state on it of which that is so, by binary search.
fn first_lost(game: &mut Game, tree: &mut Tree, judge: &mut Judge, trail: &[NodeId]) -> Option<(NodeId, Prospect)> {
    let (&last, earlier) = trail.split_last()?;
    let mut prospect_at = |id| {
        tree.go(&mut game.stage().state_mut(), id);
        judge.prospect(game)
    };
    let mut first_that_is = |test: fn(Prospect) -> bool| {
        if !test(prospect_at(last)) {
            return None;
        }
        let first = trail[earlier.partition_point(|&id| !test(prospect_at(id)))];
        Some((first, prospect_at(first)))
    };
    match first_that_is(Prospect::is_lost)? {
        proved @ (_, Prospect::Dead) => Some(proved),
        // A proof further on is worth more than a suspicion here.
        suspected => first_that_is(|prospect| prospect == Prospect::Dead).or(Some(suspected)),
    }
}

/// The commands that lead to a lost state, without those that its mistake does not need.
fn short_way_to(
    game: &mut Game,
    tree: &mut Tree,
    judge: &mut Judge,
    state: NodeId,
    prospect: Prospect,
) -> Vec<Rc<str>> {
    tree.go(&mut game.stage().state_mut(), state);
    let key = judge.key(game, prospect);
    tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    if tree.path(state).len() >= LONG_WAY {
        return tree.path(state);
    }
    let judge = RefCell::new(judge);
    let mut is_as_lost = |game: &mut Game, command: &str| {
        if *command != *tree[state].command || game.ending().is_some() {
            return false;
        }
        // Each suspicion costs a long search, so only another way to the very same state will do for one.
        let mut judge = judge.borrow_mut();
        judge.key(game, prospect) == key || (prospect == Prospect::Dead && judge.prospect(game) == prospect)
    };
    shorten(game, tree.path(state), &mut is_as_lost, &mut || judge.borrow_mut().is_in_time())
}
