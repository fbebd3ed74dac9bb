//! `map`: the places visited so far, and no more than the player has seen of them.

use rustc_hash::FxHashSet;

use super::{Action, Attempt, Run, look};
use crate::{
    atlas::{Chart, Sighting, fit, text},
    stage::{Blank, Outcome, Stage, Style, messages},
    state::State,
    world::{Classes, Id, Prop, words::counted},
};

pub const MAP: Action = Action {
    name: "map",
    patterns: &["map"],
    help: ("map", "draw the places that you have been to"),
    run: Run::Plain(map),
    ..Action::DISPLAY
};

messages! {
    MAP_KEY "map_key" Aside "{list}";
    MAP_NOTE "map_note" Exits "{text}";
    MAP_PARTIAL "map_partial" Aside "Too far off to show: {count}.";
}

/// More places than a window holds. Only their conditions are run, however much has been explored.
const NEAREST: usize = 500;
/// A short window still gets a map this tall, as scrolling is better than seeing three rows of rooms.
const SHORTEST: usize = 44;

fn map(attempt: &Attempt) -> Outcome {
    let stage = attempt.stage;
    let visited: Vec<_> = {
        let state = stage.state();
        state.all(Classes::LOCATIONS).filter(|&id| has_visited(&state, id)).collect()
    };
    let sightings = survey(stage, &visited)?;
    let chart = Chart::known(&stage.world, &stage.state(), sightings);
    let (columns, rows) = stage.window.get();
    let (plan, shown) = fit::around_player(&chart, (columns, rows.max(SHORTEST)));
    stage.output().write(Style::Figure, |out| out.push_str(&text::drawing(&plan)));
    stage.tell(&MAP_KEY, &[("list", Blank::Text(&text::key(&plan)))])?;
    text::notes(&plan).try_for_each(|note| stage.tell(&MAP_NOTE, &[("text", Blank::Text(&note))]))?;
    match visited.len() - shown {
        0 => Ok(()),
        count => stage.tell(&MAP_PARTIAL, &[("count", Blank::Text(&counted(count, "place")))]),
    }
}

fn has_visited(state: &State, location: Id) -> bool {
    location == state.here() || state.flag(location, Prop::VISITED)
}

/// The visited places nearest the player, in the order written so that the map keeps its shape as the player moves.
fn survey(stage: &Stage, visited: &[Id]) -> Outcome<Vec<Sighting>> {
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

fn darkness(stage: &Stage) -> Outcome<String> {
    let reworded = stage.world.messages.get(look::DARK_ROOM.key);
    reworded.map_or(Ok(look::DARK_ROOM.text.to_owned()), |wording| stage.render(Id::STORY, wording))
}
