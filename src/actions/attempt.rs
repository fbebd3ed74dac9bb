//! What an action is handed: who acts, on what, and a way to tell the player as much as the player can see of it.

use std::cell::Cell;

use smallvec::SmallVec;

use super::{Action, perform, take::TAKE};
use crate::{
    stage::{Act, Blank, Cause, Halt, Message, Outcome, Stage, messages},
    state::{
        Excess,
        entities::{Character, Item, Object},
    },
    world::{Id, Trigger, VerbId},
};

messages! {
    HANDS_FULL "hands_full" Prose "{noun} cannot carry any more.";
    NO_ROOM "no_room" Prose "{noun} {has|have} no more room.";
    TOO_HEAVY "too_heavy" Prose "{noun} {is|are} too heavy for {holder}.";
}

pub struct Attempt<'a> {
    pub stage: &'a Stage,
    pub actor: Character,
    pub act: &'a Act,
    /// The actor is another character, whom the player could see when this began.
    was_watched: bool,
    /// A stock reply that waits to see whether the hooks have anything to say.
    pub(super) held_reply: Cell<Option<&'static Message>>,
}

impl<'a> Attempt<'a> {
    pub fn new(stage: &'a Stage, act: &'a Act) -> Outcome<Self> {
        let actor = act.actor.map_or_else(|| Character::clone(&stage.player()), |id| character(stage, id));
        let was_watched = act.actor.is_some() && is_in_sight(stage, actor.id)?;
        Ok(Self { stage, actor, act, was_watched, held_reply: Cell::default() })
    }

    pub fn verb(&self) -> VerbId {
        self.act.verb.expect("an action has a verb")
    }

    pub fn action(&self) -> &'static Action {
        Action::of(self.verb())
    }

    pub fn noun(&self) -> Option<Object> {
        self.act.noun.map(|id| self.stage.object(id))
    }

    pub fn second(&self) -> Option<Object> {
        self.act.second.map(|id| self.stage.object(id))
    }

    pub fn is_players(&self) -> bool {
        self.act.actor.is_none()
    }

    /// Whether the player is behind it, in person or by an order.
    pub fn is_players_will(&self) -> bool {
        self.is_players() || self.act.cause == Cause::Typed
    }

    /// Whether the player is to be told what the actor does.
    pub fn is_watched(&self) -> Outcome<bool> {
        let is_involved =
            self.is_players() || [self.act.noun, self.act.second].contains(&Some(self.stage.state().player()));
        Ok(self.act.cause != Cause::Quiet
            && (is_involved || self.was_watched || is_in_sight(self.stage, self.actor.id)?))
    }

    /// Whether an owner has a `before` or `after` hook that names a verb, and that sees this actor.
    pub fn is_hooked(&self, owner: Id, verb: VerbId) -> bool {
        [Trigger::Before, Trigger::After]
            .iter()
            .any(|when| perform::hooks(self, owner, when(Some(verb))).next().is_some())
    }

    /// Gives the reply of an action that does nothing by itself, unless a hook for it has something to say instead.
    pub fn reply(&self, message: &'static Message) -> Outcome {
        if !perform::has_own_hook(self) {
            return self.report(message);
        }
        self.held_reply.set(Some(message));
        Ok(())
    }

    /// Tells what has been done, if the player can see it. `{noun}` and `{second}` are the action's own.
    pub fn report(&self, message: &Message) -> Outcome {
        self.report_with(message, &[])
    }

    pub fn report_with(&self, message: &Message, blanks: &[(&str, Blank)]) -> Outcome {
        if self.is_watched()? { self.tell(message, blanks) } else { Ok(()) }
    }

    /// Tells the player, whoever is in sight.
    pub fn tell(&self, message: &Message, blanks: &[(&str, Blank)]) -> Outcome {
        // What others do is news, and so stops a `go to`.
        self.stage.note(|moment| moment.script_spoke |= !self.is_players());
        self.stage.tell(message, &self.blanks(blanks))
    }

    /// These blanks, and then `{noun}` and `{second}`.
    pub fn blanks<'b>(&self, given: &[(&'b str, Blank<'b>)]) -> SmallVec<(&'b str, Blank<'b>), 4> {
        let nouns = [("noun", self.act.noun), ("second", self.act.second)].into_iter();
        given.iter().copied().chain(nouns.filter_map(|(name, id)| Some((name, Blank::The(id?))))).collect()
    }

    /// Refuses. The player hears why only if it was the player's idea.
    pub fn refuse_with<T>(&self, message: &Message, blanks: &[(&str, Blank)]) -> Outcome<T> {
        if self.is_players_will() && self.act.cause != Cause::Quiet {
            self.tell(message, blanks)?;
        }
        Err(Halt::Refused)
    }

    /// Refuses, with `about` as the message's `{noun}`.
    pub fn refuse<T>(&self, message: &Message, about: &Object) -> Outcome<T> {
        self.refuse_with(message, &[("noun", Blank::The(about.id))])
    }

    pub fn refuse_if(&self, reason: bool, message: &Message, about: &Object) -> Outcome {
        if reason { self.refuse(message, about) } else { Ok(()) }
    }

    /// A thing as an item that has some ability, or else a refusal.
    pub fn require(&self, thing: &Object, ability: fn(&Item) -> bool, otherwise: &Message) -> Outcome<Item> {
        thing.item().filter(ability).map_or_else(|| self.refuse(otherwise, thing), Ok)
    }

    /// Refuses unless a holder's `capacity` and `max_weight` allow for one more thing.
    pub fn make_room(&self, holder: &Object, thing: &Object) -> Outcome {
        let excess = self.stage.state().excess(holder.id, thing.id);
        match excess {
            None => Ok(()),
            Some(Excess::Number) => self.refuse(holder.character().map_or(&NO_ROOM, |_| &HANDS_FULL), holder),
            Some(Excess::Weight(limited)) => {
                self.refuse_with(&TOO_HEAVY, &[("noun", Blank::The(thing.id)), ("holder", Blank::Object(limited))])
            }
        }
    }

    /// The same actor's act of another verb, on one thing.
    pub fn step(&self, action: &Action, noun: Option<&Object>) -> Act {
        let Act { actor, cause, .. } = *self.act;
        Act { actor, cause, verb: Some(action.verb()), noun: noun.map(|noun| noun.id), ..Act::default() }
    }

    /// Has the actor do something else on the way, through the usual hooks.
    pub fn perform(&self, act: Act) -> Outcome {
        self.stage.during(Act::default(), || perform::perform(self.stage, act))?;
        if self.stage.is_over() { Err(Halt::Stopped) } else { Ok(()) }
    }

    /// Has the actor take a thing that is not yet in hand.
    pub fn hold(&self, thing: &Object) -> Outcome {
        if !self.actor.holds(thing) {
            self.perform(self.step(&TAKE, Some(thing)))?;
        }
        if self.actor.holds(thing) { Ok(()) } else { Err(Halt::Stopped) }
    }
}

fn character(stage: &Stage, id: Id) -> Character {
    stage.object(id).character().expect("only a character is made to act")
}

/// Whether the player sees a thing, where that decides only what is told.
pub fn is_in_sight(stage: &Stage, id: Id) -> Outcome<bool> {
    let mut sees = false;
    stage.display(|| stage.sees(stage.player().id, id).map(|seen| sees = seen))?;
    Ok(sees)
}
