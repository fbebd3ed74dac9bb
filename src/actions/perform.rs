//! The path of every action: `before` hooks, the action itself, `after` hooks.

use std::sync::Arc;

use super::{Action, Nouns, Run};
use crate::{
    stage::{Act, Blank, Halt, Outcome, Stage, carry_on, messages},
    state::State,
    world::{Direction, Id, Prop, Trigger, VerbId},
};

messages! {
    NOTHING_MEANT "nothing_meant" Prose "There is nothing here to {verb}.";
    NOTHING_HAPPENS "nothing_happens" Prose "Nothing happens.";
    TOO_FAR "too_far" Prose "You are too far from {noun}.";
}

/// A command as understood: one verb, for any number of nouns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    pub verb: VerbId,
    /// `None` if the pattern has no noun.
    pub nouns: Option<Nouns>,
    pub second: Option<Id>,
    pub direction: Option<Direction>,
    pub text: Option<Arc<str>>,
    /// As in `Act`.
    pub topic: Option<usize>,
}

impl Command {
    pub fn new(verb: VerbId) -> Self {
        Self { verb, nouns: None, second: None, direction: None, text: None, topic: None }
    }

    pub fn takes_time(&self, stage: &Stage) -> bool {
        stage.world.verb(self.verb).takes_time.unwrap_or(Action::of(self.verb).takes_time)
    }
}

/// Performs a command for each of its nouns. It counts as refused only if every one was.
#[inline]
pub fn command(stage: &Stage, command: &Command) -> Outcome {
    match (&command.nouns, Action::of(command.verb).implied) {
        (Some(nouns), _) => for_each(stage, command, nouns),
        (None, None) => perform(stage, command, None),
        (None, Some(implied)) => {
            let nouns = implied(&stage.state());
            let needs_none = nouns.is_empty() && stage.world.verb(command.verb).run.is_some();
            if needs_none { perform(stage, command, None) } else { for_each(stage, command, &nouns) }
        }
    }
}

fn for_each(stage: &Stage, command: &Command, nouns: &[Id]) -> Outcome {
    match nouns {
        [] => return nothing(stage, command.verb),
        // A lone noun cannot have been carried off by another.
        &[noun] if !stage.is_over() => return perform(stage, command, Some(noun)),
        _ => {}
    }
    let (here, asking) = (stage.here(), stage.state().asking());
    let holders: Nouns = nouns.iter().map(|&noun| stage.state().holder(noun).unwrap_or(Id::STORY)).collect();
    let mut outcome = Err(Halt::Refused);
    for (&noun, holder) in nouns.iter().zip(holders) {
        // What was done with one noun may have carried the player, or the next noun, away.
        if stage.is_over() || stage.here() != here || stage.state().asking() > asking {
            break;
        }
        if stage.state().holder(noun).unwrap_or(Id::STORY) != holder && !stage.sees(noun)? {
            continue;
        }
        match perform(stage, command, Some(noun)) {
            Err(Halt::Refused) => {}
            fault @ Err(Halt::Fault(_)) => return fault,
            done => outcome = outcome.or(done),
        }
    }
    outcome
}

/// Performs an action in the middle of another, which scripts see again afterwards.
pub fn nested(stage: &Stage, inner: &Command) -> Outcome {
    let outer = stage.set_act(Act::default());
    let outcome = command(stage, inner);
    stage.set_act(outer);
    outcome
}

/// Performs a command for one noun, or for none.
pub fn perform(stage: &Stage, command: &Command, noun: Option<Id>) -> Outcome {
    let Command { verb, second, ref direction, ref text, topic, .. } = *command;
    let (action, written) = (Action::of(verb), stage.world.verb(verb));
    let mut act = Act { verb: Some(verb), noun, second, direction: direction.clone(), text: text.clone(), topic };
    (action.prepare)(stage, &mut act);
    stage.set_act(act.clone());
    if action.touches && act.noun.or(act.second).is_some() && stage.grid().is_some() {
        for thing in [act.noun, act.second].into_iter().flatten() {
            let far = !stage.state().is_near(thing);
            stage.refuse_if(far, &TOO_FAR, thing)?;
        }
    }

    let said = stage.output().len();
    let run = || match (written.run, action.run, act.noun) {
        (Some(code), ..) => stage.run_hook(Id::STORY, code),
        (_, Run::Plain(run), _) => run(stage, &act),
        (_, Run::On(run), Some(noun)) => run(stage, noun, &act),
        _ => nothing(stage, verb),
    };
    let run = || if action.only_shows && written.run.is_none() { stage.display(run) } else { run() };
    if written.is_hooked { between_hooks(stage, verb, &act, run) } else { done(run()) }?;
    if action.name.is_empty() && written.run.is_none() && stage.output().len() == said && stage.state().asking() == 0 {
        stage.tell(&NOTHING_HAPPENS, &[])?;
    }
    Ok(())
}

fn between_hooks(stage: &Stage, verb: VerbId, act: &Act, run: impl FnOnce() -> Outcome) -> Outcome {
    let second = act.second.filter(|&second| act.noun != Some(second));
    let owners = [Some(Id::STORY), stage.state().hooked_here(), act.noun, second];
    let verbs = if Action::of(verb).essential { &[Some(verb)][..] } else { &[None, Some(verb)] };
    let hooks = || owners.into_iter().flatten().flat_map(|owner| verbs.iter().map(move |&verb| (owner, verb)));
    let before = hooks().try_for_each(|(owner, verb)| interrupt(stage, owner, Trigger::Before(verb)));
    done(before.and_then(|()| run()))?;
    hooks().try_for_each(|(owner, verb)| carry_on(stage.fire(owner, Trigger::After(verb))))
}

/// An action that a script did in its own way has succeeded.
fn done(outcome: Outcome) -> Outcome {
    if let Err(Halt::Done) = outcome { Ok(()) } else { outcome }
}

/// Fires hooks that can stop what is about to happen. Asking a question or moving the player stops it too.
#[inline]
pub fn interrupt(stage: &Stage, owner: Id, trigger: Trigger) -> Outcome {
    if !stage.definition(owner).has_hook(trigger) {
        return Ok(());
    }
    let scene = || (stage.state().whereabouts(), stage.state().asking());
    let before = scene();
    stage.fire(owner, trigger)?;
    if scene() == before { Ok(()) } else { Err(Halt::Stopped) }
}

fn nothing(stage: &Stage, verb: VerbId) -> Outcome {
    stage.refuse(Action::of(verb).nothing, &[("verb", Blank::Text(&stage.world.verb(verb).name.replace('_', " ")))])
}

/// Has the player take a thing that is not yet in hand, through the usual hooks.
pub fn hold(stage: &Stage, noun: Id) -> Outcome {
    let held = || stage.state().is_held_by(noun, Id::PLAYER);
    if !held() {
        nested(stage, &Command { nouns: Some(Nouns::from_slice(&[noun])), ..Command::new(super::take::TAKE.verb()) })?;
    }
    if held() && !stage.is_over() { Ok(()) } else { Err(Halt::Stopped) }
}

/// What the player holds and is not wearing.
pub fn loose(state: &State) -> Nouns {
    state.contents(Id::PLAYER).iter().copied().filter(|&id| !state.flag(id, Prop::WORN)).collect()
}
