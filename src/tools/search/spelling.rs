//! How a move is typed. A wording counts only once playing it has done exactly what the move does.

use std::rc::Rc;

use super::{key, moves::Form};
use crate::{
    actions::{perform::Command, talk},
    diagnostic::Diagnostic,
    game::{Game, Move},
    parser::{Rank, nouns::describes},
    stage::Stage,
    state::{Mark, State},
    world::{Id, Part, Pattern, Prop, Value, words::fold},
};

const MOST_WORDINGS: usize = 100;

/// What a turn came to.
#[derive(PartialEq)]
pub enum Effect {
    Changes(u64),
    Fault(Diagnostic),
}

impl Effect {
    pub fn since(game: &Game, mark: Mark) -> Self {
        match game.output().fault() {
            Some(fault) => Self::Fault(fault.clone()),
            None => Self::Changes(key::effect_since(&game.stage().state(), mark)),
        }
    }
}

/// Plays some moves and returns a line for each, unless one of them cannot be typed.
pub fn play(game: &mut Game, steps: &[Move]) -> Option<Vec<Rc<str>>> {
    let play = |step: &Move| {
        let mark = game.stage().state_mut().mark();
        game.make(step);
        let effect = Effect::since(game, mark);
        game.stage().state_mut().roll_back(mark);
        // Nearly always the first wording will do, and need not be played twice.
        let first = wordings(game, step, 1).pop()?;
        game.try_line(&first);
        if Effect::since(game, mark) == effect {
            return Some(first.into());
        }
        game.stage().state_mut().roll_back(mark);
        let line = spell(game, step, &effect).ok()?;
        game.make(step);
        Some(line.into())
    };
    steps.iter().map(play).collect()
}

/// A line for a move, if it can be typed. The game is left as it was.
pub fn line(game: &mut Game, step: Move) -> Option<Rc<str>> {
    let mark = game.stage().state_mut().mark();
    let lines = play(game, &[step]);
    game.stage().state_mut().roll_back(mark);
    lines?.pop()
}

/// A line that has this effect in the present state, or else the plainest wording, which has some other.
pub fn spell(game: &mut Game, step: &Move, effect: &Effect) -> Result<String, String> {
    let trace = game.stage().trace.take();
    let works = |game: &mut Game, line: &String| {
        let mark = game.stage().state_mut().mark();
        game.try_line(line);
        let is_same = Effect::since(game, mark) == *effect;
        game.stage().state_mut().roll_back(mark);
        is_same
    };
    // Nearly always the first will do.
    let first = wordings(game, step, 1).pop().unwrap_or_default();
    let found = match works(game, &first) {
        true => Ok(first),
        false => wordings(game, step, MOST_WORDINGS).into_iter().skip(1).find(|line| works(game, line)).ok_or(first),
    };
    game.stage().trace.replace(trace);
    found
}

fn wordings(game: &Game, step: &Move, most: usize) -> Vec<String> {
    let (stage, state) = (game.stage(), game.stage().state());
    let mut lines: Vec<_> = match step {
        Move::Answer(answer) => {
            let label = one_line(&state.label(answer));
            let number =
                state.question().and_then(|question| question.choices.iter().position(|choice| choice == answer));
            let quoted = [format!("\"{label}\""), format!("'{label}'")];
            [label].into_iter().chain(number.map(|at| (at + 1).to_string())).chain(quoted).collect()
        }
        Move::Command(command) => {
            drop(state);
            let mut lines = commands(game, command, most);
            lines.extend((lines.len() < most).then(|| menu_number(stage, command)).flatten());
            // A choice may begin with the same word.
            lines.extend(lines.first().filter(|_| stage.state().asking() > 0).map(|line| format!("/{line}")));
            lines
        }
    };
    lines.truncate(most);
    lines
}

fn menu_number(stage: &Stage, command: &Command) -> Option<String> {
    let (topic, who) = (command.topic?, *command.nouns.as_ref()?.first()?);
    Some((talk::menu(stage, who).ok()?.iter().position(|&(at, _)| at == topic)? + 1).to_string())
}

fn commands(game: &Game, command: &Command, most: usize) -> Vec<String> {
    let (stage, form) = (game.stage(), Form::of_command(command));
    let mut rules: Vec<_> = game.grammar.rules().iter().filter(|rule| rule.verb == form.verb).collect();
    rules.retain(|rule| Form::of(rule) == Form { is_order: false, ..form });
    // A rare wording fails wherever the plain ones do.
    if rules.iter().any(|rule| rule.rank > Rank::Synonym) {
        rules.retain(|rule| rule.rank > Rank::Synonym);
    }
    rules.sort_by_key(|rule| (rule.is_authored(), rule.written));
    let sight = if form.noun { stage.in_sight(stage.player().id).unwrap_or_default() } else { Default::default() };
    let state = stage.state();
    let names = |id: Id| names(&state, id, &sight, most);
    let nouns = match command.nouns.as_deref() {
        None => vec![String::new()],
        Some(&[noun]) => names(noun),
        Some(nouns) => {
            vec!["all".to_owned(), nouns.iter().map(|&noun| names(noun).remove(0)).collect::<Vec<_>>().join(" and ")]
        }
    };
    let seconds = command.second.map_or(vec![String::new()], names);
    let mut texts: Vec<_> = command.text.iter().map(|text| text.to_string()).collect();
    if let (Some(topic), Some(nouns)) = (command.topic, &command.nouns) {
        texts.extend(state.definition(nouns[0]).topics[topic].names.iter().cloned());
    }
    texts.resize(texts.len().max(1), String::new());
    let direction = command.direction.as_ref().map_or("", |direction| direction.name());
    let number = command.number.unwrap_or_default().to_string();
    let address = command.actor.map(|who| names(who).remove(0) + ", ").unwrap_or_default();

    let mut lines = Vec::new();
    for (rule, synonym) in (0..8).flat_map(|synonym| rules.iter().map(move |rule| (rule, synonym))) {
        if synonym > 0 && rule.pattern.parts.iter().all(|part| part.spellings().nth(synonym).is_none()) {
            continue;
        }
        for (noun, second) in nouns.iter().flat_map(|noun| seconds.iter().map(move |second| (noun, second))) {
            lines.extend(texts.iter().map(|text| {
                address.clone() + &*fill(&rule.pattern, synonym, [noun, second, direction, text, &number])
            }));
            if lines.len() >= most {
                return lines;
            }
        }
    }
    lines
}

fn fill(pattern: &Pattern, synonym: usize, [noun, second, direction, text, number]: [&str; 5]) -> String {
    let word = |part: &'_ Part| match part {
        Part::Noun => noun.to_owned(),
        Part::Second => second.to_owned(),
        Part::Direction => direction.to_owned(),
        Part::Text => text.to_owned(),
        Part::Number => number.to_owned(),
        Part::Word(_) => part.spellings().take(synonym + 1).last().unwrap_or_default().to_owned(),
    };
    pattern.parts.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// Ways to name a thing, with those first that no other thing in sight answers to.
fn names(state: &State, id: Id, sight: &[Id], most: usize) -> Vec<String> {
    if id == state.player() {
        return ["me", "myself", "self"].map(str::to_owned).into();
    }
    let others = || sight.iter().copied().filter(|&other| other != id);
    let has_twin = others().any(|other| state.names(other).first() == state.names(id).first());
    let aliases = state.get(id, Prop::ALIASES).list().iter().map(Value::text);
    let mut names: Vec<_> = [state.name(id)].into_iter().chain(aliases).map(one_line).collect();
    if has_twin {
        // Each of its aliases may be shared, and yet not all of them.
        let every_word = [&names[1..], &names[..1]].concat().join(" ");
        names.push(every_word);
        names.sort_by_cached_key(|name| others().any(|other| describes(&fold(name), &state.names(other))));
    }
    names.truncate(most.min(4));
    names
}

fn one_line(text: &str) -> String {
    text.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}
