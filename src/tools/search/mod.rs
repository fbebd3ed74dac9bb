//! Best-first width search over a game's states, by playing real commands and taking them back.
//!
//! A state's progress counts the feats on the way to it, such as a thing taken or a var first changed. A state is novel
//! if it holds a fact that no state of equal progress has held.
//! From each novel state an expedition walks to every spot once. Novel states
//! are tried first, and all the others in turn, so a search that runs out of states has tried every one.

mod frontier;
mod lens;
mod moves;
pub mod shorten;
mod spelling;
mod stakes;
mod tree;

use std::{ops::ControlFlow, rc::Rc};

use rustc_hash::FxHashSet;

use crate::{
    diagnostic::Diagnostic,
    game::Game,
    limits,
    script::analysis::{Analysis, Concern},
    state::{Change, Mark, State},
    world::{Id, Prop, Value},
};
use frontier::{Drawback, Expedition, Frontier, Rank, Standing};
pub use lens::Key;
use lens::{Difference, Lens};
use moves::{Move, Moves, Promise};
use stakes::Stakes;
pub use tree::NodeId;
use tree::{Node, Tree};

/// What searches of one world share: which states to tell apart, and which moves to try.
pub struct Plan {
    lens: Lens,
    moves: Moves,
}

impl Plan {
    /// Also readies the game for searching, after which it shows no text and has no `undo`.
    pub fn new(
        game: &mut Game,
        goal: Option<&crate::diagnostic::Source>,
        concern: Concern,
    ) -> Result<Self, Diagnostic> {
        game.mute();
        game.stage().state_mut().keep_every_change();
        let mut analysis = Analysis::of(&game.host);
        goal.map(|goal| analysis.add_goal(goal)).transpose()?;
        let stakes = Rc::new(Stakes::new(game, analysis.rules(concern), concern));
        Ok(Self { lens: Lens::new(game.world(), stakes.clone()), moves: Moves::new(game, stakes, analysis.answers()) })
    }

    pub fn key(&self, game: &Game) -> Key {
        let state = game.stage().state();
        self.lens.key(&state, self.lens.whole(&state).sum()).0
    }

    /// The verbs that take free text, for which the author lists no phrases.
    pub fn untried_verbs(&self) -> &[String] {
        &self.moves.untried
    }
}

/// What a search makes of a state that it has not met before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Goal,
    Open,
    Hopeless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found(NodeId),
    /// Every state has been tried.
    Exhausted,
    /// It can be taken up again.
    Paused,
}

/// How much a search has done.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub states: usize,
    pub moves: u64,
}

/// Hears of the work done, and says whether there is time for more.
pub type Clock<'c> = &'c mut dyn FnMut(Effort) -> bool;

pub struct Search<'p> {
    plan: &'p Plan,
    pub tree: Tree,
    frontier: Frontier,
    seen: FxHashSet<Key>,
    /// The facts and spots that each degree of progress has seen.
    known: FxHashSet<(i32, u64)>,
    /// The spots that each expedition has reached.
    walked: FxHashSet<(NodeId, u64)>,
    /// The moves that came to nothing at a spot, and would otherwise be tried there again and again.
    fruitless: FxHashSet<u64>,
    /// The first way found to each script error.
    pub faults: Vec<(Vec<Rc<str>>, Diagnostic)>,
    /// The first state with the most progress.
    pub furthest: NodeId,
    /// Some move rolled dice, so another seed might fare otherwise.
    pub rolled: bool,
    /// Some question took any text, and was told only a few.
    pub guessed: bool,
    moves: u64,
}

impl<'p> Search<'p> {
    /// A search from where the game now stands, which must not be over.
    pub fn new(plan: &'p Plan, game: &Game) -> Self {
        let state = game.stage().state();
        let whole = plan.lens.whole(&state);
        let (key, spot) = plan.lens.key(&state, whole.sum());
        let mut search = Self {
            plan,
            tree: Tree::new(whole, key, spot),
            frontier: Frontier::new(),
            seen: [key].into_iter().collect(),
            known: FxHashSet::default(),
            walked: [(NodeId::ROOT, spot)].into_iter().collect(),
            fruitless: FxHashSet::default(),
            faults: Vec::new(),
            furthest: NodeId::ROOT,
            rolled: false,
            guessed: false,
            moves: 0,
        };
        let Node { progress, standing, .. } = search.tree[NodeId::ROOT];
        search.known.extend(search.tree.facts().chain([spot]).map(|fact| (progress, fact)));
        search.frontier.push(NodeId::ROOT, Promise::Likely, Rank::new(progress, standing, Drawback::None));
        search
    }

    pub fn effort(&self) -> Effort {
        Effort { states: self.tree.len(), moves: self.moves }
    }

    pub fn is_full(&self) -> bool {
        self.tree.len() >= limits::SEARCH_STATES
    }

    /// Searches for about this many more moves, and leaves the game as it found it.
    pub fn run(
        &mut self,
        game: &mut Game,
        moves: u64,
        judge: &mut dyn FnMut(&Game, Key) -> Verdict,
        clock: Clock,
    ) -> Outcome {
        let last = self.moves.saturating_add(moves);
        let outcome = loop {
            let Some((from, promise)) = self.frontier.pop() else { break Outcome::Exhausted };
            self.tree.go(&mut game.stage().state_mut(), from);
            let plan = self.plan;
            let flow = match self.moves < last && !self.is_full() {
                true => plan.moves.each(game, promise, &mut |game, step| {
                    let habit = step.travels.then(|| lens::hash((self.tree[from].spot, step.command)));
                    let tried = habit.is_some_and(|habit| self.fruitless.contains(&habit));
                    if promise != if tried { step.promise.max(Promise::Doubtful) } else { step.promise } {
                        return ControlFlow::Continue(());
                    }
                    let states = self.tree.len();
                    self.attempt(game, from, step, judge)?;
                    self.fruitless.extend(habit.filter(|_| self.tree.len() == states));
                    if clock(self.effort()) { ControlFlow::Continue(()) } else { ControlFlow::Break(Outcome::Paused) }
                }),
                false => ControlFlow::Break(Outcome::Paused),
            };
            let left = match promise {
                _ if flow.is_break() => Some(promise),
                Promise::Likely => Some(Promise::Doubtful),
                Promise::Doubtful => Some(Promise::Idle),
                Promise::Idle => None,
            };
            if let Some(promise) = left {
                let Node { progress, standing, .. } = self.tree[from];
                self.frontier.push(from, promise, Rank::new(progress, standing, Drawback::Stale));
            }
            if let ControlFlow::Break(outcome) = flow {
                break outcome;
            }
        };
        self.tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
        outcome
    }

    /// Adds the states along a way that is known already, so that the search can go on from any of them.
    pub fn follow(&mut self, game: &mut Game, commands: &[Rc<str>]) {
        let mut from = NodeId::ROOT;
        for command in commands {
            let step = Move { command, promise: Promise::Likely, travels: false, only_passes_time: false };
            _ = self.attempt(game, from, step, &mut |_, _| Verdict::Open);
            let mark = game.stage().state_mut().mark();
            game.play(command);
            let key = self.plan.key(game);
            game.stage().state_mut().roll_back(mark);
            let Some(next) = (0..self.tree.len()).rev().map(NodeId::at).find(|&id| self.tree[id].key == key) else {
                break;
            };
            self.tree.go(&mut game.stage().state_mut(), next);
            from = next;
        }
        self.tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    }

    /// Plays one move, keeps the state that it leads to if that is new, and takes the move back.
    fn attempt(
        &mut self,
        game: &mut Game,
        from: NodeId,
        step: Move,
        judge: &mut dyn FnMut(&Game, Key) -> Verdict,
    ) -> ControlFlow<Outcome> {
        self.moves += 1;
        self.frontier.tick();
        let mark = game.stage().state_mut().mark();
        if let Some(fault) = game.play(step.command).fault()
            && self.faults.iter().all(|(_, known)| known.place() != fault.place())
        {
            self.faults.push((self.tree.path(from).into_iter().chain([step.command.into()]).collect(), fault.clone()));
        }
        let state = game.stage().state();
        let mut difference = self.plan.lens.since(&state, mark, !step.only_passes_time);
        difference.feats.retain(|feat| !self.tree.has_done(*feat));
        let (key, spot) = self.plan.lens.key(&state, self.tree[from].sum ^ difference.sum());
        self.rolled |= state.since(mark).any(|change| matches!(change, Change::Set(_, Prop::ROLLS | Prop::FIGHTS, _)));
        self.guessed |= state.questions().any(|question| question.choices.is_empty());
        drop(state);
        let verdict = if self.seen.insert(key) { judge(game, key) } else { Verdict::Hopeless };
        let mut state = game.stage().state_mut();
        if verdict == Verdict::Hopeless || (verdict == Verdict::Open && state.ending().is_some()) {
            state.roll_back(mark);
            return ControlFlow::Continue(());
        }

        let (standing, rank) = self.appraise(&state, mark, from, &step, &difference, spot);
        let id = self.tree.grow(&mut state, mark, step.command, difference, (key, spot), standing);
        if self.tree[id].progress > self.tree[self.furthest].progress {
            self.furthest = id;
        }
        self.frontier.push(id, Promise::Likely, rank);
        if verdict == Verdict::Goal { ControlFlow::Break(Outcome::Found(id)) } else { ControlFlow::Continue(()) }
    }

    /// How a new state stands, and how soon to try it.
    fn appraise(
        &mut self,
        state: &State,
        mark: Mark,
        from: NodeId,
        step: &Move,
        difference: &Difference,
        spot: u64,
    ) -> (Standing, Rank) {
        let parent = &self.tree[from];
        let (progress, steady) = (parent.progress + difference.feats.len() as i32, difference.feats.is_empty());
        let mut novel = self.known.insert((progress, spot)) || !steady;
        let last = if let (Standing::Novel(last), true) = (parent.standing, steady) { Some(last) } else { None };
        let onward = last.filter(|expedition| self.walked.insert((expedition.base, spot)));
        let tinkered = match parent.standing {
            _ if step.only_passes_time || step.promise == Promise::Idle => None,
            Standing::Novel(_) => Some(difference.sum()),
            Standing::Tinkering(so_far) => Some(so_far ^ difference.sum()),
            Standing::Astray => None,
        };
        let stalls = last.map_or(0, |last| last.stalls + 1);
        let idles = last.is_some_and(|last| last.idles || step.only_passes_time);
        // What cannot be had back is spent only when there is nothing else to do.
        let (level, drawback) =
            loss(state, mark).map_or((progress, Drawback::None), |hp| (parent.progress, Drawback::Cost(hp)));
        let expedition = onward.or_else(|| {
            novel |= self.known.insert((progress, lens::timers(state)));
            if !difference.facts.is_empty() {
                self.tree.with(&difference.facts, |fact| novel |= self.known.insert((progress, fact)));
            }
            let base = self.tree.next();
            let worthy = novel && (step.promise != Promise::Idle || !steady);
            worthy.then(|| self.walked.insert((base, spot))).map(|_| Expedition { base, stalls, idles })
        });
        let standing = expedition.map(Standing::Novel).unwrap_or_else(|| {
            let untried = tinkered.filter(|changes| self.known.insert((progress, lens::hash((spot, changes)))));
            untried.map_or(Standing::Astray, Standing::Tinkering)
        });
        (standing, Rank::new(level, standing, drawback))
    }
}

/// The hit points lost since `mark`, if the player has lost any of those or of the things carried.
fn loss(state: &State, mark: Mark) -> Option<i64> {
    let before = |id, prop, old: &Option<Value>| {
        old.as_ref().or(state.definition(id).values.get(prop)).cloned().unwrap_or_default()
    };
    let lost = state.since(mark).filter_map(|change| match *change {
        Change::Set(Id::PLAYER, Prop::HP, ref old) => {
            Some(before(Id::PLAYER, Prop::HP, old).int().saturating_sub(state.int(Id::PLAYER, Prop::HP)))
                .filter(|&hp| hp > 0)
        }
        Change::Set(id, Prop::AT, ref old) if id != Id::PLAYER => {
            (before(id, Prop::AT, old).thing() == Some(Id::PLAYER) && !state.is_within(id, Id::PLAYER)).then_some(0)
        }
        _ => None,
    });
    lost.max()
}
