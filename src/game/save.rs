//! The save format: JSON that lists what differs from the world as written, by the author's ids.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    state::{PARSER_MEMORY, State},
    world::{Class, Id, Prop, Value, World},
};

/// Raised when an older program could no longer read a save. Every earlier version must still load.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub(super) questline_save: u64,
    pub world: String,
    pub seed: u64,
    /// The id and kind of each thing made in play, oldest first.
    pub created: Vec<(String, String)>,
    /// The world's own record, whose props are the vars, and then each entity that has changed.
    pub changes: Vec<Record>,
    #[serde(default, skip_serializing_if = "SetAside::is_empty")]
    pub set_aside: SetAside,
    /// A hash of all the rest, by which damage is noticed.
    checksum: String,
}

/// Progress that an edit of the world left no place for. It is tried again each time that the save is restored.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetAside {
    pub created: Vec<(String, String)>,
    pub changes: Vec<Record>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// Empty for the world itself.
    pub id: String,
    /// What the player knew it as, in case a later world lacks it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub values: Map<String, Json>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub props: Map<String, Json>,
    /// The props that hold maps, as the author had written them. They tell a later edit from what play did.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub written: Map<String, Json>,
}

impl Save {
    pub fn new(world: &World, state: &State, set_aside: SetAside) -> Self {
        let created = |(id, kind)| (state.id_name(id).to_string(), world.kind(kind).template.id.to_string());
        let records = state.changed().map(|id| Record::new(world, state, id));
        Self {
            questline_save: VERSION,
            world: world.id.clone(),
            seed: state.seed(),
            created: state.created().map(created).collect(),
            changes: records.filter(|record| !record.is_empty()).collect(),
            set_aside,
            checksum: String::new(),
        }
    }

    /// The save, if it is one of this world.
    pub fn of(self, world: &World) -> Result<Self, String> {
        if self.world == world.id {
            Ok(self)
        } else {
            Err(format!("it is a save of another world, \"{}\"", self.world))
        }
    }

    /// A hash that two saves share if the player has got to the same point of the same game.
    pub fn progress(&self) -> u64 {
        let mut progress = Vec::new();
        for Record { id, values, props, .. } in &self.changes {
            let values = values.iter().filter(|(name, _)| !PARSER_MEMORY.contains(&name.as_str()));
            progress.extend(values.chain(props).map(|(name, value)| (id, name, value)));
        }
        xxh3_64(compact(&(self.seed, &self.created, progress)).as_bytes())
    }

    pub fn turns(&self) -> i64 {
        self.record("").and_then(|story| story.values.get("turn")?.as_i64()).unwrap_or(0)
    }

    /// The name of the player's location.
    pub fn place<'a>(&'a self, world: &'a World) -> &'a str {
        let entity = |id: &str| world.ids.get(id).map(|&id| world.entity(id));
        let saved = |id: &str, name| self.record(id)?.values.get(name)?.get("id")?.as_str();
        let written = |id: &str| Some(&*world.entity(entity(id)?.values.get(Prop::AT)?.thing()?).id);
        let holder = |id: &&'a str| saved(id, "at").or_else(|| written(id));
        let holders = std::iter::successors(holder(&saved("", "player").unwrap_or("player")), holder).take(100);
        let is_thing = |id: &&str| entity(id).is_some_and(|entity| entity.class != Class::Location);
        let id = holders.filter(|id| !is_thing(id)).last().unwrap_or_default();
        let known_as = self.record(id).map(|location| &*location.name);
        let written = world.ids.get(id).and_then(|&location| world.entity(location).values.get(Prop::NAME));
        known_as.or(written.map(Value::text)).unwrap_or(id)
    }

    fn record(&self, id: &str) -> Option<&Record> {
        self.changes.iter().find(|record| record.id == id)
    }

    /// One record to a line is readable, and small however deep the values are.
    pub fn text(mut self) -> String {
        self.seal();
        let records: Vec<_> = self.changes.iter().map(compact).collect();
        let mut fields = vec![
            format!("\"questline_save\": {}", self.questline_save),
            format!("\"world\": {}", compact(&self.world)),
            format!("\"seed\": {}", self.seed),
            format!("\"created\": {}", compact(&self.created)),
            format!("\"changes\": [\n{}\n]", records.join(",\n")),
        ];
        if !self.set_aside.is_empty() {
            fields.push(format!("\"set_aside\": {}", compact(&self.set_aside)));
        }
        fields.push(format!("\"checksum\": \"{}\"", self.checksum));
        format!("{{\n{}\n}}\n", fields.join(",\n"))
    }

    fn seal(&mut self) {
        self.checksum.clear();
        self.checksum = format!("{:016x}", xxh3_64(compact(self).as_bytes()));
    }
}

impl SetAside {
    fn is_empty(&self) -> bool {
        self.created.is_empty() && self.changes.is_empty()
    }
}

impl Record {
    /// What differs between an entity and its definition.
    pub fn new(world: &World, state: &State, id: Id) -> Self {
        let mut record = Self { id: state.id_name(id).to_string(), name: state.name(id).to_owned(), ..Self::default() };
        if id == Id::STORY {
            record.values.extend(state.records().map(|(name, value)| (name.to_owned(), to_json(state, &value))));
        }
        for (prop, value) in state.differences(id) {
            let (name, written) = (world.prop_name(prop), state.definition(id).values.get(prop));
            record.section(prop).insert(name.to_owned(), to_json(state, value));
            if let Some(written) = written.filter(|written| holds_map(written)) {
                record.written.insert(name.to_owned(), to_json(state, written));
            }
        }
        record
    }

    /// The entity that this is a record of, if the world still has it.
    pub fn entity(&self, state: &State) -> Option<Id> {
        if self.id.is_empty() { Some(Id::STORY) } else { state.find(&self.id) }
    }

    pub fn section(&mut self, prop: Prop) -> &mut Map<String, Json> {
        if prop.builtin().is_some() { &mut self.values } else { &mut self.props }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.props.is_empty()
    }
}

fn holds_map(value: &Value) -> bool {
    match value {
        Value::Map(_) => true,
        Value::List(list) => list.iter().any(holds_map),
        _ => false,
    }
}

pub fn compact(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("a save is plain data")
}

/// The save in a text, or why it cannot be used.
pub fn read(text: &str) -> Result<Save, String> {
    #[derive(Deserialize)]
    struct Header {
        questline_save: u64,
    }
    let damaged = |error: serde_json::Error| format!("it is damaged or cut short ({error})");
    let version = serde_json::from_str::<Header>(text).map_err(damaged)?.questline_save;
    if version > VERSION {
        return Err(format!(
            "it is in format version {version}, from a newer Questline, and this one reads up to version {VERSION}"
        ));
    }
    let mut save: Save = serde_json::from_str(text).map_err(damaged)?;
    let claimed = save.checksum.clone();
    save.seal();
    if save.checksum == claimed {
        Ok(save)
    } else {
        Err("it is damaged or has been edited (its checksum does not match)".to_owned())
    }
}

pub fn to_json(state: &State, value: &Value) -> Json {
    match value {
        Value::Nothing | Value::Prose(_) | Value::Foreign(_) => Json::Null,
        Value::Flag(flag) => json!(flag),
        Value::Int(n) => json!(n),
        Value::Float(x) => json!(x),
        Value::Text(text) => json!(**text),
        Value::Thing(id) => json!({ "id": **state.id_name(*id) }),
        Value::List(list) => list.iter().map(|value| to_json(state, value)).collect(),
        Value::Map(map) => {
            json!({ "map": map.iter().map(|(key, value)| (key.to_string(), to_json(state, value))).collect::<Map<_, _>>() })
        }
    }
}

/// The value that JSON stands for. An id that names nothing is noted, and left out of any list or map.
pub fn from_json<'j>(state: &State, json: &'j Json, gone: &mut Vec<&'j str>) -> Option<Value> {
    Some(match json {
        Json::Null => Value::Nothing,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(n) => n.as_i64().map(Value::Int).or(n.as_f64().map(Value::Float))?,
        Json::String(text) => text.as_str().into(),
        Json::Array(list) => list.iter().filter_map(|json| from_json(state, json, gone)).collect(),
        Json::Object(object) => match object.get("id").and_then(Json::as_str) {
            Some(id) => state
                .find(id)
                .or_else(|| {
                    gone.push(id);
                    None
                })?
                .into(),
            None => {
                let entries = object.get("map")?.as_object()?.iter();
                Value::Map(std::sync::Arc::new(
                    entries
                        .filter_map(|(key, json)| Some((key.as_str().into(), from_json(state, json, gone)?)))
                        .collect(),
                ))
            }
        },
    })
}
