//! What play files show a world to lack: commands that were not understood, and nouns that cannot be examined.

use std::{cmp::Reverse, fmt::Write};

use rustc_hash::FxHashMap;

use crate::{
    actions::{Action, examine::EXAMINE},
    diagnostic::printable,
    game::Game,
    parser::{Parser, Reading},
    stage::Style,
    world::{
        Direction, english,
        words::{Words, has_phrase, is_mark},
    },
};

/// How often each thing was met, with the name of the location where that was.
type Counts = FxHashMap<(String, String), usize>;

#[derive(Default)]
pub struct Misses {
    commands: Counts,
    nouns: Counts,
}

impl Misses {
    /// Takes in the game's answer to a line, or its opening.
    pub fn gather(&mut self, game: &Game, line: &str) {
        let (output, state) = (game.output(), game.stage().state());
        let (place, place_names) = (state.name(state.here()).to_owned(), state.names(state.here()).join(" "));
        drop(state);
        if let Some(command) = &output.not_understood {
            *self.commands.entry((command.clone(), place.clone())).or_default() += 1;
        }
        let mut phrases: Vec<_> = descriptions(game, line).iter().flat_map(|text| noun_phrases(text)).collect();
        phrases.sort();
        phrases.dedup();
        for phrase in phrases {
            // Any word will do, as the guess at the noun may be wrong.
            let is_a_name = |word| read(game, &format!("examine {word}")).is_some_and(|it| it.is_understood());
            if !phrase.split(' ').any(|word| has_phrase(&place_names, word) || is_a_name(word)) {
                *self.nouns.entry((phrase, place.clone())).or_default() += 1;
            }
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (whole, part) in [(&mut self.commands, other.commands), (&mut self.nouns, other.nouns)] {
            part.into_iter().for_each(|(key, count)| *whole.entry(key).or_default() += count);
        }
    }

    pub fn report(&self) -> String {
        let commands = table("Commands that were not understood", &self.commands);
        printable(&[commands, table("Nouns in descriptions that cannot be examined", &self.nouns)].concat())
    }
}

/// A line for each text, most frequent first, with the locations where it was met.
fn table(heading: &str, counts: &Counts) -> String {
    let mut rows = FxHashMap::<&str, (usize, Vec<&str>)>::default();
    for ((text, place), count) in counts {
        let (total, places) = rows.entry(text).or_default();
        *total += count;
        places.push(place);
    }
    let mut rows: Vec<_> = rows.into_iter().collect();
    rows.sort_by_key(|&(text, (total, _))| (Reverse(total), text));
    let mut table = format!("{heading}: {}\n", rows.len());
    for (text, (total, mut places)) in rows {
        places.sort_unstable();
        _ = writeln!(table, "{total:6}  {text}  ({})", places.join("; "));
    }
    table
}

/// How the parser would take a line now.
fn read(game: &Game, line: &str) -> Option<Reading> {
    let words = Words::new(line);
    game.host.refuel();
    Parser::new(game.stage(), &game.grammar, line, &words).command(words.next_command(0)?).ok()
}

/// The prose in the last answer that describes the room or, after `examine`, a thing.
fn descriptions(game: &Game, line: &str) -> Vec<String> {
    let paragraphs: Vec<_> = game.output().paragraphs().collect();
    let is_examining =
        || read(game, line).is_some_and(|it| it.failure.is_none() && Action::of(it.command.verb).is(&EXAMINE));
    let heading = paragraphs.iter().rposition(|&(style, _)| style == Style::Heading);
    let Some(start) = heading.map(|at| at + 1).or_else(|| is_examining().then_some(0)) else { return Vec::new() };
    paragraphs[start..]
        .iter()
        .take_while(|&&(style, _)| style == Style::Prose)
        .map(|&(_, text)| text.to_owned())
        .collect()
}

/// A guess at the things that a text mentions: each run of words after an article or the like, less any verb at its end.
fn noun_phrases(text: &str) -> Vec<String> {
    const OPENERS: &str = "a an the some his her its their your my several many two three four of";
    const ABSTRACT: &str = "way ways side sides end ends edge middle centre center top bottom left right distance front \
        rest other one time kind sort size moment lot few pair smell sound feet yards miles years days inches mile week little more someone somebody morning afternoon evening";
    let words = Words::new(text);
    let word = |at| words.word(at);
    let is_opener = |at| has_phrase(OPENERS, word(at));
    let (mut phrases, mut is_subject) = (Vec::new(), false);
    for opener in (0..words.len()).filter(|&at| is_opener(at)) {
        let start = opener + 1;
        let ends_run = |&at: &usize| is_mark(word(at)) || english::is_filler(word(at)) || is_opener(at);
        let mut end = (start..words.len()).find(ends_run).unwrap_or(words.len());
        // In "an old oak stands by the gate" the verb ends the run, but in "the iron gates are shut" it follows.
        let opens_clause = opener == 0 || is_mark(word(opener - 1)) || has_phrase("and but where", word(opener - 1));
        let goes_on = opener > 0 && (word(opener) == "of" || word(opener - 1) == "of");
        is_subject = opens_clause || (is_subject && goes_on);
        let has_own_verb = has_phrase("is are was were has have", word(end));
        let is_verb = |&at: &usize| {
            let is_inflected = (word(at).ends_with('s') && !word(at).ends_with("ss")) || word(at - 1).ends_with('s');
            (is_subject && is_inflected && !has_own_verb) || (english::is_participle(word(at)) && at + 2 >= end)
        };
        end = (start + 1..end).find(is_verb).unwrap_or(end);
        let head = word(end - 1);
        let is_thing = head.len() > 2 && english::number(head).is_none() && !has_phrase(ABSTRACT, head);
        if start < end && is_thing && Direction::standard(head).is_none() {
            phrases.push(words.phrase(start..end).to_owned());
        }
    }
    phrases
}
