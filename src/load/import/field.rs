//! The lines and fields of a data file, each of which knows where it was written.

use std::ops::RangeInclusive;

use crate::{
    diagnostic::{Diagnostic, FileId, Span},
    limits,
    load::{
        Loader,
        node::{Node, Reading},
    },
    world::words::series,
};

/// A line or a part of one, without the space around it.
#[derive(Clone, Copy)]
pub struct Field<'t> {
    pub text: &'t str,
    pub at: Span,
}

/// What is wrong with a field.
pub struct Fault {
    at: Span,
    message: String,
    help: Option<String>,
}

impl<'t> Field<'t> {
    /// The lines of a file that are not blank.
    pub fn lines(text: &'t str, file: FileId) -> impl Iterator<Item = Self> {
        let whole = Self { text, at: Span::new(file, 0..text.len()) };
        text.lines().map(move |line| whole.part(line)).filter(|line| !line.text.is_empty())
    }

    /// A slice of this field's text, as a field.
    pub fn part(self, slice: &'t str) -> Self {
        let text = slice.trim();
        let start = self.at.start as usize + text.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text, at: Span::new(self.at.file, start..start + text.len()) }
    }

    /// The first word and the rest, either of which may be empty.
    pub fn first_word(self) -> (Self, Self) {
        let (word, rest) = self.text.split_at(self.text.find(char::is_whitespace).unwrap_or(self.text.len()));
        (self.part(word), self.part(rest))
    }

    pub fn present(self, name: &str) -> Result<Self, Fault> {
        if self.text.is_empty() { Err(self.fault(format!("`{name}` is missing"))) } else { Ok(self) }
    }

    pub fn number(self, name: &str, range: RangeInclusive<i64>) -> Result<i64, Fault> {
        self.present(name)?.text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            let bounds = if least == i64::MIN { String::new() } else { format!(" from {least} to {most}") };
            self.fault(format!("`{name}` must be a whole number{bounds}, not `{}`", self.excerpt()))
        })
    }

    /// The keyword that this is in any letter case, as the list spells it.
    pub fn keyword(self, name: &str, keywords: &[&'static str]) -> Result<&'static str, Fault> {
        let text = self.present(name)?.text;
        let found = keywords.iter().copied().find(|keyword| keyword.eq_ignore_ascii_case(text));
        found
            .ok_or_else(|| self.fault(format!("`{name}` must be {}, not `{}`", series(keywords, "or"), self.excerpt())))
    }

    /// As much of the text as a message has room for.
    pub fn excerpt(self) -> &'t str {
        &self.text[..self.text.floor_char_boundary(40)]
    }

    pub fn fault(self, message: impl Into<String>) -> Fault {
        Fault::new(self.at, message)
    }
}

impl Fault {
    pub fn new(at: Span, message: impl Into<String>) -> Self {
        Self { at, message: message.into(), help: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Stops the world from loading.
    pub fn report(self, loader: &mut Loader) {
        loader.fault_with(self.at, self.message, self.help);
    }

    /// Lets the rest be played.
    pub fn warn(self, loader: &mut Loader) {
        let warning = match loader.world.warnings.len() {
            ..limits::DIAGNOSTICS => Diagnostic::warning(self.message).at(loader.world.place(self.at)).help(self.help),
            limits::DIAGNOSTICS => {
                Diagnostic::warning(format!("only the first {} warnings are shown", limits::DIAGNOSTICS))
            }
            _ => return,
        };
        loader.world.warnings.push(warning);
    }
}

/// A text of the imported world, in which `${` is only text.
pub fn text(at: Span, text: &str) -> Node {
    Node::scalar(at, text, Reading::Verbatim)
}

pub fn number(at: Span, number: i64) -> Node {
    Node::scalar(at, number.to_string(), Reading::Int)
}
