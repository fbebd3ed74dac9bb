//! `go to`: a walk to a visited place, a turn for each step, that stops if something happens.

use std::collections::{VecDeque, hash_map::Entry};

use rustc_hash::FxHashMap;

use super::{Flow, Game};
use crate::{
    actions::{
        Nouns, go, open,
        perform::{self, Command},
        tiles::{self, Search},
    },
    parser::{nouns::describes, unfinished},
    stage::{Blank, Outcome, Stage, messages},
    world::{Classes, Direction, Exit, Id, Prop, Value, words::fold},
};

messages! {
    UNKNOWN_PLACE "unknown_place" Aside "You have not been to any such place.";
    ALREADY_HERE "already_here" Prose "You are there already.";
    NO_ROUTE "no_route" Prose "You know of no way to {noun} from here.";
    INTERRUPTED "interrupted" Aside "You stop on your way to {noun}.";
}

impl Game {
    pub(super) fn go_to(&mut self, place: &str, typed: &str) -> Flow {
        let Some(Some((goal, route))) = self.survive(plan(self.stage(), place)) else { return Flow::Stop };
        let typed = ecow::EcoString::from(typed);
        let mut label = Some(&typed);
        let hp = |game: &Self| game.stage().state().int(Id::PLAYER, Prop::HP);
        for exit in route {
            let (from, commands) = (self.stage().here(), commands(self.stage(), &exit));
            let count = commands.len();
            for (done, command) in (1..).zip(commands) {
                let (before, turn) = (hp(self), self.stage().state().turn());
                let flow = self.turn(label.take(), true, |stage| {
                    stage.note(|moment| moment.hurrying = exit.to != Some(goal));
                    stage.state_mut().set(Id::STORY, Prop::AGAIN, typed.clone());
                    stage.state_mut().set(Id::STORY, Prop::TALKING, Value::Nothing);
                    perform::command(stage, &command)
                });
                let stage = self.stage();
                if flow == Flow::Stop || stage.is_over() || stage.here() == goal {
                    return flow;
                }
                let on_course = Some(stage.here()) == if done == count { exit.to } else { Some(from) };
                if !on_course
                    || hp(self) < before
                    || stage.moment.get().script_spoke
                    || stage.state().asking() > 0
                    || stage.state().turn() == turn
                {
                    self.tell(&INTERRUPTED, &[("noun", Blank::The(goal))]);
                    return Flow::Stop;
                }
            }
        }
        Flow::Continue
    }
}

/// What a player would type to take an exit: open its door, and cross any tiles on the way to it.
fn commands(stage: &Stage, exit: &Exit) -> Vec<Command> {
    let go = |direction: Direction| Command { direction: Some(direction), ..Command::new(go::GO.verb()) };
    let shut = exit.door.filter(|&door| !stage.flag(door, Prop::OPEN));
    let open = shut.map(|door| Command { nouns: Some(Nouns::from_slice(&[door])), ..Command::new(open::OPEN.verb()) });
    let steps = stage.grid().and_then(|grid| {
        tiles::route(stage, grid, Search::BreadthFirst, &[exit.direction.clone()].into_iter().collect(), false)
    });
    open.into_iter().chain(steps.unwrap_or_else(|| vec![exit.direction.clone()]).into_iter().map(go)).collect()
}

/// The place that the words name and the exits that lead there, or nothing once the player has been told why not.
fn plan(stage: &Stage, place: &str) -> Outcome<Option<(Id, Vec<Exit>)>> {
    let goals = places_named(stage, place);
    let Some(&first) = goals.first() else { return stage.tell(&UNKNOWN_PLACE, &[]).map(|()| None) };
    let mut names = rustc_hash::FxHashSet::default();
    let distinct: Vec<_> =
        goals.iter().copied().filter(|&id| names.insert(stage.state().name(id).to_owned())).collect();
    if distinct.len() > 1 {
        return unfinished::ask_which(stage, "go to", "", &distinct).map(|()| None);
    }
    if goals.contains(&stage.here()) {
        return stage.tell(&ALREADY_HERE, &[]).map(|()| None);
    }

    let mut came_by = FxHashMap::<Id, Option<(Id, Exit)>>::from_iter([(stage.here(), None)]);
    let mut frontier = VecDeque::from([stage.here()]);
    while let Some(room) = frontier.pop_front() {
        if goals.binary_search(&room).is_ok() {
            let back = std::iter::successors(came_by[&room].as_ref(), |(from, _)| came_by[from].as_ref());
            let mut route: Vec<_> = back.map(|(_, exit)| exit.clone()).collect();
            route.reverse();
            return Ok(Some((room, route)));
        }
        for exit in stage.exits_of(room).iter() {
            let Some(to) = exit.to.filter(|&to| stage.flag(to, Prop::VISITED)) else { continue };
            let barred = exit.door.is_some_and(|door| stage.flag(door, Prop::LOCKED) && !stage.flag(door, Prop::OPEN));
            if let Entry::Vacant(unreached) = came_by.entry(to)
                && !barred
                && stage.holds(room, exit.condition)?
            {
                unreached.insert(Some((room, exit.clone())));
                frontier.push_back(to);
            }
        }
    }
    stage.tell_of(&NO_ROUTE, first).map(|()| None)
}

/// The visited places with this full name, or else with these words in their names, in the order of their ids.
fn places_named(stage: &Stage, place: &str) -> Vec<Id> {
    let (state, typed) = (stage.state(), fold(place));
    let bare = |name: &str| name.trim_end_matches([' ', '.', '!']).trim_start_matches("the ").to_owned();
    let visited = state.all(Classes::LOCATIONS).filter(|&id| state.flag(id, Prop::VISITED));
    let fitting: Vec<_> = visited.filter(|&id| describes(&typed, &state.names(id))).collect();
    let exact: Vec<_> = fitting.iter().copied().filter(|&id| bare(&state.names(id)[0]) == bare(&typed)).collect();
    if exact.is_empty() { fitting } else { exact }
}
