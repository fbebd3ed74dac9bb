//! The save format: JSON that lists what differs from the world as written, by the author's ids.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    stage::Stage,
    state::State,
    world::{Id, Value, World},
};

/// Raised when an older program could no longer read a save. Every earlier version must still load.
const VERSION: u64 = 1;

/// The key of the timers among the world's values.
pub const TIMERS: &str = "timers";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    questline_save: u64,
    world: String,
    pub seed: u64,
    /// The id and kind of each thing made in play, oldest first.
    pub created: Vec<(String, String)>,
    /// The world's own record, whose props are the vars, and then each entity that has changed.
    pub changes: Vec<Record>,
    /// A hash of all the rest, by which damage is noticed.
    checksum: String,
}

#[derive(Serialize, Deserialize)]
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
}

impl Save {
    /// The save, if it is one of this world.
    pub fn of(self, world: &World) -> Result<Self, String> {
        if self.world == world.id {
            Ok(self)
        } else {
            Err(format!("it is a save of another world, \"{}\"", self.world))
        }
    }

    fn seal(&mut self) {
        self.checksum.clear();
        self.checksum = format!("{:016x}", xxh3_64(&serde_json::to_vec(self).expect("a save is plain data")));
    }
}

pub fn write(stage: &Stage) -> String {
    let (world, state) = (&stage.world, stage.state());
    let record = |id: Id| {
        let mut record = Record {
            id: state.id_name(id).to_string(),
            name: state.name(id).to_owned(),
            values: Map::new(),
            props: Map::new(),
        };
        if id == Id::STORY && state.timers().len() > 0 {
            record
                .values
                .insert(TIMERS.to_owned(), to_json(&state, &state.timers().map(|timer| timer.to_row()).collect()));
        }
        for (prop, value) in state.differences(id) {
            let map = if prop.builtin().is_some() { &mut record.values } else { &mut record.props };
            map.insert(world.prop_name(prop).to_owned(), to_json(&state, value));
        }
        record
    };
    let mut save = Save {
        questline_save: VERSION,
        world: world.id.clone(),
        seed: state.seed(),
        created: state
            .created()
            .map(|(id, kind)| (state.id_name(id).to_string(), world.kind(kind).template.id.to_string()))
            .collect(),
        changes: [Id::STORY].into_iter().chain(state.changed().filter(|&id| id != Id::STORY)).map(record).collect(),
        checksum: String::new(),
    };
    save.seal();
    // One record to a line is readable, and small however deep the values are.
    let json = |value: Json| value.to_string();
    let records: Vec<_> =
        save.changes.iter().map(|record| serde_json::to_string(record).expect("a save is plain data")).collect();
    format!(
        "{{\n\"questline_save\": {VERSION},\n\"world\": {},\n\"seed\": {},\n\"created\": {},\n\"changes\": [\n{}\n],\n\"checksum\": \"{}\"\n}}\n",
        json(json!(save.world)),
        save.seed,
        json(json!(save.created)),
        records.join(",\n"),
        save.checksum
    )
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

fn to_json(state: &State, value: &Value) -> Json {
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

/// How many turns a saved game has had, or 0 if that cannot be read.
pub fn turns(text: &str) -> i64 {
    serde_json::from_str::<Json>(text).ok().and_then(|save| save["changes"][0]["values"]["turn"].as_i64()).unwrap_or(0)
}
