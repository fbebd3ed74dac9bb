//! A script's questions: putting them, and taking the answer.

use std::fmt::Write;

use super::{Flow, Game};
use crate::{
    actions::{
        Action,
        perform::{self, Command},
    },
    parser::{Parser, Reading, nouns::describes},
    stage::{Blank, Halt, Moment, Outcome, Output, Stage, carry_on, messages},
    state::Question,
    world::{
        Value,
        words::{Words, fold, is_mark, unquoted},
    },
};

messages! {
    QUESTION "question" Question "{prompt}";
    CHOICES "choices" Question "  {list}";
    NOT_AN_ANSWER "not_an_answer" Aside "Answer with one of the choices, or its number.";
    ANSWER_FIRST "answer_first" Aside "That must wait until you have answered.";
    NOT_QUOTED "not_quoted" Aside "That was taken as a command. Put it in quotes to make it your answer: \"{command}\".";
}

impl Game {
    /// Puts the open question, if there is one.
    pub(super) fn prompt(&self) {
        if let Some(question) = self.question() {
            self.put(question);
        }
    }

    fn put(&self, Question { prompt, choices, .. }: Question) {
        self.tell(&QUESTION, &[("prompt", Blank::Text(&prompt))]);
        let labels = self.labels(&choices);
        let entry = |(at, label): (usize, &String)| {
            let label =
                choices[at].thing().map_or_else(|| label.clone(), |id| self.stage().as_entity(id, label.clone()));
            let mut entry = String::new();
            self.stage().write_link(
                || command_for(&labels, at),
                &mut entry,
                |out| _ = write!(out, "{}. {label}", at + 1),
            );
            entry
        };
        let numbered: Vec<_> = labels.iter().enumerate().map(entry).collect();
        let per_line = if labels.iter().any(|choice| choice.contains(' ')) { 1 } else { 8 };
        for line in numbered.chunks(per_line) {
            self.tell(&CHOICES, &[("list", Blank::Text(&line.join("   ")))]);
        }
    }

    pub(super) fn labels(&self, choices: &[Value]) -> Vec<String> {
        choices.iter().map(|choice| self.stage().state().label(choice)).collect()
    }

    pub(super) fn wants_any_text(&self) -> bool {
        self.question().is_some_and(|question| question.choices.is_empty())
    }

    pub(super) fn question(&self) -> Option<Question> {
        let state = self.stage().state();
        if state.asking() == 0 { None } else { state.question() }
    }

    /// Takes the words from `start` as a choice or, if they fit none, as a command that is allowed meanwhile.
    pub(super) fn answer(&mut self, line: &str, words: &Words, start: usize) -> (Flow, usize) {
        let choices = self.question().map(|question| question.choices).unwrap_or_default();
        if choices.is_empty() {
            return (self.answer_freely(line, words, start), words.len());
        }
        let labels = self.labels(&choices);
        let folded: Vec<_> = labels.iter().map(|choice| bare(&fold(choice))).collect();
        let next = (start + 1..words.len()).find(|&at| words.ends_command(at)).unwrap_or(words.len());
        // A choice may hold a full stop of its own, so the longest run of words that is one wins.
        let longest = folded.iter().map(|choice| 4 * choice.len()).max().unwrap_or(0);
        let ends =
            (next..=words.len().min(next + longest)).rev().filter(|&end| end == words.len() || words.ends_command(end));
        for end in ends {
            let (typed, said) = (words.typed(line, start..end), bare(words.phrase(start..end)));
            if let Some(at) = labels
                .iter()
                .position(|label| label == typed)
                .or_else(|| folded.iter().position(|choice| *choice == said))
            {
                return (self.reply(choices[at].clone()), end);
            }
        }
        let said = bare(words.phrase(start..next));
        let those = |test: &dyn Fn(usize) -> bool| (0..choices.len()).filter(|&at| test(at)).collect::<Vec<_>>();
        let begun = those(&|at| folded[at].starts_with(&said));
        let begun = if begun.is_empty() { those(&|at| describes(&said, &folded[at..=at])) } else { begun };
        let numbered =
            said.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).filter(|&at| at < choices.len());
        match (numbered, &begun[..]) {
            (Some(at), _) | (_, &[at]) => (self.reply(choices[at].clone()), next),
            (_, []) if let Some((command, end)) = self.interjection(line, words, start) => {
                (self.interject(&command, words.typed(line, start..end)), end)
            }
            _ => {
                self.tell(&NOT_AN_ANSWER, &[]);
                (Flow::Stop, next)
            }
        }
    }

    /// Takes the rest of the line as it was typed, unless it is only `undo`, `save NAME` or the like.
    pub(super) fn answer_freely(&mut self, line: &str, words: &Words, start: usize) -> Flow {
        let typed = words.typed(line, start..words.len());
        let brief = (1..=2).contains(&(words.len() - start)) && typed.len() > 1;
        // "Map" and "author" are too likely to be answers.
        let outranks_answer = |action: &Action| action.essential && !action.is_library;
        match brief.then(|| self.interjection(line, words, start)).flatten() {
            Some((command, end)) if end == words.len() && outranks_answer(Action::of(command.verb)) => {
                let flow = self.admit(&command, typed);
                self.tell(&NOT_QUOTED, &[("command", Blank::Text(typed))]);
                flow
            }
            _ => self.reply(unquoted(typed).unwrap_or(typed).into()),
        }
    }

    /// A line that is taken for this command, even if a question is open.
    pub(crate) fn as_command(&self, command: &str) -> String {
        if self.is_asking() { format!("/{command}") } else { command.to_owned() }
    }

    /// Carries out a line such as `/undo`, which is a command even where a choice begins with that word.
    pub(super) fn insist(&mut self, line: &str) -> Option<Flow> {
        let line = line.trim().strip_prefix('/')?;
        let words = Words::new(line);
        let (command, end) = self.interjection(line, &words, words.next_command(0)?)?;
        (end == words.len()).then(|| self.interject(&command, line))
    }

    /// The command that starts at a word, if it is allowed while a question is open and is not in quotes.
    fn interjection(&self, line: &str, words: &Words, start: usize) -> Option<(Command, usize)> {
        let parser = Parser::new(self.stage(), &self.grammar, line, words);
        let Reading { command, failure, end } = self.survive(parser.command(start))?;
        let is_quoted = || unquoted(words.typed(line, start..end)).is_some();
        let is_allowed = Action::of(command.verb).essential || Action::of(command.verb).only_shows;
        (failure.is_none() && command.actor.is_none() && is_allowed && !is_quoted()).then_some((command, end))
    }

    fn interject(&mut self, command: &Command, typed: &str) -> Flow {
        if Action::of(command.verb).essential { self.admit(command, typed) } else { self.glance(command) }
    }

    /// Shows what `look`, `map` or the like would, and changes nothing: the search tries none of them during a
    /// question. If the author's hooks change the game, what they say would not be true, so the command is refused.
    fn glance(&mut self, command: &Command) -> Flow {
        let mut is_refused = false;
        let flow = self.transact(None, Moment::default(), |stage| {
            let (mark, said) = (stage.state_mut().mark(), stage.output().len());
            carry_on(perform::command(stage, command))?;
            is_refused = stage.moment.get().ran_script && stage.state().since(mark).next().is_some();
            stage.state_mut().roll_back(mark);
            stage.forced.borrow_mut().used = 0;
            if is_refused {
                stage.output().truncate(said);
                stage.note(|moment| moment.drew_tiles = false);
                stage.tell(&ANSWER_FIRST, &[])?;
            }
            Ok(false)
        });
        if is_refused { Flow::Stop } else { flow }
    }

    fn reply(&mut self, answer: Value) -> Flow {
        let label = self.stage().state().label(&answer);
        self.turn(Some(&label.into()), true, |stage| hand_over(stage, &answer))
    }
}

/// Folded words without their punctuation.
fn bare(phrase: &str) -> String {
    phrase.split(' ').filter(|word| !is_mark(word)).collect::<Vec<_>>().join(" ")
}

/// What to type to pick one of these choices: its number, unless that is itself a choice.
pub(super) fn command_for(labels: &[String], at: usize) -> String {
    let number = (at + 1).to_string();
    let is_taken = labels.iter().any(|label| label.contains(&number) && bare(&fold(label)) == number);
    if is_taken { Output::plain(&labels[at]) } else { number }
}

/// Gives the open question's handler its answer.
pub(super) fn hand_over(stage: &Stage, answer: &Value) -> Outcome {
    let question = stage.state_mut().pop_question();
    question.map_or(Err(Halt::Refused), |question| stage.call(&question.handler, Some(answer)))
}
