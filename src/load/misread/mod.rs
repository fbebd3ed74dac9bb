//! Finds where YAML read something other than what the author typed, judging by what the value is for.
//!
//! A value is put right where the meaning is plain. Otherwise the author is told the cause and the fix.

mod code;
mod commas;
mod comments;
mod folds;
mod types;

use super::{
    Loader,
    node::{Content, Node, Style},
    shape::Shape,
};
use crate::diagnostic::Span;
pub use commas::check_keys;

pub const USE_A_BLOCK: &str = "write `|` after the key, and the text on indented lines below it";
pub const QUOTE_IT: &str = "put the text in quotes";

/// A place where YAML's reading may not be the author's.
pub struct Misread {
    at: Span,
    message: String,
    help: String,
}

impl Misread {
    pub fn new(at: Span, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { at, message: message.into(), help: help.into() }
    }
}

impl Loader<'_> {
    pub(super) fn report_misread(&mut self, Misread { at, message, help }: Misread) {
        self.fault_with(at, message, help);
    }
}

/// Checks one value, though not those inside it. `source` is the text of its file.
pub fn check(node: &mut Node, shape: Shape, source: &str) -> Result<(), Misread> {
    match node.content {
        _ if node.style == Style::Exact || matches!(shape, Shape::Int | Shape::Flag) => Ok(()),
        Content::Null | Content::Scalar(..) => {
            comments::check(node, shape, source)?;
            folds::check(node, shape, source)?;
            types::check(node, shape, source)
        }
        Content::List(_) => {
            commas::check_items(node, source)?;
            types::settle_items(node, shape, source);
            types::check_items(node, shape, source)
        }
        Content::Map(_) => commas::check_entries(node, shape),
        Content::Faulty => Ok(()),
    }
}

/// Help for a value of the wrong shape, if it is YAML's punctuation that made it so.
pub fn wrong_shape(node: &Node, wanted: Shape, source: &str) -> Option<String> {
    let wants_text = matches!(wanted, Shape::Text | Shape::Prose | Shape::Grid | Shape::Code | Shape::Hook);
    let cause = match (&node.content, node.style) {
        (Content::Scalar(..), Style::Plain) if source[node.at.range().end..].starts_with(" #") => {
            return matches!(wanted, Shape::Map(_)).then(|| format!("` #` starts a comment; in a key, {QUOTE_IT}"));
        }
        _ if !wants_text => return None,
        (Content::List(_), Style::Bracketed) => "a leading `[` starts a list",
        (Content::List(_), _) => "a leading `- ` starts a list",
        (Content::Map(_), Style::Bracketed) => "a leading `{` starts a map",
        _ => "`: ` or a leading `?` starts a map",
    };
    Some(format!("{cause}; {USE_A_BLOCK}"))
}

/// Whether a text is made of sentences, as opposed to a name or a word. A stored one is if it starts with a capital.
fn is_prose(text: &str, shape: Shape) -> bool {
    matches!(shape, Shape::Prose) || (matches!(shape, Shape::Any) && text.starts_with(char::is_uppercase))
}

/// Whether a text ends as a sentence does.
fn ends_sentence(text: &str) -> bool {
    text.trim_end().trim_end_matches(['"', '\'', '”', '’', ')']).ends_with(['.', '!', '?', '…', '。'])
}
