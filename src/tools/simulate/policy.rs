//! An expression that chooses commands as a player would, by how the game stands.

use crate::{
    diagnostic::{Diagnostic, Source},
    game::Game,
    script::analysis::Analysis,
    stage::Halt,
};

pub struct Policy(Source);

const ROLE: &str = "a policy only looks at the game, as a condition does, and gives a command or `()`";

impl Policy {
    /// Refuses an expression that is not Rhai, or has a mistake in it that `check` would find.
    pub fn new(expression: &str, game: &Game) -> Result<Self, Diagnostic> {
        let source = Source::new("--policy", expression.trim());
        Analysis::of(&game.host).add_goal(&source).map_err(|fault| fault.note(ROLE))?;
        Ok(Self(source))
    }

    /// The command to type now, if there is one.
    pub fn command(&self, game: &Game) -> Result<Option<String>, Diagnostic> {
        if game.ending().is_some() {
            return Ok(None);
        }
        game.host.refuel();
        match game.host.choose_command(&self.0) {
            Err(Halt::Fault(fault)) => Err(fault.note(ROLE)),
            chosen => Ok(chosen.ok().flatten()),
        }
    }
}
