//! Builds one location, thing or quest from its keys.

use ecow::EcoString;

use super::{
    Loader,
    node::{Content, Entry, Node},
    shape::ENTITY,
};
use crate::{
    limits,
    world::{
        Builtin, Class, Classes, Entity, Id, PRONOUNS, Prop, Role, STATUSES, Topic, Type, Value, preset, words::fold,
    },
};

impl Loader<'_> {
    pub(super) fn build_entity(&mut self, id: Id, body: &Node) {
        let declared = self.world.entity(id);
        let mut entity = self.inherit(declared, declared.kind);
        self.apply(&mut entity, body);
        if !matches!(body.content, Content::Faulty) {
            self.check_complete(&entity, body);
        }
        self.world.entities[id.index()] = entity.with_defaults();
    }

    /// Lays the keys of an entity or a kind over what it inherits.
    pub(super) fn apply(&mut self, entity: &mut Entity, body: &Node) {
        for entry @ Entry { key, value, .. } in body.entries() {
            let key = key.as_str();
            let structural = ENTITY.iter().find(|known| known.name == key);
            let builtin = structural.is_none().then(|| Prop::builtin_named(key)).flatten();
            let on = structural.map(|known| known.on).or(builtin.map(|(_, builtin)| builtin.in_yaml));
            if let Some(on) = on.filter(|on| !on.has(entity.class)) {
                self.misplaced(entity, entry, &on.a());
            } else if let Some(trigger) = structural.and_then(|known| known.trigger) {
                self.build_hooks(entity, trigger, entry);
            } else if let Some((prop, builtin)) = builtin {
                let is_widespread = prop == Prop::AT && self.is_widespread(value);
                let value = if is_widespread { None } else { self.property(entity, prop, builtin, value) };
                entity.values.replace(prop, value);
                if prop == Prop::AT {
                    entity.values.replace(Prop::WIDESPREAD, is_widespread.then_some(true.into()));
                }
            } else {
                match key {
                    "props" => self.build_props(entity, value.entries()),
                    "methods" => value.entries().iter().for_each(|method| self.build_method(entity, method)),
                    "picture" => entity.picture = self.picture(value),
                    "exits" => self.build_exits(entity, value.entries()),
                    "topics" => value.entries().iter().for_each(|topic| self.build_topic(entity, topic)),
                    "stages" => value.entries().iter().for_each(|stage| self.build_stage(entity, stage)),
                    _ => {}
                }
            }
        }
        match entity.class {
            Class::Location => self.build_grid(entity, body),
            Class::Item => self.check_abilities(entity, body),
            _ => {}
        }
    }

    /// Refuses a key that an entity has no use for. `users` says what has.
    fn misplaced(&mut self, entity: &Entity, Entry { key, at, .. }: &Entry, users: &str) {
        let help = format!("`{key}` is for {users}; give it that `kind`, or put the value under `props`");
        self.fault_with(*at, format!("`{}` is {}, which has no `{key}`", entity.id, entity.a()), help);
    }

    /// Refuses an item's keys that do nothing without some flag that it lacks.
    fn check_abilities(&mut self, item: &Entity, body: &Node) {
        let mut values = item.values.clone();
        preset::imply_flags(&mut values);
        for entry in body.entries().iter().filter(|entry| !entry.value.is_null()) {
            if let Some((prop, _)) = Prop::builtin_named(&entry.key)
                && !preset::has_use_for(&values, prop)
            {
                self.misplaced(item, entry, &preset::users_of(prop).unwrap_or_default());
            }
        }
        if let (Some(at), Some(_)) = (body.get("at"), body.get("part_of")) {
            self.fault(at.at, "a part is wherever its owner is, so it has no `at`");
        }
    }

    fn property(&mut self, entity: &Entity, prop: Prop, builtin: &Builtin, node: &Node) -> Option<Value> {
        match builtin.holds {
            Type::Int | Type::Limit => node.int().map(Value::Int),
            Type::Flag => node.flag().map(Value::Flag),
            Type::Prose => self.prose(node, &entity.id, builtin.name),
            Type::Thing(classes) => self.reference(node, classes).map(Value::Thing),
            Type::Texts if !node.is_null() => {
                let inherited = entity.values.get(prop).into_iter().flat_map(Value::list).cloned();
                Some(inherited.chain(node.items().iter().filter_map(Node::text).cloned().map(Value::Text)).collect())
            }
            _ => node.text().map(|text| Value::Text(trimmed(text))),
        }
    }

    fn build_topic(&mut self, entity: &mut Entity, Entry { key, at, value }: &Entry) {
        entity.topics.retain(|topic| topic.id != *key);
        if !matches!(value.content, Content::Map(_)) {
            return;
        }
        if value.get("reply").or(value.get("run")).is_none() {
            self.fault(*at, format!("the topic `{key}` needs `reply` or `run`"));
        }
        let label = |part| format!("topics.{key}.{part}");
        let topic = Topic {
            id: key.clone(),
            prompt: value.get("prompt").and_then(|text| self.prose(text, &entity.id, &label("prompt"))),
            reply: value.get("reply").and_then(|text| self.prose(text, &entity.id, &label("reply"))),
            names: [key]
                .into_iter()
                .chain(value.texts("aliases").map(|(alias, _)| alias))
                .map(|name| fold(name))
                .collect(),
            condition: value.get("if").and_then(|code| self.code(code, &entity.id, &label("if"), Role::Condition)),
            run: value.get("run").and_then(|code| self.code(code, &entity.id, &label("run"), Role::Hook)),
            once: value.get("once").and_then(Node::flag).unwrap_or_default(),
        };
        entity.topics.push(topic);
    }

    fn build_stage(&mut self, entity: &mut Entity, Entry { key, value, .. }: &Entry) {
        entity.stages.retain(|(stage, _)| stage != key);
        let text = self.prose(value, &entity.id, &format!("stages.{key}"));
        entity.stages.extend(text.map(|text| (key.clone(), text)));
    }

    /// Checks what can be judged only once all of an entity's keys are in.
    fn check_complete(&mut self, entity: &Entity, body: &Node) {
        let (id, class) = (&entity.id, entity.class);
        let place = |key| body.get(key).map_or(entity.written, |node| node.at);
        let required = [
            (Prop::NAME, class != Class::Player),
            (Prop::HP, Classes::MONSTERS.has(class)),
            (Prop::AT, class == Class::Player),
        ];
        for (prop, _) in required.into_iter().filter(|&(prop, needed)| needed && entity.values.get(prop).is_none()) {
            let key = self.world.prop_name(prop);
            if body.get(key).is_none() {
                // In an extension, this may be meant to add to one of the base's.
                let layer = |entity: &Entity| self.world.file(entity.written.file).layer;
                let below =
                    self.world.entities.iter().filter(|other| layer(other) < layer(entity) && !other.id.is_empty());
                let help =
                    (prop == Prop::NAME && self.faults.len() < limits::SUGGESTIONS && below.clone().next().is_some())
                        .then(|| {
                            let guess = self.suggest(id, below.map(|other| &*other.id));
                            guess.unwrap_or_else(|| {
                                "the base has no such id; `questline map --ids` shows its locations".to_owned()
                            })
                        });
                let is_null = body.entries().iter().any(|entry| entry.key == key && entry.value.at.len > 0);
                let help = is_null.then(|| "YAML reads `null` as nothing; put the word in quotes".to_owned()).or(help);
                self.fault_with(entity.written, format!("`{id}` needs `{key}`"), help);
            }
        }
        if entity.values.get(Prop::NAME).is_some_and(|name| name.text().is_empty()) {
            self.fault(place("name"), "a name cannot be empty");
        }
        let least = i64::from(class != Class::Character);
        if entity.values.get(Prop::HP).is_some_and(|hp| hp.int() < least) {
            self.fault(place("hp"), format!("`hp` must be at least {least}"));
        }
        for prop in [Prop::WEIGHT, Prop::MAX_WEIGHT, Prop::CAPACITY] {
            if entity.values.get(prop).is_some_and(|amount| amount.int() < 0) {
                let key = prop.builtin().map_or("", |builtin| builtin.name);
                self.fault(place(key), format!("`{key}` cannot be less than 0"));
            }
        }
        if let Some(pronoun) = entity.values.get(Prop::PRONOUN).filter(|pronoun| !PRONOUNS.contains(&pronoun.text())) {
            let help = format!("a pronoun is one of {}", PRONOUNS.join(", "));
            self.fault_with(place("pronoun"), format!("unknown pronoun `{}`", pronoun.text()), help);
        }
        if entity.values.is_true(Prop::ENTERABLE) || entity.values.is_true(Prop::VEHICLE) {
            let is_ruled_out = |flag| entity.values.get(flag) == Some(&Value::Flag(false));
            if is_ruled_out(Prop::CONTAINER) && is_ruled_out(Prop::SUPPORTER) {
                self.fault(
                    place("enterable"),
                    format!("`{id}` can be entered only if it is a container or a supporter"),
                );
            }
        }
        if let Some(method) = entity.kind.and_then(|kind| self.world.kind(kind).missing_method(entity)) {
            self.fault(entity.written, format!("`{id}` needs the method `{method}`, which its kind leaves abstract"));
        }
        if let Some(status) = entity.values.get(Prop::STATUS).filter(|status| !STATUSES.contains(&status.text())) {
            self.fault_with(
                place("status"),
                format!("unknown status `{}`", status.text()),
                format!("a status is one of {}", STATUSES.join(", ")),
            );
        }
        let stages = || entity.stages.iter().map(|(stage, _)| &**stage);
        if let Some(stage) =
            entity.values.get(Prop::STAGE).map(Value::text).filter(|&stage| !stages().any(|known| known == stage))
        {
            self.fault_with(place("stage"), format!("`{id}` has no stage `{stage}`"), self.suggest(stage, stages()));
        }
    }
}

/// A text without the line break that a YAML block ends in, or other trailing space.
pub fn trimmed(text: &EcoString) -> EcoString {
    if text.ends_with(char::is_whitespace) { text.trim_end().into() } else { text.clone() }
}
