//! `help`: the commands that this world has a use for.

use super::{ACTIONS, Action, Attempt, GROUPS, Run};
use crate::{
    stage::{Blank, Outcome, messages},
    world::{Part, Pattern, VerbId, World},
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
const COLUMNS: usize = 80;
/// What is left of a screen of 24 rows for the list itself.
const ROWS: usize = 19;

/// Whether `help` and completion offer a verb: not if it is hidden, or if nothing in the world is for it.
pub fn is_advertised(world: &World, id: VerbId) -> bool {
    let (verb, action) = (world.verb(id), Action::of(id));
    let is_useful =
        || (action.is_library && verb.is_named) || (!action.only_replies && world.definitions().any(action.needs));
    verb.help.as_deref() != Some("")
        && (!verb.patterns.is_empty() || verb.run.is_some() || (verb.enabled && is_useful()))
}

/// Some verbs under a heading. Each has a line with what it does, unless the group is folded into one list.
struct Group<'w> {
    heading: &'static str,
    entries: Vec<(String, &'w str)>,
    is_folded: bool,
}

impl Group<'_> {
    /// Each line's two columns.
    fn lines(&self) -> Vec<(String, String)> {
        if !self.is_folded {
            return self.entries.iter().map(|(usage, summary)| (usage.clone(), (*summary).to_owned())).collect();
        }
        let usages: Vec<_> = self.entries.iter().map(|(usage, _)| without_slots(usage)).collect();
        vec![(format!("{}:", self.heading), usages.join(" | "))]
    }

    fn rows(&self) -> usize {
        let indent = if self.is_folded { 0 } else { WIDEST_USAGE };
        let rows =
            |(usage, summary): &(String, String)| (4 + usage.len().max(indent) + summary.len()).div_ceil(COLUMNS);
        self.lines().iter().map(rows).sum()
    }
}

/// "unlock" for "unlock THING [with KEY]".
fn without_slots(usage: &str) -> String {
    let words =
        usage.split(' ').filter(|word| !word.starts_with('[')).map(|word| word.trim_start_matches(char::is_uppercase));
    words.filter(|word| !["", "]"].contains(word)).collect::<Vec<_>>().join(" ").replace(" ,", ",").replace(" ;", ",")
}

/// The world's own verbs and then the standard ones, folded from the last until they fit on a screen.
fn groups(world: &World) -> Vec<Group<'_>> {
    let is_own = |id: VerbId| id.index() >= ACTIONS.len() || world.verb(id).help.is_some();
    let group = |heading, verbs: &mut dyn Iterator<Item = VerbId>| {
        let entries: Vec<_> = verbs.filter(|&id| is_advertised(world, id)).map(|id| entry(world, id)).collect();
        Group { heading, is_folded: entries.iter().all(|(_, summary)| summary.is_empty()), entries }
    };
    let own = (ACTIONS.len()..world.verbs.len()).chain(0..ACTIONS.len()).map(VerbId::at);
    let mut groups = vec![group("In this game", &mut own.filter(|&id| is_own(id)))];
    for (heading, actions) in GROUPS {
        groups.push(group(heading, &mut actions.iter().map(Action::verb).filter(|&id| !is_own(id))));
    }
    groups.retain(|group| !group.entries.is_empty());
    for at in (0..groups.len()).rev() {
        groups[at].is_folded |= groups.iter().map(Group::rows).sum::<usize>() > ROWS;
    }
    groups
}

fn help(attempt: &Attempt) -> Outcome {
    let (stage, world) = (attempt.stage, &*attempt.stage.world);
    let groups = groups(world);
    for group in &groups {
        let alike = groups.iter().filter(|other| other.is_folded == group.is_folded).flat_map(Group::lines);
        let widths = alike.map(|(usage, _)| usage.chars().count()).filter(|&width| width <= WIDEST_USAGE);
        let width = widths.max().unwrap_or(0);
        for (usage, summary) in group.lines() {
            let usage = format!("{usage:width$}");
            stage.tell(&HELP_LINE, &[("usage", Blank::Text(&usage)), ("summary", Blank::Text(&summary))])?;
        }
    }
    if !world.keys.is_empty() {
        let keys: Vec<_> = world.keys.iter().map(|(key, command)| format!("{key} {command}")).collect();
        stage.tell(&HELP_KEYS, &[("list", Blank::Text(&keys.join(", ")))])?;
    }
    stage.tell(&HELP_END, &[])
}

/// How a verb is typed, and what it does.
fn entry(world: &World, id: VerbId) -> (String, &str) {
    let (verb, (usage, summary)) = (world.verb(id), Action::of(id).help);
    let spell = |pattern: &Pattern| {
        pattern.spell(|slot| match slot {
            Part::Text => "TEXT".to_owned(),
            Part::Number => "NUMBER".to_owned(),
            Part::Direction => "DIRECTION".to_owned(),
            _ => "THING".to_owned(),
        })
    };
    let first_pattern = || Action::of(id).patterns.first().map(|text| spell(&Pattern::standard(text)));
    let standard = if usage.is_empty() { first_pattern() } else { Some(usage.to_owned()) }.filter(|_| verb.enabled);
    let usages: Vec<_> = standard.into_iter().chain(verb.patterns.iter().map(spell)).take(2).collect();
    let both = Some(usages.join(", ")).filter(|both| both.chars().count() <= WIDEST_USAGE);
    let usage = verb.usage.as_deref().map(str::to_owned).or(both).or(usages.into_iter().next());
    (usage.unwrap_or_default(), verb.help.as_deref().unwrap_or(summary))
}
