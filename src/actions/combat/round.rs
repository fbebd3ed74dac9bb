//! With `combat: rounds`, what allies and hostile monsters do after the player's command.

use super::{blow, fight::FIGHT};
use crate::{
    actions::{Attempt, perform},
    stage::{Act, Cause, Outcome, Stage, carry_on},
    state::{Things, entities::Character},
    world::{Id, Trigger},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Allies,
    Monsters,
}

/// Gives a turn to each of a side who has a foe at hand. One who arrives or joins meanwhile waits for the next round.
pub fn play(stage: &Stage, side: Side) -> Outcome {
    let is_on_side = |id: Id| match side {
        Side::Allies => stage.state().is_friend(id) && id != stage.state().player(),
        Side::Monsters => stage.state().is_hostile(id),
    };
    for id in present(stage).into_iter().filter(|&id| is_on_side(id)).collect::<Things>() {
        let foe = stage.state().foes(id).first().copied();
        if let Some(foe) = foe.filter(|_| is_on_side(id)) {
            let (fighter, foe) = (character(stage, id), character(stage, foe));
            as_fight(stage, &fighter, &foe, || match stage.definition(id).rule(Trigger::Tactics) {
                Some(tactics) => stage.run_hook(id, tactics),
                None => blow::attack(stage, &fighter, &foe).map(drop),
            })?;
        }
    }
    Ok(())
}

/// Lets each hostile monster at hand strike the player or an ally who is leaving.
pub fn parting_blows(stage: &Stage, leaver: &Character) -> Outcome {
    let pursuers = || stage.state().foes(leaver.id);
    if !stage.state().has_rounds() || !stage.state().is_friend(leaver.id) || leaver.hp() == 0 {
        return Ok(());
    }
    for monster in pursuers().into_iter().filter(|monster| pursuers().contains(monster)) {
        let monster = character(stage, monster);
        as_fight(stage, &monster, leaver, || blow::attack(stage, &monster, leaver).map(drop))?;
    }
    Ok(())
}

/// Those who are at large in the player's location, or shut in with the player, in the order written.
fn present(stage: &Stage) -> Things {
    let state = stage.state();
    let mut present = state.company(state.player());
    if !state.enclosures(state.player(), Id::STORY).is_empty() {
        present.extend(state.at_large(state.here()));
        present.sort_unstable();
    }
    present
}

/// Runs a fighter's move as its `fight`, which `before_anyone` and `after_anyone` see. It needs no light.
fn as_fight(stage: &Stage, fighter: &Character, foe: &Character, run: impl FnOnce() -> Outcome) -> Outcome {
    if stage.is_over() {
        return Ok(());
    }
    let (actor, noun) = (Some(fighter.id), Some(foe.id));
    let act = Act { actor, cause: Cause::Scripted, verb: Some(FIGHT.verb()), noun, ..Act::default() };
    carry_on(stage.during(act.clone(), || perform::between_hooks(&Attempt::new(stage, &act)?, run)))
}

fn character(stage: &Stage, id: Id) -> Character {
    stage.object(id).character().expect("only a character takes sides")
}
