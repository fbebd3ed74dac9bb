//! Plays from one real state to the next. Novel states come first, but every state and every move has its turn, so
//! running out of them is a proof.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap, VecDeque},
    ops::ControlFlow,
    rc::Rc,
};

use rustc_hash::FxHashSet;

use super::{
    Clock, Effort, Gap, Judge, Key, Plan, Verdict,
    frontier::{Drawback, Frontier, Rank},
    key::{self, hash},
    lists::{self, Lists},
    moves::Form,
    novelty::{Manner, Novelty},
    priority::{self, Priority},
    relevance::Difference,
    spelling::{self, Effect},
    texts,
    trail::take_back,
    tree::{Identity, Node, NodeId, Tree},
};
use crate::{
    actions::{self, wait::WAIT},
    diagnostic::Diagnostic,
    game::{Game, Move},
    state::{Access, Field, Mark, Obscurity, State},
    world::{Id, Prop},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Found(NodeId),
    /// Every move has been tried in every state, but for the `gaps`.
    Exhausted,
    /// It can be taken up again.
    Paused,
}

/// One move in this many goes to sweeping, and one in four times as many to lists.
const SWEEP: u64 = 8;

type Flow = ControlFlow<Progress>;

pub struct Search {
    pub tree: Tree,
    frontier: Frontier,
    seen: FxHashSet<Key>,
    /// How the states that have been seen look. Until its last priority, a move must lead to a state that looks new.
    looks: FxHashSet<u64>,
    /// The plan's edition when `seen` was begun. States that a later one would tell apart may have been taken for one.
    edition: usize,
    /// The states in which all has been tried but commands with several nouns, which are too many to try any sooner.
    unlisted: VecDeque<NodeId>,
    /// Those commands, for the first of these states.
    lists: Option<Lists>,
    /// Where states are endless, some moves would never have their turn. So the shallowest states are swept for all
    /// their moves meanwhile: these await it, by depth.
    unswept: BinaryHeap<Reverse<(u32, NodeId)>>,
    /// The moves that sweeping has made, and those spent on lists ahead of their turn.
    swept: [u64; 2],
    novelty: Novelty,
    /// Every script is worth running soon, as any may fail.
    pub is_thorough: bool,
    /// The first way found to each script error.
    pub faults: Vec<(Vec<Rc<str>>, Diagnostic)>,
    pub gaps: BTreeSet<Gap>,
    /// The first state with the most progress.
    pub furthest: NodeId,
    /// Some move rolled dice, so another seed might fare otherwise.
    pub rolled: bool,
    /// The locations that `roam` has entered.
    pub(super) roamed: FxHashSet<Id>,
    moves: u64,
}

/// What one call of `Search::run` works with.
pub(super) struct Run<'r> {
    pub plan: &'r mut Plan,
    pub game: &'r mut Game,
    pub judge: Judge<'r>,
    pub clock: Clock<'r>,
}

impl Search {
    /// A search from where the game now stands, which must not be over.
    pub fn new(plan: &Plan, game: &Game) -> Self {
        let state = game.stage().state();
        let (whole, sum, spot) = (plan.relevance.whole(&state), key::sum(&state), key::spot(&state));
        let root = Identity { key: plan.keys.key(&state, sum, spot), spot, sum, facts: whole.sum(), waits: 0 };
        let tree = Tree::new(whole, root);
        let mut search = Self {
            novelty: Novelty::new(&tree),
            tree,
            frontier: Frontier::new(),
            seen: [root.key].into_iter().collect(),
            looks: [look(&state, root)].into_iter().collect(),
            edition: plan.edition(),
            unlisted: VecDeque::new(),
            lists: None,
            unswept: [Reverse((0, NodeId::ROOT))].into(),
            swept: [0; 2],
            is_thorough: false,
            faults: Vec::new(),
            gaps: BTreeSet::new(),
            furthest: NodeId::ROOT,
            rolled: false,
            roamed: FxHashSet::default(),
            moves: 0,
        };
        search.queue(NodeId::ROOT, Priority::Likely, Drawback::None);
        search
    }

    pub fn effort(&self) -> Effort {
        Effort { states: self.tree.len(), moves: self.moves }
    }

    /// The most progress that any state has made.
    pub fn record(&self) -> i32 {
        self.frontier.record()
    }

    fn queue(&mut self, id: NodeId, priority: Priority, drawback: Drawback) {
        let Node { progress, standing, .. } = self.tree[id];
        self.frontier.push(id, priority, Rank::new(progress, standing, drawback));
    }

    /// Searches for about this many more moves, and leaves the game as it found it.
    pub fn run(&mut self, plan: &mut Plan, game: &mut Game, moves: u64, judge: Judge, clock: Clock) -> Progress {
        let (mut run, last) = (Run { plan, game, judge, clock }, self.moves.saturating_add(moves));
        let progress = loop {
            if self.moves >= last {
                break Progress::Paused;
            }
            match self.advance(&mut run) {
                Flow::Break(found @ Progress::Found(_)) => break found,
                _ if run.game.host.is_cut_short() => break Progress::Paused,
                Flow::Break(progress) => break progress,
                Flow::Continue(()) => {}
            }
        };
        self.tree.go(&mut run.game.stage().state_mut(), NodeId::ROOT);
        progress
    }

    fn advance(&mut self, run: &mut Run) -> Flow {
        let before = self.moves;
        if self.swept[0] * SWEEP < before
            && let Some(Reverse((_, from))) = self.unswept.pop()
        {
            let flow = self.expand(run, from, Priority::Last);
            self.unlisted.push_back(from);
            self.swept[0] += self.moves - before;
            return flow;
        }
        if self.swept[1] * 4 * SWEEP < before
            && let Some(&from) = self.unlisted.front()
        {
            let flow = self.try_lists(run, from);
            self.swept[1] += self.moves - before + 1;
            return flow;
        }
        if let Some((from, priority)) = self.frontier.pop() {
            let flow = self.expand(run, from, priority);
            match priority {
                _ if flow.is_break() => self.queue(from, priority, Drawback::Stale),
                Priority::Likely => self.queue(from, Priority::Doubtful, Drawback::Stale),
                Priority::Doubtful => self.queue(from, Priority::Last, Drawback::Stale),
                Priority::Last => self.unlisted.push_back(from),
            }
            return flow;
        }
        // What has been learnt meanwhile may tell more states apart, so they are all met again.
        if std::mem::replace(&mut self.edition, run.plan.edition()) != run.plan.edition() {
            self.tree.go(&mut run.game.stage().state_mut(), NodeId::ROOT);
            (self.unlisted, self.lists) = Default::default();
            self.seen = [run.plan.key(run.game)].into_iter().collect();
            self.queue(NodeId::ROOT, Priority::Last, Drawback::Stale);
            return Flow::Continue(());
        }
        match self.unlisted.front() {
            Some(&from) => self.try_lists(run, from),
            None => Flow::Break(Progress::Exhausted),
        }
    }

    /// Tries a state's moves of one priority.
    fn expand(&mut self, run: &mut Run, from: NodeId, priority: Priority) -> Flow {
        self.tree.go(&mut run.game.stage().state_mut(), from);
        let things = priority::nameable(run.plan, run.game);
        let mut moves = priority::moves(run.plan, run.game, &things, priority, self.is_thorough);
        if priority == Priority::Last {
            moves.extend(lists::with_all(run.plan, run.game, &things));
        }
        self.moves += 1;
        for step in moves {
            if !texts::is_open(&step) {
                self.attempt(run, from, &step, priority)?;
                continue;
            }
            let filled = texts::fill(run.plan, run.game, &step, priority);
            self.moves += filled.runs;
            self.frontier.count(filled.runs);
            self.gaps.extend(filled.gap);
            filled.moves.iter().try_for_each(|step| self.attempt(run, from, step, priority))?;
        }
        self.tick(run)
    }

    fn try_lists(&mut self, run: &mut Run, from: NodeId) -> Flow {
        self.tree.go(&mut run.game.stage().state_mut(), from);
        // If this is cut short, the state's lists are begun again.
        let mut lists = self.lists.take().unwrap_or_else(|| Lists::new(run.plan, run.game));
        match lists.next(run.plan, run.game) {
            Some((moves, runs)) => {
                self.moves += runs;
                moves.iter().try_for_each(|step| self.attempt(run, from, step, Priority::Last))?;
                self.lists = Some(lists);
            }
            None => _ = self.unlisted.pop_front(),
        }
        self.tick(run)
    }

    fn tick(&self, run: &mut Run) -> Flow {
        if (run.clock)(self.effort()) { Flow::Continue(()) } else { Flow::Break(Progress::Paused) }
    }

    /// Adds the states along a way that is known already, so that the search can go on from any of them. Returns
    /// them, with the one that it starts from first.
    pub fn follow(&mut self, plan: &mut Plan, game: &mut Game, mut from: NodeId, commands: &[Rc<str>]) -> Vec<NodeId> {
        let manner = Manner { priority: Priority::Likely, only_passes_time: false, waits: false };
        let mut states = vec![from];
        self.tree.go(&mut game.stage().state_mut(), from);
        for command in commands {
            let mark = game.stage().state_mut().mark();
            plan.observe(game, None, &[], |game| game.try_line(command));
            let mut state = game.stage().state_mut();
            if state.is_over() {
                state.roll_back(mark);
                break;
            }
            let (difference, identity) = self.survey(plan, &state, mark, from, manner);
            self.seen.insert(identity.key);
            let (standing, rank) =
                self.novelty.appraise(&mut self.tree, &state, mark, manner, &difference, identity.spot);
            from = self.tree.grow(take_back(&mut state, mark), command, difference, identity, standing);
            self.frontier.push(from, Priority::Likely, rank);
            self.tree.go(&mut state, from);
            states.push(from);
        }
        self.tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
        states
    }

    /// Tries a state's likely moves now, out of turn.
    pub fn turn_aside(&mut self, plan: &mut Plan, game: &mut Game, from: NodeId) {
        let mut run = Run { plan, game, judge: &mut |_, _| Verdict::Open, clock: &mut |_| true };
        _ = self.expand(&mut run, from, Priority::Likely);
        self.tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    }

    /// Plays one move, keeps the state that it leads to if that is new, and takes the move back.
    pub(super) fn attempt(&mut self, run: &mut Run, from: NodeId, step: &Move, priority: Priority) -> Flow {
        let Run { plan, game, judge, .. } = run;
        let form = if let Move::Command(command) = step { Some(Form::of_command(command)) } else { None };
        let manner = Manner {
            priority,
            only_passes_time: form.is_some_and(|form| form.effect(game.world()) == actions::Effect::PassesTime),
            waits: form.is_some_and(|form| form.action().is(&WAIT)),
        };
        let may_skip = priority != Priority::Last && !manner.waits && !plan.relevance.watches_commands;
        if may_skip && plan.futile.has(&game.stage().state(), step) {
            return Flow::Continue(());
        }
        self.moves += 1;
        self.frontier.count(1);
        let mark = game.stage().state_mut().mark();
        let fault = plan.observe(game, Some(step), &[], |game| game.make(step).cloned());
        if game.host.is_cut_short() {
            game.stage().state_mut().roll_back(mark);
            return Flow::Break(Progress::Paused);
        }
        self.note_run(plan, game);
        if let Some(fault) = fault {
            self.note_fault(game, from, step, fault);
            return self.tick(run);
        }

        let state = game.stage().state();
        let (difference, identity) = self.survey(plan, &state, mark, from, manner);
        let looks_new = self.looks.insert(look(&state, identity)) || priority == Priority::Last;
        drop(state);
        let is_new = looks_new && !self.seen.contains(&identity.key);
        let verdict = match is_new {
            true => plan.observe(game, None, &[], |game| judge(game, identity.key)),
            false => Verdict::Hopeless,
        };
        if verdict == Verdict::Hopeless || (verdict == Verdict::Open && game.ending().is_some()) {
            self.seen.extend(is_new.then_some(identity.key));
            game.stage().state_mut().roll_back(mark);
            if may_skip && !is_new {
                plan.learn_futile(game, step);
            }
            return self.tick(run);
        }

        let effect = Effect::since(game, mark);
        let (standing, rank) =
            self.novelty.appraise(&mut self.tree, &game.stage().state(), mark, manner, &difference, identity.spot);
        let changes = take_back(&mut game.stage().state_mut(), mark);
        let command = match spelling::spell(game, step, &effect) {
            Ok(command) => command,
            Err(line) => {
                self.gaps.extend((!game.host.is_cut_short()).then_some(Gap::Untypable(line)));
                return self.tick(run);
            }
        };
        self.seen.insert(identity.key);
        let id = self.tree.grow(changes, &command, difference, identity, standing);
        if self.tree[id].progress > self.tree[self.furthest].progress {
            self.furthest = id;
        }
        self.frontier.push(id, Priority::Likely, rank);
        self.unswept.push(Reverse((self.tree[id].depth, id)));
        if verdict == Verdict::Goal { Flow::Break(Progress::Found(id)) } else { self.tick(run) }
    }

    fn note_run(&mut self, plan: &mut Plan, game: &Game) {
        for entry in &plan.log().entries {
            match entry.access {
                Access::Add(Field::Value(_, Prop::ROLLS | Prop::FIGHTS)) => self.rolled = true,
                Access::Obscure(Obscurity::Limit) => _ = self.gaps.insert(Gap::Limit),
                _ => {}
            }
        }
        if plan.shown.is_wanted {
            plan.shown.add(game.output().text());
        }
    }

    fn note_fault(&mut self, game: &mut Game, from: NodeId, step: &Move, fault: Diagnostic) {
        if self.faults.iter().all(|(_, known)| known.place() != fault.place())
            && let Ok(command) = spelling::spell(game, step, &Effect::Fault(fault.clone()))
        {
            self.faults.push((self.tree.path(from).into_iter().chain([command.into()]).collect(), fault));
        }
    }

    /// How the state that a move has led to differs from the one that it was made in.
    fn survey(&self, plan: &Plan, state: &State, mark: Mark, from: NodeId, manner: Manner) -> (Difference, Identity) {
        let parent = self.tree[from].identity;
        let mut difference = plan.relevance.since(state, mark, !manner.only_passes_time);
        difference.feats.retain(|feat| !self.tree.has_done(*feat));
        // Clocks are no facts, or every step would be novel. The number of waits stands in for them.
        let waits = parent.waits + u32::from(manner.waits && plan.relevance.keeps_time());
        if waits > parent.waits {
            difference.facts.extend([parent.waits, waits].into_iter().filter(|&count| count > 0).map(hash));
        }
        let (sum, spot) = (parent.sum ^ key::sum_since(state, mark), key::spot(state));
        let key = plan.keys.key(state, sum, spot);
        let identity = Identity { key, spot, sum, facts: parent.facts ^ difference.sum(), waits };
        (difference, identity)
    }
}

fn look(state: &State, identity: Identity) -> u64 {
    identity.facts ^ identity.spot ^ key::timers(state)
}
