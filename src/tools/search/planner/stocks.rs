//! What the player has to lose, and what moves cost in those terms. A move itself costs 1.

use smallvec::SmallVec;

use super::scope::Scope;
use crate::{
    state::{Access, Field, Log, State},
    world::Prop,
};

/// What it costs to lose one of a resource, a hit point or a point of score.
const LOSS: u64 = 2;
/// What it costs to walk where dice are rolled, as in the dark. The search can dodge bad luck, but a player cannot.
const RISK: u64 = 4;
/// What it costs to heal, against which each hit point counts. So it pays only once the wounds are deep.
const REMEDY: u64 = 16;

#[derive(PartialEq, PartialOrd)]
pub struct Stocks {
    /// How much is left of each resource in scope.
    resources: SmallVec<i64, 2>,
    hp: i64,
    score: i64,
}

impl Stocks {
    pub fn of(scope: &Scope, state: &State) -> Self {
        let left =
            |&(field, is_up): &(Field, bool)| state.field(field).int().saturating_mul(if is_up { -1 } else { 1 });
        let [hp, score] = [Prop::HP, Prop::SCORE].map(|prop| state.int(state.player(), prop));
        Self { resources: scope.resources.iter().map(left).collect(), hp, score }
    }

    /// Whether the game has since ended, or offers another life. It is taken to do so when it asks something at a cost
    /// in score.
    pub fn has_died(&self, now: &State) -> bool {
        now.is_over() || (now.asking() > 0 && now.int(now.player(), Prop::SCORE) < self.score)
    }

    /// How much of each has gone by a later time.
    pub fn losses(&self, later: &Self) -> impl Iterator<Item = u64> {
        let all = |it: &Self| it.resources.clone().into_iter().chain([it.hp, it.score]);
        all(self).zip(all(later)).map(|(before, after)| before.saturating_sub(after).clamp(0, 1_000) as u64)
    }

    /// `thrift` is how many times the usual it costs.
    pub fn spent(&self, later: &Self, thrift: u64) -> u64 {
        self.losses(later).sum::<u64>() * LOSS * thrift
    }

    /// A cost, with the price of any healing since.
    pub fn with_healing(&self, cost: u64, later: &Self, thrift: u64) -> u64 {
        match later.hp.saturating_sub(self.hp).clamp(0, 1_000) as u64 {
            0 => cost,
            healed => (cost + REMEDY * thrift.pow(2)).saturating_sub(healed * LOSS * thrift),
        }
    }
}

/// What the dice of a walk cost.
pub fn risk(log: &Log, thrift: u64) -> u64 {
    let dice =
        log.entries[log.action()].iter().filter(|it| matches!(it.access, Access::Add(Field::Value(_, Prop::ROLLS))));
    dice.take(2).count() as u64 * RISK * thrift
}
