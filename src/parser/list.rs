//! Noun phrases joined by commas, `and` and `except`: "the lamp, two coins and all the gems but the ruby".

use std::ops::Range;

use super::{
    Failure,
    nouns::{Found, Phrase, is_head},
};
use crate::{
    actions::Nouns,
    world::{Id, english},
};

impl Phrase<'_> {
    pub fn list(&self, words: Range<usize>, exact: &mut usize) -> Found {
        let said = self.parser.words;
        let (mut things, mut start) = (Nouns::new(), words.start);
        let (mut is_sparing, mut has_all) = (false, false);
        loop {
            let gap = start..(start..words.end).find(|&at| !self.separates(at)).unwrap_or(words.end);
            is_sparing |= gap.clone().any(|at| !said.joins(at));
            if gap.end == words.end {
                let is_cut_short = start == words.start || gap.clone().any(|at| !said.joins(at));
                return if is_cut_short { Err(Failure::Unseen(words)) } else { Ok(things) };
            }
            let rest = gap.end..words.end;
            if is_sparing && let Some((end, spared)) = self.longest(rest.clone(), |item| self.spared(&things, item)) {
                things.retain(|id| !spared.contains(id));
                start = end;
                continue;
            }
            let first_end = rest.clone().find(|&at| self.separates(at)).unwrap_or(words.end);
            let (end, found) = self
                .longest(rest.clone(), |item| self.one(item, exact))
                .ok_or(Failure::Unseen(rest.start..first_end))?;
            let found = self.with_shared_plural(rest.start..end, words.end).map_or(found, Ok);
            // After "all the coins but one", a lamp is one more thing. After "all but one", it is only not among them.
            if !(is_sparing && has_all) {
                self.add(&mut things, &found?);
                has_all |= matches!(said.phrase(rest.start..end), "all" | "everything");
                is_sparing = false;
            }
            start = end;
        }
    }

    /// In "gold and silver coins", the gold coins. `last` is where the list ends.
    fn with_shared_plural(&self, item: Range<usize>, last: usize) -> Option<Nouns> {
        let (said, is_one_word) = (self.parser.words, item.len() == 1 && item.end + 2 < last);
        let things = is_one_word.then(|| self.plural(&format!("{} {}", said.word(item.start), said.word(last - 1))))?;
        let is_adjective = things.iter().all(|&id| !is_head(said.word(item.start), &self.state.names(id)));
        (is_adjective && !things.is_empty()).then_some(things)
    }

    fn separates(&self, at: usize) -> bool {
        let said = self.parser.words;
        let before = if at > 0 { said.word(at - 1) } else { "" };
        said.joins(at)
            || matches!(
                (before, said.word(at), said.word(at + 1)),
                (_, "except" | "but" | "excluding", _)
                    | ("except" | "but", "for" | "not", _)
                    | (_, "apart", "from")
                    | ("apart", "from", _)
            )
    }

    /// Reads the longest run of words that stands for something, as a name may have "and" in it. Says where that ends.
    fn longest<T>(&self, words: Range<usize>, mut read: impl FnMut(Range<usize>) -> Option<T>) -> Option<(usize, T)> {
        let ends_phrase = |&end: &usize| (end == words.end || self.separates(end)) && !self.separates(end - 1);
        (words.start + 1..=words.end).rev().filter(ends_phrase).find_map(|end| Some((end, read(words.start..end)?)))
    }

    /// Those of some things that the words name. Sparing needs no question: whatever the words might mean stays.
    fn spared(&self, things: &[Id], words: Range<usize>) -> Option<Nouns> {
        let among = self.among(things);
        let by_number = || {
            let count = usize::try_from(english::number(self.parser.words.phrase(words.clone()))?).ok()?;
            Some(things.iter().rev().copied().take(count).collect())
        };
        let (Ok(named) | Err(Failure::Which { things: named, .. })) =
            among.one(words.clone(), &mut 0).or(by_number().map(Ok))?
        else {
            return None;
        };
        let is_counted = by_number().is_some() || among.counted(words.clone()).is_some();
        let is_alike = |id| named.iter().any(|&other| self.state.name(other) == self.state.name(id));
        Some(if is_counted { named } else { among.those(is_alike) })
    }

    /// "Axe and axe" are two axes, if there are two.
    fn add(&self, things: &mut Nouns, named: &[Id]) {
        let mut listed: rustc_hash::FxHashSet<_> = things.iter().copied().collect();
        for &id in named {
            let is_spare = |other| {
                !listed.contains(&other)
                    && !named.contains(&other)
                    && self.state.name(other) == self.state.name(id)
                    && self.suits(other) == self.suits(id)
            };
            let next = if listed.contains(&id) { self.those(is_spare).first().copied() } else { Some(id) };
            listed.extend(next);
            things.extend(next);
        }
    }
}
