//! The keys of a world that take one of a few words.

use super::{Loader, node::Node};
use crate::world::words::series;

/// The words that a key takes, the default first. Any other key has none.
pub fn choices(key: &str) -> &'static [&'static str] {
    match key {
        "person" => &["second", "first", "third"],
        "listing" => &["prose", "lists"],
        "combat" => &["to_the_end", "rounds"],
        "parting_blows" => &["fleeing", "always"],
        "healing" => &["uncapped", "capped"],
        _ => &[],
    }
}

impl Loader<'_> {
    /// The choice that the world makes under a key.
    pub(super) fn setting(&mut self, root: &Node, key: &str) -> &'static str {
        let choices = choices(key);
        let Some((word, at)) = root.get(key).and_then(|node| Some((node.text()?, node.at))) else { return choices[0] };
        let chosen = choices.iter().find(|choice| choice.eq_ignore_ascii_case(word));
        if chosen.is_none() {
            let names: Vec<_> = choices.iter().map(|choice| format!("`{choice}`")).collect();
            let help = self.suggest(word, choices.iter().copied());
            self.fault_with(at, format!("`{key}` must be {}, not `{word}`", series(&names, "or")), help);
        }
        chosen.unwrap_or(&choices[0])
    }
}
