//! Walks from a state to every location that its exits lead to, trying again where that takes luck.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{Clock, NodeId, Plan, Search, Verdict, finder::Run, priority::Priority};
use crate::{
    actions::{go::GO, perform::Command},
    game::{Game, Move},
    stage::Stage,
    world::{Exit, Id, Prop},
};

/// How far a walk that was unlucky may stray and still come back for another try.
const DETOUR: usize = 4;
/// The most times that one walk comes back to a location, in all, for the sake of other dice.
const RETURNS: usize = 500;

/// A location with an exit that may lead somewhere new by chance, and the steps taken since it was left.
#[derive(Clone, Copy)]
struct Gamble {
    location: Id,
    steps: usize,
}

impl Search {
    /// Walks breadth first. It enters a location once or, near a gamble, once for each fall of the dice.
    pub fn roam(&mut self, plan: &mut Plan, game: &mut Game, start: NodeId, clock: Clock) {
        let mut run = Run { plan, game, judge: &mut |_, _| Verdict::Open, clock };
        let mut open: VecDeque<(NodeId, Option<Gamble>)> = [(start, None)].into();
        let (mut reached, mut returns) = (FxHashSet::default(), FxHashSet::default());
        let can_walk = run.plan.forms.iter().any(|form| form.verb == GO.verb() && form.direction);
        'walk: while let Some((from, gamble)) = open.pop_front().filter(|_| can_walk) {
            self.tree.go(&mut run.game.stage().state_mut(), from);
            let stage = run.game.stage();
            if stage.state().asking() > 0 {
                continue;
            }
            let here = stage.here();
            self.roamed.insert(here);
            let onward = gamble.map(|gamble| Gamble { steps: gamble.steps + 1, ..gamble });
            let gamble = [Gamble { location: here, steps: 0 }].into_iter().chain(onward).find(|gamble| {
                gamble.steps <= DETOUR && returns.len() < RETURNS && self.is_worth_a_gamble(stage, gamble.location)
            });
            let has_new_dice = gamble.is_some_and(|Gamble { location, .. }| {
                returns.insert((here, location, stage.state().int(location, Prop::ROLLS)))
            });
            if !reached.insert(here) && !has_new_dice {
                continue;
            }
            let leads_on = |exit: &Exit| has_new_dice || exit.to.is_none_or(|to| !reached.contains(&to));
            let commands: Vec<_> = Exit::by_direction(&stage.exits())
                .filter(|branches| branches.iter().any(leads_on))
                .map(|branches| Command { direction: Some(branches[0].direction.clone()), ..Command::new(GO.verb()) })
                .collect();
            for command in commands {
                let first = self.tree.len();
                if self.attempt(&mut run, from, &Move::Command(command), Priority::Last).is_break() {
                    break 'walk;
                }
                open.extend((first..self.tree.len()).map(|index| (NodeId::at(index), gamble)));
            }
        }
        self.tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    }

    /// Whether one of a location's exits rolls dice, and may lead where no walk has been.
    fn is_worth_a_gamble(&self, stage: &Stage, location: Id) -> bool {
        Exit::by_direction(&stage.exits_of(location))
            .filter(|branches| branches.iter().any(|branch| branch.chance.is_some()))
            .any(|branches| branches.iter().filter_map(|branch| branch.to).any(|to| !self.roamed.contains(&to)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{script::analysis::Analysis, tools::differential::Draft};

    /// Bad luck leads to the ditch, from which it is two steps back.
    const HOLES: &str = "
player: {at: crypt}
locations:
  crypt: {name: Crypt, exits: {north: [{chance: 90, to: ditch}, {to: ledge}]}}
  ditch: {name: Ditch, exits: {up: yard}}
  yard: {name: Yard, exits: {east: crypt}}
  ledge: {name: Ledge, exits: {up: tower}}
  tower: {name: Tower}
";

    #[test]
    fn a_walk_comes_back_to_try_its_luck_again() {
        let draft = Draft { yaml: HOLES.into(), rhai: String::new(), goal: None };
        let mut game = Game::load("world.yaml", None, &draft, 1).ok().unwrap();
        game.start();
        let hints = Analysis::of(&game.host).hints();
        let mut plan = Plan::new(&mut game, hints);
        let mut search = Search::new(&plan, &game);
        search.roam(&mut plan, &mut game, NodeId::ROOT, &mut |_| true);
        assert_eq!(search.roamed.len(), 5);
        game.play("north");
        assert_eq!(&**game.stage().state().id_name(game.stage().here()), "ditch", "the first try must be unlucky");
    }
}
