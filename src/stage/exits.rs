//! Which exits there seem to be, and where one leads.

use std::borrow::Cow;

use super::{Outcome, Stage, Things};
use crate::world::{Classes, Exit, Grid, Id, Prop, Value};

/// What comes of trying an exit.
pub enum Way<'e> {
    /// This branch applies, and leads somewhere. Its door may still be closed.
    Open(&'e Exit, Id),
    Blocked(&'e Value),
    /// There might as well be no exit.
    None,
}

impl Stage {
    /// The exits of the player's location.
    pub fn exits(&self) -> Cow<'_, [Exit]> {
        self.exits_of(self.here())
    }

    pub fn exits_of(&self, location: Id) -> Cow<'_, [Exit]> {
        self.state().exits(&self.world, location)
    }

    /// The floor plan, if the player is in a tile room.
    pub fn grid(&self) -> Option<&Grid> {
        self.world.has_tiles.then(|| self.definition(self.here()).grid.as_deref())?
    }

    /// Finds the first of an exit's branches that applies. `is_lucky` decides each `chance`.
    pub fn way<'e>(
        &self,
        location: Id,
        branches: &'e [Exit],
        is_lucky: impl Fn(&Exit, i64) -> Outcome<bool>,
    ) -> Outcome<Way<'e>> {
        let mut otherwise = Way::None;
        for branch in branches.iter().filter(|branch| branch.door.is_none_or(|door| !self.flag(door, Prop::HIDDEN))) {
            let applies = self.holds(location, branch.condition)?
                && branch.chance.map_or(Ok(true), |chance| is_lucky(branch, chance))?;
            match (applies, branch.to, &branch.blocked) {
                (true, Some(to), _) => return Ok(Way::Open(branch, to)),
                (true, None, Some(blocked)) => return Ok(Way::Blocked(blocked)),
                (false, Some(_), Some(blocked)) => otherwise = Way::Blocked(blocked),
                _ => {}
            }
        }
        Ok(otherwise)
    }

    /// As `way`, with no dice. A `chance` counts only where there is no other way.
    pub fn usual_way<'e>(&self, location: Id, branches: &'e [Exit]) -> Outcome<Way<'e>> {
        let usual = Exit::usual(branches);
        self.way(location, branches, |branch, chance| {
            Ok(chance == 100 || usual.is_some_and(|it| std::ptr::eq(it, branch)))
        })
    }

    /// The branch that stands for an exit, unless the exit leads nowhere or is secret for now.
    pub fn apparent<'e>(&self, location: Id, branches: &'e [Exit]) -> Outcome<Option<&'e Exit>> {
        Ok(match branches {
            // Its condition need not be run, as it is no secret either way.
            [only] if only.blocked.is_some() && only.door.is_none() => Exit::usual(branches),
            _ => match self.usual_way(location, branches)? {
                Way::Open(branch, _) => Some(branch),
                Way::Blocked(_) => Exit::usual(branches),
                Way::None => None,
            },
        })
    }

    /// Those of a location's exits that the player knows of, each as one branch.
    pub fn known_exits<'e>(&self, location: Id, exits: &'e [Exit]) -> Outcome<Vec<&'e Exit>> {
        let mut known = Vec::with_capacity(exits.len());
        for branches in Exit::by_direction(exits) {
            let is_found = |exit: &&Exit| !exit.is_hidden || self.state().has_found(location, &exit.direction);
            known.extend(self.apparent(location, branches)?.filter(is_found));
        }
        Ok(known)
    }

    /// Where an exit usually leads, if the actor can take it now with no door to open and no guard to pass.
    pub fn passes(&self, location: Id, branches: &[Exit]) -> Outcome<Option<Id>> {
        let Way::Open(branch, to) = self.usual_way(location, branches)? else { return Ok(None) };
        let is_open = branch.door.is_none_or(|door| self.flag(door, Prop::OPEN));
        Ok((is_open && self.state().guard(location, &branch.direction, self.actor()).is_none()).then_some(to))
    }

    /// A known exit that leads straight to a goal. Failing any other it is a barred one, so that the player learns why.
    pub fn exit_toward(&self, location: Id, goal: Id) -> Outcome<Option<Exit>> {
        let (exits, mut barred) = (self.exits_of(location), None);
        for exit in self.known_exits(location, &exits)?.into_iter().filter(|exit| exit.to == Some(goal)) {
            if self.passes(location, Exit::toward(&exits, &exit.direction))?.is_some() {
                return Ok(Some(exit.clone()));
            }
            barred = barred.or(Some(exit));
        }
        Ok(barred.cloned())
    }

    /// The doors in those of a location's exits that are no secret.
    pub fn doors(&self, location: Id) -> Outcome<Things> {
        let mut doors = Things::new();
        if !self.state().is(location, Classes::LOCATIONS) {
            return Ok(doors);
        }
        for branches in Exit::by_direction(&self.exits_of(location)) {
            let own = || branches.iter().filter_map(|branch| branch.door);
            if own().next().is_some() && self.apparent(location, branches)?.is_some() {
                doors.extend(own().filter(|&door| !self.flag(door, Prop::HIDDEN)));
            }
        }
        Ok(doors)
    }
}
