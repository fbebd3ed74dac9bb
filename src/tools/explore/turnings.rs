//! The ways to stray from a known win: another move at some step, or a step left out.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{DeadEnd, Standing, judge::Judge};
use crate::{
    diagnostic::Source,
    game::Game,
    state::Field,
    tools::search::{Goal, NodeId, Search},
    world::{Classes, Id, Prop, Value},
};

/// The wanderer walks everywhere from one step in this many.
const ROAMING: usize = 12;

type Changes = Vec<(Field, Value)>;

/// A known win, and how far its turnings have been tried.
pub struct Walkthrough {
    commands: Vec<Rc<str>>,
    /// The wanderer's state ahead of each command.
    states: Vec<NodeId>,
    /// What holds at its end, if that may be more than a win.
    aim: Option<Source>,
    /// Every value that it gives a field.
    deeds: FxHashSet<(Field, Value)>,
    /// The deeds whose harm has been tried, each with its lasting changes.
    tried: FxHashSet<(Rc<str>, Changes)>,
    /// The steps of both passes that have been made.
    done: usize,
}

impl Walkthrough {
    /// Adds its states to the wanderer's, and has the wanderer walk everywhere from some of them.
    pub fn new(
        game: &mut Game,
        wanderer: &mut Search,
        judge: &mut Judge,
        commands: Vec<Rc<str>>,
        aim: Option<Source>,
    ) -> Self {
        let mut states = wanderer.follow(&mut judge.plan, game, NodeId::ROOT, &commands);
        states.truncate(commands.len());
        states.iter().rev().step_by(ROAMING).for_each(|&state| judge.roam(wanderer, game, state));
        let (start, mut deeds) = (game.stage().state_mut().mark(), FxHashSet::default());
        for command in &commands {
            deeds.extend(judge.plan.changes(game, command).into_iter().map(|(field, _, after)| (field, after)));
        }
        game.stage().state_mut().roll_back(start);
        Self { commands, states, aim, deeds, tried: FxHashSet::default(), done: 0 }
    }

    pub fn steps(&self) -> usize {
        self.states.len()
    }

    /// The steps whose likeliest turnings have been tried.
    pub fn steps_tried(&self) -> usize {
        self.done.min(self.steps())
    }

    pub fn is_done(&self) -> bool {
        self.done == 2 * self.steps()
    }

    /// Tries the turnings of the next step. It goes along the way twice: first for the deeds that cannot be undone, as
    /// those are most of the traps, and then for all others. Returns those after which the aim seems out of reach.
    pub fn advance(&mut self, game: &mut Game, wanderer: &mut Search, judge: &mut Judge) -> Vec<DeadEnd> {
        let (at, is_first_pass) = (self.done % self.steps(), self.done < self.steps());
        self.done += 1;
        if is_first_pass {
            return self.try_deeds(game, wanderer, judge, at);
        }
        wanderer.turn_aside(&mut judge.plan, game, self.states[at]);
        let spot = |at: usize| self.states.get(at).map(|&state| wanderer.tree[state].identity.spot);
        if spot(at + 1) == spot(at) {
            self.leave_out(game, wanderer, judge, at);
        }
        Vec::new()
    }

    /// Hands the wanderer each deed with a new lasting change that looks fatal, and checks the others against the aim.
    fn try_deeds(&mut self, game: &mut Game, wanderer: &mut Search, judge: &mut Judge, at: usize) -> Vec<DeadEnd> {
        let (mut found, mut fatal) = (Vec::new(), Vec::new());
        wanderer.tree.go(&mut game.stage().state_mut(), self.states[at]);
        let deeds = if judge.forecast.is_some() { judge.plan.likely_deeds(game) } else { Vec::new() };
        judge.moves += 5 * deeds.len() as u64;
        for command in deeds {
            let mark = game.stage().state_mut().mark();
            let mut changes = judge.plan.changes(game, &command);
            let moved: Changes = changes
                .iter()
                .filter(|(field, ..)| matches!(field, Field::Value(id, Prop::AT) if *id != Id::PLAYER))
                .filter(|(.., to)| to.thing().is_some_and(|to| game.stage().state().is(to, Classes::LOCATIONS)))
                .map(|(field, _, to)| (*field, to.clone()))
                .collect();
            changes.retain(|(field, before, after)| {
                judge.forecast.as_ref().is_some_and(|forecast| forecast.is_for_good(*field, before, after))
            });
            let lasting = changes.into_iter().map(|(field, _, after)| (field, after));
            let lasting: Vec<_> = lasting.filter(|change| !self.deeds.contains(change)).collect();
            let is_new =
                !lasting.is_empty() && game.ending().is_none() && self.tried.insert((command.clone(), lasting.clone()));
            let (is_fatal, is_meant) = (is_new && judge.looks_lost(game), is_new && super::is_meant(game));
            game.stage().state_mut().roll_back(mark);
            if is_fatal {
                fatal.push(command);
            } else if is_new && !is_meant {
                found.extend(self.spoils_aim(game, judge, at, command, &lasting, &moved));
            }
        }
        wanderer.tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
        fatal.into_iter().for_each(|command| _ = wanderer.follow(&mut judge.plan, game, self.states[at], &[command]));
        found
    }

    /// Plays on without one command, and hands that to the wanderer if it ends in a state that looks lost.
    fn leave_out(&self, game: &mut Game, wanderer: &mut Search, judge: &mut Judge, at: usize) {
        wanderer.tree.go(&mut game.stage().state_mut(), self.states[at]);
        let (mark, mut played, mut failures) = (game.stage().state_mut().mark(), Vec::new(), 0);
        for command in &self.commands[at + 1..] {
            let before = game.stage().state_mut().mark();
            let turn = game.stage().state().turn();
            game.try_line(command);
            judge.moves += 1;
            failures += usize::from(game.stage().state().turn() == turn);
            if game.ending().is_some() || failures > self.commands.len().min(60) {
                game.stage().state_mut().roll_back(before);
                break;
            }
            played.push(command.clone());
        }
        let is_lost = judge.looks_lost(game);
        game.stage().state_mut().roll_back(mark);
        wanderer.tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
        if is_lost {
            wanderer.follow(&mut judge.plan, game, self.states[at], &played);
        }
    }

    /// Makes only the lasting changes of a turning, so that the dice fall as before, and plays the rest of the way.
    /// A thing that is changed for good is also left in any location that the turning `moved` it to, as it may be stuck there.
    fn spoils_aim(
        &self,
        game: &mut Game,
        judge: &mut Judge,
        at: usize,
        command: Rc<str>,
        lasting: &[(Field, Value)],
        moved: &[(Field, Value)],
    ) -> Option<DeadEnd> {
        let aim = self.aim.as_ref()?;
        let mark = game.stage().state_mut().mark();
        let is_changed = |(place, _): &&(Field, Value)| {
            lasting
                .iter()
                .any(|(field, _)| matches!(*field, Field::Value(id, _) if *place == Field::Value(id, Prop::AT)))
        };
        for (field, value) in moved.iter().filter(is_changed).chain(lasting) {
            game.stage().state_mut().set_field(*field, value.clone());
        }
        self.commands[at..].iter().for_each(|command| game.try_line(command));
        judge.moves += (self.commands.len() - at) as u64;
        let is_spoilt = !Goal::Condition(aim).holds(game) && !game.host.is_cut_short();
        game.stage().state_mut().roll_back(mark);
        let name = |(field, _): &(Field, Value)| match *field {
            Field::Value(id, Prop::AT) => format!("`{}` is gone", game.stage().state().id_name(id)),
            Field::Value(id, prop) => {
                let owner = Some(game.stage().state().id_name(id).clone()).filter(|name| !name.is_empty());
                format!("`{}.{}` has changed", owner.as_deref().unwrap_or("vars"), game.world().prop_name(prop))
            }
            _ => "something has been said".to_owned(),
        };
        let why = vec![
            format!("{}, and no way is known to undo that.", lasting.iter().map(name).collect::<Vec<_>>().join(", ")),
            format!("The rest of the walkthrough then fails `{}`.", aim.text),
        ];
        let commands = self.commands[..at].iter().cloned().chain([command]).collect();
        is_spoilt.then_some(DeadEnd { commands, standing: Standing::MissesAim, seed: None, out_of_time: false, why })
    }
}
