//! A turn as a transaction: the action, then any round of combat, `on_turn`, timers, `win` and `lose`. A fault takes
//! it all back.

use ecow::EcoString;

use super::{Flow, Game};
use crate::{
    actions::{
        combat::{
            fight_on,
            round::{self, Side},
            wound,
        },
        look, perform, talk, travel,
    },
    diagnostic::Diagnostic,
    stage::{Act, Blank, Halt, Message, Moment, Outcome, Stage, Style, carry_on, messages},
    state::{Access, Ending, State},
    world::{Id, Trigger, words::counted},
};

messages! {
    WON "won" Ending "{you} {has|have} won.";
    LOST "lost" Ending "{you} {has|have} lost.";
    QUIT "quit" Ending "You leave the game.";
    FINAL_SCORE "final_score" Ending "Final score: {score}, in {turns}.";
    TAKEN_BACK "taken_back" Aside "A script failed, so that did not happen.";
}

impl Game {
    pub(super) fn begin(&mut self, seed: u64) {
        if std::mem::replace(&mut self.started, true) || seed != self.stage().state().seed() {
            self.swap_state(State::new(self.world().clone(), seed), Default::default());
            self.history = Default::default();
        }
        self.open_story();
    }

    /// Plays the opening, in a state that is still as the world was written.
    pub(super) fn open_story(&mut self) {
        let world = self.world().clone();
        if !world.title.is_empty() {
            self.stage().output().write(Style::Heading, |out| out.push_str(&world.title));
        }
        if let Some(intro) = &world.intro {
            self.survive(self.stage().show(Id::STORY, intro));
        }
        // A fault in one of these leaves the others, so that there is a game to play on with.
        self.transact(None, Moment { starting: true, ..Moment::default() }, |stage| {
            carry_on(stage.fire(Id::STORY, Trigger::Start)).map(|()| false)
        });
        if self.stage().is_over() {
            return;
        }
        let arrival = |stage: &Stage| {
            travel::arrive(stage, None)?;
            if stage.moment.get().ran_script { judge(stage).map(|()| false) } else { Ok(false) }
        };
        if self.transact(None, Moment::default(), arrival) == Flow::Stop {
            self.reorient();
        }
    }

    /// Shows the room again after a jump in time. That is no new showing, so it moves no `cycle` on.
    pub(super) fn reorient(&mut self) {
        self.transact(None, Moment::default(), |stage| {
            crate::actions::tiles::find_footing(stage, None);
            let mark = stage.state_mut().mark();
            look::describe(stage).and_then(|()| talk::offer(stage))?;
            let partner = stage.state().partner();
            stage.state_mut().roll_back(mark);
            stage.state_mut().set_partner(partner);
            Ok(false)
        });
    }

    /// Plays one action and what follows from it, and then any more turns of a `fight on`. With a label, `undo` can
    /// take it back by itself.
    pub(super) fn turn(
        &mut self,
        label: Option<&EcoString>,
        timed: bool,
        action: impl FnOnce(&Stage) -> Outcome,
    ) -> Flow {
        /// Turns in one `fight on`, for a fight in which neither side can land a blow.
        const LONGEST_FIGHT: usize = 50;
        let (host, moment) = (self.host.clone(), Moment { will_count: timed, ..Moment::default() });
        self.transact(label, moment, |stage| {
            let counts = play_turn(stage, timed, action)?;
            for _ in 1..LONGEST_FIGHT {
                let Some(attack) = fight_on::next_attack(stage)?.filter(|_| counts) else { break };
                stage.moment.set(moment);
                host.refuel();
                play_turn(stage, timed, |stage| perform::command(stage, &attack))?;
            }
            Ok(counts)
        })
    }

    /// Runs `body`, which says whether it took time, so that it happens whole or not at all.
    pub(super) fn transact(
        &mut self,
        label: Option<&EcoString>,
        moment: Moment,
        body: impl FnOnce(&Stage) -> Outcome<bool>,
    ) -> Flow {
        let stage = &self.host.stage;
        let mark = self.begun.take().unwrap_or_else(|| stage.state_mut().mark());
        let (said, was_over) = (stage.output().len(), stage.is_over());
        stage.moment.set(moment);
        self.host.refuel();
        let outcome = body(stage).and_then(|counts| {
            let ended = !was_over && stage.is_over();
            if ended { stage.display(|| announce_ending(stage)).map(|()| true) } else { Ok(counts) }
        });
        stage.set_act(Act::default());
        let mut forced = stage.forced.borrow_mut();
        let used = std::mem::take(&mut forced.used);
        if let Err(Halt::Fault(fault)) = outcome {
            drop(forced);
            stage.state_mut().roll_back(mark);
            stage.output().truncate(said);
            self.fail(fault);
            return Flow::Stop;
        }
        if used > 0 {
            forced.faces.drain(..used);
        }
        let counts = matches!(outcome, Ok(true));
        stage.state_mut().commit(mark, label.filter(|_| counts));
        Flow::Continue
    }

    /// The result of work that changes nothing, or nothing once its fault has been reported.
    pub(super) fn survive<T>(&self, outcome: Outcome<T>) -> Option<T> {
        outcome
            .map_err(|halt| {
                if let Halt::Fault(fault) = halt {
                    self.fail(fault)
                }
            })
            .ok()
    }

    pub(super) fn tell(&self, message: &Message, blanks: &[(&str, Blank)]) {
        self.survive(self.stage().tell(message, blanks));
    }

    fn fail(&self, fault: Diagnostic) {
        if self.stage().output().fault.is_none() {
            self.stage().output().fault = Some(fault);
            self.host.refuel();
            _ = self.stage().tell(&TAKEN_BACK, &[]);
        }
    }
}

/// Says whether the turn took time.
fn play_turn(stage: &Stage, timed: bool, action: impl FnOnce(&Stage) -> Outcome) -> Outcome<bool> {
    let mut scene = None;
    stage.display(|| {
        scene = Some(Scene::of(stage));
        Ok(())
    })?;
    let acted = act(stage, timed, action)?;
    conclude(stage, acted, scene).map(|()| acted.counts())
}

/// How much the player can see, and of where.
#[derive(Clone, Copy)]
pub(super) struct Scene {
    location: Id,
    horizon: Id,
    is_lit: bool,
}

impl Scene {
    fn of(stage: &Stage) -> Self {
        let state = stage.state();
        Self { location: state.here(), horizon: state.horizon(state.player()), is_lit: state.is_lit() }
    }

    /// Whether the light has come or gone, or what shut the player in has opened.
    fn calls_for_a_look(&self, now: &Self) -> bool {
        let has_emerged = self.horizon != now.horizon && now.horizon == now.location;
        self.location == now.location && (self.is_lit != now.is_lit || has_emerged)
    }
}

/// What the rest of a turn needs to know of its action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Acted {
    /// The verb is one that takes time.
    timed: bool,
    /// The engine did not refuse it.
    accepted: bool,
    /// A script declared that it takes no time.
    free: bool,
    ran_script: bool,
}

impl Acted {
    fn counts(self) -> bool {
        self.timed && self.accepted && !self.free
    }

    /// What two actions come to when they are of one command, such as `take a and b`.
    pub fn and(self, next: Self) -> Self {
        Self {
            timed: next.timed,
            accepted: self.accepted || next.accepted,
            free: self.free || next.free,
            ran_script: self.ran_script || next.ran_script,
        }
    }
}

pub(super) fn act(stage: &Stage, timed: bool, action: impl FnOnce(&Stage) -> Outcome) -> Outcome<Acted> {
    stage.note(|moment| moment.acting = true);
    let outcome = action(stage);
    let accepted = !matches!(outcome, Err(Halt::Refused));
    carry_on(outcome)?;
    stage.note(|moment| (moment.acting, moment.will_count) = (false, false));
    stage.state().note(Access::EndOfAction);
    let Moment { free, ran_script, .. } = stage.moment.get();
    Ok(Acted { timed, accepted, free, ran_script })
}

/// A part of what follows an action. A proof learns each by itself, so that their cases add up and do not multiply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Start,
    /// One side's part in a round of combat.
    Round(Side),
    /// The `on_turn` of the world and of the player's location.
    Surroundings,
    /// The turn of the character at this position among the actors.
    Actor(usize),
    Timer,
}

/// All that follows an action. `scene` is how things stood before it.
fn conclude(stage: &Stage, acted: Acted, scene: Option<Scene>) -> Outcome {
    let mut next = Some(Phase::Start);
    while let Some(phase) = next {
        next = play_phase(stage, acted, phase, scene)?;
    }
    Ok(())
}

/// Returns the next phase, unless the turn is over.
pub(super) fn play_phase(stage: &Stage, acted: Acted, phase: Phase, scene: Option<Scene>) -> Outcome<Option<Phase>> {
    if acted.counts()
        && let next @ Some(_) = pass_time(stage, phase)?
    {
        return Ok(next);
    }
    stage.display(|| {
        let has_changed = |before: Scene| before.calls_for_a_look(&Scene::of(stage));
        let shows_room = !stage.moment.get().showed_room && !stage.is_over() && scene.is_some_and(has_changed);
        if shows_room { look::describe(stage) } else { Ok(()) }
    })?;
    stage.note_sightings()?;
    if acted.counts() || acted.ran_script || stage.state().is_first_turn() {
        judge(stage)?;
    }
    if acted.timed && stage.state().partner().is_some() && !stage.is_over() {
        talk::offer(stage)?;
    }
    Ok(None)
}

/// Returns the next phase, unless there was nothing left to do.
fn pass_time(stage: &Stage, phase: Phase) -> Outcome<Option<Phase>> {
    if phase == Phase::Start {
        stage.state_mut().pass_turn();
    }
    match phase {
        Phase::Start if stage.state().has_rounds() => return Ok(Some(Phase::Round(Side::Allies))),
        Phase::Round(side) => {
            round::play(stage, side)?;
            return Ok(Some(if side == Side::Allies { Phase::Round(Side::Monsters) } else { Phase::Surroundings }));
        }
        Phase::Start | Phase::Surroundings => {
            carry_on(stage.fire(Id::STORY, Trigger::Turn))?;
            let here = stage.state().hooked_location(stage.player().id);
            here.map_or(Ok(()), |here| carry_on(stage.fire(here, Trigger::Turn)))?;
            return Ok(Some(Phase::Actor(0)));
        }
        Phase::Actor(_) | Phase::Timer => {}
    }
    if let Phase::Actor(at) = phase
        && let Some(actor) = { stage.state().actor(at) }
    {
        if stage.state().holder(actor).is_some() {
            carry_on(stage.fire(actor, Trigger::Turn))?;
        }
        return Ok(Some(Phase::Actor(at + 1)));
    }
    let due = if stage.is_over() { None } else { stage.state_mut().pop_due_timer() };
    due.map(|handler| carry_on(stage.call(&handler, None)).map(|()| Phase::Timer)).transpose()
}

pub(super) fn judge(stage: &Stage) -> Outcome {
    for (trigger, ending) in [(Trigger::Win, Ending::Won), (Trigger::Lose, Ending::Lost)] {
        let Some(code) = stage.definition(Id::STORY).rule(trigger).filter(|_| !stage.is_over()) else {
            continue;
        };
        carry_on(stage.holds(Id::STORY, Some(code)).map(|holds| {
            if holds {
                stage.end(ending, Some(stage.world.code(code).written));
            }
        }))?;
    }
    Ok(())
}

fn announce_ending(stage: &Stage) -> Outcome {
    let (ending, score, turns) = (stage.state().ending(), stage.player().score(), stage.state().turn());
    stage.output().gap();
    let message = match ending {
        Some(Ending::Won) => &WON,
        Some(Ending::Lost) if stage.player().is_dead() => &wound::DIED,
        Some(Ending::Lost) => &LOST,
        _ => &QUIT,
    };
    stage.tell(message, &[])?;
    stage.tell(&FINAL_SCORE, &[("score", Blank::Int(score)), ("turns", Blank::Text(&counted(turns as usize, "turn")))])
}
