//! Checks one file against its shape, and puts its shorthands into the one form that later steps read.
//!
//! Afterwards a hook is a list of code that starts with a null if it replaces, an exit stands under
//! its direction's full name, and whatever was faulty is marked so that it causes no second fault.

use std::fmt::Display;

use rustc_hash::FxHashMap;

use super::{
    Loader, misread,
    node::{Content, Entry, Node, Reading},
    shape::Shape,
};
use crate::{diagnostic::Span, world::Direction};

impl Loader<'_> {
    /// Checks the value of the key `name`.
    pub fn validate(&mut self, node: &mut Node, shape: Shape, name: &dyn Display) {
        let shape = if matches!(shape, Shape::Ids) && node.items().is_empty() { Shape::Id } else { shape };
        if let Err(misread) = misread::check(node, shape, self.source_of(node.at)) {
            self.report_misread(misread);
            node.content = Content::Faulty;
        } else if let Err(expected) = self.conform(node, shape) {
            let found = match &node.content {
                Content::Scalar(text, _) => {
                    format!("`{}`", text.lines().next().unwrap_or_default().chars().take(40).collect::<String>())
                }
                Content::List(_) => "a list".to_owned(),
                _ => "a map".to_owned(),
            };
            let help = misread::wrong_shape(node, shape, self.source_of(node.at));
            self.fault_with(node.at, format!("{name} must be {expected}, not {found}"), help);
            node.content = Content::Faulty;
        }
    }

    fn conform(&mut self, node: &mut Node, shape: Shape) -> Result<(), &'static str> {
        let at = node.at;
        match (shape, &mut node.content) {
            (_, Content::Null | Content::Faulty) => {}
            (Shape::Any, Content::List(items)) => {
                items.iter_mut().for_each(|item| self.validate(item, Shape::Any, &"a value"))
            }
            (Shape::Any, Content::Scalar(text, reading)) => match reading {
                Reading::Float if !text.parse().is_ok_and(f64::is_finite) => return Err("a finite number"),
                Reading::Int => _ = node.int().ok_or(WHOLE_NUMBER)?,
                _ => {}
            },
            (Shape::Id | Shape::Text | Shape::Prose | Shape::Grid | Shape::Code | Shape::Exit, Content::Scalar(..)) => {
            }
            (Shape::Ids, Content::List(items)) => {
                items.iter_mut().for_each(|item| self.validate(item, Shape::Id, &"each entry"))
            }
            (Shape::Exit, Content::List(branches)) if branches.iter().all(|branch| branch.items().is_empty()) => {
                branches.iter_mut().for_each(|branch| self.validate(branch, Shape::Exit, &"each branch"))
            }
            (Shape::Id | Shape::Text | Shape::Prose | Shape::Grid, _) => return Err("text"),
            (Shape::Int, Content::Scalar(_, Reading::Int)) => _ = node.int().ok_or(WHOLE_NUMBER)?,
            (Shape::Int, _) => _ = node.int().ok_or("a whole number")?,
            (Shape::Flag, _) => _ = node.flag().ok_or("`true` or `false`")?,
            (Shape::List(_) | Shape::Hook, Content::Scalar(..)) => *node = Node::list(at, [std::mem::take(node)]),
            (Shape::List(&each), Content::List(items)) => {
                items.iter_mut().for_each(|item| self.validate(item, each, &"each entry"))
            }
            (Shape::List(_), _) => return Err("a list"),
            (Shape::Hook, Content::Map(entries)) if entries.len() == 1 && &*entries[0].key == "replace" => {
                let mut code = std::mem::take(&mut entries[0].value);
                self.validate(&mut code, Shape::Code, &"`replace`");
                *node = Node::list(at, [Node::default(), code]);
            }
            (Shape::Code | Shape::Hook, _) => return Err("Rhai code"),
            (_, Content::Map(entries)) => self.conform_entries(entries, shape),
            _ => return Err("a map of keys and values"),
        }
        Ok(())
    }

    fn conform_entries(&mut self, entries: &mut Vec<Entry>, shape: Shape) {
        for misread in misread::check_keys(entries, shape) {
            self.report_misread(misread);
        }
        if matches!(shape, Shape::Exits) {
            entries.iter_mut().for_each(spell_out_direction);
        }
        self.drop_repeats(entries);
        entries.retain_mut(|entry| {
            let Some(child) = shape.child(&entry.key) else {
                self.unknown_key(entry, shape);
                return false;
            };
            self.validate(&mut entry.value, child, &format_args!("`{}`", entry.key));
            true
        });
    }

    /// The text of the file that a place is in.
    fn source_of(&self, at: Span) -> &str {
        &self.world.file(at.file).source.text
    }

    fn drop_repeats(&mut self, entries: &mut Vec<Entry>) {
        let repeats = |at: usize| entries[..at].iter().any(|earlier| earlier.key == entries[at].key);
        if entries.len() <= 8 && !(0..entries.len()).any(repeats) {
            return;
        }
        let mut seen = FxHashMap::<_, Span>::with_capacity_and_hasher(entries.len(), Default::default());
        entries.retain(|entry| {
            let first = seen.insert(entry.key.clone(), entry.at);
            first.map(|first| self.twice(&format!("`{}`", entry.key), first, entry.at)).is_none()
        });
    }

    fn unknown_key(&mut self, entry: &Entry, shape: Shape) {
        let names: Vec<_> = shape.keys().map(|key| key.name).collect();
        let help = self
            .suggest(&entry.key, names.iter().copied())
            .or_else(|| {
                usual_word(&entry.key).filter(|key| names.contains(key)).map(|key| format!("did you mean `{key}`?"))
            })
            .unwrap_or_else(|| match shape {
                Shape::Entity(_) | Shape::Kind => {
                    format!("a property of your own goes under `props`; the keys here are {}", names.join(", "))
                }
                _ => format!("the keys here are {}", names.join(", ")),
            });
        self.fault_with(entry.at, format!("unknown key `{}`", entry.key), help);
    }
}

/// The key for what other systems call by this name.
fn usual_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "on_death" | "on_die" | "on_defeat" => "swansong",
        "attack" => "power",
        "aggressive" => "hostile",
        "friendly" | "companion" => "ally",
        "blocks" => "guards",
        "health" | "hit_points" | "hitpoints" => "hp",
        "location" | "in" | "room" | "start" => "at",
        "rooms" => "locations",
        "npcs" | "people" => "characters",
        "synonyms" => "aliases",
        "type" => "kind",
        "desc" => "description",
        "gender" => "pronoun",
        "concealed" => "hidden",
        "found_in" => "at",
        _ => return None,
    })
}

const WHOLE_NUMBER: &str = "a whole number of at most 18 digits";

fn spell_out_direction(exit: &mut Entry) {
    let direction = Direction::new(&exit.key);
    if direction.name() != &*exit.key {
        exit.key = direction.name().into();
    }
}
