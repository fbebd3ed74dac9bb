//! A location, thing or quest as the author defined it, and the kinds that such definitions start from.

use std::sync::Arc;

use ecow::EcoString;

use super::{Class, Classes, CodeId, Direction, Grid, Prop, Value, Values, VerbId, words::fold};
use crate::diagnostic::Span;

/// An entity's index. Lower ids were written earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

impl Id {
    pub const STORY: Id = Id(0);
    pub const PLAYER: Id = Id(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct Entity {
    pub id: EcoString,
    pub class: Class,
    pub kind: Option<KindId>,
    pub written: Span,
    pub values: Values,
    /// A thing's name and then its aliases, folded as the parser compares them.
    pub names: Vec<String>,
    pub hooks: Vec<(Trigger, CodeId)>,
    /// An override stands after the method that it overrides.
    pub methods: Vec<Method>,
    pub exits: Vec<Exit>,
    pub topics: Vec<Topic>,
    pub stages: Vec<(EcoString, Value)>,
    pub grid: Option<Arc<Grid>>,
    /// The items that characters in a grid stand for.
    pub legend: Vec<(char, Id)>,
}

impl Entity {
    pub fn new(id: EcoString, class: Class, written: Span) -> Self {
        Self {
            id,
            class,
            kind: None,
            written,
            values: Values::default(),
            names: Vec::new(),
            hooks: Vec::new(),
            methods: Vec::new(),
            exits: Vec::new(),
            topics: Vec::new(),
            stages: Vec::new(),
            grid: None,
            legend: Vec::new(),
        }
    }

    /// Fills in the values that the author left out and that do not default to nothing.
    pub fn with_defaults(mut self) -> Self {
        if self.class == Class::Player {
            self.default_to(Prop::NAME, "Adventurer");
            self.default_to(Prop::SKILL, 6);
            self.default_to(Prop::HP, 50);
        }
        if let Some(hp) = self.values.get(Prop::HP).cloned() {
            self.default_to(Prop::MAX_HP, hp);
        }
        if self.values.get(Prop::WORN).is_some_and(Value::is_true) {
            self.default_to(Prop::WEARABLE, true);
        }
        if self.class == Class::Quest {
            self.default_to(Prop::STATUS, if self.values.get(Prop::STAGE).is_some() { "active" } else { "unknown" });
        }
        if Classes::THINGS.has(self.class) {
            self.default_to(Prop::NAME, Value::Text(self.id.clone()));
            self.names = names(|prop| self.values.get(prop).unwrap_or(&Value::Nothing));
        }
        self
    }

    fn default_to(&mut self, prop: Prop, value: impl Into<Value>) {
        if self.values.get(prop).is_none() {
            self.values.set(prop, value);
        }
    }

    /// The code that a trigger runs: a base's or kind's first.
    pub fn hooks(&self, trigger: Trigger) -> impl Iterator<Item = CodeId> {
        self.hooks.iter().filter(move |(held, _)| *held == trigger).map(|&(_, code)| code)
    }

    pub fn has_hook(&self, trigger: Trigger) -> bool {
        self.hooks(trigger).next().is_some()
    }
}

/// The name and then the aliases among an entity's values, folded.
pub fn names<'a>(value: impl Fn(Prop) -> &'a Value) -> Vec<String> {
    [value(Prop::NAME)].into_iter().chain(value(Prop::ALIASES).list()).map(|name| fold(name.text())).collect()
}

/// When a hook runs. `None` for a verb means any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Start,
    Before(Option<VerbId>),
    After(Option<VerbId>),
    Leave,
    Enter,
    Step,
    BeforeHit,
    AfterHit,
    Swansong,
    Turn,
    Win,
    Lose,
}

#[derive(Clone, Debug)]
pub struct Exit {
    pub direction: Direction,
    pub to: Option<Id>,
    pub door: Option<Id>,
    pub condition: Option<CodeId>,
    pub blocked: Option<Value>,
}

impl Exit {
    pub fn plain(direction: Direction, to: Option<Id>) -> Self {
        Self { direction, to, door: None, condition: None, blocked: None }
    }
}

/// Something that a character can be asked about.
#[derive(Clone, Debug)]
pub struct Topic {
    pub id: EcoString,
    /// Its line in the menu. Without one the player has to think of asking.
    pub prompt: Option<Value>,
    pub reply: Option<Value>,
    /// Its id and aliases, folded.
    pub names: Vec<String>,
    pub condition: Option<CodeId>,
    pub run: Option<CodeId>,
    pub once: bool,
}

#[derive(Clone, Debug)]
pub struct Method {
    pub name: EcoString,
    pub arity: usize,
    pub code: CodeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KindId(pub u32);

#[derive(Debug)]
pub struct Kind {
    pub parent: Option<KindId>,
    /// What an entity of this kind starts as.
    pub template: Entity,
    /// The methods that its descendants must supply.
    pub required: Vec<EcoString>,
}

impl Kind {
    /// The first required method that `entity`, which is of this kind, does not supply.
    pub fn missing_method(&self, entity: &Entity) -> Option<&str> {
        let supplied = |name: &EcoString| entity.methods.iter().any(|method| method.name == *name);
        self.required.iter().find(|name| !supplied(name)).map(|name| &**name)
    }
}
