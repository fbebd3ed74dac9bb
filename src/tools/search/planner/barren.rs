//! Remembers the reads that make no difference, such as those of a script that only adds up the score.
//!
//! One script runs for many subjects.

use rustc_hash::FxHashMap;

use super::trial::{PLACE, Part, Read, Trace};
use crate::{game::Move, state::Field, world::VerbId};

/// A read is left alone once it has been varied this often in a row without showing anything new.
const TRIES: u32 = 24;
/// The same in a command with a noun, where one thing among many may be the one that matters.
const TRIES_WITH_NOUN: u32 = 100;

/// A field, the one that was read before it and, unless that leads to another place, the verb and its count of nouns.
pub type Site = (Field, Option<Field>, Option<(VerbId, usize)>);

#[derive(Default)]
struct Yield {
    fruitless: u32,
    /// Some change has depended on it.
    is_condition: bool,
}

#[derive(Default)]
pub struct Barren(FxHashMap<Field, FxHashMap<Site, Yield>>);

impl Barren {
    /// Whether a read is not worth varying, in a case that has changes to find the conditions of, or in one without.
    pub fn has(&self, site: Site, part: &Part, has_changes: bool) -> bool {
        let has_noun = matches!(part, Part::Action(Move::Command(command)) if command.nouns.is_some());
        let tries = if has_noun { TRIES_WITH_NOUN } else { TRIES };
        self.0
            .get(&site.0)
            .and_then(|sites| sites.get(&site))
            .is_some_and(|it| it.fruitless >= tries && !(has_changes && it.is_condition))
    }

    pub fn note(&mut self, site: Site, was_new: bool, was_condition: bool) {
        let it = self.0.entry(site.0).or_default().entry(site).or_default();
        it.fruitless = if was_new { 0 } else { it.fruitless + 1 };
        it.is_condition |= was_condition;
    }

    /// Gives the reads of a field some more tries, as it has a new value.
    pub fn renew(&mut self, field: Field) {
        self.0.get_mut(&field).into_iter().flat_map(|sites| sites.values_mut()).for_each(|it| it.fruitless /= 2);
    }
}

pub fn site(part: &Part, trace: &Trace, read: Read) -> Site {
    let walks = trace.changes.first().is_some_and(|change| change.field == PLACE);
    let verb = if let Part::Action(Move::Command(command)) = part {
        Some((command.verb, command.nouns.iter().count() + command.second.iter().count()))
    } else {
        None
    };
    let earlier = trace.reads.iter().take_while(|&&other| other != read).last();
    (read.field(), earlier.map(|earlier| earlier.field()), verb.filter(|_| !walks))
}
