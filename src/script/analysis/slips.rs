//! Finds the lines that Rhai runs without complaint, though not as they were meant.

use super::{
    Analysis,
    copies::Copies,
    term::{Form, Term},
};
use crate::{diagnostic::Diagnostic, limits, script::fault::offset};

pub fn slips(analysis: &Analysis) -> Vec<Diagnostic> {
    let (copies, mut found) = (Copies::of(analysis), Vec::new());
    for routine in &analysis.routines {
        let mut report = |at: &Term, slip: Diagnostic, help: String| {
            if found.len() < limits::DIAGNOSTICS {
                found.push(slip.at(analysis.host.place(routine.origin, at.at)).help(help));
            }
        };
        for lost in copies.lost_writes(routine) {
            report(lost.at, Diagnostic::error(lost.message), lost.help);
        }
        routine.body.each(&mut |term| {
            if matches!(&term.form, Form::Text(text) if text.contains("\\n"))
                && is_in_backticks(analysis.source(routine), term)
            {
                let slip = Diagnostic::warning("between backticks, `\\n` is a backslash and an n");
                report(term, slip, "use double quotes, or call `say` once for each line".to_owned());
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
