//! Functions that wait for a turn to come. Adding, finding or removing one does not touch the others.

use std::collections::{BTreeMap, BTreeSet};

use ecow::EcoString;

use super::{Access, Change, Field, Handler, State, Test};
use crate::world::{Id, Prop, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Timer {
    /// The value of `turn` at which it fires.
    pub due: i64,
    pub handler: Handler,
}

/// A timer's place in the queue. Of those due together, the first to be set comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket {
    due: i64,
    serial: u64,
}

#[derive(Debug, Default)]
pub(super) struct Timers {
    queue: BTreeMap<Ticket, Handler>,
    by_function: BTreeMap<EcoString, BTreeSet<Ticket>>,
    issued: u64,
}

impl Timers {
    /// Adds or removes a timer, and returns the one that was there.
    pub(super) fn replace(&mut self, ticket: Ticket, handler: Option<Handler>) -> Option<Handler> {
        let old = self.queue.remove(&ticket);
        if let Some(tickets) = old.as_ref().and_then(|old| self.by_function.get_mut(&old.function)) {
            tickets.remove(&ticket);
        }
        if let Some(handler) = handler {
            self.by_function.entry(handler.function.clone()).or_default().insert(ticket);
            self.queue.insert(ticket, handler);
        }
        old
    }
}

impl Timer {
    /// As a save holds it.
    pub fn to_row(&self) -> Value {
        [Value::Int(self.due)].into_iter().chain(self.handler.fields()).collect()
    }

    pub fn from_row(row: &Value) -> Option<Self> {
        let row = row.list();
        Some(Self { due: row.front()?.int(), handler: Handler::read(row.get(1)?, row.get(2))? })
    }
}

impl State {
    /// The timers, soonest first. This is for saves and searches, and is not logged.
    pub fn timers(&self) -> impl ExactSizeIterator<Item = Timer> {
        self.timers.queue.iter().map(|(ticket, handler)| Timer { due: ticket.due, handler: handler.clone() })
    }

    pub fn add_timer(&mut self, Timer { due, handler }: Timer) {
        self.timers.issued += 1;
        self.set_timer(Ticket { due, serial: self.timers.issued }, Some(handler));
    }

    /// Adds a timer that is due after this many more turns, and says how many there now are.
    pub fn schedule(&mut self, turns: i64, handler: Handler) -> usize {
        self.note_timers();
        self.add_timer(Timer { due: self.clock().saturating_add(turns), handler });
        self.timers.queue.len()
    }

    /// Counts a turn, which brings each timer nearer.
    pub fn pass_turn(&mut self) {
        self.note_timers();
        self.add(Id::STORY, Prop::TURN, 1);
    }

    /// Takes out the soonest timer, if it is due.
    pub fn pop_due_timer(&mut self) -> Option<Handler> {
        self.note_timers();
        if self.timers.queue.is_empty() { None } else { self.pop_timer(self.clock()) }
    }

    /// Takes out the soonest timer, if it is due by this turn.
    pub fn pop_timer(&mut self, turn: i64) -> Option<Handler> {
        let (&ticket, _) = self.timers.queue.first_key_value().filter(|(ticket, _)| ticket.due <= turn)?;
        self.set_timer(ticket, None)
    }

    /// The turns until a function is next due.
    pub fn turns_until(&self, function: &str) -> Option<i64> {
        self.note(Access::Read(Field::Timers, Test::Value));
        Some(self.timers.by_function.get(function)?.first()?.due.saturating_sub(self.clock()))
    }

    /// Drops every timer that would call a function.
    pub fn cancel_timers(&mut self, function: &str) {
        self.note_timers();
        while let Some(&ticket) = self.timers.by_function.get(function).and_then(BTreeSet::first) {
            self.set_timer(ticket, None);
        }
    }

    fn note_timers(&self) {
        self.note(Access::Read(Field::Timers, Test::Value));
        self.note(Access::Write(Field::Timers));
    }

    fn set_timer(&mut self, ticket: Ticket, handler: Option<Handler>) -> Option<Handler> {
        let old = self.timers.replace(ticket, handler);
        self.journal.record(Change::Timer(ticket, old.clone().map(Box::new)));
        old
    }
}
