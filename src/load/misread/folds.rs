//! Deals with the line breaks that YAML folds into spaces, as it does everywhere but under `|`.

use std::{borrow::Cow, ops::Range};

use super::{
    Misread, USE_A_BLOCK,
    code::{self, Context},
};
use crate::load::{
    node::{Content, Node, Style},
    prose::closing_brace,
    shape::Shape,
};

/// Puts back each line break that ends a Rhai comment, and refuses other folds that change the meaning.
pub fn check(node: &mut Node, shape: Shape, source: &str) -> Result<(), Misread> {
    let typed = &source[node.at.range()];
    let Content::Scalar(text, _) = &mut node.content else { return Ok(()) };
    if typed == text.as_str() {
        return Ok(());
    }
    let breaks_matter = match shape {
        Shape::Code | Shape::Hook => text.contains("//") || text.contains('`'),
        Shape::Prose => text.contains("//"),
        // An entry of a list that is indented further than the one above it.
        Shape::Any if node.style != Style::Plain => false,
        Shape::Id | Shape::Text | Shape::Any => typed.lines().skip(1).any(|line| line.trim_start().starts_with("- ")),
        _ => matches!(shape, Shape::Grid | Shape::List(_)),
    };
    if !breaks_matter {
        return Ok(());
    }
    let unfolded = unfold(text, &unescaped(typed, node.style));
    if unfolded == **text {
        return Ok(());
    }
    let refuse = |lines: &str, help: &str| Err(Misread::new(node.at, format!("YAML joins {lines} into one"), help));
    let pieces = match shape {
        Shape::Grid => return refuse("the rows of this grid", USE_A_BLOCK),
        Shape::List(_) | Shape::Id | Shape::Text | Shape::Any => {
            return refuse("these lines", "start each entry of a list with `- `, at the same indent");
        }
        Shape::Prose => embedded_code(&unfolded),
        _ => std::iter::once(0..unfolded.len()).collect(),
    };
    let mut mended = text.to_string();
    for piece in pieces {
        for (end, context) in code::line_ends(&unfolded[piece.clone()]) {
            let at = piece.start + end;
            match context {
                _ if unfolded.as_bytes().get(at) == text.as_bytes().get(at) => {}
                Context::LineComment => mended.replace_range(at..=at, "\n"),
                // Text inside prose is meant to be folded with the rest.
                Context::Backticks if !matches!(shape, Shape::Prose) => {
                    return refuse("the lines between these backticks", USE_A_BLOCK);
                }
                _ => {}
            }
        }
    }
    *text = mended.into();
    Ok(())
}

/// What was typed, with its escapes resolved and its line breaks still there.
fn unescaped(typed: &str, style: Style) -> Cow<'_, str> {
    if style != Style::DoubleQuoted {
        // A doubled single quote can stay, as it does not change where the words are.
        return typed.into();
    }
    // YAML keeps a line break that has a blank line after it. One after a backslash is meant to go.
    let doubled = typed.replace('\n', "\n\n").replace("\\\n\n", "\\\n");
    serde_yaml::from_str::<String>(&format!("\"{doubled}\"")).map_or(typed.into(), Cow::Owned)
}

/// `text` with a line break in place of each space that was typed as one. Its length is the same.
fn unfold(text: &str, typed: &str) -> String {
    let mut unfolded = text.to_owned();
    for (read, written) in gaps(text).zip(gaps(typed)) {
        if typed[written].contains('\n') && !text[read.clone()].contains('\n') {
            unfolded.replace_range(read.start..=read.start, "\n");
        }
    }
    unfolded
}

/// The space between each word and the next.
fn gaps(text: &str) -> impl Iterator<Item = Range<usize>> {
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let words = text.split_ascii_whitespace();
    words.clone().zip(words.skip(1)).map(move |(word, next)| offset(word) + word.len()..offset(next))
}

/// The inside of each `${…}`.
fn embedded_code(prose: &str) -> Vec<Range<usize>> {
    let (mut pieces, mut from) = (Vec::new(), 0);
    while let Some(open) = prose[from..].find("${").map(|found| from + found)
        && let Some(close) = closing_brace(&prose[open..])
    {
        from = open + close;
        pieces.push(open + 2..from);
    }
    pieces
}
