//! Commands for somebody else: `meg, take the coin` and `tell meg to take the coin`.

use std::ops::Range;

use super::{Failure, Parser, Reading, nouns::Wanted};
use crate::{
    actions::{
        Action, Nouns,
        perform::Command,
        talk::{self, ASK, TALK},
        wait::WAIT,
    },
    limits,
    stage::Outcome,
    world::{Classes, Id, Trigger},
};

impl Parser<'_> {
    /// Reads the words as an order, if they open by addressing a character. Unless they `have_other_sense`, that need not
    /// be one who is here.
    pub(super) fn as_order(&self, words: Range<usize>, have_other_sense: bool) -> Outcome<Option<Reading>> {
        let is_told = matches!(self.words.word(words.start), "tell" | "ask" | "order");
        let (first, joint) = if is_told { (words.start + 1, "to") } else { (words.start, ",") };
        let last = words.end.saturating_sub(1).min(first + limits::COMMAND_WORDS);
        let Some(end) = (first + 1..last).find(|&at| self.words.word(at) == joint).filter(|_| self.addressee.is_none())
        else {
            return Ok(None);
        };
        let wanted = Wanted { suits: &|thing| thing.character().is_some(), ..Wanted::ANYTHING };
        let is_other = |id: Id| self.stage.state().is(id, Classes::CHARACTERS) && id != self.stage.state().player();
        let may_be_a_name = !have_other_sense && (is_told || !self.starts_command(words.start));
        match self.nouns(first..end, &wanted, &mut 0)? {
            Ok(named) if named.len() == 1 && is_other(named[0]) => self.order(named[0], end + 1).map(Some),
            Ok(named) if named[..] == [self.actor().id] && !have_other_sense => self.command(end + 1).map(Some),
            Err(failure @ (Failure::Unseen(_) | Failure::Which { .. })) if may_be_a_name => {
                Ok(Some(Reading::failed(failure, words.end)))
            }
            _ => Ok(None),
        }
    }

    /// Reads what a character is told to do. Words that are no order are a greeting, or a topic.
    pub fn order(&self, who: Id, start: usize) -> Outcome<Reading> {
        let parser = Parser { addressee: Some(who), ..Parser::new(self.stage, self.grammar, self.line, self.words) };
        let mut reading = parser.command(start)?;
        let (typed, action) = (self.typed(start..reading.end), Action::of(reading.command.verb));
        let is_understood = reading.failure.is_none();
        let is_speech = is_understood && action.only_replies && !action.for_anyone;
        let is_topic = !self.starts_core_command(start)
            && !(is_understood && reading.command.nouns.is_some())
            && talk::topic_meant(self.stage, who, typed)?.is_some();
        let is_question = matches!(self.words.word(start), "who" | "what" | "where");
        let is_remark = is_speech || is_question || is_topic || (!is_understood && !self.starts_command(start));
        let is_greeting = is_understood && action.is(&TALK) && reading.command.nouns.is_none() && !is_topic;
        let remark = if is_greeting { TALK.verb() } else { ASK.verb() };
        if (is_remark || is_greeting) && self.stage.world.verb(remark).enabled {
            let text = (!is_greeting).then(|| typed.into());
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
