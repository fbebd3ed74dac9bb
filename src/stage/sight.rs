//! What the player can see and reach, and which exits are open.

use std::borrow::Cow;

use super::{Outcome, Stage, Things};
use crate::world::{Class, Exit, Grid, Id, Prop};

impl Stage {
    /// Everything that the player can refer to. In the dark that is what is carried, and doors.
    #[inline]
    pub fn in_sight(&self) -> Outcome<Things> {
        let mut things = {
            let state = self.state();
            let lit = state.is_lit();
            let mut things = state.gather(if lit { state.here() } else { Id::PLAYER }, |id| state.shows_contents(id));
            things.retain(|id| *id != Id::PLAYER);
            things.extend(self.grid().filter(|_| lit).into_iter().flat_map(Grid::features).map(|(_, id)| id));
            things
        };
        for exit in self.exits().iter() {
            if let Some(door) = exit.door.filter(|door| !things.contains(door))
                && !self.is_secret(self.here(), exit)?
            {
                things.push(door);
            }
        }
        Ok(things)
    }

    /// Whether one thing is among those `in_sight`.
    pub fn sees(&self, id: Id) -> Outcome<bool> {
        let is_feature = |grid: &Grid| grid.features().any(|(_, feature)| feature == id);
        if self.state().is_on_view(id) || (self.grid().is_some_and(is_feature) && self.state().is_lit()) {
            return Ok(true);
        }
        if self.definition(id).class == Class::Door {
            for exit in self.exits().iter().filter(|exit| exit.door == Some(id)) {
                if !self.is_secret(self.here(), exit)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The exits of the player's location.
    #[inline]
    pub fn exits(&self) -> Cow<'_, [Exit]> {
        self.exits_of(self.here())
    }

    #[inline]
    pub fn exits_of(&self, location: Id) -> Cow<'_, [Exit]> {
        self.state().exits(&self.world, location)
    }

    /// The floor plan, if the player is in a tile room.
    #[inline]
    pub fn grid(&self) -> Option<&Grid> {
        self.world.has_tiles.then(|| self.definition(self.here()).grid.as_deref())?
    }

    /// An exit whose condition fails, and which has nothing to say about it, might as well not be there.
    #[inline]
    pub fn is_secret(&self, location: Id, exit: &Exit) -> Outcome<bool> {
        Ok(exit.condition.is_some() && exit.blocked.is_none() && !self.holds(location, exit.condition)?)
    }

    /// Where an exit leads, if it can be taken now.
    pub fn passes(&self, location: Id, exit: &Exit) -> Outcome<Option<Id>> {
        let open = exit.door.is_none_or(|door| self.flag(door, Prop::OPEN)) && self.holds(location, exit.condition)?;
        Ok(exit.to.filter(|_| open))
    }
}
