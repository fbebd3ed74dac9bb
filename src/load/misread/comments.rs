//! Tells a real comment from the rest of a value that YAML cut off at a `#`.

use super::{Misread, QUOTE_IT, USE_A_BLOCK, code, ends_sentence, is_prose};
use crate::{
    diagnostic::Span,
    load::{
        node::{Node, Style},
        shape::Shape,
    },
};

/// Words with which prose does not end.
#[rustfmt::skip]
const LEADING_ON: [&str; 16] = [
    "the", "a", "an", "and", "or", "nor", "but", "either", "then", "than", "of", "with", "my", "your", "its", "their",
];

/// Words with which a comment does not start.
const CARRYING_ON: [&str; 7] = ["to", "and", "on", "then", "if", "when", "twice"];

/// A comment that could be part of a value.
struct Comment<'a> {
    /// The offset of its `#`.
    start: usize,
    /// The rest of its line.
    text: &'a str,
    position: Position,
}

#[derive(PartialEq, Eq)]
enum Position {
    /// One space after the value, as its next word would be.
    Adjoining,
    /// Further along the same line.
    Apart,
    /// On a line where the value could start or go on.
    Line,
}

pub fn check(node: &Node, shape: Shape, source: &str) -> Result<(), Misread> {
    // An id cannot hold `#`, so nothing of one is ever cut.
    if !matches!(node.style, Style::Plain | Style::Block) || matches!(shape, Shape::Id | Shape::Exit) {
        return Ok(());
    }
    let cuts = |comment: &Comment| is_part_of(comment, node, shape);
    let Some(cut) = comment_above(node, source).filter(cuts).or_else(|| comment_after(node, source).filter(cuts))
    else {
        return Ok(());
    };
    let help = match shape {
        Shape::Grid => "write `|` after the key, and the rows below it; if the first starts with a space, write `|2`",
        Shape::Code | Shape::Hook => USE_A_BLOCK,
        _ if node.is_null() => &format!("{QUOTE_IT}; if it is a comment, put a space after the `#`"),
        _ if cut.position == Position::Line => USE_A_BLOCK,
        _ => &format!("{QUOTE_IT}; if it is a comment, put two spaces before the `#`"),
    };
    let at = Span::new(node.at.file, cut.start..cut.start + 1 + cut.text.len());
    Err(Misread::new(at, "YAML takes this `#` for a comment, and drops the rest of the line", help))
}

/// The comment that comes next, unless it is on a later line and no deeper than the value's key.
fn comment_after<'a>(node: &Node, source: &'a str) -> Option<Comment<'a>> {
    let rest = &source[node.at.range().end..];
    let (gap, comment) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
    let text = comment.strip_prefix('#')?.lines().next().unwrap_or_default().trim_end();
    let position = match gap.rsplit_once('\n') {
        Some((_, indent)) if indent.len() > key_indent(node, source) => Position::Line,
        Some(_) => return None,
        // Spaces before an empty value only line it up with others.
        None if gap == " " || node.at.len == 0 => Position::Adjoining,
        None => Position::Apart,
    };
    Some(Comment { start: source.len() - comment.len(), text, position })
}

/// The comment on the line between a key and its unquoted value.
fn comment_above<'a>(node: &Node, source: &'a str) -> Option<Comment<'a>> {
    let before = &source[..node.at.range().start];
    let above = before.trim_end_matches(' ').strip_suffix('\n')?.trim_end();
    let text = above.lines().next_back()?.trim_start().strip_prefix('#')?;
    Some(Comment { start: above.len() - text.len() - 1, text, position: Position::Line })
}

/// The indent of the line that holds the value's key.
fn key_indent(node: &Node, source: &str) -> usize {
    let line = source[..node.at.range().start].trim_end().lines().next_back().unwrap_or_default();
    line.len() - line.trim_start().len()
}

fn is_part_of(comment: &Comment, node: &Node, shape: Shape) -> bool {
    let value = node.text().map_or("", |text| text.as_str());
    let after = comment.text.trim_start_matches('#');
    let is_spaced = after.starts_with([' ', '\t']);
    match (shape, &comment.position) {
        (Shape::Code | Shape::Hook, _) => comment.text.starts_with(['{', '"']) || code::ends_inside_text(value),
        // A row that starts with a wall, unless it is written in words.
        (Shape::Grid, Position::Line) => !comment.text.contains(' ') || !comment.text.contains(char::is_lowercase),
        (Shape::Text | Shape::Prose, Position::Line) if starts_with_digit(comment.text) => true,
        (Shape::Prose, Position::Line) => !is_spaced && !after.is_empty() && !value.is_empty() && !ends_sentence(value),
        (_, Position::Line | Position::Apart) => false,
        // A number, a flag and `null` are complete in themselves.
        (Shape::Any, _) if node.plain_text().is_none() && node.at.len > 0 => false,
        (Shape::Text | Shape::Prose | Shape::Grid | Shape::Any | Shape::List(Shape::Text), _) => match () {
            () if value.is_empty() => !is_spaced,
            () if ends_sentence(value) => !is_spaced && !after.is_empty(),
            () if is_prose(value, shape) => !is_spaced || continues_prose(value, after.trim_start()),
            // `#ff0000`, `join #news`
            () if matches!(shape, Shape::Any) && !is_spaced => true,
            () => continues_name(value, after.trim_start(), is_spaced),
        },
        _ => false,
    }
}

/// Whether `before # after` reads as one sentence. Otherwise it has the form of any comment.
fn continues_prose(before: &str, after: &str) -> bool {
    // `Dial # for the porter.`, `Press # Then wait.`
    let finishes_it = ends_sentence(after);
    // `Press 1, 2 or # Then wait`, `the # key`
    let last = before.rsplit(' ').next().unwrap_or_default();
    // `Press # to go on`
    let first = after.split(' ').next().unwrap_or_default();
    finishes_it
        || CARRYING_ON.contains(&first)
        || starts_with_digit(after)
        || last.ends_with(',')
        || LEADING_ON.contains(&last)
        || last == "The"
}

/// Whether `before #after` reads as one name. Words after a name are a comment.
fn continues_name(before: &str, after: &str, is_spaced: bool) -> bool {
    let is_slot = after.strip_prefix('<').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    // `the # key`
    let follows_article = ["the", "The", "a", "an"].contains(&before.rsplit(' ').next().unwrap_or_default());
    match is_spaced {
        // A symbol is one character.
        _ if before.chars().count() == 1 => false,
        true => starts_with_digit(after) || is_slot || follows_article,
        false => !after.starts_with(char::is_lowercase) || follows_article,
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}
