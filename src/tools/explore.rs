//! Plays widely, in search of script errors and of dead ends: states in which the game goes on but cannot be won.
//!
//! One search wanders, trying every move. A second, from each state that the first has met, looks for a win.

use std::{collections::BTreeMap, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    coverage::Coverage,
    search::{Clock, Effort, Key, NodeId, Outcome, Plan, Search, Verdict, shorten::shorten},
};
use crate::{
    diagnostic::Diagnostic,
    game::Game,
    script::analysis::{Analysis, Concern},
    state::Ending,
};

/// Moves that the wanderer makes before the judge has its turn, which is twice as long.
const SLICE: u64 = LEAST_PATIENCE / 15;
/// The fewest moves after which the judge gives up on a state. Unit tests run unoptimised, and cannot wait.
const LEAST_PATIENCE: u64 = if cfg!(test) { 3_000 } else { 300_000 };
/// Where dice decide, a state is a dead end only if this many other seeds cannot win from it either.
const OTHER_SEEDS: u64 = 4;
/// A dead end is put down to a deadline if waiting this many turns leads to one too. A wrong turning costs two.
const SLACK: usize = 2;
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
}

pub struct DeadEnd {
    /// The last one is the mistake.
    pub commands: Vec<Rc<str>>,
    pub proved: bool,
    /// A little waiting would have done the same harm.
    pub out_of_time: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    Winnable,
    /// Every state from here on was tried.
    Dead,
    Suspect,
    /// Time ran out, or the world has no win to look for.
    Unknown,
}

impl Prospect {
    fn is_lost(self) -> bool {
        matches!(self, Self::Dead | Self::Suspect)
    }
}

struct Judge<'a> {
    plan: &'a Plan,
    known: FxHashMap<Key, Prospect>,
    patience: u64,
    moves: u64,
    /// The first win that was found.
    way: Option<Vec<Rc<str>>>,
    clock: Clock<'a>,
    /// The wanderer's, to which the clock adds the judge's.
    effort: Effort,
}

pub fn explore(mut game: Game, clock: Clock) -> Findings {
    Coverage::watch(&game);
    let opening = game.start().fault().cloned();
    let has_win = Analysis::of(&game.host).survey().can_win();
    let [wide, narrow] = [Concern::Everything, Concern::Outcome]
        .map(|concern| Plan::new(&mut game, None, concern).expect("only a goal is refused"));
    let mut wanderer = Search::new(&wide, &game);
    wanderer.faults.extend(opening.map(|fault| (Vec::new(), fault)));
    let mut judge = Judge {
        plan: &narrow,
        known: FxHashMap::default(),
        patience: 10 * LEAST_PATIENCE,
        moves: 0,
        way: None,
        clock,
        effort: Effort::default(),
    };
    let mut docket = Docket::default();
    let (mut start, mut dead_ends, mut exhausted) = (None, Vec::new(), game.ending().is_some());
    let mut coverage = Coverage::default();
    loop {
        if !exhausted {
            let mut clock = |effort| judge.tick(effort);
            exhausted = wanderer.run(&mut game, SLICE, &mut |_, _| Verdict::Open, &mut clock) == Outcome::Exhausted;
        }
        coverage.gather(&game);
        // Only the wanderer reports its errors, so only what it runs counts as reached.
        game.stage().trace.take();
        let prospect = *start.get_or_insert_with(|| {
            let prospect = if has_win { judge.prospect(&mut game) } else { Prospect::Unknown };
            judge.patience = LEAST_PATIENCE.max(10 * judge.moves);
            // Left to itself, the wanderer might not get far into a long game.
            let way = shorten(&mut game, judge.way.clone().unwrap_or_default(), &mut |game, _| {
                game.ending() == Some(Ending::Won)
            });
            Coverage::watch(&game);
            wanderer.follow(&mut game, &way);
            coverage.gather(&game);
            game.stage().trace.take();
            prospect
        });
        let judging = prospect == Prospect::Winnable && dead_ends.len() < SHOWN;
        if judging {
            docket.hear(&mut game, &mut wanderer, &mut judge, &mut dead_ends);
        }
        if !judge.tick(wanderer.effort()) || wanderer.is_full() || (exhausted && (!judging || docket.cases.is_empty()))
        {
            break;
        }
        Coverage::watch(&game);
    }

    let shortened = |(commands, fault): &(Vec<Rc<str>>, Diagnostic)| {
        let mut fails =
            |game: &mut Game, _: &str| game.output().fault().is_some_and(|met| met.place() == fault.place());
        // A script that ran away would do so again in each trial.
        let slow = fault.message().contains("passed the limit");
        (if slow { commands.clone() } else { shorten(&mut game, commands.clone(), &mut fails) }, fault.clone())
    };
    Findings {
        faults: wanderer.faults.iter().take(10 * SHOWN).map(shortened).collect(),
        dead_ends,
        start: start.unwrap_or(Prospect::Unknown),
        has_win,
        coverage,
        effort: Effort { moves: wanderer.effort().moves + judge.moves, ..wanderer.effort() },
        judged: docket.heard,
        exhausted,
    }
}

/// The states that await judgement. The first use of each command at each spot comes before any second.
#[derive(Default)]
struct Docket {
    cases: BTreeMap<(u32, usize), NodeId>,
    uses: FxHashMap<(u64, Rc<str>), u32>,
    filed: usize,
    heard: usize,
    /// The mistakes that have been reported, each with its spot.
    mistakes: FxHashSet<(u64, Rc<str>)>,
    /// The states that follow from one.
    doomed: FxHashSet<NodeId>,
}

impl Docket {
    fn hear(&mut self, game: &mut Game, wanderer: &mut Search, judge: &mut Judge, dead_ends: &mut Vec<DeadEnd>) {
        let tree = &mut wanderer.tree;
        for index in std::mem::replace(&mut self.filed, tree.len()).max(1)..tree.len() {
            let node = &tree[NodeId::at(index)];
            let uses = self.uses.entry((tree[node.parent].spot, node.command.clone())).or_default();
            self.cases.insert((*uses, index), NodeId::at(index));
            *uses += 1;
        }
        let last = judge.moves + 2 * SLICE;
        while judge.moves < last
            && dead_ends.len() < SHOWN
            && judge.tick(judge.effort)
            && let Some((_, case)) = self.cases.pop_first()
        {
            self.heard += 1;
            judge.moves += 1;
            let trail = tree.trail(case);
            if trail.iter().any(|id| self.doomed.contains(id)) {
                continue;
            }
            let mut prospect_at = |id| {
                tree.go(&mut game.stage().state_mut(), id);
                judge.prospect(game)
            };
            let mut first_that_is = |test: fn(Prospect) -> bool| {
                test(prospect_at(case)).then(|| {
                    let first = trail[trail[..trail.len() - 1].partition_point(|&id| !test(prospect_at(id)))];
                    (first, prospect_at(first))
                })
            };
            let Some(earliest) = first_that_is(Prospect::is_lost) else { continue };
            // A proof further on is worth more than a suspicion here.
            let (first, prospect) = match earliest {
                (_, Prospect::Dead) => earliest,
                _ => first_that_is(|prospect| prospect == Prospect::Dead).unwrap_or(earliest),
            };
            self.doomed.insert(first);
            let (mistake, spot) = (tree[first].command.clone(), tree[tree[first].parent].spot);
            let parent = tree[first].parent;
            tree.go(&mut game.stage().state_mut(), parent);
            let out_of_time = judge.is_pressed(game);
            let is_new = !(out_of_time && dead_ends.iter().any(|known| known.out_of_time));
            if is_new && self.mistakes.insert((spot, mistake.clone())) {
                tree.go(&mut game.stage().state_mut(), first);
                let key = judge.plan.key(game);
                tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
                // Each suspicion costs a long search, so only another way to the very same state will do for one.
                let mut still = |game: &mut Game, command: &str| {
                    *command == *mistake
                        && game.ending().is_none()
                        && (judge.plan.key(game) == key
                            || (prospect == Prospect::Dead && judge.prospect(game) == prospect))
                };
                let commands = shorten(game, tree.path(first), &mut still);
                // One mistake can often be made anywhere.
                if dead_ends.iter().all(|known| {
                    known.commands.last() != commands.last() || (known.commands != commands && is_step(&mistake))
                }) {
                    dead_ends.push(DeadEnd { commands, proved: prospect == Prospect::Dead, out_of_time });
                }
            }
        }
        tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    }
}

fn is_step(command: &str) -> bool {
    crate::world::Direction::standard(command).is_some()
}

impl Judge<'_> {
    fn tick(&mut self, wanderer: Effort) -> bool {
        self.effort = wanderer;
        (self.clock)(Effort { moves: wanderer.moves + self.moves, ..wanderer })
    }

    /// Whether the game can be won from where it stands.
    fn prospect(&mut self, game: &mut Game) -> Prospect {
        let key = self.plan.key(game);
        match (game.ending(), self.known.get(&key)) {
            (Some(Ending::Won), _) => return Prospect::Winnable,
            (Some(_), _) => return Prospect::Dead,
            (_, Some(&known)) => return known,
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
        self.known.insert(key, prospect);
        prospect
    }

    /// Whether a game that can be won from here cannot be after a little waiting.
    fn is_pressed(&mut self, game: &mut Game) -> bool {
        let mark = game.stage().state_mut().mark();
        (0..SLACK).for_each(|_| _ = game.play("wait"));
        let pressed = self.prospect(game).is_lost();
        game.stage().state_mut().roll_back(mark);
        pressed
    }

    /// One search, and whether it rolled dice. What it learns is kept only for the game's own seed.
    fn search(&mut self, game: &mut Game, own_seed: bool) -> (Prospect, bool) {
        let (mut search, mut in_time) = (Search::new(self.plan, game), true);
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
        let outcome = search.run(game, self.patience, &mut verdict, &mut clock);
        self.moves += search.effort().moves;
        if let Outcome::Found(end) = outcome {
            self.way.get_or_insert_with(|| if own_seed { search.tree.path(end) } else { Vec::new() });
        }
        let (prospect, settled) = match outcome {
            Outcome::Found(end) => (Prospect::Winnable, search.tree.trail(end)),
            Outcome::Exhausted if own_seed && !search.rolled => {
                (Prospect::Dead, (0..search.tree.len()).map(NodeId::at).collect())
            }
            Outcome::Exhausted => (Prospect::Dead, Vec::new()),
            Outcome::Paused => (if in_time { Prospect::Suspect } else { Prospect::Unknown }, Vec::new()),
        };
        self.known.extend(settled.into_iter().map(|id| (search.tree[id].key, prospect)));
        (prospect, search.rolled)
    }
}

#[cfg(test)]
mod tests {
    use std::{
        io,
        path::{Path, PathBuf},
    };

    use super::*;
    use crate::Files;

    /// In the pit the states never end, so no search of them can prove anything.
    const PIT: &str = "
player: {at: hall}
standard_verbs: [go, wait]
win: here == \"yard\" && turn * 2 > 0
locations:
  hall: {name: Hall, exits: {north: yard, down: pit}}
  yard: {name: Yard}
  pit: {name: Pit}
";

    struct Pit;

    impl Files for Pit {
        fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
            Ok(PIT.into())
        }

        fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
            Ok(path.to_owned())
        }

        fn list(&self, _: &Path) -> Vec<PathBuf> {
            Vec::new()
        }
    }

    #[test]
    fn a_dead_end_with_endless_states_is_only_suspected() {
        let game = Game::load("pit", None, &Pit, 0).unwrap();
        let found = explore(game, &mut |effort| effort.moves < 3 * LEAST_PATIENCE);
        let dead_ends: Vec<_> = found.dead_ends.iter().map(|found| (found.commands.join(". "), found.proved)).collect();
        assert_eq!(dead_ends, [("down".to_owned(), false)]);
    }
}
