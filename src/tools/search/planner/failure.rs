//! Why a real move did not do what the model said, and what could be put down to mend that.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{
    Context,
    model::{Model, Var},
    scope::Scope,
};
use crate::{
    game::{Game, Move},
    state::{Access, Field, Log, State},
    world::{Classes, Id, Prop},
};

const MOST_CAUSES: usize = 8;

pub struct Failure {
    /// What it read that some operator can change.
    pub vars: Vec<Var>,
    /// It looked through all that the player carries.
    weighed: bool,
    rolled: bool,
    /// It depended on dice, the time or somebody who wanders.
    pub is_luck: bool,
}

impl Failure {
    /// `state` is as the move has left it.
    pub fn of(log: &Log, model: &Model, state: &State) -> Self {
        let mut failure = Self { vars: Vec::new(), weighed: false, rolled: false, is_luck: false };
        let is_fatal = state.is_over() || state.asking() > 0;
        let entries = if is_fatal { &log.entries[..] } else { &log.entries[log.action()] };
        for entry in entries.iter().filter(|entry| !entry.for_display) {
            match entry.access {
                Access::Add(Field::Value(_, Prop::ROLLS | Prop::FIGHTS)) => {
                    (failure.rolled, failure.is_luck) = (true, true)
                }
                Access::Read(Field::TURN | Field::Timers, _) if entry.by_script => failure.is_luck = true,
                Access::Read(field, _) if model.restless.contains(&field) => failure.is_luck = true,
                Access::Read(field @ (Field::Value(..) | Field::Topic(..)), _) => failure.vars.push(Var::Field(field)),
                Access::Scan(holder, _, Some(flag @ (Prop::IS_WEAPON | Prop::IS_ARMOUR)))
                    if holder == state.player() =>
                {
                    failure
                        .vars
                        .extend(state.world().all(Classes::ITEMS).filter(|&id| state.flag(id, flag)).map(Var::at));
                }
                Access::Scan(holder, _, None) if holder == state.player() => failure.weighed = true,
                Access::Scan(_, classes, _) if !classes.has(crate::world::Class::Item) => {
                    failure.is_luck |= !model.restless.is_empty()
                }
                Access::Scan(holder, _, None)
                    if state.is(holder, Classes::ITEMS) && !model.drops.contains_key(&holder) =>
                {
                    failure.vars.extend(state.contents(holder).iter().map(|&id| Var::at(id)));
                }
                _ => {}
            }
        }
        failure.vars.retain(|&var| var != Var::PLACE && !model.facts_of(var).is_empty());
        let mut known = FxHashSet::default();
        failure.vars.retain(|&var| known.insert(var));
        // What comes after a death, such as adding up the score, is not its cause.
        if is_fatal {
            failure.vars.truncate(MOST_CAUSES);
        }
        failure
    }
}

/// Says whether a move has worked, given the look and the place that it was made from.
pub type Works<'w> = &'w dyn Fn(&Game, u64, Id) -> bool;

/// For a move at a place with some things carried, the sets of those without which it works.
#[derive(Default)]
pub struct Burdens(FxHashMap<(Move, Id, Vec<Id>), Vec<Vec<Id>>>);

impl Burdens {
    /// The moves that put down as little as will let a failed move work, for each choice of what to keep.
    pub fn ways_to_unload(
        &mut self,
        cx: &mut Context,
        model: &Model,
        scope: &Scope,
        step: &Move,
        failure: &Failure,
        works: Works,
    ) -> Vec<SmallVec<Move, 1>> {
        let state = cx.game.stage().state();
        let was_read =
            |id: Id| failure.vars.iter().filter_map(|var| var.thing()).any(|it| it == id || state.is_within(it, id));
        let carried = state.contents(state.player()).iter().copied().filter(|id| model.drops.contains_key(id));
        let mut suspects: Vec<_> = carried.filter(|&id| failure.weighed || was_read(id)).collect();
        if suspects.is_empty() || failure.rolled {
            return Vec::new();
        }
        // Each is kept if it can be, so the most useful come first.
        let is_in_scope = |id: Id| {
            scope.fields.iter().filter_map(|&it| Var::Field(it).thing()).any(|it| it == id || state.is_within(it, id))
        };
        let uses = |id: Id| model.needs_of(Var::at(id)).iter().filter(|&&need| !model[need].is_direct).count();
        suspects.sort_by_key(|&id| std::cmp::Reverse((is_in_scope(id), uses(id))));
        let mut in_scope = suspects.iter().filter(|&&id| is_in_scope(id)).count();
        let key = (step.clone(), state.here(), suspects.clone());
        drop(state);
        let sets = self.0.entry(key).or_insert_with(|| {
            let mut works_without = |things: &[Id]| works_without(cx, scope, step, things, works);
            // The move may need some of the things in scope, as well as the others gone.
            if !works_without(&suspects) {
                suspects.drain(..in_scope);
                if in_scope == 0 || suspects.is_empty() || !works_without(&suspects) {
                    return Vec::new();
                }
                in_scope = 0;
            }
            let mut sets = Vec::new();
            for _ in 0..in_scope.max(1) {
                let mut set = suspects.clone();
                for thing in &suspects {
                    let fewer: Vec<_> = set.iter().copied().filter(|other| other != thing).collect();
                    if !fewer.is_empty() && works_without(&fewer) {
                        set = fewer;
                    }
                }
                let is_painless = set.iter().all(|thing| !suspects[..in_scope].contains(thing));
                set.sort_unstable();
                sets.extend((!sets.contains(&set)).then_some(set));
                if is_painless {
                    break;
                }
                suspects[..in_scope].rotate_right(1);
            }
            sets
        });
        sets.iter().map(|set| set.iter().map(|thing| model.drops[thing].clone()).collect()).collect()
    }
}

/// Tries a move as if some things lay on the floor.
fn works_without(cx: &mut Context, scope: &Scope, step: &Move, things: &[Id], works: Works) -> bool {
    let here = cx.game.stage().here();
    let mark = cx.game.stage().state_mut().mark();
    things.iter().for_each(|&thing| cx.game.stage().state_mut().place(thing, Some(here)));
    let before = scope.look(&cx.game.stage().state());
    cx.work += 1;
    let has_worked = cx.game.make(step).is_none() && works(cx.game, before, here);
    cx.game.stage().state_mut().roll_back(mark);
    has_worked
}
