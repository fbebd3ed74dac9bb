//! The quest log, and the progress of a quest.

use super::{Action, Attempt, Run};
use crate::{
    stage::{Blank, Message, Outcome, Stage, messages},
    state::entities::Quest,
    world::{Classes, Id, Prop},
};

pub const QUESTS: Action = Action {
    name: "quests",
    patterns: &["quests/journal/log"],
    help: ("quests", "show the quest log"),
    run: Run::Plain(log),
    needs: |entity| Classes::QUESTS.has(entity.class),
    ..Action::DISPLAY
};

messages! {
    NO_QUESTS "no_quests" Prose "{you} {has|have} no quests.";
    LOG_ACTIVE "log_active" Things "[ ] {name}";
    LOG_DONE "log_done" Things "[x] {name} (completed)";
    LOG_FAILED "log_failed" Things "[-] {name} (failed)";
    LOG_DETAIL "log_detail" Prose "    {text}";
    STARTED "quest_started" Aside "New quest: {name}.";
    ADVANCED "quest_advanced" Aside "Quest updated: {name}.";
    COMPLETED "quest_completed" Aside "Quest completed: {name}.";
    FAILED "quest_failed" Aside "Quest failed: {name}.";
}

fn log(attempt: &Attempt) -> Outcome {
    let stage = attempt.stage;
    let said = stage.output().len();
    for (quest, status) in known(stage) {
        let message = match status {
            "active" => &LOG_ACTIVE,
            "done" => &LOG_DONE,
            _ => &LOG_FAILED,
        };
        stage.tell(message, &[("name", Blank::Name(quest))])?;
        for text in stage.to_show(|| details(stage, quest))? {
            stage.tell(&LOG_DETAIL, &[("text", Blank::Text(&text))])?;
        }
    }
    if stage.output().len() == said { stage.tell(&NO_QUESTS, &[]) } else { Ok(()) }
}

/// The quests that the player knows of, each with its status, in the order of the log.
pub fn known(stage: &Stage) -> Vec<(Id, &'static str)> {
    let quests: Vec<_> = stage.state().all(Classes::QUESTS).filter_map(|id| stage.object(id).quest()).collect();
    let those =
        |status| quests.iter().filter(move |quest| quest.has_status(status)).map(move |quest| (quest.id, status));
    ["active", "done", "failed"].into_iter().flat_map(those).collect()
}

/// What the log says of a quest: its description and its stage while it is active, and afterwards its outcome.
pub fn details(stage: &Stage, quest: Id) -> Outcome<Vec<String>> {
    let value = |prop| stage.state().get(quest, prop).clone();
    let reached = stage.definition(quest).stages.iter().find(|(key, _)| **key == *value(Prop::STAGE).text());
    let details = match value(Prop::STATUS).text() {
        "active" => vec![value(Prop::DESCRIPTION), reached.map(|(_, text)| text.clone()).unwrap_or_default()],
        _ => vec![value(Prop::OUTCOME)],
    };
    let mut texts = details.iter().map(|detail| stage.render(quest, detail)).collect::<Outcome<Vec<_>>>()?;
    texts.retain(|text| !text.is_empty());
    Ok(texts)
}

/// Starts a quest at its first stage, unless the player knows of it already.
pub fn start(stage: &Stage, quest: &Quest) -> Outcome {
    if !quest.has_status("unknown") {
        return Ok(());
    }
    advance(stage, quest, stage.definition(quest.id).stages.first().map_or("", |(key, _)| key))
}

/// Moves a quest to a stage, starting it if need be. One that is over stays as it is.
pub fn advance(stage: &Stage, quest: &Quest, key: &str) -> Outcome {
    let message = match () {
        () if quest.has_status("unknown") => &STARTED,
        () if quest.has_status("active") && !quest.is_at_stage(key) => &ADVANCED,
        () => return Ok(()),
    };
    quest.set_stage(key);
    announce(stage, quest, "active", message)
}

/// Completes or fails a quest, and returns whether it was not over already.
pub fn finish(stage: &Stage, quest: &Quest, success: bool, outcome: Option<&str>) -> Outcome<bool> {
    if quest.has_status("done") || quest.has_status("failed") {
        return Ok(false);
    }
    if let Some(outcome) = outcome {
        quest.set_outcome(outcome);
    }
    let (status, message) = if success { ("done", &COMPLETED) } else { ("failed", &FAILED) };
    announce(stage, quest, status, message).map(|()| true)
}

fn announce(stage: &Stage, quest: &Quest, status: &str, message: &Message) -> Outcome {
    quest.set_status(status);
    stage.tell(message, &[("name", Blank::Name(quest.id))])
}
