//! `wait`.

use super::{Action, Effect, Run};
use crate::stage::messages;

pub const WAIT: Action = Action {
    name: "wait",
    patterns: &["wait/z"],
    help: ("wait, z", "let a turn pass"),
    run: Run::Plain(|attempt| if attempt.is_players_will() { attempt.report(&WAITED) } else { Ok(()) }),
    effect: Effect::PassesTime,
    ..Action::USUAL
};

messages! {
    WAITED "waited" Prose "Time passes.";
}
