//! The ways that some words fit a pattern, whatever they name.

use std::ops::{ControlFlow, Range};

use super::{Parser, Rule};
use crate::{
    limits,
    world::{Direction, Part, english},
};

/// The words that fill a pattern's slots.
#[derive(Clone, Default)]
pub struct Slots {
    pub noun: Option<Range<usize>>,
    pub second: Option<Range<usize>>,
    pub text: Option<Range<usize>>,
    /// With the number of words that name it.
    pub direction: Option<(Direction, usize)>,
    pub number: Option<(i64, usize)>,
}

impl Parser<'_> {
    /// Whether the words fit some pattern that has a word or a direction in it.
    pub(super) fn has_shape(&self, range: Range<usize>) -> bool {
        let fits = |rule: &Rule| {
            let mut whole = |_: &Slots, missing: &[Part]| {
                if missing.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            (rule.fixed > 0 || self.starts_command(range.start))
                && self.fit(&rule.pattern.parts, range.clone(), &mut Slots::default(), &mut whole).is_break()
        };
        self.grammar.rules_for(self.words.word(range.start)).any(fits)
    }

    /// Visits each way that the words fit, with the parts that they ran out before.
    pub(super) fn fit<B>(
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
        if let known @ Some(_) =
            self.stage.world.directions.get(phrase).cloned().or_else(|| Direction::standard(phrase))
        {
            return known;
        }
        let exits = self.stage.exits();
        let exit =
            |name: &str| exits.iter().map(|exit| &exit.direction).find(|direction| direction.name() == name).cloned();
        exit(phrase).or_else(|| exit(phrase.strip_prefix("the ")?)).or_else(|| match phrase {
            "enter" => exit("in"),
            _ => ["ward", "wards", "stairs"]
                .iter()
                .find_map(|ending| Direction::standard(phrase.strip_suffix(ending).filter(|it| it.len() > 1)?)),
        })
    }
}
