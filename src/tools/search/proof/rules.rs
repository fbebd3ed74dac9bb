//! What each part of a turn does in any state, learnt by playing it.
//!
//! The engine is deterministic, so a run is decided by the results of its reads. Each query has a decision tree: a node
//! is a read, a branch is a result, and a leaf says what was written. A missing branch is learnt by putting the game in
//! a state that leads there, and running it.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{
    fields::{FieldId, Fields, ValueId},
    trial::{self, Query, Reply},
};
use crate::{
    game::Game,
    stage::Act,
    state::{Field, Test},
    tools::search::Plan,
    world::Prop,
};

/// What a run depended on.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Read(FieldId, Test),
    /// One of so many choices.
    Choice(u32),
    /// The command that was given.
    Command,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Answer {
    Result(ValueId),
    /// A choice, or the number that `Rules` has given a command.
    Number(u32),
}

pub type Condition = (Question, Answer);

#[derive(Clone, Copy)]
pub enum Write {
    Set(ValueId),
    Add(i64),
}

/// One way that a query can go.
pub struct Rule {
    pub conditions: Vec<Condition>,
    pub writes: Vec<(FieldId, Write)>,
    pub reply: Reply,
}

enum Node {
    Asks(Question),
    Leaf(Rc<Rule>),
}

#[derive(Default)]
pub struct Tree {
    root: Option<u32>,
    /// The fields that its runs read while they were constants.
    pub constants: FxHashSet<FieldId>,
    /// Its runs looked through a holder's contents, and so read where every thing is.
    pub scans: bool,
    /// How many fields had been found to vary when it was last checked.
    checked: usize,
}

/// How closely runs follow what holds what. Each step multiplies the work.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Detail {
    /// What is in a holder that moves may be anywhere, and a script's list of a holder's `items` is unknown.
    #[default]
    Coarse,
    /// Holders are followed all the way out.
    Nested,
    /// Scripts also see what holders really hold, and a command names no thing twice.
    Fine,
}

#[derive(Default)]
pub struct Rules {
    trees: FxHashMap<Query, Tree>,
    nodes: Vec<Node>,
    branches: FxHashMap<(u32, Answer), u32>,
    commands: Vec<Act>,
    command_numbers: FxHashMap<Act, u32>,
    /// The rest of some turn depends on which command began it.
    pub watches_commands: bool,
    pub rolled: bool,
    pub detail: Detail,
    /// Otherwise any timer that has ever been set may go off in any turn, any number of times.
    pub follows_timers: bool,
    /// In nodes visited, where a run counts as `RUN`, or as more if its log is long.
    pub work: u64,
}

pub const RUN: u64 = 32;

/// What a walk down a tree works with.
pub struct Walk<'w, 'g> {
    pub plan: &'w mut Plan,
    pub game: &'w mut Game,
    pub fields: &'w mut Fields,
    pub goal: super::Goal<'g>,
    /// The values of the tracked fields.
    pub state: &'w [ValueId],
    /// The command whose turn is being concluded.
    pub command: u32,
    /// Says after each run whether the walk may go on.
    pub may_go_on: &'w mut dyn FnMut(u64) -> bool,
}

/// The walk was not allowed to go on.
pub struct Paused;

impl Walk<'_, '_> {
    /// The values that a field can have, given the results so far.
    pub fn allowed<'a>(&'a self, field: FieldId, path: &'a [Condition]) -> impl Iterator<Item = ValueId> + 'a {
        let info = self.fields.info(field);
        let values = info.slot.map_or(&info.values[..], |slot| &self.state[slot..=slot]);
        let tests: SmallVec<_, 2> = (path.iter())
            .filter_map(|condition| match *condition {
                (Question::Read(read, test), Answer::Result(result)) if read == field => Some((test, result)),
                _ => None,
            })
            .collect();
        values
            .iter()
            .copied()
            .filter(move |&value| tests.iter().all(|&(test, result)| self.fields.result(test, value) == result))
    }
}

impl Rules {
    /// Forgets all rules, to learn finer ones.
    pub fn start_again(&mut self, detail: Detail, follows_timers: bool) {
        *self = Self { detail, follows_timers, work: self.work, ..Self::default() };
    }

    pub fn number(&mut self, command: Act) -> u32 {
        *self.command_numbers.entry(command).or_insert_with_key(|command| {
            self.commands.push(command.clone());
            self.commands.len() as u32 - 1
        })
    }

    pub fn command(&self, number: u32) -> Act {
        self.commands.get(number as usize).cloned().unwrap_or_default()
    }

    /// Every way that a query can go in an abstract state, up to the first that is `enough`.
    pub fn outcomes(
        &mut self,
        walk: &mut Walk,
        query: &Query,
        enough: fn(&Rule) -> bool,
    ) -> Result<Vec<Rc<Rule>>, Paused> {
        let (query, mut tree) = self.trees.remove_entry(query).unwrap_or_else(|| (query.clone(), Tree::default()));
        let was_read = |&id: &FieldId| {
            let is_scanned = matches!(walk.fields.info(id).field, Field::Value(_, Prop::AT));
            tree.constants.contains(&id) || (tree.scans && is_scanned)
        };
        if tree.root.is_some() && walk.fields.varying[tree.checked..].iter().any(was_read) {
            tree = Tree::default();
        }
        tree.checked = walk.fields.varying.len();
        let mut descent = Descent { query: &query, tree: &mut tree, enough, path: Vec::new(), found: Vec::new() };
        let result = self.descend(walk, &mut descent, None).map(|_| descent.found);
        self.trees.insert(query, tree);
        result
    }

    /// Says whether enough has been found.
    fn descend(&mut self, walk: &mut Walk, descent: &mut Descent, from: Option<(u32, Answer)>) -> Result<bool, Paused> {
        self.work += 1;
        let known = from.map_or(descent.tree.root, |branch| self.branches.get(&branch).copied());
        let node = match known {
            Some(node) => node,
            None if !(walk.may_go_on)(self.work) => return Err(Paused),
            None => {
                let rule = trial::run(self, walk, descent.query, descent.tree, &descent.path);
                self.work += RUN.max(2 * walk.plan.log().entries.len() as u64);
                let Some(rule) = rule else { return Ok(false) };
                let node = self.graft(rule, descent.path.len());
                match from {
                    Some(branch) => _ = self.branches.insert(branch, node),
                    None => descent.tree.root = Some(node),
                }
                node
            }
        };
        let question = match &self.nodes[node as usize] {
            Node::Asks(question) => *question,
            Node::Leaf(rule) => {
                descent.found.push(rule.clone());
                return Ok((descent.enough)(rule));
            }
        };
        let mut answers = SmallVec::<_, 8>::new();
        match question {
            Question::Choice(ways) => answers.extend((0..ways).map(Answer::Number)),
            Question::Command => answers.push(Answer::Number(walk.command)),
            Question::Read(field, test) => {
                for result in
                    walk.allowed(field, &descent.path).map(|value| Answer::Result(walk.fields.result(test, value)))
                {
                    if test == Test::Value || !answers.contains(&result) {
                        answers.push(result);
                    }
                }
                self.work += walk.fields.info(field).values.len() as u64 / 16;
            }
        }
        for answer in answers {
            descent.path.push((question, answer));
            let is_enough = self.descend(walk, descent, Some((node, answer)))?;
            descent.path.pop();
            if is_enough {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds nodes for a rule's conditions after the first `known`, and returns the first of them.
    fn graft(&mut self, rule: Rule, known: usize) -> u32 {
        let first = self.nodes.len() as u32;
        for (node, &(question, answer)) in (first..).zip(&rule.conditions[known..]) {
            self.nodes.push(Node::Asks(question));
            self.branches.insert((node, answer), node + 1);
        }
        self.nodes.push(Node::Leaf(rule.into()));
        first
    }
}

struct Descent<'d> {
    query: &'d Query,
    tree: &'d mut Tree,
    enough: fn(&Rule) -> bool,
    path: Vec<Condition>,
    found: Vec<Rc<Rule>>,
}
