//! Reads what it can of a file that has syntax errors, by blanking the broken entries. The rest keep their places.

use std::{iter::successors, ops::Range};

use serde_yaml::Error;

use super::{Tree, read, syntax::opening_of};
use crate::{
    diagnostic::{FileId, Span},
    limits,
    load::node::{Content, Entry, Node, Reading},
};

pub struct Recovered {
    pub tree: Tree,
    /// Each error, with the text that was skipped for it and the keys that this stands under.
    pub errors: Vec<(Error, String)>,
}

/// Reads a text in which `error` is the first fault.
pub fn read_around(original: &str, file: FileId, mut error: Error) -> Recovered {
    let (mut text, mut errors) = (original.to_owned(), Vec::<(Error, String)>::new());
    let mut tree = loop {
        let cut = if errors.len() < limits::SYNTAX_ERRORS { best_cut(&text, file, &error) } else { None };
        let Some(Cut { rest, skipped, outcome }) = cut else {
            errors.push((error, text.clone()));
            text.clear();
            break Tree::default();
        };
        // An alias is not to blame if its anchor went with an earlier cut.
        match errors.iter_mut().find(|(_, earlier)| earlier.contains('&') && is_unknown_anchor(&error)) {
            Some((_, earlier)) => earlier.push_str(&skipped),
            None => errors.push((error, skipped)),
        }
        text = rest;
        match outcome {
            Ok(tree) => break tree,
            Err(next) => error = next,
        }
    };
    for key in ["extends", "include", "scripts"] {
        restore_file_names(&mut tree.0, key, Lines::of(original), &text, file);
    }
    Recovered { tree, errors }
}

/// A text without one of its entries, and what comes of reading it.
struct Cut {
    rest: String,
    skipped: String,
    outcome: Result<Tree, Error>,
}

/// Of the entries near an error, the one without which reading gets furthest. Failing those, the nearest around them.
fn best_cut(text: &str, file: FileId, error: &Error) -> Option<Cut> {
    let message = error.to_string();
    if message.contains("limit") || message.contains("document") {
        return None;
    }
    let lines = Lines::of(text);
    let (opening, noticed) = (opening_of(error).and_then(|(line, _)| lines.above(line)), lines.above(line_of(error)));
    let before = noticed.and_then(|line| lines.above(line));
    let is_bare_key = |&line: &usize| message.contains("mapping values") && !lines.0[line].contains(':');
    // A quote that is left open ends at the next one, and only what follows that is an error.
    let quote = noticed.and_then(|noticed| (0..=noticed).rfind(|&line| leaves_quote_open(lines.0[line])));
    let near = [before.filter(is_bare_key), quote, opening, noticed, before].into_iter().flatten();

    let culprit = if is_unknown_anchor(error) { noticed } else { opening };
    let progress = |cut: &Cut| cut.outcome.as_ref().map_or_else(start_of, |_| usize::MAX);
    let try_without = |line| {
        let entry = lines.entry(line);
        let rest = lines.blanking(entry.clone());
        let cut = Cut { outcome: read(&rest, file), skipped: lines.with_keys(entry.clone()), rest };
        // Without the culprit, reading may stop further up: at a bracket around it that is not closed either.
        let is_another_fault = Some(line) == culprit || progress(&cut) > start_of(error).max(entry.end);
        (is_another_fault && progress(&cut) != start_of(error)).then_some(cut)
    };
    let mut best: Option<Cut> = None;
    for cut in near.filter_map(try_without) {
        if cut.outcome.is_ok() {
            return Some(cut);
        }
        best = best.filter(|best| progress(best) >= progress(&cut)).or(Some(cut));
    }
    best.or_else(|| lines.outer(opening.or(noticed)?).find_map(try_without))
}

/// Where an error was noticed, counted from 1.
fn line_of(error: &Error) -> usize {
    error.location().map_or(0, |location| location.line())
}

/// The line on which an error starts.
fn start_of(error: &Error) -> usize {
    opening_of(error).map_or_else(|| line_of(error), |(line, _)| line)
}

fn leaves_quote_open(line: &str) -> bool {
    let values = [": ", "- ", ", ", "["].into_iter().flat_map(|sign| line.split(sign).skip(1));
    let mut quotes = values.filter_map(|value| value.chars().next()).filter(|first| matches!(first, '"' | '\''));
    quotes.any(|quote| !line.matches(quote).count().is_multiple_of(2))
}

fn is_unknown_anchor(error: &Error) -> bool {
    error.to_string().contains("unknown anchor")
}

/// If the entry under a key that names files was cut, takes its words for those names, so that they are still read.
fn restore_file_names(root: &mut Node, key: &str, original: Lines, rest: &str, file: FileId) {
    let is_its_line = |line: &&str| line.split([':', ' ', '\n']).next() == Some(key);
    let Some(first) = original.0.iter().position(is_its_line) else { return };
    let lines = &original.0[first..original.end_of(first)];
    let start = original.offset(first);
    if rest.get(start..).is_some_and(|rest| rest.starts_with(&lines.concat())) {
        return;
    }
    let span = |word: &str| {
        let at = start + (word.as_ptr().addr() - lines[0].as_ptr().addr());
        Span::new(file, at..at + word.len())
    };
    let words = lines.iter().flat_map(|line| {
        let uncommented = line.split('#').next().unwrap_or_default();
        uncommented.split(|c: char| c.is_whitespace() || "[]{},'\"".contains(c))
    });
    let names = words.skip(1).filter(|word| word.contains(char::is_alphanumeric));
    let mut names = names.map(|name| Node::scalar(span(name), name, Reading::Text));
    let at = span(&lines[0][..key.len()]);
    let value = if key == "extends" { names.next().unwrap_or_default() } else { Node::list(at, names) };
    root.remove(key);
    let mut entries = root.entries().to_vec();
    entries.push(Entry { key: key.into(), at, value });
    *root = Node::new(at, Content::Map(entries));
}

/// A text's lines, counted from 0, and the entries that their indents make of them.
struct Lines<'t>(Vec<&'t str>);

impl<'t> Lines<'t> {
    fn of(text: &'t str) -> Self {
        Self(text.split_inclusive('\n').collect())
    }

    fn offset(&self, line: usize) -> usize {
        self.0[..line].iter().map(|line| line.len()).sum()
    }

    fn has_content(&self, line: usize) -> bool {
        !matches!(self.0[line].trim().as_bytes(), [] | [b'#', ..])
    }

    /// A list may stand level with its key, so a dash counts as one more space.
    fn indent(&self, line: usize) -> usize {
        let content = self.0[line].trim_start_matches([' ', '\t']);
        self.0[line].len() - content.len() + usize::from(content.starts_with("- "))
    }

    /// The nearest line above that is neither blank nor a comment.
    fn above(&self, line: usize) -> Option<usize> {
        (0..line.min(self.0.len())).rfind(|&above| self.has_content(above))
    }

    /// The first lines of the entries around a line, innermost first.
    fn outer(&self, line: usize) -> impl Iterator<Item = usize> {
        let parent = |&line: &usize| (0..line).rfind(|&it| self.has_content(it) && self.indent(it) < self.indent(line));
        successors(Some(line), parent).skip(1)
    }

    /// The line after the entry that starts on a line.
    fn end_of(&self, line: usize) -> usize {
        let is_next = |&next: &usize| self.has_content(next) && self.indent(next) <= self.indent(line);
        (line + 1..self.0.len()).find(is_next).unwrap_or(self.0.len())
    }

    /// The entry that starts on a line, with each key that has nothing else under it. Left empty, such a key would
    /// remove all that a base has there.
    fn entry(&self, line: usize) -> Range<usize> {
        let mut entry = line..self.end_of(line);
        for outer in self.outer(line) {
            let is_bare = self.0[outer].split(" #").next().is_some_and(|key| key.trim_end().ends_with(':'));
            if !is_bare || self.above(entry.start) != Some(outer) || self.end_of(outer) != entry.end {
                break;
            }
            entry.start = outer;
        }
        entry
    }

    /// The whole text, with spaces for the bytes of some lines.
    fn blanking(&self, lines: Range<usize>) -> String {
        let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
        let blanks: String = self.0[lines.clone()].concat().bytes().map(blank).collect();
        [self.0[..lines.start].concat(), blanks, self.0[lines.end..].concat()].concat()
    }

    /// The text of an entry, after the keys that it stands under.
    fn with_keys(&self, entry: Range<usize>) -> String {
        let keys = self.outer(entry.start).filter_map(|outer| self.0[outer].split(':').next());
        keys.chain(self.0[entry].iter().copied()).collect::<Vec<_>>().join("\n")
    }
}
