//! Where each name in a world's files is defined and used. Only an editor asks for this, so loading never builds it.
//!
//! The index reads text and not compiled code, so it is exact to the byte and works on a line that is half typed.

mod code;
mod colours;
mod excerpt;
mod literals;
pub mod names;
pub mod rename;
mod slot;
mod tokens;
mod yaml;

use std::sync::Arc;

use ecow::EcoString;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    diagnostic::{FileId, Source, Span, words},
    load::{self, node::Node},
    script::analysis::{
        declared_by,
        types::{InferredType, Which},
    },
    world::{Classes, Entity, World},
};
pub use colours::Colour;
use excerpt::Excerpt;
pub use slot::Slot;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Yaml,
    Rhai,
    Play,
    /// An importer's file, a picture or a style sheet.
    Data,
}

impl Language {
    pub fn of(path: &std::path::Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("yaml" | "yml") => Self::Yaml,
            Some("rhai") => Self::Rhai,
            Some("play") => Self::Play,
            _ => Self::Data,
        }
    }
}

/// Something that an author names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub namespace: Namespace,
    pub name: EcoString,
    /// What tells it from others of its name: whose topic or stage it is, or where a local is declared.
    pub owner: Option<EcoString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namespace {
    Id,
    Kind,
    Verb,
    Var,
    Data,
    Prop,
    Topic,
    Stage,
    /// Methods too, as one call may reach either.
    Function,
    Constant,
    Local,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// With the offset at which all that it defines ends, or for a local its scope.
    Definition(u32),
    Use,
    /// A text that is joined to another, or sought in one, and so may be part of a name.
    Fragment,
    /// Code that shows the names of its slot, takes them apart, or takes them from the player.
    Spelling,
    /// Code that reaches the members of its slot without naming them.
    Indirect,
}

/// One word of a file, and what it stands for.
pub struct Mention {
    pub at: Span,
    pub name: EcoString,
    pub slot: Slot,
    pub role: Role,
    pub symbol: Option<Symbol>,
    /// It stands in code without quotes.
    pub is_bare: bool,
}

pub struct Index {
    pub world: Arc<World>,
    pub mentions: Vec<Mention>,
    pub colours: Vec<(Span, Colour)>,
    /// What each function read so far gives, where it is one expression that shows it.
    results: FxHashMap<EcoString, InferredType>,
    /// The names of the author's functions and methods.
    functions: FxHashSet<EcoString>,
    verbs_with_patterns: FxHashSet<EcoString>,
    /// The kinds that `create` is called with.
    created_kinds: FxHashSet<EcoString>,
}

impl Symbol {
    /// Whether both may be the same thing. An unknown owner may be any.
    pub fn matches(&self, other: &Self) -> bool {
        (self.namespace, &self.name) == (other.namespace, &other.name)
            && self.owner.as_ref().zip(other.owner.as_ref()).is_none_or(|(ours, theirs)| ours == theirs)
    }
}

impl Mention {
    pub fn is_definition(&self) -> bool {
        matches!(self.role, Role::Definition(_))
    }
}

impl Index {
    /// An index of no files yet, which takes the meaning of names from `world`.
    pub fn new(world: &Arc<World>) -> Self {
        let methods = world.definitions().flat_map(|entity| &entity.methods).map(|method| &*method.name);
        Self {
            world: world.clone(),
            mentions: Vec::new(),
            colours: Vec::new(),
            results: FxHashMap::default(),
            functions: declared_by(world, "fn").into_iter().chain(methods).map(EcoString::from).collect(),
            verbs_with_patterns: FxHashSet::default(),
            created_kinds: FxHashSet::default(),
        }
    }

    pub fn add(&mut self, file: FileId, language: Language, source: &Source) {
        let text = &source.text;
        match language {
            Language::Yaml => self.add_tree(&load::parse_leniently(text, file), text),
            Language::Rhai => code::add(self, &Excerpt::verbatim(file, text, 0), None, &[]),
            Language::Play => text.lines().for_each(|line| self.add_play_line(file, source, line.trim_start())),
            Language::Data => self.add_stored_words(file, source, text),
        }
    }

    pub fn add_tree(&mut self, root: &Node, text: &str) {
        yaml::add(self, root, text);
    }

    fn add_play_line(&mut self, file: FileId, source: &Source, line: &str) {
        let Some(line) = line.strip_prefix('@') else { return };
        let (directive, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
        let (rest, span) = (rest.trim(), |part| Span::new(file, source.range_of(part)));
        self.note(span(directive), directive, Slot::Directive, Role::Use);
        match &*directive.to_ascii_lowercase() {
            "assert" => code::add(self, &Excerpt::verbatim(file, rest, span(rest).start), None, &[]),
            "world" => _ = self.note(span(rest), rest, Slot::World, Role::Use),
            "from" => _ = self.note(span(rest), rest, Slot::File(Language::Data), Role::Use),
            "save" | "state" => self.add_stored_words(file, source, rest),
            _ => {}
        }
    }

    /// Notes the words of a text whose meaning is not ours to know, with and without what hyphens join them to.
    fn add_stored_words(&mut self, file: FileId, source: &Source, text: &str) {
        for word in words(text).chain(text.split(['"', '\n']).filter(|part| part.contains(['-', ' ']))) {
            self.note(Span::new(file, source.range_of(word)), word, Slot::Stored, Role::Use);
        }
    }

    /// Records a word, with the symbol that its slot makes of it.
    fn note(&mut self, at: Span, name: &str, slot: Slot, role: Role) -> &mut Mention {
        let has_topic = |entity: &Entity| entity.topics.iter().any(|topic| topic.id == name);
        let has_stage = |entity: &Entity| entity.stages.iter().any(|(stage, _)| stage == name);
        let definition = |of: Option<Which>| of?.definition(&self.world);
        let (namespace, owner) = match slot {
            _ if !matches!(role, Role::Use | Role::Definition(_)) => (None, None),
            Slot::Id(_) | Slot::Holder | Slot::Scenery => (Some(Namespace::Id), None),
            Slot::Kind(_) => (Some(Namespace::Kind), None),
            Slot::Verb => (Some(Namespace::Verb), None),
            Slot::Var => (Some(Namespace::Var), None),
            Slot::Data => (Some(Namespace::Data), None),
            Slot::Prop => (Some(Namespace::Prop), None),
            Slot::Function => (Some(Namespace::Function), None),
            Slot::Member(..) => (self.world.prop_ids.contains_key(name).then_some(Namespace::Prop), None),
            Slot::Topic(of) => {
                (Some(Namespace::Topic), definition(of).and_then(|of| self.first_to_have(of, has_topic)))
            }
            Slot::Stage(of) => {
                (Some(Namespace::Stage), definition(of).and_then(|of| self.first_to_have(of, has_stage)))
            }
            _ => (None, None),
        };
        let symbol = namespace.map(|namespace| Symbol { namespace, name: name.into(), owner });
        self.mentions.push_mut(Mention { at, name: name.into(), slot, role, symbol, is_bare: false })
    }

    /// As `note`, for a whole text that may hold an id within it: `hall/bench` is scenery in `hall`.
    fn note_text(&mut self, excerpt: &Excerpt, range: std::ops::Range<usize>, slot: Slot, role: Role) {
        let name = &excerpt.text[range.clone()];
        if let (Slot::Id(_) | Slot::Holder, Role::Use, Some((location, _))) = (slot, role, name.split_once('/'))
            && let Some(written) = self.entity(name).map(|scenery| scenery.written)
            && self.world.file(written.file).source.text.get(written.range()) != Some(name)
        {
            let at = excerpt.span(range.start..range.start + location.len());
            self.note(at, location, Slot::Id(Classes::LOCATIONS), role);
        }
        self.note(excerpt.span(range), name, slot, role);
    }

    /// The id of the furthest of an entity and its kinds that passes a test.
    fn first_to_have(&self, entity: &Entity, test: impl Fn(&Entity) -> bool) -> Option<EcoString> {
        let kinds = self.world.lineage(entity.kind).map(|kind| &kind.template);
        [entity].into_iter().chain(kinds).filter(|entity| test(entity)).last().map(|entity| entity.id.clone())
    }

    pub fn entity(&self, id: &str) -> Option<&Entity> {
        self.world.ids.get(id).and_then(|id| self.world.entities.get(id.index()))
    }

    /// The word at a byte of a file, or that ends there.
    pub fn at(&self, file: FileId, offset: usize) -> Option<&Mention> {
        let covers = |at: Span| at.file == file && (at.range().start..=at.range().end).contains(&offset);
        let words = self.mentions.iter().filter(|it| it.is_definition() || it.role == Role::Use);
        words.filter(|it| covers(it.at)).min_by_key(|it| (it.symbol.is_none(), it.at.len))
    }

    /// A symbol's definitions and uses.
    pub fn references(&self, symbol: &Symbol) -> impl Iterator<Item = &Mention> {
        self.mentions.iter().filter(|mention| mention.symbol.as_ref().is_some_and(|own| own.matches(symbol)))
    }

    pub fn definitions(&self, symbol: &Symbol) -> impl Iterator<Item = &Mention> {
        self.references(symbol).filter(|mention| mention.is_definition())
    }
}
