//! The places visited so far, and no more than the player has seen of them.

use rustc_hash::FxHashSet;

use super::DARK_ROOM;
use crate::{
    atlas::Sighting,
    stage::{Outcome, Stage},
    state::State,
    world::{Classes, Id, Prop},
};

/// More places than a window holds. Only their conditions are run, however much has been explored.
const NEAREST: usize = 500;

pub fn visited(state: &State) -> Vec<Id> {
    state.all(Classes::LOCATIONS).filter(|&id| has_visited(state, id)).collect()
}

pub fn has_visited(state: &State, location: Id) -> bool {
    location == state.here() || state.flag(location, Prop::VISITED)
}

/// The visited places nearest the player, in the order written so that the map keeps its shape as the player moves.
pub fn survey(stage: &Stage, visited: &[Id]) -> Outcome<Vec<Sighting>> {
    let (mut found, mut others) = (FxHashSet::from_iter([stage.here()]), visited.iter().copied());
    let (mut queue, mut sightings) = (vec![stage.here()], Vec::new());
    while let Some(&location) = queue.get(sightings.len()).filter(|_| sightings.len() < NEAREST) {
        let sighting = sight(stage, location)?;
        let beyond = sighting.exits.iter().filter_map(|exit| exit.to);
        queue.extend(beyond.filter(|&to| has_visited(&stage.state(), to) && found.insert(to)));
        sightings.push(sighting);
        if queue.len() == sightings.len() {
            queue.extend(others.find(|&other| found.insert(other)));
        }
    }
    sightings.sort_by_key(|sighting| sighting.location);
    Ok(sightings)
}

fn sight(stage: &Stage, location: Id) -> Outcome<Sighting> {
    // A tile room never lists the exits on its tiles, which may be traps.
    let is_tiled = stage.definition(location).grid.is_some();
    let mut exits: Vec<_> = stage.known_exits(location, &stage.exits_of(location))?.into_iter().cloned().collect();
    exits.retain(|exit| exit.to.is_some_and(|to| !is_tiled || has_visited(&stage.state(), to)));
    let name = if stage.state().is_lit_at(location, stage.player().id) {
        stage.state().name(location).to_owned()
    } else {
        darkness(stage)?
    };
    let state = stage.state();
    // Monsters elsewhere may have come or gone unseen.
    let in_view = |&id: &Id| {
        location == state.here()
            && state.is_lit()
            && !state.flag(id, Prop::UNLISTED)
            && !state.flag(id, Prop::HIDDEN)
            && id != state.player()
    };
    Ok(Sighting { location, name, monsters: state.held(location, Classes::MONSTERS).filter(in_view).collect(), exits })
}

/// What a place is called while it is too dark to see.
pub fn darkness(stage: &Stage) -> Outcome<String> {
    let reworded = stage.world.messages.get(DARK_ROOM.key);
    reworded.map_or(Ok(DARK_ROOM.text.to_owned()), |wording| stage.render(Id::STORY, wording))
}
