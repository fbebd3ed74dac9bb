//! Which parts of the state can change what happens, and which only what is said.
//!
//! A value matters if it flows into an effect on the game. Whatever the text leaves in doubt is taken to matter.

use rhai::ImmutableString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Analysis, flow};
use crate::world::{CodeId, Id, Prop, Role, Trigger, World};

/// The built-in properties that only scripts and wording read.
pub const COSMETIC: [Prop; 7] =
    [Prop::SCORE, Prop::VISITED, Prop::DESCRIPTION, Prop::GREETING, Prop::OUTCOME, Prop::MAX_HP, Prop::VALUE];

/// What counts as an effect.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Concern {
    /// Only what can change how the game goes.
    #[default]
    Outcome,
    /// Every line of script, for any of them may fail.
    Everything,
}

/// How the rules read a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Never,
    /// It only ever grows, and is only compared with numbers below this one.
    UpTo(i64),
    Exactly,
}

pub struct Rules {
    live: FxHashSet<Node>,
    /// The code whose running can change something that is live.
    active: FxHashSet<Node>,
    /// The code that can move its own owner, or roll its dice.
    restless: FxHashSet<Node>,
    /// Something happens, or stops being possible, merely because turns pass.
    pub keep_time: bool,
    /// Something that runs after every command asks which command it was.
    pub watch_commands: bool,
    /// For each property that is compared with literals, one more than the largest.
    ceilings: FxHashMap<ImmutableString, i64>,
    /// The properties that are changed by an operator other than `+=` with a literal.
    erratic: FxHashSet<ImmutableString>,
    /// The things, or with `None` any things, that some rule looks for in a holder.
    pub placements: FxHashSet<(Option<Id>, Id)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Node {
    Effect,
    /// Whether an action goes on, or takes time.
    Halt,
    /// Where the owner of the running code is.
    Roam,
    /// What a timer runs.
    Timer,
    Prop(ImmutableString),
    /// A property's very value, and not only how it compares with a literal.
    Exact(ImmutableString),
    /// A property whose name is worked out in play.
    AnyProp,
    Entity(Id),
    /// A thing that is not named in the text.
    AnyThing,
    /// `noun` or `second`.
    Noun,
    /// A person who is not named in the text.
    AnyPerson,
    /// `me`, where the text does not show who that is.
    Me,
    /// Any part of the command under way, as read by what this node runs.
    Command(Box<Node>),
    Topic(ImmutableString),
    AnyTopic,
    Placement(Option<Id>, Id),
    /// A local of the routine with this index.
    Local(usize, ImmutableString),
    /// Whether that routine, or a loop in it, has been left early.
    Left(usize),
    /// Whether a piece of YAML code runs.
    Code(CodeId),
    /// Whether a function or method of this name runs, what it is given, and what it gives.
    Runs(ImmutableString),
    Arguments(ImmutableString),
    Result(ImmutableString),
    /// What it makes of the value before the dot.
    Receiver(ImmutableString),
}

impl Rules {
    pub(super) fn of(analysis: &Analysis, concern: Concern) -> Self {
        let world = analysis.world();
        let routines = analysis.routines.iter().filter_map(|routine| routine.name.as_deref()).collect();
        let mut graph = Graph { routines, concern, ..Graph::default() };
        for (index, routine) in analysis.routines.iter().enumerate() {
            flow::walk(world, &mut graph, index, routine);
        }
        let stored = analysis.stored_words().into_iter().filter_map(|word| world.ids.get(word));
        let (mut live, mut pending) = (FxHashSet::default(), vec![Node::Effect, Node::Halt, Node::Roam]);
        pending.extend(stored.map(|&id| Node::Entity(id)));
        while let Some(node) = pending.pop() {
            if live.contains(&node) {
                continue;
            }
            if node == Node::AnyProp {
                pending.extend(graph.sources.keys().filter(|node| matches!(node, Node::Prop(_))).cloned());
            }
            if let Node::Exact(name) = &node {
                pending.push(Node::Prop(name.clone()));
            }
            pending.extend(graph.sources.get(&node).into_iter().flatten().cloned());
            live.insert(node);
        }
        let is_own = |node: &Node| matches!(node, Node::Roam) || *node == Node::Prop("rolls".into());
        let restless = graph.callers(live.iter().filter(|node| is_own(node)));
        // In a method, `me` is not the owner of the code that called it.
        let methods = world.code.iter().filter(|code| matches!(code.role, Role::Method(_)));
        let methods: Vec<_> = methods.map(|code| Node::Runs(code.key().into())).collect();
        let effects = live.iter().filter(|node| matches!(node, Node::Effect | Node::Prop(_)) && !is_own(node));
        let active = graph.callers(effects.chain(methods.iter().filter(|method| restless.contains(method))));

        let hooks = || world.definitions().flat_map(|entity| entity.hooks.iter().copied());
        let readers = live.iter().filter_map(|node| if let Node::Command(by) = node { Some(&**by) } else { None });
        let mut watchers = graph.callers(readers.clone());
        watchers.extend(readers.cloned());
        let watch_commands = watchers.contains(&Node::Timer)
            || hooks().any(|(trigger, code)| {
                matches!(trigger, Trigger::Turn | Trigger::Win | Trigger::Lose) && watchers.contains(&Node::Code(code))
            });
        let acts = |code| active.contains(&Node::Code(code)) || restless.contains(&Node::Code(code));
        let keep_time = graph.schedules
            || live.contains(&Node::Prop("turn".into()))
            || hooks().any(|(trigger, code)| trigger == Trigger::Turn && acts(code));
        let placement =
            |node: &Node| if let Node::Placement(thing, holder) = *node { Some((thing, holder)) } else { None };
        Self {
            placements: live.iter().filter_map(placement).collect(),
            live,
            active,
            restless,
            keep_time,
            watch_commands,
            erratic: if graph.all_erratic { graph.ceilings.keys().cloned().collect() } else { graph.erratic },
            ceilings: graph.ceilings,
        }
    }

    pub fn reading(&self, world: &World, prop: Prop) -> Reading {
        let name = ImmutableString::from(world.prop_name(prop));
        let only_by_scripts = prop.builtin().is_none() || COSMETIC.contains(&prop);
        match prop {
            Prop::IT | Prop::THEM | Prop::AGAIN | Prop::UNFINISHED | Prop::TALKING | Prop::KILLER => Reading::Never,
            _ if !only_by_scripts && prop != Prop::TURN && prop != Prop::ROLLS => Reading::Exactly,
            _ if only_by_scripts && self.live.contains(&Node::AnyProp) => Reading::Exactly,
            _ if !self.live.contains(&Node::Prop(name.clone())) => Reading::Never,
            _ if self.live.contains(&Node::Exact(name.clone())) => Reading::Exactly,
            // The engine can lower a built-in number, such as the score.
            _ if self.erratic.contains(&name) || COSMETIC.contains(&prop) => Reading::Exactly,
            _ => self.ceilings.get(&name).map_or(Reading::Exactly, |&ceiling| Reading::UpTo(ceiling)),
        }
    }

    /// Whether running a hook can do more than say something or get in the way.
    pub fn has_effect(&self, code: CodeId) -> bool {
        self.reaches_others(code) || self.restless.contains(&Node::Code(code))
    }

    /// Whether it can do more than move its own owner about.
    pub fn reaches_others(&self, code: CodeId) -> bool {
        self.active.contains(&Node::Code(code))
    }

    /// Whether some rule reads the owner of a hook without naming it.
    pub fn see_owners(&self) -> bool {
        self.live.contains(&Node::Me)
    }

    /// Whether some rule can come upon a person whom it does not name.
    pub fn see_any_person(&self) -> bool {
        self.live.contains(&Node::AnyPerson) || self.live.contains(&Node::Prop("characters".into()))
    }

    /// Whether some rule names an entity.
    pub fn mention(&self, id: Id) -> bool {
        self.live.contains(&Node::Entity(id))
    }

    /// Whether some rule can come upon a thing that it does not name.
    pub fn see_any_thing(&self) -> bool {
        let lists =
            [Prop::ITEMS, Prop::KEY].map(|prop| Node::Prop(prop.builtin().map_or("", |builtin| builtin.name).into()));
        lists.iter().chain(&[Node::AnyThing, Node::AnyProp, Node::Noun]).any(|node| self.live.contains(node))
    }

    /// Whether some rule asks if a topic has been discussed.
    pub fn recall(&self, topic: &str) -> bool {
        self.live.contains(&Node::AnyTopic) || self.live.contains(&Node::Topic(topic.into()))
    }
}

#[derive(Default)]
pub struct Graph<'a> {
    /// For each node, those that flow into it.
    pub sources: FxHashMap<Node, Vec<Node>>,
    pub routines: FxHashSet<&'a str>,
    pub concern: Concern,
    pub ceilings: FxHashMap<ImmutableString, i64>,
    pub erratic: FxHashSet<ImmutableString>,
    /// An operator changes a property whose name is worked out in play.
    pub all_erratic: bool,
    pub schedules: bool,
}

impl Graph<'_> {
    pub fn add(&mut self, into: Node, sources: impl IntoIterator<Item = Node>) {
        self.sources.entry(into).or_default().extend(sources);
    }

    /// All the code whose running leads to one of these nodes.
    fn callers<'n>(&'n self, nodes: impl Iterator<Item = &'n Node>) -> FxHashSet<Node> {
        let (mut found, mut pending) = (FxHashSet::default(), nodes.collect::<Vec<_>>());
        while let Some(node) = pending.pop() {
            let sources = self.sources.get(node).into_iter().flatten();
            let callers = sources.filter(|source| matches!(source, Node::Code(_) | Node::Runs(_) | Node::Timer));
            pending.extend(callers.filter(|&caller| found.insert(caller.clone())));
        }
        found
    }
}
