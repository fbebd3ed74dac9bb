//! Reads YAML text into nodes that know where and how they are written.

mod anchors;
mod cursor;
mod escapes;
mod nesting;
mod reader;
mod syntax;

use super::{Loader, node::Node};
use crate::diagnostic::FileId;
use nesting::{TOO_DEEP, deep_prefixes};
use reader::Reader;

impl Loader<'_> {
    /// The tree of a file, unless it is not YAML.
    pub(super) fn read_yaml(&mut self, file: FileId) -> Option<Node> {
        let source = &self.world.file(file).source;
        let too_deep = deep_prefixes(&source.text)
            .filter_map(|prefix| Reader::read(prefix, file).err())
            .find(|error| error.to_string().contains(TOO_DEEP));
        match too_deep.map_or_else(|| Reader::read(&source.text, file), Err) {
            Ok((node, misreads)) => {
                misreads.into_iter().for_each(|misread| self.report_misread(misread));
                Some(node)
            }
            Err(error) => {
                let fault = syntax::explain(&error, source);
                self.report(|_| fault);
                None
            }
        }
    }
}
