//! From files to a `World`: gather the files, check each one's shape, merge them, and build.

mod attachments;
mod build;
mod combat;
mod entities;
mod exits;
mod gather;
mod grid;
mod hooks;
mod import;
mod kinds;
mod merge;
mod misread;
pub mod node;
mod overrides;
mod places;
mod prose;
mod scenery;
mod settings;
pub mod shape;
mod validate;
mod verbs;
mod yaml;

use std::path::Path;

use crate::{
    diagnostic::{Diagnostic, Diagnostics, FileType, Span, did_you_mean},
    limits,
    world::{Files, World},
};
pub use gather::unreadable;
pub use overrides::Override;
pub use prose::closing_brace;
pub use settings::choices;
pub use yaml::{parse, parse_leniently};

/// What the layers above contribute: the standard verbs and messages that a world may name.
pub struct Standard {
    pub verbs: Vec<StandardVerb>,
    /// Each message's key and default text.
    pub messages: Vec<(&'static str, &'static str)>,
}

pub struct StandardVerb {
    pub name: &'static str,
    pub patterns: &'static [&'static str],
    /// `standard_verbs` cannot remove it.
    pub essential: bool,
    /// An author's verb of the same name takes its place, where it would add to any other.
    pub is_library: bool,
    /// Hooks can run around it, and `run` can replace it.
    pub scriptable: bool,
}

/// Which world to load.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// A built-in name, a YAML file or a folder.
    pub world: &'a str,
    /// The folder that `world` is relative to.
    pub folder: &'a Path,
    /// A data file for the world's importer.
    pub from: Option<&'a Path>,
}

/// The world as far as it could be built, with everything found wrong on the way.
pub fn load(request: Request, files: &dyn Files, standard: &Standard) -> (World, Diagnostics) {
    load_with(request, &[], files, standard)
}

/// As `load`, with some of the world's values changed.
pub fn load_with(
    request: Request,
    overrides: &[Override],
    files: &dyn Files,
    standard: &Standard,
) -> (World, Diagnostics) {
    let mut loader = Loader { world: World::default(), files, standard, faults: Vec::new(), bytes_read: 0 };
    if let Some(mut root) = loader.gather(request) {
        overrides.iter().for_each(|change| loader.apply_override(&mut root, change));
        scenery::spell_out(&mut root);
        // Until here each fault lies within one file. Building finds what the files lack between them.
        let within_files = loader.faults.len();
        loader.build(&root);
        let between_files = loader.faults.split_off(within_files);
        loader.faults.extend(between_files.into_iter().map(|fault| fault.lacking(FileType::Yaml)));
    }
    (loader.world, Diagnostics(loader.faults))
}

/// A world under construction. Each step of loading adds its methods in a file of its own.
pub struct Loader<'a> {
    pub world: World,
    pub files: &'a dyn Files,
    standard: &'a Standard,
    faults: Vec<Diagnostic>,
    bytes_read: usize,
}

impl Loader<'_> {
    /// Records a fault, which is built only while there is room for it.
    pub fn report(&mut self, fault: impl FnOnce(&World) -> Diagnostic) {
        match self.faults.len() {
            ..limits::DIAGNOSTICS => self.faults.push(fault(&self.world)),
            limits::DIAGNOSTICS => {
                self.faults.push(Diagnostic::error(format!("only the first {} faults are shown", limits::DIAGNOSTICS)));
            }
            _ => {}
        }
    }

    pub fn fault(&mut self, at: Span, message: impl Into<String>) {
        self.report(|world| world.error(at, message));
    }

    pub fn fault_with(&mut self, at: Span, message: impl Into<String>, help: impl Into<Option<String>>) {
        self.report(|world| world.error(at, message).help(help));
    }

    fn suggest<'n>(&self, word: &str, names: impl IntoIterator<Item = &'n str>) -> Option<String> {
        (self.faults.len() < limits::SUGGESTIONS).then(|| did_you_mean(word, names)).flatten()
    }

    fn twice(&mut self, what: &str, first: Span, second: Span) {
        self.report(|world| {
            world.error(second, format!("{what} is defined twice")).also("first defined here", world.place(first))
        });
    }
}
