//! Says why there is no way: which part of the goal is never met, and what stands in its way.
//!
//! This only words a proof that has been found. Each line states something that held in every state.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Goal, NodeId, Outcome, Plan, Solver, conjuncts::conjuncts};
use crate::{
    diagnostic::{Source, Span},
    game::Game,
    script::analysis::Analysis,
    state::{Access, Change, Ending, Field, Test},
    world::{Class, Classes, Exit, Id, Prop, Trigger, Value, World, words::series},
};

const MOST_LINES: usize = 12;
const MOST_VALUES: usize = 6;

/// All that can come about in play, and perhaps more.
#[derive(Default)]
pub struct Reached {
    /// `None` stands for any value.
    values: FxHashMap<Field, Vec<Option<Value>>>,
    pub(super) seen: FxHashSet<Id>,
    /// For each part of the goal, whether it ever holds.
    pub(super) holds: Vec<bool>,
}

impl Reached {
    pub(super) fn add(&mut self, field: Field, value: Option<Value>) {
        let values = self.values.entry(field).or_default();
        let has_room = values.len() <= MOST_VALUES || matches!(field, Field::Value(_, Prop::AT));
        if has_room && !values.contains(&value) {
            values.push(value);
        }
    }
}

/// The lines of the explanation, each with its file and line if it has one. There are none if time runs out.
pub fn explain(
    solver: &mut Solver,
    outcome: &Outcome,
    plan: &mut Plan,
    game: &mut Game,
    goal: Goal,
    in_time: &mut dyn FnMut() -> bool,
) -> Vec<String> {
    let world = game.world().clone();
    let win = world.entity(Id::STORY).hooks(Trigger::Win).last().map(|code| world.code(code));
    let (whole, written) = match goal {
        Goal::Condition(source) => (source.text.as_str(), None),
        Goal::Win => win.map_or(("", None), |code| (code.text.as_str(), Some(code.written))),
    };
    let parts = conjuncts(whole);
    let reached = match outcome {
        Outcome::Refuted => Some(solver.prover.reached(plan, game, &parts, in_time)),
        _ => survey(solver, game, &parts, in_time),
    };
    let Some(reached) = reached else { return Vec::new() };

    // A condition that stops at its first failing test shows most in the state that got furthest.
    solver.search.tree.go(&mut game.stage().state_mut(), solver.search.furthest);
    let mut report =
        Report { world: &world, plan, game, reached: &reached, lines: Vec::new(), told: FxHashSet::default() };
    let place = |part: &str| written.map(|at| world.align(at, whole, part.as_ptr().addr() - whole.as_ptr().addr()));
    for (part, _) in parts.iter().zip(&reached.holds).filter(|(_, holds)| !**holds) {
        report.say(place(part), format!("`{}` is never true.", flat(part)));
        report.condition(Id::STORY, part);
    }
    if report.lines.is_empty() && !parts.is_empty() {
        let text = match parts.len() {
            1 => format!("`{}` is never true at the end of a turn in which the game goes on.", flat(whole)),
            _ => format!("The parts of `{}` are never all true at once.", flat(whole)),
        };
        report.say(place(parts[0]), text);
    }
    if matches!(goal, Goal::Win) {
        report.calls_of_win(written);
    }
    let mut lines = report.lines;
    solver.search.tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    lines.truncate(if game.host.is_cut_short() { 0 } else { MOST_LINES });
    lines
}

/// What the states of a search that has met them all come to.
fn survey(solver: &mut Solver, game: &Game, parts: &[&str], in_time: &mut dyn FnMut() -> bool) -> Option<Reached> {
    let (tree, stage) = (&mut solver.search.tree, game.stage());
    let mut reached = Reached { holds: vec![false; parts.len()], ..Reached::default() };
    let parts: Vec<_> = parts.iter().map(|part| Source::new("", (*part).to_owned())).collect();
    let all_met = (0..tree.len()).map(NodeId::at).all(|id| {
        tree.go(&mut stage.state_mut(), id);
        for change in &tree[id].changes {
            if let &Change::Set(id, prop, ref old) = change
                && id.index() < stage.world.entities.len()
            {
                let (field, state) = (Field::Value(id, prop), stage.state());
                let old = old.as_ref().or(state.definition(id).values.get(prop)).cloned().unwrap_or_default();
                [old, state.field(field)].into_iter().for_each(|value| reached.add(field, Some(value)));
            }
        }
        reached.seen.extend(stage.in_sight(stage.player().id).unwrap_or_default());
        for (holds, part) in reached.holds.iter_mut().zip(&parts).filter(|(holds, _)| !**holds) {
            *holds = Goal::Condition(part).holds(game);
        }
        in_time()
    });
    tree.go(&mut stage.state_mut(), NodeId::ROOT);
    all_met.then_some(reached)
}

fn flat(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

struct Report<'r> {
    world: &'r World,
    plan: &'r mut Plan,
    game: &'r mut Game,
    reached: &'r Reached,
    lines: Vec<String>,
    /// What has been explained already. An entity's own reachability goes by its `id`.
    told: FxHashSet<Field>,
}

impl Report<'_> {
    fn say(&mut self, at: Option<Span>, text: String) {
        self.lines.push(at.map_or(text.clone(), |at| format!("{}: {text}", self.world.place(at))));
    }

    fn say_of(&mut self, id: Id, text: String) {
        let at = self.game.stage().definition(id).written;
        self.say(Some(at), text);
    }

    fn name(&self, id: Id) -> String {
        if id == Id::PLAYER { "the player".to_owned() } else { format!("`{}`", self.game.stage().state().id_name(id)) }
    }

    /// Every value that a field can have, where `None` is any.
    fn values(&self, field: Field) -> Vec<Option<Value>> {
        self.reached.values.get(&field).cloned().unwrap_or_else(|| vec![Some(self.game.stage().state().field(field))])
    }

    fn can_be(&self, id: Id, prop: Prop, test: impl Fn(&Value) -> bool) -> bool {
        self.values(Field::Value(id, prop)).iter().any(|value| value.as_ref().is_none_or(&test))
    }

    fn is_visited(&self, location: Id) -> bool {
        let players =
            self.values(Field::PLAYER).into_iter().map(|player| player.and_then(|it| it.thing()).unwrap_or(Id::PLAYER));
        let mut movers =
            players.chain(self.world.all(Classes::ITEMS).filter(|&id| {
                self.world.entity(id).values.is_true(Prop::ENTERABLE) && self.reached.seen.contains(&id)
            }));
        movers.any(|mover| self.can_be(mover, Prop::AT, |at| at.thing() == Some(location)))
    }

    fn calls_of_win(&mut self, condition: Option<Span>) {
        let endings = Analysis::of(&self.game.host).survey().endings;
        let calls = endings.into_iter().filter(|&(ending, at)| ending == Ending::Won && Some(at) != condition);
        for (_, at) in calls {
            self.say(Some(at), "this `win` is never reached.".to_owned());
            let earlier =
                self.world.code.iter().filter(|code| code.written.file == at.file && code.written.start <= at.start);
            let owner = earlier.max_by_key(|code| code.written.start).and_then(|code| self.world.ids.get(&code.owner));
            owner.into_iter().for_each(|&owner| self.entity(owner));
        }
        if self.lines.is_empty() {
            self.say(None, "The world has no `win` condition, and no script calls `win`.".to_owned());
        }
    }

    /// Explains what a condition reads.
    fn condition(&mut self, owner: Id, code: &str) {
        let source = Source::new("", code.to_owned());
        let outer = self.game.stage().me.replace(owner);
        self.plan.logged(self.game, |_| {}, |game| Goal::Condition(&source).holds(game));
        self.game.stage().me.set(outer);
        let log = self.plan.log();
        let compared: Vec<_> = log.compared.iter().filter_map(Value::thing).collect();
        let accesses: Vec<_> = log.entries.iter().map(|entry| entry.access).collect();
        compared.into_iter().for_each(|id| self.entity(id));
        for access in accesses {
            match access {
                Access::Read(Field::Value(Id::PLAYER, Prop::AT), _) => {}
                Access::Read(Field::Value(id, Prop::AT), test) => self.placement(id, test),
                Access::Read(Field::Value(id, Prop::VISITED | Prop::DEAD | Prop::HP), _)
                | Access::Read(Field::Topic(id, _), _)
                    if !self.is_met(id) =>
                {
                    self.entity(id);
                }
                Access::Read(Field::Value(id, Prop::OPEN), _) if !self.can_be(id, Prop::OPEN, Value::is_true) => {
                    self.shut(id)
                }
                Access::Read(Field::Value(id, prop), _) => self.value(id, prop),
                _ => {}
            }
        }
    }

    fn is_met(&self, id: Id) -> bool {
        match self.game.stage().definition(id).class {
            Class::Location => self.is_visited(id),
            Class::Story | Class::Player | Class::Quest => true,
            _ => self.reached.seen.contains(&id),
        }
    }

    /// Explains why the player never comes to a location or sees a thing, if that is so.
    fn entity(&mut self, id: Id) {
        if self.is_met(id) || self.lines.len() > MOST_LINES || !self.told.insert(Field::Value(id, Prop::ID)) {
            return;
        }
        if self.game.stage().definition(id).class == Class::Location {
            return self.location(id);
        }
        let (name, holder) = (self.name(id), self.game.stage().state().holder(id));
        let Some(holder) = holder else {
            let is_door = self.game.stage().flag(id, Prop::IS_DOOR);
            return self.say_of(
                id,
                format!(
                    "{name} {}.",
                    if is_door { "is never in sight" } else { "is off stage, and never comes into sight" }
                ),
            );
        };
        let (outer, class) = (self.name(holder), self.game.stage().definition(holder).class);
        match class {
            _ if !self.is_met(holder) => {
                self.say_of(id, format!("{name} is in {outer}."));
                self.entity(holder);
            }
            _ if !self.can_be(id, Prop::HIDDEN, |hidden| !hidden.is_true()) => {
                self.say_of(id, format!("{name} is hidden in {outer}, and is never found."));
            }
            Class::Item
                if self.game.stage().flag(holder, Prop::CONTAINER)
                    && !self.can_be(holder, Prop::OPEN, Value::is_true) =>
            {
                self.say_of(id, format!("{name} is in {outer}."));
                self.shut(holder);
            }
            Class::Location if self.can_be(holder, Prop::DARK, Value::is_true) => {
                self.say_of(id, format!("{name} is in {outer}, which is dark, and is never seen."));
            }
            _ => self.say_of(id, format!("{name} is with {outer}, and never comes into sight.")),
        }
    }

    /// Names the exits by which the nearest places that are reached fail to lead on to a location.
    fn location(&mut self, goal: Id) {
        let mut entrances = FxHashMap::<Id, Vec<(Id, &Exit)>>::default();
        for from in self.world.all(Classes::LOCATIONS) {
            for exit in &self.world.entity(from).exits {
                exit.to.into_iter().for_each(|to| entrances.entry(to).or_default().push((from, exit)));
            }
        }
        let (mut beyond, mut known, mut barriers) = (VecDeque::from([goal]), FxHashSet::from_iter([goal]), Vec::new());
        while let Some(to) = beyond.pop_front() {
            for &(from, exit) in entrances.get(&to).into_iter().flatten() {
                if self.is_visited(from) {
                    barriers.push((from, exit));
                } else if known.insert(from) {
                    beyond.push_back(from);
                }
            }
        }
        let name = self.name(goal);
        if barriers.is_empty() {
            self.say_of(goal, format!("no exit leads to {name} from anywhere that the player can reach."));
        }
        for (from, exit) in barriers.into_iter().take(2) {
            let way = format!("the exit {} from {}", exit.direction.name(), self.name(from));
            match (exit.door.filter(|&door| !self.can_be(door, Prop::OPEN, Value::is_true)), exit.condition) {
                (Some(door), _) => {
                    self.say_of(from, format!("{name} is behind {}, at {way}.", self.name(door)));
                    self.shut(door);
                }
                (_, Some(condition)) => {
                    let code = self.world.code(condition);
                    self.say(
                        Some(code.written),
                        format!("{name} is beyond {way}, which needs `{}`.", flat(&code.text)),
                    );
                    self.condition(from, &code.text);
                }
                _ => self.say_of(from, format!("{name} is beyond {way}, by which the player never gets there.")),
            }
        }
    }

    /// Explains why a door or a container is never open.
    fn shut(&mut self, id: Id) {
        if !self.told.insert(Field::Value(id, Prop::OPEN)) {
            return;
        }
        let (name, key) = (self.name(id), self.game.stage().state().get(id, Prop::KEY).thing());
        match key {
            _ if self.can_be(id, Prop::LOCKED, |locked| !locked.is_true()) => {
                self.say_of(id, format!("{name} is never opened."));
                self.entity(id);
            }
            Some(key) => {
                self.say_of(id, format!("{name} stays locked, and its key is {}.", self.name(key)));
                self.placement(key, Test::Toward(Id::PLAYER));
            }
            None => {
                self.say_of(id, format!("{name} stays locked, and has no key."));
                self.assignments("locked");
            }
        }
    }

    fn placement(&mut self, id: Id, test: Test) {
        if !self.is_met(id) {
            return self.entity(id);
        }
        let (Test::Toward(holder) | Test::HeldBy(holder)) = test else { return };
        let is_on_the_way =
            |at: &Value| at.thing().is_some_and(|at| at == holder || self.game.stage().state().is(at, Classes::THINGS));
        if !self.can_be(id, Prop::AT, is_on_the_way) && self.told.insert(Field::Value(id, Prop::AT)) {
            let never = if holder == Id::PLAYER { "carried".to_owned() } else { format!("in {}", self.name(holder)) };
            self.say_of(id, format!("{} can be seen, but is never {never}.", self.name(id)));
            self.entity(holder);
        }
    }

    /// Lists the values that a var or a property takes, if they are few.
    fn value(&mut self, id: Id, prop: Prop) {
        let show = |value: Option<Value>| match (value?, prop.builtin().map(|builtin| builtin.holds)) {
            (Value::Nothing, Some(crate::world::Type::Int)) => Some("0".to_owned()),
            (Value::Nothing, Some(crate::world::Type::Flag)) => Some("false".to_owned()),
            (Value::Flag(flag), _) => Some(flag.to_string()),
            (Value::Int(n), _) => Some(n.to_string()),
            (Value::Text(text), _) => Some(format!("{text:?}")),
            _ => None,
        };
        let (field, is_readable) =
            (Field::Value(id, prop), prop.builtin().is_none_or(|builtin| builtin.readable != Classes::NONE));
        let values: Option<Vec<_>> = self.values(field).into_iter().map(show).collect();
        let is_exact = !super::key::is_bookkeeping(prop) || self.reached.values.contains_key(&field);
        let Some(mut values) = values.filter(|values| values.len() <= MOST_VALUES && is_readable && is_exact) else {
            return;
        };
        if !self.told.insert(field) {
            return;
        }
        values.sort_by_key(|value| value.parse::<i64>().ok());
        values.dedup();
        let owner = if id == Id::STORY { "vars".into() } else { self.game.stage().state().id_name(id).clone() };
        let (name, ever) = (self.world.prop_name(prop), if values.len() == 1 { "always" } else { "only ever" });
        let at =
            prop.builtin().is_none().then(|| self.world.props[prop.authored_index()].1).filter(|_| id == Id::STORY);
        let at = at.unwrap_or(self.game.stage().definition(id).written);
        self.say(Some(at), format!("`{owner}.{name}` is {ever} {}.", series(&values, "or")));
        if prop.builtin().is_none() {
            self.assignments(name);
        }
    }

    /// Names the hooks that set a property, where their owners are out of reach.
    fn assignments(&mut self, name: &str) {
        let assignments = self.plan.relevance.hints.assignments.get(name).cloned().unwrap_or_default();
        for (at, owner) in assignments.into_iter().filter_map(|(at, owner)| Some((at, owner?))) {
            if !self.is_met(owner) {
                self.say(Some(at), format!("a hook of {} would set it.", self.name(owner)));
                self.entity(owner);
            }
        }
    }
}
