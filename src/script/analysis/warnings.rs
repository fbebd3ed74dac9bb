//! Finds the lines that Rhai runs without complaint, though not as they were meant.

use super::{
    Analysis,
    term::{Form, Term},
    types::Which,
    typing::Typing,
};
use crate::{
    diagnostic::Diagnostic,
    limits,
    script::fault::offset,
    world::{Key, Value, World},
};

pub fn warnings(analysis: &Analysis) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for routine in &analysis.routines {
        let typing = Typing::new(analysis.world(), routine);
        routine.body.each(&mut |term| {
            for (name, target) in
                unread_copies(analysis.world(), &typing, term).take(limits::DIAGNOSTICS.saturating_sub(found.len()))
            {
                let warning = Diagnostic::warning(format!("this changes only the copy `{name}`, which is never read"));
                let help = format!("write to the var or prop itself, or store `{name}` afterwards");
                found.push(warning.at(analysis.host.place(routine.origin, target.at)).help(help));
            }
            if matches!(&term.form, Form::Text(text) if text.contains("\\n"))
                && found.len() < limits::DIAGNOSTICS
                && is_in_backticks(analysis.source(routine), term)
            {
                let warning = Diagnostic::warning("between backticks, `\\n` is a backslash and an n");
                let help = "use double quotes, or call `say` once for each line".to_owned();
                found.push(warning.at(analysis.host.place(routine.origin, term.at)).help(help));
            }
        });
    }
    found
}

/// Each `let` in a block that copies a stored collection and then only assigns to its members, with the first of those.
fn unread_copies<'t>(
    world: &'t World,
    typing: &'t Typing<'t>,
    block: &'t Term,
) -> impl Iterator<Item = (&'t str, &'t Term)> {
    block.parts.iter().enumerate().filter_map(move |(at, statement)| {
        let Form::Let(name) = &statement.form else { return None };
        initial_value(world, typing, &statement.parts[0]).filter(|value| value.is_collection())?;
        let is_copy = |term: &Term| matches!(&term.form, Form::Local(local) if local == name);
        let (mut uses, mut targets) = (0, Vec::new());
        for later in &block.parts[at + 1..] {
            later.each(&mut |term| match (&term.form, &term.parts[..]) {
                (Form::Assign(_), [target, _]) if target.form == Form::Get && is_copy(&target.parts[0]) => {
                    targets.push(&target.parts[0]);
                }
                _ => uses += usize::from(is_copy(term)),
            });
        }
        Some((name.as_str(), *targets.first().filter(|_| uses == targets.len())?))
    })
}

/// What a chain from a var or prop leads to when the game starts. A list's first member stands for any.
fn initial_value<'t>(world: &'t World, typing: &Typing<'t>, chain: &'t Term) -> Option<&'t Value> {
    let (Form::Get, [of, key]) = (&chain.form, &chain.parts[..]) else { return None };
    if let Some(Which::Exactly(id)) = typing.of(of).owner() {
        return world.entity(id).values.get(*world.prop_ids.get(key.text()?)?);
    }
    initial_value(world, typing, of)?.member(&key.text().map_or(Key::Index(0), |name| Key::Name(name.into())))
}

/// A piece of a backtick text starts at its backtick, or where a `${…}` ends.
fn is_in_backticks(source: &str, text: &Term) -> bool {
    let (before, from) = source.split_at(offset(source, text.at));
    from.starts_with(['`', '}']) || before.ends_with('}')
}
