//! `talk` and `ask`: conversations by topic.
//!
//! The menu is only an offer. A number picks from it, and any other command leaves the conversation.

use super::{Action, Effect, Nouns, Run};
use crate::{
    stage::{Act, Blank, Outcome, Stage, messages},
    state::State,
    world::{
        Classes, Id, Prop, Topic, Trigger, Value,
        words::{fold, has_phrase},
    },
};

pub const TALK: Action = Action {
    name: "talk",
    patterns: &["talk/speak/chat to/with <noun>", "talk/greet <noun>", "talk"],
    help: ("talk to SOMEONE", "start a conversation; a number picks a topic"),
    run: Run::On(talk),
    touches: false,
    suits: |state, id| state.is(id, Classes::OTHERS),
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
    NO_REPLY "no_reply" Prose "{noun} has nothing to say.";
    LISTENING "listening" Prose "{noun} turns to you.";
    NO_TOPIC "no_topic" Prose "{noun} has nothing to say about that.";
    CHOICE "choice" Question "  {number}. {text}";
    PICK_TOPIC "pick_topic" Aside "Type a number, or any command to move on.";
}

/// Whoever the player is talking to, or else the first person here.
fn first_person(state: &State) -> Nouns {
    let partner = state.get(Id::STORY, Prop::TALKING).thing().filter(|&id| state.holder(id) == Some(state.here()));
    partner
        .or_else(|| state.held(state.here(), Classes::PEOPLE).next())
        .filter(|_| state.is_lit())
        .into_iter()
        .collect()
}

fn talk(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    if !stage.show_property(noun, Prop::GREETING)? {
        // An `after` hook may be the whole conversation.
        if !stage.definition(noun).has_hook(Trigger::After(Some(TALK.verb()))) {
            stage.refuse_if(menu(stage, noun)?.is_empty(), &NO_REPLY, noun)?;
            stage.tell_of(&LISTENING, noun)?;
        }
    }
    stage.state_mut().set(Id::STORY, Prop::TALKING, noun);
    Ok(())
}

fn ask(stage: &Stage, noun: Id, act: &Act) -> Outcome {
    let Some(topic) = topic_meant(stage, noun, act.text.as_deref().unwrap_or_default())? else {
        return stage.refuse_if(true, &NO_TOPIC, noun);
    };
    if let Some(reply) = &topic.reply {
        stage.show(noun, reply)?;
    }
    stage.state_mut().set(Id::STORY, Prop::TALKING, noun);
    // `run` sees whether this is the first time, as `on_enter` sees `visited`.
    let outcome = topic.run.map_or(Ok(()), |code| stage.run_hook(noun, code));
    let mut state = stage.state_mut();
    let mut topics: Vec<_> =
        state.get(noun, Prop::DISCUSSED).list().iter().map(Value::text).chain([&*topic.id]).collect();
    topics.sort_unstable();
    topics.dedup();
    let topics: Value = topics.into_iter().collect();
    state.set(noun, Prop::DISCUSSED, topics);
    outcome
}

pub fn was_discussed(state: &State, who: Id, topic: &str) -> bool {
    state.get(who, Prop::DISCUSSED).list().iter().any(|known| known.text() == topic)
}

/// The topics that a character can be asked about now.
pub fn open_topics(stage: &Stage, who: Id) -> Outcome<Vec<&Topic>> {
    let mut open = Vec::new();
    for topic in &stage.definition(who).topics {
        let spent = topic.once && was_discussed(&stage.state(), who, &topic.id);
        if !spent && stage.holds(who, topic.condition)? {
            open.push(topic);
        }
    }
    Ok(open)
}

/// The open topics that have a prompt, with the prompts.
pub fn menu(stage: &Stage, who: Id) -> Outcome<Vec<(&Topic, String)>> {
    let prompted = open_topics(stage, who)?.into_iter().filter_map(|topic| Some((topic, topic.prompt.as_ref()?)));
    prompted.map(|(topic, prompt)| Ok((topic, stage.render(who, prompt)?))).collect()
}

/// The topic that typed words name: by its id or an alias, else by one among them, else by its prompt.
fn topic_meant<'s>(stage: &'s Stage, who: Id, typed: &str) -> Outcome<Option<&'s Topic>> {
    let (typed, topics) = (fold(typed), open_topics(stage, who)?);
    let named = |test: &dyn Fn(&String) -> bool| topics.iter().copied().find(|topic| topic.names.iter().any(test));
    if let found @ Some(_) = named(&|name| *name == typed).or_else(|| named(&|name| has_phrase(&typed, name))) {
        return Ok(found);
    }
    let typed = typed.trim_start_matches("the ").trim_end_matches([' ', '.', '?', '!']);
    let prompted = menu(stage, who)?.into_iter().find(|(_, prompt)| has_phrase(&fold(prompt), typed));
    Ok(named(&|name| has_phrase(name, typed)).or(prompted.map(|(topic, _)| topic)))
}

/// Shows the menu of the conversation under way, or ends it if there is nothing to offer.
pub fn offer(stage: &Stage) -> Outcome {
    let Some(who) = stage.state().get(Id::STORY, Prop::TALKING).thing() else { return Ok(()) };
    if stage.state().asking() > 0 {
        return Ok(());
    }
    let present = stage.state().holder(who) == Some(stage.here());
    let menu = if present { menu(stage, who)? } else { Vec::new() };
    if menu.is_empty() {
        stage.state_mut().set(Id::STORY, Prop::TALKING, Value::Nothing);
        return Ok(());
    }
    for (number, (_, prompt)) in (1..).zip(&menu) {
        stage.tell(&CHOICE, &[("number", Blank::Int(number)), ("text", Blank::Text(prompt))])?;
    }
    stage.tell(&PICK_TOPIC, &[])
}
