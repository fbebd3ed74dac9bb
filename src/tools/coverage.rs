//! Which of a world's locations, hooks and endings play has reached.

use std::fmt::Write;

use rustc_hash::FxHashSet;

use crate::{
    diagnostic::{Span, printable},
    game::Game,
    script::analysis::Analysis,
    stage::Event,
    world::{Address, Classes, CodeId, Role},
};

#[derive(Default)]
pub struct Coverage(FxHashSet<Event>);

impl Coverage {
    /// Has a game keep a trace, for `gather`.
    pub fn watch(game: &Game) {
        game.stage().trace.replace(Some(Vec::new()));
    }

    /// Takes in what has happened in a game since the last time.
    pub fn gather(&mut self, game: &Game) {
        self.0.extend(game.stage().trace.borrow_mut().iter_mut().flat_map(|trace| trace.drain(..)));
    }

    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// How much of each sort was reached, and a line for everything that was not.
    pub fn report(&self, game: &Game) -> String {
        let world = game.world();
        let locations = world
            .all(Classes::LOCATIONS)
            .map(|id| (Event::Entered(id), world.entity(id).written, world.entity(id).id.to_string()));
        let live: FxHashSet<_> = world.live_code().collect();
        let hooks = (0..)
            .map(CodeId)
            .zip(&world.code)
            .filter(|(id, code)| matches!(code.role, Role::Hook | Role::Method(_)) && live.contains(id));
        let hooks = hooks.map(|(id, code)| (Event::Ran(id), code.written, code.label.clone()));
        let endings = Analysis::of(&game.host)
            .survey()
            .endings
            .into_iter()
            .map(|(ending, at)| (Event::Ended(ending, Some(at)), at, ending.name().to_owned()));

        let is_builtin = |address: &Address| matches!(address, Address::Builtin(_));
        let is_own =
            |address: &Address| !address.is_library() && is_builtin(address) == is_builtin(&world.files[0].address);
        let mut report = String::new();
        let mut section = |sort: &str, all: Vec<(Event, Span, String)>| {
            // The author of a library, or of a built-in base, has tested it.
            let all: Vec<_> = all.into_iter().filter(|(_, at, _)| is_own(&world.file(at.file).address)).collect();
            let mut missed: Vec<_> = all.iter().filter(|(event, ..)| !self.0.contains(event)).collect();
            missed.sort_by_key(|(_, at, _)| *at);
            _ = writeln!(report, "{sort}: {} of {} reached", all.len() - missed.len(), all.len());
            for (_, at, name) in missed {
                _ = writeln!(report, "  {}: never reached: {name}", world.place(*at));
            }
        };
        section("Locations", locations.collect());
        section("Hooks", hooks.collect());
        section("Endings", endings.collect());
        printable(&report)
    }
}
