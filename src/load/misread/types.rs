//! Deals with words whose type YAML decides by their look: `no`, `010`, `null`, `~`.

use super::{Misread, QUOTE_IT, ends_sentence};
use crate::load::{
    node::{Content, Node, Reading, Style},
    shape::Shape,
};

pub fn check(node: &mut Node, shape: Shape, source: &str) -> Result<(), Misread> {
    let typed = &source[node.at.range()];
    let unclear = |message: String, other: &str| {
        Err(Misread::new(node.at, message, format!("write `{other}`, or `\"{typed}\"` for the text")))
    };
    match (shape, node.style, typed) {
        (Shape::Id | Shape::Exit | Shape::Text | Shape::Prose, Style::Plain, "Null" | "NULL") => {
            read_as_text(node, source)
        }
        (Shape::Text, Style::Plain, "~") => return unclear("YAML reads `~` as nothing".to_owned(), "null"),
        (Shape::Text | Shape::Any, Style::Block, "|" | ">") if node.text().is_some_and(|text| text.is_empty()) => {
            return unclear(format!("YAML takes `{typed}` for the start of a block, which is empty"), "\"\"");
        }
        (Shape::Any, ..) => {
            if let Some((what, spelling)) = other_reading(node) {
                return unclear(format!("`{typed}` could be {what} or a text"), &spelling);
            }
        }
        _ => {}
    }
    Ok(())
}

/// Settles the doubtful items of a list by the company that they keep.
pub fn settle_items(list: &mut Node, shape: Shape, source: &str) {
    let Content::List(items) = &mut list.content else { return };
    let is_word =
        |item: &Node| matches!(item.content, Content::Scalar(_, Reading::Text)) && other_reading(item).is_none();
    match shape {
        // Nothing is no entry for a list of texts, so `null` there is a word.
        Shape::List(_) => items
            .iter_mut()
            .filter(|item| item.is_null() && item.at.len > 0)
            .for_each(|item| read_as_text(item, source)),
        // `no` in `[yes, no, maybe]` is a word like the others.
        Shape::Any if items.iter().any(is_word) => {
            items.iter_mut().filter(|item| other_reading(item).is_some()).for_each(|item| item.style = Style::Exact)
        }
        _ => {}
    }
}

/// Refuses a sentence among texts that its `: ` has made a map, as in `- It reads: keep out.`
pub fn check_items(list: &Node, shape: Shape, source: &str) -> Result<(), Misread> {
    let is_text = |node: &Node| matches!(node.content, Content::Scalar(_, Reading::Text));
    let is_sentence = |item: &&Node| {
        matches!(item.entries(), [only] if is_text(&only.value) && (only.key.contains(' ') || only.value.plain_text().is_some_and(ends_sentence)))
            && !source[item.at.range().start..].starts_with('{')
    };
    match list.items().iter().find(is_sentence) {
        Some(item) if matches!(shape, Shape::Any) && list.items().iter().any(is_text) => Err(Misread::new(
            item.at,
            "`: ` makes YAML take this entry for a map, where others are texts",
            format!("{QUOTE_IT}; if it is a map, put it between braces"),
        )),
        _ => Ok(()),
    }
}

fn read_as_text(node: &mut Node, source: &str) {
    *node = Node::scalar(node.at, &source[node.at.range()], Reading::Text);
}

/// What else an unquoted text could be, and the spelling that says so.
fn other_reading(node: &Node) -> Option<(&'static str, String)> {
    let text = node.plain_text()?;
    match node.flag() {
        Some(flag) => Some(("a flag", flag.to_string())),
        None => Some(("a number", whole_number(text)?.to_string())),
    }
}

/// The number in `010`, `1_000` or `1,000`.
fn whole_number(text: &str) -> Option<i64> {
    let starts_as_number = text.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+');
    if !starts_as_number || text.split([',', '_']).skip(1).any(|group| group.len() != 3) {
        return None;
    }
    text.replace([',', '_'], "").parse().ok()
}
