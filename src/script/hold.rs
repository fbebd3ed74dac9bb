//! Keeps a place true while a script runs with it as `this`, or while a function works on a copy of it.
//!
//! A place names a member of a list by its position, and the script may move another member there. The place is then
//! detached: it still reads as the member that it was, and refuses any change.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use super::{
    Host, Reply,
    place::{Place, Root},
};
use crate::world::{Action, Key, Value};

pub struct Hold {
    place: Place,
    /// What was here, once it has been moved or removed.
    detached: OnceCell<Value>,
    /// How often the members of the list that is here have changed their positions.
    reorders: Cell<usize>,
}

impl Host {
    pub(super) fn holding<T>(&self, place: &Place, run: impl FnOnce(&Place) -> T) -> T {
        if place.hold.is_some() || matches!(place.root, Root::Fixed(..) | Root::Copy(..)) {
            return run(place);
        }
        let hold = Rc::new(Hold { place: place.clone(), detached: OnceCell::new(), reorders: Cell::new(0) });
        self.holds.borrow_mut().push(hold.clone());
        let result = run(&Place { hold: Some(hold), ..place.clone() });
        self.holds.borrow_mut().pop();
        result
    }
}

impl Place {
    /// This place, or its last value if it has been detached.
    pub fn current(&self) -> Self {
        let detached = self.hold.as_ref().and_then(|hold| hold.detached.get());
        detached.map_or_else(|| self.clone(), |value| self.snapshot(value.clone()))
    }

    pub fn reorders(&self) -> usize {
        self.hold.as_ref().map_or(0, |hold| hold.reorders.get())
    }

    /// Tells the held places of a change that is about to be made here.
    pub(super) fn notify_holds(&self, host: &Host, action: &Action) -> Reply<()> {
        let is_other = |hold: &&Rc<Hold>| !self.hold.as_ref().is_some_and(|own| Rc::ptr_eq(own, hold));
        let is_affected = |hold: &&Rc<Hold>| hold.place.field() == self.field() && hold.detached.get().is_none();
        let holds: Vec<_> = host.holds.borrow().iter().filter(is_other).filter(is_affected).cloned().collect();
        for hold in holds {
            let held = hold.place.value(host)?;
            match effect(&self.path, action, &hold.place.path, &held) {
                Some(Effect::Detaches) => _ = hold.detached.set(held),
                Some(Effect::Reorders) => hold.reorders.set(hold.reorders.get() + 1),
                None => {}
            }
        }
        Ok(())
    }
}

enum Effect {
    Detaches,
    Reorders,
}

/// What a change at one path does to the value that is held at another.
fn effect(changed: &[Key], action: &Action, held: &[Key], value: &Value) -> Option<Effect> {
    let outer = changed.len().saturating_sub(1);
    match action {
        Action::Put(new) => {
            let new = new.part(held.strip_prefix(changed)?);
            if new != Some(value) && held[outer..].iter().any(|key| matches!(key, Key::Index(_))) {
                return Some(Effect::Detaches);
            }
            let only_grows = new.is_some_and(|new| new.list().iter().take(value.list().len()).eq(value.list()));
            (!only_grows).then_some(Effect::Reorders)
        }
        Action::Insert(_) | Action::Remove => match (&changed[outer], held.strip_prefix(&changed[..outer])?.first()) {
            (Key::Index(at), None) => (*at < value.list().len()).then_some(Effect::Reorders),
            (Key::Index(at), Some(Key::Index(held))) => (at <= held).then_some(Effect::Detaches),
            (key, held) => (Some(key) == held).then_some(Effect::Detaches),
        },
        Action::Append(_) | Action::Shorten(_) => None,
    }
}
