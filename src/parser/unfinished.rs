//! The parser's own questions. The command waits in the state, in two halves, for the words that go between.

use super::{Parser, Rule, failure, nouns::describes};
use crate::{
    actions::Action,
    stage::{Outcome, Stage},
    state::Unfinished,
    world::{
        Id,
        english::is_particle,
        words::{Words, unquoted},
    },
};

pub fn ask_which(stage: &Stage, before: &str, after: &str, things: &[Id]) -> Outcome {
    remember(stage, before, after, things);
    failure::offer(stage, things)
}

pub(super) fn remember(stage: &Stage, before: &str, after: &str, things: &[Id]) {
    let waiting = Unfinished { before: before.into(), after: after.into(), things: things.to_vec() };
    stage.state_mut().remember(|memory, _| memory.unfinished = Some(waiting.into()));
}

impl Parser<'_> {
    /// Drops the waiting command. If this line answers its question, returns the line that the two make.
    pub fn finish(&self) -> Outcome<Option<String>> {
        let Some(waiting) = self.stage.state().memory().unfinished.clone() else { return Ok(None) };
        let Unfinished { before, after, things } = &*waiting;
        self.stage.state_mut().remember(|memory, _| memory.unfinished = None);

        let end = self.end_of_command(0)?;
        // To "What do you want to put the ring in?" the player may well say "on the table".
        let has_own_preposition =
            |last: &str| things.is_empty() && end > 1 && is_particle(last) && is_particle(self.words.word(0));
        let before =
            before.rsplit_once(' ').filter(|(_, last)| has_own_preposition(last)).map_or(&**before, |(rest, _)| rest);
        let answer =
            if things.is_empty() { self.fill_in(before, end)? } else { self.pick(things, self.words.phrase(0..end)) };
        let rest = if end < self.words.len() { &self.line[self.words.span(end).start..] } else { "" };
        Ok(answer.map(|answer| [before, &*answer, after, rest].join(" ")))
    }

    /// The words that a command lacked, unless they are a command themselves.
    fn fill_in(&self, before: &str, end: usize) -> Outcome<Option<String>> {
        let (typed, phrase, sight) = (self.typed(0..end), self.words.phrase(0..end), self.sight()?);
        if let Some(quoted) = unquoted(typed) {
            return Ok(Some(quoted.to_owned()));
        }
        let names_a_thing = sight.iter().any(|&id| describes(phrase, &self.stage.state().names(id)));
        let fresh = match self.starts_core_command(0) {
            // A thing in sight, such as a seed, wins over a command that is about the game, or is only the library's.
            true if names_a_thing => {
                let is_about_the_game = |rule: &Rule| Action::of(rule.verb).essential;
                self.has_shape(0..end) && !self.grammar.core_rules_for(self.words.word(0)).any(is_about_the_game)
            }
            // "In" and "out" are directions, but "in the box" is no command.
            true => !is_particle(self.words.word(0)) || self.has_shape(0..end),
            false if names_a_thing => false,
            // After "What do you want to say?", "yes" is the answer.
            false if end == 1 => {
                let whole = format!("{before} {typed}");
                let reading = Parser::new(self.stage, self.grammar, &whole, &Words::new(&whole)).command(0)?;
                self.starts_command(0) && !reading.is_understood()
            }
            false => self.has_shape(0..end),
        };
        Ok((!fresh).then(|| typed.to_owned()))
    }

    /// Words that name just what the answer picks from the things on offer.
    fn pick(&self, things: &[Id], answer: &str) -> Option<String> {
        let state = self.stage.state();
        let name = |&id: &Id| state.name(id).to_owned();
        let answer = answer.strip_suffix(" one").unwrap_or(answer);
        let fitting: Vec<_> = things.iter().copied().filter(|&id| describes(answer, &state.names(id))).collect();
        let ordinal = ["first", "second", "third"].iter().position(|word| answer.trim_start_matches("the ") == *word);
        match (&fitting[..], answer) {
            ([only], _) => Some(name(only)),
            ([_, ..], _) => Some(answer.to_owned()),
            (_, "all" | "both") => Some(things.iter().map(name).collect::<Vec<_>>().join(" and ")),
            _ => things.get(ordinal.or_else(|| answer.parse::<usize>().ok()?.checked_sub(1))?).map(name),
        }
    }
}
