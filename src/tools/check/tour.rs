//! Which places and things the player might ever come upon.

use rustc_hash::FxHashMap;

use crate::{
    script::analysis::Survey,
    state::State,
    world::{Classes, Id, Prop, World},
};

/// Whether nothing but its key will get the player past a door, or into a container.
pub fn is_barred(world: &World, start: &State, survey: &Survey, id: Id) -> bool {
    start.flag(id, Prop::LOCKED) && !start.flag(id, Prop::OPEN) && !survey.opened.has(world, id)
}

/// A walk to everything that the player might come upon, for whom every condition holds.
pub struct Tour {
    met: Vec<bool>,
    pending: Vec<Id>,
    /// For each key that has not been met, what lies behind its locks.
    behind: FxHashMap<Id, Vec<Id>>,
}

impl Tour {
    /// For each entity, whether it is met.
    pub fn take(world: &World, start: &State, survey: &Survey, mind_locks: bool) -> Vec<bool> {
        let mut tour =
            Self { met: vec![false; world.entities.len()], pending: Vec::new(), behind: FxHashMap::default() };
        tour.pending.extend(start.holders(Id::PLAYER));
        tour.pending.extend(world.all(Classes::ENTITIES).filter(|&id| survey.brought.has(world, id)));
        // A kind's exits and doors serve whatever is made of it in play.
        tour.pending.extend(
            world.prototypes.iter().flat_map(|kind| &kind.exits).flat_map(|exit| [exit.to, exit.door]).flatten(),
        );
        let key_of = |id: Id| {
            let barred = mind_locks && is_barred(world, start, survey, id);
            barred.then(|| start.get(id, Prop::KEY).thing().unwrap_or(Id::STORY))
        };
        while let Some(id) = tour.pending.pop() {
            if std::mem::replace(&mut tour.met[id.index()], true) {
                continue;
            }
            let entity = world.entity(id);
            tour.pending.extend(tour.behind.remove(&id).into_iter().flatten());
            tour.pending.extend(entity.grid.iter().flat_map(|grid| grid.features()).map(|(_, feature)| feature));
            tour.pending.extend(&entity.backdrops);
            // A script that makes a character the player brings the player to where that is.
            tour.pending
                .extend(start.holder(id).filter(|_| world.may_change_player && Classes::CHARACTERS.has(entity.class)));
            start.contents(id).iter().for_each(|&inner| tour.reach(inner, key_of(id)));
            for exit in &entity.exits {
                tour.pending.extend(exit.door);
                exit.to.into_iter().for_each(|to| tour.reach(to, exit.door.and_then(key_of)));
            }
        }
        tour.met
    }

    fn reach(&mut self, id: Id, key: Option<Id>) {
        match key.filter(|key| !self.met[key.index()]) {
            Some(key) => self.behind.entry(key).or_default().push(id),
            None => self.pending.push(id),
        }
    }
}
