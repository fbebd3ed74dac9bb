//! Fits words to patterns, and chooses the best reading.

use std::ops::{ControlFlow, Range};

use super::{Failure, Parser, Rule};
use crate::{
    actions::{Action, Nouns, perform::Command},
    limits,
    stage::{Halt, Outcome},
    world::{Direction, Id, Part, VerbId},
};

/// The words that fill a pattern's slots.
#[derive(Clone, Default)]
struct Slots {
    noun: Option<Range<usize>>,
    second: Option<Range<usize>>,
    text: Option<Range<usize>>,
    /// With the number of words that name it.
    direction: Option<(Direction, usize)>,
}

/// What the words in the slots for nouns name.
#[derive(Default)]
struct Named {
    nouns: Option<Nouns>,
    second: Option<Id>,
    failure: Option<Failure>,
    /// How many of the words spelled a full name.
    exact: usize,
}

/// What some words were taken for. The parser fills in its caller's, as one is too large to hand back quickly.
pub struct Reading {
    /// It means nothing if there is a failure.
    pub command: Command,
    pub failure: Option<Failure>,
    /// The word at which the command ends.
    pub end: usize,
}

impl Default for Reading {
    fn default() -> Self {
        Self { command: Command::new(VerbId::at(0)), failure: None, end: 0 }
    }
}

/// Readings compare by this: understood at all, by the author's pattern, with full names, and then by fixed words.
type Merit = (u8, bool, usize, usize);

impl Parser<'_> {
    /// Finds the best reading of these words. Free text may run on past them.
    pub(super) fn read(&self, range: Range<usize>, best: &mut Reading) -> Outcome {
        let mut held: Option<Merit> = None;
        for rule in self.grammar.rules_for(self.words.word(range.start)) {
            let end = if rule.has_text { self.end_of_text(range.end) } else { range.end };
            if (range.len() > limits::COMMAND_WORDS && !rule.has_text) || (rule.pattern.0.len() > end - range.start) {
                continue;
            }
            let mut weigh = |slots: &Slots, missing: &[Part]| {
                if !missing.is_empty() {
                    return ControlFlow::Continue(());
                }
                let mut named = Named::default();
                if slots.noun.is_some()
                    && let Err(halt) = self.name(rule, slots, &mut named)
                {
                    return ControlFlow::Break(Some(halt));
                }
                let exact = named.exact + slots.direction.as_ref().map_or(0, |(_, words)| *words);
                let perfect = named.failure.is_none() && exact + rule.fixed == end - range.start;
                let merit = merit(rule, named.failure.as_ref(), exact);
                if merit > held {
                    let Reading { command, failure, .. } = best;
                    (held, best.end, *failure) = (merit, end, named.failure);
                    (command.verb, command.nouns, command.second) = (rule.verb, named.nouns, named.second);
                    command.direction = slots.direction.as_ref().map(|(direction, _)| direction.clone());
                    command.text = slots.text.clone().map(|words| self.typed(words).into());
                }
                if perfect { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
            };
            // A rule that opens with a word was found by it.
            let known = usize::from(rule.opens_with_word());
            match self.fit(&rule.pattern.0[known..], range.start + known..end, &mut Slots::default(), &mut weigh) {
                ControlFlow::Break(Some(halt)) => return Err(halt),
                ControlFlow::Break(None) => break,
                ControlFlow::Continue(()) => {}
            }
        }
        if held.is_none() {
            (best.failure, best.end) = (Some(self.explain(range.clone())?), range.end);
        }
        Ok(())
    }

    /// Whether the words fit some pattern that starts with a word or a direction, whatever they name.
    pub(super) fn has_shape(&self, range: Range<usize>) -> bool {
        let fits = |rule: &Rule| {
            let mut whole = |_: &Slots, missing: &[Part]| {
                if missing.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            self.fit(&rule.pattern.0, range.clone(), &mut Slots::default(), &mut whole).is_break()
        };
        self.starts_command(range.start) && self.grammar.rules_for(self.words.word(range.start)).any(fits)
    }

    /// Visits each way that the words fit, with the parts that they ran out before.
    #[inline(always)]
    fn fit<B>(
        &self,
        mut parts: &[Part],
        mut words: Range<usize>,
        slots: &mut Slots,
        visit: &mut impl FnMut(&Slots, &[Part]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        while !words.is_empty() {
            match parts {
                [word @ Part::Word(_), rest @ ..] if word.accepts(self.words.word(words.start)) => parts = rest,
                [] | [Part::Word(_), ..] => return ControlFlow::Continue(()),
                [slot, rest @ ..] => return self.fit_slot(slot, rest, words, slots, visit),
            }
            words.start += 1;
        }
        visit(slots, parts)
    }

    fn fit_slot<B>(
        &self,
        slot: &Part,
        rest: &[Part],
        words: Range<usize>,
        slots: &mut Slots,
        visit: &mut impl FnMut(&Slots, &[Part]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (first, last) = match rest {
            [] => (words.end, words.end),
            _ => (words.start + 1, words.end.min(words.start + limits::COMMAND_WORDS)),
        };
        for end in first..last + 1 {
            let span = words.start..end;
            match slot {
                Part::Noun => slots.noun = Some(span),
                Part::Second => slots.second = Some(span),
                Part::Text if !span.clone().all(|at| self.words.ends_command(at)) => slots.text = Some(span),
                Part::Direction if let Some(way) = self.direction(span.clone()) => {
                    slots.direction = Some((way, span.len()));
                }
                _ => continue,
            }
            self.fit(rest, end..words.end, slots, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// A standard direction, or one of this room's own.
    pub(super) fn direction(&self, words: Range<usize>) -> Option<Direction> {
        self.direction_named(self.words.phrase(words))
    }

    pub(super) fn direction_named(&self, phrase: &str) -> Option<Direction> {
        Direction::standard(phrase).or_else(|| {
            let exits = self.stage.exits();
            let named = |name: &str| name == phrase || Some(name) == phrase.strip_prefix("the ");
            exits.iter().map(|exit| &exit.direction).find(|direction| named(direction.name())).cloned()
        })
    }

    /// Finds the things that the slots for nouns name.
    #[inline(never)]
    fn name(&self, rule: &Rule, slots: &Slots, named: &mut Named) -> Outcome {
        let (action, Named { nouns, second, failure, exact }) = (Action::of(rule.verb), named);
        if let Some(words) = &slots.second {
            match self.nouns(words.clone(), &|state, id| (action.suits_second)(state, id), None, exact)? {
                Ok(seconds) if seconds.len() == 1 => *second = Some(seconds[0]),
                Ok(_) => *failure = Some(Failure::OneAtATime),
                Err(unclear) => *failure = Some(unclear),
            }
        }
        if let Some(words) = &slots.noun {
            let second = *second;
            let suits = |state: &_, id| {
                (action.suits)(state, id) && Some(id) != second && (action.suits_with)(state, id, second)
            };
            let all = action.all.map(|all| move |state: &_| all(state, second));
            match self.nouns(words.clone(), &suits, all.as_ref().map(|all| all as _), exact)? {
                Ok(found) => *nouns = Some(found),
                Err(Failure::Which { .. })
                    if failure.as_ref().is_some_and(|held| !matches!(held, Failure::Which { .. })) => {}
                Err(unclear) => *failure = Some(unclear),
            }
        }
        Ok(())
    }

    /// Why no pattern fits. Words that only stop short of one get a question.
    #[cold]
    fn explain(&self, range: Range<usize>) -> Outcome<Failure> {
        let first = self.words.word(range.start);
        if range.len() > limits::COMMAND_WORDS {
            return Ok(Failure::TooLong);
        }
        let mut nearest: Option<(usize, Failure)> = None;
        for rule in self.grammar.rules_for(first).filter(|rule| rule.opens_with_word()) {
            let flow = self.fit(
                &rule.pattern.0,
                range.clone(),
                &mut Slots::default(),
                &mut |slots, missing| -> ControlFlow<Halt> {
                    let Some(slot) = missing.iter().position(|part| !matches!(part, Part::Word(_))) else {
                        return ControlFlow::Continue(());
                    };
                    let words = missing[..slot].iter().filter_map(|part| part.spellings().next());
                    let asked = [self.typed(range.clone())].into_iter().chain(words).collect::<Vec<_>>().join(" ");
                    let mut named = Named::default();
                    let (distance, failure) = match self.name(rule, slots, &mut named).map(|()| named.failure) {
                        Err(halt) => return ControlFlow::Break(halt),
                        Ok(Some(failure)) => (usize::MAX, failure),
                        Ok(None) => (
                            missing.len() + 2 * usize::from(slots.second.is_some()),
                            Failure::Missing { asked, slot: missing[slot].clone() },
                        ),
                    };
                    if nearest.as_ref().is_none_or(|(held, _)| distance < *held) {
                        nearest = Some((distance, failure));
                    }
                    ControlFlow::Continue(())
                },
            );
            if let ControlFlow::Break(halt) = flow {
                return Err(halt);
            }
        }
        Ok(nearest.map_or(Failure::Unknown, |(_, failure)| failure))
    }
}

#[inline]
fn merit(rule: &Rule, failure: Option<&Failure>, exact: usize) -> Option<Merit> {
    let (fixed, understood) = (rule.fixed, 2 + u8::from(rule.authored));
    match failure {
        None if rule.has_text && !rule.authored && fixed == 1 => Some((2, false, 0, 0)),
        None => Some((understood, true, exact + fixed, fixed)),
        Some(Failure::Which { .. }) => Some((understood, false, 0, fixed)),
        // A pattern that opens with a slot fits nearly anything, so its failure says nothing.
        Some(_) => rule.opens_with_word().then_some((1, rule.authored, exact, fixed)),
    }
}
