//! Things that are named by way of something else: "it", "my pebble", "Meg's hat", "the lid of the box".

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{
    Failure,
    nouns::{Found, Phrase, describes},
};
use crate::{
    actions::Nouns,
    world::{Classes, Id, Prop},
};

impl Phrase<'_> {
    /// Takes the words as a pronoun, or as a name after "my", "her" or the like, if they can be.
    pub fn by_pronoun(&self, words: Range<usize>) -> Option<Found> {
        let said = self.parser.words;
        match said.phrase(words.clone()) {
            "me" | "myself" | "self" => Some(Ok([self.state.player()].into())),
            "himself" | "herself" | "itself" | "themselves" | "yourself" => Some(Ok([self.parser.actor().id].into())),
            pronoun @ ("it" | "that" | "this" | "him" | "her" | "them" | "those" | "these") => {
                let meant = self.referents(pronoun);
                let things = self.those(|id| meant.contains(&id));
                Some(match (meant.is_empty(), things.is_empty()) {
                    (true, _) => Err(Failure::NoPronoun(words)),
                    (_, true) => Err(Failure::Unseen(words)),
                    _ => Ok(things),
                })
            }
            _ if words.len() > 1 => {
                let owned = self.belongings(said.word(words.start))?;
                self.among(&owned).one(words.start + 1..words.end, &mut 0)
            }
            _ => None,
        }
    }

    /// What a pronoun refers to, whether or not that is still in sight.
    fn referents(&self, pronoun: &str) -> FxHashSet<Id> {
        let (memory, said) = (self.state.memory(), self.parser.words);
        // In "put them in it" only one of the two can be what was named last.
        let has_both = ["it", "them"].iter().all(|pronoun| (0..said.len()).any(|at| said.word(at) == *pronoun));
        let were_several = memory.were_several.filter(|_| !has_both);
        let anyone = || memory.him.or(memory.her);
        let one = match (pronoun, were_several) {
            ("him", _) => self.person(memory.him, "he"),
            ("her", _) => self.person(memory.her, "she"),
            ("them" | "those" | "these", Some(false)) => memory.it,
            ("them" | "those" | "these", _) if !memory.them.is_empty() => return memory.them.iter().copied().collect(),
            (_, Some(true)) => None,
            _ => memory.it.or_else(anyone),
        };
        one.into_iter().collect()
    }

    /// Whoever a pronoun last meant or, if that is nobody in sight, the only person here whom it could fit.
    fn person(&self, last: Option<Id>, pronoun: &str) -> Option<Id> {
        let given = |id| self.state.get(id, Prop::PRONOUN).text();
        // Where the world says who is "she", nobody else takes her place.
        let is_open = last.is_none_or(|last| given(last).is_empty());
        let fits = |id| {
            let may_fit = is_open && given(id).is_empty() && (last.is_none() || self.state.is_proper(id));
            self.state.is(id, Classes::PEOPLE) && (given(id) == pronoun || may_fit)
        };
        let is_here = !self.those(|id| Some(id) == last).is_empty();
        if let ([only], false) = (&self.those(fits)[..], is_here) { Some(*only) } else { last }
    }

    /// What belongs to whoever a word such as "my" or "their" means.
    pub fn belongings(&self, possessive: &str) -> Option<Nouns> {
        let mut owners: FxHashSet<_> = match possessive {
            "my" => [self.state.player()].into_iter().collect(),
            "your" => [self.parser.actor().id].into_iter().collect(),
            "his" => self.referents("him"),
            "her" => self.referents("her"),
            "its" => self.referents("it"),
            "their" => self.referents("them"),
            _ => return None,
        };
        // In the third person, the player is one of those.
        if self.state.possessive(self.state.player()) == possessive {
            owners.insert(self.state.player());
        }
        // "Hand" may be only another name for its owner.
        Some(self.those(|id| [id].into_iter().chain(self.state.holders(id)).any(|it| owners.contains(&it))))
    }

    /// Takes the words as a thing and what has it, if they can be: "Meg's hat", "the box lid" or "the lid of the box".
    pub fn by_owner(&self, words: Range<usize>) -> Option<Found> {
        let said = self.parser.words;
        let of = |owner: &str, thing: Range<usize>, only_parts: bool| {
            let owners = self.those(|id| describes(owner, &self.state.names(id)));
            let belongs =
                |id| self.state.holders(id).any(|it| owners.contains(&it)) && (!only_parts || self.state.is_part(id));
            let owned = if owners.is_empty() { Nouns::new() } else { self.those(belongs) };
            if owned.is_empty() { None } else { self.among(&owned).one(thing, &mut 0) }
        };
        (words.start + 1..words.end).find_map(|at| {
            let (before, after) = (said.phrase(words.start..at), at..words.end);
            // The apostrophe is no part of a folded word.
            let has_s = before.ends_with('s');
            (before.strip_suffix('s').and_then(|owner| of(owner, after.clone(), false)))
                .or_else(|| of(before, after.clone(), !has_s))
                .or_else(|| {
                    (said.word(at) == "of").then(|| of(said.phrase(at + 1..words.end), words.start..at, false))?
                })
        })
    }
}
