//! Joins two changes to one stored value: a function's, such as `retain`, and those that its closure made meanwhile.

use std::{collections::VecDeque, sync::Arc};

use crate::world::Value;

/// The value with both changes, or nothing if they clash.
pub fn merge(before: &Value, by_function: &Value, by_closure: &Value) -> Option<Value> {
    match (before, by_function, by_closure) {
        _ if by_closure == before => Some(by_function.clone()),
        _ if by_function == before => Some(by_closure.clone()),
        (Value::Map(before), Value::Map(by_function), Value::Map(by_closure)) => {
            let mut merged = (**by_closure).clone();
            merged.retain(|key, _| by_function.contains_key(key) || !before.contains_key(key));
            for (key, new) in by_function.iter().filter(|&(key, new)| before.get(key) != Some(new)) {
                let both = match (before.get(key), by_closure.get(key)) {
                    (None, None) => new.clone(),
                    (old, other) => merge(old?, new, other?)?,
                };
                merged.insert(key.clone(), both);
            }
            Some(Value::Map(Arc::new(merged)))
        }
        // The closure must have left each member in its position.
        (Value::List(before), Value::List(by_function), Value::List(by_closure))
            if by_closure.len() >= before.len() =>
        {
            let only_appended = before.iter().zip(by_closure.iter()).all(|(old, other)| old == other);
            let kept: Vec<_> = match only_appended {
                true => by_function.iter().cloned().collect(),
                false => (origins(before, by_function)?.into_iter().zip(by_function.iter()))
                    .map(|(at, new)| merge(&before[at], new, &by_closure[at]))
                    .collect::<Option<_>>()?,
            };
            Some(kept.into_iter().chain(by_closure.range(before.len()..).cloned()).collect())
        }
        _ => None,
    }
}

/// Where each member of a changed list stood before, if the list was only edited in place or only thinned out.
fn origins(before: &VecDeque<Value>, after: &VecDeque<Value>) -> Option<Vec<usize>> {
    if before.len() == after.len() {
        let was_reordered = after.iter().zip(before).any(|(new, old)| new != old) && {
            let count = |list: &VecDeque<Value>| list.iter().map(hash).fold(0, u64::wrapping_add);
            count(before) == count(after)
        };
        return (!was_reordered).then(|| (0..before.len()).collect());
    }
    let (mut forward, mut backward) = (0..before.len(), (0..before.len()).rev());
    let earliest: Vec<_> = after.iter().map(|new| forward.find(|&at| before[at] == *new)).collect::<Option<_>>()?;
    let latest = after.iter().rev().map(|new| backward.find(|&at| before[at] == *new));
    // Among equal members, it cannot be told which was kept.
    latest.eq(earliest.iter().rev().copied().map(Some)).then_some(earliest)
}

fn hash(value: &Value) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
