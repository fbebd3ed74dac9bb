//! Explains why `serde_yaml` refused a file, in terms of what the author typed.

use crate::{
    diagnostic::{Diagnostic, Place, Source},
    load::misread::{QUOTE_IT, USE_A_BLOCK},
};

pub fn explain(error: &serde_yaml::Error, source: &Source) -> Diagnostic {
    let full = error.to_string();
    let cause = full.split(" at line ").next().unwrap_or(&full);
    let cause =
        cause.rsplit_once(": ").filter(|_| !cause.contains("invalid type")).map_or(cause, |(_path, cause)| cause);
    let cause = if cause.contains("more than one document") { "a file holds only one document" } else { cause };
    let fault = Diagnostic::error(format!("this is not valid YAML: {cause}"));
    if let Some(hash) = comment_over_bracket(&full, source) {
        let help = format!("` #` starts a comment, which here hides a closing bracket; {QUOTE_IT}");
        return fault.at(source.place(hash..hash + 1)).help(help);
    }
    let at = error.location().map_or(0, |location| match location.line() {
        1 if location.column() == 1 => location.index(),
        line => source.offset(line, location.column()),
    });
    let place = source.place(at..at + 1);
    let help = help(cause, &place, source);
    let opening = opening_of(error).filter(|&(line, _)| line < place.line).map(|(line, at)| source.offset(line, at));
    let fault = fault.at(place).help(help);
    match opening.filter(|&at| source.text[at..].starts_with(['[', '{', '"', '\''])) {
        Some(at) => fault.also("this is not closed", source.place(at..at + 1)),
        None => fault,
    }
}

/// The line and column of an unclosed bracket or quote, or of a key without its colon. These are noticed only later.
pub fn opening_of(error: &serde_yaml::Error) -> Option<(usize, usize)> {
    let message = error.to_string();
    let (_, within) = message.split_once(", while ").filter(|(_, within)| !within.contains("a block"))?;
    let (line, column) = within.split_once("at line ")?.1.split_once(" column ")?;
    Some((line.parse().ok()?, column.parse().ok()?))
}

/// The `#` that hides the end of an unclosed list or map, on the line where that opens.
fn comment_over_bracket(error: &str, source: &Source) -> Option<usize> {
    let (_, opening) = error.split_once("while parsing a flow ")?;
    let line = opening.split_once("at line ").map_or(Some(1), |(_, rest)| rest.split(' ').next()?.parse().ok())?;
    let start = source.offset(line, 1);
    let (before, comment) = source.text[start..].lines().next()?.rsplit_once(" #")?;
    let is_unquoted = before.matches('"').count().is_multiple_of(2);
    (is_unquoted && comment.contains([']', '}'])).then_some(start + before.len() + 1)
}

fn help(cause: &str, place: &Place, source: &Source) -> Option<String> {
    let line = &place.excerpt;
    // A key that runs into its value is noticed only on the next line.
    let nearby = &source.text[source.offset(place.line - 1, 1)..source.offset(place.line + 1, 1)];
    // The value that the error is in, as far as one line can tell.
    let value = line[..place.marked.start].rfind(": ").map_or("", |colon| line[colon + 1..].trim_start());
    let follows = |marks: [char; 2]| line[..place.marked.start].trim_end().ends_with(marks);
    Some(match value.chars().next() {
        _ if line.trim_start_matches(' ').starts_with('\t') => "indent with spaces, not tabs".to_owned(),
        _ if nearby.contains(":\u{a0}") => "a no-break space follows a colon; type an ordinary one".to_owned(),
        _ if line.starts_with("```") => "remove the lines of backticks, which are Markdown's".to_owned(),
        _ if cause.contains("one document") => "remove the `---`, or use two files and `include`".to_owned(),
        _ if cause.contains("limit") || cause.contains("document") || cause.contains("alias") => return None,
        _ if cause.contains("escape") || cause.contains("hexadecimal") => {
            format!("between double quotes `\\` starts an escape; write `\\\\`, or {USE_A_BLOCK}")
        }
        _ if cause.contains("expected key") && follows(['"', '\'']) => {
            format!("a value that opens with a quotation mark ends at the next one; {USE_A_BLOCK}")
        }
        _ if cause.contains("mapping values") => {
            format!("`: ` inside a value starts a new key; check the indent, or {USE_A_BLOCK}")
        }
        Some('*') => format!("a leading `*` names an anchor defined above it; for text, {QUOTE_IT}"),
        Some(sign @ ('&' | '!' | '%' | '@' | '-' | '?' | '|' | '>' | ',')) => {
            format!("YAML gives a leading `{sign}` a meaning of its own; {QUOTE_IT}, or {USE_A_BLOCK}")
        }
        Some('`') => format!("a value cannot start with a backtick; {USE_A_BLOCK}"),
        Some(bracket @ ('[' | '{')) if cause.contains("expected key") && follows([']', '}']) => {
            format!("a value that opens with `{bracket}` ends where that closes; {QUOTE_IT}, or {USE_A_BLOCK}")
        }
        _ => format!("check the indent and the brackets; for code or prose, {USE_A_BLOCK}"),
    })
}
