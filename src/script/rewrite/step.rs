//! The steps that a rewrite puts around an expression, and what each does when it runs.

use std::{cell::Cell, rc::Rc};

use rhai::{CustomExpr, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Expression, ImmutableString};

use crate::script::{
    Host, Reply,
    changes::{self, Change, LINK, SEARCHED, Watch},
    complaint,
    engine::{ANY, Registrar},
    guards, handle, members,
    place::Place,
    query::{Assignment, Shortcut},
    unknown::is_unknown,
};

/// No script can spell this, so only a rewrite makes a step.
const SYNTAX: &str = "<step>";

/// Stands in for `.type_of()`, which would name a place's type.
pub const TYPE_OF: &str = "type_of__value";

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Whole,
    /// The members, but not which they are.
    Members,
}

/// How much of a collection is copied when its place is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    All,
    /// None of it, for a parameter that is only looked into.
    Lent,
    /// Enough to tell it from any with at most this many members.
    UpTo(usize),
}

#[derive(Clone)]
pub enum Step {
    /// Stands for the expression, unless it gives up.
    Query(Rc<Shortcut>),
    /// The same for an assignment.
    Assign(Rc<Assignment>),
    /// Reads a place, perhaps after indexing a variable. If that is a text, it had to be walked from its start.
    Read(Extent, Option<ImmutableString>),
    /// Holds `this` while a function runs, if it is a place or stands for one.
    HoldThis,
    /// Gives `let` a copy that the author has asked for.
    Own,
    /// Assigns to `this`, which may be a place.
    SetThis,
    /// Makes a copy of stored data read-only, so that Rhai refuses any change to it but one through an entity.
    Freeze(Depth),
    /// Explains such a refusal, for a function's result.
    ChangeResult,
    /// Runs the scope of a loop variable or a parameter that is changed.
    Watch(Rc<Watch>),
    Change(Rc<Watch>, Rc<Change>),
    /// Reads such a variable, and so passes on these changes.
    PassOn(Rc<Watch>, Vec<Rc<Change>>),
    /// As `PassOn`, for a function's result.
    Return(Rc<Watch>, Vec<Rc<Change>>),
    /// Makes a call whose result is thrown away.
    Discard,
    /// Gives `Fn` the name by which Rhai knows the author's function, where that name is worked out in play.
    Respell,
    /// Charges for comparing a text with another.
    Compare,
    /// Puts its id in place of each entity in the subject of a `switch`.
    Switch,
    /// These last are only for a search. This one gives an unknown value if a part of a text in backticks was one.
    Text(Rc<Cell<bool>>),
    /// Notes that for the text that it is a part of.
    TextPart(Rc<Cell<bool>>),
    /// Guards the argument of `type_of`.
    Inspect,
    /// Notes that a `try` has been entered.
    Try,
}

pub fn register(registrar: &mut Registrar, engine: &mut Engine) {
    let host = registrar.host.weak.clone();
    let run = move |context: &mut EvalContext, inputs: &[Expression], step: &Dynamic| {
        let (Some(host), Some(step)) = (host.upgrade(), step.read_lock::<Step>()) else {
            return complaint("the game is gone");
        };
        step.run(&host, context, &inputs[0]).map_err(|mut error| {
            error.set_position(error.position().or_else(inputs[0].position()));
            error
        })
    };
    engine.register_custom_syntax_handler(SYNTAX, false, run).expect("a step leaves the scope as it is");
    registrar.add(TYPE_OF, &[ANY], |host, context, args| {
        let value = Place::of(args[0]).map(|place| place.read_up_to(host, 0)).transpose()?;
        Ok(context.engine().map_type_name(value.as_ref().unwrap_or(args[0]).type_name()).into())
    });
}

impl Step {
    pub fn of(self, inner: Expr) -> Expr {
        let at = inner.start_position();
        let step = CustomExpr {
            inputs: [inner].into_iter().collect(),
            tokens: [SYNTAX.into()].into_iter().collect(),
            state: Dynamic::from(self),
            scope_may_be_changed: false,
            self_terminated: false,
        };
        Expr::Custom(step.into(), at)
    }

    fn run(&self, host: &Host, context: &mut EvalContext, inner: &Expression) -> Reply {
        match self {
            Self::Query(query) => {
                return query.run(host, context.scope()).map_or_else(|| context.eval_expression_tree(inner), Ok);
            }
            Self::Assign(assignment) => {
                return assignment.run(host, context.scope()).map_or_else(|| context.eval_expression_tree(inner), Ok);
            }
            Self::ChangeResult => return explain(context.eval_expression_tree(inner)),
            Self::HoldThis if let Some(place) = context.this_ptr().and_then(Place::of) => {
                return host.holding(&place, |held| {
                    context.this_ptr_mut().into_iter().for_each(|this| *this = Dynamic::from(held.clone()));
                    context.eval_expression_tree(inner)
                });
            }
            Self::HoldThis if let Some(place) = context.this_ptr().and_then(|this| Place::origin(host, this)) => {
                return members::on_copy(host, &place, &mut [], true, |copy| {
                    context.this_ptr_mut().into_iter().for_each(|this| std::mem::swap(this, copy[0]));
                    let result = context.eval_expression_tree(inner);
                    context.this_ptr_mut().into_iter().for_each(|this| std::mem::swap(this, copy[0]));
                    result
                });
            }
            Self::Watch(watch) => return watch.during(host, context, |context| context.eval_expression_tree(inner)),
            Self::Change(watch, change) => watch.change(host, context, change),
            Self::PassOn(watch, changes) => watch.pass_on(changes),
            Self::Text(has_unknown) => {
                // The same text may be worked out again by a function that one of its parts calls.
                let outer = has_unknown.replace(false);
                let text = context.eval_expression_tree(inner);
                return if has_unknown.replace(outer) { text.map(|_| host.derived()) } else { text };
            }
            Self::Try => host.stage.state().log().iter_mut().for_each(|log| log.tried = true),
            _ => {}
        }
        let mut value = context.eval_expression_tree(inner)?.flatten();
        match self {
            Self::Read(extent, _) if let Some(place) = Place::of(&value) => {
                return match *extent {
                    Extent::All => place.read(host),
                    Extent::Lent => place.lend(host),
                    Extent::UpTo(len) => place.read_up_to(host, len),
                };
            }
            Self::Read(..) if value.tag() == LINK => {
                // It is a copy like any other from here on.
                _ = value.set_tag(Place::origin(host, &value).map_or(0, |place| place.tag()));
            }
            Self::Read(_, Some(indexed)) if value.is_char() => {
                let text = context.scope().get(indexed).and_then(|text| text.read_lock::<ImmutableString>());
                host.budget.charge_bytes(text.map_or(0, |text| text.len()))?;
            }
            Self::Return(watch, changes) => {
                watch.mark_returned(host, context, &mut value);
                watch.pass_on(changes);
            }
            Self::Respell if let (Some(program), Ok(name)) = (host.program.get(), value.as_immutable_string_ref()) => {
                let spelling = program.library.spelling(&name, host.layer_of(context.source()));
                return Ok(spelling.map_or_else(|| name.clone().into(), Dynamic::from));
            }
            Self::Compare => host.budget.charge(guards::comparing(&value))?,
            Self::Discard => host.discard(&value)?,
            Self::Own => _ = value.set_tag(0),
            Self::SetThis => return set_this(host, context, value),
            Self::Freeze(depth) => freeze(&mut value, *depth),
            Self::TextPart(has_unknown) if is_unknown(&value) => {
                has_unknown.set(true);
                return Ok("".into());
            }
            Self::Switch | Self::Inspect if is_unknown(&value) => return host.obscure(),
            Self::Switch if value.is_variant() || value.is_array() || value.is_map() || value.is_fnptr() => {
                // Rhai would hash it without end if it held itself.
                let bytes = guards::size(&value);
                host.budget.afford(bytes)?;
                host.budget.charge_bytes(bytes)?;
                spell_ids(host, &mut value)?;
            }
            Self::Switch => host.budget.charge_bytes(guards::size(&value))?,
            _ => {}
        }
        Ok(value)
    }
}

fn set_this(host: &Host, context: &mut EvalContext, value: Dynamic) -> Reply {
    let unbound = || EvalAltResult::ErrorUnboundThis(rhai::Position::NONE);
    let this = context.this_ptr_mut().ok_or_else(unbound)?;
    match Place::of(this) {
        Some(place) => place.write(host, &value)?,
        None if this.is_read_only() => {
            return Err(EvalAltResult::ErrorAssignmentToConstant("this".to_owned(), rhai::Position::NONE).into());
        }
        None => *this.write_lock::<Dynamic>().ok_or_else(unbound)? = value,
    }
    Ok(Dynamic::UNIT)
}

fn freeze(value: &mut Dynamic, depth: Depth) {
    if value.is_read_only() || value.is_shared() || matches!(value.tag(), LINK | SEARCHED) {
        return;
    }
    let is_stored = changes::is_copy(value);
    if is_stored && depth == Depth::Whole {
        *value = value.take().into_read_only();
        return;
    }
    // A number or a text in a list of the script's own belongs to that list, wherever it came from.
    for_each_member(value, |member| {
        if is_stored || member.is_array() || member.is_map() {
            freeze(member, Depth::Whole);
        }
    });
    if !is_stored {
        value.set_tag(SEARCHED);
    }
}

fn for_each_member(value: &mut Dynamic, mut visit: impl FnMut(&mut Dynamic)) {
    value.as_array_mut().iter_mut().flat_map(|array| array.iter_mut()).for_each(&mut visit);
    value.as_map_mut().iter_mut().flat_map(|map| map.values_mut()).for_each(&mut visit);
}

fn explain(result: Reply) -> Reply {
    let is_refusal = |error: &EvalAltResult| {
        matches!(
            error,
            EvalAltResult::ErrorAssignmentToConstant(..) | EvalAltResult::ErrorNonPureMethodCallOnConstant(..)
        )
    };
    match result {
        Err(error) if is_refusal(error.unwrap_inner()) => {
            let message = "this changes only a copy of what the game stores\nwrite to the var or prop itself, or take a copy with `let`";
            Err(EvalAltResult::ErrorRuntime(message.into(), error.position()).into())
        }
        other => other,
    }
}

fn spell_ids(host: &Host, value: &mut Dynamic) -> Reply<()> {
    if let Some(id) = handle::id_of(value) {
        let id = host.stage.state().id_name(id).clone();
        if id.parse::<i64>().is_ok() {
            return complaint(format!(
                "`switch` cannot tell whether its cases write the id `{id}` as a number or as text\nswitch on `id`, which is text"
            ));
        }
        *value = id.as_str().into();
    }
    let mut result = Ok(());
    for_each_member(value, |member| {
        result = std::mem::replace(&mut result, Ok(())).and_then(|()| spell_ids(host, member))
    });
    result
}
