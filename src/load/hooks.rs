//! Collects the Rhai written in YAML: hooks, conditions and methods.

use ecow::EcoString;

use super::{
    Loader,
    node::{Entry, Node},
};
use crate::world::{Code, CodeId, Entity, Method, Role, Trigger, VerbId};

impl Loader<'_> {
    pub(super) fn code(&mut self, node: &Node, owner: &EcoString, key: &str, role: Role) -> Option<CodeId> {
        let label = if owner.is_empty() { key.to_owned() } else { [owner, ".", key].concat() };
        let (text, sees_anyone) =
            (node.text()?.clone(), key.starts_with("before_anyone.") || key.starts_with("after_anyone."));
        self.world.code.push(Code { text, written: node.at, label, owner: owner.clone(), role, sees_anyone });
        Some(CodeId(self.world.code.len() as u32 - 1))
    }

    /// Adds the hooks under one key, such as `on_enter` or `before`.
    pub(super) fn build_hooks(&mut self, entity: &mut Entity, trigger: Trigger, Entry { key, value, .. }: &Entry) {
        let for_verb = match trigger {
            Trigger::Before(_) => Trigger::Before,
            Trigger::After(_) => Trigger::After,
            _ if let Some(role) = role_of_rule(trigger) => {
                let code = self.code(value, &entity.id, key, role);
                entity.hooks.retain(|(inherited, _)| *inherited != trigger);
                return entity.hooks.extend(code.map(|code| (trigger, code)));
            }
            _ => return self.build_hook(entity, trigger, key, value),
        };
        for entry in value.entries() {
            if let Ok(verb) = self.hooked_verb(entry) {
                let verbs = verb.map_or(0..self.world.verbs.len(), |verb| verb.index()..verb.index() + 1);
                self.world.verbs[verbs].iter_mut().for_each(|verb| verb.is_hooked = true);
                verb.into_iter().for_each(|verb| self.world.verbs[verb.index()].is_named = true);
                self.build_hook(entity, for_verb(verb), &format!("{key}.{}", entry.key), &entry.value);
            }
        }
    }

    fn build_hook(&mut self, entity: &mut Entity, trigger: Trigger, key: &str, chain: &Node) {
        if chain.items().first().is_none_or(Node::is_null) {
            entity
                .hooks
                .retain(|&(inherited, code)| inherited != trigger || !self.world.code(code).label.ends_with(key));
        }
        for node in chain.items() {
            let code = self.code(node, &entity.id, key, Role::Hook);
            entity.hooks.extend(code.map(|code| (trigger, code)));
        }
    }

    /// The verb that a key of `before` or `after` names, or none for `any`.
    fn hooked_verb(&mut self, entry: &Entry) -> Result<Option<VerbId>, ()> {
        let name = &*entry.key;
        match self.world.verb_named(name) {
            None if name == "any" => return Ok(None),
            Some(verb) if self.standard.verbs.get(verb.index()).is_none_or(|standard| standard.scriptable) => {
                return Ok(Some(verb));
            }
            Some(_) => self.fault(entry.at, format!("`{name}` is outside the story, so no hook runs for it")),
            None => {
                let synonym = self.standard.verbs.iter().filter(|verb| {
                    verb.patterns.iter().any(|pattern| {
                        pattern.split(' ').next().is_some_and(|first| first.split('/').any(|word| word == name))
                    })
                });
                let help = synonym
                    .min_by_key(|verb| verb.is_library)
                    .map(|verb| format!("that command runs the verb `{}`", verb.name))
                    .or_else(|| self.suggest(name, self.world.verbs.iter().map(|verb| &*verb.name)))
                    .unwrap_or_else(|| "a verb of your own goes under `verbs` first".to_owned());
                self.fault_with(entry.at, format!("unknown verb `{name}`"), help);
            }
        }
        Err(())
    }

    /// Adds a method written as `name` or `name(a, b)`.
    pub(super) fn build_method(&mut self, entity: &mut Entity, Entry { key, at, value }: &Entry) {
        let (name, parameters) = key.split_once('(').unwrap_or((key, ")"));
        let Some(parameters) = parameters.strip_suffix(')') else {
            return self.fault(*at, "a method is written `name` or `name(a, b)`");
        };
        let parameters: Vec<_> =
            parameters.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect();
        let name = name.trim();
        for node in value.items() {
            let code = self.code(node, &entity.id, name, Role::Method(parameters.clone()));
            entity.methods.extend(code.map(|code| Method { name: name.into(), arity: parameters.len(), code }));
        }
    }
}

/// The role of the code under a key that an heir or an extension replaces, where it would add to a hook.
fn role_of_rule(trigger: Trigger) -> Option<Role> {
    match trigger {
        Trigger::Win | Trigger::Lose | Trigger::Doomed | Trigger::Obeys => Some(Role::Decision),
        Trigger::InView | Trigger::InReach => Some(Role::Scope),
        Trigger::DecideBlow => Some(Role::Verdict),
        Trigger::Tactics => Some(Role::Hook),
        _ => None,
    }
}
