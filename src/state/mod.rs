//! All that play changes. Every write goes into the journal.

mod combat;
mod dice;
pub mod entities;
mod exits;
mod journal;
mod log;
mod memory;
mod places;
mod query;
mod questions;
mod records;
mod rewind;
mod sight;
mod timers;

use std::{cell::RefCell, collections::VecDeque, sync::Arc};

use ecow::EcoString;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::world::{Class, Classes, Edit, Entity, Id, KindId, Point, Prop, PropSet, Trigger, Value, Values, World};
pub use dice::Dice;
use journal::Journal;
pub use journal::{Change, Mark};
pub use log::{Access, Field, Log, Obscurity, Purpose, Test};
pub use memory::{Memory, Unfinished, Verbosity};
pub use places::Excess;
pub use query::Ending;
pub use questions::{Handler, Question};
pub use records::PARSER_MEMORY;
pub use sight::Things;
pub use timers::Timer;
use timers::Timers;

/// A game in progress, kept as its differences from the world.
#[derive(Debug)]
pub struct State {
    world: Arc<World>,
    seed: u64,
    /// By id.
    slots: Vec<Slot>,
    /// This follows from the story's `PLAYER`.
    player: Id,
    /// The things that stand on each tile of each location. This follows from `AT`, `X` and `Y`.
    tiles: FxHashMap<(Id, Point), Vec<Id>>,
    /// The things made in play, whose ids follow the world's.
    created: Vec<(KindId, EcoString)>,
    created_ids: FxHashMap<EcoString, Id>,
    created_actors: Vec<Id>,
    timers: Timers,
    questions: VecDeque<Question>,
    memory: Memory,
    /// The weight of all changed values.
    stored: usize,
    journal: Journal,
    /// While a search takes back every change, the lists and maps that are journalled whole since the last mark.
    snapshots: FxHashSet<(Id, Prop)>,
    log: Option<RefCell<Box<Log>>>,
}

/// One entity as it stands. All but `changes` follows from that and the definition, and is here to be read quickly.
#[derive(Debug)]
struct Slot {
    /// The values that differ from its definition, and the lists and maps that have ever been edited.
    changes: Values,
    /// What it holds, in the order written.
    contents: Vec<Id>,
    holder: Option<Id>,
    /// The built-in flags that are set.
    flags: PropSet,
    /// The built-in properties that have a value. Most reads are of those that have none.
    present: PropSet,
    class: Class,
}

impl Slot {
    fn new(entity: &Entity) -> Self {
        let (mut flags, mut present) = (PropSet::default(), PropSet::default());
        for (prop, value) in entity.values.iter() {
            flags.set(prop, value.is_true());
            present.set(prop, true);
        }
        Self {
            changes: Values::default(),
            contents: Vec::new(),
            holder: entity.values.get(Prop::AT).and_then(Value::thing),
            flags,
            present,
            class: entity.class,
        }
    }
}

static NOTHING: Value = Value::Nothing;

impl State {
    pub fn new(world: Arc<World>, seed: u64) -> Self {
        let count = world.entities.len();
        let mut state = Self {
            slots: world.entities.iter().map(Slot::new).collect(),
            player: Id::PLAYER,
            world,
            seed,
            tiles: FxHashMap::default(),
            created: Vec::new(),
            created_ids: FxHashMap::default(),
            created_actors: Vec::new(),
            timers: Timers::default(),
            questions: VecDeque::new(),
            memory: Memory::default(),
            stored: 0,
            journal: Journal::default(),
            snapshots: FxHashSet::default(),
            log: None,
        };
        for id in (0..count as u32).map(Id) {
            state.file(id);
        }
        state
    }

    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How an entity started: as written, or as its kind makes it.
    pub fn definition(&self, id: Id) -> &Entity {
        let written = &self.world.entities;
        written
            .get(id.index())
            .unwrap_or_else(|| self.world.definition(id, Some(self.created[id.index() - written.len()].0)))
    }

    pub fn get(&self, id: Id, prop: Prop) -> &Value {
        self.note_read(id, prop);
        self.peek(id, prop)
    }

    /// As `get`, for a caller that logs what it depends on by itself.
    fn peek(&self, id: Id, prop: Prop) -> &Value {
        let is_unset = prop.builtin().is_some() && !self.slots[id.index()].present.has(prop);
        if is_unset { &NOTHING } else { self.look_up(id, prop) }
    }

    fn look_up(&self, id: Id, prop: Prop) -> &Value {
        self.changes(id).get(prop).or_else(|| self.definition(id).values.get(prop)).unwrap_or(&NOTHING)
    }

    /// Who the player is now. Every log opens with this read.
    pub fn player(&self) -> Id {
        self.player
    }

    /// One of the built-in flags.
    pub fn flag(&self, id: Id, prop: Prop) -> bool {
        self.note_read(id, prop);
        self.slots[id.index()].flags.has(prop)
    }

    pub fn holder(&self, id: Id) -> Option<Id> {
        self.holder_for(id, Test::Value)
    }

    /// The holder, for a caller that depends only on so much of it.
    fn holder_for(&self, id: Id, test: Test) -> Option<Id> {
        self.note(Access::Read(Field::Value(id, Prop::AT), test));
        self.slots[id.index()].holder
    }

    pub fn class(&self, id: Id) -> Class {
        self.slots[id.index()].class
    }

    pub fn set(&mut self, id: Id, prop: Prop, value: impl Into<Value>) {
        self.note(Access::Write(Field::Value(id, prop)));
        self.store(id, prop, value.into());
    }

    /// As `set`, for a caller that logs the write by itself.
    fn store(&mut self, id: Id, prop: Prop, value: Value) {
        let as_written = match self.definition(id).values.get(prop) {
            Some(written) => *written == value,
            None => match &value {
                Value::Nothing => true,
                Value::Flag(false) | Value::Int(0) => !prop.is_optional(),
                Value::List(list) => list.is_empty(),
                _ => false,
            },
        };
        let held = self.changes(id).get(prop);
        let old = match as_written {
            true if held.is_some() => self.write(id, prop, None),
            false if held != Some(&value) => self.write(id, prop, Some(value)),
            _ => return,
        };
        self.journal.record(Change::Set(id, prop, old));
    }

    /// Changes one member of a list or map. Neither that nor its undo touches the other members.
    pub fn edit(&mut self, id: Id, prop: Prop, mut edit: Edit) {
        self.note_read(id, prop);
        self.note(Access::Write(Field::Value(id, prop)));
        // A search compares whole values.
        if self.journal.tentative && self.snapshots.insert((id, prop)) {
            self.journal.record(Change::Set(id, prop, self.changes(id).get(prop).cloned()));
        }
        self.apply(id, prop, &mut edit);
        if !self.journal.tentative {
            self.journal.record(Change::Edit(id, prop, edit.into()));
        }
    }

    fn apply(&mut self, id: Id, prop: Prop, edit: &mut Edit) {
        if self.changes(id).get(prop).is_none() {
            self.write(id, prop, Some(self.peek(id, prop).clone()));
        }
        let value = self.slots[id.index()].changes.get_mut(prop).expect("it has just been written");
        self.stored = self.stored.strict_add_signed(edit.apply(value));
    }

    /// Makes a thing of a kind, off stage, under an id that is not in use.
    pub fn create(&mut self, kind: KindId, name: EcoString) -> Id {
        if self.log().is_some_and(|log| log.stand_ins.is_empty()) {
            self.note(Access::Obscure(Obscurity::Creation));
        }
        self.journal.record(Change::Created(None));
        self.admit(kind, name)
    }

    fn admit(&mut self, kind: KindId, name: EcoString) -> Id {
        let id = Id(self.slots.len() as u32);
        self.slots.push(Slot::new(&self.world.prototypes[kind.0 as usize]));
        self.created_ids.insert(name.clone(), id);
        self.created.push((kind, name));
        if self.definition(id).has_hook(Trigger::Turn) && Classes::CHARACTERS.has(self.class(id)) {
            self.created_actors.push(id);
        }
        self.file(id);
        id
    }

    /// Changes the dice to come, and nothing else.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// The values of one entity that differ from its definition.
    pub fn changes(&self, id: Id) -> &Values {
        &self.slots[id.index()].changes
    }

    /// As `changes`, without any list or map that has been edited back to how it was written.
    pub fn differences(&self, id: Id) -> impl Iterator<Item = (Prop, &Value)> {
        self.changes(id).iter().filter(move |&(prop, value)| self.definition(id).values.get(prop) != Some(value))
    }

    /// The entities that differ from their definitions, in order.
    pub fn changed(&self) -> impl Iterator<Item = Id> {
        self.ids()
            .filter(|&id| self.differences(id).next().is_some() || (id == Id::STORY && self.records().next().is_some()))
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id> + DoubleEndedIterator + use<> {
        (0..self.slots.len() as u32).map(Id)
    }

    pub fn created(&self) -> impl Iterator<Item = (Id, KindId)> {
        (self.world.entities.len() as u32..).map(Id).zip(self.created.iter().map(|(kind, _)| *kind))
    }

    /// The `at`th of the characters that have an `on_turn` hook, in the order that those run.
    pub fn actor(&self, at: usize) -> Option<Id> {
        self.world.actors.get(at).or_else(|| self.created_actors.get(at - self.world.actors.len())).copied()
    }

    pub fn stored_bytes(&self) -> usize {
        self.stored
    }

    /// Roughly the bytes that it takes, with all that `undo` needs.
    pub fn weight(&self) -> usize {
        // An entity has a slot, a place in its holder's contents and, often, a few changed values.
        2 * size_of_val(&self.slots[..])
            + self.timers().len() * 2 * size_of::<Timer>()
            + self.stored
            + self.journal.weight
    }

    pub fn contents(&self, id: Id) -> &[Id] {
        self.note(Access::Scan(id, Classes::THINGS, None));
        &self.slots[id.index()].contents
    }

    /// The id as authors and saves write it.
    pub fn id_name(&self, id: Id) -> &EcoString {
        self.note_made(|stand_in| id >= stand_in);
        let written = &self.world.entities;
        written.get(id.index()).map_or_else(|| &self.created[id.index() - written.len()].1, |entity| &entity.id)
    }

    pub fn find(&self, id_name: &str) -> Option<Id> {
        self.note_made(|_| id_name.contains('#'));
        self.world.ids.get(id_name).or_else(|| self.created_ids.get(id_name)).copied()
    }

    /// What stands in plain sight on a tile, but for the player.
    pub fn standing_at(&self, location: Id, point: Point) -> impl Iterator<Item = Id> {
        if self.log.is_some() {
            self.contents(location).iter().filter(|&&id| id != self.player).for_each(|&id| _ = self.position(id));
        }
        let standing = self.tiles.get(&(location, point)).into_iter().flatten().copied();
        standing.filter(|&id| id != self.player && !self.flag(id, Prop::HIDDEN))
    }

    fn write(&mut self, id: Id, prop: Prop, change: Option<Value>) -> Option<Value> {
        let moves = matches!(prop, Prop::AT | Prop::X | Prop::Y);
        if moves {
            self.unfile(id);
        }
        let value = change.as_ref().or_else(|| self.definition(id).values.get(prop));
        let (is_present, is_set) = (value.is_some(), value.is_some_and(Value::is_true));
        let thing = value.and_then(Value::thing);
        self.stored += change.as_ref().map_or(0, Value::weight);
        let slot = &mut self.slots[id.index()];
        slot.flags.set(prop, is_set);
        slot.present.set(prop, is_present);
        match prop {
            Prop::AT => slot.holder = thing,
            Prop::PLAYER => self.player = thing.unwrap_or(Id::PLAYER),
            _ => {}
        }
        let old = slot.changes.replace(prop, change);
        self.stored -= old.as_ref().map_or(0, Value::weight);
        if moves {
            self.file(id);
        }
        old
    }

    fn file(&mut self, id: Id) {
        self.for_lists_of(id, |list| list.insert(list.partition_point(|&other| other < id), id));
    }

    fn unfile(&mut self, id: Id) {
        self.for_lists_of(id, |list| _ = list.remove(list.binary_search(&id).expect("a thing is filed where it is")));
    }

    /// The lists that a thing belongs in: its holder's contents, and its tile's.
    fn for_lists_of(&mut self, id: Id, edit: impl Fn(&mut Vec<Id>)) {
        let Some(holder) = self.slots[id.index()].holder else { return };
        edit(&mut self.slots[holder.index()].contents);
        if let Some(point) =
            Some(self.peek(id, Prop::X).int()).filter(|&x| x != 0).map(|x| Point { x, y: self.peek(id, Prop::Y).int() })
        {
            let standing = self.tiles.entry((holder, point)).or_default();
            edit(standing);
            if standing.is_empty() {
                self.tiles.remove(&(holder, point));
            }
        }
    }

    fn uncreate(&mut self) -> (KindId, EcoString) {
        let id = Id(self.slots.len() as u32 - 1);
        self.unfile(id);
        self.created_actors.pop_if(|actor| *actor == id);
        let (kind, name) = self.created.pop().expect("the journal records only real creations");
        self.created_ids.remove(&name);
        self.slots.pop();
        (kind, name)
    }
}
