//! Reads what it can of a file that has a syntax error, by blanking the broken entries. The rest keep their places.

use std::ops::Range;

use super::{Tree, read};
use crate::diagnostic::FileId;

/// The most times that one file is read again.
const ATTEMPTS: usize = 24;

/// The tree without the broken entries, if there is one, and the text of those with the keys that they stand under.
pub fn read_around(text: &str, file: FileId, error: &serde_yaml::Error) -> (Option<Tree>, String) {
    let (mut text, mut skipped) = (text.to_owned(), String::new());
    let (mut failed_at, mut suspects) = (line_of(error), suspects_of(&text, error));
    for _ in 0..ATTEMPTS {
        let Some(Suspect { bytes, under }) = suspects.pop() else { break };
        let mut mended = text.clone();
        let blank: String = text[bytes.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        mended.replace_range(bytes.clone(), &blank);
        let lost = format!("{under}\n{}\n", &text[bytes.clone()]);
        match read(&mended, file) {
            Ok(tree) => return (Some(tree), skipped + lost.as_str()),
            // Reading got further, so this is another fault.
            Err(next) if line_of(&next) > failed_at.max(text[..bytes.end].lines().count()) + 1 => {
                (failed_at, suspects) = (line_of(&next), suspects_of(&mended, &next));
                skipped.push_str(&lost);
                text = mended;
            }
            Err(_) => {}
        }
    }
    (None, skipped + text.as_str())
}

/// An entry that may be the broken one.
struct Suspect {
    /// Its first line, and those below that are indented further.
    bytes: Range<usize>,
    /// The keys that it stands under, one a line and with their indents.
    under: String,
}

fn line_of(error: &serde_yaml::Error) -> usize {
    error.location().map_or(0, |location| location.line())
}

/// The entries to try blanking, the likeliest last.
fn suspects_of(text: &str, error: &serde_yaml::Error) -> Vec<Suspect> {
    let message = error.to_string();
    if message.contains("limit") || message.contains("document") {
        return Vec::new();
    }
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let has_content = |&line: &usize| !matches!(lines[line].trim().as_bytes(), [] | [b'#', ..]);
    let indent = |line: usize| lines[line].len() - lines[line].trim_start_matches([' ', '\t']).len();
    let above = |line: usize| (0..line.min(lines.len())).rfind(has_content);
    let parent = |&line: &usize| (0..line).filter(has_content).rfind(|&outer| indent(outer) < indent(line));
    let start = |line: usize| lines[..line].iter().map(|line| line.len()).sum();

    // An unclosed bracket or quote, or a key without its colon, is noticed later than where it opens.
    let opening = message.split_once(", while ").filter(|(_, what)| !what.contains("a block"));
    let opening = opening.and_then(|(_, what)| what.split_once("at line ")?.1.split(' ').next()?.parse().ok());
    let (opening, noticed) = (opening.and_then(above), above(line_of(error)));
    let before = noticed.and_then(above);
    let is_bare_key = |&line: &usize| message.contains("mapping values") && !lines[line].contains(':');
    let likely = [before.filter(is_bare_key), opening, noticed, before].into_iter().flatten();
    let outer = std::iter::successors(opening.or(noticed), parent).skip(1);

    let suspect = |line: usize| {
        let end = (line + 1..lines.len()).filter(has_content).find(|&next| indent(next) <= indent(line));
        let outer = std::iter::successors(Some(line), parent).skip(1);
        let keys = outer.filter_map(|outer| lines[outer].split(':').next());
        Suspect { bytes: start(line)..start(end.unwrap_or(lines.len())), under: keys.collect::<Vec<_>>().join("\n") }
    };
    let mut suspects: Vec<_> = likely.chain(outer).map(suspect).collect();
    suspects.dedup_by_key(|suspect| suspect.bytes.clone());
    suspects.reverse();
    suspects
}
