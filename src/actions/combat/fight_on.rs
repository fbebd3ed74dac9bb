//! `fight on`: the same attack, turn after turn, until there is something new to decide.

use super::fight::{FIGHT, is_enemy};
use crate::{
    actions::{Action, Attempt, Nouns, Run, perform::Command},
    stage::{Act, Cause, Outcome, Stage, messages},
    state::entities::Object,
    world::Prop,
};

pub const FIGHT_ON: Action = Action {
    name: "fight_on",
    patterns: &[
        "fight on",
        "keep fighting/attacking",
        "keep fighting/attacking <noun>",
        "keep fighting/attacking <noun> with <second>",
    ],
    help: ("fight on", "keep attacking until something happens"),
    run: Run::On(fight_on),
    suits: is_enemy,
    suits_second: FIGHT.suits_second,
    implied: FIGHT.implied,
    nothing: &NO_FIGHT,
    for_anyone: false,
    needs: |entity| entity.values.is_true(Prop::HAS_ROUNDS),
    ..Action::LIBRARY
};

messages! {
    NO_FIGHT "no_fight" Prose "There is nothing here to fight.";
}

fn fight_on(attempt: &Attempt, foe: &Object) -> Outcome {
    let second = attempt.act.second;
    attempt.perform(Act { second, ..attempt.step(&FIGHT, Some(foe)) })?;
    attempt.stage.note(|moment| moment.fights_on = (attempt.act.cause == Cause::Typed).then_some((foe.id, second)));
    Ok(())
}

/// The command for the next turn, if the one that has just ended was a `fight on` and gave no reason to stop: the
/// foe is still there, no script has spoken, and the player has not been wounded down to the last third.
pub fn next_attack(stage: &Stage) -> Outcome<Option<Command>> {
    let moment = stage.moment.get();
    let Some((foe, second)) = moment.fights_on.filter(|_| !moment.script_spoke) else { return Ok(None) };
    let player = stage.player();
    let is_in_danger = moment.was_wounded && player.hp() <= player.max_hp() / 3;
    let is_armed = second.is_none_or(|weapon| player.holds(&stage.object(weapon)));
    let is_free = !stage.is_over() && stage.state().asking() == 0 && stage.state().has_rounds();
    let has_foe = stage.state().foes(player.id).contains(&foe);
    let goes_on = is_free && has_foe && is_armed && !is_in_danger && stage.sees(player.id, foe)?;
    Ok(goes_on.then(|| Command { nouns: Some(Nouns::from([foe])), second, ..Command::new(FIGHT_ON.verb()) }))
}
