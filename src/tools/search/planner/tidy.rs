//! Rids a leg of the commands that its search made only to try something, or to let time pass.
//!
//! That must be done before the next leg is sought, as the dice to come depend on every move.

use std::ops::Range;

use super::{
    Context,
    leg::Leg,
    model::{FactId, Manner, Outcome, Var},
    offers::can_make,
    stocks::Stocks,
};
use crate::{
    actions::{perform::Command, wait::WAIT},
    game::{Game, Move},
    state::Field,
    world::Prop,
};

/// A longer leg is left as it is, as each trial plays the whole of it.
const LONGEST: usize = 60;

impl Leg<'_> {
    /// Puts out a light where there is daylight. Then drops each command, or pair of commands, that is not needed.
    /// Where only its turn is, `wait` takes its place.
    pub fn tidy(&mut self, cx: &mut Context, mut steps: Vec<Move>) -> Vec<Move> {
        let wait = Move::Command(Command::new(WAIT.verb()));
        let is_deed = |step: &Move| matches!(step, Move::Command(it) if it.direction.is_none()) && *step != wait;
        let Some(mut left) = (steps.len() <= LONGEST).then(|| self.replay(cx, &steps)).flatten() else { return steps };
        for (switch, [off, on]) in self.switches() {
            for bright in bright_stretches(cx, &steps, switch).into_iter().rev() {
                let mut other = steps.clone();
                if bright.end <= steps.len() {
                    other.insert(bright.end - 1, on.clone());
                }
                other.insert(bright.start, off.clone());
                if let Some(now) = self.replay(cx, &other).filter(|now| *now > left) {
                    (steps, left) = (other, now);
                }
            }
        }
        for at in (0..steps.len()).rev() {
            for (count, waits) in [(2, 0), (1, 0), (2, 2), (1, 1)] {
                // Two walks may be there and back.
                let may_go = |steps: &[Move]| (count, waits) == (2, 0) || steps.iter().all(is_deed);
                if at + count >= steps.len() || !may_go(&steps[at..at + count]) {
                    continue;
                }
                let mut other = steps.clone();
                other.splice(at..at + count, std::iter::repeat_n(wait.clone(), waits));
                let is_as_good = |now: Stocks| left.losses(&now).all(|lost| lost <= waits as u64 / 2);
                if self.replay(cx, &other).is_some_and(is_as_good) {
                    steps = other;
                    break;
                }
            }
        }
        steps
    }

    /// Each flag that makes a resource run out, with the moves that clear it and set it.
    fn switches(&self) -> Vec<(Field, [Move; 2])> {
        let model = &*self.model;
        let with_moves = |&var: &Var| {
            let Var::Field(field) = var else { return None };
            let [off, on] = [false, true].map(|is_on| {
                let sets = |&fact: &FactId| {
                    model[fact].var == var && matches!(&model[fact].outcome, Outcome::Is(it) if it.is_true() == is_on)
                };
                let ways = self.scope.acts.iter().map(|&act| &model[act]).filter(|act| act.gives.iter().any(sets));
                let plainest = ways.min_by_key(|act| act.needs.iter().any(|&need| model[need].var == Var::PLACE))?;
                if let Manner::Act(step) = &plainest.manner { Some(step.clone()) } else { None }
            });
            Some((field, [off?, on?]))
        };
        let mut switches: Vec<_> = self.scope.switches.iter().filter_map(with_moves).collect();
        switches.sort_by_key(|&(field, _)| field);
        switches
    }

    /// What is left of each resource after some moves, if those do all that the leg must. The game is left as it was.
    fn replay(&mut self, cx: &mut Context, steps: &[Move]) -> Option<Stocks> {
        let mark = cx.game.stage().state_mut().mark();
        let is_played = steps.iter().all(|step| {
            let before = Stocks::of(self.scope, &cx.game.stage().state());
            cx.game.ending().is_none()
                && can_make(cx.game, step)
                && cx.make(step)
                && (cx.goal.holds(cx.game) || !before.has_died(&cx.game.stage().state()))
        });
        let is_reached = || {
            let state = cx.game.stage().state();
            self.targets.iter().all(|&target| self.model[target].holds(&state))
        };
        let is_done = is_played && (cx.goal.holds(cx.game) || (is_reached() && self.may_end(cx)));
        let left = is_done.then(|| Stocks::of(self.scope, &cx.game.stage().state()));
        cx.game.stage().state_mut().roll_back(mark);
        left
    }
}

/// The longer runs of states, counted by the moves before them, in which a flag is set though the place is not dark.
fn bright_stretches(cx: &mut Context, steps: &[Move], switch: Field) -> Vec<Range<usize>> {
    let is_bright = |game: &Game| {
        let state = game.stage().state();
        state.field(switch).is_true() && !state.flag(state.here(), Prop::DARK)
    };
    let mut brightness = vec![is_bright(cx.game)];
    let mark = cx.game.stage().state_mut().mark();
    for step in steps {
        cx.make(step);
        brightness.push(is_bright(cx.game));
    }
    cx.game.stage().state_mut().roll_back(mark);
    let mut start = 0;
    let stretches = brightness.chunk_by(bool::eq).filter_map(|run| {
        start += run.len();
        (run[0] && run.len() > 3).then_some(start - run.len()..start)
    });
    stretches.collect()
}
