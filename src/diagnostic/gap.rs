//! What a fault keeps out of a world, and which other findings may be no more than its echo.

use rustc_hash::FxHashSet;

use super::{Diagnostic, Diagnostics, words};

/// Something that the author wrote and that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gap {
    /// Entries that were skipped, with the keys that they stand under.
    Yaml(String),
    /// A hook, a function or a constant.
    Rhai(String),
    File(FileType),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    /// It can define anything, since it can name scripts too.
    Yaml,
    /// It can define functions and constants.
    Rhai,
}

impl Diagnostics {
    pub(crate) fn gaps(&self) -> impl Iterator<Item = &Gap> {
        self.0.iter().filter_map(Diagnostic::gap)
    }

    /// Drops each finding of a lack that a gap might fill.
    ///
    /// Skipped YAML might supply any name that it spells. A missing file might supply any name at all, so then only a
    /// near miss is kept.
    pub(super) fn drop_echoes(&mut self) {
        let gaps: Vec<_> = self.gaps().cloned().collect();
        let skipped = gaps.iter().filter_map(|gap| if let Gap::Yaml(text) = gap { Some(text) } else { None });
        let skipped: FxHashSet<_> = skipped.flat_map(|text| words(text)).collect();
        let is_missing = |file_type| gaps.contains(&Gap::File(file_type));
        self.0.retain_mut(|finding| {
            let Some(file_type) = finding.0.lacks else { return true };
            let quoted = finding.message().split('`').skip(1).step_by(2);
            if quoted.flat_map(words).any(|name| skipped.contains(name)) {
                return false;
            }
            if is_missing(FileType::Yaml) || is_missing(file_type) {
                finding.0.notes.push("a file that could not be read may define it".to_owned());
                return finding.suggestion().is_some();
            }
            true
        });
    }
}
