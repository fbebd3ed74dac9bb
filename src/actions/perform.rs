//! The path of every action, whoever does it: sight and reach, `before` hooks, the action itself, `after` hooks.

use std::sync::Arc;

use super::{
    Action, Attempt, Nouns, Range, Run,
    examine::{EXAMINE, READ},
    open,
};
use crate::{
    stage::{Act, Blank, Cause, Halt, Outcome, Perception, Stage, carry_on, messages},
    state::entities::{Character, Object},
    world::{CodeId, Direction, Id, Need, Trigger, VerbId},
};

messages! {
    NOTHING_MEANT "nothing_meant" Prose "There is nothing here to {verb}.";
    NOTHING_HAPPENS "nothing_happens" Prose "Nothing happens.";
    ONE_OF_SEVERAL "one_of_several" Things "{noun}:";
    TOO_FAR "too_far" Prose "{actor} {is|are} too far from {noun}.";
    OUT_OF_SIGHT "out_of_sight" Prose "{actor} cannot see {noun}.";
    DISOBEYED "disobeyed" Prose "{actor} {has|have} better things to do.";
}

/// A command as understood: one verb, for any number of nouns. Its other fields are as in `Act`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    pub actor: Option<Id>,
    pub cause: Cause,
    pub verb: VerbId,
    /// `None` if the pattern has no noun.
    pub nouns: Option<Nouns>,
    pub second: Option<Id>,
    pub needs: [Need; 2],
    pub on_top: bool,
    pub direction: Option<Direction>,
    pub text: Option<Arc<str>>,
    pub number: Option<i64>,
    pub topic: Option<usize>,
}

impl Command {
    pub fn new(verb: VerbId) -> Self {
        let Act { actor, cause, second, needs, on_top, direction, text, number, topic, .. } = Act::default();
        Self { actor, cause, verb, nouns: None, second, needs, on_top, direction, text, number, topic }
    }

    /// Giving an order takes time, whatever the order.
    pub fn takes_time(&self, stage: &Stage) -> bool {
        self.actor.is_some() || takes_time(stage, self.verb)
    }

    pub fn actor(&self, stage: &Stage) -> Character {
        let actor = self.actor.unwrap_or_else(|| stage.state().player());
        stage.object(actor).character().expect("only a character is made to act")
    }

    fn act(&self, noun: Option<Id>) -> Act {
        let Self { actor, cause, verb, second, needs, on_top, number, topic, .. } = *self;
        let (direction, text) = (self.direction.clone(), self.text.clone());
        Act { actor, cause, verb: Some(verb), noun, second, needs, on_top, direction, text, number, topic }
    }
}

fn takes_time(stage: &Stage, verb: VerbId) -> bool {
    stage.world.verb(verb).takes_time.unwrap_or(Action::of(verb).takes_time)
}

/// Performs a command for each of its nouns. It counts as refused only if every one was.
pub fn command(stage: &Stage, command: &Command) -> Outcome {
    let implied = Action::of(command.verb).implied.filter(|_| command.nouns.is_none());
    let implied = implied.map(|implied| implied(&command.actor(stage)));
    let needs_none = |nouns: &&Nouns| nouns.is_empty() && stage.world.verb(command.verb).run.is_some();
    match command.nouns.as_ref().or(implied.as_ref().filter(|nouns| !needs_none(nouns))).map(|nouns| &nouns[..]) {
        None => single(stage, command, None),
        Some([]) => stage.during(command.act(None), || nothing(&Attempt::new(stage, &command.act(None))?)),
        Some(&[noun]) if !stage.is_over() => single(stage, command, Some(noun)),
        Some(nouns) => for_each(stage, command, nouns),
    }
}

fn for_each(stage: &Stage, command: &Command, nouns: &[Id]) -> Outcome {
    let actor = command.actor(stage);
    let scene = || (stage.state().location(actor.id), stage.state().player());
    let (start, asking) = (scene(), stage.state().asking());
    let holders: Vec<_> = nouns.iter().map(|&noun| stage.state().holder(noun)).collect();
    let mut outcome = Err(Halt::Refused);
    for (&noun, holder) in nouns.iter().zip(holders) {
        // What was done with one noun may have carried the actor, or the next noun, away.
        if stage.is_over() || scene() != start || stage.state().asking() > asking {
            break;
        }
        if stage.state().holder(noun) != holder && !stage.sees(actor.id, noun)? {
            continue;
        }
        // A description need not say what it is of.
        if command.actor.is_none()
            && command.cause == Cause::Typed
            && [&EXAMINE, &READ].iter().any(|it| it.verb() == command.verb)
        {
            stage.tell_of(&ONE_OF_SEVERAL, noun)?;
        }
        match single(stage, command, Some(noun)) {
            Err(Halt::Refused) => {}
            fault @ Err(Halt::Fault(_)) => return fault,
            done => outcome = outcome.or(done),
        }
    }
    outcome
}

/// Performs a command in the middle of another, which scripts see again afterwards.
pub fn nested(stage: &Stage, inner: &Command) -> Outcome {
    stage.during(Act::default(), || command(stage, inner))
}

/// Performs a command for one noun, or for none. The rest of the turn sees it only if it is the player's own.
pub fn single(stage: &Stage, command: &Command, noun: Option<Id>) -> Outcome {
    let mut act = command.act(noun);
    if act.actor.is_none() || act.cause != Cause::Typed {
        return perform(stage, act);
    }
    (Action::of(command.verb).prepare)(stage, &mut act);
    stage.during(act.clone(), || hear_order(&Attempt::new(stage, &act)?).and_then(|()| perform(stage, act.clone())))
}

fn hear_order(attempt: &Attempt) -> Outcome {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    let is_possible = attempt.act.verb.is_some_and(|verb| Action::of(verb).for_anyone);
    match stage.definition(actor.id).rule(Trigger::Obeys).filter(|_| is_possible) {
        Some(obeys) if stage.holds(actor.id, Some(obeys))? => Ok(()),
        _ => attempt.refuse(&DISOBEYED, actor),
    }
}

pub fn perform(stage: &Stage, mut act: Act) -> Outcome {
    let verb = act.verb.expect("an action has a verb");
    let (action, written) = (Action::of(verb), stage.world.verb(verb));
    (action.prepare)(stage, &mut act);
    stage.set_act(act.clone());
    let attempt = Attempt::new(stage, &act)?;
    attempt.refuse_if(!attempt.is_players() && !action.for_anyone, &DISOBEYED, &attempt.actor)?;
    if let Some(general) = fallback(&attempt, action) {
        stage.note(|moment| {
            moment.free |= attempt.is_players() && act.cause == Cause::Typed && !takes_time(stage, general)
        });
        return perform(stage, Act { verb: Some(general), ..act.clone() });
    }
    let range = written.touches.map_or(action.range, |touches| if touches { Range::Touch } else { Range::Sight });
    for (noun, need) in [act.noun, act.second].into_iter().zip(act.needs) {
        noun.map_or(Ok(()), |noun| approach(&attempt, &stage.object(noun), need, range))?;
    }

    let said = stage.output().len();
    let run = || match (written.run, action.run, act.noun) {
        (Some(code), ..) => stage.run_hook(Id::STORY, code),
        (_, Run::Plain(run), _) => run(&attempt),
        (_, Run::On(run), Some(noun)) => run(&attempt, &stage.object(noun)),
        _ => nothing(&attempt),
    };
    between_hooks(&attempt, || if action.only_shows && written.run.is_none() { stage.display(run) } else { run() })?;
    let is_empty_verb = action.name.is_empty() && written.run.is_none() && attempt.is_players_will();
    match attempt.held_reply.take().or(is_empty_verb.then_some(&NOTHING_HAPPENS)) {
        Some(reply) if stage.output().len() == said && stage.state().asking() == 0 => attempt.report(reply),
        _ => Ok(()),
    }
}

/// The more general verb to do instead, if neither the engine nor the world answers this one.
fn fallback(attempt: &Attempt, action: &Action) -> Option<VerbId> {
    let (stage, fallback, verb) = (attempt.stage, action.fallback.as_ref()?, attempt.act.verb?);
    let is_answered = stage.world.verb(verb).run.is_some() || has_own_hook(attempt) || (fallback.is_answered)(attempt);
    Some(fallback.to.verb()).filter(|&general| !is_answered && stage.world.verb(general).enabled)
}

/// Whether any hook that sees an action names its verb.
pub fn has_own_hook(attempt: &Attempt) -> bool {
    let verb = attempt.verb();
    attempt.stage.world.verb(verb).is_named && owners(attempt).any(|owner| attempt.is_hooked(owner, verb))
}

/// Refuses unless the actor can get at a thing as it needs to.
fn approach(attempt: &Attempt, thing: &Object, need: Need, range: Range) -> Outcome {
    let (stage, actor, cause) = (attempt.stage, &attempt.actor, attempt.act.cause);
    if need == Need::Known || *thing == **actor {
        return Ok(());
    }
    // The parser has looked for the player already, and `perform` can name anything.
    let must_see = !attempt.is_players() || matches!(cause, Cause::Scripted | Cause::Quiet);
    if must_see || (range == Range::Touch && stage.has_views(actor.id)) {
        match stage.perceive(actor.id, thing.id)? {
            Perception::Unseen if must_see => return attempt.refuse(&OUT_OF_SIGHT, thing),
            Perception::Distant if range == Range::Touch => return attempt.refuse(&TOO_FAR, thing),
            _ => {}
        }
    }
    if range == Range::Touch
        && let Some(shut) = stage.barrier(actor.id, thing.id)
    {
        return attempt.refuse(&open::IS_CLOSED, &stage.object(shut));
    }
    attempt.refuse_if(range != Range::Sight && attempt.is_players() && !actor.is_near(thing), &TOO_FAR, thing)?;
    if need == Need::Held { attempt.hold(thing) } else { Ok(()) }
}

/// Whose hooks see an action, in order.
fn owners(attempt: &Attempt) -> impl Iterator<Item = Id> + Clone {
    let Act { noun, second, .. } = *attempt.act;
    let location = attempt.stage.state().hooked_location(attempt.actor.id);
    [Some(Id::STORY), location, noun, second.filter(|_| second != noun)].into_iter().flatten()
}

/// An owner's `before` or `after` hooks that see this actor.
pub fn hooks<'a>(attempt: &'a Attempt, owner: Id, trigger: Trigger) -> impl Iterator<Item = CodeId> + 'a {
    let hooks = attempt.stage.definition(owner).hooks(trigger);
    hooks.filter(|&code| attempt.is_players() || attempt.stage.world.code(code).sees_anyone)
}

/// Runs an action between its `before` and `after` hooks.
pub fn between_hooks(attempt: &Attempt, run: impl FnOnce() -> Outcome) -> Outcome {
    let stage = attempt.stage;
    let Some(verb) = attempt.act.verb.filter(|&verb| stage.world.verb(verb).is_hooked) else { return done(run()) };
    let is_unwatched = attempt.action().essential || attempt.action().is_shorthand;
    let verbs = if is_unwatched { &[Some(verb)][..] } else { &[None, Some(verb)] };
    let mut watchers = owners(attempt).flat_map(|owner| verbs.iter().map(move |&verb| (owner, verb)));
    let before = watchers.clone().try_for_each(|(owner, verb)| {
        interrupt(stage, &attempt.actor, owner, hooks(attempt, owner, Trigger::Before(verb)))
    });
    done(before.and_then(|()| run()))?;
    watchers.try_for_each(|(owner, verb)| {
        carry_on(hooks(attempt, owner, Trigger::After(verb)).try_for_each(|code| stage.run_hook(owner, code)))
    })
}

/// An action that a script did in its own way has succeeded.
fn done(outcome: Outcome) -> Outcome {
    if let Err(Halt::Done) = outcome { Ok(()) } else { outcome }
}

/// Runs hooks that can stop what an actor is about to do. To ask a question, or to move the actor, stops it too.
pub fn interrupt(stage: &Stage, actor: &Character, owner: Id, hooks: impl Iterator<Item = CodeId>) -> Outcome {
    let mut hooks = hooks.peekable();
    if hooks.peek().is_none() {
        return Ok(());
    }
    let scene = || {
        let state = stage.state();
        (state.whereabouts(actor.id), stage.moment.get().rides, state.player(), state.asking())
    };
    let before = scene();
    hooks.try_for_each(|code| stage.run_hook(owner, code))?;
    if scene() == before { Ok(()) } else { Err(Halt::Stopped) }
}

fn nothing(attempt: &Attempt) -> Outcome {
    let name = attempt.stage.world.verb(attempt.verb()).name.replace('_', " ");
    attempt.refuse_with(attempt.action().nothing, &[("verb", Blank::Text(&name))])
}
