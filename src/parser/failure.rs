//! Why words were not understood, and what the player is told. No reply gives away a thing not in sight.

use std::ops::Range;

use super::{
    Parser,
    missing::Missing,
    nouns::{Wanted, is_article, is_head},
    unfinished,
};
use crate::{
    actions::Nouns,
    limits,
    stage::{Blank, Message, Outcome, Stage, messages},
    world::{
        Id, Part, english,
        words::{capital, has_phrase, series},
    },
};

#[derive(Debug)]
pub enum Failure {
    /// No pattern fits.
    Unknown,
    TooLong,
    Unseen(Range<usize>),
    NoPronoun(Range<usize>),
    OneAtATime,
    /// More things were asked for than these that there are.
    TooFew(usize),
    Which {
        words: Range<usize>,
        things: Nouns,
    },
    /// The words stop short of a slot.
    Missing(Box<Missing>),
}

impl Failure {
    /// Whether the command may yet be carried out, once the player has said more.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Which { .. } | Self::Missing(_))
    }
}

messages! {
    UNKNOWN "unknown_command" Aside "\"{word}\"? That is not a command I know. Type \"help\" for a list.";
    NO_VERB "no_verb" Aside "That is not a command I know. Put a verb first, as in \"examine {word}\".";
    MISSPELT "misspelt_command" Aside "\"{word}\"? That is not a command I know. Did you mean \"{command}\"?";
    MISUSED "misused_command" Aside "I did not follow what came after \"{verb}\". Type \"help\" for the ways to say it.";
    NO_CHOICE "no_choice" Aside "That number is not on the list.";
    TOO_LONG "too_long" Aside "A command can have at most {limit} words.";
    UNSEEN "unseen" Aside "\"{word}\"? {you} {sees|see} no such thing here.";
    MISSPELT_NOUN "misspelt_noun" Aside "\"{word}\"? {you} {sees|see} no such thing here. Did you mean \"{command}\"?";
    NO_PRONOUN "no_pronoun" Aside "I am not sure what \"{word}\" refers to.";
    ONE_AT_A_TIME "one_at_a_time" Aside "Name one thing at a time for that.";
    TOO_FEW "too_few" Aside "There are not so many: only {count}.";
    WHICH "which" Question "Which do you mean, {list}?";
    WHAT "what" Question "What do you want to {command}?";
    WHOM "whom" Question "Whom do you want to {command}?";
    WHERE "where" Question "Where do you want to {command}?";
    WHAT_FOR "what_for" Question "What do you want {noun} to {command}?";
    WHERE_FOR "where_for" Question "Where do you want {noun} to {command}?";
    SUPPLIED "supplied" Aside "({command})";
    NOTHING_TO_MEND "nothing_to_mend" Aside "The last command has no word to mend.";
    MEND_WITH_WHAT "mend_with_what" Aside "Type \"oops\" and the word that you meant.";
}

/// How many things a "which do you mean?" lists.
const LISTED: usize = 12;

/// The most letters of the player's words that a reply repeats.
const QUOTED: usize = 40;

/// How many shorter commands are tried, in order to say how far a failed one made sense.
const RETRACED: usize = 10;

impl Parser<'_> {
    /// Tells the player why the command in these words failed. `address` is what makes it an order, if the words do not.
    pub fn complain(&self, failure: Failure, command: Range<usize>, address: &str) -> Outcome {
        let stage = self.stage;
        match failure {
            Failure::Unknown
                if stage.state().partner().is_some() && self.words.word(command.start).parse::<i64>().is_ok() =>
            {
                stage.tell(&NO_CHOICE, &[])
            }
            Failure::Unknown | Failure::Unseen(_) => self.explain(&failure, command),
            Failure::TooLong => stage.tell(&TOO_LONG, &[("limit", Blank::Int(limits::COMMAND_WORDS as i64))]),
            Failure::NoPronoun(words) => stage.tell(&NO_PRONOUN, &[("word", Blank::Text(self.words.phrase(words)))]),
            Failure::OneAtATime => stage.tell(&ONE_AT_A_TIME, &[]),
            Failure::TooFew(count) => stage.tell(&TOO_FEW, &[("count", Blank::Text(&english::count(count)))]),
            Failure::Which { words, things } => {
                let before = [address, self.typed(command.start..words.start)].concat();
                unfinished::ask_which(stage, &before, self.typed(words.end..self.words.len()), &things)
            }
            Failure::Missing(missing) => {
                let before = format!("{address}{} {}", self.typed(command.clone()), missing.lead_in);
                unfinished::remember(stage, before.trim_end(), self.typed(command.end..self.words.len()), &[]);
                let question = match (missing.slot == Part::Direction, missing.addressee.is_some()) {
                    (true, true) => &WHERE_FOR,
                    (true, false) => &WHERE,
                    (false, true) => &WHAT_FOR,
                    (false, false) if missing.is_person => &WHOM,
                    (false, false) => &WHAT,
                };
                let who = Blank::Object(missing.addressee.unwrap_or(stage.state().player()));
                let blanks = [("command", Blank::Text(&missing.asked)), ("noun", who)];
                stage.tell(question, &blanks)
            }
        }
    }

    /// If a command lacks only a thing that goes without saying, says so and returns the whole command.
    pub fn supply(&self, failure: &Failure, command: Range<usize>) -> Outcome<Option<String>> {
        let Failure::Missing(missing) = failure else { return Ok(None) };
        let Some(thing) = missing.obvious else { return Ok(None) };
        let (the, name) = (self.stage.state().the(thing, false), self.stage.state().name(thing).to_owned());
        self.stage.tell(&SUPPLIED, &[("command", Blank::Text(format!("{} {the}", missing.lead_in).trim_start()))])?;
        Ok(Some(format!("{} {} {name}", self.typed(command), missing.lead_in)))
    }

    /// Names the words that meant nothing, or says how far the command made sense.
    fn explain(&self, failure: &Failure, command: Range<usize>) -> Outcome {
        let quote = |words: Range<usize>| self.words.phrase(words).chars().take(QUOTED).collect::<String>();
        let meant = self.respell(failure, command.clone())?;
        let tell = |message: &Message, word: &str| {
            let meant = meant.as_deref().unwrap_or_default();
            self.stage.tell(message, &[("word", Blank::Text(word)), ("command", Blank::Text(meant))])
        };
        match (failure, &meant) {
            (_, None) if let Some(end) = self.followed(failure, command.clone())? => {
                self.stage.tell(&MISUSED, &[("verb", Blank::Text(self.words.phrase(command.start..end)))])
            }
            (Failure::Unseen(words), _) => {
                let first = words.clone().find(|&at| !is_article(self.words.word(at))).unwrap_or(words.start);
                tell(if meant.is_some() { &MISSPELT_NOUN } else { &UNSEEN }, &capital(&quote(first..words.end)))
            }
            (_, None) if self.nouns(command.clone(), &Wanted::ANYTHING, &mut 0)?.is_ok() => {
                tell(&NO_VERB, &quote(command))
            }
            _ => {
                let at = self.culprit(failure, command)?;
                tell(if meant.is_some() { &MISSPELT } else { &UNKNOWN }, &capital(&quote(at..at + 1)))
            }
        }
    }

    /// The word up to which a command made sense, if what is wrong is that more follows.
    fn followed(&self, failure: &Failure, command: Range<usize>) -> Outcome<Option<usize>> {
        let earliest = if let Failure::Unseen(words) = failure { words.start } else { command.start + 1 };
        if !self.starts_command(command.start) || earliest == command.start {
            return Ok(None);
        }
        for end in (earliest..command.end.min(earliest + RETRACED)).rev() {
            let (reading, _) = self.read(command.start..end)?;
            let is_clean = reading.failure.as_ref().is_none_or(Failure::is_question) && reading.command.text.is_none();
            // "Take red ball" does not mean the red key.
            let named = reading.command.nouns.iter().flatten().chain(&reading.command.second);
            let last = self.words.word(end - 1);
            let ends_a_name = named.into_iter().any(|&id| is_head(last, &self.stage.state().names(id)));
            let is_break = matches!(failure, Failure::Unknown) || english::is_particle(self.words.word(end));
            if is_clean && (is_break || (ends_a_name && end > earliest)) {
                return Ok(Some(end));
            }
        }
        Ok(matches!(failure, Failure::Unknown).then_some(earliest))
    }

    /// The word that is most likely to blame for a failure.
    pub(super) fn culprit(&self, failure: &Failure, command: Range<usize>) -> Outcome<usize> {
        let (sight, state) = (self.sight()?, self.stage.state());
        let is_known = |word: &str| {
            is_article(word) || sight.iter().any(|&id| state.names(id).iter().any(|it| has_phrase(it, word)))
        };
        Ok(match failure {
            Failure::Unseen(words) | Failure::NoPronoun(words) => {
                words.clone().find(|&at| !is_known(self.words.word(at))).unwrap_or(words.end - 1)
            }
            _ => {
                drop(state);
                self.followed(failure, command.clone())?.filter(|&at| at < command.end).unwrap_or(command.start)
            }
        })
    }
}

/// The things that a question offers, as a sentence lists them.
pub fn offer(stage: &Stage, things: &[Id]) -> Outcome {
    let mut names: Vec<_> = things.iter().take(LISTED).map(|&id| stage.state().the(id, false)).collect();
    names.extend((things.len() > LISTED).then(|| format!("one of {} more", things.len() - LISTED)));
    stage.tell(&WHICH, &[("list", Blank::Text(&series(&names, "or")))])
}
