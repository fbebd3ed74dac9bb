//! Guesses at what matters, and at what counts as progress. They order a search, and never decide its answer.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::key::{self, Changed, hash};
use crate::{
    game::Move,
    script::analysis::Hints,
    state::{Access, Field, Log, Mark, State, Test},
    world::{Class, Classes, Entity, Id, Prop, Value, World},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    /// Only a rule that takes any thing can care about it.
    Plain,
    /// A key, a door or a container that no script knows of. Having it, or having it open, never hurts.
    Useful,
    Scripted,
}

/// What a move comes to, for judging how novel it is.
#[derive(Default)]
pub struct Difference {
    /// The facts that hold on one side of it only.
    pub facts: SmallVec<u64, 8>,
    /// What it does that counts as progress, the first time on the way.
    pub feats: SmallVec<u64, 8>,
}

impl Difference {
    pub fn sum(&self) -> u64 {
        self.facts.iter().fold(0, |sum, fact| sum ^ fact)
    }
}

/// Steps of a counter that count as progress, unless scripts compare it with a number up to `LONGEST_COUNT`.
const COUNT: i64 = 8;
const LONGEST_COUNT: i64 = 100;
/// A number that has been left with this many values by the mere passing of turns is a clock.
const TICKS: usize = 6;

pub struct Relevance {
    pub hints: Hints,
    things: Vec<Interest>,
    /// Some rule has looked at a thing that it does not name.
    pub any_thing_matters: bool,
    /// Something that runs after every command has asked which command it was.
    pub watches_commands: bool,
    /// The things, or with `None` any things, that some rule has looked for in a holder.
    placements: FxHashSet<(Option<Id>, Id)>,
    /// The holders that are looked into from afar, once an action is over.
    watched: FxHashSet<Id>,
    /// The things whose whereabouts some rule has asked for.
    traced: FxHashSet<Id>,
    /// The engine's bookkeeping that some rule has read.
    read: FxHashSet<Field>,
    /// The values that each number has had after an action was over.
    ticks: FxHashMap<Field, SmallVec<i64, TICKS>>,
}

impl Relevance {
    pub fn new(world: &World, hints: Hints) -> Self {
        let interest = |(id, entity): (u32, &Entity)| {
            let has = |prop| entity.values.get(prop).is_some();
            let is_scripted = hints.mentioned.contains(&Id(id))
                || entity.hooks.iter().any(|(_, code)| hints.effective.contains(code))
                || !entity.methods.is_empty()
                || entity.values.iter().any(|(prop, _)| prop.builtin().is_none())
                || [Prop::LIGHT, Prop::SOLID, Prop::EXIT].into_iter().any(has);
            let has_any = |flags: &[Prop]| flags.iter().any(|&flag| entity.values.is_true(flag));
            match entity.class {
                _ if is_scripted || has_any(&[Prop::IS_POTION, Prop::IS_WEAPON, Prop::IS_ARMOUR]) => Interest::Scripted,
                Class::Item if has_any(&[Prop::MAY_HOLD, Prop::OPENABLE]) => Interest::Useful,
                Class::Item => Interest::Plain,
                _ => Interest::Scripted,
            }
        };
        let mut things: Vec<_> = (0..).zip(&world.entities).map(interest).collect();
        for key in world.definitions().filter_map(|entity| entity.values.get(Prop::KEY)?.thing()) {
            things[key.index()] = things[key.index()].max(Interest::Useful);
        }
        // Of things with one name the parser picks the first, so one that matters can be hidden behind any other.
        let mut by_name = FxHashMap::default();
        let named = || world.entities.iter().enumerate().filter_map(|(at, entity)| Some((at, entity.names.first()?)));
        for (at, name) in named() {
            by_name.entry(name).and_modify(|most| *most = things[at].max(*most)).or_insert(things[at]);
        }
        named().for_each(|(at, name)| things[at] = by_name[name]);
        Self {
            hints,
            things,
            any_thing_matters: false,
            watches_commands: false,
            placements: FxHashSet::default(),
            watched: FxHashSet::default(),
            traced: FxHashSet::default(),
            read: FxHashSet::default(),
            ticks: FxHashMap::default(),
        }
    }

    pub fn of(&self, id: Id) -> Interest {
        self.things.get(id.index()).copied().unwrap_or(Interest::Scripted)
    }

    /// Whether some rule looks for a thing in a holder. Things lie about in locations, so there it must name the thing,
    /// or look after every turn from afar, as a win does.
    pub fn wants(&self, state: &State, thing: Id, holder: Id) -> bool {
        self.placements.contains(&(Some(thing), holder))
            || self.watched.contains(&holder)
            || (!state.is(holder, Classes::LOCATIONS) && self.may_want(thing, holder))
    }

    /// Whether some rule would notice a thing in a holder.
    pub fn may_want(&self, thing: Id, holder: Id) -> bool {
        self.placements.contains(&(Some(thing), holder))
            || self.placements.contains(&(None, holder))
            || (self.traced.contains(&thing) && self.hints.mentioned.contains(&holder))
    }

    pub fn is_worth_asking(&self, state: &State, who: Id, topic: usize) -> bool {
        let topic = &state.definition(who).topics[topic];
        topic.run.is_some_and(|code| self.hints.effective.contains(&code)) || self.hints.words.contains(&*topic.id)
    }

    pub fn learn(&mut self, state: &State, log: &Log, step: Option<&Move>) {
        let is_named = |id: Id| matches!(step, Some(Move::Command(command)) if command.second == Some(id) || command.nouns.iter().flatten().any(|&noun| noun == id));
        let action = if step.is_some() { log.action() } else { 0..0 };
        for (at, entry) in log.entries.iter().enumerate().filter(|(_, entry)| entry.by_script) {
            match entry.access {
                Access::Read(Field::Value(id, Prop::AT), test) if id != state.player() && is_named(id) => {
                    self.any_thing_matters |= self.of(id) == Interest::Plain && test == Test::Toward(state.player());
                }
                Access::Read(Field::Value(id, Prop::AT), Test::Toward(holder)) if holder != state.player() => {
                    self.placements.insert((Some(id), holder));
                }
                Access::Read(Field::Value(id, Prop::AT), Test::Value) => _ = self.traced.insert(id),
                _ if entry.for_display => {}
                Access::Scan(holder, classes, None) if classes == Classes::ITEMS => {
                    self.any_thing_matters = true;
                    self.placements.insert((None, holder));
                    self.watched.extend((!action.contains(&at) && holder != state.here()).then_some(holder));
                }
                // A room that asks whether it has been visited is choosing its words.
                Access::Read(Field::Value(id, Prop::VISITED), _) if id == state.here() => {}
                Access::Read(field @ Field::Value(_, prop), Test::Value) if key::is_bookkeeping(prop) => {
                    self.read.insert(field);
                }
                Access::Command => self.watches_commands |= !action.contains(&at),
                Access::Write(field @ Field::Value(id, prop))
                    if !action.contains(&at) && id.index() < state.ids().len() =>
                {
                    if let &Value::Int(n) = state.get(id, prop) {
                        let values = self.ticks.entry(field).or_default();
                        values.extend((values.len() < TICKS && !values.contains(&n)).then_some(n));
                    }
                }
                _ => {}
            }
        }
    }

    fn is_clock(&self, id: Id, prop: Prop) -> bool {
        self.ticks.get(&Field::Value(id, prop)).is_some_and(|values| values.len() == TICKS)
    }

    /// Whether waiting changes anything that a rule reads, though it is no fact.
    pub fn keeps_time(&self) -> bool {
        self.read.contains(&Field::TURN) || self.ticks.values().any(|values| values.len() == TICKS)
    }

    /// How a state differs from the world as written.
    pub fn whole(&self, state: &State) -> Difference {
        let mut whole = Difference::default();
        for id in state.changed() {
            for (prop, value) in state.differences(id) {
                let Some(fact) = self.fact(state, id, prop, value) else { continue };
                whole.facts.push(fact);
                whole.feats.extend(self.feat(state, id, prop, None));
            }
        }
        whole
    }

    /// A counter that ticks while the player only walks or waits makes no progress, so `deliberate` says if this did more.
    pub fn since(&self, state: &State, mark: Mark, deliberate: bool) -> Difference {
        let mut difference = Difference::default();
        for Changed { id, prop, old, new } in key::changed_since(state, mark) {
            let counted = old.filter(|_| deliberate);
            let [old, new] = [old, new].map(|value| self.fact(state, id, prop, value?));
            if old != new {
                difference.facts.extend(old.into_iter().chain(new));
                difference.feats.extend(new.and_then(|_| self.feat(state, id, prop, counted)));
            }
        }
        difference.facts.extend(key::created_since(state, mark));
        difference
    }

    fn fact(&self, state: &State, id: Id, prop: Prop, value: &Value) -> Option<u64> {
        match (prop, value) {
            _ if key::is_in_spot(id, prop) => None,
            (Prop::DISCUSSED, _) => {
                let topics = 0..state.definition(id).topics.len();
                let is_among =
                    |at: usize| value.list().iter().any(|known| known.text() == state.definition(id).topics[at].id);
                let told: SmallVec<_, 8> =
                    topics.filter(|&at| self.is_worth_asking(state, id, at) && is_among(at)).collect();
                (!told.is_empty()).then(|| hash((id, prop, &told)))
            }
            (Prop::TURN | Prop::ROLLS | Prop::FIGHTS | Prop::CREATED | Prop::TALKING, _) => None,
            _ if key::is_bookkeeping(prop) && !self.read.contains(&Field::Value(id, prop)) => None,
            (_, Value::Int(_)) if self.is_clock(id, prop) => None,
            (_, &Value::Int(n)) => {
                Some(hash((id, prop, self.hints.ceilings.get(&prop).map_or(n, |&most| n.min(most.max(COUNT))))))
            }
            _ => Some(hash((id, prop, value))),
        }
    }

    /// What a value that has changed stands for as progress, given any earlier change that it counts on from.
    /// Only so many feats are possible in any world.
    fn feat(&self, state: &State, id: Id, prop: Prop, counted: Option<&Value>) -> Option<u64> {
        let (value, start) = (state.get(id, prop), state.definition(id).values.get(prop).map_or(0, Value::int));
        let birth_order = id.index().checked_sub(self.things.len());
        let counts_on = |n: i64| {
            prop.builtin().is_none() && counted.is_some_and(|from| n.abs_diff(start) > from.int().abs_diff(start))
        };
        match (prop, value) {
            _ if birth_order.is_some_and(|order| prop != Prop::AT || order >= COUNT as usize) => None,
            (_, Value::Int(_)) if self.hints.perils.contains(&prop) => None,
            _ if id != Id::STORY && self.of(id) == Interest::Plain && !self.any_thing_matters => None,
            (Prop::AT, &Value::Thing(holder)) if holder == state.player() || self.wants(state, id, holder) => {
                // Where a rule looks for any thing, one is as good as another, treasures aside.
                let is_particular = holder == state.player()
                    || self.placements.contains(&(Some(id), holder))
                    || state.flag(id, Prop::IS_TREASURE);
                Some(hash((is_particular.then_some(id), holder)))
            }
            (Prop::AT, _) if birth_order.is_some() => None,
            (Prop::AT, _) if state.definition(id).values.get(prop).is_none() => Some(hash((id, prop))),
            (Prop::AT | Prop::X | Prop::Y | Prop::HP | Prop::VISITED, _) => None,
            (Prop::DISCUSSED | Prop::STAGE | Prop::STATUS | Prop::CHANGED_EXITS, _) => {
                self.fact(state, id, prop, value)
            }
            (_, &Value::Int(n)) if counts_on(n) => {
                let is_near =
                    self.hints.ceilings.get(&prop).is_some_and(|most| most.abs_diff(start) <= LONGEST_COUNT as u64);
                Some(hash((
                    id,
                    prop,
                    n.saturating_sub(start).clamp(-COUNT, if is_near { LONGEST_COUNT } else { COUNT }),
                )))
            }
            (_, Value::Text(text)) if counted.is_some() => Some(hash((id, prop, hash(text) % COUNT as u64))),
            _ => Some(hash((id, prop))),
        }
    }
}
