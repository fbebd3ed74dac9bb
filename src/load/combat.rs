//! The world's rules of combat, and what can be wrong with a fighter's keys.

use super::{
    Loader,
    node::{Entry, Node},
    settings::choices,
};
use crate::world::{Direction, Entity, Id, Prop, Roll};

/// Each key that chooses a rule: the story's flag for it, the usual word, and the word that sets the flag.
const RULES: [(&str, Prop); 3] =
    [("combat", Prop::HAS_ROUNDS), ("parting_blows", Prop::HAS_PARTING_BLOWS), ("healing", Prop::CAPS_HEALING)];

impl Loader<'_> {
    pub(super) fn build_combat_rules(&mut self, story: &mut Entity, root: &Node) {
        for (key, flag) in RULES {
            if self.setting(root, key) != choices(key)[0] {
                story.values.set(flag, true);
            }
        }
    }

    /// Checks the keys of entities and kinds, once every exit is built.
    pub(super) fn check_fighters(&mut self, bodies: &[(Id, &Node)], kinds: &[&Entry]) {
        for body in bodies.iter().map(|&(_, body)| body).chain(kinds.iter().map(|kind| &kind.value)) {
            if let Some(damage) = body.get("damage")
                && let Some(Err(message)) = damage.text().map(|text| Roll::parse_damage(text))
            {
                self.fault_with(damage.at, message, "`damage` is dice such as `2d4+1`, or a whole number".to_owned());
            }
            for (word, at) in body.texts("guards") {
                if !self.is_direction(&self.world.direction(word)) {
                    let help = self.suggest(word, Direction::standard_names().map(|name| name as &str));
                    let usual = || "`guards` lists exits by their directions, such as `[north, up]`".to_owned();
                    self.fault_with(at, format!("`{word}` is not a direction"), help.unwrap_or_else(usual));
                }
            }
        }
    }

    /// Whether a word is a direction everywhere, or names some location's exit.
    fn is_direction(&self, direction: &Direction) -> bool {
        let mut exits = self.world.definitions().flat_map(|location| &location.exits);
        matches!(direction, Direction::Standard(_))
            || self.world.directions.contains_key(direction.name())
            || exits.any(|exit| exit.direction == *direction)
    }
}
