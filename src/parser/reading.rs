//! Chooses the best reading of a command.

use std::ops::{ControlFlow, Range};

use super::{Failure, Parser, Rank, Rule, fit::Slots, nouns::Wanted, places_named};
use crate::{
    actions::{Action, Nouns, perform::Command, session::GO_TO, talk::ASK},
    limits,
    stage::Outcome,
    state::entities::{Character, Object},
    world::{Id, Need, Part, VerbId},
};

/// What some words were taken for.
pub struct Reading {
    /// It means nothing if there is a failure.
    pub command: Command,
    pub failure: Option<Failure>,
    /// The word at which the command ends.
    pub end: usize,
}

impl Reading {
    /// Whether it is a command, once any "which do you mean?" has been answered.
    pub fn is_understood(&self) -> bool {
        matches!(self.failure, None | Some(Failure::Which { .. }))
    }

    pub(super) fn failed(failure: Failure, end: usize) -> Self {
        Self { command: Command::new(VerbId::at(0)), failure: Some(failure), end }
    }
}

/// What the words in the slots for nouns name.
#[derive(Default)]
pub struct Named {
    pub nouns: Option<Nouns>,
    pub second: Option<Id>,
    pub failure: Option<Failure>,
    /// How many of the words spelled a full name.
    exact: usize,
}

/// A reading, and what it is judged by.
struct Candidate<'g> {
    reading: Reading,
    rule: &'g Rule,
    merit: Merit,
}

/// Readings compare by this: understood at all, by the rule's rank, with full names, and then by fixed words.
type Merit = (u8, bool, usize, usize);

impl<'a> Parser<'a> {
    /// Finds the best reading of these words, and says whether that is only the library's. Free text may run on past them.
    pub(super) fn read(&self, range: Range<usize>) -> Outcome<(Reading, bool)> {
        let word = self.words.word(range.start);
        let core = self.best_of(self.grammar.core_rules_for(word), &range)?;
        let core = match core {
            Some(core) if core.reading.is_understood() && !self.is_lost(&core.reading.command) => {
                return Ok((core.reading, false));
            }
            core => core,
        };
        let library = self.best_of(self.grammar.rules_for(word).filter(|rule| rule.is_library()), &range)?;
        let short = if range.len() > limits::COMMAND_WORDS { None } else { self.stops_short(range.clone())? };
        let is_claimed = core.as_ref().is_some_and(|core| core.rule.is_authored());
        let question = short.as_ref().filter(|(_, failure)| matches!(failure, Failure::Missing(_)));
        let question = question.map(|&(rule, _)| rule).filter(|rule| !(is_claimed && rule.is_library()));
        let failed = match library {
            Some(it) if it.reading.is_understood() && !self.gives_way(it.rule, question, is_claimed) => {
                return Ok((it.reading, true));
            }
            library => core.into_iter().chain(library.filter(|it| !it.reading.is_understood())),
        };
        let reading = match (failed.reduce(|best, next| if next.merit > best.merit { next } else { best }), short) {
            (Some(best), _) if question.is_none() || best.reading.is_understood() => best.reading,
            (_, Some((_, failure))) => Reading::failed(failure, range.end),
            _ if range.len() > limits::COMMAND_WORDS => Reading::failed(Failure::TooLong, range.end),
            _ => Reading::failed(Failure::Unknown, range.end),
        };
        Ok((reading, false))
    }

    /// Whether a command is a `go to` that names no place where the player has been, and so may mean a thing.
    fn is_lost(&self, command: &Command) -> bool {
        let place = command.text.as_deref().filter(|_| command.verb == GO_TO.verb());
        place.is_some_and(|place| places_named(&self.stage.state(), place).is_empty())
    }

    /// Whether a library rule that fits must leave the words to the world's own or a standard one. `question` is a rule
    /// that they only stop short of, and they are `claimed` if they fit one of the author's but name nothing.
    fn gives_way(&self, library: &Rule, question: Option<&Rule>, is_claimed: bool) -> bool {
        let is_wanted = library.rank == Rank::Library && self.stage.world.verb(library.verb).is_named;
        match question.map(|rule| rule.rank) {
            Some(Rank::Authored) => !is_wanted,
            Some(Rank::Standard) if library.has_text => true,
            _ => library.has_text && is_claimed && !is_wanted,
        }
    }

    fn best_of(&self, rules: impl Iterator<Item = &'a Rule>, range: &Range<usize>) -> Outcome<Option<Candidate<'a>>> {
        let mut best: Option<Candidate> = None;
        for rule in rules {
            let end = if rule.has_text { self.end_of_text(range.end) } else { range.end };
            let is_too_long = range.len() > limits::COMMAND_WORDS && !rule.has_text;
            if is_too_long || rule.pattern.parts.len() > end - range.start {
                continue;
            }
            let mut weigh = |slots: &Slots, missing: &[Part]| {
                let candidate = match missing.is_empty().then(|| self.candidate(rule, slots, end)) {
                    Some(Ok(Some(candidate))) => candidate,
                    Some(Err(halt)) => return ControlFlow::Break(Err(halt)),
                    _ => return ControlFlow::Continue(()),
                };
                let (.., exact, _) = candidate.merit;
                let is_perfect = candidate.reading.failure.is_none() && exact == end - range.start;
                if best.as_ref().is_none_or(|best| candidate.merit > best.merit) {
                    best = Some(candidate);
                }
                if is_perfect { ControlFlow::Break(Ok(())) } else { ControlFlow::Continue(()) }
            };
            // A rule that opens with a word was found by it.
            let known = usize::from(rule.opens_with_word());
            let flow =
                self.fit(&rule.pattern.parts[known..], range.start + known..end, &mut Slots::default(), &mut weigh);
            if let ControlFlow::Break(outcome) = flow {
                return outcome.map(|()| best);
            }
        }
        Ok(best)
    }

    /// The reading that comes of one way to fill a rule's slots, unless it says nothing of what was meant.
    fn candidate(&self, rule: &'a Rule, slots: &Slots, end: usize) -> Outcome<Option<Candidate<'a>>> {
        let named = if slots.noun.is_some() { self.name(rule, slots)? } else { Named::default() };
        if !rule.is_authored() && self.splits_a_name(rule, slots, &named) {
            return Ok(None);
        }
        let exact = named.exact
            + slots.direction.as_ref().map_or(0, |(_, words)| *words)
            + slots.number.map_or(0, |(_, words)| words);
        let Some(merit) = merit(rule, named.failure.as_ref(), exact) else { return Ok(None) };
        let command = Command {
            nouns: named.nouns,
            second: named.second,
            needs: rule.pattern.needs,
            on_top: rule.on_top,
            direction: slots.direction.as_ref().map(|(direction, _)| direction.clone()),
            text: slots.text.clone().map(|words| self.text(rule, words).into()),
            number: slots.number.map(|(number, _)| number),
            ..Command::new(rule.verb)
        };
        Ok(Some(Candidate { reading: Reading { command, failure: named.failure, end }, rule, merit }))
    }

    /// What was typed for a `<text>`. As a topic, "it" or "him" stands for a name.
    fn text(&self, rule: &Rule, words: Range<usize>) -> String {
        let state = self.stage.state();
        let meant = match self.words.phrase(words.clone()) {
            "it" => state.memory().it,
            "him" => state.memory().him,
            "her" => state.memory().her,
            _ => None,
        };
        meant.filter(|_| Action::of(rule.verb).is(&ASK)).map_or(self.typed(words), |id| state.name(id)).to_owned()
    }

    /// Whether two slots in a row have only cut one name in two. In `give gold coin`, "gold" is not who gets it.
    fn splits_a_name(&self, rule: &Rule, slots: &Slots, named: &Named) -> bool {
        let (action, actor) = (Action::of(rule.verb), self.actor());
        let follows = |first: &Option<Range<usize>>, next: &Option<Range<usize>>| {
            first
                .as_ref()
                .zip(next.as_ref())
                .filter(|(first, next)| first.end == next.start)
                .map(|(a, b)| a.start..b.end)
        };
        let Some(both) = follows(&slots.second, &slots.noun).or(follows(&slots.noun, &slots.text)) else {
            return false;
        };
        let is_a_name = self.nouns(both, &Wanted::ANYTHING, &mut 0).is_ok_and(|found| found.is_ok());
        let is_misfit = |id| slots.text.is_none() && !(action.suits_second)(&actor, &self.stage.object(id));
        is_a_name || (named.second.is_some_and(is_misfit) && named.failure.is_some())
    }

    /// Finds the things that the slots for nouns name.
    pub(super) fn name(&self, rule: &Rule, slots: &Slots) -> Outcome<Named> {
        let (action, actor, mut named) = (Action::of(rule.verb), self.actor(), Named::default());
        let [noun_need, second_need] = rule.pattern.needs;
        if let Some(words) = &slots.second {
            let wanted = Wanted {
                need: second_need,
                suits: &|thing| suits_second(rule, &actor, thing),
                is_likelier: &|thing| rule.rank != Rank::Standard && actor.has(thing),
                all: None,
            };
            match self.nouns(words.clone(), &wanted, &mut named.exact)? {
                Ok(seconds) if seconds.len() == 1 => named.second = Some(seconds[0]),
                Ok(_) => named.failure = Some(Failure::OneAtATime),
                Err(unclear) => named.failure = Some(unclear),
            }
        }
        if let Some(words) = &slots.noun {
            let second = named.second.map(|second| self.stage.object(second));
            let all = action.all.map(|all| {
                let (actor, second) = (&actor, second.as_ref());
                move || all(actor, second)
            });
            let wanted = Wanted {
                need: noun_need,
                suits: &|thing| suits_noun(rule, &actor, thing, second.as_ref()),
                is_likelier: &|thing| is_likelier(rule, &actor, thing),
                all: all.as_ref().map(|all| all as _),
            };
            match self.nouns(words.clone(), &wanted, &mut named.exact)? {
                Ok(found) if found.len() > 1 && !action.takes_lists() => named.failure = Some(Failure::OneAtATime),
                Ok(found) => named.nouns = Some(found),
                Err(Failure::Which { .. }) if !matches!(named.failure, None | Some(Failure::Which { .. })) => {}
                Err(unclear) => named.failure = Some(unclear),
            }
        }
        Ok(named)
    }
}

/// Whether a thing makes sense as a rule's noun.
pub fn suits_noun(rule: &Rule, actor: &Character, thing: &Object, second: Option<&Object>) -> bool {
    let action = Action::of(rule.verb);
    ((action.suits)(actor, thing) || action.fallback.is_some_and(|it| (it.to.suits)(actor, thing)))
        && (rule.pattern.needs[0] != Need::Held || actor.holds(thing))
        && second.is_none_or(|second| second != thing && (action.suits_with)(thing, second))
}

pub fn suits_second(rule: &Rule, actor: &Character, thing: &Object) -> bool {
    (Action::of(rule.verb).suits_second)(actor, thing) && (rule.pattern.needs[1] != Need::Held || actor.holds(thing))
}

/// Of things that have one name, the one in hand is meant, unless the verb is one for getting things. An author's verb is
/// judged by what its first word means in other games.
fn is_likelier(rule: &Rule, actor: &Character, thing: &Object) -> bool {
    let first_word = rule.pattern.parts[0].spellings().next().filter(|_| rule.is_authored());
    let action = first_word.and_then(Action::typed_as).unwrap_or(Action::of(rule.verb));
    actor.has(thing) != action.acquires
}

fn merit(rule: &Rule, failure: Option<&Failure>, exact: usize) -> Option<Merit> {
    let (fixed, understood) = (rule.fixed, 1 + rule.rank.max(Rank::Library) as u8);
    match failure {
        None if rule.has_text && !rule.is_authored() && fixed == 1 => Some((understood, false, 0, 0)),
        None => Some((understood, true, exact + fixed, fixed)),
        Some(Failure::Which { .. }) => Some((understood, false, 0, fixed)),
        // A pattern that opens with a slot fits nearly anything, so its failure says nothing.
        Some(_) => rule.opens_with_word().then_some((1, rule.is_authored(), exact, fixed)),
    }
}
