//! A way out of a location.

use super::{CodeId, Direction, Id, Value};

/// An exit, or one branch of it. Of the branches in one direction, the first that applies is taken.
#[derive(Clone, Debug)]
pub struct Exit {
    pub direction: Direction,
    pub to: Option<Id>,
    pub door: Option<Id>,
    pub condition: Option<CodeId>,
    /// How many times in a hundred it applies.
    pub chance: Option<i64>,
    /// What is shown on the way through.
    pub say: Option<Value>,
    /// With `to` and a condition, it is about the condition. With only `to`, it is about the door.
    pub blocked: Option<Value>,
    pub is_hidden: bool,
}

impl Exit {
    pub fn plain(direction: Direction, to: Option<Id>) -> Self {
        Self { direction, to, door: None, condition: None, chance: None, say: None, blocked: None, is_hidden: false }
    }

    /// Whether it simply leads somewhere.
    pub fn is_plain(&self) -> bool {
        let is_certain = self.condition.is_none() && self.chance.is_none();
        self.to.is_some() && is_certain && self.door.is_none() && self.say.is_none() && !self.is_hidden
    }

    /// A location's exits, a direction at a time.
    pub fn by_direction(exits: &[Self]) -> impl Iterator<Item = &[Self]> {
        exits.chunk_by(|a, b| a.direction == b.direction)
    }

    /// The branches in one direction.
    pub fn toward<'e>(exits: &'e [Self], direction: &Direction) -> &'e [Self] {
        Self::by_direction(exits).find(|branches| branches[0].direction == *direction).unwrap_or_default()
    }

    /// The branch that stands for all the others: the last that leads anywhere, as exceptions are written first.
    pub fn usual(branches: &[Self]) -> Option<&Self> {
        branches.iter().rfind(|branch| branch.to.is_some())
    }
}
