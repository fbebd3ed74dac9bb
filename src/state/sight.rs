//! What is on view, lit and near.

use smallvec::SmallVec;

use super::State;
use crate::world::{Class, Classes, Id, Point, Prop, Tile};

pub type Things = SmallVec<[Id; 12]>;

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
    #[inline(always)]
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
        !self.flag(location, Prop::DARK) || self.has_light(Id::PLAYER) || self.has_light(location)
    }

    fn has_light(&self, outer: Id) -> bool {
        let lets_through = |id: Id| self.shows_contents(id) || self.is(id, Classes::OTHERS);
        // From each light outward is slower, but depends only on where the lights are, and not on every holder.
        if self.is_abstract() {
            let reaches = |light| self.holders_toward(light, outer).find(|&id| id == outer || !lets_through(id));
            let mut things = self.ids().filter(|&id| self.is(id, Classes::THINGS));
            return things.any(|id| self.flag(id, Prop::LIGHT) && reaches(id) == Some(outer));
        }
        let mut holders = Things::from_slice(&[outer]);
        while let Some(holder) = holders.pop() {
            if self.holds_flagged(holder, Prop::LIGHT) {
                return true;
            }
            let inner = self.held(holder, Classes::RECEPTACLES.and(Classes::OTHERS));
            holders.extend(inner.filter(|&id| lets_through(id)));
        }
        false
    }

    /// Whether a thing is carried, or lies in the player's location while that is lit, with nothing shut around it.
    pub fn is_on_view(&self, id: Id) -> bool {
        let mut outermost = id;
        for holder in self.holders_toward(id, Id::PLAYER) {
            if !self.shows_contents(holder) {
                return false;
            }
            outermost = holder;
        }
        id != Id::PLAYER && (outermost == Id::PLAYER || (self.is_held_by(outermost, self.here()) && self.is_lit()))
    }

    /// Whether the player stands on or beside a thing's tile. A thing without a tile is always near.
    pub fn is_near(&self, id: Id) -> bool {
        if !self.world.has_tiles {
            return true;
        }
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
