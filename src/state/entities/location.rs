//! A place.

use std::borrow::Cow;

use super::{Object, accessors, host_type};
use crate::{
    state::Things,
    world::{Classes, Direction, Exit, Prop, World},
};

host_type!(
    /// A room, or any other place that has exits.
    Location: Object
);

impl Location {
    accessors! {
        is_visited: flag VISITED -> bool,
    }

    pub fn visit(&self) {
        self.set(Prop::VISITED, true);
    }

    /// Its exits as they stand. Those as written are lent by the world.
    pub fn exits<'w>(&self, world: &'w World) -> Cow<'w, [Exit]> {
        self.state().exits(world, self.id)
    }

    /// Notes that the player has used one of its hidden exits.
    pub fn find_exit(&self, direction: &Direction) {
        self.state.borrow_mut().find_exit(self.id, direction);
    }

    pub fn monsters(&self) -> Things {
        self.state().present(self.id, Classes::MONSTERS)
    }

    /// Those here who are neither monsters nor the player.
    pub fn people(&self) -> Things {
        self.state().present(self.id, Classes::PEOPLE.and(Classes::PLAYER))
    }
}
