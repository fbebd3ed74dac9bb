//! `look north`: what the player knows of the way that an exit leads.

use super::{Action, Attempt, Effect, Range, Run, look, open::IS_CLOSED};
use crate::{
    stage::{Blank, Outcome, messages},
    world::Prop,
};

pub const LOOK_TOWARD: Action = Action {
    name: "look_toward",
    patterns: &["look/l/examine/x/peer/peek/face <direction>", "look/l to <direction>", "look/l to the <direction>"],
    help: ("look DIRECTION", "see what lies that way"),
    run: Run::Plain(|attempt| attempt.stage.display(|| look_toward(attempt))),
    range: Range::Sight,
    effect: Effect::Shows,
    for_anyone: false,
    needs: |_| false,
    ..Action::LIBRARY
};

messages! {
    LEADS_TO "leads_to" Prose "That way lies {name}.";
    LEADS_ON "leads_on" Prose "That way leads somewhere {you} {has|have} not been.";
    LEADS_NOWHERE "leads_nowhere" Prose "There is nothing more to see that way.";
}

fn look_toward(attempt: &Attempt) -> Outcome {
    let (stage, exits) = (attempt.stage, attempt.stage.exits());
    let known = look::known_exits(stage, &exits)?;
    let Some(exit) = known.iter().find(|exit| Some(&exit.direction) == attempt.act.direction.as_ref()) else {
        return attempt.reply(&LEADS_NOWHERE);
    };
    match (exit.door.filter(|&door| !stage.flag(door, Prop::OPEN)), exit.to) {
        (Some(door), _) => stage.tell_of(&IS_CLOSED, door),
        // Where one of several branches leads is the game's secret.
        _ if exits.iter().filter(|other| other.direction == exit.direction).count() > 1 => {
            attempt.reply(&LEADS_NOWHERE)
        }
        (_, Some(to)) if stage.flag(to, Prop::VISITED) => attempt.report_with(&LEADS_TO, &[("name", Blank::Name(to))]),
        _ => attempt.reply(&LEADS_ON),
    }
}
