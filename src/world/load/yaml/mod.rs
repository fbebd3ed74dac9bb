//! Reads YAML text into nodes that know where and how they are written.

mod anchors;
mod cursor;
mod escapes;
mod nesting;
mod reader;
mod recovery;
mod syntax;

use super::{Loader, misread::Misread, node::Node};
use crate::diagnostic::FileId;
use nesting::{TOO_DEEP, deep_prefixes};
use reader::Reader;

/// The outermost keys that name other files, without which all that those define would seem unknown.
const NAMES_A_FILE: [&str; 4] = ["extends", "include", "scripts", "import"];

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
                if skipped.lines().any(|line| NAMES_A_FILE.iter().any(|key| line.starts_with(key))) {
                    return None;
                }
                // The other files can be checked without this one, unless it is the first.
                rest.or_else(|| (file != FileId::default()).then(Tree::default))?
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
