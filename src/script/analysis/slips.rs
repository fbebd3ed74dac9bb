//! Finds the lines that Rhai runs without complaint, though not as they were meant.

use rhai::Token;
use rustc_hash::FxHashSet;

use super::{
    Analysis, Routine,
    sort::{Sort, Sorts},
    term::{Form, Term},
};
use crate::{
    diagnostic::Diagnostic,
    limits,
    script::{as_written, fault::offset},
    world::Value,
};

/// Rhai's own functions that change their first argument.
#[rustfmt::skip]
const IN_PLACE: [&str; 22] = [
    "append", "chop", "clear", "crop", "dedup", "drain", "fill_with", "insert", "make_lower", "make_upper", "mixin",
    "pad", "pop", "push", "remove", "retain", "reverse", "set", "shift", "sort", "splice", "truncate",
];

/// Whether a token is one that a lost write needs.
#[inline]
pub fn may_slip(token: &Token) -> bool {
    match token {
        Token::Identifier(name) => IN_PLACE.contains(&name.as_str()),
        Token::Reserved(word) => **word == "this",
        _ => *token == Token::For,
    }
}

pub fn slips(analysis: &Analysis) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let named = |test: fn(&Routine) -> bool| -> FxHashSet<_> {
        analysis.routines.iter().filter(|routine| test(routine)).filter_map(|routine| routine.name.as_deref()).collect()
    };
    let (own, changers) = (named(|_| true), named(changes_this));
    for routine in &analysis.routines {
        let mut report = |at: &Term, slip: Diagnostic, help: String| {
            if found.len() < limits::DIAGNOSTICS {
                found.push(slip.at(analysis.host.place(routine.origin, at.at)).help(help));
            }
        };
        routine.body.each(&mut |term| match (&term.form, &term.parts[..]) {
            (Form::Call(name), [first, ..]) if IN_PLACE.contains(&name.as_str()) && !own.contains(name.as_str()) => {
                if let Some((_, property)) = first.property() {
                    let slip = Diagnostic::error(format!("this `{name}` changes only a copy of `{property}`"));
                    report(term, slip, format!("call it after a dot: `{property}.{name}(…)`"));
                }
            }
            (Form::Method(name), [first, ..]) if changers.contains(as_written(name)) => {
                if let Some((property, _)) = plain_value(analysis, routine, first) {
                    let slip = format!("this `{}` changes only a copy of `{property}`", as_written(name));
                    let help = "copy the value with `let`, call it on the copy, and store that back".to_owned();
                    report(term, Diagnostic::error(slip), help);
                }
            }
            (Form::For(names), [over, body]) if let Some(list) = plain_list(analysis, routine, over) => {
                if let Some(write) = lost_write(&names[0], body) {
                    let slip = Diagnostic::error(format!("this changes only `{}`, which is a copy", names[0]));
                    report(write, slip, format!("loop with `for ({}, i) in`, and write to `{list}[i]`", names[0]));
                }
            }
            (Form::Text(text), _) if text.contains("\\n") && is_in_backticks(analysis.source(routine), term) => {
                let slip = Diagnostic::warning("between backticks, `\\n` is a backslash and an n");
                report(term, slip, "use double quotes, or call `say` once for each line".to_owned());
            }
            _ => {}
        });
    }
    found
}

/// The name and the starting value of a var or prop that is known to hold no entity.
fn plain_value<'t, 'h>(analysis: &Analysis<'h>, routine: &Routine, term: &'t Term) -> Option<(&'t str, &'h Value)> {
    let (world, (of, name)) = (analysis.world(), term.property()?);
    let prop = *world.prop_ids.get(name)?;
    let Sort::Entity(owner) = Sorts::new(world, routine).of(of) else { return None };
    let value = world.entity(owner).values.get(prop)?;
    matches!(value, Value::Int(_) | Value::List(_) | Value::Map(_)).then_some((name, value))
}

/// The name of a var or prop that starts as a list of maps. A list that starts empty may come to hold entities.
fn plain_list<'t>(analysis: &Analysis, routine: &Routine, term: &'t Term) -> Option<&'t str> {
    let (name, value) = plain_value(analysis, routine, term)?;
    matches!(value.list().first()?, Value::Map(_)).then_some(name)
}

/// Whether a function writes to `this`, or to one of its keys.
fn changes_this(routine: &Routine) -> bool {
    let is_this = |term: &Term| matches!(&term.form, Form::Local(name) if name == "this");
    let mut changes = false;
    routine.body.each(&mut |term| match (&term.form, &term.parts[..]) {
        (Form::Assign(_), [target, _]) => changes |= is_this(target.property().map_or(target, |(of, _)| of)),
        (Form::Method(name), [of, ..]) => changes |= is_this(of) && IN_PLACE.contains(&name.as_str()),
        _ => {}
    });
    changes
}

/// A write to a field of a loop's variable, which the body never reads after it or hands on whole.
fn lost_write<'t>(name: &str, body: &'t Term) -> Option<&'t Term> {
    let is_it = |term: &Term| matches!(&term.form, Form::Local(local) if local == name);
    let (mut write, mut targets, mut used) = (None, Vec::<&Term>::new(), false);
    body.each(&mut |term| match (&term.form, &term.parts[..]) {
        (Form::Assign(_), [target, value]) if target.form == Form::Get && is_it(&target.parts[0]) => {
            write = write.or(Some(&target.parts[0]));
            targets.push(target);
            // What the value reads, it reads ahead of the write.
            value.each(&mut |read| targets.push(read));
        }
        (Form::Get, [of, key]) => {
            let is_written = |target: &&Term| target.parts.get(1).is_some_and(|written| written.form == key.form);
            used |=
                is_it(of) && targets.iter().any(is_written) && !targets.iter().any(|&known| std::ptr::eq(known, term));
        }
        (_, parts) => used |= parts.iter().any(is_it),
    });
    write.filter(|_| !used)
}

/// A piece of a backtick text starts at its backtick, or where a `${…}` ends.
fn is_in_backticks(source: &str, text: &Term) -> bool {
    let (before, from) = source.split_at(offset(source, text.at));
    from.starts_with(['`', '}']) || before.ends_with('}')
}
