//! Builds a state from a save, in a world that its author may have edited since.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::json;

use super::{
    leftovers::Leftovers,
    merge::{Extra, merge},
    save::{Record, Save, from_json, to_json},
};
use crate::{
    script::{Host, as_written},
    state::{Handler, Question, State, Timer},
    world::{Class, Classes, Id, Prop, Type, Value, World, words::series},
};

pub struct Restored {
    pub state: State,
    pub leftovers: Leftovers,
    /// What the player should be told about what could not be carried over.
    pub notes: Vec<String>,
}

/// What some records held that the world has no place for.
#[derive(Default)]
struct Losses<'s> {
    /// The ids of entities.
    gone: Vec<&'s str>,
    notes: Vec<String>,
}

/// A thing on its way to where a record has it.
struct Move {
    id: Id,
    /// Nothing, if the holder is gone.
    to: Option<Value>,
    /// Where it stays if it cannot go there.
    holder: Option<Id>,
    stance: [Value; STANCE.len()],
}

/// How a thing is placed in its holder.
const STANCE: [Prop; 6] = [Prop::X, Prop::Y, Prop::WORN, Prop::WIELDED, Prop::ON_TOP, Prop::PART_OF];

pub fn restore(host: &Host, mut save: Save) -> Restored {
    let world = &host.stage.world;
    let mut state = State::new(world.clone(), save.seed);
    let start = state.mark();
    if save.questline_save == 1 {
        migrate_from_version_1(world, &mut save.changes);
    }
    create(world, &mut state, &save.set_aside.created);
    let gone = create(world, &mut state, &save.created);
    for record in save.changes.iter_mut().chain(&mut save.set_aside.changes) {
        follow_edits(world, &state, record);
    }
    let mut losses = Losses { gone, notes: Vec::new() };
    apply_all(host, &mut state, &save.changes, &mut losses);
    // The player was told of these when they were set aside.
    apply_all(host, &mut state, &save.set_aside.changes, &mut Losses::default());
    state.commit(start, None);
    let notes = losses.into_notes(&save.changes);
    Restored { leftovers: Leftovers::new(save, world, &state), state, notes }
}

impl Losses<'_> {
    fn into_notes(self, records: &[Record]) -> Vec<String> {
        let Self { mut gone, mut notes } = self;
        if gone.is_empty() {
            return notes;
        }
        let named = records.iter().filter(|record| !record.name.is_empty());
        let names: FxHashMap<_, _> = named.map(|record| (&*record.id, &record.name)).collect();
        let mut seen = FxHashSet::default();
        gone.retain(|id| seen.insert(*id));
        let describe = |&id: &&str| names.get(id).map_or(id.to_owned(), |name| format!("{name} ({id})"));
        let mut lost: Vec<_> = gone.iter().take(20).map(describe).collect();
        lost.extend((gone.len() > lost.len()).then(|| format!("{} more", gone.len() - lost.len())));
        notes.insert(0, format!("The world has changed, and no longer has {}.", series(&lost, "or")));
        notes
    }
}

/// Makes the things that play had made, and returns the ids of those that cannot be made.
fn create<'s>(world: &World, state: &mut State, created: &'s [(String, String)]) -> Vec<&'s str> {
    let mut gone = Vec::new();
    for (id, kind) in created {
        match world
            .kind_named(kind)
            .filter(|&kind| state.find(id).is_none() && world.kind(kind).template.class != Class::Player)
        {
            Some(kind) => _ = state.create(kind, id.as_str().into()),
            None => gone.push(id.as_str()),
        }
    }
    gone
}

/// Brings the author's edits of a record's maps into it, but for the keys that play has changed or removed.
fn follow_edits(world: &World, state: &State, record: &mut Record) {
    let Some(id) = record.entity(state) else { return };
    for (name, then) in &record.written {
        let now = world.prop_ids.get(name.as_str()).and_then(|&prop| state.definition(id).values.get(prop));
        if let (Some(now), Some(played)) = (now, record.props.get_mut(name))
            && let Some(merged) = merge(Some(then), Some(&to_json(state, now)), Some(played), Extra::Ignored)
        {
            *played = merged;
        }
    }
}

fn apply_all<'s>(host: &Host, state: &mut State, records: &'s [Record], losses: &mut Losses<'s>) {
    let mut moves = Vec::new();
    for record in records {
        match record.entity(state) {
            Some(id) => moves.extend(apply(&host.stage.world, state, id, record, losses)),
            None => losses.gone.push(&record.id),
        }
    }
    relocate(state, moves, &mut losses.notes);
    keep_handlers(host, state, &mut losses.notes);
}

/// Sets all of a record's values but where the entity is, which must wait until every holder is ready.
fn apply<'s>(world: &World, state: &mut State, id: Id, record: &'s Record, losses: &mut Losses<'s>) -> Option<Move> {
    let Losses { gone, notes } = losses;
    let planned = record.values.get("at").map(|at| {
        let stance = STANCE.map(|prop| state.get(id, prop).clone());
        for prop in STANCE {
            state.set(id, prop, state.definition(id).values.get(prop).cloned().unwrap_or_default());
        }
        Move { id, to: from_json(state, at, gone), holder: state.holder(id), stance }
    });
    let mut dropped = Vec::new();
    for (name, json) in &record.props {
        match world.prop_ids.get(name.as_str()).filter(|&&prop| state.definition(id).values.get(prop).is_some()) {
            Some(&prop) => from_json(state, json, gone).into_iter().for_each(|value| state.set(id, prop, value)),
            None => dropped.push(name.as_str()),
        }
    }
    for (name, json) in &record.values {
        match (Prop::builtin_named(name), from_json(state, json, gone)) {
            (None, Some(value)) if id == Id::STORY && state.restore_record(name, &value) => {}
            (Some((Prop::AT, _)), _) | (_, None) => {}
            // Version 1 knew only of the player's killer, and kept that with the story.
            (Some((Prop::KILLER, _)), Some(killer)) if id == Id::STORY => {
                state.set(Id::PLAYER, Prop::KILLER, killer.thing())
            }
            (Some((prop, _)), Some(value)) if fits(state, id, prop, &value) => state.set(id, prop, value),
            _ => dropped.push(name.as_str()),
        }
    }
    if !dropped.is_empty() {
        let owner = if id == Id::STORY { "The story".to_owned() } else { state.the(id, true) };
        notes.push(format!("{owner} no longer {} {}.", state.number(id).pick("has", "have"), series(&dropped, "or")));
    }
    planned
}

/// Whether an entity, as the world now defines it, can hold this value of a built-in property.
fn fits(state: &State, id: Id, prop: Prop, value: &Value) -> bool {
    let Some(builtin) = prop.builtin() else { return false };
    let is = |value: &Value, classes| {
        *value == Value::Nothing || value.thing().is_some_and(|other| state.is(other, classes))
    };
    (builtin.readable == Classes::NONE || state.is(id, builtin.readable))
        && match (prop, builtin.holds, value) {
            (Prop::CHANGED_EXITS, _, Value::Map(exits)) => exits.values().all(|to| is(to, Classes::LOCATIONS)),
            (Prop::SHOWN, _, Value::Map(_)) | (Prop::INITIAL, _, Value::Nothing) => true,
            (_, Type::Limit, Value::Int(_) | Value::Nothing) => true,
            (Prop::STAGE, _, Value::Text(key)) => {
                key.is_empty() || state.definition(id).stages.iter().any(|(known, _)| known == key)
            }
            (_, Type::Thing(classes), _) => is(value, classes),
            (_, Type::Int, Value::Int(_))
            | (_, Type::Flag, Value::Flag(_))
            | (_, Type::Text | Type::Prose, Value::Text(_)) => true,
            (_, Type::Texts | Type::Things(_) | Type::Other, Value::List(_)) => true,
            _ => false,
        }
}

/// Puts each thing where its record has it or, if that is no longer possible, back where it was.
fn relocate(state: &mut State, moves: Vec<Move>, notes: &mut Vec<String>) {
    // All are lifted first, since a box that was in a bag may now hold it.
    moves.iter().for_each(|planned| state.set(planned.id, Prop::AT, Value::Nothing));
    for Move { id, to, holder, stance } in moves {
        let takes = |state: &State, holder: Id| {
            state.is(id, Classes::THINGS) && state.admits(holder, id) && state.can_hold(holder, id)
        };
        match to {
            Some(Value::Nothing) if id != state.player() => {}
            Some(Value::Thing(holder)) if takes(state, holder) => state.set(id, Prop::AT, holder),
            _ => {
                state.set(id, Prop::AT, holder.filter(|&holder| takes(state, holder)));
                STANCE.into_iter().zip(stance).for_each(|(prop, value)| state.set(id, prop, value));
                notes.push(match id == state.player() {
                    true => BACK_TO_THE_START.to_owned(),
                    false => format!("{} has been moved back to where it began.", state.the(id, true)),
                });
            }
        }
        // An edit may have put it on somebody, after the saved game had left it lying about.
        if !state.holder(id).is_some_and(|holder| state.is(holder, Classes::CHARACTERS)) {
            [Prop::WORN, Prop::WIELDED].into_iter().for_each(|flag| state.set(id, flag, false));
        }
    }
    // What the player was in may be off stage now.
    if state.location(state.player()).is_none() {
        let fresh = State::new(state.world().clone(), 0);
        state.place(state.player(), Some(fresh.here()));
        notes.extend((!notes.iter().any(|note| note == BACK_TO_THE_START)).then(|| BACK_TO_THE_START.to_owned()));
    }
}

const BACK_TO_THE_START: &str = "The place where you were is gone, so you have been moved back to the start.";

/// Version 1 knew nothing of hiding, parts or many places. So a thing that its play has moved is plainly where it says.
fn migrate_from_version_1(world: &World, records: &mut [Record]) {
    for record in records.iter_mut().filter(|record| record.values.contains_key("at")) {
        let Some(written) = world.ids.get(record.id.as_str()).map(|&id| &world.entity(id).values) else { continue };
        for (prop, plain) in
            [(Prop::HIDDEN, json!(false)), (Prop::WIDESPREAD, json!(false)), (Prop::PART_OF, json!(null))]
        {
            record.values.extend(written.get(prop).map(|_| (world.prop_name(prop).to_owned(), plain)));
        }
    }
}

/// Drops the timers and questions whose functions are gone.
fn keep_handlers(host: &Host, state: &mut State, notes: &mut Vec<String>) {
    let mut find = |handler: &Handler, arity, what: &str| {
        let (found, name) = (host.handler_now(&handler.function, arity), as_written(&handler.function));
        notes.extend(
            found.is_none().then(|| format!("{what} has been dropped, as its function {name} no longer exists.")),
        );
        Some(Handler { function: found?.into(), owner: handler.owner })
    };
    let timer = |timer: Timer| Some(Timer { handler: find(&timer.handler, 0, "A timer")?, ..timer });
    let timers: Vec<_> = state.timers().filter_map(timer).collect();
    let question = |asked: Question| Some(Question { handler: find(&asked.handler, 1, "A question")?, ..asked });
    let questions: Vec<_> = state.questions().cloned().filter_map(question).collect();
    while state.pop_timer(i64::MAX).is_some() {}
    timers.into_iter().for_each(|timer| state.add_timer(timer));
    state.set_questions(questions);
}
