//! `wait`.

use super::{Action, Run};
use crate::stage::messages;

pub const WAIT: Action = Action {
    name: "wait",
    patterns: &["wait/z"],
    help: ("wait, z", "let a turn pass"),
    run: Run::Plain(|stage, _| stage.tell(&WAITED, &[])),
    ..Action::USUAL
};

messages! {
    WAITED "waited" Prose "Time passes.";
}
