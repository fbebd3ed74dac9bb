//! Mending a mistyped command: the parser's own suggestion, and the player's `oops`.

use std::ops::Range;

use super::{
    Failure, Parser, Rank,
    failure::{MEND_WITH_WHAT, NOTHING_TO_MEND},
    nouns::is_article,
};
use crate::{
    actions::{Action, look},
    diagnostic::closest,
    stage::Outcome,
    world::{Direction, Part, english, words::Words},
};

impl Parser<'_> {
    /// This line's command with the word to blame replaced or, given no word, as the parser suggested. If there is nothing
    /// to mend, the player is told so.
    pub fn mend(&self, word: Option<&str>) -> Outcome<Option<String>> {
        let reading = self.words.next_command(0).map(|_| self.command(0)).transpose()?;
        let mistake = reading.and_then(|reading| Some((reading.failure?, 0..reading.end)));
        let Some((failure @ (Failure::Unknown | Failure::Unseen(_) | Failure::NoPronoun(_)), command)) = mistake else {
            return self.stage.tell(&NOTHING_TO_MEND, &[]).map(|()| None);
        };
        let Some(word) = word else {
            let meant = self.respell(&failure, command)?;
            return if meant.is_some() { Ok(meant) } else { self.stage.tell(&MEND_WITH_WHAT, &[]).map(|()| None) };
        };
        let span = self.words.span(self.culprit(&failure, command)?);
        Ok(Some([&self.line[..span.start], word, &self.line[span.end..]].concat()))
    }

    /// The command with each misspelt word replaced by a known one near it, if that makes it understood.
    pub(super) fn respell(&self, failure: &Failure, command: Range<usize>) -> Outcome<Option<String>> {
        let (suspects, known) = match failure {
            Failure::Unseen(words) => (words.clone(), self.noun_words()?),
            _ => (command.clone(), self.command_words()?),
        };
        let mend = |at: usize| {
            let word = self.words.word(at);
            let is_sound = || is_article(word) || known.iter().any(|known| known == word) || english::is_word(word);
            let opens = |word: &&str| self.grammar.knows(word) || self.direction_named(word).is_some();
            let is_verb = at == command.start && matches!(failure, Failure::Unknown);
            let fitting = known.iter().map(String::as_str).filter(|word| !is_verb || opens(word));
            (suspects.contains(&at) && word.len() > 2 && !is_sound()).then(|| closest(word, fitting)).flatten()
        };
        let mended: Vec<_> = command.clone().map(mend).collect();
        if mended.iter().all(Option::is_none) {
            return Ok(None);
        }
        let words = command.zip(mended).map(|(at, mended)| mended.unwrap_or(self.words.word(at)));
        let meant = words.collect::<Vec<_>>().join(" ").replace(" ,", ",");
        let reading = Parser::new(self.stage, self.grammar, &meant, &Words::new(&meant)).command(0)?;
        Ok(reading.failure.as_ref().is_none_or(Failure::is_question).then_some(meant))
    }

    /// With those that this game has a use for first. No verb that the author keeps secret is among them.
    fn command_words(&self) -> Outcome<Vec<String>> {
        let (exits, rules) = (self.stage.exits(), self.grammar.rules());
        let exits = look::known_exits(self.stage, &exits)?;
        let offered = rules
            .iter()
            .filter(|rule| rule.rank > Rank::Synonym && self.grammar.advertises(&self.stage.world, rule.verb));
        let common = rules.iter().filter(|rule| rule.rank == Rank::Library && !Action::of(rule.verb).essential);
        let words = |rule: &'_ super::Rule| {
            rule.pattern.parts.iter().flat_map(Part::spellings).map(str::to_owned).collect::<Vec<_>>()
        };
        let mut known: Vec<_> = exits.iter().map(|exit| exit.direction.name().to_owned()).collect();
        known.extend(offered.flat_map(words));
        known.extend(Direction::standard_names().map(str::to_owned));
        known.extend(self.noun_words()?);
        known.extend(common.flat_map(words));
        Ok(known)
    }

    fn noun_words(&self) -> Outcome<Vec<String>> {
        let (sight, state) = (self.sight()?, self.stage.state());
        let words = |&id| state.names(id).join(" ").split(' ').map(str::to_owned).collect::<Vec<_>>();
        Ok(sight.iter().flat_map(words).collect())
    }
}
