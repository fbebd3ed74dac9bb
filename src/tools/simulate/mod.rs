//! Plays one list of commands under many seeds, and counts how the games end.

mod histogram;
mod policy;
mod report;
mod script;
pub mod variants;

use std::collections::BTreeMap;

use crate::{
    diagnostic::Diagnostic,
    game::Game,
    state::Ending,
    world::{Id, Prop},
};
use histogram::Histogram;
pub use policy::Policy;
pub use script::Script;

/// The same for any order in which the games are added.
#[derive(Default)]
pub struct Tally {
    won: Cases,
    lost: Cases,
    /// Games that were quit are among these.
    unfinished: Cases,
    score: Histogram,
    hp: Histogram,
    /// By the names of the place and of the killer.
    deaths: BTreeMap<(String, String), Cases>,
    faulty: Cases,
    /// The script error of the lowest seed that has one.
    fault: Option<Diagnostic>,
}

#[derive(Clone, Copy, Default)]
struct Cases {
    count: u64,
    /// The lowest.
    seed: Option<u64>,
}

impl Cases {
    fn add(&mut self, seed: u64) {
        self.merge(Self { count: 1, seed: Some(seed) });
    }

    fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.seed = self.seed.into_iter().chain(other.seed).min();
    }
}

impl Tally {
    /// Plays one whole game and counts it, unless the policy fails.
    pub fn play(&mut self, script: &Script, game: &mut Game, seed: u64) -> Result<(), Diagnostic> {
        game.mute();
        let mut fault = None;
        script.play(game, seed, |_, output| fault = fault.take().or_else(|| output.fault().cloned()))?;
        if fault.is_some() {
            self.merge(Self { faulty: Cases { count: 1, seed: Some(seed) }, fault, ..Self::default() });
        }
        self.add(game, seed);
        Ok(())
    }

    fn add(&mut self, game: &Game, seed: u64) {
        let state = game.stage().state();
        self.score.add(state.int(Id::PLAYER, Prop::SCORE), 1);
        self.hp.add(state.int(state.player(), Prop::HP), 1);
        match state.ending() {
            Some(Ending::Won) => self.won.add(seed),
            Some(Ending::Lost) => {
                self.lost.add(seed);
                let cause = match state.get(state.player(), Prop::KILLER).thing() {
                    Some(killer) => state.name(killer),
                    None if state.flag(state.player(), Prop::DEAD) => "(a script's blow)",
                    None => "(lost without dying)",
                };
                self.deaths.entry((state.name(state.here()).to_owned(), cause.to_owned())).or_default().add(seed);
            }
            Some(Ending::Quit) | None => self.unfinished.add(seed),
        }
    }

    pub fn merge(&mut self, other: Self) {
        if other.faulty.seed.is_some_and(|seed| self.faulty.seed.is_none_or(|lowest| seed < lowest)) {
            self.fault = other.fault;
        }
        self.faulty.merge(other.faulty);
        self.won.merge(other.won);
        self.lost.merge(other.lost);
        self.unfinished.merge(other.unfinished);
        self.score.merge(other.score);
        self.hp.merge(other.hp);
        other.deaths.into_iter().for_each(|(cause, cases)| self.deaths.entry(cause).or_default().merge(cases));
    }

    /// The first script error, with how often there was one.
    pub fn fault(&self) -> Option<Diagnostic> {
        let Cases { count, seed } = self.faulty;
        Some(self.fault.clone()?.note(format!("scripts failed in {count} of the games, first with seed {}", seed?)))
    }

    fn runs(&self) -> u64 {
        self.won.count + self.lost.count + self.unfinished.count
    }
}
