//! An author's ways into the live game: Rhai that is no part of the world, and a trace of the hooks that run.

use super::{Game, turn::judge};
use crate::{
    diagnostic::{Diagnostic, Source},
    stage::{Event, Halt, Moment, Output, carry_on},
};

impl Game {
    /// Evaluates an author's Rhai against the live game, as a turn that takes no time. What it changes can be undone.
    /// An error calls the code `name`.
    pub(crate) fn evaluate(&mut self, name: &str, code: &str) -> &Output {
        let source = &Source::new(name, code.to_owned());
        let code = source.text.as_str();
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

    /// Moves the player to the entity with this id, through the usual hooks.
    pub(crate) fn jump(&mut self, id: &str) -> &Output {
        self.evaluate("/jump", &format!("player.move_to({id:?}); ()"))
    }

    /// Starts or stops noting the code that runs, and says whether it is now noted.
    pub(crate) fn toggle_trace(&mut self) -> bool {
        let mut trace = self.stage().trace.borrow_mut();
        *trace = trace.is_none().then(Vec::new);
        trace.is_some()
    }

    /// Each piece of code that has been noted since the last time, with where it is written.
    pub(crate) fn take_trace(&mut self) -> impl Iterator<Item = String> {
        let (world, events) = (self.world(), self.stage().trace.borrow_mut().as_mut().map(std::mem::take));
        events.into_iter().flatten().filter_map(|event| match event {
            Event::Ran(code) => {
                Some(format!("{} at {}", world.code(code).label, world.place(world.code(code).written)))
            }
            _ => None,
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
