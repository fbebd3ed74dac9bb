//! Commands for somebody else: `meg, take the coin` and `tell meg to take the coin`.

use std::ops::Range;

use super::{Failure, Parser, Reading, nouns::Wanted};
use crate::{
    actions::{
        Nouns,
        perform::Command,
        talk::{ASK, TALK},
        wait::WAIT,
    },
    limits,
    stage::Outcome,
    world::{Classes, Id, Trigger},
};

impl Parser<'_> {
    /// The character whom these words open by addressing, and the word at which the order starts.
    pub(super) fn find_addressee(&self, words: Range<usize>) -> Outcome<Option<(Id, usize)>> {
        let is_told = matches!(self.words.word(words.start), "tell" | "ask" | "order");
        let (first, joint) = if is_told { (words.start + 1, "to") } else { (words.start, ",") };
        let last = words.end.saturating_sub(1).min(first + limits::COMMAND_WORDS);
        let Some(end) = (first + 1..last).find(|&at| self.words.word(at) == joint).filter(|_| self.addressee.is_none())
        else {
            return Ok(None);
        };
        let wanted = Wanted { suits: &|thing| thing.character().is_some(), ..Wanted::ANYTHING };
        let named = self.nouns(first..end, &wanted, &mut 0)?.unwrap_or_default();
        let is_other = |&id: &Id| self.stage.state().is(id, Classes::CHARACTERS) && id != self.stage.state().player();
        Ok(named.first().copied().filter(is_other).filter(|_| named.len() == 1).map(|who| (who, end + 1)))
    }

    /// Reads what a character is told to do. Words that are no command are taken for a topic.
    pub fn order(&self, who: Id, start: usize) -> Outcome<Reading> {
        let parser = Parser { addressee: Some(who), ..Parser::new(self.stage, self.grammar, self.line, self.words) };
        let mut reading = parser.command(start)?;
        let is_greeting = matches!(self.words.phrase(start..reading.end), "hello" | "hi");
        let remark = if is_greeting { TALK.verb() } else { ASK.verb() };
        if matches!(reading.failure, Some(Failure::Unknown))
            && !self.starts_command(start)
            && self.stage.world.verb(remark).enabled
        {
            let text = (!is_greeting).then(|| self.typed(start..reading.end).into());
            let command = Command { nouns: Some(Nouns::from([who])), text, ..Command::new(remark) };
            return Ok(Reading { command, failure: None, end: reading.end });
        }
        // One who takes no orders refuses them all alike, which gives away nothing that it carries.
        if !self.stage.definition(who).has_hook(Trigger::Obeys) {
            (reading.command, reading.failure) = (Command::new(WAIT.verb()), None);
        }
        reading.command.actor = Some(who);
        Ok(reading)
    }
}
