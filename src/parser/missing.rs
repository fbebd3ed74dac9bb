//! Commands that stop short of a pattern: what to ask for, or what goes without saying.

use std::ops::{ControlFlow, Range};

use super::{
    Failure, Parser, Rank, Rule,
    fit::Slots,
    reading::{Named, suits_noun, suits_second},
};
use crate::{
    actions::Nouns,
    stage::Outcome,
    world::{Classes, Id, Need, Part},
};

/// What a command lacks.
#[derive(Debug)]
pub struct Missing {
    /// Who is being given the order, if it is one.
    pub addressee: Option<Id>,
    /// The pattern's words that lead up to the slot, such as the "to" of `give coin`.
    pub lead_in: String,
    /// The command up to the slot, in good English: "give the coin to".
    pub asked: String,
    pub slot: Part,
    /// The only thing that makes sense there, if there is just one.
    pub obvious: Option<Id>,
    /// All that make sense there are people.
    pub is_person: bool,
}

/// The nearest pattern is the one with the least of each in turn: names not found, being the library's, nouns that make
/// no sense or are asked for out of turn, words to be guessed, and parts that are missing.
type Distance = (bool, bool, [bool; 3], usize, usize);

impl<'a> Parser<'a> {
    /// The nearest rule that the words stop short of, with what they lack or else what is wrong with their nouns.
    pub(super) fn stops_short(&self, range: Range<usize>) -> Outcome<Option<(&'a Rule, Failure)>> {
        let mut nearest: Option<(Distance, &Rule, Failure)> = None;
        for rule in self.grammar.rules_for(self.words.word(range.start)).filter(|rule| rule.opens_with_word()) {
            let mut weigh = |slots: &Slots, missing: &[Part]| {
                match self.measure(rule, slots, missing, range.clone()) {
                    Err(halt) => return ControlFlow::Break(halt),
                    Ok(Some((distance, failure))) if nearest.as_ref().is_none_or(|(held, ..)| distance < *held) => {
                        nearest = Some((distance, rule, failure));
                    }
                    Ok(_) => {}
                }
                ControlFlow::Continue(())
            };
            let flow = self.fit(&rule.pattern.parts, range.clone(), &mut Slots::default(), &mut weigh);
            flow.break_value().map_or(Ok(()), Err)?;
        }
        Ok(nearest.map(|(_, rule, failure)| (rule, failure)))
    }

    fn measure(
        &self,
        rule: &Rule,
        slots: &Slots,
        missing: &[Part],
        range: Range<usize>,
    ) -> Outcome<Option<(Distance, Failure)>> {
        let Some(guessed) = missing.iter().position(|part| !matches!(part, Part::Word(_))) else { return Ok(None) };
        if rule.rank == Rank::Synonym && guessed > 0 {
            return Ok(None);
        }
        let (actor, mut named) = (self.actor(), self.name(rule, slots)?);
        if let Some(failure) = named.failure.take() {
            return Ok(Some(((true, rule.is_library(), [false; 3], 0, 0), failure)));
        }
        let second = named.second.map(|id| self.stage.object(id));
        let is_odd = |&id: &Id| !suits_noun(rule, &actor, &self.stage.object(id), None);
        let oddness = [
            second.is_some_and(|it| !suits_second(rule, &actor, &it)),
            named.nouns.iter().flatten().any(is_odd),
            missing[guessed] == Part::Second && named.nouns.is_none(),
        ];
        let lead_in: Vec<_> = missing[..guessed].iter().filter_map(|part| part.spellings().next()).collect();
        // A bare `put` is no reason to put something down, or on.
        let is_plain = guessed + 1 == missing.len() && (guessed == 0 || named.nouns.is_some());
        let fitting = self.fitting(rule, &missing[guessed], &named)?;
        let state = self.stage.state();
        let is_only_sort = |&first: &Id| is_plain && fitting.iter().all(|&id| state.name(id) == state.name(first));
        let lack = Missing {
            addressee: self.addressee,
            asked: [self.retell(rule, slots, &named, range)]
                .into_iter()
                .chain(lead_in.iter().map(|&it| it.into()))
                .collect::<Vec<_>>()
                .join(" "),
            lead_in: lead_in.join(" "),
            slot: missing[guessed].clone(),
            obvious: fitting.first().copied().filter(is_only_sort),
            is_person: !fitting.is_empty() && fitting.iter().all(|&id| state.is(id, Classes::PEOPLE)),
        };
        Ok(Some(((false, rule.is_library(), oddness, guessed, missing.len()), Failure::Missing(lack.into()))))
    }

    /// The words as typed, but with the verb in full and each single thing by its name.
    fn retell(&self, rule: &Rule, slots: &Slots, named: &Named, range: Range<usize>) -> String {
        let verb = self.words.word(range.start);
        let verb = rule.pattern.parts[0].spellings().next().filter(|_| verb.len() == 1).unwrap_or(verb);
        let noun = named.nouns.as_ref().filter(|nouns| nouns.len() == 1).map(|nouns| nouns[0]);
        let mut things: Vec<_> =
            [slots.noun.clone().zip(noun), slots.second.clone().zip(named.second)].into_iter().flatten().collect();
        things.sort_by_key(|(words, _)| words.start);
        let (mut pieces, mut at) = (vec![verb.to_owned()], range.start + 1);
        for (words, id) in things {
            pieces.extend([self.typed(at..words.start).to_owned(), self.stage.state().the(id, false)]);
            at = words.end;
        }
        pieces.push(self.typed(at..range.end).to_owned());
        pieces.retain(|piece| !piece.is_empty());
        pieces.join(" ")
    }

    /// The things in sight that make sense in a slot.
    fn fitting(&self, rule: &Rule, slot: &Part, named: &Named) -> Outcome<Nouns> {
        let (actor, second) = (self.actor(), named.second.map(|id| self.stage.object(id)));
        let suits = |&id: &Id| {
            let thing = self.stage.object(id);
            match slot {
                _ if id == actor.id || rule.pattern.needs.contains(&Need::Known) => false,
                Part::Noun => suits_noun(rule, &actor, &thing, second.as_ref()),
                Part::Second => suits_second(rule, &actor, &thing) && !named.nouns.iter().flatten().any(|&it| it == id),
                _ => false,
            }
        };
        Ok(self.sight()?.iter().copied().filter(suits).collect())
    }
}
