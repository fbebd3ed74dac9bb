//! The text of a file, and positions in it.

use std::{fmt, ops::Range, sync::OnceLock};

use memchr::memchr;

use super::Diagnostic;

/// A file's position in its world's list of sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

/// A run of bytes in one of a world's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub len: u32,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: range.start as u32, len: range.len() as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// A named text.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// The lines of its file that come before the text.
    pub skipped: usize,
    line_starts: OnceLock<Vec<usize>>,
}

/// A position as people read it, with the line itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub excerpt: String,
    pub marked: Range<usize>,
}

/// Bytes kept of a line after the start of a mark, and before it.
const EXCERPT_AFTER: usize = 200;
const EXCERPT_BEFORE: usize = 10_000;

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), skipped: 0, line_starts: OnceLock::new() }
    }

    /// One line of a file that is not kept whole.
    pub fn line(name: &str, number: usize, text: &str) -> Self {
        Self { skipped: number - 1, ..Self::new(name, text) }
    }

    pub fn place(&self, range: Range<usize>) -> Place {
        let text = &self.text;
        let start = text.floor_char_boundary(range.start);
        let line = self.line_starts().partition_point(|&line_start| line_start <= start);
        let line_start = self.line_starts()[line - 1];
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(EXCERPT_BEFORE)));
        let after = &text[start..text.floor_char_boundary(start + EXCERPT_AFTER)];
        let to = start + after.find(['\r', '\n']).unwrap_or(after.len());
        let end = text.floor_char_boundary(range.end.clamp(start, to));
        // One byte for one, so that the mark stays put.
        let hide = |c: char| if c.is_control() && c != '\t' { "?".repeat(c.len_utf8()) } else { c.into() };
        Place {
            file: self.name.clone(),
            line: self.skipped + line,
            column: text[line_start..start].chars().count() + 1,
            excerpt: text[from..to].chars().map(hide).collect(),
            marked: start - from..end - from,
        }
    }

    /// The place of `part`, which is a slice of this source's text.
    pub fn place_of(&self, part: &str) -> Place {
        self.place(self.range_of(part))
    }

    /// The bytes that `part`, a slice of this source's text, covers.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// The byte offset of a line and column, both counted from 1.
    pub fn offset(&self, line: usize, column: usize) -> usize {
        let start = self.line_starts().get(line.saturating_sub(1)).copied().unwrap_or(self.text.len());
        let before = self.text[start..].chars().take(column.saturating_sub(1));
        start + before.take_while(|&c| c != '\n').map(char::len_utf8).sum::<usize>()
    }

    /// The line and the UTF-16 column of a byte, both counted from 0 as editors do.
    pub fn editor_position(&self, offset: usize) -> (usize, usize) {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_starts().partition_point(|&start| start <= offset) - 1;
        (line, self.text[self.line_starts()[line]..offset].encode_utf16().count())
    }

    /// The byte at such a position, or the nearest one.
    pub fn editor_offset(&self, line: usize, column: usize) -> usize {
        let (start, mut units) = (self.offset(line + 1, 1), 0);
        let before = self.text[start..].chars().take_while(|&c| {
            units += c.len_utf16();
            c != '\n' && units <= column
        });
        start + before.map(char::len_utf8).sum::<usize>()
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts
            .get_or_init(|| std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect())
    }
}

/// Reads a file's bytes as UTF-8, or as UTF-16 with a byte-order mark.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, Diagnostic> {
    let (text, malformed) = super::decoder::decode_whole(bytes);
    let text = if memchr(b'\r', text.as_bytes()).is_some() {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    let source = Source::new(name, text);
    let bad = if malformed { source.text.find('\u{fffd}') } else { memchr(0, source.text.as_bytes()) };
    match bad {
        None => Ok(source),
        Some(at) => Err(not_text(&source, at)),
    }
}

/// The fault of a file that has a bad byte at this offset.
pub fn not_text(source: &Source, at: usize) -> Diagnostic {
    Diagnostic::error(format!("{} is not valid UTF-8 text", source.name))
        .at(source.place(at..at + 1))
        .help("save the file as UTF-8".to_owned())
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}
