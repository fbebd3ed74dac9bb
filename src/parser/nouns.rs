//! Which things the words in a slot name.

use std::ops::Range;

use super::{Failure, Parser};
use crate::{
    actions::Nouns,
    stage::Outcome,
    state::{State, entities::Object},
    world::{
        Id, Need, english,
        words::{fold, has_phrase, is_mark},
    },
};

/// What a slot is for.
pub(super) struct Wanted<'w> {
    pub need: Need,
    /// Whether a thing makes sense there.
    pub suits: &'w dyn Fn(&Object) -> bool,
    /// What `all` means there, if it means anything.
    pub all: Option<&'w dyn Fn() -> Nouns>,
}

impl Wanted<'_> {
    pub const ANYTHING: Self = Self { need: Need::InSight, suits: &|_| true, all: None };
}

type Found = Result<Nouns, Failure>;

pub fn is_article(word: &str) -> bool {
    matches!(word, "the" | "a" | "an" | "some" | "my" | "that" | "this")
}

/// The words of a folded phrase that tell one thing from another.
fn telling(phrase: &str) -> impl Iterator<Item = &str> + Clone {
    phrase.split(' ').filter(|word| !word.is_empty() && !is_article(word) && !is_mark(word))
}

/// Whether each telling word of a folded phrase is in one of the names.
pub fn describes(phrase: &str, names: &[String]) -> bool {
    telling(phrase).next().is_some() && telling(phrase).all(|word| names.iter().any(|name| has_phrase(name, word)))
}

/// Keeps those that pass a test, unless none does.
fn prefer(things: &mut Nouns, test: impl Fn(Id) -> bool) {
    if things.len() > 1 && things.iter().any(|&id| test(id)) {
        things.retain(|id| test(*id));
    }
}

impl Parser<'_> {
    /// The things that a slot names. `exact` grows by the number of words that spelled a full name.
    pub(super) fn nouns(&self, words: Range<usize>, wanted: &Wanted, exact: &mut usize) -> Outcome<Found> {
        let (sight, known) = (self.sight()?, (wanted.need == Need::Known).then(|| self.stage.known()).transpose()?);
        let phrase = Phrase { parser: self, state: &self.stage.state(), sight, known: known.as_deref(), wanted };
        Ok(phrase.one(words.clone(), exact).unwrap_or_else(|| match self.words.word(words.start) {
            "all" | "everything" | "both" => phrase.all(words),
            _ => phrase.list(words, exact),
        }))
    }
}

struct Phrase<'p> {
    parser: &'p Parser<'p>,
    state: &'p State,
    sight: &'p [Id],
    /// All that the player has seen, where that is what can be named.
    known: Option<&'p [Id]>,
    wanted: &'p Wanted<'p>,
}

impl Phrase<'_> {
    fn seen(&self, test: impl Fn(Id) -> bool) -> Nouns {
        self.known.unwrap_or(self.sight).iter().copied().filter(|&id| test(id)).collect()
    }

    fn suits(&self, id: Id) -> bool {
        (self.wanted.suits)(&self.parser.stage.object(id))
    }

    /// Takes the words as one name, pronoun or plural, if they can be.
    fn one(&self, words: Range<usize>, exact: &mut usize) -> Option<Found> {
        let (state, phrase) = (self.state, self.parser.words.phrase(words.clone()));
        let bare = phrase.split_once(' ').filter(|(first, _)| is_article(first)).map(|(_, rest)| rest);
        for full in [Some(phrase), bare].into_iter().flatten() {
            let named = self.seen(|id| state.names(id)[0] == full);
            if !named.is_empty() {
                *exact += words.len();
                return Some(self.choose(named, words));
            }
        }
        match phrase {
            "me" | "myself" | "self" => return Some(Ok(Nouns::from([state.player()]))),
            "yourself" => return Some(Ok(Nouns::from([self.parser.actor().id]))),
            "it" | "him" | "her" | "that" | "them" => return Some(self.recall(phrase, words)),
            "all" | "everything" => return None,
            _ => {}
        }
        let mut things = self.seen(|id| describes(phrase, &state.names(id)));
        if things.is_empty() {
            let plural = self.plural(phrase);
            if !plural.is_empty() {
                return Some(Ok(plural));
            }
            things = self.seen(|id| self.loosely(phrase, id));
        }
        if things.is_empty() { self.counted(words) } else { Some(self.choose(things, words)) }
    }

    /// Takes the words as so many things, such as "three gold coins" or "2 of the coins", if they can be.
    fn counted(&self, words: Range<usize>) -> Option<Found> {
        let said = self.parser.words;
        let start = words.start + usize::from(said.word(words.start) == "the");
        let mut ends = (start + 1..words.end.min(start + 8)).rev();
        let (count, end) = ends.find_map(|end| Some((english::number(said.phrase(start..end))?, end)))?;
        let sort = said.phrase(end..words.end).trim_start_matches("of ");
        let mut things = if sort == "them" { self.recall(sort, words).ok()? } else { self.all_of(sort) };
        prefer(&mut things, |id| self.suits(id));
        let count = usize::try_from(count).ok().filter(|&count| count > 0 && !things.is_empty())?;
        let too_few = Failure::TooFew(things.len());
        Some(things.get(..count).map(Nouns::from).ok_or(too_few))
    }

    /// Every thing that some words name, in the singular or in the plural.
    fn all_of(&self, sort: &str) -> Nouns {
        let mut things = self.seen(|id| self.loosely(sort, id));
        prefer(&mut things, |id| self.suits(id));
        if things.is_empty() { self.plural(sort) } else { things }
    }

    /// As `describes`, but a word may be the thing's kind, or lack a final "s".
    fn loosely(&self, phrase: &str, id: Id) -> bool {
        let (definition, world) = (self.state.definition(id), &self.parser.stage.world);
        let mut names = self.state.names(id).into_owned();
        let singular: Vec<_> = names
            .iter()
            .flat_map(|name| name.split(' '))
            .filter_map(|word| word.strip_suffix('s'))
            .map(str::to_owned)
            .collect();
        names.extend(singular);
        names.extend(world.lineage(definition.kind).map(|kind| fold(&kind.template.id)));
        names.push(definition.type_name().to_owned());
        describes(phrase, &names)
    }

    fn plural(&self, phrase: &str) -> Nouns {
        let singulars = ["s", "es"].map(|ending| phrase.strip_suffix(ending));
        let is_plural_of = |id| {
            let mut names = self.state.names(id).into_owned();
            names.extend(names.iter().map(|name| english::plural(name)).collect::<Vec<_>>());
            names.push(fold(&self.state.plural_name(id)));
            describes(phrase, &names)
        };
        let mut things = self.seen(|id| is_plural_of(id) || singulars.iter().flatten().any(|it| self.loosely(it, id)));
        prefer(&mut things, |id| self.suits(id));
        things
    }

    /// The one thing meant: it suits the verb, and "key" is an iron key rather than a key ring.
    fn choose(&self, mut things: Nouns, words: Range<usize>) -> Found {
        if things.len() > 1 {
            let (state, phrase) = (self.state, self.parser.words.phrase(words.clone()));
            let head = telling(phrase).last();
            prefer(&mut things, |id| self.suits(id));
            if self.known.is_some() {
                prefer(&mut things, |id| self.sight.contains(&id));
            }
            prefer(&mut things, |id| state.is_near(id, state.player()));
            prefer(&mut things, |id| {
                state.names(id).iter().any(|name| name.split(" of ").any(|part| telling(part).last() == head))
            });
            let mut names = rustc_hash::FxHashSet::default();
            things.retain(|id| names.insert(state.names(*id)[0].clone()));
        }
        if things.len() == 1 { Ok(things) } else { Err(Failure::Which { words, things }) }
    }

    /// What a pronoun refers to. One that refers to nothing borrows from the others.
    fn recall(&self, pronoun: &str, words: Range<usize>) -> Found {
        let memory = self.state.memory();
        let (it, him, her, them) =
            (memory.it.as_slice(), memory.him.as_slice(), memory.her.as_slice(), &memory.them[..]);
        let candidates = match pronoun {
            "him" => [him, it, her],
            "her" => [her, it, him],
            "them" => [them, it, him],
            _ => [it, him, her],
        };
        let meant =
            candidates.into_iter().find(|things| !things.is_empty()).ok_or(Failure::NoPronoun(words.clone()))?;
        let meant: rustc_hash::FxHashSet<_> = meant.iter().copied().collect();
        let things = self.seen(|id| meant.contains(&id));
        if things.is_empty() { Err(Failure::Unseen(words)) } else { Ok(things) }
    }

    /// `all`, `all keys`, and either with `except` and a list.
    fn all(&self, words: Range<usize>) -> Found {
        let said = self.parser.words;
        let except = words.clone().find(|&at| matches!(said.word(at), "except" | "but")).unwrap_or(words.end);
        let sort = said.phrase(words.start + 1..except).trim_start_matches("of ");
        let mut things = match telling(sort).next() {
            None => self.wanted.all.ok_or(Failure::OneAtATime)?(),
            Some(_) => {
                Some(self.all_of(sort)).filter(|things| !things.is_empty()).ok_or(Failure::Unseen(words.clone()))?
            }
        };
        if except < words.end {
            let start = except + 1 + usize::from(said.word(except + 1) == "for");
            let mut spared = Nouns::new();
            // Sparing needs no question: whatever the words might mean stays.
            self.each_of_list(start.min(words.end)..words.end, &mut 0, |found| match found {
                Ok(named) | Err(Failure::Which { things: named, .. }) => {
                    spared.extend(named);
                    Ok(())
                }
                Err(failure) => Err(failure),
            })?;
            things.retain(|id| !spared.iter().any(|&other| self.state.name(other) == self.state.name(*id)));
        }
        Ok(things)
    }

    fn list(&self, words: Range<usize>, exact: &mut usize) -> Found {
        let mut things = Nouns::new();
        self.each_of_list(words, exact, |found| {
            for id in found? {
                // "axe and axe" are two axes, if there are two.
                let twin = || {
                    self.seen(|other| self.state.name(other) == self.state.name(id) && !things.contains(&other))
                        .first()
                        .copied()
                };
                things.extend(if things.contains(&id) { twin() } else { Some(id) });
            }
            Ok(())
        })?;
        Ok(things)
    }

    /// Reads names joined by commas and `and`. The longest name wins, as it may hold either.
    fn each_of_list(
        &self,
        words: Range<usize>,
        exact: &mut usize,
        mut each: impl FnMut(Found) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let joins = |at: usize| at == words.end || self.parser.words.joins(at);
        let mut start = (words.start..words.end).find(|&at| !joins(at)).ok_or(Failure::Unseen(words.clone()))?;
        while start < words.end {
            let mut ends = (start + 1..=words.end).filter(|&at| joins(at) && !joins(at - 1));
            let longest = ends.clone().rev().find_map(|end| Some((end, self.one(start..end, exact)?)));
            let (end, found) = longest.ok_or_else(|| Failure::Unseen(start..ends.next().unwrap_or(words.end)))?;
            each(found)?;
            start = (end..words.end).find(|&at| !joins(at)).unwrap_or(words.end);
        }
        Ok(())
    }
}
