//! One game of a simulation: the lines of a play file, and whatever a policy types between them.

use std::io::Read;

use super::Policy;
use crate::{
    diagnostic::{Diagnostic, Place},
    game::{Game, MemorySaves},
    stage::Output,
    tools::{input::Input, play_file::PlayFile},
};

/// Commands that a policy may type ahead of one line.
const PATIENCE: usize = 10_000;

/// A play file without its checks and forced rolls.
pub struct Script {
    lines: Vec<(Input, Place)>,
    policy: Option<Policy>,
}

impl Script {
    pub fn read(file: &mut PlayFile<impl Read>, policy: Option<Policy>) -> Result<Self, Diagnostic> {
        let mut lines = Vec::new();
        while let Some(line) = file.next()? {
            lines.extend(Input::of(line.step()?).map(|input| (input, line.place(line.text()))));
        }
        Ok(Self { lines, policy })
    }

    /// Plays one whole game, unless the policy fails. `watch` gets the opening, and then each command with its answer.
    pub fn play(
        &self,
        game: &mut Game,
        seed: u64,
        mut watch: impl FnMut(Option<&str>, &Output),
    ) -> Result<(), Diagnostic> {
        game.keep_saves_in(MemorySaves::default());
        watch(None, game.start_with(seed));
        for (line, place) in &self.lines {
            let Input::Command(command) = line else {
                line.play(game);
                continue;
            };
            self.follow_policy(game, &mut watch)
                .map_err(|fault| fault.also(format!("before this line, with seed {seed}"), place.clone()))?;
            watch(Some(command), game.play(command));
        }
        Ok(())
    }

    fn follow_policy(&self, game: &mut Game, watch: &mut impl FnMut(Option<&str>, &Output)) -> Result<(), Diagnostic> {
        let Some(policy) = &self.policy else { return Ok(()) };
        for typed in 0.. {
            let Some(command) = policy.command(game)? else { break };
            if typed == PATIENCE {
                return Err(Diagnostic::error("the policy never lets the file go on")
                    .note(format!("after {PATIENCE} commands it still gives `{command}`"))
                    .help("it must give `()` once there is nothing to do; `--transcript` shows the game".to_owned()));
            }
            let output = game.play(&command);
            watch(Some(&command), output);
            // Either leaves the game as it was, so the policy would only give the same again.
            if let Some(fault) = output.fault() {
                return Err(fault.clone());
            }
            if output.not_understood.is_some() {
                return Err(Diagnostic::error("the policy never lets the file go on")
                    .note(format!("it gives `{command}`, which the game does not understand there")));
            }
        }
        Ok(())
    }
}
