//! Finds the writes that change only a copy of what the game stores, where nothing looks at that copy afterwards.
//!
//! Rhai copies an array or a map when it is put in a local, passed to a function or returned from one. An entity is
//! never copied, so a write to a key counts only where the value starts as an array or a map.

use std::cell::LazyCell;

use rhai::Token;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Analysis, Routine,
    sort::{Sort, Sorts},
    term::{Form, Term},
    uses::unseen_writes,
};
use crate::world::{Value, World};

/// Rhai's own functions that change their first argument, and give nothing back.
#[rustfmt::skip]
const CHANGERS: [&str; 22] = [
    "append", "chop", "clear", "crop", "dedup", "fill_with", "insert", "make_lower", "make_upper", "mixin", "pad",
    "push", "replace", "reverse", "set", "set_bit", "set_bits", "sort", "sort_by", "sort_desc", "trim", "truncate",
];

/// Those that give back what they take out.
const TAKERS: [&str; 7] = ["drain", "pop", "remove", "retain", "shift", "splice", "take"];

/// Whether a token is one that a lost write needs.
#[inline]
pub fn may_copy(token: &Token) -> bool {
    match token {
        Token::Identifier(name) => is_in_place(name),
        Token::Reserved(word) => **word == "this",
        _ => matches!(token, Token::Let | Token::For | Token::Fn | Token::Pipe),
    }
}

#[inline]
fn is_in_place(name: &str) -> bool {
    CHANGERS.contains(&name) || TAKERS.contains(&name)
}

pub struct LostWrite<'t> {
    pub at: &'t Term,
    pub message: String,
    pub help: String,
}

/// What a world's functions do to what they are given.
pub struct Copies<'t> {
    world: &'t World,
    /// The names of the author's functions and methods.
    own: FxHashSet<&'t str>,
    /// Those that write to `this`.
    changers: FxHashSet<&'t str>,
    /// By name and arity, each parameter's unseen writes. A function that is defined more than once has none.
    parameters: FxHashMap<(&'t str, usize), Vec<Vec<&'t Term>>>,
}

/// A var or prop, or a part of one.
#[derive(Clone, Copy)]
struct Stored<'t> {
    name: &'t str,
    /// What it starts as, or what its like do.
    sample: Option<&'t Value>,
}

/// Tells what stored value a term reads, if any.
type Finder<'f, 't> = &'f dyn Fn(&'t Term) -> Option<Stored<'t>>;

impl<'t> Copies<'t> {
    pub fn of(analysis: &'t Analysis) -> Self {
        let named = || analysis.routines.iter().filter_map(|routine| Some((routine.name.as_deref()?, routine)));
        let mut copies = Self {
            world: analysis.world(),
            own: named().map(|(name, _)| name).collect(),
            changers: named().filter(|(_, routine)| changes_this(routine)).map(|(name, _)| name).collect(),
            parameters: FxHashMap::default(),
        };
        for (name, routine) in named() {
            let writes = routine
                .parameters
                .iter()
                .map(|name| unseen_writes(name, &routine.body.parts, &|name| copies.only_changes(name)));
            let writes = writes.collect::<Vec<_>>();
            copies.parameters.entry((name, writes.len())).and_modify(Vec::clear).or_insert(writes);
        }
        copies
    }

    pub fn lost_writes(&self, routine: &'t Routine) -> Vec<LostWrite<'t>> {
        // Most routines have no term that needs a sort.
        let sorts = LazyCell::new(|| Sorts::new(self.world, routine));
        let (stored, mut found) = (|term| self.stored(&sorts, term), Vec::new());
        routine.body.each(&mut |term| {
            found.extend(self.lost_by_call(term, &stored));
            if let Some((over, name, scope)) = each_member(term)
                && let Some(list) = stored(over)
            {
                let help = || format!("loop with `for ({name}, i) in`, and write to `{}[i]`", list.name);
                found.extend(self.lost_in_local(name, list.part(None), scope, help));
            }
            for (at, statement) in term.parts.iter().enumerate() {
                if let Form::Let(name) = &statement.form
                    && let Some(copy) = stored(&statement.parts[0])
                {
                    let help = || format!("write to `{}` itself, or store `{name}` back afterwards", copy.name);
                    found.extend(self.lost_in_local(name, copy, &term.parts[at + 1..], help));
                }
            }
        });
        found
    }

    fn lost_in_local(
        &self,
        name: &str,
        copy: Stored,
        scope: &'t [Term],
        help: impl FnOnce() -> String,
    ) -> Option<LostWrite<'t>> {
        let target = copy.first_changed_by(&unseen_writes(name, scope, &|method| self.only_changes(method)))?;
        Some(LostWrite {
            at: target.root(),
            message: format!("this changes only `{name}`, which is a copy"),
            help: help(),
        })
    }

    fn lost_by_call(&self, term: &'t Term, stored: Finder<'_, 't>) -> Option<LostWrite<'t>> {
        let name = term.callee()?;
        let (copy, help) = if is_in_place(name) && !self.own.contains(name) {
            copied_for_rhai(term, name, stored)?
        } else {
            self.copied_for_author(term, name, stored)?
        };
        Some(LostWrite { at: term, message: format!("this `{name}` changes only a copy of `{copy}`"), help })
    }

    /// What a call of the author's function changes only a copy of, and what to do instead.
    fn copied_for_author(&self, call: &'t Term, name: &'t str, stored: Finder<'_, 't>) -> Option<(&'t str, String)> {
        let (this, arguments) = call.parts.split_at(usize::from(matches!(call.form, Form::Method(_))));
        if self.changers.contains(name)
            && let Some(copy) = this.first().and_then(stored)
            && matches!(copy.sample, Some(Value::Int(_) | Value::List(_) | Value::Map(_)))
        {
            return Some((copy.name, "copy the value with `let`, call it on the copy, and store that back".to_owned()));
        }
        let mut pairs = arguments.iter().zip(self.parameters.get(&(name, arguments.len()))?);
        let copy =
            pairs.find_map(|(given, writes)| stored(given).filter(|it| it.first_changed_by(writes).is_some()))?;
        Some((copy.name, format!("have `{name}` write to `{}` itself, or return the changed value", copy.name)))
    }

    fn only_changes(&self, method: &str) -> bool {
        CHANGERS.contains(&method) && !self.own.contains(method)
    }

    fn stored(&self, sorts: &Sorts, term: &'t Term) -> Option<Stored<'t>> {
        let [of, key] = &term.parts[..] else { return None };
        if term.form != Form::Get && !matches!(&term.form, Form::Method(name) if name == "get" || name == "find") {
            return None;
        }
        let owner = match sorts.of(of) {
            Sort::Entity(id) => Some(self.world.entity(id)),
            Sort::OneOf(_) => None,
            _ => return Some(self.stored(sorts, of)?.part(key.text())),
        };
        let name = key.text()?;
        let prop = self.world.prop_ids.get(name);
        Some(Stored { name, sample: owner.zip(prop).and_then(|(owner, &prop)| owner.values.get(prop)) })
    }
}

impl<'t> Stored<'t> {
    /// What it holds under a key, or any of its members.
    fn part(self, key: Option<&str>) -> Self {
        let sample = match (self.sample, key) {
            (Some(Value::Map(map)), Some(key)) => map.get(key),
            (Some(Value::Map(map)), None) => map.values().next(),
            (Some(Value::List(list)), None) => list.first(),
            _ => None,
        };
        Self { sample, ..self }
    }

    /// What a chain that starts from a copy of this leads to, if it is known to pass through no entity.
    fn follow(self, chain: &Term) -> Option<Self> {
        let (Form::Get, [of, key]) = (&chain.form, &chain.parts[..]) else { return Some(self) };
        let outer = self.follow(of).filter(|outer| matches!(outer.sample, Some(Value::List(_) | Value::Map(_))))?;
        Some(outer.part(key.text()))
    }

    /// The first of the targets that lies in a copy of this.
    fn first_changed_by<'w>(self, targets: &[&'w Term]) -> Option<&'w Term> {
        targets.iter().copied().find(|target| self.follow(target).is_some())
    }
}

/// What a call of one of Rhai's in-place functions changes only a copy of, and what to do instead.
fn copied_for_rhai<'t>(call: &'t Term, name: &str, stored: Finder<'_, 't>) -> Option<(&'t str, String)> {
    let first = call.parts.first()?;
    if let Form::Method(fetch) = &first.root().form
        && let Some(copy) = stored(first.root()).filter(|copy| copy.follow(first).is_some())
    {
        return Some((copy.name, format!("use `[…]`, as `{fetch}` gives a copy")));
    }
    let (Form::Call(_), Form::Get) = (&call.form, &first.form) else { return None };
    let (copy, index) = match first.property() {
        Some((_, key)) => (key, ""),
        None => (stored(first)?.name, "[…]"),
    };
    Some((copy, format!("call it after a dot: `{copy}{index}.{name}(…)`")))
}

/// Of a `for`, or a call such as `map`: what it goes over, the local that holds each member, and that local's scope.
fn each_member(term: &Term) -> Option<(&Term, &str, &[Term])> {
    match (&term.form, &term.parts[..]) {
        (Form::For(names), [over, body]) => Some((over, &names[0], &body.parts)),
        (Form::Method(_), [over, Term { form: Form::Closure(names), parts, .. }]) if term.visits_members() => {
            Some((over, names.first()?, parts))
        }
        _ => None,
    }
}

/// Whether a function writes to `this`, or to one of its keys.
fn changes_this(routine: &Routine) -> bool {
    let mut changes = false;
    routine.body.each(&mut |term| match (&term.form, &term.parts[..]) {
        (Form::Assign(_), [target, _]) => changes |= target.property().map_or(target, |(of, _)| of).is_local("this"),
        (Form::Method(name), [of, ..]) => changes |= of.is_local("this") && is_in_place(name),
        _ => {}
    });
    changes
}
