//! Builds a location's exits, and the world's own direction words.

use super::{
    Loader,
    node::{Content, Entry, Node},
};
use crate::{
    diagnostic::Span,
    world::{Classes, Direction, Entity, Exit, Id, Prop, Role, words::fold},
};

impl Loader<'_> {
    pub(super) fn build_directions(&mut self, entries: &[Entry]) {
        for Entry { key, at, value } in entries {
            let direction = Direction::new(key);
            let synonyms = value.items().iter().filter_map(|synonym| Some((synonym.text()?, synonym.at)));
            for (word, at) in [(key, *at)].into_iter().chain(synonyms) {
                match self.world.directions.insert(fold(word), direction.clone()) {
                    _ if fold(word).is_empty() => self.fault(at, NEEDS_A_WORD),
                    Some(other) if other != direction => {
                        self.fault(at, format!("`{word}` already means `{}`", other.name()));
                    }
                    _ => {}
                }
            }
        }
    }

    /// Adds exits, each in place of any that the location inherits in that direction.
    pub(super) fn build_exits(&mut self, location: &mut Entity, entries: &[Entry]) {
        let directions: Vec<_> = entries.iter().map(|entry| self.world.direction(&entry.key)).collect();
        location.exits.retain(|exit| !directions.contains(&exit.direction));
        for (at, (entry, direction)) in entries.iter().zip(&directions).enumerate() {
            let synonym = || directions[..at].iter().position(|earlier| earlier == direction);
            if entry.key.is_empty() {
                self.fault(entry.at, NEEDS_A_WORD);
            } else if let Some(first) = (!self.world.directions.is_empty()).then(synonym).flatten() {
                self.twice(&format!("the exit `{}`", direction.name()), entries[first].at, entry.at);
            } else {
                let branches = self.branches(location, direction, entry);
                location.exits.extend(branches);
            }
        }
        location.exits.sort_by_key(|exit| exit.direction.rank());
    }

    fn branches(&mut self, location: &Entity, direction: &Direction, Entry { at, value, .. }: &Entry) -> Vec<Exit> {
        let Content::List(nodes) = &value.content else {
            // By itself, `blocked` without `to` speaks whatever the condition.
            let always = |exit: Exit| Exit { condition: exit.condition.filter(|_| exit.to.is_some()), ..exit };
            return self.branch(location, direction, value, *at).map(always).into_iter().collect();
        };
        let mut branches = Vec::<Exit>::new();
        for node in nodes {
            if branches.last().is_some_and(|last| last.condition.is_none() && last.chance.is_none()) {
                let help = "give that one an `if` or a `chance`, or put it last".to_owned();
                self.fault_with(node.at, "this branch is never taken, as the one before it always applies", help);
                break;
            }
            branches.extend(self.branch(location, direction, node, node.at));
        }
        branches
    }

    fn branch(&mut self, location: &Entity, direction: &Direction, node: &Node, at: Span) -> Option<Exit> {
        let name = direction.name();
        match node.content {
            Content::Scalar(..) => {
                return Some(Exit::plain(direction.clone(), self.reference(node, Classes::LOCATIONS)));
            }
            Content::Map(_) if node.get("to").or(node.get("blocked")).is_some() => {}
            Content::Map(_) => {
                self.fault(at, format!("the exit `{name}` needs `to` or `blocked`"));
                return None;
            }
            _ => return None,
        }
        let chance = node.get("chance").and_then(|chance| Some((chance.int()?, chance.at)));
        if let Some((chance, at)) = chance.filter(|(chance, _)| !(0..=100).contains(chance)) {
            self.fault(at, format!("`chance` is a percentage from 0 to 100, not {chance}"));
        }
        if let (Some(say), None) = (node.get("say"), node.get("to")) {
            self.fault(say.at, "`say` is shown on the way through, and this exit has no `to`");
        }
        let label = |part| format!("exits.{name}.{part}");
        Some(Exit {
            direction: direction.clone(),
            to: node.get("to").and_then(|to| self.reference(to, Classes::LOCATIONS)),
            door: node.get("door").and_then(|door| self.door(door)),
            condition: node.get("if").and_then(|code| self.code(code, &location.id, &label("if"), Role::Condition)),
            chance: chance.map(|(chance, _)| chance),
            say: node.get("say").and_then(|text| self.prose(text, &location.id, &label("say"))),
            blocked: node.get("blocked").and_then(|text| self.prose(text, &location.id, &label("blocked"))),
            is_hidden: node.get("hidden").and_then(Node::flag).unwrap_or_default(),
        })
    }

    fn door(&mut self, node: &Node) -> Option<Id> {
        let named = node.text().and_then(|name| self.world.ids.get(name)).map(|&id| self.world.entity(id));
        if let Some(other) = named.filter(|entity| !entity.values.is_true(Prop::IS_DOOR)) {
            self.fault(node.at, format!("`{}` is {}, and this must be a door", other.id, other.a()));
            return None;
        }
        self.reference(node, Classes::ITEMS)
    }
}

const NEEDS_A_WORD: &str = "a direction needs a word that the player can type";
