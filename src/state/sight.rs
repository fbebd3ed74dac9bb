//! How sight, light and touch pass between a thing and what holds it. `stage::sight` builds on this.

use smallvec::SmallVec;

use super::State;
use crate::world::{Classes, Id, Point, Prop, Tile};

pub type Things = SmallVec<Id, 12>;

impl State {
    /// Whether a holder is a closed container with a thing inside it.
    pub(super) fn shuts_in(&self, holder: Id, id: Id) -> bool {
        self.flag(holder, Prop::CONTAINER) && !self.flag(holder, Prop::OPEN) && self.is_inside(id, holder)
    }

    /// Whether no light passes between a thing and the outside of what holds it.
    fn is_opaque(&self, holder: Id, id: Id) -> bool {
        self.shuts_in(holder, id) && !self.flag(holder, Prop::TRANSPARENT)
    }

    /// Whether a viewer who sees a holder also sees a thing that it holds. What others carry shows only if it is worn.
    pub fn shows(&self, holder: Id, id: Id, viewer: Id) -> bool {
        let is_tucked_away = match self.is(holder, Classes::CHARACTERS) {
            true => holder != viewer && !self.flag(id, Prop::WORN) && !self.is_part(id),
            false => self.is_opaque(holder, id),
        };
        !is_tucked_away && !self.flag(id, Prop::HIDDEN)
    }

    /// The outermost holder into all of which a viewer sees: the location, or else a container that is shut around it.
    pub fn horizon(&self, viewer: Id) -> Id {
        let mut inner = viewer;
        for holder in self.holders(viewer) {
            if self.is_opaque(holder, std::mem::replace(&mut inner, holder)) {
                break;
            }
        }
        inner
    }

    /// Adds what these things hold, however deeply, as far as `passes` lets each thing out of its holder.
    pub fn spread(&self, things: &mut Things, passes: impl Fn(Id, Id) -> bool) {
        let mut next = 0;
        while let Some(&holder) = things.get(next) {
            next += 1;
            if self.flag(holder, Prop::MAY_HOLD) {
                things.extend(self.contents(holder).iter().copied().filter(|&id| passes(holder, id)));
            }
        }
    }

    /// All that `outer` holds, in the same way.
    pub fn gather(&self, outer: Id, passes: impl Fn(Id, Id) -> bool) -> Things {
        let mut things = self.contents(outer).iter().copied().filter(|&id| passes(outer, id)).collect();
        self.spread(&mut things, passes);
        things
    }

    /// A thing and then its holders, for as long as each shows the one before to a viewer. A location is left out.
    pub fn showing(&self, id: Id, viewer: Id) -> Things {
        let mut chain = Things::from([id]);
        for holder in self.holders_toward(id, viewer) {
            if !self.shows(holder, chain[chain.len() - 1], viewer) {
                break;
            }
            chain.push(holder);
        }
        chain
    }

    /// Whether a thing lies directly within a viewer's horizon, and is not hidden.
    pub fn lies_within(&self, id: Id, horizon: Id) -> bool {
        let is_there = match self.is(horizon, Classes::LOCATIONS) {
            true => self.is_held_by(id, horizon) || self.backdrops(horizon).any(|backdrop| backdrop == id),
            false => self.is_held_by(id, horizon) && self.is_inside(id, horizon),
        };
        is_there && !self.flag(id, Prop::HIDDEN)
    }

    /// The parts of a thing that a viewer sees, and all that is to be seen in and on those.
    pub fn fittings(&self, owner: Id, viewer: Id) -> Things {
        self.gather(owner, |holder, id| (holder != owner || self.is_part(id)) && self.shows(holder, id, viewer))
    }

    /// The closed containers that a thing is shut in, innermost first.
    pub fn enclosures(&self, id: Id, viewer: Id) -> Things {
        let mut inner = id;
        let holders = self.holders_toward(id, viewer);
        holders.filter(|&holder| self.shuts_in(holder, std::mem::replace(&mut inner, holder))).collect()
    }

    /// Whether the player has light to see by.
    pub fn is_lit(&self) -> bool {
        self.is_lit_for(self.player())
    }

    pub fn is_lit_for(&self, viewer: Id) -> bool {
        self.is_lit_at(self.horizon(viewer), viewer)
    }

    /// Whether a viewer would see in a location, or inside a closed container.
    pub fn is_lit_at(&self, horizon: Id, viewer: Id) -> bool {
        let is_location = self.is(horizon, Classes::LOCATIONS);
        (is_location && !self.flag(horizon, Prop::DARK))
            || self.has_light(viewer, |_| true)
            || self.has_light(horizon, |id| is_location || self.is_inside(id, horizon))
            || (!is_location && self.shines(horizon))
            || self.backdrops(horizon).any(|id| self.shines(id) && !self.flag(id, Prop::HIDDEN))
    }

    pub fn shines(&self, id: Id) -> bool {
        self.flag(id, Prop::LIGHT) && (!self.flag(id, Prop::SWITCHABLE) || self.flag(id, Prop::SWITCHED_ON))
    }

    /// Whether light comes from any of the things in `outer` that count, or from what those hold.
    fn has_light(&self, outer: Id, counts: impl Fn(Id) -> bool) -> bool {
        let lets_out = |holder: Id, id: Id| {
            !self.flag(id, Prop::HIDDEN) && if holder == outer { counts(id) } else { !self.is_opaque(holder, id) }
        };
        // From each light outward is slower, but depends only on where the lights are, and not on every holder.
        if self.is_abstract() {
            let reaches = |light: Id| {
                let mut inner = light;
                let holders = self.holders_toward(light, outer);
                holders
                    .take_while(|&holder| lets_out(holder, std::mem::replace(&mut inner, holder)))
                    .any(|id| id == outer)
            };
            return self.ids().any(|id| self.is(id, Classes::THINGS) && self.shines(id) && reaches(id));
        }
        let mut holders = Things::from([outer]);
        while let Some(holder) = holders.pop() {
            let passes = |&id: &Id| lets_out(holder, id);
            if self.held_with(holder, Prop::LIGHT).filter(passes).any(|id| self.shines(id)) {
                return true;
            }
            holders.extend(self.held_with(holder, Prop::MAY_HOLD).filter(passes));
        }
        false
    }

    /// Whether a character stands on or beside a thing's tile. A thing without a tile is always near.
    pub fn is_near(&self, id: Id, character: Id) -> bool {
        if !self.world.has_tiles {
            return true;
        }
        let grid = self.location(character).and_then(|location| self.definition(location).grid.as_ref());
        let Some((grid, stand)) = grid.and_then(|grid| Some((grid, self.position(character)?))) else { return true };
        if grid.features().any(|(_, feature)| feature == id) {
            let mut around = (0..9).map(|at| Point { x: stand.x + at % 3 - 1, y: stand.y + at / 3 - 1 });
            return around.any(|point| matches!(grid.tile(point), Some(Tile::Feature(_, feature)) if feature == id));
        }
        [id].into_iter()
            .chain(self.holders(id))
            .find_map(|outer| self.position(outer))
            .is_none_or(|point| point.touches(stand))
    }
}
