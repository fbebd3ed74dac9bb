//! Builds a state from a save, in a world that its author may have edited since.

use rustc_hash::{FxHashMap, FxHashSet};

use super::save::{Record, Save, TIMERS, from_json};
use crate::{
    script::{Host, as_written},
    state::{Handler, Question, State, Timer},
    world::{Class, Classes, Id, Prop, Type, Value, words::series},
};

/// The state, and what the player should be told about what could not be carried over.
pub fn restore(host: &Host, save: &Save) -> (State, Vec<String>) {
    let world = &host.stage.world;
    let mut state = State::new(world.clone(), save.seed);
    let start = state.mark();
    let (mut gone, mut notes, mut moves) = (Vec::new(), Vec::new(), Vec::new());
    for (id, kind) in &save.created {
        match world
            .kind_named(kind)
            .filter(|&kind| state.find(id).is_none() && world.kind(kind).template.class != Class::Player)
        {
            Some(kind) => _ = state.create(kind, id.as_str().into()),
            None => gone.push(id.as_str()),
        }
    }
    for record in &save.changes {
        match if record.id.is_empty() { Some(Id::STORY) } else { state.find(&record.id) } {
            Some(id) => apply(host, &mut state, id, record, &mut gone, &mut notes, &mut moves),
            None => gone.push(&record.id),
        }
    }
    relocate(&mut state, &moves, &mut notes);
    keep_handlers(host, &mut state, &mut notes);
    state.commit(start, None);

    let names: FxHashMap<_, _> = save
        .changes
        .iter()
        .filter(|record| !record.name.is_empty())
        .map(|record| (&*record.id, &record.name))
        .collect();
    let mut seen = FxHashSet::default();
    gone.retain(|id| seen.insert(*id));
    let mut lost: Vec<_> =
        gone.iter().take(20).map(|&id| names.get(id).map_or(id.to_owned(), |name| format!("{name} ({id})"))).collect();
    lost.extend((gone.len() > lost.len()).then(|| format!("{} more", gone.len() - lost.len())));
    if !lost.is_empty() {
        notes.insert(0, format!("The world has changed, and no longer has {}.", series(&lost, "or")));
    }
    (state, notes)
}

fn apply<'s>(
    host: &Host,
    state: &mut State,
    id: Id,
    record: &'s Record,
    gone: &mut Vec<&'s str>,
    notes: &mut Vec<String>,
    moves: &mut Vec<(Id, Option<Value>)>,
) {
    let world = &host.stage.world;
    let mut dropped = Vec::new();
    for (name, json) in &record.props {
        match world.prop_ids.get(name.as_str()).filter(|&&prop| state.definition(id).values.get(prop).is_some()) {
            Some(&prop) => from_json(state, json, gone).into_iter().for_each(|value| state.set(id, prop, value)),
            None => dropped.push(name.as_str()),
        }
    }
    for (name, json) in &record.values {
        match (Prop::builtin_named(name), from_json(state, json, gone)) {
            (_, Some(rows)) if name == TIMERS => {
                rows.list().iter().filter_map(Timer::from_row).for_each(|timer| state.add_timer(timer));
            }
            (Some((Prop::AT, _)), place) => moves.push((id, place)),
            (Some((prop, _)), Some(value)) if fits(state, id, prop, &value) => state.set(id, prop, value),
            (Some(_), None) => {}
            _ => dropped.push(name.as_str()),
        }
    }
    if !dropped.is_empty() {
        let owner = if id == Id::STORY { "The story".to_owned() } else { state.the(id, true) };
        notes.push(format!(
            "{owner} no longer {} {}.",
            if id == Id::PLAYER { "have" } else { "has" },
            series(&dropped, "or")
        ));
    }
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

/// Puts each thing where the save has it or, if that is no longer possible, where the world starts it.
fn relocate(state: &mut State, moves: &[(Id, Option<Value>)], notes: &mut Vec<String>) {
    // All are lifted first, since a box that was in a bag may now hold it.
    moves.iter().for_each(|&(id, _)| state.set(id, Prop::AT, Value::Nothing));
    for (id, place) in moves {
        let holders = if state.is(*id, Classes::CHARACTERS) { Classes::LOCATIONS } else { Classes::HOLDERS };
        let takes = |state: &State, holder: Id| {
            state.is(*id, Classes::THINGS) && state.is(holder, holders) && state.can_hold(holder, *id)
        };
        match place {
            Some(Value::Nothing) if *id != Id::PLAYER => {}
            Some(Value::Thing(holder)) if takes(state, *holder) => state.set(*id, Prop::AT, *holder),
            _ => {
                let home = state.definition(*id).values.get(Prop::AT).and_then(Value::thing);
                state.set(*id, Prop::AT, home.filter(|&home| takes(state, home)));
                for prop in [Prop::X, Prop::Y, Prop::WORN] {
                    state.set(*id, prop, state.definition(*id).values.get(prop).cloned().unwrap_or_default());
                }
                notes.push(match *id {
                    Id::PLAYER => {
                        "The place where you were is gone, so you have been moved back to the start.".to_owned()
                    }
                    _ => format!("{} has been moved back to where it began.", state.the(*id, true)),
                });
            }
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
    let questions = state.questions().filter_map(question).collect();
    while state.pop_timer(i64::MAX).is_some() {}
    timers.into_iter().for_each(|timer| state.add_timer(timer));
    state.set_questions(questions);
}
