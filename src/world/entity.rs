//! A location, thing or quest as the author defined it, and the kinds that such definitions start from.

use std::sync::Arc;

use ecow::EcoString;

use super::{Class, Classes, CodeId, Exit, Grid, PictureId, Preset, Prop, Value, Values, VerbId, preset, words::fold};
use crate::diagnostic::Span;

/// An entity's index. Lower ids were written earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

impl Id {
    pub const STORY: Id = Id(0);
    /// The character under the key `player`. `State::player` says who the player is now.
    pub const PLAYER: Id = Id(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct Entity {
    pub id: EcoString,
    pub class: Class,
    pub preset: Option<&'static Preset>,
    pub kind: Option<KindId>,
    pub written: Span,
    pub values: Values,
    /// A thing's name and then its aliases, folded as the parser compares them.
    pub names: Vec<String>,
    pub hooks: Vec<(Trigger, CodeId)>,
    /// An override stands after the method that it overrides.
    pub methods: Vec<Method>,
    /// The branches of one exit stand together, in order.
    pub exits: Vec<Exit>,
    /// The items whose `at` lists this location among others.
    pub backdrops: Vec<Id>,
    pub topics: Vec<Topic>,
    pub stages: Vec<(EcoString, Value)>,
    pub grid: Option<Arc<Grid>>,
    /// The items that characters in a grid stand for.
    pub legend: Vec<(char, Id)>,
    pub picture: Option<PictureId>,
}

impl Entity {
    pub fn new(id: EcoString, class: Class, written: Span) -> Self {
        Self {
            id,
            class,
            preset: None,
            kind: None,
            written,
            values: Values::default(),
            names: Vec::new(),
            hooks: Vec::new(),
            methods: Vec::new(),
            exits: Vec::new(),
            backdrops: Vec::new(),
            topics: Vec::new(),
            stages: Vec::new(),
            grid: None,
            legend: Vec::new(),
            picture: None,
        }
    }

    pub fn with_preset(mut self, preset: Option<&'static Preset>) -> Self {
        preset.iter().flat_map(|preset| preset.flags).for_each(|&flag| self.values.set(flag, true));
        Self { preset, ..self }
    }

    /// Fills in the values that the author left out and that do not default to nothing.
    pub fn with_defaults(mut self) -> Self {
        let values = &mut self.values;
        match self.class {
            Class::Player => {
                values.default_to(Prop::NAME, "Adventurer");
                values.default_to(Prop::SKILL, 6);
                values.default_to(Prop::HP, 50);
            }
            Class::Quest => {
                values.default_to(Prop::STATUS, if values.get(Prop::STAGE).is_some() { "active" } else { "unknown" });
            }
            Class::Item => preset::imply_flags(values),
            _ => {}
        }
        if let Some(hp) = values.get(Prop::HP).cloned() {
            values.default_to(Prop::MAX_HP, hp);
        }
        if let Some(owner) = values.get(Prop::PART_OF).cloned() {
            values.set(Prop::AT, owner);
        }
        if Classes::CHARACTERS.has(self.class) {
            values.set(Prop::MAY_HOLD, true);
        }
        if Classes::THINGS.has(self.class) {
            values.default_to(Prop::NAME, Value::Text(self.id.clone()));
            self.names = names(|prop| self.values.get(prop).unwrap_or(&Value::Nothing));
        }
        self
    }

    /// The name of its standard kind, or else of its host type.
    pub fn type_name(&self) -> &'static str {
        self.preset.map_or(self.class.name(), |preset| preset.name)
    }

    /// The same as it stands in a sentence: "a weapon".
    pub fn a(&self) -> String {
        self.preset.map_or_else(|| self.class.a(), |preset| preset.a.to_owned())
    }

    /// Whether things can be put in it, on it or into its hands.
    pub fn is_holder(&self) -> bool {
        let is_receptacle = self.values.is_true(Prop::CONTAINER) || self.values.is_true(Prop::SUPPORTER);
        is_receptacle || Classes::CHARACTERS.and(Classes::LOCATIONS).has(self.class)
    }

    /// Whether a built-in property does anything for it. Scripts can read `power` on any item, but only a weapon uses it.
    pub fn has_use_for(&self, prop: Prop) -> bool {
        self.class != Class::Item || preset::has_use_for(&self.values, prop)
    }

    /// The code that a trigger runs: a base's or kind's first.
    pub fn hooks(&self, trigger: Trigger) -> impl Iterator<Item = CodeId> {
        self.hooks.iter().filter(move |(held, _)| *held == trigger).map(|&(_, code)| code)
    }

    /// The code under a key that later layers replace, such as `win`.
    pub fn rule(&self, trigger: Trigger) -> Option<CodeId> {
        self.hooks(trigger).last()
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
    Death,
    DecideBlow,
    Tactics,
    Turn,
    Win,
    Lose,
    Doomed,
    InView,
    InReach,
    Obeys,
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
