//! What a character can see and reach. `in_sight` lists it, and `perceive` asks the same of one thing.
//!
//! A character can always handle what it carries, whatever it is in or on, the location's doors and anything
//! `in_reach`. With a light it also sees all within its horizon, and anything `in_view`.

use super::{Act, Outcome, Stage, Things};
use crate::world::{Classes, Grid, Id, Prop, Trigger, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perception {
    Unseen,
    /// It is seen only because it is `in_view`.
    Distant,
    /// It can be touched, unless something is shut between.
    Present,
}

impl Stage {
    /// Everything but itself that a character can refer to.
    pub fn in_sight(&self, viewer: Id) -> Outcome<Things> {
        let (horizon, is_lit) = (self.state().horizon(viewer), self.state().is_lit_for(viewer));
        let mut extras = self.extras(viewer, horizon, Trigger::InReach)?;
        extras.extend(if is_lit { self.extras(viewer, horizon, Trigger::InView)? } else { Things::new() });
        let doors = self.doors(horizon)?;

        let state = self.state();
        let mut things = Things::from([viewer]);
        let places = extras.iter().copied().filter(|&id| state.is(id, Classes::LOCATIONS));
        for place in is_lit.then_some(horizon).into_iter().chain(places) {
            let lying = state.contents(place).iter().copied().chain(state.backdrops(place));
            things.extend(lying.filter(|&id| id != viewer && state.lies_within(id, place)));
        }
        things.extend(self.features(horizon).filter(|&id| is_lit && !state.flag(id, Prop::HIDDEN)));
        things.extend(doors);
        things.extend(
            extras.iter().copied().filter(|&id| state.is(id, Classes::THINGS) && !state.flag(id, Prop::HIDDEN)),
        );
        state.spread(&mut things, |holder, id| id != viewer && state.shows(holder, id, viewer));
        things.extend(self.surroundings(viewer, horizon));

        let mut listed = rustc_hash::FxHashSet::from_iter([viewer]);
        things.retain(|id| listed.insert(*id));
        Ok(things)
    }

    /// Whether one thing is among those `in_sight`.
    pub fn sees(&self, viewer: Id, id: Id) -> Outcome<bool> {
        Ok(self.perceive(viewer, id)? != Perception::Unseen)
    }

    pub fn perceive(&self, viewer: Id, id: Id) -> Outcome<Perception> {
        let chain = self.state().showing(id, viewer);
        let outermost = chain[chain.len() - 1];
        if outermost == viewer {
            return Ok(if id == viewer { Perception::Unseen } else { Perception::Present });
        }
        let horizon = self.state().horizon(viewer);
        let is_lit = || self.state().is_lit_for(viewer);
        let is_among = |things: &[Id]| {
            let state = self.state();
            let is_on_chain = |&thing: &Id| chain.contains(&thing) && !state.flag(thing, Prop::HIDDEN);
            things.iter().any(|&it| {
                if state.is(it, Classes::LOCATIONS) { state.lies_within(outermost, it) } else { is_on_chain(&it) }
            })
        };
        let is_lying =
            self.state().lies_within(outermost, horizon) || is_among(&self.features(horizon).collect::<Things>());
        let has_door = chain.iter().any(|&thing| self.flag(thing, Prop::IS_DOOR));
        if (is_lying && is_lit())
            || self.surroundings(viewer, horizon).contains(&id)
            || (has_door && is_among(&self.doors(horizon)?))
            || is_among(&self.extras(viewer, horizon, Trigger::InReach)?)
        {
            return Ok(Perception::Present);
        }
        let is_in_view = is_among(&self.extras(viewer, horizon, Trigger::InView)?) && is_lit();
        Ok(if is_in_view { Perception::Distant } else { Perception::Unseen })
    }

    /// The closed glass that stands between a character and a thing, if there is any.
    pub fn barrier(&self, actor: Id, id: Id) -> Option<Id> {
        let state = self.state();
        if !state.flag(Id::STORY, Prop::HAS_GLASS) {
            return None;
        }
        let [mine, its] = [actor, id].map(|inner| state.enclosures(inner, actor));
        // What the actor carries is shut in with it, and a container's own parts can be worked from either side.
        let shuts_out = |&&shut: &&Id| {
            let is_at_hand = || state.is_within(id, actor) || state.fittings(shut, actor).contains(&id);
            !its.contains(&shut) && shut != id && !is_at_hand()
        };
        let around_it = its.iter().rev().filter(|shut| !mine.contains(shut));
        mine.iter().filter(shuts_out).chain(around_it).copied().find(|&shut| state.flag(shut, Prop::TRANSPARENT))
    }

    /// Whether anything might be `Distant` from a character.
    pub fn has_views(&self, viewer: Id) -> bool {
        let location = self.state().hooked_location(viewer);
        [Id::STORY].into_iter().chain(location).any(|owner| self.definition(owner).has_hook(Trigger::InView))
    }

    /// Notes all that the player now sees, for the patterns that have `<known>`.
    pub fn note_sightings(&self) -> Outcome {
        if !self.world.notes_sightings {
            return Ok(());
        }
        self.display(|| {
            let things = self.in_sight(self.player().id)?;
            things.into_iter().for_each(|id| self.state_mut().set(id, Prop::SEEN, true));
            Ok(())
        })
    }

    /// The things that the player has seen, or sees now.
    pub fn known(&self) -> Outcome<Things> {
        let mut things = self.in_sight(self.player().id)?;
        let state = self.state();
        let near: rustc_hash::FxHashSet<_> = things.iter().copied().chain([state.player()]).collect();
        things.extend(state.all(Classes::THINGS).filter(|id| !near.contains(id) && state.flag(*id, Prop::SEEN)));
        Ok(things)
    }

    /// The things that a character is in or on, as far out as it can tell, and their parts.
    fn surroundings(&self, viewer: Id, horizon: Id) -> Things {
        let state = self.state();
        let things = state.holders(viewer).take_while(|&holder| holder != horizon).chain([horizon]);
        let things = things.filter(|&id| id != viewer && state.is(id, Classes::THINGS));
        things.flat_map(|id| [id].into_iter().chain(state.fittings(id, viewer))).filter(|&id| id != viewer).collect()
    }

    /// The things that are drawn in a tile room.
    fn features(&self, location: Id) -> impl Iterator<Item = Id> {
        self.definition(location).grid.as_deref().into_iter().flat_map(Grid::features).map(|(_, id)| id)
    }

    /// What the `in_view` or `in_reach` of the world and of the horizon give.
    fn extras(&self, viewer: Id, horizon: Id, trigger: Trigger) -> Outcome<Things> {
        let mut things = Things::new();
        for owner in [Id::STORY, horizon] {
            let Some(code) = self.definition(owner).rule(trigger).filter(|_| !self.looking.get()) else { continue };
            self.looking.set(true);
            let actor = Some(viewer).filter(|&viewer| viewer != self.state().player());
            let given = self.during(Act { actor, ..Act::default() }, || self.evaluate(owner, code));
            self.looking.set(false);
            things.extend(given?.list().iter().filter_map(Value::thing));
        }
        Ok(things)
    }
}
