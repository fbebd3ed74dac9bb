//! Wins long games by planning, one milestone at a time.
//!
//! `learner` finds out by experiment what moves do and need, which `operators` makes into a `model`. The `relaxed` plan
//! of that model gives an `agenda` of milestones. For each, a `leg` searches real turns within a `scope`. The model may
//! be wrong in any way: only what has really been played is ever returned.

mod agenda;
mod barren;
mod campaign;
mod checklist;
mod drops;
mod estimate;
mod failure;
mod forecast;
mod known;
mod learner;
mod leg;
mod model;
mod offers;
mod operators;
mod outlook;
mod partners;
mod relaxed;
mod scope;
mod sieve;
mod sight;
mod stocks;
mod subjects;
mod tidy;
mod trial;
mod variants;
mod zones;

use std::rc::Rc;

use super::{Goal, Plan};
use crate::game::{Game, Move};
use campaign::{Campaign, Status};
pub use checklist::Checklist;
pub use forecast::Forecast;
use learner::Learner;
use model::Model;

/// What one call of `Planner::run` works with.
pub struct Context<'c, 'g> {
    plan: &'c mut Plan,
    game: &'c mut Game,
    goal: Goal<'g>,
    /// In moves played, or what takes as long.
    work: u64,
    /// Hears of the work done, and says whether there is time for more.
    clock: &'c mut dyn FnMut(u64) -> bool,
    checklist: &'c Checklist,
}

impl Context<'_, '_> {
    /// Plays a turn with the log kept and nothing shown, and says whether its scripts ran without error.
    fn make(&mut self, step: &Move) -> bool {
        self.work += 1;
        self.plan.logged(self.game, |log| log.skips_display = true, |game| game.make(step).is_none())
    }

    fn is_in_time(&mut self) -> bool {
        (self.clock)(self.work) && !self.game.host.is_cut_short()
    }
}

enum Phase {
    Unstarted,
    Learning,
    Planning(Box<(Model, Campaign)>),
    /// It has nothing more to try.
    Over,
}

impl Phase {
    fn plan(mut model: Model, game: &Game) -> Self {
        let campaign = Campaign::new(&mut model, &game.stage().state());
        campaign.map_or(Self::Over, |campaign| Self::Planning((model, campaign).into()))
    }
}

pub struct Planner<'g> {
    goal: Goal<'g>,
    phase: Phase,
    learner: Option<Learner>,
    work: u64,
    pub checklist: Checklist,
}

impl<'g> Planner<'g> {
    /// It knows nothing of tiles, and so does not try where there are any.
    pub fn new(game: &Game, goal: Goal<'g>) -> Self {
        Self {
            goal,
            phase: if game.world().has_tiles { Phase::Over } else { Phase::Unstarted },
            learner: None,
            work: 0,
            checklist: Checklist::default(),
        }
    }

    /// A planner that has nothing to learn, as it takes the model of a forecast.
    pub fn knowing(forecast: &Forecast, game: &Game, goal: Goal<'g>) -> Self {
        Self { phase: Phase::plan(forecast.model.clone(), game), ..Self::new(game, goal) }
    }

    /// Finishes learning, and returns what that tells of other states. The game must stand where the planner started.
    pub fn forecast(
        &mut self,
        plan: &mut Plan,
        game: &mut Game,
        clock: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Forecast> {
        while matches!(self.phase, Phase::Unstarted | Phase::Learning) && clock(self.work) && !game.host.is_cut_short()
        {
            self.run(plan, game, 1, clock);
        }
        let Phase::Planning(planning) = &self.phase else { return None };
        Forecast::new(planning.0.clone(), &game.stage().state())
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// How often it has had to go back, unless it has given up.
    pub fn setbacks(&self) -> Option<u32> {
        match &self.phase {
            Phase::Unstarted | Phase::Learning => Some(0),
            Phase::Planning(planning) => Some(planning.1.retreats()),
            Phase::Over => None,
        }
    }

    /// Whether it is learning at length, as a quick look has not been enough.
    pub fn is_studying(&self) -> bool {
        matches!(self.phase, Phase::Learning) && self.learner.as_ref().is_some_and(Learner::is_deepened)
    }

    /// Works for about so many moves, and returns any way that it has found. It leaves the game as it found it.
    pub fn run(
        &mut self,
        plan: &mut Plan,
        game: &mut Game,
        moves: u64,
        clock: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Vec<Rc<str>>> {
        // Made-up states reach nothing, whatever hooks they enter.
        let (last, trace) = (self.work.saturating_add(moves), game.stage().trace.take());
        let cx = &mut Context { plan, game, goal: self.goal, work: self.work, clock, checklist: &self.checklist };
        let mut way = None;
        while way.is_none() && cx.work < last && cx.is_in_time() {
            match (&mut self.phase, &mut self.learner) {
                (Phase::Unstarted, _) => (self.phase, self.learner) = (Phase::Learning, Some(Learner::new(cx))),
                (Phase::Learning, Some(learner)) => {
                    if !learner.advance(cx) {
                        let model = operators::model(learner, &cx.game.stage().state());
                        let next = Phase::plan(model, cx.game);
                        if matches!(&next, Phase::Planning(it) if it.1.is_whole) || !learner.deepen() {
                            self.phase = next;
                        } else {
                            // The others have a turn first.
                            break;
                        }
                    }
                }
                (Phase::Planning(planning), learner) => match planning.1.advance(cx, &mut planning.0) {
                    Status::Won(commands) => way = Some(commands),
                    _ if planning.1.retreats() > 0 && learner.as_mut().is_some_and(Learner::deepen) => {
                        self.phase = Phase::Learning;
                    }
                    Status::Lost => self.phase = Phase::Over,
                    Status::Going => {}
                },
                _ => break,
            }
        }
        self.work = cx.work;
        cx.game.stage().trace.replace(trace);
        way
    }
}
