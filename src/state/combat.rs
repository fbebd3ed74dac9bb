//! Who is on which side, who can get at whom, and what they fight with.

use std::cmp::Reverse;

use super::{State, Things};
use crate::world::{Classes, Direction, Id, Prop, Roll};

/// What a weapon's power is raised by to make a blow.
const ARMED_BONUS: i64 = 6;

impl State {
    /// Whether the world has `combat: rounds`.
    pub fn has_rounds(&self) -> bool {
        self.flag(Id::STORY, Prop::HAS_ROUNDS)
    }

    /// Whether a character is the player or an ally.
    pub fn is_friend(&self, id: Id) -> bool {
        id == self.player() || self.flag(id, Prop::ALLY)
    }

    pub fn is_hostile(&self, id: Id) -> bool {
        self.flag(id, Prop::HOSTILE) && !self.is_friend(id)
    }

    /// Those on the other side whom a character could strike now, in the order written but with the player first.
    pub fn foes(&self, id: Id) -> Things {
        let is_foe = |other: Id| match self.is_friend(id) {
            true => self.is_hostile(other),
            false => self.is_hostile(id) && self.is_friend(other) && self.int(other, Prop::HP) > 0,
        };
        let mut foes = self.company(id);
        if !foes.contains(&id) {
            return Things::new();
        }
        foes.retain(|&other| is_foe(other) && self.is_near(other, id));
        foes.sort_by_key(|&foe| foe != self.player());
        foes
    }

    /// The characters who share a character's location, or the container that it is shut in.
    pub fn company(&self, id: Id) -> Things {
        let space = self.enclosures(id, Id::STORY).first().copied().or_else(|| self.location(id));
        space.map(|space| self.at_large(space)).unwrap_or_default()
    }

    /// The living who are in a location or a closed container, in the order written. Those who are hidden, or shut
    /// in something within it, are left out.
    pub fn at_large(&self, space: Id) -> Things {
        // From each character outward is slower, but a proof then need not know how every container is nested.
        let mut found = if self.is_abstract() { self.free_to_reach(space) } else { self.free_within(space) };
        self.note_made(|id| found.contains(&id));
        found.retain(|&id| !self.flag(id, Prop::DEAD));
        found.sort_unstable();
        found
    }

    fn free_within(&self, space: Id) -> Things {
        let (mut found, mut holders) = (Things::new(), Things::from([space]));
        while let Some(holder) = holders.pop() {
            let is_free = |&id: &Id| self.is_free(id, holder, space);
            found.extend(self.held(holder, Classes::CHARACTERS).filter(is_free));
            let receptacles = self.held_with(holder, Prop::MAY_HOLD).filter(|&id| self.is(id, Classes::ITEMS));
            holders.extend(receptacles.filter(is_free));
        }
        found
    }

    fn free_to_reach(&self, space: Id) -> Things {
        let reaches = |&id: &Id| {
            let mut inner = id;
            let lets_out = |&holder: &Id| {
                !self.is(holder, Classes::CHARACTERS)
                    && self.is_free(std::mem::replace(&mut inner, holder), holder, space)
            };
            self.holders_toward(id, space).take_while(lets_out).any(|holder| holder == space)
        };
        self.ids().filter(|&id| self.is(id, Classes::CHARACTERS)).filter(reaches).collect()
    }

    /// Whether a thing is as free to move about a space as its holder is. In a closed container, that means inside it.
    fn is_free(&self, id: Id, holder: Id, space: Id) -> bool {
        let is_shut_space = holder == space && self.is(space, Classes::ITEMS);
        !self.flag(id, Prop::HIDDEN) && self.shuts_in(holder, id) == is_shut_space
    }

    /// Whoever keeps a character from taking an exit. Allies let one another pass, and so do monsters.
    pub fn guard(&self, location: Id, direction: &Direction, walker: Id) -> Option<Id> {
        if !self.flag(Id::STORY, Prop::HAS_GUARDS) {
            return None;
        }
        let is_enemy = |id: Id| self.is(id, Classes::MONSTERS) && !self.is_friend(id);
        let bars = |&guard: &Id| {
            let lets_pass = || guard == walker || (is_enemy(guard) && is_enemy(walker));
            self.guards(guard, direction) && !self.is_friend(guard) && !lets_pass()
        };
        self.at_large(location).into_iter().find(bars)
    }

    /// Whether a direction is among a character's `guards`.
    pub fn guards(&self, id: Id, direction: &Direction) -> bool {
        self.get(id, Prop::GUARDS).list().iter().any(|word| self.world.direction(word.text()) == *direction)
    }

    /// The weapon that a character has chosen or else, but for a monster, the strongest held. Of those with equal
    /// power it is the one that does most damage on average, and then the first written.
    pub fn weapon(&self, holder: Id) -> Option<Id> {
        let weapons = || self.held_with(holder, Prop::IS_WEAPON);
        let strength = |&weapon: &Id| {
            let blow = self.blow(holder, Some(weapon));
            Reverse((self.int(weapon, Prop::POWER), blow.least().saturating_add(blow.most())))
        };
        match weapons().find(|&weapon| self.flag(weapon, Prop::WIELDED)) {
            None if !self.is(holder, Classes::MONSTERS) && !self.flag(holder, Prop::UNARMED) => {
                weapons().min_by_key(strength)
            }
            chosen => chosen,
        }
    }

    /// Chooses the weapon that a character fights with, from those held. With none it fights unarmed.
    pub fn wield(&mut self, holder: Id, chosen: Option<Id>) {
        let weapons: Things = self.held_with(holder, Prop::IS_WEAPON).collect();
        weapons.into_iter().for_each(|weapon| self.set(weapon, Prop::WIELDED, Some(weapon) == chosen));
        self.set(holder, Prop::UNARMED, chosen.is_none());
    }

    /// The damage that a fighter does with a weapon or without, before any armour.
    pub fn blow(&self, fighter: Id, weapon: Option<Id>) -> Roll {
        let dice = self.get(weapon.unwrap_or(fighter), Prop::DAMAGE).text();
        let dice = (!dice.is_empty()).then(|| Roll::parse_damage(dice).ok()).flatten();
        dice.unwrap_or_else(|| {
            Roll::fixed(match weapon {
                Some(weapon) => self.int(weapon, Prop::POWER).saturating_add(ARMED_BONUS),
                None if self.is(fighter, Classes::MONSTERS) => self.int(fighter, Prop::POWER),
                None => 1,
            })
        })
    }

    /// The sum of all armour carried.
    pub fn protection(&self, holder: Id) -> i64 {
        self.held_with(holder, Prop::IS_ARMOUR).fold(0, |sum, id| sum.saturating_add(self.int(id, Prop::PROTECTION)))
    }
}
