//! The parts of a save that an edited world could not take. They go into every later save, so that they come back
//! when the edit is undone.

use rustc_hash::FxHashMap;
use serde_json::{Map, Value as Json, json};

use super::{
    merge::{Extra, entries, merge},
    save::{Record, Save, SetAside, compact, to_json},
};
use crate::{
    state::{PARSER_MEMORY, State},
    world::World,
};

/// The values that say where a thing is. They are set aside, and come back, only together.
const PLACE: [&str; 6] = ["at", "x", "y", "worn", "on_top", "part_of"];

#[derive(Default)]
pub struct Leftovers {
    created: Vec<(String, String)>,
    entities: Vec<Leftover>,
}

/// The values of one entity that did not survive.
struct Leftover {
    /// As the save had them.
    saved: Record,
    /// As they stood once it was restored. A value that differs from this one has been changed in play since.
    restored: Record,
}

impl Leftovers {
    /// Compares a save with the state that was built from it.
    pub fn new(save: Save, world: &World, state: &State) -> Self {
        let mut created = save.set_aside.created;
        created.extend(save.created);
        created.retain(|(id, _)| state.find(id).is_none());
        let records = overlay(save.changes, save.set_aside.changes).into_iter();
        Self { created, entities: records.filter_map(|saved| Leftover::new(saved, world, state)).collect() }
    }

    /// Roughly the bytes that they take.
    pub fn weight(&self) -> usize {
        let records = self.entities.iter().flat_map(|leftover| [&leftover.saved, &leftover.restored]);
        size_of_val(&self.created[..])
            + records.map(|record| size_of::<Record>() + compact(record).len()).sum::<usize>()
    }

    /// What is still worth bringing back, now that play has reached this state.
    pub fn set_aside(&self, world: &World, state: &State) -> SetAside {
        let records = self.entities.iter().map(|leftover| leftover.record(world, state));
        SetAside { created: self.created.clone(), changes: records.filter(|record| !record.is_empty()).collect() }
    }
}

impl Leftover {
    fn new(mut saved: Record, world: &World, state: &State) -> Option<Self> {
        let kept = saved.entity(state).map(|id| Record::new(world, state, id)).unwrap_or_default();
        let is_lost = |kept: &Map<_, _>, name: &str, value: &Json| kept.get(name) != Some(value);
        let lost_place = saved.values.get("at").is_some_and(|at| is_lost(&kept.values, "at", at));
        saved.values.retain(|name, value| match name.as_str() {
            name if PARSER_MEMORY.contains(&name) => false,
            name if PLACE.contains(&name) && lost_place => true,
            name => is_lost(&kept.values, name, value),
        });
        saved.props.retain(|name, value| is_lost(&kept.props, name, value));
        saved.written.retain(|name, _| saved.props.contains_key(name));
        (!saved.is_empty()).then(|| Self { restored: present(&saved, world, state), saved })
    }

    /// The values as they would be now if they had survived, where that is not what they are.
    fn record(&self, world: &World, state: &State) -> Record {
        let Self { saved, restored } = self;
        let now = present(saved, world, state);
        let mut record = Record {
            id: saved.id.clone(),
            name: saved.name.clone(),
            values: bring_forward(&saved.values, &restored.values, &now.values),
            props: bring_forward(&saved.props, &restored.props, &now.props),
            written: Map::new(),
        };
        if let Some(at) = saved.values.get("at") {
            record.values.retain(|name, _| !PLACE.contains(&name.as_str()));
            // A thing that play has moved since stays where play put it.
            if now.values.get("at") == restored.values.get("at") {
                record.values.insert("at".to_owned(), at.clone());
                let source = if restored.values.get("at") == Some(at) { &now } else { saved };
                record.values.extend(only(&source.values, |name| PLACE.contains(&name)));
            }
        }
        for written in [&saved.written, &now.written] {
            record.written.extend(only(written, |name| record.props.contains_key(name)));
        }
        record
    }
}

/// The saved values, merged with what play has done since they were restored. Those that play has overruled are left out.
fn bring_forward(
    saved: &Map<String, Json>,
    restored: &Map<String, Json>,
    now: &Map<String, Json>,
) -> Map<String, Json> {
    let value = |(name, saved): (&String, &Json)| {
        // The engine's own collections, such as the timers, are in no record while they are empty.
        let empty = if entries(Some(saved)).is_some() { json!({ "map": {} }) } else { json!([]) };
        let [restored, now] = [restored, now].map(|values| values.get(name).unwrap_or(&empty));
        let merged = merge(Some(restored), Some(saved), Some(now), Extra::Inserted)?;
        (now == restored || merged != *now).then(|| (name.clone(), merged))
    };
    saved.iter().filter_map(value).collect()
}

/// An entity's record, and also those of its unchanged values that `saved` has a value for.
fn present(saved: &Record, world: &World, state: &State) -> Record {
    let Some(id) = saved.entity(state) else { return Record::default() };
    let mut record = Record::new(world, state, id);
    for (prop, written) in state.definition(id).values.iter() {
        let name = world.prop_name(prop);
        if saved.values.contains_key(name) || saved.props.contains_key(name) {
            record.section(prop).entry(name).or_insert_with(|| to_json(state, written));
        }
    }
    record
}

fn only(values: &Map<String, Json>, wanted: impl Fn(&str) -> bool) -> Map<String, Json> {
    values.iter().filter(|(name, _)| wanted(name)).map(|(name, value)| (name.clone(), value.clone())).collect()
}

/// One record for each entity, in which the values that were set aside take the place of the others.
fn overlay(mut records: Vec<Record>, set_aside: Vec<Record>) -> Vec<Record> {
    if set_aside.is_empty() {
        return records;
    }
    let positions: FxHashMap<_, usize> = records.iter().map(|record| record.id.clone()).zip(0..).collect();
    for aside in set_aside {
        let Some(&at) = positions.get(&aside.id) else {
            records.push(aside);
            continue;
        };
        let record = &mut records[at];
        if aside.values.contains_key("at") {
            record.values.retain(|name, _| !PLACE.contains(&name.as_str()));
        }
        record.values.extend(aside.values);
        record.props.extend(aside.props);
        record.written.extend(aside.written);
    }
    records
}
