//! What the player can see and reach, and which exits are open.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::{Outcome, Stage};
use crate::{
    state::State,
    world::{Class, Classes, Exit, Grid, Id, Point, Prop, Tile},
};

pub type Things = SmallVec<[Id; 32]>;

impl State {
    /// Whether what a thing holds is on view.
    pub fn shows_contents(&self, id: Id) -> bool {
        match self.class(id) {
            Class::Supporter | Class::Player => true,
            Class::Container => self.flag(id, Prop::OPEN),
            _ => false,
        }
    }

    /// The things in `outer`, and those in each of them that `opens` lets through.
    pub fn gather(&self, outer: Id, opens: impl Fn(Id) -> bool) -> Things {
        let mut things = Things::from_slice(self.contents(outer));
        let mut next = 0;
        while let Some(&id) = things.get(next) {
            next += 1;
            if !self.contents(id).is_empty() && opens(id) {
                things.extend_from_slice(self.contents(id));
            }
        }
        things
    }

    #[inline]
    pub fn is_lit(&self) -> bool {
        self.is_lit_at(self.here())
    }

    /// Whether the player would see in a location. A light counts wherever it is, but for a closed container.
    #[inline]
    pub fn is_lit_at(&self, location: Id) -> bool {
        let shines_through = |id| self.shows_contents(id) || self.is(id, Classes::CHARACTERS);
        let has_light = |outer| self.gather(outer, shines_through).iter().any(|&id| self.flag(id, Prop::LIGHT));
        !self.flag(location, Prop::DARK) || has_light(Id::PLAYER) || has_light(location)
    }

    /// Whether the player stands on or beside a thing's tile. A thing without a tile is always near.
    pub fn is_near(&self, id: Id) -> bool {
        let (Some(grid), Some(player)) = (&self.definition(self.here()).grid, self.position(Id::PLAYER)) else {
            return true;
        };
        if grid.features().any(|(_, feature)| feature == id) {
            let mut around = (0..9).map(|at| Point { x: player.x + at % 3 - 1, y: player.y + at / 3 - 1 });
            return around.any(|point| matches!(grid.tile(point), Some(Tile::Feature(_, feature)) if feature == id));
        }
        [id].into_iter()
            .chain(self.holders(id))
            .find_map(|outer| self.position(outer))
            .is_none_or(|point| point.touches(player))
    }
}

impl Stage {
    /// Everything that the player can refer to. In the dark that is what is carried, and doors.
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

    /// The exits of the player's location.
    pub fn exits(&self) -> Cow<'_, [Exit]> {
        self.exits_of(self.here())
    }

    pub fn exits_of(&self, location: Id) -> Cow<'_, [Exit]> {
        self.state().exits(&self.world, location)
    }

    /// The floor plan, if the player is in a tile room.
    pub fn grid(&self) -> Option<&Grid> {
        self.definition(self.here()).grid.as_deref()
    }

    /// An exit whose condition fails, and which has nothing to say about it, might as well not be there.
    pub fn is_secret(&self, location: Id, exit: &Exit) -> Outcome<bool> {
        Ok(exit.blocked.is_none() && !self.holds(location, exit.condition)?)
    }

    /// Where an exit leads, if it can be taken now.
    pub fn passes(&self, location: Id, exit: &Exit) -> Outcome<Option<Id>> {
        let open = exit.door.is_none_or(|door| self.flag(door, Prop::OPEN)) && self.holds(location, exit.condition)?;
        Ok(exit.to.filter(|_| open))
    }
}
