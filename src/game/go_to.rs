//! `go to` and `back`: a walk to a visited place, a turn for each step, that stops if something happens.

use std::collections::{VecDeque, hash_map::Entry};

use rustc_hash::FxHashMap;

use super::{Flow, Game};
use crate::{
    actions::{
        Nouns, go, lock, open,
        perform::{self, Command},
        tiles::{self, Search},
    },
    parser::{places_named, unfinished},
    stage::{Blank, Outcome, Stage, Way, messages},
    world::{Direction, Exit, Id, Prop},
};

messages! {
    UNKNOWN_PLACE "unknown_place" Aside "{you} {has|have} not been to any such place.";
    ALREADY_HERE "already_here" Prose "{you} {is|are} there already.";
    NO_ROUTE "no_route" Prose "{you} {knows|know} of no way to {noun} from here.";
    INTERRUPTED "interrupted" Aside "{you} {stops|stop} on {your} way to {noun}.";
    NO_WAY_BACK "no_way_back" Prose "{you} {knows|know} of no way back from here.";
}

impl Game {
    pub(super) fn go_to(&mut self, place: &str, typed: &str) -> Flow {
        let Some(Some((goal, route))) = self.survive(plan(self.stage(), place)) else { return Flow::Stop };
        self.walk(goal, route, typed)
    }

    pub(super) fn go_back(&mut self, typed: &str) -> Flow {
        let (stage, goal) = (self.stage(), self.stage().state().memory().came_from);
        let exit = goal.map_or(Ok(None), |goal| stage.exit_toward(stage.here(), goal));
        let Some(exit) = self.survive(exit) else { return Flow::Stop };
        match goal.zip(exit) {
            Some((goal, exit)) => self.walk(goal, vec![exit], typed),
            None => {
                self.tell(&NO_WAY_BACK, &[]);
                Flow::Stop
            }
        }
    }

    fn walk(&mut self, goal: Id, route: Vec<Exit>, typed: &str) -> Flow {
        let typed = ecow::EcoString::from(typed);
        let mut label = Some(&typed);
        let hp = |game: &Self| game.stage().player().hp();
        for exit in route {
            let (from, commands) = (self.stage().here(), commands(self.stage(), &exit));
            let count = commands.len();
            for (done, command) in (1..).zip(commands) {
                let (before, turn) = (hp(self), self.stage().state().turn());
                let flow = self.turn(label.take(), true, |stage| {
                    stage.note(|moment| moment.hurrying = exit.to != Some(goal));
                    stage.state_mut().remember(|memory, _| memory.again = typed.clone());
                    stage.state_mut().set_partner(None);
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
                    || stage.moment.get().saw_blow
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
    let opens_by_itself = stage.world.implicit_actions && stage.world.verb(open::OPEN.verb()).enabled;
    let shut = exit.door.filter(|&door| !opens_by_itself && !stage.flag(door, Prop::OPEN));
    let open = shut.map(|door| Command { nouns: Some(Nouns::from([door])), ..Command::new(open::OPEN.verb()) });
    let steps = stage.grid().and_then(|grid| {
        tiles::route(stage, grid, Search::BreadthFirst, &[exit.direction.clone()].into_iter().collect(), false)
    });
    open.into_iter().chain(steps.unwrap_or_else(|| vec![exit.direction.clone()]).into_iter().map(go)).collect()
}

/// The place that the words name and the exits that lead there, or nothing once the player has been told why not.
fn plan(stage: &Stage, place: &str) -> Outcome<Option<(Id, Vec<Exit>)>> {
    let goals = places_named(&stage.state(), place);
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
        for branches in Exit::by_direction(&stage.exits_of(room)) {
            if let Some((exit, to)) = usable(stage, room, branches)?
                && let Entry::Vacant(unreached) = came_by.entry(to)
            {
                unreached.insert(Some((room, exit.clone())));
                frontier.push_back(to);
            }
        }
    }
    stage.tell_of(&NO_ROUTE, first).map(|()| None)
}

/// The branch by which an exit can be expected to lead to a visited place, and that place.
fn usable<'e>(stage: &Stage, room: Id, branches: &'e [Exit]) -> Outcome<Option<(&'e Exit, Id)>> {
    let is_visited = |to| stage.flag(to, Prop::VISITED);
    if !branches.iter().any(|branch| branch.to.is_some_and(is_visited)) {
        return Ok(None);
    }
    let Way::Open(exit, to) = stage.usual_way(room, branches)? else { return Ok(None) };
    let has_key = |door| stage.world.implicit_actions && lock::key_in_hand(&stage.player(), door).is_some();
    let door = exit.door.and_then(|door| stage.object(door).item());
    let is_barred = door.as_ref().is_some_and(|door| door.is_locked() && !door.is_open() && !has_key(door))
        || stage.state().guard(room, &exit.direction, stage.player().id).is_some();
    let is_known = !exit.is_hidden || stage.state().has_found(room, &exit.direction);
    Ok((is_visited(to) && is_known && !is_barred).then_some((exit, to)))
}
