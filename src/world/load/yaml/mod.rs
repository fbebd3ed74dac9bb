//! Reads YAML text into nodes that know where and how they are written.

mod anchors;
mod cursor;
mod escapes;
mod nesting;
mod reader;
mod recovery;
mod syntax;

use super::{Loader, misread::Misread, node::Node};
use crate::diagnostic::{FileId, words};
use nesting::{TOO_DEEP, deep_prefixes};
use reader::Reader;

/// A line with one of these words may name another file, without which all that it defines would seem unknown.
const NAMES_A_FILE: [&str; 7] = ["extends", "include", "scripts", "import", "importer", "yaml", "rhai"];

impl Loader<'_> {
    /// The tree of a file. After a syntax error it lacks the broken entries, unless too much would hang on those.
    pub(super) fn read_yaml(&mut self, file: FileId) -> Option<Node> {
        let source = &self.world.file(file).source;
        let (node, misreads) = match read(&source.text, file) {
            Ok(whole) => whole,
            Err(error) => {
                let (rest, skipped) = recovery::read_around(&source.text, file, &error);
                let fault = syntax::explain(&error, source).skipping(&skipped);
                self.report(|_| fault);
                rest.filter(|_| !words(&skipped).any(|word| NAMES_A_FILE.contains(&word)))?
            }
        };
        misreads.into_iter().for_each(|misread| self.report_misread(misread));
        Some(node)
    }
}

/// A file's tree just as it is written, if it is valid YAML.
pub fn parse(text: &str, file: FileId) -> Option<Node> {
    read(text, file).ok().map(|(node, _)| node)
}

/// The same for any text, without the entries that are broken.
pub fn parse_leniently(text: &str, file: FileId) -> Node {
    let tree = read(text, file).map_or_else(|error| recovery::read_around(text, file, &error).0, Some);
    tree.unwrap_or_default().0
}

type Tree = (Node, Vec<Misread>);

fn read(text: &str, file: FileId) -> Result<Tree, serde_yaml::Error> {
    let too_deep = deep_prefixes(text)
        .filter_map(|prefix| Reader::read(prefix, file).err())
        .find(|error| error.to_string().contains(TOO_DEEP));
    too_deep.map_or_else(|| Reader::read(text, file), Err)
}
