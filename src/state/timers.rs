//! Functions that wait for a turn to come. Adding, finding or removing one does not touch the others.

use std::collections::{BTreeMap, BTreeSet};

use ecow::EcoString;

use super::{Change, Handler, State};
use crate::world::Value;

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
    /// The timers, soonest first.
    pub fn timers(&self) -> impl ExactSizeIterator<Item = Timer> {
        self.timers.queue.iter().map(|(ticket, handler)| Timer { due: ticket.due, handler: handler.clone() })
    }

    pub fn add_timer(&mut self, Timer { due, handler }: Timer) {
        self.timers.issued += 1;
        self.set_timer(Ticket { due, serial: self.timers.issued }, Some(handler));
    }

    /// Takes out the soonest timer, if it is due by this turn.
    pub fn pop_timer(&mut self, turn: i64) -> Option<Handler> {
        let (&ticket, _) = self.timers.queue.first_key_value().filter(|(ticket, _)| ticket.due <= turn)?;
        self.set_timer(ticket, None)
    }

    /// When a function is next due.
    pub fn next_due(&self, function: &str) -> Option<i64> {
        Some(self.timers.by_function.get(function)?.first()?.due)
    }

    /// Drops every timer that would call a function.
    pub fn cancel_timers(&mut self, function: &str) {
        while let Some(&ticket) = self.timers.by_function.get(function).and_then(BTreeSet::first) {
            self.set_timer(ticket, None);
        }
    }

    fn set_timer(&mut self, ticket: Ticket, handler: Option<Handler>) -> Option<Handler> {
        let old = self.timers.replace(ticket, handler);
        self.journal.record(Change::Timer(ticket, old.clone().map(Box::new)));
        old
    }
}
