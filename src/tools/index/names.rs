//! The names that fit a slot, each with what the reference or the world says of it. Completion and hover share them.

use super::{Index, Language, Mention, Namespace, Role, Slot, code::KEYWORDS};
use crate::{
    actions::ACTIONS,
    game::messages,
    script::{
        analysis::{
            rhai_methods,
            types::{InferredType, Which},
        },
        api,
        globals::GLOBALS,
    },
    tools::play_file::DIRECTIVES,
    world::{
        Class, Classes, Direction, Entity, Prop, Value, builtin_worlds, libraries, preset::standard_kinds,
        words::capital,
    },
};

pub struct Name {
    pub text: String,
    /// None for a key or another fixed word.
    pub namespace: Option<Namespace>,
    /// A few words for beside it in a list.
    pub detail: String,
    /// Markdown.
    pub doc: String,
}

fn name(text: &str, namespace: impl Into<Option<Namespace>>, detail: &str, doc: &str) -> Name {
    Name { text: text.to_owned(), namespace: namespace.into(), detail: detail.to_owned(), doc: doc.to_owned() }
}

pub fn words<'t>(words: impl IntoIterator<Item = &'t str>) -> Vec<Name> {
    words.into_iter().map(|word| name(word, None, "", "")).collect()
}

impl Index {
    /// All that could stand where a mention does, the author's own names first.
    pub fn names_for(&self, mention: &Mention) -> Vec<Name> {
        let mut names = match mention.slot {
            Slot::Id(classes) => self.ids(classes, |_| true),
            Slot::Holder => {
                self.ids(Classes::PLACES_AND_THINGS, |entity| entity.class != Class::Item || entity.is_holder())
            }
            Slot::Kind(classes) => self.kinds(classes),
            Slot::Verb => self.verbs(),
            Slot::Var => self.defined(Namespace::Var),
            Slot::Data => self.defined(Namespace::Data),
            Slot::Prop => self.defined(Namespace::Prop),
            Slot::Function => self.defined(Namespace::Function),
            Slot::Topic(Some(of)) if let Some(of) = of.definition(&self.world) => {
                words(of.topics.iter().map(|topic| &*topic.id))
            }
            Slot::Stage(Some(of)) if let Some(of) = of.definition(&self.world) => {
                words(of.stages.iter().map(|(stage, _)| &**stage))
            }
            Slot::Topic(_) => self.defined(Namespace::Topic),
            Slot::Stage(_) => self.defined(Namespace::Stage),
            Slot::Name => self.in_scope(mention),
            Slot::Member(of) => self.members(of),
            Slot::Key(shape) => shape.keys().map(|key| name(key.name, None, "", key.doc)).collect(),
            Slot::OneOf(few) => words(few.iter().copied()),
            Slot::Message => messages().map(|it| name(it.key, None, "", &format!("`{}`", it.text))).collect(),
            Slot::Direction => {
                let own = self.world.directions.values().map(Direction::name);
                words(Direction::standard_names().map(|name| name as &str).chain(own))
            }
            Slot::World => words(builtin_worlds()),
            Slot::File(Language::Rhai) => {
                libraries().map(|library| name(&format!("std:{library}"), None, "library", "")).collect()
            }
            Slot::Directive => DIRECTIVES.iter().map(|(directive, doc)| name(directive, None, "", doc)).collect(),
            Slot::File(_) | Slot::Prose | Slot::Scenery | Slot::Stored => Vec::new(),
        };
        let mut seen = rustc_hash::FxHashSet::default();
        names.retain(|name| seen.insert(name.text.clone()));
        names
    }

    fn ids(&self, classes: Classes, fits: impl Fn(&Entity) -> bool) -> Vec<Name> {
        let entities = self.world.all(classes).map(|id| self.world.entity(id));
        entities.filter(|entity| fits(entity)).map(|entity| self.describe(entity)).collect()
    }

    /// An entity's name, type and starting place.
    pub fn describe(&self, entity: &Entity) -> Name {
        let called = |entity: &Entity| entity.values.get(Prop::NAME).map_or("", Value::text).to_owned();
        let holder = entity.values.get(Prop::AT).and_then(Value::thing).map(|id| self.world.entity(id));
        let kind = entity.kind.map(|kind| format!(" of the kind `{}`", self.world.kind(kind).template.id));
        let place = holder.map(|holder| format!(", at {} (`{}`)", called(holder), holder.id));
        let description = entity.values.get(Prop::DESCRIPTION).map_or("", Value::text);
        let doc = format!(
            "{}{}{}.\n\n{description}",
            capital(&entity.a()),
            kind.unwrap_or_default(),
            place.unwrap_or_default()
        );
        name(&entity.id, Namespace::Id, &called(entity), doc.trim_end())
    }

    fn kinds(&self, classes: Classes) -> Vec<Name> {
        let own = self.world.kinds.iter().map(|kind| &kind.template).filter(|kind| classes.has(kind.class));
        let own = own.map(|kind| name(&kind.id, Namespace::Kind, "", &format!("A kind of {}.", kind.type_name())));
        own.chain(standard_kinds(classes).map(|kind| name(kind, Namespace::Kind, "", "A standard kind."))).collect()
    }

    fn verbs(&self) -> Vec<Name> {
        let standard = ACTIONS.iter().map(|action| {
            let doc = format!("{}\n\nTyped as `{}`.", capital(action.help.1), action.patterns.join("`, `"));
            name(action.name, Namespace::Verb, "standard verb", doc.trim_start())
        });
        let any = name("any", Namespace::Verb, "", "Every verb. Its hook runs ahead of the verb's own.");
        self.defined(Namespace::Verb).into_iter().chain(standard).chain([any]).collect()
    }

    fn defined(&self, namespace: Namespace) -> Vec<Name> {
        self.defined_where(namespace, |_| true)
    }

    fn defined_where(&self, namespace: Namespace, test: impl Fn(&Mention) -> bool) -> Vec<Name> {
        let is_wanted = |it: &&Mention| it.symbol.as_ref().is_some_and(|symbol| symbol.namespace == namespace);
        let definitions = self.mentions.iter().filter(|it| it.is_definition()).filter(is_wanted);
        definitions.filter(|it| test(it)).map(|it| name(&it.name, namespace, "", "")).collect()
    }

    fn in_scope(&self, Mention { at, .. }: &Mention) -> Vec<Name> {
        let sees = |local: &Mention| matches!(local.role, Role::Definition(end) if local.at.file == at.file && (local.at.start..=end).contains(&at.start));
        let is_in_script = |function: &Mention| function.is_bare;
        let own = [
            self.defined_where(Namespace::Local, sees),
            self.defined_where(Namespace::Function, is_in_script),
            self.defined(Namespace::Constant),
        ];
        let globals = GLOBALS.iter().map(|global| name(global.name, Namespace::Var, "", global.doc));
        let functions = api::functions().filter(|function| receiver(function).is_none()).map(function);
        own.into_iter().flatten().chain(globals).chain(functions).chain(words(KEYWORDS)).collect()
    }

    /// What can follow a value's dot.
    fn members(&self, of: InferredType) -> Vec<Name> {
        let rhai = rhai_methods().map(|method| name(method, Namespace::Function, "Rhai", ""));
        match of {
            InferredType::Entity(which) => self.members_of_entity(which),
            InferredType::Unknown => {
                self.members_of_entity(Which::OneOf(Classes::ENTITIES)).into_iter().chain(rhai).collect()
            }
            _ => rhai.collect(),
        }
    }

    fn members_of_entity(&self, which: Which) -> Vec<Name> {
        let classes = which.classes(&self.world);
        let owners: Vec<_> = match which.definition(&self.world) {
            Some(entity) => vec![entity],
            None => self.world.definitions().filter(|entity| classes.has(entity.class)).collect(),
        };
        let props = owners.iter().flat_map(|owner| owner.values.iter()).filter(|(prop, _)| prop.builtin().is_none());
        let props = props.map(|(prop, _)| name(self.world.prop_name(prop), Namespace::Prop, "prop", ""));
        let methods = owners.iter().flat_map(|owner| &owner.methods);
        let methods = methods.map(|method| name(&method.name, Namespace::Function, "method", ""));
        let builtins = Prop::builtins().filter(|(_, builtin)| builtin.readable.overlaps(classes));
        let builtins = builtins.map(|(_, builtin)| name(builtin.name, Namespace::Prop, "", builtin.doc));
        let functions = api::functions().filter(|it| receiver(it).is_some_and(|on| on.overlaps(classes))).map(function);
        props.chain(methods).chain(builtins).chain(functions).collect()
    }
}

/// The classes that a function is a method of.
fn receiver(function: &api::Function) -> Option<Classes> {
    function.parameters.first().filter(|(name, _)| *name == "this")?.1.classes()
}

fn function(function: &api::Function) -> Name {
    let parameters: Vec<_> = function.parameters.iter().map(|&(name, _)| name).filter(|&name| name != "this").collect();
    let result = if matches!(function.returns, "" | "?") { String::new() } else { format!(" -> {}", function.returns) };
    name(
        function.name,
        Namespace::Function,
        &format!("{}({}){result}", function.name, parameters.join(", ")),
        function.doc,
    )
}
