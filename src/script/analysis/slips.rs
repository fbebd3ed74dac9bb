//! Finds the lines that Rhai runs without complaint, though not as they were meant.

use super::{
    Analysis,
    term::{Form, Term},
};
use crate::{diagnostic::Diagnostic, limits, script::fault::offset};

pub fn slips(analysis: &Analysis) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for routine in &analysis.routines {
        routine.body.each(&mut |term| {
            if matches!(&term.form, Form::Text(text) if text.contains("\\n"))
                && found.len() < limits::DIAGNOSTICS
                && is_in_backticks(analysis.source(routine), term)
            {
                let slip = Diagnostic::warning("between backticks, `\\n` is a backslash and an n");
                let help = "use double quotes, or call `say` once for each line".to_owned();
                found.push(slip.at(analysis.host.place(routine.origin, term.at)).help(help));
            }
        });
    }
    found
}

/// A piece of a backtick text starts at its backtick, or where a `${…}` ends.
fn is_in_backticks(source: &str, text: &Term) -> bool {
    let (before, from) = source.split_at(offset(source, text.at));
    from.starts_with(['`', '}']) || before.ends_with('}')
}
