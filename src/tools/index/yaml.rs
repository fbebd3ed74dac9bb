//! Indexes one YAML file, by walking its tree beside the shape that it should have.

use super::{Index, Language, Role, Slot, code, excerpt::Excerpt};
use crate::{
    diagnostic::{Span, words},
    load::{
        choices, closing_brace,
        node::{Content, Entry, Node, Style},
        shape::{FILE, SECTIONS, Shape},
    },
    script::analysis::types::Which,
    world::{Classes, PRONOUNS, Prop, STATUSES, Type},
};

pub fn add(index: &mut Index, root: &Node, text: &str) {
    Walk { index, text }
        .value(root, Context { shape: FILE, key: "", is_outermost: true, owner: None, parameters: &[] });
}

struct Walk<'a> {
    index: &'a mut Index,
    text: &'a str,
}

/// Where a value stands.
#[derive(Clone, Copy)]
struct Context<'a> {
    shape: Shape,
    /// The nearest key above it that is the engine's, and not a name of the author's.
    key: &'a str,
    /// That key is one of the file's own.
    is_outermost: bool,
    /// The entity or kind that it is written on.
    owner: Option<Which>,
    parameters: &'a [(&'a str, Span)],
}

impl Walk<'_> {
    fn value(&mut self, node: &Node, context: Context<'_>) {
        let shape = if let Shape::List(each) = context.shape { *each } else { context.shape };
        let context = Context { shape, ..context };
        match &node.content {
            Content::Scalar(..) => self.scalar(&Excerpt::of_scalar(self.text, node.at, node.style), context),
            Content::List(items) => items.iter().for_each(|item| self.value(item, context)),
            Content::Map(entries) => entries.iter().for_each(|entry| self.entry(entry, context)),
            Content::Null | Content::Faulty => {}
        }
    }

    fn entry(&mut self, entry @ Entry { key, at, value }: &Entry, context: Context<'_>) {
        let (world, defines) = (&self.index.world.clone(), Role::Definition(self.end_of(entry)));
        let shape = context.shape.child(key);
        let mut inner = Context { shape: shape.unwrap_or(Shape::Any), ..context };
        match context.shape {
            Shape::Hook => inner.shape = Shape::Code,
            Shape::Any => _ = self.index.note(*at, key, Slot::Stored, Role::Use),
            Shape::Map(_) if context.key == "methods" => return self.method(entry, inner),
            Shape::Map(_) if context.key == "scenery" => {
                let name = key.split('/').next().unwrap_or_default().trim();
                let id = format!(
                    "{}/{name}",
                    context.owner.and_then(|it| it.definition(world)).map_or("", |location| &location.id)
                );
                self.index.note(*at, &id, Slot::Scenery, defines);
                inner.owner = Which::named(world, &id);
            }
            Shape::Map(_) | Shape::Exits => {
                let (slot, is_definition) = self.slot_of_key(context);
                self.index.note(*at, key, slot, if is_definition { defines } else { Role::Use });
                match slot {
                    Slot::Id(_) => inner.owner = Which::named(world, key),
                    Slot::Kind(_) => inner.owner = world.kind_named(key).map(Which::OfKind),
                    Slot::Verb if value.get("patterns").is_some() => {
                        _ = self.index.verbs_with_patterns.insert(key.clone())
                    }
                    _ => {}
                }
            }
            outer => {
                self.index.note(*at, key, Slot::Key(outer), Role::Use);
                (inner.key, inner.is_outermost) = (key, context.key.is_empty());
                if let Some(Shape::Entity(classes)) = shape {
                    self.index.note(*at, key, Slot::Id(classes), defines);
                    inner.owner = Which::named(world, key);
                }
            }
        }
        self.value(value, inner);
    }

    /// What the keys of one of the author's maps are, and whether they define that.
    fn slot_of_key(&self, context: Context<'_>) -> (Slot, bool) {
        match context.key {
            "kinds" => (Slot::Kind(Classes::NONE), true),
            "verbs" => (Slot::Verb, true),
            "vars" => (Slot::Var, true),
            "data" => (Slot::Data, true),
            "props" => (Slot::Prop, true),
            "methods" => (Slot::Function, true),
            "topics" => (Slot::Topic(context.owner), true),
            "stages" => (Slot::Stage(context.owner), true),
            "before" | "after" | "before_anyone" | "after_anyone" => (Slot::Verb, false),
            "messages" => (Slot::Message, false),
            "exits" | "directions" => (Slot::Direction, false),
            key => match SECTIONS.iter().find(|(section, _)| *section == key) {
                Some(&(_, classes)) => (Slot::Id(classes), true),
                None => (Slot::Prose, false),
            },
        }
    }

    /// A method, under `name` or `name(a, b)`.
    fn method(&mut self, entry: &Entry, context: Context<'_>) {
        let key = Excerpt::of_scalar(self.text, entry.at, Style::Plain);
        let offset = |word: &str| word.as_ptr().addr() - key.text.as_ptr().addr();
        let names: Vec<_> =
            words(&key.text).map(|word| (word, key.span(offset(word)..offset(word) + word.len()))).collect();
        let Some((&(name, at), parameters)) = names.split_first() else { return };
        let role = Role::Definition(self.end_of(entry));
        self.index.note(at, name, Slot::Function, role);
        self.value(&entry.value, Context { parameters, ..context });
    }

    fn scalar(&mut self, scalar: &Excerpt, context: Context<'_>) {
        let slot = match context.shape {
            Shape::Code | Shape::Hook => return code::add(self.index, scalar, context.owner, context.parameters),
            Shape::Prose => {
                self.prose(scalar, context);
                Slot::Prose
            }
            Shape::Text if context.key == "guards" => Slot::Direction,
            Shape::Text | Shape::Grid | Shape::Int => Slot::Prose,
            Shape::Any => Slot::Stored,
            Shape::Flag => Slot::OneOf(&["true", "false"]),
            Shape::Id | Shape::Ids | Shape::Exit => self.slot_of_id(&scalar.text, context),
            // This is a key whose colon has not been typed yet.
            Shape::Map(_) | Shape::Exits => self.slot_of_key(context).0,
            shape => Slot::Key(shape),
        };
        // An abstract method may be written with its parameters.
        let end = scalar.text.find('(').filter(|_| matches!(slot, Slot::Function)).unwrap_or(scalar.text.len());
        self.index.note_text(scalar, 0..scalar.text[..end].trim_end().len(), slot, Role::Use);
    }

    /// Indexes each `${…}`. One that is never closed runs to the end.
    fn prose(&mut self, scalar: &Excerpt, context: Context<'_>) {
        let mut from = 0;
        while let Some(open) = scalar.text[from..].find("${").map(|found| from + found) {
            from = closing_brace(&scalar.text[open..]).map_or(scalar.text.len(), |close| open + close);
            code::add_shown(self.index, &scalar.part(open + 2..from), context.owner);
        }
    }

    fn slot_of_id(&self, id: &str, Context { key, owner, is_outermost, .. }: Context<'_>) -> Slot {
        let world = &self.index.world;
        let section = SECTIONS.iter().find(|(_, classes)| owner.is_some_and(|it| it.classes(world).overlaps(*classes)));
        match key {
            "extends" if is_outermost => Slot::World,
            "extends" => Slot::Kind(Classes::ENTITIES),
            "kind" => Slot::Kind(section.map_or(Classes::ENTITIES, |&(_, classes)| classes)),
            "at" if !world.ids.contains_key(id) && world.kind_named(id).is_some() => Slot::Kind(Classes::LOCATIONS),
            "at" => Slot::Holder,
            "exits" | "to" => Slot::Id(Classes::LOCATIONS),
            "door" | "tiles" => Slot::Id(Classes::ITEMS),
            "stage" => Slot::Stage(owner),
            "abstract" => Slot::Function,
            "standard_verbs" => Slot::Verb,
            "include" => Slot::File(Language::Yaml),
            "scripts" => Slot::File(Language::Rhai),
            "import" | "cover" | "picture" | "style" => Slot::File(Language::Data),
            "exit" => Slot::Direction,
            "status" => Slot::OneOf(&STATUSES),
            "pronoun" => Slot::OneOf(&PRONOUNS),
            _ if let Some(Type::Thing(classes)) = Prop::builtin_named(key).map(|(_, it)| it.holds) => Slot::Id(classes),
            _ if !choices(key).is_empty() => Slot::OneOf(choices(key)),
            _ => Slot::Prose,
        }
    }

    /// Where the last of an entry's text ends. What an alias stands for lies further up.
    fn end_of(&self, entry: &Entry) -> u32 {
        fn end(node: &Node) -> u32 {
            let last = node.items().last().or(node.entries().last().map(|entry| &entry.value));
            last.map_or(0, end).max(node.at.start + node.at.len)
        }
        end(&entry.value).max(entry.at.start + entry.at.len)
    }
}
