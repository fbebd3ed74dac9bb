//! Fits words to patterns, and chooses the best reading.

use std::ops::{ControlFlow, Range};

use super::{Failure, Parser, Rank, Rule, nouns::Wanted};
use crate::{
    actions::{Action, Nouns, perform::Command},
    limits,
    stage::{Halt, Outcome},
    state::entities::Object,
    world::{Direction, Id, Need, Part, VerbId, english},
};

/// The words that fill a pattern's slots.
#[derive(Clone, Default)]
struct Slots {
    noun: Option<Range<usize>>,
    second: Option<Range<usize>>,
    text: Option<Range<usize>>,
    /// With the number of words that name it.
    direction: Option<(Direction, usize)>,
    number: Option<(i64, usize)>,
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

/// What some words were taken for.
pub struct Reading {
    /// It means nothing if there is a failure.
    pub command: Command,
    pub failure: Option<Failure>,
    /// The word at which the command ends.
    pub end: usize,
}

/// Readings compare by this: understood at all, by the rule's rank, with full names, and then by fixed words.
type Merit = (u8, bool, usize, usize);

impl Parser<'_> {
    /// Finds the best reading of these words. Free text may run on past them.
    pub(super) fn read(&self, range: Range<usize>) -> Outcome<Reading> {
        let mut best = Reading { command: Command::new(VerbId::at(0)), failure: None, end: range.end };
        let mut held: Option<Merit> = None;
        for rule in self.grammar.rules_for(self.words.word(range.start)) {
            let end = if rule.has_text { self.end_of_text(range.end) } else { range.end };
            if (range.len() > limits::COMMAND_WORDS && !rule.has_text) || (rule.pattern.parts.len() > end - range.start)
            {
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
                let exact = named.exact
                    + slots.direction.as_ref().map_or(0, |(_, words)| *words)
                    + slots.number.map_or(0, |(_, words)| words);
                let perfect =
                    named.failure.is_none() && rule.rank > Rank::Library && exact + rule.fixed == end - range.start;
                let merit = merit(rule, named.failure.as_ref(), exact);
                if merit > held {
                    let command = Command {
                        nouns: named.nouns,
                        second: named.second,
                        needs: rule.pattern.needs,
                        on_top: rule.on_top,
                        direction: slots.direction.as_ref().map(|(direction, _)| direction.clone()),
                        text: slots.text.clone().map(|words| self.typed(words).into()),
                        number: slots.number.map(|(number, _)| number),
                        ..Command::new(rule.verb)
                    };
                    (held, best) = (merit, Reading { command, failure: named.failure, end });
                }
                if perfect { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
            };
            // A rule that opens with a word was found by it.
            let known = usize::from(rule.opens_with_word());
            match self.fit(&rule.pattern.parts[known..], range.start + known..end, &mut Slots::default(), &mut weigh) {
                ControlFlow::Break(Some(halt)) => return Err(halt),
                ControlFlow::Break(None) => break,
                ControlFlow::Continue(()) => {}
            }
        }
        if held.is_none() {
            best.failure = Some(self.explain(range)?);
        }
        Ok(best)
    }

    /// Whether the words fit some pattern that starts with a word or a direction, whatever they name.
    pub(super) fn has_shape(&self, range: Range<usize>) -> bool {
        let fits = |rule: &Rule| {
            let mut whole = |_: &Slots, missing: &[Part]| {
                if missing.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            self.fit(&rule.pattern.parts, range.clone(), &mut Slots::default(), &mut whole).is_break()
        };
        self.starts_command(range.start) && self.grammar.rules_for(self.words.word(range.start)).any(fits)
    }

    /// Visits each way that the words fit, with the parts that they ran out before.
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
                Part::Number if let Some(number) = self.number(span.clone()) => {
                    slots.number = Some((number, span.len()))
                }
                _ => continue,
            }
            self.fit(rest, end..words.end, slots, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// The whole number that some words are, in figures or spelt out.
    fn number(&self, words: Range<usize>) -> Option<i64> {
        let number = english::number(self.words.phrase(words.clone()))?;
        let is_negative = self.line[..self.words.span(words.start).start].ends_with(" -");
        Some(if is_negative { -number } else { number })
    }

    /// A direction that is one everywhere, or one of this room's own.
    pub(super) fn direction(&self, words: Range<usize>) -> Option<Direction> {
        self.direction_named(self.words.phrase(words))
    }

    pub(super) fn direction_named(&self, phrase: &str) -> Option<Direction> {
        self.stage.world.directions.get(phrase).cloned().or_else(|| Direction::standard(phrase)).or_else(|| {
            let exits = self.stage.exits();
            let named = |name: &str| name == phrase || Some(name) == phrase.strip_prefix("the ");
            exits.iter().map(|exit| &exit.direction).find(|direction| named(direction.name())).cloned()
        })
    }

    /// Finds the things that the slots for nouns name.
    fn name(&self, rule: &Rule, slots: &Slots, named: &mut Named) -> Outcome {
        let (action, Named { nouns, second, failure, exact }) = (Action::of(rule.verb), named);
        let (actor, [noun_need, second_need]) = (self.actor(), rule.pattern.needs);
        let meets = |need, thing: &Object| need != Need::Held || actor.holds(thing);
        if let Some(words) = &slots.second {
            let suits = |thing: &Object| (action.suits_second)(&actor, thing) && meets(second_need, thing);
            match self.nouns(words.clone(), &Wanted { need: second_need, suits: &suits, all: None }, exact)? {
                Ok(seconds) if seconds.len() == 1 => *second = Some(seconds[0]),
                Ok(_) => *failure = Some(Failure::OneAtATime),
                Err(unclear) => *failure = Some(unclear),
            }
        }
        if let Some(words) = &slots.noun {
            let suits_verb = |thing: &Object| {
                (action.suits)(&actor, thing) || action.fallback.as_ref().is_some_and(|it| (it.to.suits)(&actor, thing))
            };
            let second = second.map(|second| self.stage.object(second));
            let suits = |thing: &Object| {
                let suits_second = |second: &Object| second != thing && (action.suits_with)(thing, second);
                suits_verb(thing) && meets(noun_need, thing) && second.as_ref().is_none_or(suits_second)
            };
            let all = action.all.map(|all| {
                let (actor, second) = (&actor, second.as_ref());
                move || all(actor, second)
            });
            let wanted = Wanted { need: noun_need, suits: &suits, all: all.as_ref().map(|all| all as _) };
            match self.nouns(words.clone(), &wanted, exact)? {
                Ok(found) => *nouns = Some(found),
                Err(Failure::Which { .. })
                    if failure.as_ref().is_some_and(|held| !matches!(held, Failure::Which { .. })) => {}
                Err(unclear) => *failure = Some(unclear),
            }
        }
        Ok(())
    }

    /// Why no pattern fits. Words that only stop short of one get a question.
    fn explain(&self, range: Range<usize>) -> Outcome<Failure> {
        let first = self.words.word(range.start);
        if range.len() > limits::COMMAND_WORDS {
            return Ok(Failure::TooLong);
        }
        let mut nearest: Option<(usize, Failure)> = None;
        for rule in self.grammar.rules_for(first).filter(|rule| rule.opens_with_word()) {
            let flow = self.fit(&rule.pattern.parts, range.clone(), &mut Slots::default(), &mut |slots,
                                                                                                 missing|
             -> ControlFlow<
                Halt,
            > {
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
            });
            if let ControlFlow::Break(halt) = flow {
                return Err(halt);
            }
        }
        Ok(nearest.map_or(Failure::Unknown, |(_, failure)| failure))
    }
}

fn merit(rule: &Rule, failure: Option<&Failure>, exact: usize) -> Option<Merit> {
    let (fixed, understood) = (rule.fixed, 2 + rule.rank as u8);
    match failure {
        None if rule.has_text && !rule.is_authored() && fixed == 1 => Some((understood, false, 0, 0)),
        None => Some((understood, true, exact + fixed, fixed)),
        Some(Failure::Which { .. }) => Some((understood, false, 0, fixed)),
        // A pattern that opens with a slot fits nearly anything, so its failure says nothing.
        Some(_) => rule.opens_with_word().then_some((1, rule.is_authored(), exact, fixed)),
    }
}
