//! Short looks ahead from where the game stands, each of which leaves it as it was.

use smallvec::SmallVec;

use super::{
    Context,
    model::{Fact, FactId, Manner, Model, Need, NeedId, Operator, OperatorId, Outcome, Var},
    scope::Scope,
    stocks::Stocks,
};
use crate::{
    actions::{perform::Command, wait::WAIT},
    game::{Game, Move},
};

/// Turns for which a way out is tried.
const STRUGGLE: usize = 3;
const LONGEST_WAIT: usize = 300;

/// The `wait`s after which a need is met, if that takes more than one. It gives up once nothing in scope has changed
/// for `patience` turns.
pub fn wait_for(cx: &mut Context, need: &Need, scope: &Scope, patience: u64) -> Option<SmallVec<Move, 1>> {
    let wait = Move::Command(Command::new(WAIT.verb()));
    let (mut before, mut still) = (scope.look(&cx.game.stage().state()), 0);
    let mark = cx.game.stage().state_mut().mark();
    let last = (1..=LONGEST_WAIT).find(|_| {
        let has_failed = !cx.make(&wait);
        let state = cx.game.stage().state();
        let now = scope.look(&state);
        still = if std::mem::replace(&mut before, now) == now { still + 1 } else { 0 };
        has_failed || state.is_over() || state.asking() > 0 || need.holds(&state) || still > patience
    });
    let is_met = need.holds(&cx.game.stage().state());
    cx.game.stage().state_mut().roll_back(mark);
    last.filter(|&turns| is_met && turns > 1).map(|turns| std::iter::repeat_n(wait, turns).collect())
}

/// Whether an action that has all that it needs is carried out, and yet moves none of the counters that it should.
pub fn is_empty_promise(cx: &mut Context, model: &Model, operator: OperatorId) -> bool {
    let Operator { manner: Manner::Act(step), needs, gives, rolled: false, .. } = &model[operator] else {
        return false;
    };
    let counter = |&fact: &FactId| match model[fact] {
        Fact { var: Var::Field(field), outcome: Outcome::Counts(_), .. } => Some(field),
        _ => None,
    };
    let counters: Vec<_> = gives.iter().filter_map(counter).collect();
    let values = |game: &Game| -> Vec<_> { counters.iter().map(|&it| game.stage().state().field(it)).collect() };
    let is_ready =
        |&need: &NeedId| matches!(model[need].var, Var::Sees(_)) || model[need].holds(&cx.game.stage().state());
    if counters.is_empty() || !needs.iter().all(is_ready) {
        return false;
    }
    let (before, turn) = (values(cx.game), cx.game.stage().state().turn());
    let mark = cx.game.stage().state_mut().mark();
    let is_empty = cx.make(step) && cx.game.stage().state().turn() > turn && values(cx.game) == before;
    cx.game.stage().state_mut().roll_back(mark);
    is_empty
}

/// Whether wanderers would kill the player before any walk led away.
pub fn is_cornered(game: &mut Game, model: &Model, scope: &Scope) -> bool {
    let here = game.stage().here();
    let walks = scope.walks.get(&here).into_iter().flatten().filter(|_| !model.restless.is_empty());
    let steps =
        walks.filter_map(|&walk| if let Manner::Walk(step, ..) = &model[walk].manner { Some(step) } else { None });
    let stocks = Stocks::of(scope, &game.stage().state());
    let start = game.stage().state_mut().mark();
    let mut is_cornered = false;
    'turns: for _ in 0..STRUGGLE {
        let (mut was_fatal, mut held_back, turn) = (false, None, game.stage().state().turn());
        for step in steps.clone() {
            let mark = game.stage().state_mut().mark();
            game.make(step);
            let mut state = game.stage().state_mut();
            match () {
                () if stocks.has_died(&state) => was_fatal = true,
                () if state.here() != here => break 'turns,
                () if state.turn() > turn => held_back = held_back.or(Some(step)),
                () => {}
            }
            state.roll_back(mark);
        }
        is_cornered = was_fatal && held_back.is_none();
        let Some(step) = held_back else { break };
        game.make(step);
    }
    game.stage().state_mut().roll_back(start);
    is_cornered
}
