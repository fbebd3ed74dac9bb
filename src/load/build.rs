//! Turns the merged tree into a world: names first, so that every reference can then be resolved.

use std::sync::Arc;

use super::{
    Loader,
    node::{Content, Entry, Node, Reading},
    shape::{SECTIONS, WORLD},
};
use crate::{
    diagnostic::Span,
    limits,
    world::{Builtin, Class, Classes, Entity, Id, Person, Prop, Trigger, Value},
};

impl Loader<'_> {
    pub(super) fn build(&mut self, root: &Node) {
        let text = |key| root.get(key).and_then(Node::text).map(|text| text.trim().to_owned());
        self.world.title = text("title").unwrap_or_default();
        self.world.summary = text("summary").unwrap_or_default();
        let credits = ["author", "version", "ifid", "cover"].into_iter();
        self.world.credits = credits.filter_map(|key| Some((key, text(key)?))).collect();
        self.build_attachments(root);
        self.world.person = match self.setting(root, "person") {
            "first" => Person::First,
            "third" => Person::Third,
            _ => Person::Second,
        };
        self.world.has_lists = self.setting(root, "listing") == "lists";
        self.world.implicit_actions = root.get("implicit_actions").and_then(Node::flag).unwrap_or(true);
        self.build_directions(root.section("directions"));

        let player = root.entries().iter().find(|entry| &*entry.key == "player").cloned();
        let player =
            player.unwrap_or_else(|| Entry { key: "player".into(), at: Span::default(), value: Node::default() });
        let count: usize = SECTIONS.iter().map(|(section, _)| root.section(section).len()).sum();
        if count > limits::ENTITIES {
            return self
                .fault(root.at, format!("the world has {count} entities, and the limit is {}", limits::ENTITIES));
        }

        self.build_verbs(root);
        let kinds = self.declare_kinds(root.section("kinds"));
        let mut story = Entity::new("".into(), Class::Story, root.at);
        self.world.entities.reserve(count + 2);
        self.world.ids.reserve(count + 1);
        self.world.entities.push(story.clone());
        let mut bodies = Vec::with_capacity(count + 1);
        let sections = SECTIONS.map(|(section, classes)| (root.section(section), classes));
        for (entries, classes) in [(std::slice::from_ref(&player), Classes::PLAYER)].into_iter().chain(sections) {
            let start = self.world.entities.len() as u32;
            bodies.extend(entries.iter().filter_map(|entry| Some((self.declare(entry, classes)?, &entry.value))));
            self.world.sections.push((classes, start..self.world.entities.len() as u32));
        }

        self.build_kinds(&kinds);
        for &(id, body) in &bodies {
            self.build_entity(id, body);
        }
        self.settle_places(&bodies, &kinds);
        bodies.iter().for_each(|&(id, body)| self.check_position(id, body));
        self.check_fighters(&bodies, &kinds);
        let has_tiles = self.world.definitions().any(|entity| entity.grid.is_some());
        self.world.has_tiles = has_tiles;
        self.world.may_change_player = self.world.files.iter().any(|file| file.source.text.contains("play_as"));
        let acts = |id: &Id| self.world.entity(*id).has_hook(Trigger::Turn);
        self.world.actors = self.world.all(Classes::CHARACTERS).filter(acts).collect();

        for entry in root.entries() {
            if let Some(trigger) = WORLD.iter().find(|key| key.name == &*entry.key).and_then(|key| key.trigger) {
                self.build_hooks(&mut story, trigger, entry);
            }
        }
        self.build_combat_rules(&mut story, root);
        self.build_props(&mut story, root.section("vars"));
        let used = self.world.definitions().flat_map(|entity| entity.values.iter());
        used.filter_map(|(prop, _)| prop.in_use_flag()).for_each(|flag| story.values.set(flag, true));
        self.world.intro = root.get("intro").and_then(|intro| self.prose(intro, &story.id, "intro"));
        self.world.entities[Id::STORY.index()] = story;
        self.world.data = root.section("data").iter().map(|entry| (entry.key.clone(), plain(&entry.value))).collect();
        self.build_messages(root.section("messages"));
        self.build_keys(root.section("keys"));
    }

    /// Gives an entity its id and class.
    fn declare(&mut self, entry: &Entry, classes: Classes) -> Option<Id> {
        let id = Id(self.world.entities.len() as u32);
        if entry.key.trim().is_empty() || entry.key.contains('#') {
            self.fault(entry.at, "an id cannot be empty or hold `#`");
            return None;
        }
        match *self.world.ids.entry(entry.key.clone()).or_insert(id) {
            first if first == id => {}
            Id::PLAYER => {
                self.fault(entry.at, "the id `player` is taken");
                return None;
            }
            first => {
                self.twice(&format!("the id `{}`", entry.key), self.world.entity(first).written, entry.at);
                return None;
            }
        }
        let (class, preset, kind) = self.kind_of(entry.value.get("kind"), classes);
        self.world
            .entities
            .push(Entity { kind, ..Entity::new(entry.key.clone(), class, entry.at).with_preset(preset) });
        Some(id)
    }

    /// The entity that a value names, which must be of one of the classes.
    pub(super) fn reference(&mut self, node: &Node, classes: Classes) -> Option<Id> {
        let name = node.text()?;
        let Some(&id) = self.world.ids.get(name) else {
            let ids = self.world.entities.iter().filter(|entity| classes.has(entity.class)).map(|entity| &*entity.id);
            let help = self.suggest(name, ids);
            self.fault_with(node.at, format!("unknown id `{name}`"), help);
            return None;
        };
        let entity = self.world.entity(id);
        if !classes.has(entity.class) {
            self.fault(node.at, format!("`{name}` is {}, and this must be {}", entity.a(), classes.a()));
            return None;
        }
        Some(id)
    }

    pub(super) fn build_props(&mut self, entity: &mut Entity, entries: &[Entry]) {
        for Entry { key, at, value } in entries {
            let is_taken = |(prop, builtin): (Prop, &Builtin)| {
                prop.is_reserved() && builtin.readable.has(entity.class) && entity.has_use_for(prop)
            };
            if Prop::builtin_named(key).is_some_and(is_taken) {
                self.fault_with(
                    *at,
                    format!("{} already has a property `{key}`", entity.a()),
                    "choose another name".to_owned(),
                );
                continue;
            }
            let prop = *self.world.prop_ids.entry(key.clone()).or_insert_with(|| {
                self.world.props.push((key.clone(), *at));
                Prop::authored(self.world.props.len() - 1)
            });
            entity.values.set(prop, plain(value));
        }
    }
}

/// A YAML value as scripts see it.
fn plain(node: &Node) -> Value {
    match &node.content {
        Content::Null | Content::Faulty => Value::Nothing,
        Content::Scalar(_, Reading::Flag) => node.flag().into(),
        Content::Scalar(_, Reading::Int) => node.int().into(),
        Content::Scalar(text, Reading::Float) => text.parse().map_or(Value::Nothing, Value::Float),
        Content::Scalar(text, _) => Value::Text(text.clone()),
        Content::List(items) => items.iter().map(plain).collect(),
        Content::Map(entries) => {
            Value::Map(Arc::new(entries.iter().map(|entry| (entry.key.clone(), plain(&entry.value))).collect()))
        }
    }
}
