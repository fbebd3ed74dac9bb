//! Follows `serde_yaml` through the text, since it reports values but not their places or spellings.
//!
//! The cursor parses nothing. It is told what kind of token comes next, and finds where that starts and ends.

use std::ops::Range;

use crate::load::node::Style;

/// What YAML takes for a line break besides `\n`.
const OTHER_BREAKS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

pub struct Cursor<'a> {
    text: &'a str,
    /// The end of the last token taken.
    end: usize,
    /// The start of the next one, past spaces and comments.
    next: usize,
}

impl<'a> Cursor<'a> {
    /// A cursor before the first value of the document.
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, end: 0, next: 0 };
        cursor.move_to(0);
        while cursor.peek() == Some(b'%') {
            cursor.move_to(cursor.line_end(cursor.next));
        }
        if cursor.word() == "---" {
            cursor.take_word();
        }
        cursor
    }

    /// The first byte of the next token.
    pub fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.next).copied()
    }

    /// The place of the next token's first character.
    pub fn here(&self) -> Range<usize> {
        self.next..self.text.ceil_char_boundary(self.next + 1)
    }

    /// The place of a value that was left empty.
    pub fn gap(&self) -> Range<usize> {
        self.end..self.end
    }

    /// Passes a punctuation mark, if that is what comes next.
    pub fn take(&mut self, mark: u8) -> bool {
        let found = self.peek() == Some(mark);
        if found {
            self.move_to(self.next + 1);
        }
        found
    }

    /// The next token, if it is a number, a flag, a null, an anchor, an alias or a tag.
    pub fn word(&self) -> &'a str {
        let rest = &self.text[self.next..];
        &rest[..rest.find([' ', '\t', '\n', ',', ']', '}']).unwrap_or(rest.len())]
    }

    pub fn take_word(&mut self) -> Range<usize> {
        self.take_range(self.next..self.next + self.word().len())
    }

    /// Passes an anchor or an alias, whose name is narrower than a word.
    pub fn take_name(&mut self) -> Range<usize> {
        let name = self.text[self.next + 1..].bytes().take_while(|b| b.is_ascii_alphanumeric() || b"_-".contains(b));
        self.take_range(self.next..self.next + 1 + name.count())
    }

    /// Passes a scalar whose value is a slice of the text itself.
    pub fn take_slice(&mut self, slice: &str) -> (Range<usize>, Style) {
        let start = slice.as_ptr().addr() - self.text.as_ptr().addr();
        match self.peek() {
            Some(b'"' | b'\'') if start > self.next => self.take_scalar(slice),
            _ => (self.take_range(start..start + slice.len()), Style::Plain),
        }
    }

    /// Passes a scalar of any style. Its place leaves out its quotes, or its block's header.
    pub fn take_scalar(&mut self, value: &str) -> (Range<usize>, Style) {
        match self.peek() {
            Some(quote @ (b'"' | b'\'')) => {
                let inside = self.next + 1..self.closing_quote(self.next);
                self.move_to(inside.end + 1);
                (inside, if quote == b'"' { Style::DoubleQuoted } else { Style::SingleQuoted })
            }
            Some(b'|' | b'>') if value.trim().is_empty() => (self.take_word(), Style::Block),
            Some(b'|' | b'>') => (self.take_lines(self.line_end(self.next), value), Style::Block),
            _ => (self.take_lines(self.next, value), Style::Plain),
        }
    }

    /// Whether a key comes next, so that an anchor, alias or `null` there is not the value of the key before it.
    pub fn at_key(&self) -> bool {
        let bytes = self.text.as_bytes();
        let mut at = self.next;
        while let Some(byte) = bytes.get(at) {
            match byte {
                b':' if bytes.get(at + 1).is_none_or(u8::is_ascii_whitespace) => return true,
                b'\n' | b',' | b'[' | b']' | b'{' | b'}' | b'#' => return false,
                b'"' | b'\'' if at > 0 && bytes[at - 1] == b' ' => at = self.closing_quote(at),
                _ => {}
            }
            at += 1;
        }
        false
    }

    /// Passes the text that spells `value`, which differs from it only in spaces and line breaks.
    fn take_lines(&mut self, from: usize, value: &str) -> Range<usize> {
        let (mut source, mut value) = (self.text[from..].trim_start(), value.trim());
        let start = self.text.len() - source.len();
        loop {
            let alike = value.bytes().zip(source.bytes()).take_while(|(a, b)| a == b).count();
            let alike = value.floor_char_boundary(alike);
            (source, value) = (&source[alike..], value[alike..].trim_start());
            if alike == 0 || value.is_empty() {
                return self.take_range(start..self.text.len() - source.len());
            }
            source = source.trim_start();
        }
    }

    fn closing_quote(&self, opening: usize) -> usize {
        let bytes = self.text.as_bytes();
        let (quote, mut at) = (bytes[opening], opening + 1);
        while let Some(found) = bytes.get(at..).and_then(|rest| memchr::memchr2(quote, b'\\', rest)) {
            at += found;
            match (quote, &bytes[at..]) {
                (b'"', [b'\\', ..]) | (b'\'', [b'\'', b'\'', ..]) => at += 2,
                (_, [b'\\', ..]) => at += 1,
                _ => return at,
            }
        }
        bytes.len()
    }

    fn line_end(&self, from: usize) -> usize {
        self.text[from..].find(|c| c == '\n' || OTHER_BREAKS.contains(&c)).map_or(self.text.len(), |found| from + found)
    }

    fn take_range(&mut self, token: Range<usize>) -> Range<usize> {
        self.move_to(token.end);
        token
    }

    fn move_to(&mut self, end: usize) {
        self.end = end.min(self.text.len());
        self.next = self.end;
        loop {
            match self.peek() {
                Some(b' ' | b'\t' | b'\n') => self.next += 1,
                Some(b'#') => self.next = self.line_end(self.next),
                Some(0x80..) if self.text[self.next..].starts_with(OTHER_BREAKS) => self.next = self.here().end,
                _ => return,
            }
        }
    }
}
