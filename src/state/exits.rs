//! The exits as play has left them.

use std::{borrow::Cow, sync::Arc};

use super::State;
use crate::world::{Direction, Exit, Id, Prop, Value, World};

impl State {
    /// A location's exits as they stand, in a world that this state is of.
    pub fn exits<'w>(&self, world: &'w World, location: Id) -> Cow<'w, [Exit]> {
        let written = &world.definition(location, self.definition(location).kind).exits;
        let Value::Map(changed) = self.get(location, Prop::CHANGED_EXITS) else { return written.into() };
        let mut exits: Vec<_> =
            written.iter().filter(|exit| !changed.contains_key(exit.direction.name())).cloned().collect();
        for (direction, to) in changed.iter().filter(|(_, to)| to.thing().is_some()) {
            exits.push(Exit::plain(Direction::new(direction), to.thing()));
        }
        exits.sort_by_key(|exit| exit.direction.rank());
        exits.into()
    }

    /// Makes a direction a plain exit to a location, or no exit at all.
    pub fn set_exit(&mut self, location: Id, direction: &Direction, to: Option<Id>) {
        let mut changed = match self.get(location, Prop::CHANGED_EXITS) {
            Value::Map(map) => (**map).clone(),
            _ => Default::default(),
        };
        let is_as_written = match Exit::toward(&self.definition(location).exits, direction) {
            [] => to.is_none(),
            [only] => only.is_plain() && only.to == to,
            _ => false,
        };
        match is_as_written {
            true => changed.remove(direction.name()),
            false => changed.insert(direction.name().into(), to.into()),
        };
        self.set(location, Prop::CHANGED_EXITS, (!changed.is_empty()).then(|| Value::Map(Arc::new(changed))));
    }

    /// Whether the player has used a hidden exit. That only changes lists and maps, so it is not logged.
    pub fn has_found(&self, location: Id, direction: &Direction) -> bool {
        self.peek(location, Prop::FOUND_EXITS).list().iter().any(|found| found.text() == direction.name())
    }

    /// Logs that more than a list or a map depends on which of a location's exits have been found.
    pub fn note_found_exits(&self, location: Id) {
        self.note_read(location, Prop::FOUND_EXITS);
    }

    pub fn find_exit(&mut self, location: Id, direction: &Direction) {
        if !self.has_found(location, direction) {
            let found = self.peek(location, Prop::FOUND_EXITS).list().iter().cloned().chain([direction.name().into()]);
            self.set(location, Prop::FOUND_EXITS, found.collect::<Value>());
        }
    }
}
