//! What the author wrote. A `World` never changes, and threads share it.

mod address;
mod attachment;
mod class;
mod code;
mod direction;
pub mod english;
mod entity;
mod exit;
mod grid;
pub mod markup;
mod member;
pub mod preset;
mod prop;
mod roll;
mod value;
mod verb;
pub mod words;

use std::{ops::Range, path::PathBuf};

use ecow::EcoString;
use rustc_hash::FxHashMap;

use crate::diagnostic::{Diagnostic, FileId, Place, Source, Span};
pub use address::{Address, Files, NoFiles, builtin_worlds, libraries};
pub use attachment::{Attachment, PictureId};
pub use class::{Class, Classes};
pub use code::{Code, CodeId, Piece, ProseId, Role};
pub use direction::Direction;
pub use entity::{Entity, Id, Kind, KindId, Method, Topic, Trigger, names};
pub use exit::Exit;
pub use grid::{Grid, Point, Tile};
pub use member::{Action, Edit, Key, Path};
pub use preset::Preset;
pub use prop::{Builtin, PRONOUNS, Prop, PropSet, STATUSES, Type};
pub use roll::Roll;
pub use value::{Value, Values};
pub use verb::{Need, Part, Pattern, Verb, VerbId};

/// A loaded adventure: its map, things, verbs and scripts.
#[derive(Debug, Default)]
pub struct World {
    /// What a save calls it: its `id`, or else its title, and then the name of any data file.
    pub(crate) id: String,
    /// The author gave it an `id`.
    pub(crate) has_id: bool,
    /// The canonical paths of its main file, unless that is built in, and of the data file that it was asked to read.
    pub(crate) path: Option<PathBuf>,
    pub(crate) data_path: Option<PathBuf>,
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) intro: Option<Value>,
    /// Those of `author`, `version`, `ifid` and `cover` that it has, each with its key.
    pub(crate) credits: Vec<(&'static str, String)>,
    /// The cover and the pictures of places and things, each file once.
    pub(crate) pictures: Vec<Attachment>,
    pub(crate) cover: Option<PictureId>,
    pub(crate) style_sheets: Vec<Attachment>,
    pub(crate) person: Person,
    /// Rooms and the inventory show labelled lists, and not sentences.
    pub(crate) has_lists: bool,
    pub(crate) implicit_actions: bool,
    /// Folded words that are directions everywhere, beside the standard ones.
    pub(crate) directions: FxHashMap<String, Direction>,
    /// Some pattern has `<known>`, so what the player sees must be noted.
    pub(crate) notes_sightings: bool,
    /// Some file has the word `play_as`, so `check` cannot tell who `player` is.
    pub(crate) may_change_player: bool,
    /// The story, the player, and then each section in the order written.
    pub(crate) entities: Vec<Entity>,
    pub(crate) ids: FxHashMap<EcoString, Id>,
    pub(crate) sections: Vec<(Classes, Range<u32>)>,
    /// The characters that have an `on_turn` hook.
    pub(crate) actors: Vec<Id>,
    /// Some location, or some kind of location, is a tile room.
    pub(crate) has_tiles: bool,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) kind_ids: FxHashMap<EcoString, KindId>,
    /// For each kind, what a thing created from it in play starts as.
    pub(crate) prototypes: Vec<Entity>,
    /// The names of the author's props and vars, and where each was first declared.
    pub(crate) props: Vec<(EcoString, Span)>,
    pub(crate) prop_ids: FxHashMap<EcoString, Prop>,
    pub(crate) data: std::collections::BTreeMap<EcoString, Value>,
    /// The standard verbs in the order of their table, and then the author's.
    pub(crate) verbs: Vec<Verb>,
    pub(crate) messages: FxHashMap<EcoString, Value>,
    /// Letters that stand for commands in tile rooms.
    pub(crate) keys: Vec<(char, EcoString)>,
    pub(crate) code: Vec<Code>,
    pub(crate) prose: Vec<Vec<Piece>>,
    pub(crate) scripts: Vec<FileId>,
    pub(crate) files: Vec<File>,
    pub(crate) importer: Option<Importer>,
    pub(crate) warnings: Vec<Diagnostic>,
}

/// How the standard responses speak of the player: as "I", as "you" or by name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Person {
    First,
    #[default]
    Second,
    Third,
}

/// What turns a world's data file into its content.
#[derive(Clone, Copy, Debug)]
pub struct Importer {
    pub name: &'static str,
    /// What a terminal asks when no file is given, if it asks.
    pub prompt: Option<&'static str>,
}

/// One of the files that a world was read from.
#[derive(Debug)]
pub struct File {
    pub source: Source,
    pub address: Address,
    /// A file's scripts see the functions of its own layer, and then those of lower ones.
    pub layer: usize,
}

impl World {
    /// The title that the game opens with.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Doubts about the world's data files that did not stop it from loading.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Its `author`, `version`, `ifid` or `cover`, which is empty if it has none.
    pub(crate) fn credit(&self, key: &str) -> &str {
        self.credits.iter().find(|(known, _)| *known == key).map_or("", |(_, text)| text)
    }

    /// The start of its title, as the start of a file's name: `low-water-` and then `ending`.
    pub(crate) fn file_name(&self, ending: &str) -> String {
        let short: String = self.title.to_lowercase().chars().take(40).collect();
        let words = short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.chain([ending]).collect::<Vec<_>>().join("-")
    }

    pub(crate) fn is_builtin(&self) -> bool {
        self.files.iter().all(|file| matches!(file.address, Address::Builtin(_)))
    }

    pub(crate) fn entity(&self, id: Id) -> &Entity {
        &self.entities[id.index()]
    }

    /// How an entity starts: as written or, if it was created in play, as its kind makes it.
    pub(crate) fn definition(&self, id: Id, kind: Option<KindId>) -> &Entity {
        self.entities
            .get(id.index())
            .unwrap_or_else(|| &self.prototypes[kind.expect("a created thing has a kind").0 as usize])
    }

    /// The entities of these classes that the author wrote, in the order written.
    pub(crate) fn all(&self, classes: Classes) -> impl Iterator<Item = Id> {
        let sections = self.sections.iter().filter(move |(held, _)| held.overlaps(classes));
        let ids = sections.flat_map(|(_, range)| range.clone()).map(Id);
        ids.filter(move |&id| classes.has(self.entity(id).class))
    }

    pub(crate) fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.0 as usize]
    }

    pub(crate) fn kind_named(&self, name: &str) -> Option<KindId> {
        self.kind_ids.get(name).copied()
    }

    /// A kind, its parent, and so on up.
    pub(crate) fn lineage(&self, kind: Option<KindId>) -> impl Iterator<Item = &Kind> {
        std::iter::successors(kind.map(|id| self.kind(id)), |kind| kind.parent.map(|id| self.kind(id)))
    }

    /// Every entity and every kind's template.
    pub(crate) fn definitions(&self) -> impl Iterator<Item = &Entity> {
        self.entities.iter().chain(self.kinds.iter().map(|kind| &kind.template))
    }

    pub(crate) fn verb(&self, id: VerbId) -> &Verb {
        &self.verbs[id.index()]
    }

    /// The author's verb of this name, or else the standard one.
    pub(crate) fn verb_named(&self, name: &str) -> Option<VerbId> {
        self.verbs.iter().rposition(|verb| verb.name == name).map(VerbId::at)
    }

    /// The direction that an author's word means, which may be a synonym under `directions`.
    pub(crate) fn direction(&self, word: &str) -> Direction {
        let own = (!self.directions.is_empty()).then(|| self.directions.get(&words::fold(word))).flatten();
        own.cloned().unwrap_or_else(|| Direction::new(word))
    }

    pub(crate) fn code(&self, id: CodeId) -> &Code {
        &self.code[id.index()]
    }

    /// The hooks, methods and `run`s that something still has. One that all heirs override is not among them.
    pub(crate) fn live_code(&self) -> impl Iterator<Item = CodeId> {
        fn of(entity: &Entity) -> impl Iterator<Item = CodeId> {
            let (hooks, methods) =
                (entity.hooks.iter().map(|&(_, code)| code), entity.methods.iter().map(|method| method.code));
            hooks.chain(methods).chain(entity.topics.iter().filter_map(|topic| topic.run))
        }
        self.definitions().flat_map(of).chain(self.verbs.iter().filter_map(|verb| verb.run))
    }

    pub(crate) fn prop_name(&self, prop: Prop) -> &str {
        prop.builtin().map_or_else(|| &*self.props[prop.authored_index()].0, |builtin| builtin.name)
    }

    /// The names of the properties that scripts can read on an entity: its own props, and then the built-in ones.
    pub(crate) fn readable<'w>(&'w self, entity: &'w Entity) -> impl Iterator<Item = &'w str> {
        let authored =
            entity.values.iter().filter(|(prop, _)| prop.builtin().is_none()).map(|(prop, _)| self.prop_name(prop));
        authored.chain(
            Prop::builtins().filter(|(_, builtin)| builtin.readable.has(entity.class)).map(|(_, builtin)| builtin.name),
        )
    }

    pub(crate) fn file(&self, id: FileId) -> &File {
        &self.files[id.0 as usize]
    }

    pub(crate) fn place(&self, span: Span) -> Place {
        self.file(span.file).source.place(span.range())
    }

    pub(crate) fn error(&self, at: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.place(at))
    }

    /// Where byte `offset` of a YAML value's `text` stands in its file, given where the value starts.
    ///
    /// YAML folds lines, strips indents and resolves escapes, but keeps visible characters in order.
    pub(crate) fn align(&self, start: Span, text: &str, offset: usize) -> Span {
        let source = &self.file(start.file).source.text;
        let visible = |c: &char| c.is_ascii_graphic();
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let target = after.chars().find(visible);
        let mut at = start.start as usize;
        for c in before.chars().filter(visible).chain(target) {
            match source.get(at..).and_then(|rest| rest.find(c)) {
                Some(found) => at += found + 1,
                None => return start,
            }
        }
        let at = at - usize::from(target.is_some());
        Span::new(start.file, at..at + word_length(&source[at..]))
    }
}

/// The length of the name, the quoted text or the single character that `text` starts with.
pub fn word_length(text: &str) -> usize {
    let quoted = text.strip_prefix('"').and_then(|rest| rest.find(['"', '\n'])).map(|end| end + 2);
    quoted.unwrap_or_else(|| text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()).max(1))
}
