//! The commands that are about the game and not in it: `undo`, `restart` and their like.

use super::{Flow, Game, history::Undone, line::Author};
use crate::{
    actions::{perform::Command, session::Session},
    parser::Parser,
    stage::{Blank, messages},
    state::{State, Verbosity},
    world::words::Words,
};

messages! {
    NO_AGAIN "nothing_to_repeat" Aside "There is no command to repeat.";
    UNDONE "undone" Aside "Undone: {command}";
    NO_UNDO "nothing_to_undo" Aside "There is nothing to undo.";
    SEED "seed" Aside "This game's seed is {seed}.";
    VERBOSE "verbose" Aside "Places will be described in full on every visit.";
    BRIEF "brief" Aside "Places will be described in full only on the first visit, or when you look.";
    NO_TRANSCRIPT "no_transcript" Aside "A transcript file is written only in play at a terminal.";
}

impl Game {
    pub(super) fn session(&mut self, session: Session, command: &Command, typed: &str) -> Flow {
        // Saving is no answer to "which do you mean?", but neither does it drop the question.
        if let Some(mark) = self.begun.filter(|_| session == Session::Save) {
            self.stage().state_mut().roll_back(mark);
        }
        let text = command.text.as_deref();
        match session {
            Session::GoTo => return self.go_to(text.unwrap_or_default(), typed),
            Session::Back => return self.go_back(typed),
            Session::Again => return self.again(),
            Session::Oops => return self.oops(text),
            Session::Undo => self.undo(),
            Session::Save => return self.save_as(text),
            Session::Restore => return self.restore_from(text, typed),
            Session::Saves => self.list_saves(),
            Session::Restart => self.restart(typed),
            Session::Seed => self.tell(&SEED, &[("seed", Blank::Text(&self.seed().to_string()))]),
            Session::Verbosity(verbosity) => self.set_verbosity(verbosity),
            Session::About => self.about(),
            Session::Transcript(is_wanted) if self.offers_transcripts => {
                self.stage().output().transcript = Some(is_wanted)
            }
            Session::Transcript(_) => self.tell(&NO_TRANSCRIPT, &[]),
        }
        Flow::Continue
    }

    fn again(&mut self) -> Flow {
        let last = self.stage().state().memory().again.clone();
        if last.is_empty() {
            self.tell(&NO_AGAIN, &[]);
            return Flow::Stop;
        }
        // What a word means can change from room to room, so the repeated one may have come to mean `again`.
        if std::mem::replace(&mut self.repeating, true) {
            return Flow::Stop;
        }
        let flow = self.commands(&last, Author::Engine);
        self.repeating = false;
        flow
    }

    fn oops(&mut self, word: Option<&str>) -> Flow {
        let last = self.stage().state().memory().again.clone();
        let mended = Parser::new(self.stage(), &self.grammar, &last, &Words::new(&last)).mend(word);
        self.survive(mended).flatten().map_or(Flow::Stop, |line| self.commands(&line, Author::Engine))
    }

    fn set_verbosity(&mut self, verbosity: Verbosity) {
        self.transact(None, Default::default(), |stage| {
            stage.state_mut().remember(|memory, _| memory.verbosity = verbosity);
            stage.tell(if verbosity == Verbosity::Verbose { &VERBOSE } else { &BRIEF }, &[]).map(|()| false)
        });
    }

    fn undo(&mut self) {
        let room = self.stage().here();
        let Some(Undone { command, other_game }) = self.take_back() else { return self.tell(&NO_UNDO, &[]) };
        self.begun = None;
        self.tell(&UNDONE, &[("command", Blank::Text(&command))]);
        if other_game || self.stage().here() != room || self.stage().state().partner().is_some() {
            self.reorient();
        }
    }

    fn restart(&mut self, typed: &str) {
        let fresh = State::new(self.world().clone(), self.seed());
        self.replace_state(fresh, Default::default(), Some(typed));
        self.open_story();
        self.begin_autosaves();
    }
}
