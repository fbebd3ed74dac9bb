//! Rhai that is no part of the world, run against the live game: `/eval`, `@assert` and a goal.

use super::{Game, turn::judge};
use crate::{
    diagnostic::{Diagnostic, Source},
    stage::{Halt, Moment, Output, carry_on},
};

impl Game {
    /// Evaluates an author's Rhai against the live game, as a turn that takes no time. What it changes can be undone.
    pub(crate) fn evaluate(&mut self, source: &Source, code: &str) -> &Output {
        self.respond(|game| {
            let host = game.host.clone();
            game.transact(Some(&code.into()), Moment::default(), |stage| {
                let mark = stage.state_mut().mark();
                carry_on(host.evaluate(source, code, false).map(|value| _ = stage.say(value.text())))?;
                judge(stage).map(|()| stage.state().since(mark).next().is_some())
            });
            game.await_input();
        })
    }

    /// Whether a condition that is no part of the world holds. `code` is a slice of `source`.
    pub(crate) fn holds(&self, source: &Source, code: &str) -> Result<bool, Diagnostic> {
        self.host.refuel();
        match self.host.evaluate(source, code, true) {
            Err(Halt::Fault(fault)) => Err(fault),
            outcome => Ok(outcome.is_ok_and(|value| value.is_true())),
        }
    }
}
