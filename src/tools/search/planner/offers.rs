//! Which of a scope's moves are worth offering in a real state.

use super::{
    model::{Manner, Model, OperatorId, Outcome, Var},
    scope::{Scope, Width},
    trial::DROPPED,
};
use crate::{
    actions::perform::Command,
    game::{Game, Move},
    world::{self, Id},
};

/// Whether an action is worth trying at a place. A thing that could be put down anywhere is so only at a site.
pub fn is_for_place(model: &Model, scope: &Scope, act: OperatorId, here: Id) -> bool {
    let place = model.place_of(act);
    let is_anywhere = place.is_none_or(|place| 2 * place.good.len() > scope.walks.len());
    let drops = || {
        let Manner::Act(step) = &model[act].manner else { return false };
        let Move::Command(Command { nouns: Some(nouns), .. }) = step else { return false };
        let dropped = model.facts_of(Var::at(nouns[0])).iter().find(|&&it| model[it].outcome == Outcome::Is(DROPPED));
        dropped.is_some_and(|&fact| model[fact].givers.iter().any(|&giver| model[giver].manner == model[act].manner))
    };
    let is_alone = model[act].needs.iter().filter(|&&need| matches!(model[need].var, Var::Field(_))).count() <= 2;
    place.is_none_or(|place| place.accepts(&Some(here).into()))
        && (!is_anywhere || !is_alone || scope.width == Width::Anywhere || scope.sites.contains(&here) || !drops())
}

/// Whether a move can be typed: it answers a question just when one is open, and its nouns are in sight.
pub fn can_make(game: &Game, step: &Move) -> bool {
    let (stage, is_asked) = (game.stage(), game.stage().state().asking() > 0);
    let command = match step {
        Move::Command(command) => command,
        Move::Answer(answer) => {
            return stage.state().question().is_some_and(|it| it.choices.is_empty() || it.choices.contains(answer));
        }
    };
    game.host.refuel();
    let nouns = [command.nouns.as_ref().map(|nouns| nouns[0]), command.second].into_iter().zip(command.needs);
    let mut must_see = nouns.filter_map(|(noun, need)| noun.filter(|_| need != world::Need::Known));
    !is_asked && must_see.all(|noun| stage.sees(stage.player().id, noun).unwrap_or(false))
}
