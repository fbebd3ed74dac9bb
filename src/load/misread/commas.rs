//! Finds text that a comma cut in two, between braces or brackets.

use super::{Misread, QUOTE_IT, USE_A_BLOCK, ends_sentence, is_prose};
use crate::load::{
    node::{Content, Entry, Node, Style},
    shape::Shape,
};

/// Removes the keys that have no colon, such as the tail of `{wall: Cold, damp and green.}`.
pub fn check_keys(entries: &mut Vec<Entry>, shape: Shape) -> Vec<Misread> {
    let is_bare = |entry: &Entry| entry.value.style == Style::Omitted;
    // `{a:1, b:2}` lacks its spaces, and is no set.
    let is_member = |entry: &Entry| is_bare(entry) && !entry.key.contains(':');
    let is_set = || matches!(shape, Shape::Any) && entries.len() > 1 && entries.iter().all(is_member);
    // In `verbs: {dance, sing}` a key alone defines something, and there is no text to cut.
    let holds_definitions = matches!(shape, Shape::Map(Shape::Record(_) | Shape::Entity(_) | Shape::Kind));
    if holds_definitions || !entries.iter().any(is_bare) || is_set() {
        return Vec::new();
    }
    let mut misreads = Vec::new();
    for run in entries.chunk_by_mut(|_, next| is_bare(next)) {
        match run {
            [first, ..] if is_bare(first) => misreads.push(Misread::new(
                first.at,
                format!("YAML takes `{}` for a key, and it has no value", first.key),
                format!("a key needs `: ` and a value; if it starts with `{{` or holds a comma, {QUOTE_IT}"),
            )),
            [head, tail, ..] => {
                head.value.content = Content::Faulty;
                misreads.push(Misread::new(
                    tail.at,
                    format!("inside braces a comma ends the value, so YAML takes `{}` for a key", tail.key),
                    format!("{QUOTE_IT}; or, without the braces, {USE_A_BLOCK}"),
                ));
            }
            _ => {}
        }
    }
    entries.retain(|entry| !is_bare(entry));
    misreads
}

/// Refuses a map in which a sentence runs on into the next entry, as in `{sign: Faded, it reads: keep out}`.
pub fn check_entries(map: &Node, shape: Shape) -> Result<(), Misread> {
    if map.style != Style::Bracketed {
        return Ok(());
    }
    for [entry, next] in map.entries().array_windows() {
        let (Some(text), Some(shape_of_text), Some(rest)) =
            (entry.value.plain_text(), shape.child(&entry.key), next.value.text())
        else {
            continue;
        };
        let is_unfinished = is_prose(text, shape_of_text) && !ends_sentence(text);
        let is_phrase = next.key.contains(' ') && (rest.contains(' ') || ends_sentence(rest));
        // Where every value is prose, one word before the colon is enough: `{sign: Faded, reads: keep out}`.
        let reads_on = matches!(shape, Shape::Map(Shape::Prose))
            && text.starts_with(char::is_uppercase)
            && (rest.starts_with(char::is_lowercase) || ends_sentence(rest));
        if is_unfinished && (is_phrase || reads_on) {
            return Err(Misread::new(
                next.at,
                format!("inside braces a comma ends the value, so YAML takes `{}` for a key", next.key),
                format!("put the whole text in quotes; if it is a key, put `{text}` in quotes"),
            ));
        }
    }
    Ok(())
}

/// Refuses a list in which one sentence spans several items, as in `[Hello, Bob.]`.
pub fn check_items(list: &Node, source: &str) -> Result<(), Misread> {
    if list.style != Style::Bracketed {
        return Ok(());
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut in_sentence, mut follows_speech) = (false, false);
    for item in list.items() {
        let text = item.plain_text().unwrap_or_default();
        // `["Halt", he says.]`
        let reads_on = in_sentence || (follows_speech && text.starts_with(char::is_lowercase));
        if reads_on && ends_sentence(text) {
            let message = "inside brackets a comma ends the item, so YAML splits this sentence";
            return Err(Misread::new(item.at, message, "put each item in quotes"));
        }
        // `[1,000 men]`
        let follows_digit = source[..item.at.range().start].strip_suffix(',').is_some_and(|it| it.ends_with(is_digit));
        if follows_digit && text.len() - text.trim_start_matches(is_digit).len() == 3 {
            let message = "inside brackets a comma ends the item, so YAML splits this number";
            return Err(Misread::new(item.at, message, "put each item in quotes, or a space after the comma"));
        }
        follows_speech = item.text().is_some_and(|text| text.starts_with(char::is_uppercase) && !text.ends_with('.'));
        in_sentence = !text.is_empty() && !ends_sentence(text) && (in_sentence || text.starts_with(char::is_uppercase));
    }
    Ok(())
}
