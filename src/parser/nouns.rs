//! Which things the words of one noun phrase name. `list` joins such phrases.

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
    /// Decides between things that have the same name, about which the player cannot be asked.
    pub is_likelier: &'w dyn Fn(&Object) -> bool,
    /// What `all` means there, if it means anything.
    pub all: Option<&'w dyn Fn() -> Nouns>,
}

impl Wanted<'_> {
    pub const ANYTHING: Self = Self { need: Need::InSight, suits: &|_| true, is_likelier: &|_| false, all: None };
}

/// As many words as "three of the old man's" has.
const SHORT_PHRASE: usize = 5;

pub(super) type Found = Result<Nouns, Failure>;

pub fn is_article(word: &str) -> bool {
    matches!(word, "the" | "a" | "an" | "some" | "my" | "that" | "this" | "these" | "those")
}

/// The words of a folded phrase that tell one thing from another.
fn telling(phrase: &str) -> impl Iterator<Item = &str> + Clone {
    phrase.split(' ').filter(|word| !word.is_empty() && !is_article(word) && !is_mark(word))
}

/// Whether each telling word of a folded phrase is in one of the names.
pub fn describes(phrase: &str, names: &[String]) -> bool {
    telling(phrase).next().is_some() && telling(phrase).all(|word| names.iter().any(|name| has_phrase(name, word)))
}

/// Whether a word is what one of these names is a name for: "key" in "iron key", and "ring" in "ring of keys".
pub(super) fn is_head(word: &str, names: &[String]) -> bool {
    names.iter().any(|name| name.split(" of ").any(|part| telling(part).last() == Some(word)))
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
        let among = known.as_deref().unwrap_or(sight);
        let phrase = Phrase { parser: self, state: &self.stage.state(), sight, among, wanted };
        let is_usual = wanted.need != Need::Known;
        if let Some(unseen) = self.unseen.borrow().get(&words).filter(|_| is_usual) {
            return Ok(Err(Failure::Unseen(unseen.clone())));
        }
        let found = phrase.one(words.clone(), exact).unwrap_or_else(|| phrase.list(words.clone(), exact));
        if let (Err(Failure::Unseen(unseen)), true) = (&found, is_usual) {
            self.unseen.borrow_mut().insert(words, unseen.clone());
        }
        Ok(found)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Phrase<'p> {
    pub parser: &'p Parser<'p>,
    pub state: &'p State,
    sight: &'p [Id],
    /// The things that can be named.
    among: &'p [Id],
    wanted: &'p Wanted<'p>,
}

impl<'p> Phrase<'p> {
    /// The same, with only these things to choose from.
    pub fn among(&self, among: &'p [Id]) -> Self {
        Self { among, ..*self }
    }

    pub fn those(&self, test: impl Fn(Id) -> bool) -> Nouns {
        self.among.iter().copied().filter(|&id| test(id)).collect()
    }

    pub fn suits(&self, id: Id) -> bool {
        (self.wanted.suits)(&self.parser.stage.object(id))
    }

    /// Takes the words as one name, pronoun, plural, count or `all`, if they can be.
    pub fn one(&self, words: Range<usize>, exact: &mut usize) -> Option<Found> {
        // A long command is cut into phrases in very many ways, most of which can be seen at once to mean nothing.
        if words.len() > SHORT_PHRASE && !self.could_be_one(words.clone()) {
            return None;
        }
        let (state, phrase) = (self.state, self.parser.words.phrase(words.clone()));
        let mut by_full_name = |full: &str| {
            let named = Some(self.those(|id| state.names(id)[0] == full)).filter(|named| !named.is_empty())?;
            *exact += words.len();
            Some(self.choose(named, words.clone()))
        };
        let bare = phrase.split_once(' ').filter(|(first, _)| is_article(first)).map(|(_, rest)| rest);
        (by_full_name(phrase))
            .or_else(|| self.by_pronoun(words.clone()))
            .or_else(|| by_full_name(bare?))
            .or_else(|| self.by_description(words.clone()))
            .or_else(|| self.all(words.clone()))
            .or_else(|| self.counted(words.clone()))
            .or_else(|| self.by_owner(words.clone()))
            .or_else(|| describes(phrase, &state.names(state.player())).then(|| Ok([state.player()].into())))
    }

    /// Whether a phrase is no longer than the longest name of a thing, with a few words to spare for a count or an owner.
    fn could_be_one(&self, words: Range<usize>) -> bool {
        let length = |id: &Id| self.state.names(*id).iter().map(|name| name.split(' ').count()).sum::<usize>();
        let longest = |things: &[Id]| things.iter().map(length).max().unwrap_or(0);
        let longest = match self.wanted.need {
            Need::Known => longest(self.among),
            _ => *self.parser.longest_name.get_or_init(|| longest(self.sight)),
        };
        words.len() <= longest + SHORT_PHRASE
    }

    fn by_description(&self, words: Range<usize>) -> Option<Found> {
        let phrase = self.parser.words.phrase(words.clone());
        if matches!(phrase, "all" | "everything") {
            return None;
        }
        let mut things = self.those(|id| describes(phrase, &self.state.names(id)));
        if things.is_empty() {
            let plural = self.plural(phrase);
            if !plural.is_empty() {
                return Some(Ok(plural));
            }
            things = self.those(|id| self.loosely(phrase, id));
        }
        (!things.is_empty()).then(|| self.choose(things, words))
    }

    /// `all`, or all of a sort: "all the keys", "every key", "both of them".
    fn all(&self, words: Range<usize>) -> Option<Found> {
        let said = self.parser.words;
        if !matches!(said.word(words.start), "all" | "everything" | "both" | "every" | "each") {
            return None;
        }
        match self.sort(words.start + 1..words.end) {
            None => Some(self.wanted.all.map(|all| all()).ok_or(Failure::OneAtATime)),
            Some(things) => (!things.is_empty()).then_some(Ok(things)),
        }
    }

    /// So many things: "three gold coins", "2 of them", "any coin".
    pub fn counted(&self, words: Range<usize>) -> Option<Found> {
        let said = self.parser.words;
        let start = words.start + usize::from(said.word(words.start) == "the");
        let number = |end| match said.phrase(start..end) {
            "any" | "another" | "either" => Some(1),
            "a couple" | "a pair" => Some(2),
            phrase => english::number(phrase),
        };
        let (count, end) = (start + 1..words.end.min(start + 8)).rev().find_map(|end| Some((number(end)?, end)))?;
        let things = self.sort(end..words.end)?;
        let count = usize::try_from(count).ok().filter(|&count| count > 0 && !things.is_empty())?;
        Some(things.get(..count).map(Nouns::from).ok_or(Failure::TooFew(things.len())))
    }

    /// Every thing of the sort that some words name, in the singular or the plural. Without such words, there is no sort.
    fn sort(&self, mut words: Range<usize>) -> Option<Nouns> {
        let said = self.parser.words;
        words.start += usize::from(!words.is_empty() && said.word(words.start) == "of");
        let phrase = said.phrase(words.clone());
        telling(phrase).next()?;
        let owned = self.belongings(said.word(words.start)).filter(|owned| !owned.is_empty() && words.len() > 1);
        let mut things = match owned {
            _ if phrase == "them" => self.by_pronoun(words)?.unwrap_or_default(),
            Some(owned) => self.among(&owned).sort(words.start + 1..words.end)?,
            None => self.those(|id| self.loosely(phrase, id) || self.is_plural_for(phrase, id)),
        };
        prefer(&mut things, |id| self.suits(id));
        Some(things)
    }

    /// A thing's names, and those of its kinds.
    fn names_and_kinds(&self, id: Id) -> Vec<String> {
        let definition = self.state.definition(id);
        let kinds = self.parser.stage.world.lineage(definition.kind).map(|kind| fold(&kind.template.id));
        self.state.names(id).iter().cloned().chain(kinds).chain([definition.type_name().to_owned()]).collect()
    }

    /// As `describes`, but a word may be the thing's kind, or the singular of a word in its name.
    fn loosely(&self, phrase: &str, id: Id) -> bool {
        self.matches(phrase, &self.names_and_kinds(id), |typed, own| english::is_plural_of(own, typed))
    }

    fn is_plural_for(&self, phrase: &str, id: Id) -> bool {
        let mut names = self.names_and_kinds(id);
        let is_singular = describes(phrase, &names);
        names.push(fold(&self.state.plural_name(id)));
        !is_singular && self.matches(phrase, &names, english::is_plural_of)
    }

    /// Whether each telling word is in the names, or is another form of a word there.
    fn matches(&self, phrase: &str, names: &[String], is_form_of: impl Fn(&str, &str) -> bool) -> bool {
        let own_words = || names.iter().flat_map(|name| name.split(' '));
        let is_known = |typed: &str| own_words().any(|own| own == typed || is_form_of(typed, own));
        telling(phrase).next().is_some() && telling(phrase).all(is_known)
    }

    pub fn plural(&self, phrase: &str) -> Nouns {
        let mut things = self.those(|id| self.is_plural_for(phrase, id));
        prefer(&mut things, |id| self.suits(id));
        things
    }

    /// The one thing meant: it suits the verb, and "key" is an iron key rather than a key ring.
    fn choose(&self, mut things: Nouns, words: Range<usize>) -> Found {
        if things.len() > 1 {
            let state = self.state;
            let head = telling(self.parser.words.phrase(words.clone())).last().unwrap_or_default();
            prefer(&mut things, |id| self.suits(id));
            if self.wanted.need == Need::Known {
                prefer(&mut things, |id| self.sight.contains(&id));
            }
            prefer(&mut things, |id| state.is_near(id, state.player()));
            prefer(&mut things, |id| is_head(head, &state.names(id)));
            things = self.one_of_each_name(&things);
        }
        if things.len() == 1 { Ok(things) } else { Err(Failure::Which { words, things }) }
    }

    fn one_of_each_name(&self, things: &[Id]) -> Nouns {
        let (mut chosen, mut positions) = (Nouns::new(), rustc_hash::FxHashMap::default());
        let is_likelier = |id| (self.wanted.is_likelier)(&self.parser.stage.object(id));
        for &id in things {
            let at = *positions.entry(self.state.names(id)[0].clone()).or_insert(chosen.len());
            match chosen.get_mut(at) {
                Some(twin) if !is_likelier(*twin) && is_likelier(id) => *twin = id,
                Some(_) => {}
                None => chosen.push(id),
            }
        }
        chosen
    }
}
