//! A piece of a file without YAML's escapes, in which each byte still knows where it was written.

use std::{borrow::Cow, ops::Range};

use crate::{
    diagnostic::{FileId, Span},
    load::node::Style,
};

/// Line breaks and indents stay as they are written, since they change no name.
pub struct Excerpt<'t> {
    pub text: Cow<'t, str>,
    file: FileId,
    start: u32,
    /// For each byte and for the end, its distance from `start`. Empty where that is the byte's own offset.
    offsets: Vec<u32>,
}

impl<'t> Excerpt<'t> {
    pub fn verbatim(file: FileId, text: &'t str, start: u32) -> Self {
        Self { text: text.into(), file, start, offsets: Vec::new() }
    }

    /// The scalar or the key that stands at `at` in a YAML text.
    pub fn of_scalar(yaml: &'t str, at: Span, style: Style) -> Self {
        let written = yaml.get(at.range()).unwrap_or_default();
        let escape = match style {
            Style::SingleQuoted if written.contains('\'') => '\'',
            Style::DoubleQuoted if written.contains('\\') => '\\',
            _ => return Self::verbatim(at.file, written, at.start),
        };
        let (mut text, mut offsets, mut rest) = (String::new(), Vec::new(), written);
        while let Some(first) = rest.chars().next() {
            let (meant, length) = if first == escape { unescape(rest) } else { (Some(first), first.len_utf8()) };
            text.extend(meant);
            offsets.resize(text.len(), (written.len() - rest.len()) as u32);
            rest = &rest[rest.ceil_char_boundary(length)..];
        }
        offsets.push(written.len() as u32);
        Self { text: text.into(), file: at.file, start: at.start, offsets }
    }

    pub fn part(&self, range: Range<usize>) -> Excerpt<'_> {
        match self.offsets.get(range.start..=range.end) {
            Some(offsets) => Excerpt { text: self.text[range].into(), offsets: offsets.to_vec(), ..*self },
            None => Excerpt::verbatim(self.file, &self.text[range.clone()], self.start + range.start as u32),
        }
    }

    pub fn span(&self, range: Range<usize>) -> Span {
        let written = |at: usize| self.start as usize + self.offsets.get(at).map_or(at, |&offset| offset as usize);
        Span::new(self.file, written(range.start)..written(range.end))
    }
}

/// What the escape that starts a text stands for, and how many bytes it takes.
fn unescape(text: &str) -> (Option<char>, usize) {
    let code = |end: usize| (text.get(2..end).and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?)), end);
    match text[1..].chars().next() {
        Some('x') => code(4),
        Some('u') => code(6),
        Some('U') => code(10),
        Some('n') => (Some('\n'), 2),
        Some('\n') => (None, text.len() - text[2..].trim_start_matches([' ', '\t']).len()),
        Some(sign @ ('\'' | '"' | '\\' | '/')) => (Some(sign), 2),
        // The others are spaces and control codes.
        _ => (Some(' '), 2),
    }
}
