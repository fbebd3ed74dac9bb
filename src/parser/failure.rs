//! Why words were not understood, and what the player is told. No reply gives away a thing not in sight.

use std::ops::Range;

use super::{Parser, nouns::is_article, unfinished};
use crate::{
    actions::{Nouns, look},
    diagnostic::closest,
    limits,
    stage::{Blank, Outcome, Stage, messages},
    world::{
        Direction, Id, Part, english,
        words::{Words, series},
    },
};

#[derive(Debug)]
pub enum Failure {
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
    /// The words stop short of a slot. `asked` is the command up to it.
    Missing {
        asked: String,
        slot: Part,
    },
}

messages! {
    UNKNOWN "unknown_command" Aside "That is not a command I know. Type \"help\" for a list.";
    MISSPELT "misspelt_command" Aside "That is not a command I know. Did you mean \"{command}\"?";
    MISUSED "misused_command" Aside "I did not follow what came after \"{verb}\". Type \"help\" for the ways to say it.";
    NO_CHOICE "no_choice" Aside "That number is not on the list.";
    TOO_LONG "too_long" Aside "A command can have at most {limit} words.";
    UNSEEN "unseen" Aside "{you} {sees|see} no such thing here.";
    MISSPELT_NOUN "misspelt_noun" Aside "{you} {sees|see} no such thing here. Did you mean \"{command}\"?";
    NO_PRONOUN "no_pronoun" Aside "I am not sure what \"{word}\" refers to.";
    ONE_AT_A_TIME "one_at_a_time" Aside "Name one thing at a time for that.";
    TOO_FEW "too_few" Aside "There are not so many: only {count}.";
    WHICH "which" Question "Which do you mean, {list}?";
    WHAT "what" Question "What do you want to {command}?";
    WHERE "where" Question "Where do you want to {command}?";
}

/// How many things a "which do you mean?" lists.
const LISTED: usize = 12;

impl Parser<'_> {
    /// Tells the player why the command in these words failed.
    pub fn complain(&self, failure: Failure, command: Range<usize>) -> Outcome {
        let stage = self.stage;
        let rest = self.typed(command.end..self.words.len());
        match failure {
            Failure::Unknown
                if stage.state().partner().is_some() && self.words.word(command.start).parse::<i64>().is_ok() =>
            {
                stage.tell(&NO_CHOICE, &[])
            }
            Failure::Unknown => match self.respell(command.clone(), command.clone(), &self.command_words()?) {
                Some(meant) => stage.tell(&MISSPELT, &[("command", Blank::Text(&meant))]),
                None if self.starts_command(command.start) => {
                    stage.tell(&MISUSED, &[("verb", Blank::Text(self.words.word(command.start)))])
                }
                None => stage.tell(&UNKNOWN, &[]),
            },
            Failure::TooLong => stage.tell(&TOO_LONG, &[("limit", Blank::Int(limits::COMMAND_WORDS as i64))]),
            Failure::Unseen(words) => match self.respell(command, words, &self.noun_words()?) {
                Some(meant) => stage.tell(&MISSPELT_NOUN, &[("command", Blank::Text(&meant))]),
                None => stage.tell(&UNSEEN, &[]),
            },
            Failure::NoPronoun(words) => stage.tell(&NO_PRONOUN, &[("word", Blank::Text(self.words.phrase(words)))]),
            Failure::OneAtATime => stage.tell(&ONE_AT_A_TIME, &[]),
            Failure::TooFew(count) => stage.tell(&TOO_FEW, &[("count", Blank::Text(&english::count(count)))]),
            Failure::Which { words, things } => {
                let after = self.typed(words.end..self.words.len());
                unfinished::ask_which(stage, self.typed(command.start..words.start), after, &things)
            }
            Failure::Missing { asked, slot } => {
                unfinished::remember(stage, &asked, rest, &[]);
                stage.tell(if slot == Part::Direction { &WHERE } else { &WHAT }, &[("command", Blank::Text(&asked))])
            }
        }
    }

    /// The command with each unknown one of some words replaced by a known one near it, if any is.
    fn respell(&self, command: Range<usize>, suspects: Range<usize>, known: &[String]) -> Option<String> {
        let mend = |at: usize| {
            let word = self.words.word(at);
            let sound = !suspects.contains(&at) || is_article(word) || known.iter().any(|known| known == word);
            let opens = |word: &&str| self.grammar.knows(word) || self.direction_named(word).is_some();
            let fitting = known.iter().map(String::as_str).filter(|word| at > command.start || opens(word));
            (!sound && word.len() > 2).then(|| closest(word, fitting)).flatten()
        };
        // Nothing is gained by mending the rest of a command whose first word stays unknown.
        let hopeless = !self.starts_command(command.start) && mend(command.start).is_none();
        let words = command.clone().map(|at| mend(at).unwrap_or(self.words.word(at)));
        let meant =
            (!hopeless && command.clone().any(|at| mend(at).is_some())).then(|| words.collect::<Vec<_>>().join(" "));
        meant.filter(|meant| {
            let reading = Parser::new(self.stage, self.grammar, meant, &Words::new(meant)).command(0);
            reading.is_ok_and(|it| matches!(it.failure, None | Some(Failure::Which { .. } | Failure::Missing { .. })))
        })
    }

    fn command_words(&self) -> Outcome<Vec<String>> {
        let exits = self.stage.exits();
        let exits = look::known_exits(self.stage, &exits)?;
        let rules = self.grammar.rules().iter().filter(|rule| self.grammar.advertises(&self.stage.world, rule.verb));
        let verbs = rules.flat_map(|rule| rule.pattern.parts.iter().flat_map(Part::spellings));
        let exits = exits.iter().map(|exit| exit.direction.name());
        let directions = Direction::standard_names().map(|name| -> &str { name });
        Ok(exits.chain(verbs).chain(directions).map(str::to_owned).chain(self.noun_words()?).collect())
    }

    fn noun_words(&self) -> Outcome<Vec<String>> {
        let sight = self.sight()?;
        let state = self.stage.state();
        Ok(sight
            .iter()
            .flat_map(|&id| state.names(id).join(" ").split(' ').map(str::to_owned).collect::<Vec<_>>())
            .collect())
    }
}

/// The things that a question offers, as a sentence lists them.
pub fn offer(stage: &Stage, things: &[Id]) -> Outcome {
    let mut names: Vec<_> = things.iter().take(LISTED).map(|&id| stage.state().the(id, false)).collect();
    names.extend((things.len() > LISTED).then(|| format!("one of {} more", things.len() - LISTED)));
    stage.tell(&WHICH, &[("list", Blank::Text(&series(&names, "or")))])
}
