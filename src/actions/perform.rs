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
#[derive(Clone, Debug)]
pub struct Command {
    pub verb: VerbId,
    /// `None` if the pattern has no noun.
    pub nouns: Option<Nouns>,
    pub second: Option<Id>,
    pub direction: Option<Direction>,
    pub text: Option<Arc<str>>,
}

impl Command {
    pub fn new(verb: VerbId) -> Self {
        Self { verb, nouns: None, second: None, direction: None, text: None }
    }

    pub fn takes_time(&self, stage: &Stage) -> bool {
        stage.world.verb(self.verb).takes_time.unwrap_or(Action::of(self.verb).takes_time)
    }
}

/// Performs a command for each of its nouns. It counts as refused only if every one was.
pub fn command(stage: &Stage, command: Command) -> Outcome {
    let Command { verb, nouns, second, direction, text } = command;
    let action = Action::of(verb);
    let template = Act { verb: Some(verb), noun: None, second, direction, text };
    let replaced = stage.world.verb(verb).run.is_some();
    let implied =
        || action.implied.map(|implied| implied(&stage.state())).filter(|nouns| !replaced || !nouns.is_empty());
    let Some(nouns) = nouns.or_else(implied) else { return perform(stage, template) };
    if nouns.is_empty() {
        return nothing(stage, verb);
    }
    let (here, asking) = (stage.here(), stage.state().asking());
    let holders: Nouns = nouns.iter().map(|&noun| stage.state().holder(noun).unwrap_or(Id::STORY)).collect();
    let mut outcome = Err(Halt::Refused);
    for (&noun, holder) in nouns.iter().zip(holders) {
        // What was done with one noun may have carried the player, or the next noun, away.
        if stage.is_over() || stage.here() != here || stage.state().asking() > asking {
            break;
        }
        if stage.state().holder(noun).unwrap_or(Id::STORY) != holder && !stage.in_sight()?.contains(&noun) {
            continue;
        }
        match perform(stage, Act { noun: Some(noun), ..template.clone() }) {
            Err(Halt::Refused) => {}
            fault @ Err(Halt::Fault(_)) => return fault,
            done => outcome = outcome.or(done),
        }
    }
    outcome
}

/// Performs an action in the middle of another, which scripts see again afterwards.
pub fn nested(stage: &Stage, inner: Command) -> Outcome {
    let outer = stage.act.take();
    let outcome = command(stage, inner);
    stage.act.replace(outer);
    outcome
}

fn perform(stage: &Stage, mut act: Act) -> Outcome {
    let verb = act.verb.expect("an action has a verb");
    let action = Action::of(verb);
    (action.prepare)(stage, &mut act);
    stage.act.replace(act.clone());
    if action.touches && stage.grid().is_some() {
        for thing in [act.noun, act.second].into_iter().flatten() {
            let far = !stage.state().is_near(thing);
            stage.refuse_if(far, &TOO_FAR, thing)?;
        }
    }

    let second = act.second.filter(|&second| act.noun != Some(second));
    let owners = [Some(Id::STORY), Some(stage.here()), act.noun, second];
    let owners = if stage.world.verb(verb).is_hooked { &owners[..] } else { &[] };
    let hooked = || owners.iter().copied().flatten();
    let verbs = if action.essential { &[Some(verb)][..] } else { &[None, Some(verb)] };
    let said = stage.output().len();

    let before = hooked()
        .try_for_each(|owner| verbs.iter().try_for_each(|&verb| interrupt(stage, owner, Trigger::Before(verb))));
    let replacement = stage.world.verb(verb).run;
    let outcome = before.and_then(|()| match (replacement, action.run, act.noun) {
        (Some(code), ..) => stage.run_hook(Id::STORY, code),
        (_, Run::Plain(run), _) => run(stage, &act),
        (_, Run::On(run), Some(noun)) => run(stage, noun, &act),
        _ => nothing(stage, verb),
    });
    if let Err(Halt::Refused | Halt::Stopped | Halt::Fault(_)) = outcome {
        return outcome;
    }
    for owner in hooked() {
        verbs.iter().try_for_each(|&verb| carry_on(stage.fire(owner, Trigger::After(verb))))?;
    }
    if action.name.is_empty() && replacement.is_none() && stage.output().len() == said && stage.state().asking() == 0 {
        stage.tell(&NOTHING_HAPPENS, &[])?;
    }
    Ok(())
}

/// Fires hooks that can stop what is about to happen. Asking a question or moving the player stops it too.
#[inline]
pub fn interrupt(stage: &Stage, owner: Id, trigger: Trigger) -> Outcome {
    if !stage.definition(owner).has_hook(trigger) {
        return Ok(());
    }
    let scene = || (stage.here(), stage.state().asking());
    let before = scene();
    stage.fire(owner, trigger)?;
    if scene() == before { Ok(()) } else { Err(Halt::Stopped) }
}

fn nothing(stage: &Stage, verb: VerbId) -> Outcome {
    stage.refuse(Action::of(verb).nothing, &[("verb", Blank::Text(&stage.world.verb(verb).name.replace('_', " ")))])
}

/// Has the player take a thing that is not yet in hand, through the usual hooks.
pub fn hold(stage: &Stage, noun: Id) -> Outcome {
    let held = || stage.state().holder(noun) == Some(Id::PLAYER);
    if !held() {
        nested(stage, Command { nouns: Some(Nouns::from_slice(&[noun])), ..Command::new(super::take::TAKE.verb()) })?;
    }
    if held() && !stage.is_over() { Ok(()) } else { Err(Halt::Stopped) }
}

/// What the player holds and is not wearing.
pub fn loose(state: &State) -> Nouns {
    state.contents(Id::PLAYER).iter().copied().filter(|&id| !state.flag(id, Prop::WORN)).collect()
}
