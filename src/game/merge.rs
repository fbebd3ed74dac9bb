//! A three-way merge of saved values: of what play did to a value, with another version of that value.

use rustc_hash::FxHashMap;
use serde_json::{Map, Value as Json, json};

/// What becomes of the members that only the other version has in a list that play has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    Ignored,
    Inserted,
}

/// `played`, with each change from `base` to `other` that does not clash with a change made in play.
/// `None` stands for a key that is not there.
pub fn merge(base: Option<&Json>, other: Option<&Json>, played: Option<&Json>, extra: Extra) -> Option<Json> {
    if played == base {
        return other.cloned();
    }
    match (base, other, played) {
        _ if other == base => played.cloned(),
        (Some(Json::Array(base)), Some(Json::Array(other)), Some(Json::Array(played))) => {
            Some(merge_lists(base, other, played, extra).into())
        }
        _ => match (entries(other), entries(played)) {
            (Some(other), Some(played)) => Some(json!({ "map": merge_maps(entries(base), other, played, extra) })),
            _ => played.cloned(),
        },
    }
}

type Entries = Map<String, Json>;

/// The contents of a saved map.
pub fn entries(json: Option<&Json>) -> Option<&Entries> {
    json?.get("map")?.as_object()
}

fn merge_maps(base: Option<&Entries>, other: &Entries, played: &Entries, extra: Extra) -> Entries {
    let keys = played.keys().chain(other.keys().filter(|&key| !played.contains_key(key)));
    let entry = |key: &String| {
        let value = merge(base.and_then(|base| base.get(key)), other.get(key), played.get(key), extra)?;
        Some((key.clone(), value))
    };
    keys.filter_map(entry).collect()
}

fn merge_lists(base: &[Json], other: &[Json], played: &[Json], extra: Extra) -> Vec<Json> {
    if other.len() < base.len() || (other.len() > base.len() && extra == Extra::Ignored) {
        return played.to_vec();
    }
    // `counterparts[n]` is what the other version has for `base[n]`.
    let (mut counterparts, mut extras) = (Vec::new(), Vec::new());
    for (at, member) in other.iter().enumerate() {
        let is_next = base.get(counterparts.len()).is_some_and(|next| resembles(next, member));
        if is_next || extras.len() == other.len() - base.len() {
            counterparts.push(member);
        } else {
            extras.push((at, member));
        }
    }

    let positions: FxHashMap<_, _> = base.iter().zip(0..).collect();
    let merged = |(at, member): (usize, &Json)| {
        // A member that play has not changed is known wherever it has moved, and a changed map by its position.
        let in_place = (at < base.len() && played.len() >= base.len() && entries(Some(member)).is_some()).then_some(at);
        let origin = if base.get(at) == Some(member) { Some(at) } else { positions.get(member).copied().or(in_place) };
        // A counterpart that is some other member of the base has been moved, not edited.
        let edited = origin.filter(|&at| is_collection(member) && !positions.contains_key(counterparts[at]));
        let merged = edited.and_then(|at| merge(Some(&base[at]), Some(counterparts[at]), Some(member), extra));
        merged.unwrap_or_else(|| member.clone())
    };
    let mut list: Vec<_> = played.iter().enumerate().map(merged).collect();
    for (at, member) in extras {
        list.insert(at.min(list.len()), member.clone());
    }
    list
}

fn is_collection(json: &Json) -> bool {
    json.is_array() || entries(Some(json)).is_some()
}

/// Whether two values are the same, or are collections that differ only in the entities that they mention.
fn resembles(a: &Json, b: &Json) -> bool {
    a == b || (is_collection(a) && without_entities(a) == without_entities(b))
}

fn without_entities(json: &Json) -> Option<Json> {
    match json {
        Json::Null => None,
        Json::Array(list) => Some(list.iter().filter_map(without_entities).collect()),
        Json::Object(_) => {
            let entries = entries(Some(json))?.iter();
            Some(entries.filter_map(|(key, value)| Some((key, without_entities(value)?))).collect())
        }
        _ => Some(json.clone()),
    }
}
