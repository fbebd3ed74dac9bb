//! Builds the author's kinds, each after the kind that it extends.

use super::{
    Loader,
    node::{Entry, Node},
};
use crate::{
    limits,
    world::{
        Class, Classes, Entity, Kind, KindId, Preset,
        preset::{standard_kind, standard_kinds},
    },
};

impl Loader<'_> {
    /// Gives each kind its id and class, and returns their definitions in the order of their ids.
    pub(super) fn declare_kinds<'n>(&mut self, entries: &'n [Entry]) -> Vec<&'n Entry> {
        let mut declared = Vec::new();
        for entry in entries {
            self.declare_kind(entry, entries, &mut Vec::new(), &mut declared);
        }
        declared
    }

    fn declare_kind<'n>(
        &mut self,
        entry: &'n Entry,
        all: &'n [Entry],
        open: &mut Vec<&'n str>,
        declared: &mut Vec<&'n Entry>,
    ) {
        let name = &*entry.key;
        if self.world.kind_named(name).is_some() {
            return;
        }
        let extends = entry.value.get("extends");
        open.push(name);
        // A kind may take a host type's name, and then extends that type.
        let parent = extends.and_then(Node::text).filter(|parent| &***parent != name || standard_kind(name).is_none());
        let parent = parent.and_then(|parent| all.iter().find(|entry| entry.key == *parent));
        let (class, preset, parent) = match (extends, parent) {
            (Some(extends), Some(parent)) if open.contains(&&*parent.key) || open.len() > limits::NESTING => {
                let chain = format!("{} -> {}", open.join(" -> "), parent.key);
                let fault = if open.len() > limits::NESTING {
                    format!("are nested deeper than the limit of {}", limits::NESTING)
                } else {
                    "form a cycle".to_owned()
                };
                self.fault(extends.at, format!("these kinds {fault}: {chain}"));
                (Class::Item, None, None)
            }
            (None, _) => {
                self.fault_with(
                    entry.at,
                    format!("the kind `{name}` needs `extends`"),
                    "name a host type, such as `item` or `monster`, or another kind".to_owned(),
                );
                (Class::Item, None, None)
            }
            (Some(_), parent) => {
                parent.into_iter().for_each(|parent| self.declare_kind(parent, all, open, declared));
                self.kind_of(extends, Classes::ENTITIES)
            }
        };
        open.pop();
        // Kinds written in order are never open together, so their depth shows only here.
        let too_deep = self.world.lineage(parent).count() > limits::NESTING;
        if too_deep {
            self.fault(entry.at, format!("`{name}` extends more kinds than the limit of {}", limits::NESTING));
        }
        let parent = parent.filter(|_| !too_deep);
        let kind = KindId(self.world.kinds.len() as u32);
        let template =
            Entity { kind: Some(kind), ..Entity::new(entry.key.clone(), class, entry.at).with_preset(preset) };
        self.world.kind_ids.insert(entry.key.clone(), kind);
        self.world.kinds.push(Kind { parent, template, required: Vec::new() });
        declared.push(entry);
    }

    /// The class, preset and kind that a `kind` or `extends` value names. Without one, the plainest class allowed.
    pub(super) fn kind_of(
        &mut self,
        node: Option<&Node>,
        allowed: Classes,
    ) -> (Class, Option<&'static Preset>, Option<KindId>) {
        let plainest = allowed.iter().find(|&class| class == Class::Item).or(allowed.iter().next());
        let default = (plainest.expect("a section holds some class"), None, None);
        let Some((name, at)) = node.and_then(|node| Some((node.text()?, node.at))) else { return default };
        let kind = self.world.kind_named(name);
        let template = kind.map(|kind| &self.world.kind(kind).template);
        match template.map(|template| (template.class, template.preset)).or_else(|| standard_kind(name)) {
            Some((class, preset)) if allowed.has(class) => return (class, preset, kind),
            Some((class, preset)) => {
                let made = preset.map_or(class.a(), |preset| preset.a.to_owned());
                self.fault(at, format!("the kind `{name}` makes {made}, and this must be {}", allowed.a()))
            }
            None => {
                let kinds = self.world.kinds.iter().map(|kind| &kind.template).filter(|kind| allowed.has(kind.class));
                let names: Vec<_> =
                    standard_kinds(allowed).map(|name| -> &str { name }).chain(kinds.map(|kind| &*kind.id)).collect();
                let help = self
                    .suggest(name, names.iter().copied())
                    .unwrap_or_else(|| format!("the kinds here are {}", names[..names.len().min(30)].join(", ")));
                self.fault_with(at, format!("unknown kind `{name}`"), help);
            }
        }
        default
    }

    pub(super) fn build_kinds(&mut self, declared: &[&Entry]) {
        for (index, entry) in declared.iter().enumerate() {
            let Kind { parent, template, .. } = &self.world.kinds[index];
            let mut required = parent.map_or_else(Vec::new, |parent| self.world.kind(parent).required.clone());
            required.extend(
                entry.value.texts("abstract").map(|(name, _)| name.split('(').next().unwrap_or_default().trim().into()),
            );
            let mut template = self.inherit(template, *parent);
            self.apply(&mut template, &entry.value);
            let kind = &mut self.world.kinds[index];
            (kind.template, kind.required) = (template, required);
        }
        // Defaults that depend on other values are filled in last, so that no descendant inherits them.
        self.world.prototypes = self.world.kinds.iter().map(|kind| kind.template.clone().with_defaults()).collect();
    }

    /// A declared entity with all that it takes from a kind.
    pub(super) fn inherit(&self, declared: &Entity, from: Option<KindId>) -> Entity {
        let Entity { id, kind, written, .. } = declared;
        from.map_or_else(
            || declared.clone(),
            |from| Entity { id: id.clone(), kind: *kind, written: *written, ..self.world.kind(from).template.clone() },
        )
    }
}
