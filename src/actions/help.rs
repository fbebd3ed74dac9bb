//! `help`: the commands that this world has a use for.

use super::{Action, Attempt, Run};
use crate::{
    stage::{Blank, Outcome, messages},
    world::{Entity, Part, Pattern, Trigger, VerbId, World},
};

pub const HELP: Action = Action {
    name: "help",
    patterns: &["help/commands"],
    help: ("help", "show this list"),
    run: Run::Plain(help),
    essential: true,
    ..Action::DISPLAY
};

messages! {
    HELP_LINE "help_line" Prose "  {usage}  {summary}";
    HELP_KEYS "help_keys" Prose "Keys: {list}.";
    HELP_END "help_end" Aside "You can say \"it\", \"all\" and \"all except\", and put several commands on a line with full stops.";
}

const WIDEST_USAGE: usize = 28;

/// Whether `help` and completion offer a verb: not if it is hidden, or if nothing in the world is for it.
pub fn is_advertised(world: &World, id: VerbId) -> bool {
    let verb = world.verb(id);
    let is_hooked =
        |entity: &Entity| entity.has_hook(Trigger::Before(Some(id))) || entity.has_hook(Trigger::After(Some(id)));
    let action = Action::of(id);
    let useful =
        || world.definitions().any(|entity| (action.needs)(entity) || (action.is_library && is_hooked(entity)));
    verb.help.as_deref() != Some("") && (!verb.patterns.is_empty() || verb.run.is_some() || (verb.enabled && useful()))
}

fn help(attempt: &Attempt) -> Outcome {
    let (stage, world) = (attempt.stage, &*attempt.stage.world);
    let (standard, own) = (0..super::ACTIONS.len(), super::ACTIONS.len()..world.verbs.len());
    let lines: Vec<_> =
        own.chain(standard).map(VerbId::at).filter(|&id| is_advertised(world, id)).map(|id| line(world, id)).collect();
    let width =
        lines.iter().map(|(usage, _)| usage.chars().count()).filter(|&width| width <= WIDEST_USAGE).max().unwrap_or(0);
    for (usage, summary) in lines {
        stage.tell(
            &HELP_LINE,
            &[("usage", Blank::Text(&format!("{usage:width$}"))), ("summary", Blank::Text(summary))],
        )?;
    }
    if !world.keys.is_empty() {
        let keys: Vec<_> = world.keys.iter().map(|(key, command)| format!("{key} {command}")).collect();
        stage.tell(&HELP_KEYS, &[("list", Blank::Text(&keys.join(", ")))])?;
    }
    stage.tell(&HELP_END, &[])
}

fn line(world: &World, id: VerbId) -> (String, &str) {
    let (verb, (usage, summary)) = (world.verb(id), Action::of(id).help);
    let spell = |pattern: &Pattern| {
        pattern.spell(|slot| match slot {
            Part::Text => "TEXT".to_owned(),
            Part::Number => "NUMBER".to_owned(),
            Part::Direction => "DIRECTION".to_owned(),
            _ => "THING".to_owned(),
        })
    };
    let standard = (verb.enabled && !usage.is_empty()).then(|| usage.to_owned());
    let usages: Vec<_> = standard.into_iter().chain(verb.patterns.iter().map(spell)).take(2).collect();
    let both = Some(usages.join(", ")).filter(|both| both.chars().count() <= WIDEST_USAGE);
    let usage = verb.usage.as_deref().map(str::to_owned).or(both).or(usages.into_iter().next());
    (usage.unwrap_or_default(), verb.help.as_deref().unwrap_or(summary))
}
