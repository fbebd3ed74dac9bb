//! Plays one list of commands under many seeds, and counts how the games end.

mod histogram;
mod report;

use std::{collections::BTreeMap, io::Read};

use super::{input::Input, play_file::PlayFile};
use crate::{
    diagnostic::Diagnostic,
    game::{Game, MemorySaves},
    state::Ending,
    world::{Id, Prop},
};
use histogram::Histogram;

/// A play file without its checks and forced rolls.
pub struct Script(Vec<Input>);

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

impl Script {
    pub fn read(file: &mut PlayFile<impl Read>) -> Result<Self, Diagnostic> {
        let mut lines = Vec::new();
        while let Some(line) = file.next()? {
            lines.extend(Input::of(line.step()?));
        }
        Ok(Self(lines))
    }

    /// Plays one whole game, and adds it to a tally.
    pub fn play(&self, game: &mut Game, seed: u64, tally: &mut Tally) {
        game.mute();
        game.keep_saves_in(MemorySaves::default());
        let mut fault = game.start_with(seed).fault().cloned();
        for line in &self.0 {
            fault = fault.or(line.play(game).cloned());
        }
        if fault.is_some() {
            tally.merge(Tally { faulty: Cases { count: 1, seed: Some(seed) }, fault, ..Tally::default() });
        }
        tally.add(game, seed);
    }
}

impl Tally {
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
