//! Commands with several nouns, such as `drop a and b`, which do in one turn what would otherwise take more.

use rustc_hash::FxHashSet;

use super::{
    Plan,
    key::{self, hash},
    priority::{self, Priority},
    texts,
};
use crate::{
    actions::{Action, Nouns, perform::Command},
    game::{Acted, Game, Move},
    world::{Id, Need},
};

/// For each verb that takes it, the command with `all`, where that is more than one thing.
pub fn with_all(plan: &Plan, game: &Game, things: &[Id]) -> Vec<Move> {
    let (stage, is_asked) = (game.stage(), game.stage().state().asking() > 0);
    let forms =
        plan.forms.iter().filter(|form| form.noun && !form.direction && !form.is_open() && !form.is_order && !is_asked);
    let mut moves = Vec::new();
    for (form, all) in forms.filter_map(|form| Some((form, form.action().all?))) {
        for second in super::moves::fillings(form.second, things) {
            let nouns = Some(all(&stage.player(), second.map(|second| stage.object(second)).as_ref()))
                .filter(|nouns| nouns.len() > 1);
            moves.extend(
                nouns.map(|nouns| Move::Command(Command { nouns: Some(nouns), ..form.command(None, second, None) })),
            );
        }
    }
    moves
}

/// Lists every command with several nouns that could do something new, one after another.
pub struct Lists {
    things: Vec<Id>,
    /// What only an order or a `<known>` can name.
    unseen: Vec<Id>,
    /// The lists still to be made longer, each with what its action came to.
    open: Vec<(Command, Outcome)>,
    seen: FxHashSet<u64>,
}

type Outcome = (u64, Acted);

impl Lists {
    pub fn new(plan: &mut Plan, game: &mut Game) -> Self {
        let things = priority::nameable(plan, game).to_vec();
        let (mut commands, mut unseen) = (Vec::new(), Vec::new());
        for step in priority::moves(plan, game, &things, Priority::Last, true) {
            let is_open = texts::is_open(&step);
            let filled = if is_open { texts::fill(plan, game, &step, Priority::Last).moves } else { vec![step] };
            for step in filled {
                if let Move::Command(command @ Command { nouns: Some(_), .. }) = step
                    && Action::of(command.verb).takes_lists()
                {
                    let noun = command.nouns.iter().flatten().next().copied();
                    unseen.extend(noun.filter(|noun| !things.contains(noun) && !unseen.contains(noun)));
                    commands.push(Command { nouns: Some(Nouns::new()), topic: None, ..command });
                }
            }
        }
        let mut seen = FxHashSet::default();
        commands.retain(|command| seen.insert(hash(command)));
        let nothing = (key::agenda(&game.stage().state()), Acted::default());
        Self { things, unseen, open: commands.into_iter().map(|command| (command, nothing)).collect(), seen }
    }

    /// The next few lists, or nothing when there are no more. Finding them takes one short run for each thing.
    pub fn next(&mut self, plan: &mut Plan, game: &mut Game) -> Option<(Vec<Move>, u64)> {
        let (command, before) = self.open.pop()?;
        let listed = command.nouns.clone().unwrap_or_default();
        let (mut moves, mut longer, mut changes_state) = (Vec::new(), Vec::new(), !listed.is_empty());
        let unseen = self.unseen.iter().filter(|_| command.actor.is_some() || command.needs[0] == Need::Known);
        for &noun in self.things.iter().chain(unseen).filter(|noun| !listed.contains(noun)) {
            let mut nouns: Nouns = listed.iter().copied().chain([noun]).collect();
            let command = Command { nouns: Some(nouns.clone()), ..command.clone() };
            let step = Move::Command(command.clone());
            let mark = game.stage().state_mut().mark();
            let acted = plan.observe(game, Some(&step), &[], |game| game.act(&step));
            let effect = key::effect_since(&game.stage().state(), mark);
            game.stage().state_mut().roll_back(mark);
            // A script error takes back the whole command.
            let Some(after) = acted.map(|(acted, _)| (effect, acted)) else { continue };
            changes_state |= effect != before.0;
            // Whatever follows a noun that made no difference could follow without it.
            nouns.sort_unstable();
            if after != before && self.seen.insert(hash((Command { nouns: Some(nouns), ..command.clone() }, after))) {
                longer.push((command, after));
            }
            if !listed.is_empty() && (after != before || plan.relevance.watches_commands) {
                moves.push(step);
            }
        }
        if changes_state || plan.relevance.watches_commands {
            self.open.extend(longer);
        }
        Some((moves, self.things.len() as u64))
    }
}
