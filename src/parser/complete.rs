//! Tab completion: commands, this room's exits, and the names of saves and of what the player can see or has visited.

use super::{Grammar, Rank, nouns::is_article};
use crate::{
    actions::{
        Action, look,
        session::{GO_TO, RESTORE, SAVE},
        talk,
    },
    stage::{Outcome, Stage},
    world::{Classes, Id, Part, Prop, words::Words},
};

/// What a thing in sight is to be offered as, if at all.
pub type Naming<'a> = &'a dyn Fn(Id) -> Option<String>;

/// The ways to go on from the end of `line`: the byte at which they start, and each one's text.
pub fn complete(
    stage: &Stage,
    grammar: &Grammar,
    saves: &[String],
    naming: Naming,
    line: &str,
) -> Outcome<(usize, Vec<String>)> {
    let words = Words::new(line);
    let begun = words.len() > 0 && words.span(words.len() - 1).end == line.len();
    let last = words.len() - usize::from(begun);
    let start = (0..last).rfind(|&at| words.ends_command(at)).map_or(0, |at| at + 1);
    let options = options(stage, grammar, saves, naming, &words, start, last)?;
    let folded: Vec<_> = options.iter().map(|option| Words::new(option)).collect();

    // A name may have been begun some words ago. Failing that, any later word of one will do.
    let earliest = if start == last { start } else { (start + 1).max(last.saturating_sub(8)) };
    for (from, inner) in (earliest..=last).map(|from| (from, false)).chain([(last, true)]) {
        let typed = words.phrase(from..words.len()).to_owned() + if begun || from == last { "" } else { " " };
        let go_on = |(option, name): (&String, &Words)| {
            // Only its whole name finds a save.
            if inner && saves.contains(option) {
                return None;
            }
            let mut firsts = if inner { 1..name.len() } else { 0..1.min(name.len()) };
            let first = firsts.find(|&first| {
                name.phrase(first..name.len()).starts_with(&typed) && !(inner && is_article(name.word(first)))
            })?;
            Some(option[if inner { name.span(first).start } else { 0 }..].to_lowercase())
        };
        let mut found: Vec<_> = options.iter().zip(&folded).filter_map(go_on).collect();
        found.sort_unstable();
        found.dedup();
        if !found.is_empty() {
            return Ok((if from < words.len() { words.span(from).start } else { line.len() }, found));
        }
    }
    Ok((line.len(), Vec::new()))
}

/// Whatever could stand at word `at` of the command that starts at word `start`.
fn options(
    stage: &Stage,
    grammar: &Grammar,
    saves: &[String],
    naming: Naming,
    words: &Words,
    start: usize,
    at: usize,
) -> Outcome<Vec<String>> {
    let question = stage.state().question();
    let limited = question.is_some() || stage.is_over();
    let mut options: Vec<String> =
        question.iter().flat_map(|question| &question.choices).map(|choice| stage.state().label(choice)).collect();
    let (mut things, mut exits) = (false, false);
    let has_choices = question.as_ref().is_some_and(|question| !question.choices.is_empty());
    let is_allowed = |action: &Action| !limited || action.essential || (action.only_shows && has_choices);
    let usable = |verb| grammar.advertises(&stage.world, verb) && is_allowed(Action::of(verb));
    for rule in grammar.rules().iter().filter(|rule| rule.rank > Rank::Synonym && usable(rule.verb)) {
        let parts = &rule.pattern.parts;
        let matched = parts.iter().zip(start..at).take_while(|&(part, at)| part.accepts(words.word(at))).count();
        match parts.get(matched) {
            Some(word @ Part::Word(_)) if start + matched == at => {
                options.extend(word.spellings().filter(|word| word.len() > 1).map(str::to_owned))
            }
            Some(Part::Direction) if matched > 0 || start == at => exits = true,
            Some(Part::Noun | Part::Second) if matched > 0 => things = true,
            Some(Part::Text) if rule.verb == GO_TO.verb() => {
                let state = stage.state();
                return Ok(state
                    .all(Classes::LOCATIONS)
                    .filter(|&id| state.flag(id, Prop::VISITED))
                    .map(|id| state.name(id).to_owned())
                    .collect());
            }
            Some(Part::Text) if matched > 0 && [SAVE.verb(), RESTORE.verb()].contains(&rule.verb) => {
                options.extend_from_slice(saves)
            }
            _ => {}
        }
    }
    if exits {
        options.extend(look::known_exits(stage, &stage.exits())?.iter().map(|exit| exit.direction.name().to_owned()));
    }
    for id in if things { stage.in_sight(stage.player().id)? } else { Default::default() } {
        if (start..at).any(|at| words.word(at) == "about") {
            options
                .extend(talk::menu(stage, id)?.iter().map(|&(at, _)| stage.definition(id).topics[at].names[0].clone()));
        } else {
            options.extend(naming(id));
        }
    }
    Ok(options)
}
