//! Fits words to patterns, and chooses the best reading.

use std::ops::{ControlFlow, Range};

use super::{Failure, Parser, Rule};
use crate::{
    actions::{Action, perform::Command},
    limits,
    stage::{Halt, Outcome},
    world::{Direction, Part},
};

/// The words that fill a pattern's slots.
#[derive(Clone, Default)]
struct Slots {
    noun: Option<Range<usize>>,
    second: Option<Range<usize>>,
    text: Option<Range<usize>>,
    direction: Option<Range<usize>>,
}

/// Called with each way that the words fit, and with the parts that they ran out before.
type Visit<'v, B> = &'v mut dyn FnMut(&Slots, &[Part]) -> ControlFlow<B>;

/// Readings compare by this: understood at all, by the author's pattern, with full names, and then by fixed words.
type Merit = (u8, bool, usize, usize);

impl Parser<'_> {
    /// The best reading of these words, and where it ends: free text may run on.
    pub(super) fn read(&self, range: Range<usize>) -> Outcome<(Result<Command, Failure>, usize)> {
        let mut best: Option<(Merit, Result<Command, Failure>, usize)> = None;
        for rule in self.grammar.rules_for(self.words.word(range.start)) {
            let end = if rule.has_text { self.end_of_text(range.end) } else { range.end };
            if (range.len() > limits::COMMAND_WORDS && !rule.has_text) || (rule.pattern.0.len() > end - range.start) {
                continue;
            }
            // A rule that opens with a word was found by it.
            let known = usize::from(matches!(rule.pattern.0[0], Part::Word(_)));
            let flow = self.fit(
                &rule.pattern.0[known..],
                range.start + known..end,
                &mut Slots::default(),
                &mut |slots, missing| {
                    if !missing.is_empty() {
                        return ControlFlow::Continue(());
                    }
                    let (reading, exact) = match self.resolve(rule, slots) {
                        Ok(resolved) => resolved,
                        Err(halt) => return ControlFlow::Break(Some(halt)),
                    };
                    let fixed = rule.fixed;
                    let merit = match &reading {
                        Ok(_) if rule.has_text && !rule.authored && fixed == 1 => (2, false, 0, 0),
                        Ok(_) => (2 + u8::from(rule.authored), true, exact + fixed, fixed),
                        Err(Failure::Which { .. }) => (2 + u8::from(rule.authored), false, 0, fixed),
                        // A pattern that opens with a slot fits nearly anything, so its failure says nothing.
                        Err(_) if !matches!(rule.pattern.0[0], Part::Word(_)) => return ControlFlow::Continue(()),
                        Err(_) => (1, rule.authored, exact, fixed),
                    };
                    let perfect = reading.is_ok() && exact + fixed == end - range.start;
                    if best.as_ref().is_none_or(|(held, ..)| merit > *held) {
                        best = Some((merit, reading, end));
                    }
                    if perfect { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
                },
            );
            match flow {
                ControlFlow::Break(Some(halt)) => return Err(halt),
                ControlFlow::Break(None) => break,
                ControlFlow::Continue(()) => {}
            }
        }
        match best {
            Some((_, reading, end)) => Ok((reading, end)),
            None => Ok((Err(self.explain(range.clone())?), range.end)),
        }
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

    fn fit<B>(&self, parts: &[Part], words: Range<usize>, slots: &mut Slots, visit: Visit<B>) -> ControlFlow<B> {
        if words.is_empty() {
            return visit(slots, parts);
        }
        let Some((part, rest)) = parts.split_first() else { return ControlFlow::Continue(()) };
        if let Part::Word(_) = part {
            let fits = part.accepts(self.words.word(words.start));
            return if fits {
                self.fit(rest, words.start + 1..words.end, slots, visit)
            } else {
                ControlFlow::Continue(())
            };
        }
        let ends = if rest.is_empty() {
            words.end..=words.end
        } else {
            words.start + 1..=words.end.min(words.start + limits::COMMAND_WORDS)
        };
        for end in ends {
            let span = words.start..end;
            let slot = match part {
                Part::Noun => &mut slots.noun,
                Part::Second => &mut slots.second,
                Part::Text if !span.clone().all(|at| self.words.ends_command(at)) => &mut slots.text,
                Part::Direction if self.direction(span.clone()).is_some() => &mut slots.direction,
                _ => continue,
            };
            *slot = Some(span);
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

    /// The command that filled slots make, and how many of their words were exact.
    #[inline(always)]
    fn resolve(&self, rule: &Rule, slots: &Slots) -> Outcome<(Result<Command, Failure>, usize)> {
        let action = Action::of(rule.verb);
        let mut command = Command::new(rule.verb);
        let mut exact = 0;
        if let Some(words) = &slots.direction {
            command.direction = self.direction(words.clone());
            exact += words.len();
        }
        command.text = slots.text.clone().map(|words| self.typed(words).into());
        let mut failure = None;
        if let Some(words) = &slots.second {
            match self.nouns(words.clone(), &|state, id| (action.suits_second)(state, id), None, &mut exact)? {
                Ok(seconds) if seconds.len() == 1 => command.second = Some(seconds[0]),
                Ok(_) => failure = Some(Failure::OneAtATime),
                Err(unclear) => failure = Some(unclear),
            }
        }
        if let Some(words) = &slots.noun {
            let second = command.second;
            let suits = |state: &_, id| {
                (action.suits)(state, id) && Some(id) != second && (action.suits_with)(state, id, second)
            };
            let all = action.all.map(|all| move |state: &_| all(state, second));
            match self.nouns(words.clone(), &suits, all.as_ref().map(|all| all as _), &mut exact)? {
                Ok(nouns) => command.nouns = Some(nouns),
                Err(Failure::Which { .. })
                    if failure.as_ref().is_some_and(|held| !matches!(held, Failure::Which { .. })) => {}
                Err(unclear) => failure = Some(unclear),
            }
        }
        match failure {
            None => Ok((Ok(command), exact)),
            Some(failure) => Ok((Err(failure), exact)),
        }
    }

    /// Why no pattern fits. Words that only stop short of one get a question.
    fn explain(&self, range: Range<usize>) -> Outcome<Failure> {
        let first = self.words.word(range.start);
        if range.len() > limits::COMMAND_WORDS {
            return Ok(Failure::TooLong);
        }
        let mut nearest: Option<(usize, Failure)> = None;
        for rule in self.grammar.rules_for(first).filter(|rule| matches!(rule.pattern.0[0], Part::Word(_))) {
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
                    let (distance, failure) = match self.resolve(rule, slots) {
                        Err(halt) => return ControlFlow::Break(halt),
                        Ok((Err(failure), _)) => (usize::MAX, failure),
                        Ok((Ok(_), _)) => (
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
