//! The states that `restart`, `restore` and reloads have replaced, so that `undo` can go back past them.
//!
//! Each state keeps the journal of its own turns. Once that is spent, `undo` goes on in the state before it.

use std::{collections::VecDeque, sync::Arc};

use ecow::EcoString;

use super::{
    Game,
    leftovers::Leftovers,
    restore::{Restored, restore},
    save::Save,
    saves::Autosaved,
};
use crate::{
    actions::tiles::find_footing,
    limits,
    stage::Moment,
    state::State,
    world::{Entity, World},
};

/// What goes with a state from the moment that it is put in place.
#[derive(Default)]
pub struct Origin {
    first_turn: i64,
    pub leftovers: Leftovers,
}

#[derive(Default)]
pub struct History {
    /// Oldest first.
    replaced: VecDeque<Replaced>,
    weight: usize,
}

struct Replaced {
    /// Not the game's own, if that has been reloaded since.
    world: Arc<World>,
    state: State,
    origin: Origin,
    /// The command that left this game for another. A reload is no command, so `undo` passes straight through it.
    left_by: Option<(EcoString, Autosaved)>,
    weight: usize,
}

impl Origin {
    /// Whether `undo` has come all the way back, rather than to the oldest turn that the journal had room for.
    fn is_reached(&self, state: &State) -> bool {
        state.turn() == self.first_turn
    }
}

impl History {
    /// Keeps a state, and forgets the oldest ones if there are then too many.
    fn push(&mut self, replaced: Replaced) {
        self.weight += replaced.weight;
        self.replaced.push_back(replaced);
        while self.replaced.len() > limits::UNDO_TURNS
            || (self.weight > limits::STORED_BYTES && self.replaced.len() > 1)
        {
            self.weight -= self.replaced.pop_front().map_or(0, |oldest| oldest.weight);
        }
    }

    /// Takes out the latest state that has something to undo, with that undone.
    fn step_back(&mut self, autosaved: &mut Autosaved) -> Option<(Replaced, Undone)> {
        loop {
            let mut latest = self.replaced.pop_back()?;
            self.weight -= latest.weight;
            if let Some((command, its_autosave)) = latest.left_by.take() {
                *autosaved = its_autosave;
                return Some((latest, Undone { command, other_game: true }));
            }
            if let Some(command) = latest.state.undo() {
                return Some((latest, Undone { command, other_game: false }));
            }
            if !latest.origin.is_reached(&latest.state) {
                *self = Self::default();
            }
        }
    }
}

impl Game {
    /// Puts another state in place, and keeps this one for `undo`. With a command, that is another game.
    pub(super) fn replace_state(&mut self, state: State, leftovers: Leftovers, command: Option<&str>) {
        if let Some(mark) = self.begun {
            self.stage().state_mut().roll_back(mark);
        }
        let (state, origin) = self.swap_state(state, leftovers);
        let left_by = command.map(|command| (command.into(), std::mem::take(&mut self.autosaved)));
        let world = self.world().clone();
        // A reload leaves nothing else to keep its old world alive.
        let weight = state.weight() + origin.leftovers.weight() + command.map_or_else(|| weight_of(&world), str::len);
        if std::mem::replace(&mut self.started, true) {
            self.history.push(Replaced { world, state, origin, left_by, weight });
        }
    }

    /// Moves the game into an edited version of its world, as a save would carry it. Its turns can still be undone.
    pub(crate) fn reload(&mut self, world: Arc<World>) {
        let untouched = self.autosaved.untouched == Some(self.to_save().progress());
        let Self { host, grammar, .. } = Self::new(world, 0);
        let Restored { state, leftovers, .. } = restore(&host, self.to_save());
        self.replace_state(state, leftovers, None);
        // The new state has yet to move to the new stage.
        std::mem::swap(&mut *self.stage().state_mut(), &mut *host.stage.state_mut());
        host.stage.trace.swap(&self.stage().trace);
        (self.host, self.grammar) = (host, grammar);
        self.regain_footing();
        if untouched {
            self.autosaved.untouched = Some(self.to_save().progress());
        }
    }

    /// Takes back the last turn, `restart` or `restore`.
    pub(super) fn take_back(&mut self) -> Option<Undone> {
        if let Some(command) = self.stage().state_mut().undo() {
            return Some(Undone { command, other_game: false });
        }
        if !self.origin.is_reached(&self.stage().state()) {
            return None;
        }
        let (earlier, undone) = self.history.step_back(&mut self.autosaved)?;
        if Arc::ptr_eq(&earlier.world, self.world()) {
            *self.stage().state_mut() = earlier.state;
            self.origin = earlier.origin;
        } else {
            // A journal makes sense only in its own world, so it stays there and the game is carried over.
            let Replaced { world, state, origin, .. } = &earlier;
            let save = Save::new(world, state, origin.leftovers.set_aside(world, state));
            let Restored { state, leftovers, .. } = restore(&self.host, save);
            self.swap_state(state, leftovers);
            self.history.push(earlier);
            self.regain_footing();
        }
        Some(undone)
    }

    /// Moves the player off a tile that an edit has walled up, without a word.
    pub(super) fn regain_footing(&mut self) {
        self.transact(None, Moment::default(), |stage| {
            find_footing(stage, None);
            Ok(false)
        });
    }

    /// Puts a state in place, and returns the one that was there.
    pub(super) fn swap_state(&mut self, state: State, leftovers: Leftovers) -> (State, Origin) {
        self.begun = None;
        let origin = std::mem::replace(&mut self.origin, Origin { first_turn: state.turn(), leftovers });
        (std::mem::replace(&mut *self.stage().state_mut(), state), origin)
    }
}

pub struct Undone {
    pub command: EcoString,
    /// The command was a `restart` or a `restore`.
    pub other_game: bool,
}

/// Roughly the bytes that a world takes.
fn weight_of(world: &World) -> usize {
    world.entities.len() * size_of::<Entity>()
        + world.files.iter().map(|file| 2 * file.source.text.len()).sum::<usize>()
}
