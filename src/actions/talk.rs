//! `talk` and `ask`: conversations by topic.
//!
//! The menu is only an offer. A number picks from it, and any other command leaves the conversation.

use std::cmp::Reverse;

use super::{Action, Attempt, Effect, Nouns, Range, Run, perform::Command};
use crate::{
    stage::{ANY_TEXT, Blank, Outcome, Stage, messages},
    state::entities::{Character, Object},
    world::{
        Classes, Id, Prop, Topic, Trigger,
        english::{is_filler, is_plural_of},
        words::{fold, is_mark},
    },
};

pub const TALK: Action = Action {
    name: "talk",
    patterns: &["talk/speak/chat to/with <noun>", "talk/greet <noun>", "talk"],
    help: ("talk to SOMEONE", "start a conversation; a number picks a topic"),
    run: Run::On(talk),
    range: Range::Sight,
    for_anyone: false,
    suits: |actor, thing| thing.character().is_some() && *thing != **actor,
    implied: Some(first_person),
    nothing: &NOBODY,
    effect: Effect::Shows,
    needs: |entity| Classes::PEOPLE.has(entity.class),
    ..Action::USUAL
};

pub const ASK: Action = Action {
    name: "ask",
    patterns: &["ask/tell <noun> about/for <text>", "talk/speak to/with <noun> about <text>", "ask about <text>"],
    help: ("ask SOMEONE about TOPIC", "go straight to a topic"),
    run: Run::On(ask),
    effect: Effect::Advances,
    needs: |entity| !entity.topics.is_empty(),
    ..TALK
};

messages! {
    NOBODY "nobody" Prose "There is nobody here to talk to.";
    NO_REPLY "no_reply" Prose "{noun} {has|have} nothing to say.";
    LISTENING "listening" Prose "{noun} {turns|turn} to {player}.";
    NO_TOPIC "no_topic" Prose "{noun} {has|have} nothing to say about that.";
    CHOICE "choice" Question "  {number}. {text}";
    PICK_TOPIC "pick_topic" Aside "Type a number, or any command to move on.";
}

/// Whoever the player is talking to, or else the first person here.
fn first_person(player: &Character) -> Nouns {
    let Some(here) = player.location().filter(|_| player.has_light()) else { return Nouns::new() };
    let state = player.state();
    let is_in_sight = |&id: &Id| {
        let chain = state.showing(id, player.id);
        state.lies_within(chain[chain.len() - 1], state.horizon(player.id))
    };
    state.partner().into_iter().chain(here.people()).find(is_in_sight).into_iter().collect()
}

fn talk(attempt: &Attempt, noun: &Object) -> Outcome {
    let stage = attempt.stage;
    // An `after` hook may be the whole conversation.
    if !stage.show_property(noun.id, Prop::GREETING)?
        && !stage.definition(noun.id).has_hook(Trigger::After(Some(TALK.verb())))
    {
        attempt.refuse_if(menu(stage, noun.id)?.is_empty(), &NO_REPLY, noun)?;
        attempt.report(&LISTENING)?;
    }
    stage.state_mut().set_partner(Some(noun.id));
    Ok(())
}

fn ask(attempt: &Attempt, who: &Object) -> Outcome {
    let (stage, act, noun) = (attempt.stage, attempt.act, who.id);
    let meant = match (act.topic, act.text.as_deref().unwrap_or_default()) {
        (Some(topic), _) => is_open(stage, noun, topic)?.then_some(topic),
        (None, ANY_TEXT) => None,
        (None, typed) => topic_meant(stage, noun, typed)?,
    };
    let Some(meant) = meant else { return attempt.refuse(&NO_TOPIC, who) };
    let topic = &stage.definition(noun).topics[meant];
    if let Some(reply) = &topic.reply {
        stage.display(|| stage.show(noun, reply).map(drop))?;
    }
    stage.state_mut().set_partner(Some(noun));
    // `run` sees whether this is the first time, as `on_enter` sees `visited`.
    let outcome = topic.run.map_or(Ok(()), |code| stage.run_hook(noun, code));
    stage.state_mut().set_discussed(noun, meant, true);
    outcome
}

/// Whether a character can be asked now about the topic at this position.
pub fn is_open(stage: &Stage, who: Id, at: usize) -> Outcome<bool> {
    let topic = &stage.definition(who).topics[at];
    Ok(!(topic.once && stage.state().was_discussed(who, at)) && stage.holds(who, topic.condition)?)
}

/// The open topics, with their positions.
fn open_topics(stage: &Stage, who: Id) -> Outcome<Vec<(usize, &Topic)>> {
    let mut open = Vec::new();
    for (at, topic) in stage.definition(who).topics.iter().enumerate() {
        open.extend(is_open(stage, who, at)?.then_some((at, topic)));
    }
    Ok(open)
}

/// The position and the prompt of each open topic that has one.
pub fn menu(stage: &Stage, who: Id) -> Outcome<Vec<(usize, String)>> {
    let prompted = open_topics(stage, who)?.into_iter().filter_map(|(at, topic)| Some((at, topic.prompt.as_ref()?)));
    prompted.map(|(at, prompt)| Ok((at, stage.render(who, prompt)?))).collect()
}

/// The command that picks a topic from the menu.
pub fn pick(stage: &Stage, who: Id, topic: usize) -> Command {
    Command {
        nouns: Some(Nouns::from([who])),
        text: Some(stage.definition(who).topics[topic].id.as_str().into()),
        topic: Some(topic),
        ..Command::new(ASK.verb())
    }
}

/// The open topic that fits typed words best. All of one of its names must be among them, or all of them in its names or
/// its prompt. Only the words that mean something count.
pub fn topic_meant(stage: &Stage, who: Id, typed: &str) -> Outcome<Option<usize>> {
    let (typed, prompts) = (fold(typed), menu(stage, who)?);
    let asked = meaningful(&typed);
    let has = |words: &[&str], word: &str| {
        words.iter().any(|&it| it == word || is_plural_of(it, word) || is_plural_of(word, it))
    };
    let mut best = None;
    for (at, topic) in open_topics(stage, who)? {
        let prompt =
            prompts.iter().find(|&&(other, _)| other == at).map(|(_, prompt)| fold(prompt)).unwrap_or_default();
        let (names, prompt): (Vec<_>, _) =
            (topic.names.iter().map(|name| meaningful(name)).collect(), meaningful(&prompt));
        let longest_within = names.iter().filter(|name| name.iter().all(|word| has(&asked, word))).map(Vec::len).max();
        let in_names = asked.iter().filter(|word| names.iter().any(|name| has(name, word))).count();
        let in_either =
            asked.iter().filter(|word| has(&prompt, word) || names.iter().any(|name| has(name, word))).count();
        let merit = (topic.names.contains(&typed), in_either, in_names, longest_within, Reverse(at));
        if in_either > 0 && (longest_within.is_some() || in_either == asked.len()) {
            best = best.max(Some(merit));
        }
    }
    Ok(best.map(|(.., Reverse(at))| at))
}

/// The words of a folded text that say what it is about, or all of them if none does.
fn meaningful(text: &str) -> Vec<&str> {
    let words = || text.split(' ').filter(|word| !word.is_empty() && !is_mark(word));
    let telling: Vec<_> = words().filter(|word| !is_filler(word)).collect();
    if telling.is_empty() { words().collect() } else { telling }
}

/// Shows the menu of the conversation under way, or ends it if there is nothing to offer.
pub fn offer(stage: &Stage) -> Outcome {
    let Some(who) = stage.state().partner() else { return Ok(()) };
    if stage.state().asking() > 0 {
        return Ok(());
    }
    let mut goes_on = stage.state().is_within(who, stage.here())
        || (stage.has_views(stage.player().id) && stage.sees(stage.player().id, who)?);
    // With nothing in the menu there is nothing to pick, whether or not the conversation has ended.
    stage.display(|| {
        let menu = if goes_on { stage.to_show(|| menu(stage, who))? } else { Vec::new() };
        goes_on = !menu.is_empty();
        for (number, (_, prompt)) in (1..).zip(&menu) {
            stage.tell(&CHOICE, &[("number", Blank::Int(number)), ("text", Blank::Text(prompt))])?;
        }
        if goes_on { stage.tell(&PICK_TOPIC, &[]) } else { Ok(()) }
    })?;
    if !goes_on {
        stage.state_mut().set_partner(None);
    }
    Ok(())
}
