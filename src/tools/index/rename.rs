//! Whether a name can be changed by replacing each of its mentions, and nothing else.

use super::{Index, Mention, Namespace, Role, Slot, Symbol};
use crate::{
    actions::ACTIONS,
    diagnostic::{Span, is_in_word},
    script::{
        analysis::{is_identifier, is_reserved, types::InferredType},
        globals::GLOBALS,
    },
    world::{Address, Entity, Prop, preset::standard_kind, words::fold},
};

/// Why a rename would not be complete, and the place that shows it.
pub struct Refusal(pub String, pub Option<Span>);

/// Words that YAML does not always take for text.
const YAML_WORDS: [&str; 7] = ["null", "true", "false", "yes", "no", "on", "off"];

impl Index {
    /// The places to write a symbol's new name, if those are certain to be all.
    pub fn places_to_rename(&self, symbol: &Symbol) -> Result<Vec<Span>, Refusal> {
        if let Some(why) = self.is_fixed(symbol) {
            return Err(Refusal(why.to_owned(), None));
        }
        let mut places: Vec<_> = self.references(symbol).map(|mention| mention.at).collect();
        places.sort_unstable();
        places.dedup();
        let is_reached_indirectly =
            self.mentions.iter().any(|it| it.role == Role::Indirect && self.covers(it.slot, symbol));
        let owners: Vec<_> = self.definitions(&Symbol { owner: None, ..symbol.clone() }).map(owner_of).collect();
        let has_namesakes = owners.iter().any(|owner| *owner != owners[0]);
        for mention in &self.mentions {
            let why = match &mention.symbol {
                Some(own) if own.matches(symbol) && self.is_built_in(mention.at) => "a built-in file has it too",
                Some(own) if own.matches(symbol) && own.owner.is_none() && has_namesakes => {
                    "this may mean another of the same name"
                }
                Some(own) if own.matches(symbol) => continue,
                _ if places.binary_search(&mention.at).is_ok() && !mention.name.is_empty() => {
                    "a YAML alias gives this word another meaning too"
                }
                _ if let Some(why) = self.doubt(mention, symbol, is_reached_indirectly) => why,
                _ => continue,
            };
            return Err(Refusal(why.to_owned(), Some(mention.at)));
        }
        Ok(places)
    }

    /// Why something other than the author's files depends on a name.
    fn is_fixed(&self, symbol: &Symbol) -> Option<&'static str> {
        let (world, name) = (&self.world, &*symbol.name);
        let names_importer =
            |it: &Mention| matches!(it.slot, Slot::Key(_)) && it.name == "importer" && !self.is_built_in(it.at);
        Some(match symbol.namespace {
            Namespace::Local => return None,
            _ if is_the_engines(symbol.namespace, name) => "the engine has that name too",
            _ if self.definitions(symbol).next().is_none() => "no file of the world defines it",
            _ if self.mentions.iter().any(names_importer) => "the world's importer relies on its names",
            Namespace::Id if self.definitions(symbol).any(|it| matches!(it.slot, Slot::Scenery)) => {
                "the id of `scenery` is made of the name that the player reads"
            }
            Namespace::Id if name.parse::<i64>().is_ok() && !(world.code.is_empty() && world.scripts.is_empty()) => {
                "a script can work out an id that is a number"
            }
            Namespace::Verb if !self.verbs_with_patterns.contains(name) => {
                "the player types it; give the verb `patterns` first"
            }
            Namespace::Topic if self.is_asked_by_id(symbol) => {
                "the player can ask about it by this word; add the word to its `aliases` first"
            }
            Namespace::Kind if self.is_named_by_kind(name) => {
                "what is created of it takes this as its name; give the kind a `name` first"
            }
            _ => return None,
        })
    }

    /// Whether only its id leads `ask` to a topic.
    fn is_asked_by_id(&self, symbol: &Symbol) -> bool {
        let owners = self.world.definitions().filter(|entity| {
            let has_topic = |entity: &Entity| entity.topics.iter().any(|topic| topic.id == symbol.name);
            symbol.owner.is_none() || self.first_to_have(entity, has_topic) == symbol.owner
        });
        let mut topics = owners.flat_map(|entity| &entity.topics).filter(|topic| topic.id == symbol.name);
        topics.any(|topic| !topic.names[1..].contains(&fold(&symbol.name)))
    }

    /// Whether a kind without a `name` is created in play.
    fn is_named_by_kind(&self, name: &str) -> bool {
        let kind = self.world.kind_named(name).map(|kind| &self.world.kind(kind).template);
        kind.is_some_and(|kind| kind.values.get(Prop::NAME).is_none()) && self.created_kinds.contains(name)
    }

    /// Why a mention that is not known to be of a symbol may still depend on its name.
    fn doubt(&self, mention: &Mention, symbol: &Symbol, is_reached_indirectly: bool) -> Option<&'static str> {
        let (name, word) = (&*symbol.name, &*mention.name);
        // A text can stand for an id or a handler anywhere, but for a var only where `vars` is asked by one.
        let takes_texts = match symbol.namespace {
            Namespace::Local | Namespace::Constant => false,
            Namespace::Var | Namespace::Data => is_reached_indirectly,
            _ => true,
        };
        // The ids of scenery and of created things start with another name.
        let spells = word.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '#']));
        match (mention.role, mention.slot) {
            (Role::Spelling, slot) if self.covers(slot, symbol) => {
                Some("this code depends on how such names are spelled")
            }
            _ if !takes_texts => None,
            (Role::Indirect, Slot::Var | Slot::Data)
                if symbol.namespace == Namespace::Prop && self.is_var_or_data(name) =>
            {
                Some("this hands on a table that has a key of the same name")
            }
            (Role::Fragment, _) if spells || is_part(word, name) => Some("this text may be a part of it"),
            (Role::Use, Slot::Stored) if spells => Some("this may or may not mean it"),
            (Role::Use, Slot::Member(InferredType::Unknown)) if spells && is_reached_indirectly => {
                Some("this may or may not mean it")
            }
            (Role::Use, Slot::Id(_) | Slot::Holder)
                if spells && symbol.namespace == Namespace::Kind && word.contains('#') =>
            {
                Some("this id is made of it")
            }
            _ => None,
        }
    }

    fn is_var_or_data(&self, name: &str) -> bool {
        self.mentions.iter().any(|it| it.name == name && matches!(it.slot, Slot::Var | Slot::Data))
    }

    /// Whether a symbol is among those that fit a slot.
    fn covers(&self, slot: Slot, Symbol { namespace, name, .. }: &Symbol) -> bool {
        let kind = || self.world.kind_named(name).map(|kind| &self.world.kind(kind).template);
        match (slot, namespace) {
            (_, Namespace::Id) if let Some(classes) = slot.classes() => {
                self.entity(name).is_some_and(|entity| classes.has(entity.class))
            }
            (Slot::Kind(classes), Namespace::Kind) => kind().is_some_and(|kind| classes.has(kind.class)),
            (Slot::Verb, Namespace::Verb) | (Slot::Stage(_), Namespace::Stage) => true,
            (Slot::Var, Namespace::Var) | (Slot::Data, Namespace::Data) => true,
            _ => false,
        }
    }

    fn is_built_in(&self, at: Span) -> bool {
        self.world.files.get(at.file.0 as usize).is_some_and(|file| matches!(file.address, Address::Builtin(_)))
    }

    /// Refuses a new name that could not stand in each of the old one's places, or that means something already.
    pub fn check_new_name(&self, symbol: &Symbol, new: &str) -> Result<(), Refusal> {
        let namespace = symbol.namespace;
        let is_in_code = !matches!(
            namespace,
            Namespace::Id | Namespace::Kind | Namespace::Verb | Namespace::Topic | Namespace::Stage
        ) || self.references(symbol).any(|mention| mention.is_bare);
        let is_word = new.starts_with(char::is_alphabetic) && new.chars().all(|c| is_in_word(c) || c == '-');
        let why = match () {
            () if is_in_code && !is_identifier(new) => "Rhai cannot use the new name",
            () if !is_in_code && !is_word => "a name is a letter and then letters, digits, `_` and `-`",
            () if YAML_WORDS.iter().any(|word| word.eq_ignore_ascii_case(new)) => {
                "YAML has its own use for the new name"
            }
            () if is_the_engines(namespace, new) => "the engine has the new name already",
            () => "",
        };
        if !why.is_empty() {
            return Err(Refusal(why.to_owned(), None));
        }
        let renamed = Symbol { name: new.into(), ..symbol.clone() };
        let file = self.definitions(symbol).next().map(|definition| definition.at.file);
        let clashes = |other: &&Mention| match (namespace, &other.symbol) {
            (Namespace::Local, Some(_)) => {
                Some(other.at.file) == file && matches!(other.slot, Slot::Name | Slot::Prose)
            }
            (Namespace::Function | Namespace::Constant, Some(other)) => {
                matches!(other.namespace, Namespace::Function | Namespace::Constant | Namespace::Local)
            }
            // `at` takes either.
            (Namespace::Id | Namespace::Kind, Some(other)) => {
                matches!(other.namespace, Namespace::Id | Namespace::Kind)
            }
            (_, other) => other.as_ref().is_some_and(|other| other.matches(&renamed)),
        };
        let clash = self.mentions.iter().filter(|other| other.name == new).find(clashes);
        clash.map_or(Ok(()), |other| Err(Refusal("the new name is in use".to_owned(), Some(other.at))))
    }
}

fn owner_of(mention: &Mention) -> Option<&str> {
    mention.symbol.as_ref()?.owner.as_deref()
}

/// Whether a fragment could help to spell a name. A lone sign, as in `${a}_${b}`, can be anywhere in it.
fn is_part(fragment: &str, name: &str) -> bool {
    let is_inner = fragment.starts_with(['_', '-']) && name.contains(fragment);
    !fragment.is_empty() && (name.starts_with(fragment) || name.ends_with(fragment) || is_inner)
}

fn is_the_engines(namespace: Namespace, name: &str) -> bool {
    let is_global = GLOBALS.iter().any(|global| global.name == name);
    match namespace {
        Namespace::Id => matches!(name, "player" | "len"),
        Namespace::Kind => standard_kind(name).is_some(),
        Namespace::Verb => name == "any" || ACTIONS.iter().any(|action| action.name == name),
        Namespace::Prop => Prop::builtin_named(name).is_some() || matches!(name, "len" | "is_empty" | "tag"),
        Namespace::Function => is_global || is_reserved(name),
        Namespace::Constant | Namespace::Local => is_global,
        Namespace::Var | Namespace::Data | Namespace::Topic | Namespace::Stage => false,
    }
}
