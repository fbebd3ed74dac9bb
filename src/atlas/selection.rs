//! Charts a world for its author: all of it, or the part that was asked for.

use super::chart::{Chart, Lead, Sighting};
use crate::{
    diagnostic::{Diagnostic, did_you_mean},
    state::State,
    world::{Classes, Exit, Id, World, words::fold},
};

/// How far a map reaches around a location, unless told.
const STEPS: usize = 2;

/// What to draw of a world.
pub struct Selection<'s> {
    /// The id of the location to draw around. With only `steps`, it is the player's.
    pub around: Option<&'s str>,
    pub steps: Option<usize>,
    /// Only locations of these kinds, if there are any.
    pub kinds: &'s [String],
    pub no_synonyms: bool,
    pub no_hidden: bool,
    /// Locations are labelled by id, and not by name.
    pub ids: bool,
}

impl Selection<'_> {
    /// Fails if the world has no such location or kind, or if nothing is left to draw.
    pub fn chart(&self, world: &World, state: &State) -> Result<Chart, Diagnostic> {
        let locations: Vec<_> = state.all(Classes::LOCATIONS).collect();
        let sightings = locations.iter().map(|&location| self.sight(world, state, location)).collect();
        let mut chart = Chart::whole(world, state, sightings);
        if self.no_synonyms {
            chart.drop_synonyms();
        }

        let mut kept: Vec<_> = (0..locations.len()).collect();
        let centre = self.around.map(|id| find_location(state, &locations, id)).transpose()?;
        if let Some(centre) = centre.or(self.steps.and(chart.here)) {
            kept = within_steps(&chart, centre, self.steps.unwrap_or(STEPS));
        }
        if !self.kinds.is_empty() {
            check_kinds(world, state, &locations, self.kinds)?;
            let is_wanted = |kind: &str| self.kinds.iter().any(|wanted| wanted == kind);
            kept.retain(|&room| kinds_of(world, state, locations[room]).any(is_wanted));
        }
        match kept.len() {
            0 => Err(Diagnostic::error("no location of that kind is so near").help("try more `--steps`".to_owned())),
            count if count == locations.len() => Ok(chart),
            _ => Ok(chart.excerpt(&kept)),
        }
    }

    fn sight(&self, world: &World, state: &State, location: Id) -> Sighting {
        let mut exits = Vec::new();
        for branches in Exit::by_direction(&state.exits(world, location)) {
            // A branch that only turns the player back is no passage.
            let is_setback = |exit: &Exit| branches.len() > 1 && exit.to == Some(location);
            let is_drawn = |exit: &&Exit| !(is_setback(exit) || self.no_hidden && exit.is_hidden);
            exits.extend(branches.iter().filter(is_drawn).cloned());
        }
        Sighting {
            location,
            name: if self.ids { state.id_name(location).to_string() } else { state.name(location).to_owned() },
            monsters: state.held(location, Classes::MONSTERS).collect(),
            exits,
        }
    }
}

/// The rooms that so many exits lead to from one, in order.
fn within_steps(chart: &Chart, centre: usize, steps: usize) -> Vec<usize> {
    let mut reached = vec![false; chart.rooms.len()];
    reached[centre] = true;
    let mut frontier = vec![centre];
    for _ in 0..steps.min(reached.len()) {
        for way in std::mem::take(&mut frontier).into_iter().flat_map(|room| &chart.rooms[room].ways) {
            if let Lead::Room(room) = way.to
                && !reached[room]
            {
                reached[room] = true;
                frontier.push(room);
            }
        }
    }
    (0..reached.len()).filter(|&room| reached[room]).collect()
}

/// The position among the locations of the one with this id.
fn find_location(state: &State, locations: &[Id], wanted: &str) -> Result<usize, Diagnostic> {
    let ids = || locations.iter().map(|&location| state.id_name(location).as_str());
    ids().position(|id| id == wanted).ok_or_else(|| {
        let words = fold(wanted);
        let namesake = locations.iter().find(|&&location| fold(state.name(location)) == words);
        let help = namesake
            .map(|&location| format!("the id of that location is `{}`", state.id_name(location)))
            .or_else(|| did_you_mean(wanted, ids()))
            .unwrap_or_else(|| "a map drawn with `--ids` shows them all".to_owned());
        Diagnostic::error(format!("no location has the id `{wanted}`")).help(help)
    })
}

fn check_kinds(world: &World, state: &State, locations: &[Id], wanted: &[String]) -> Result<(), Diagnostic> {
    let mut kinds: Vec<_> = locations.iter().flat_map(|&location| kinds_of(world, state, location)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let Some(unknown) = wanted.iter().find(|kind| !kinds.contains(&kind.as_str())) else { return Ok(()) };
    let help = did_you_mean(unknown, kinds.iter().copied()).unwrap_or_else(|| match kinds.is_empty() {
        true => "this world gives no location a `kind`".to_owned(),
        false => format!("the kinds of location are `{}`", kinds.join("`, `")),
    });
    Err(Diagnostic::error(format!("no location is of the kind `{unknown}`")).help(help))
}

/// The names of a location's kind, of the kind that that extends, and so on.
fn kinds_of<'w>(world: &'w World, state: &State, location: Id) -> impl Iterator<Item = &'w str> {
    world.lineage(state.definition(location).kind).map(|kind| kind.template.id.as_str())
}
