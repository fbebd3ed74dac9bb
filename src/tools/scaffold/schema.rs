//! The shape of a world file as a JSON Schema, from which an editor completes and validates.

use serde_json::{Map, Value as Json, json};

use crate::{
    actions::{ACTIONS, Run},
    game::messages,
    load::{
        choices,
        shape::{EXIT, FILE, Key, Shape},
    },
    world::{Classes, Direction, preset::standard_kinds},
};

/// The texts that the loader takes for a number or a flag. A schema's patterns cannot ignore case.
const WHOLE_NUMBER: &str = "^[-+]?([0-9]+|0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+)$";
const FLAG: &str = "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy][Ee][Ss]|[Nn][Oo]|[Oo][Nn]|[Oo][Ff][Ff])$";

pub fn schema() -> Json {
    let mut schema = of(FILE);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("A Questline world");
    let hook = json!({ "$ref": "#/definitions/hook" });
    let verbs = ACTIONS.iter().filter(|action| !matches!(action.run, Run::Session(_))).map(|action| action.name);
    schema["definitions"] = json!({
        "hook": { "type": ["string", "number", "boolean", "null", "object"], "properties": { "replace": of(Shape::Code) }, "additionalProperties": false },
        "hooks": open_map(verbs.chain(["any"]), hook),
        "exit": { "anyOf": [{ "$ref": "#/definitions/branch" }, { "type": "array", "items": { "$ref": "#/definitions/branch" } }] },
        "branch": { "anyOf": [of(Shape::Text), of(Shape::Record(EXIT))] },
    });
    schema
}

/// A null is good anywhere, since it is how an extension removes something.
fn of(shape: Shape) -> Json {
    match shape {
        Shape::Id | Shape::Text | Shape::Prose | Shape::Grid | Shape::Code => {
            json!({ "type": ["string", "number", "boolean", "null"] })
        }
        Shape::Int => json!({ "type": ["integer", "string", "null"], "pattern": WHOLE_NUMBER }),
        Shape::Flag => json!({ "type": ["boolean", "string", "null"], "pattern": FLAG }),
        Shape::Hook => json!({ "allOf": [{ "$ref": "#/definitions/hook" }] }),
        Shape::Any => json!({}),
        Shape::Ids => of(Shape::List(&Shape::Id)),
        Shape::List(item) => json!({ "type": ["array", "string", "number", "boolean", "null"], "items": of(*item) }),
        Shape::Map(value) => open_map([], of(*value)),
        Shape::Exits => open_map(Direction::standard_names(), of(Shape::Exit)),
        Shape::Exit => json!({ "$ref": "#/definitions/exit" }),
        Shape::Record(_) | Shape::Entity(_) | Shape::Kind => {
            closed_map(shape.keys().map(|key| (key.name, of_key(key, shape))))
        }
    }
}

fn of_key(key: Key, within: Shape) -> Json {
    let mut schema = match (key.name, within) {
        ("before" | "after" | "before_anyone" | "after_anyone", _) => {
            json!({ "allOf": [{ "$ref": "#/definitions/hooks" }] })
        }
        ("messages", _) => closed_map(messages().map(|message| (message.key, json!({ "default": message.text })))),
        _ => of(key.shape),
    };
    let classes = match (key.name, within) {
        ("kind", Shape::Entity(classes)) => classes,
        ("extends", Shape::Kind) => Classes::ENTITIES,
        _ => Classes::NONE,
    };
    if classes != Classes::NONE {
        schema["examples"] = standard_kinds(classes).collect();
    }
    if matches!(key.shape, Shape::Id) && !choices(key.name).is_empty() {
        schema["examples"] = json!(choices(key.name));
    }
    schema["description"] = json!(key.doc);
    schema
}

fn closed_map(keys: impl Iterator<Item = (&'static str, Json)>) -> Json {
    let properties: Map<_, _> = keys.map(|(name, schema)| (name.to_owned(), schema)).collect();
    json!({ "type": ["object", "null"], "properties": properties, "additionalProperties": false })
}

/// A map with any keys, of which an editor offers the usual ones.
fn open_map(usual: impl IntoIterator<Item = &'static str>, value: Json) -> Json {
    let mut schema = closed_map(usual.into_iter().map(|name| (name, value.clone())));
    schema["additionalProperties"] = value;
    schema
}
