//! Proves that a goal cannot be reached, by abstraction and refinement.
//!
//! The abstract game tracks a few fields exactly, and lets every other field have, whenever it is read, any value that
//! it has ever been given. Dice may fall any way, typed text may be anything, and a timer may go off at any time. So
//! it allows all that the real game does, and if it cannot reach the goal then nor can a player. If it can, the way is
//! checked against real values, the first field that it got wrong is tracked, and the search begins again.

mod fields;
mod reader;
mod rules;
mod stand_ins;
#[cfg(test)]
mod tests;
mod trial;
mod turns;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Goal, Plan, reason::Reached};
use crate::{
    game::Game,
    state::{Field, Mark, Obscurity},
    world::{Id, Prop},
};
use fields::{FieldId, Fields, ValueId};
use rules::{Answer, Detail, Question, RUN, Rule, Rules, Write};
use stand_ins::StandIns;
use trial::{Query, Reply};
use turns::{Pass, Stop};

/// The values of the tracked fields.
type Abstract = Rc<[ValueId]>;

pub struct Prover<'g> {
    goal: Goal<'g>,
    fields: Fields,
    rules: Rules,
    timers: FieldId,
    /// The things that have been in sight in the last pass.
    seen: FxHashSet<Id>,
    /// The states of the last pass.
    states: Vec<Abstract>,
    has_given_up: bool,
}

impl<'g> Prover<'g> {
    pub fn new(game: &Game, goal: Goal<'g>) -> Self {
        Self::with(game, goal, StandIns::default())
    }

    fn with(game: &Game, goal: Goal<'g>, stand_ins: StandIns) -> Self {
        let mut fields = Fields::new(stand_ins);
        // These decide which moves there are.
        for field in [Field::Value(Id::STORY, Prop::ENDING), Field::Questions] {
            let id = fields.id(&game.stage().state(), field);
            fields.track(id);
        }
        Self {
            goal,
            timers: fields.id(&game.stage().state(), Field::Timers),
            fields,
            rules: Rules::default(),
            seen: FxHashSet::default(),
            states: Vec::new(),
            has_given_up: false,
        }
    }

    /// In runs of the engine, or what takes as long.
    pub fn work(&self) -> u64 {
        self.rules.work / RUN
    }

    /// Whether a fight was played with the game's own dice.
    pub fn rolled(&self) -> bool {
        self.rules.rolled
    }

    /// Works for about this long. Says whether the goal is out of reach or no proof can be had, if either is known.
    pub fn run(
        &mut self,
        plan: &mut Plan,
        game: &mut Game,
        work: u64,
        clock: &mut dyn FnMut(u64) -> bool,
    ) -> Option<bool> {
        let (last, trace) = (self.work().saturating_add(work), game.stage().trace.take());
        let mut may_go_on = |done: u64| done / RUN < last && clock(done / RUN);
        // Commands with two nouns are many, and seldom find anything that the others have not.
        let mut with_pairs = false;
        let start = self.add_stand_ins(game);
        let result = loop {
            if self.has_given_up {
                break Some(false);
            }
            if self.fields.info(self.timers).slot.is_some() && !self.rules.follows_timers {
                self.rules.start_again(self.rules.detail, true);
            }
            let before = (self.fields.growth, self.rules.watches_commands);
            let outcome = Pass::new(self, plan, game, &mut may_go_on).search(with_pairs);
            let has_grown = (self.fields.growth, self.rules.watches_commands) != before;
            match outcome {
                Err(Stop::Paused) => break None,
                Err(Stop::Crowded(suspects)) => _ = suspects.into_iter().any(|id| self.fields.track(id)),
                // Its rules may have taken a field for a constant that has just been found to vary.
                _ if has_grown => {}
                Ok(()) if with_pairs => break Some(true),
                Ok(()) => {
                    with_pairs = true;
                    continue;
                }
                Err(Stop::Reached(way)) => self.rule_out(game, &way),
            }
            with_pairs = false;
        };
        game.stage().state_mut().roll_back(start);
        game.stage().trace.replace(trace);
        result
    }

    /// Returns the mark that takes them out of the game again.
    fn add_stand_ins(&self, game: &Game) -> Mark {
        let mut state = game.stage().state_mut();
        let mark = state.mark();
        self.fields.stand_ins.create(&mut state);
        mark
    }

    /// Makes the abstract game rule out a way, as cheaply as it can, or else gives up.
    fn rule_out(&mut self, game: &Game, way: &[Rc<Rule>]) {
        let is_obscure = |why| way.iter().any(|rule| matches!(rule.reply, Reply::Obscure(it) if it == why));
        let detail = self.rules.detail;
        if (detail == Detail::Fine || !is_obscure(Obscurity::Unknown(None))) && self.refine(game, way) {
            return;
        }
        if is_obscure(Obscurity::Creation) && self.fields.stand_ins.ids.is_empty() {
            let stand_ins = StandIns::new(&game.stage().state(), &game.world().prototypes);
            if !stand_ins.ids.is_empty() {
                // What was tracked to show that things can be made may not matter otherwise.
                let work = self.rules.work;
                *self = Self::with(game, self.goal, stand_ins);
                self.rules.work = work;
                self.add_stand_ins(game);
                return;
            }
        }
        self.has_given_up = detail == Detail::Fine;
        let finer = if detail == Detail::Coarse { Detail::Nested } else { Detail::Fine };
        self.rules.start_again(finer, self.rules.follows_timers);
        self.fields.forget_values();
    }

    /// Sharpens a field that would rule out an abstract way to the goal or to something obscure, if there is one.
    fn refine(&mut self, game: &Game, way: &[Rc<Rule>]) -> bool {
        let (state, last) = (game.stage().state(), way.last().expect("a way ends in the rule that was reached"));
        let unknown = |rule: &Rule| {
            let read = rule.conditions.iter().rev().filter_map(|condition| match *condition {
                (Question::Read(id, _), Answer::Result(ValueId::UNKNOWN)) => Some(id),
                _ => None,
            });
            read.collect::<Vec<_>>()
        };
        let mut suspects = match last.reply {
            Reply::Obscure(Obscurity::Unknown(Some(field))) => vec![self.fields.id(&state, field)],
            Reply::Obscure(Obscurity::Unknown(None)) => unknown(last),
            _ => Vec::new(),
        };
        let mut values = FxHashMap::<FieldId, ValueId>::default();
        for rule in way {
            for &condition in &rule.conditions {
                let (Question::Read(id, test), Answer::Result(result)) = condition else { continue };
                let value = values.get(&id).copied().unwrap_or(self.fields.info(id).start);
                suspects
                    .extend((result != ValueId::UNKNOWN && self.fields.result(test, value) != result).then_some(id));
            }
            for &(id, write) in &rule.writes {
                let old = values.get(&id).copied().unwrap_or(self.fields.info(id).start);
                values.insert(id, turns::written(&mut self.fields, &state, old, write));
            }
        }
        // An unknown value may merely have been counted or shown, so it is blamed last, and only if something hung on it.
        let hung_on_it = |rule: &&Rc<Rule>| {
            let copies = |&(id, write): &(FieldId, Write)| {
                matches!(write, Write::Set(ValueId::UNKNOWN)) && self.fields.info(id).slot.is_some()
            };
            rule.conditions.iter().any(|(question, _)| matches!(question, Question::Choice(_)))
                || rule.writes.iter().any(copies)
        };
        suspects.extend(way.iter().rev().filter(hung_on_it).flat_map(|rule| unknown(rule)));
        // Untracked timers are wrong in almost any way, whether or not that matters.
        suspects.retain(|&id| id != self.timers);
        suspects.into_iter().chain([self.timers]).any(|id| self.fields.sharpen(id))
    }

    /// What the abstract game can reach, once a proof has been found, and which of these conditions can hold in it.
    pub fn reached(
        &mut self,
        plan: &mut Plan,
        game: &mut Game,
        conditions: &[&str],
        in_time: &mut dyn FnMut() -> bool,
    ) -> Reached {
        let mut reached = Reached::default();
        let stand_ins = &self.fields.stand_ins;
        reached.seen.extend(self.seen.iter().filter(|&&id| !stand_ins.has(id)));
        for info in self.fields.all().iter().filter(|info| !stand_ins.has(info.field.owner())) {
            let values =
                info.values.iter().map(|&value| (value != ValueId::UNKNOWN).then(|| self.fields.value(value).clone()));
            values.for_each(|value| reached.add(info.field, value));
        }
        let (states, last) = (self.states.clone(), self.rules.work + 100_000 * RUN);
        let mut may_go_on = |done| done < last && in_time();
        let start = self.add_stand_ins(game);
        let mut pass = Pass::new(self, plan, game, &mut may_go_on);
        let may_hold = |condition: &&str| {
            let query = Query::Holds((*condition).to_owned());
            states.iter().any(|state| pass.first_yes(&query, state).map_or(true, |rule| rule.is_some()))
        };
        reached.holds = conditions.iter().map(may_hold).collect();
        game.stage().state_mut().roll_back(start);
        reached
    }
}
