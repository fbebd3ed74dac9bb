//! Reads YAML text into nodes that know where and how they are written.

mod anchors;
mod cursor;
mod escapes;
mod nesting;
mod reader;
mod recovery;
mod syntax;

use super::{Loader, misread::Misread, node::Node};
use crate::diagnostic::{FileId, Gap};
use nesting::{TOO_DEEP, deep_prefixes};
use reader::Reader;
use recovery::Recovered;

impl Loader<'_> {
    /// The tree of a file, without any entries that are broken.
    pub(super) fn read_yaml(&mut self, file: FileId) -> Node {
        let Recovered { tree: (node, misreads), errors } = read_leniently(&self.world.file(file).source.text, file);
        for (error, skipped) in errors {
            self.report(|world| syntax::explain(&error, &world.file(file).source).leaving(Gap::Yaml(skipped)));
        }
        misreads.into_iter().for_each(|misread| self.report_misread(misread));
        node
    }
}

/// A file's tree just as it is written, if it is valid YAML.
pub fn parse(text: &str, file: FileId) -> Option<Node> {
    read(text, file).ok().map(|(node, _)| node)
}

/// The same for any text, without the entries that are broken.
pub fn parse_leniently(text: &str, file: FileId) -> Node {
    read_leniently(text, file).tree.0
}

type Tree = (Node, Vec<Misread>);

fn read_leniently(text: &str, file: FileId) -> Recovered {
    match read(text, file) {
        Ok(tree) => Recovered { tree, errors: Vec::new() },
        Err(error) => recovery::read_around(text, file, error),
    }
}

fn read(text: &str, file: FileId) -> Result<Tree, serde_yaml::Error> {
    let too_deep = deep_prefixes(text)
        .filter_map(|prefix| Reader::read(prefix, file).err())
        .find(|error| error.to_string().contains(TOO_DEEP));
    too_deep.map_or_else(|| Reader::read(text, file), Err)
}
