//! From a line to its commands, one after another.

use std::borrow::Cow;

use ecow::EcoString;

use super::{Flow, Game};
use crate::{
    actions::{
        Action, Run,
        go::GO,
        help,
        perform::{self, Command},
        session::{QUIT, Session},
        talk, tiles,
    },
    limits,
    parser::{Failure, Parser},
    stage::{Blank, Halt, Outcome, Stage, messages},
    world::{
        Classes, Direction, Id,
        markup::is_markup,
        words::{Words, fold},
    },
};

messages! {
    LINE_TOO_LONG "line_too_long" Aside "A line can have at most {limit} bytes.";
    LINE_DROPPED "line_dropped" Aside "The rest of the line was not done.";
    GAME_OVER "game_over" Aside "The game is over. You can undo, restore, restart or quit.";
}

/// Who wrote a line. Only the player's own words can be keys, so no key can stand for itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Player,
    Engine,
}

impl Game {
    pub(super) fn line(&mut self, line: &str) {
        if line.len() > limits::LINE_BYTES {
            self.tell(&LINE_TOO_LONG, &[("limit", Blank::Int(limits::LINE_BYTES as i64))]);
            return;
        }
        if !line.is_ascii() && line.contains(is_markup) {
            return self.line(&line.replace(is_markup, "\u{fffd}"));
        }
        let mut words = self.words.take().unwrap_or_default();
        words.read(line);
        self.begun = Some(self.host.stage.state_mut().mark());
        let waiting = words.len() > 0 && self.stage().state().memory().unfinished.is_some();
        let finished = waiting.then(|| Parser::new(self.stage(), &self.grammar, line, &words).finish());
        match finished.and_then(|finished| self.survive(finished)).flatten() {
            Some(whole) => self.commands(&whole, Author::Engine),
            None => self.each_command(line, &words, Author::Player),
        };
        self.words = Some(words);
        if let Some(mark) = self.begun.take() {
            self.stage().state_mut().commit(mark, None);
        }
        self.await_input();
    }

    /// Shows what the player needs in order to type the next line.
    pub(super) fn await_input(&self) {
        if !self.stage().is_over() {
            tiles::draw(self.stage());
            self.prompt();
        }
        self.stage().note(|moment| moment.drew_tiles = false);
    }

    pub(super) fn commands(&mut self, line: &str, author: Author) -> Flow {
        self.each_command(line, &Words::new(line), author)
    }

    fn each_command(&mut self, line: &str, words: &Words, author: Author) -> Flow {
        if self.stage().state().asking() > 0
            && let Some(flow) = self.insist(line)
        {
            return flow;
        }
        if self.wants_any_text() && !line.trim().is_empty() {
            return self.answer_freely(line, words, 0);
        }
        if words.len() == 1 && words.ends_command(0) && words.word(0) == "?" {
            return self.admit(&Command::new(help::HELP.verb()), line);
        }
        let (mut end, mut addressee) = (0, None);
        while let Some(start) = words.next_command(end) {
            if end > 0 {
                self.prompt();
            }
            // An order runs on to the next full stop.
            addressee = addressee.filter(|_| (end..start).all(|at| words.joins(at) || words.word(at) == "then"));
            let flow;
            let asking = self.stage().state().asking() > 0;
            (flow, end) = if asking {
                self.answer(line, words, start)
            } else {
                self.command(line, words, start, author, &mut addressee)
            };
            if flow == Flow::Stop {
                if std::mem::take(&mut self.was_thwarted) && words.next_command(end).is_some() {
                    self.tell(&LINE_DROPPED, &[]);
                }
                return flow;
            }
        }
        Flow::Continue
    }

    /// Carries out the command that starts at a word, and says where it ended. `addressee` is whoever was last given an order.
    fn command(
        &mut self,
        line: &str,
        words: &Words,
        start: usize,
        author: Author,
        addressee: &mut Option<Id>,
    ) -> (Flow, usize) {
        let alone = start + 1 == words.len() || words.ends_command(start + 1);
        let may_be_short = self.stage().state().partner().is_some() || !self.world().keys.is_empty();
        if may_be_short
            && alone
            && let Some(flow) = self.shorthand(words.word(start), author)
        {
            return (flow, start + 1);
        }
        let parser = Parser::new(self.stage(), &self.grammar, line, words);
        // Whoever has been sent away is past hearing the rest.
        let is_in_earshot = |who| self.survive(self.stage().sees(self.stage().player().id, who)) == Some(true);
        let reading = match *addressee {
            Some(who) if is_in_earshot(who) => self.survive(parser.order(who, start)),
            Some(_) => None,
            None => self.survive(parser.command(start)),
        };
        let Some(reading) = reading else { return (Flow::Stop, start) };
        let (end, typed) = (reading.end, words.typed(line, start..reading.end));
        let address = addressee.map(|who| format!("{}, ", self.stage().state().name(who))).unwrap_or_default();
        let in_full = if address.is_empty() { Cow::Borrowed(typed) } else { Cow::Owned(format!("{address}{typed}")) };
        *addressee = reading.command.actor;
        let Some(failure) = reading.failure else { return (self.admit(&reading.command, &in_full), end) };
        if self.stage().is_over() {
            return (self.overrun(), start);
        }
        if let Some(Some(whole)) = self.survive(parser.supply(&failure, start..end)) {
            return (self.commands(&format!("{address}{whole}"), Author::Engine), end);
        }
        self.note_failure(&failure, &in_full);
        self.survive(parser.complain(failure, start..end, &address));
        (Flow::Stop, end)
    }

    /// Has `again` and `oops` mean a command that failed, and not the one before it.
    fn note_failure(&self, failure: &Failure, typed: &str) {
        self.stage().state_mut().remember(|memory, _| memory.again = typed.into());
        if !failure.is_question() {
            self.stage().output().not_understood = Some(fold(typed));
        }
    }

    /// A word that stands for commands: a number from a conversation's menu, or keys in a tile room.
    fn shorthand(&mut self, word: &str, author: Author) -> Option<Flow> {
        if word.starts_with(|c: char| c.is_ascii_digit())
            && let Some(command) = word.parse().ok().and_then(|number| self.survive(self.topic_numbered(number))?)
        {
            return Some(self.admit(&command, word));
        }
        if self.world().keys.is_empty() || author == Author::Engine || self.stage().grid().is_none() {
            return None;
        }
        let world = self.world().clone();
        let meaning = |letter| world.keys.iter().find(|(key, _)| *key == letter).map(|(_, command)| &**command);
        let is_step = |letter| meaning(letter).is_some_and(|command| Direction::standard(command).is_some());
        let run = word.chars().all(is_step) && !self.grammar.is_core_word(word);
        if !run && word.parse().ok().and_then(meaning).is_none() {
            return None;
        }
        let mut commands = word.chars().filter_map(meaning);
        let stopped = commands
            .any(|command| self.commands(command, Author::Engine) == Flow::Stop || self.stage().state().asking() > 0);
        Some(if stopped { Flow::Stop } else { Flow::Continue })
    }

    fn topic_numbered(&self, number: usize) -> Outcome<Option<Command>> {
        let Some(who) = self.stage().state().partner() else { return Ok(None) };
        let menu = talk::menu(self.stage(), who)?;
        Ok(number.checked_sub(1).and_then(|at| menu.get(at)).map(|&(topic, _)| talk::pick(self.stage(), who, topic)))
    }

    /// Carries out a command that was understood, unless the game is over.
    pub(super) fn admit(&mut self, command: &Command, typed: &str) -> Flow {
        match Action::of(command.verb).run {
            _ if command.actor.is_some() && !self.stage().is_over() => self.obey(command, typed),
            Run::Session(_) if self.refuses_sessions => Flow::Stop,
            Run::Session(
                session @ (Session::Undo
                | Session::Restore
                | Session::Saves
                | Session::Restart
                | Session::Transcript(_)
                | Session::About),
            ) => self.session(session, command, typed),
            _ if self.stage().is_over() && command.verb == QUIT.verb() => {
                self.stage().output().left = true;
                Flow::Stop
            }
            _ if self.stage().is_over() => self.overrun(),
            Run::Session(session) => self.session(session, command, typed),
            _ => self.obey(command, typed),
        }
    }

    /// Plays a command's turn. One that is refused ends its line, so that the rest is not done in the wrong place.
    fn obey(&mut self, command: &Command, typed: &str) -> Flow {
        let (timed, action) = (command.takes_time(self.stage()), Action::of(command.verb));
        let (typed, mut is_thwarted) = (EcoString::from(typed), false);
        let flow = self.turn(Some(&typed), timed, |stage| {
            stage.state_mut().remember(|memory, state| {
                let person = command.second.filter(|&second| state.is(second, Classes::PEOPLE));
                memory.mention(state, command.actor.or(person).as_slice());
                memory.mention(state, command.nouns.as_deref().unwrap_or_default());
                if !action.essential {
                    memory.again = typed.clone();
                }
            });
            let place = || stage.state().whereabouts(stage.state().player());
            let (before, outcome) = (place(), carry_out(stage, command, perform::command));
            is_thwarted = match outcome {
                Err(Halt::Refused) => true,
                // A hook stops a walk by barring the way. Others stop an action in order to do it their own way.
                Err(Halt::Stopped) => {
                    action.is(&GO) && place() == before && !stage.is_over() && stage.state().asking() == 0
                }
                _ => false,
            };
            outcome
        });
        self.was_thwarted = is_thwarted;
        if is_thwarted { Flow::Stop } else { flow }
    }

    fn overrun(&self) -> Flow {
        self.stage().output().overran = true;
        self.tell(&GAME_OVER, &[]);
        Flow::Stop
    }
}

/// Any command that takes time ends a conversation, unless it is a part of one.
pub(super) fn carry_out(
    stage: &Stage,
    command: &Command,
    perform: impl FnOnce(&Stage, &Command) -> Outcome,
) -> Outcome {
    let action = Action::of(command.verb);
    if command.takes_time(stage) && !action.is(&talk::TALK) && !action.is(&talk::ASK) {
        stage.state_mut().set_partner(None);
    }
    perform(stage, command)
}
