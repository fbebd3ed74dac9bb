//! The verbs that only give a stock reply until a world's hooks make more of them, and the ways that they can behave.

mod synonyms;
mod table;

use super::{Action, Attempt, Effect, Fallback, Range, Run, drop::DROP, give::GIVE, talk::TALK};
use crate::{
    stage::Outcome,
    state::entities::Item,
    world::{Part, Pattern},
};
pub use synonyms::SYNONYMS;
pub use table::{ACTIONS, BURN};

/// Its nouns must be within reach, and `with THING` can follow any pattern whose only slot is a noun.
const HANDS: Action =
    Action { run: Run::Plain(reply), only_replies: true, effect: Effect::Shows, needs: |_| false, ..Action::LIBRARY };

/// It is done with something that the actor has.
const HELD: Action = Action { suits: DROP.suits, ..HANDS };

/// It is done with something that the actor might get.
const GAIN: Action =
    Action { suits: |actor, thing| thing.is(Item::is_portable) && !actor.has(thing), acquires: true, ..AFAR };

/// Its nouns need only be seen.
const AFAR: Action = Action { range: Range::Sight, ..HANDS };

/// Its noun is usually a person.
const SOCIAL: Action = Action { suits: TALK.suits, ..AFAR };

/// The same, for something that the player says. After "meg," it is said to her, and is no order.
const SPEECH: Action = Action { for_anyone: false, ..SOCIAL };

/// It is about the game, and takes no time.
const ASIDE: Action = Action { takes_time: false, for_anyone: false, ..AFAR };

/// Has `give` done instead, where whoever is to get the thing has a hook for that.
const AS_A_GIFT: Fallback = Fallback {
    to: &GIVE,
    patterns: &[],
    is_answered: |attempt| attempt.act.second.is_none_or(|receiver| !attempt.is_hooked(receiver, GIVE.verb())),
};

impl Action {
    /// Has a standard action done in its place wherever that suits the noun, or the noun has a hook for that.
    const fn or(self, to: &'static Self) -> Self {
        let fallback = Fallback { to, patterns: &[], is_answered: |attempt| !hands_over(attempt) };
        Self { fallback: Some(fallback), acquires: to.acquires, ..self }
    }

    /// The same pattern with a tool named at its end, if this is a verb that can have one.
    pub fn with_tool(&self, pattern: &Pattern) -> Option<Pattern> {
        let is_manual = self.only_replies && self.range == Range::Touch;
        let mut slots = pattern.parts.iter().filter(|part| !matches!(part, Part::Word(_)));
        (is_manual && slots.next() == Some(&Part::Noun) && slots.next().is_none()).then(|| {
            let tool = [Part::Word("with/using".into()), Part::Second];
            Pattern { parts: pattern.parts.iter().cloned().chain(tool).collect(), ..*pattern }
        })
    }
}

fn hands_over(attempt: &Attempt) -> bool {
    let (Some(noun), Some(Fallback { to, .. })) = (attempt.noun(), &attempt.action().fallback) else { return false };
    // Nothing that the player named may go unused.
    let has = |words| to.patterns.iter().any(|pattern| pattern.contains(words));
    let has_use_for_all = (attempt.act.second.is_none() || has("with"))
        && (attempt.act.text.is_none() || has("<text>"))
        && attempt.act.direction.is_none();
    let is_hooked = |action: &Action| attempt.is_hooked(noun.id, action.verb());
    has_use_for_all
        && ((to.suits)(&attempt.actor, &noun) || is_hooked(to) || to.fallback.is_some_and(|it| is_hooked(it.to)))
}

fn reply(attempt: &Attempt) -> Outcome {
    let replies = attempt.action().replies;
    attempt.reply(if attempt.act.noun.is_some() { &replies[replies.len() - 1] } else { &replies[0] })
}
