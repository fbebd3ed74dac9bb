//! Turns as a search plays them: without words, and in parts.

use super::{Game, turn};
use crate::{
    actions::perform::{self, Command},
    diagnostic::Diagnostic,
    stage::{Act, Halt, Moment, Outcome, Stage},
    world::Value,
};
pub use turn::{Acted, Phase};

/// Something that a player can do in one turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Command(Command),
    /// A choice or a text for the open question.
    Answer(Value),
}

impl Move {
    pub(super) fn takes_time(&self, stage: &Stage) -> bool {
        match self {
            Self::Command(command) => command.takes_time(stage),
            Self::Answer(_) => true,
        }
    }

    fn carry_out(&self, stage: &Stage) -> Outcome {
        match self {
            Self::Command(command) => super::line::carry_out(stage, command, perform::command),
            Self::Answer(answer) => super::answer::hand_over(stage, answer),
        }
    }
}

impl Game {
    /// Plays a whole turn, and returns the script error for which it was rolled back, if there was one.
    pub(crate) fn make(&mut self, step: &Move) -> Option<&Diagnostic> {
        let timed = step.takes_time(self.stage());
        self.respond(|game| _ = game.turn(None, timed, |stage| step.carry_out(stage))).fault()
    }

    /// Plays a line that holds one command, unless that is `undo`, `restore` or the like, which a search cannot take back.
    pub(crate) fn try_line(&mut self, line: &str) {
        self.refuses_sessions = true;
        self.play(line);
        self.refuses_sessions = false;
    }

    /// Plays only the action of a turn. A command without nouns is then not given those that go without saying.
    /// Nothing is rolled back, and the result is missing after a script error.
    pub(crate) fn act(&self, step: &Move) -> Option<(Acted, Act)> {
        let timed = step.takes_time(self.stage());
        self.half_turn(Moment { will_count: timed, ..Moment::default() }, Act::default(), |stage| {
            turn::act(stage, timed, |stage| match step {
                Move::Command(command) if command.nouns.is_none() => {
                    super::line::carry_out(stage, command, |stage, command| perform::single(stage, command, None))
                }
                _ => step.carry_out(stage),
            })
        })
    }

    /// Plays one phase of the rest of a turn, and returns any next one. The result is missing after a script error.
    pub(crate) fn play_phase(&self, acted: Acted, phase: Phase, act: Act) -> Option<Option<Phase>> {
        self.half_turn(Moment::default(), act, |stage| turn::play_phase(stage, acted, phase, None))
            .map(|(next, _)| next)
    }

    fn half_turn<T>(&self, moment: Moment, act: Act, play: impl FnOnce(&Stage) -> Outcome<T>) -> Option<(T, Act)> {
        let stage = self.stage();
        stage.output().clear();
        stage.moment.set(moment);
        stage.set_act(act);
        self.host.refuel();
        let outcome = play(stage);
        let act = stage.set_act(Act::default());
        match outcome {
            Ok(result) => Some((result, act)),
            Err(Halt::Fault(_)) => None,
            Err(_) => unreachable!("a turn carries on after any other halt"),
        }
    }
}
