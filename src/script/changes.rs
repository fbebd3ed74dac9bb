//! Notices a change to a copy of stored data that comes to nothing.
//!
//! A copy carries a tag that names the var or prop it came from. A loop variable or a parameter is watched from its
//! first change to the end of its scope. If the changed value has gone nowhere by then, the hook fails when it ends.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use rhai::{Dynamic, EvalAltResult, EvalContext, ImmutableString, Position};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Host, Reply, complaint, place::Place};
use crate::world::{CodeId, Prop, Value};

/// The number that Rhai keeps with each value. That of a copy is negated when it is changed and returned.
#[cfg(target_pointer_width = "32")]
pub type Tag = i16;
#[cfg(not(target_pointer_width = "32"))]
pub type Tag = i32;

/// The tag of a plain value that stands for a place, until its chain ends.
pub const LINK: Tag = 1;

/// The tag of an array or map of the script's own, once it has been searched for copies.
pub const SEARCHED: Tag = 2;

/// The tag of a copy of a var or prop, and of each value inside that copy.
pub fn tag_of(prop: Prop) -> Tag {
    SEARCHED + 1 + (prop.number() % (Tag::MAX - SEARCHED) as usize) as Tag
}

pub fn is_copy(value: &Dynamic) -> bool {
    value.tag().abs() > SEARCHED
}

/// The most that later code does with a changed value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Dropped,
    Read,
    /// It may be passed on, which shows only when the code runs.
    Offered,
    Kept,
}

/// A line that changes a loop variable or a parameter.
pub struct Change {
    pub fate: Cell<Fate>,
    /// The vars and props that later code assigns it to, perhaps under a condition.
    pub assigned_to: RefCell<Vec<Tag>>,
    /// The function that it is in, if any.
    pub function: Option<ImmutableString>,
    pub at: Position,
}

/// A loop variable or a parameter.
pub struct Watch {
    name: ImmutableString,
    pub is_parameter: bool,
    pending: RefCell<Option<Pending>>,
}

/// The changes that have been made to a variable, and not passed on.
struct Pending {
    changes: Vec<Rc<Change>>,
    /// Those that were passed on. When a loop makes one of them again, `before` is not copied again.
    passed: Vec<Rc<Change>>,
    /// The variable was a copy itself, and not a collection of the script's own with copies in it.
    was_copy: bool,
    /// The copies that it held before.
    before: Vec<Dynamic>,
    /// How many writes the hook had made by then.
    writes: usize,
}

/// A changed copy whose variable has gone out of scope.
struct Loss {
    tag: Tag,
    value: Option<Value>,
    change: Rc<Change>,
    name: ImmutableString,
    /// The YAML code that was running, and the script file.
    origin: (Option<CodeId>, String),
}

/// What the running hook has done to stored collections and to copies of them.
#[derive(Default)]
pub struct Changes {
    writes: usize,
    /// The latest write to each var or prop, with the count of writes.
    latest: FxHashMap<Tag, (Place, usize)>,
    /// The sources of the variables that are being watched.
    watched: Vec<Tag>,
    /// The vars and props in which a collection was replaced or removed while no copy of it was being watched.
    replaced: FxHashSet<Tag>,
    losses: Vec<Loss>,
}

impl Watch {
    pub fn new(name: ImmutableString, is_parameter: bool) -> Self {
        Self { name, is_parameter, pending: RefCell::default() }
    }

    /// Runs the variable's scope.
    pub fn during(&self, host: &Host, context: &mut EvalContext, run: impl FnOnce(&mut EvalContext) -> Reply) -> Reply {
        // A function may call itself.
        let (outer, watched) = (self.pending.take(), host.changes.borrow().watched.len());
        let result = run(context);
        if let Some(pending) = self.pending.replace(outer) {
            let was_cut_short = result
                .as_ref()
                .is_err_and(|error| !matches!(**error, EvalAltResult::Return(..) | EvalAltResult::LoopBreak(..)));
            let loss = self.loss(host, context, &pending, if was_cut_short { Fate::Read } else { Fate::Offered });
            let mut changes = host.changes.borrow_mut();
            changes.losses.extend(loss);
            changes.watched.truncate(watched);
        }
        result
    }

    /// Notes a change that is about to be made.
    pub fn change(&self, host: &Host, context: &EvalContext, change: &Rc<Change>) {
        if change.fate.get() == Fate::Kept {
            return;
        }
        let mut pending = self.pending.borrow_mut();
        if pending.as_ref().is_none_or(|pending| pending.changes.is_empty() && !has(&pending.passed, change)) {
            let Some(value) = context.scope().get(&self.name).and_then(Dynamic::read_lock::<Dynamic>) else { return };
            let (before, mut changes) = (copies_in(&value), host.changes.borrow_mut());
            let source = before.first().map(|copy| copy.tag().abs()).filter(|tag| !changes.watched.contains(tag));
            changes.watched.extend(source);
            let (passed, was_copy) = (pending.take().map_or_else(Vec::new, |it| it.passed), is_copy(&value));
            *pending = Some(Pending { changes: Vec::new(), passed, was_copy, before, writes: changes.writes });
        }
        if let Some(pending) = pending.as_mut().filter(|pending| !has(&pending.changes, change)) {
            pending.changes.push(change.clone());
        }
    }

    pub fn pass_on(&self, passed: &[Rc<Change>]) {
        if let Some(pending) = self.pending.borrow_mut().as_mut() {
            for change in pending.changes.extract_if(.., |change| has(passed, change)) {
                if !has(&pending.passed, &change) {
                    pending.passed.push(change);
                }
            }
        }
    }

    /// Marks a function's result if it is all that is left of a change.
    pub fn mark_returned(&self, host: &Host, context: &EvalContext, result: &mut Dynamic) {
        if let Some((tag, _)) = self.pending.borrow().as_ref().and_then(|pending| self.changed(host, context, pending))
        {
            result.set_tag(-tag);
            host.has_returned_change.set(true);
        }
    }

    /// The first pending change whose fate is no better than `best`, if it is in vain.
    fn loss(&self, host: &Host, context: &EvalContext, pending: &Pending, best: Fate) -> Option<Loss> {
        let first = pending.before.first()?;
        let is_working_value = first.is_string() || (self.is_parameter && !first.is_array() && !first.is_map());
        let is_written = host.changes.borrow().latest.get(&first.tag().abs()).is_some_and(|it| it.1 > pending.writes);
        let best = match () {
            () if is_working_value => Fate::Dropped,
            () if is_written => Fate::Read,
            () => best,
        };
        // An author who writes a copy back under a condition knows that it is a copy.
        let is_written_back = |change: &Change| change.assigned_to.borrow().contains(&first.tag().abs());
        let change = pending.changes.iter().find(|it| it.fate.get() <= best && !is_written_back(it))?.clone();
        let (tag, value) = self.changed(host, context, pending)?;
        let origin = (host.running.get(), context.source().unwrap_or_default().to_owned());
        Some(Loss { tag, value, change, name: self.name.clone(), origin })
    }

    /// A copy in the variable that differs from before, unless its source has been given the same value.
    fn changed(&self, host: &Host, context: &EvalContext, pending: &Pending) -> Option<(Tag, Option<Value>)> {
        let tag = pending.before.first().filter(|_| !pending.changes.is_empty())?.tag().abs();
        let value = context.scope().get(&self.name)?.read_lock::<Dynamic>()?;
        let now = if pending.was_copy { vec![value.clone()] } else { copies_in(&value) };
        let mut before = FxHashMap::<_, isize>::default();
        pending.before.iter().for_each(|copy| *before.entry(host.to_stored(copy).ok()).or_default() += 1);
        let changed = now.iter().map(|copy| host.to_stored(copy).ok()).find(|copy| {
            let left = before.entry(copy.clone()).or_default();
            *left -= 1;
            *left < 0
        })?;
        (!host.is_stored(tag, &changed)).then_some((tag, changed))
    }
}

fn has(changes: &[Rc<Change>], change: &Rc<Change>) -> bool {
    changes.iter().any(|known| Rc::ptr_eq(known, change))
}

/// The value if it is a copy, or else the arrays and maps in it that are. A number or a text in a list of the script's
/// own belongs to that list, wherever it came from.
fn copies_in(value: &Dynamic) -> Vec<Dynamic> {
    if is_copy(value) {
        return vec![value.clone()];
    }
    let (array, map) = (value.as_array_ref(), value.as_map_ref());
    let members = array.iter().flat_map(|array| array.iter()).chain(map.iter().flat_map(|map| map.values()));
    members.filter(|member| !member.is_shared() && (member.is_array() || member.is_map())).flat_map(copies_in).collect()
}

impl Host {
    /// Notes a write to a collection, or within one, that has just been made.
    pub(super) fn note_write(&self, place: &Place, replaces_collection: bool) {
        let (tag, mut changes) = (place.tag(), self.changes.borrow_mut());
        changes.writes += 1;
        let write = (place.clone(), changes.writes);
        changes.latest.insert(tag, write);
        if replaces_collection && !changes.watched.contains(&tag) {
            changes.replaced.insert(tag);
        }
        // The caller of a function may store what that changed.
        let loss = changes.losses.pop();
        drop(changes);
        let loss = loss.filter(|loss| loss.tag != tag || !self.is_stored(tag, &loss.value));
        self.changes.borrow_mut().losses.extend(loss);
    }

    /// Whether the latest write to a var or prop has left this value in it.
    fn is_stored(&self, tag: Tag, value: &Option<Value>) -> bool {
        let latest = self.changes.borrow().latest.get(&tag).map(|(place, _)| place.clone());
        latest.zip(value.as_ref()).is_some_and(|(place, value)| place.lies_within(self, value))
    }

    /// Refuses to throw away a changed copy that has just been returned, or an array of them.
    pub(super) fn discard(&self, result: &Dynamic) -> Reply<()> {
        let is_marked = |value: &Dynamic| value.tag() < 0;
        if self.has_returned_change.take()
            && (is_marked(result) || result.as_array_ref().is_ok_and(|array| array.iter().any(is_marked)))
        {
            return complaint(
                "this changes only a copy of what the game stores, and the result is thrown away\nassign the result to the var or prop",
            );
        }
        Ok(())
    }

    /// Ends a hook. Gives the error for the first change that was lost, with the YAML code that it happened in.
    pub(super) fn take_loss(&self) -> Option<(Option<CodeId>, EvalAltResult)> {
        let mut changes = self.changes.borrow_mut();
        if changes.writes == 0 && changes.losses.is_empty() {
            return None;
        }
        let Changes { losses, replaced, .. } = std::mem::take(&mut *changes);
        let is_filtered_out = |loss: &Loss| loss.change.fate.get() == Fate::Offered && replaced.contains(&loss.tag);
        let Loss { change, name, origin: (code, file), .. } = losses.into_iter().find(|loss| !is_filtered_out(loss))?;
        let message = format!(
            "this changes only `{name}`, which is a copy of what the game stores\nwrite to the var or prop itself, store `{name}` afterwards, or take a copy with `let {name} = {name}`"
        );
        let error = EvalAltResult::ErrorRuntime(message.into(), change.at);
        Some(match &change.function {
            Some(function) => {
                (code, EvalAltResult::ErrorInFunctionCall(function.to_string(), file, error.into(), Position::NONE))
            }
            None => (code, error),
        })
    }
}
