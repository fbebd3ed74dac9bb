//! How a move is typed.

use crate::{
    game::Game,
    parser::{Rule, nouns::describes},
    state::State,
    world::{Id, Part, Pattern, Prop, Value, words::fold},
};

/// What fills a pattern's slots.
#[derive(Clone, Copy, Default)]
pub struct Filling<'f> {
    pub noun: Option<Id>,
    pub second: Option<Id>,
    pub word: &'f str,
}

/// A rule's pattern, opening with a word that the world has not given to another verb.
pub fn unshadowed(game: &Game, rule: &Rule) -> Option<Pattern> {
    let mut pattern = rule.pattern.clone();
    if let Part::Word(_) = pattern.0[0] {
        let words = || rule.pattern.0[0].spellings();
        // Of two of the world's own verbs with one pattern, either may be the one that gets it.
        let word = words().find(|word| !has_rival(game, rule, word)).or(words().find(|_| rule.authored))?;
        pattern.0[0] = Part::Word(word.to_owned().into());
    }
    Some(pattern)
}

/// Whether one of the world's verbs has this rule's pattern too, however it opens.
pub fn is_contested(game: &Game, rule: &Rule) -> bool {
    matches!(rule.pattern.0[0], Part::Word(_)) && rule.pattern.0[0].spellings().all(|word| has_rival(game, rule, word))
}

fn has_rival(game: &Game, rule: &Rule, word: &str) -> bool {
    let same_shape = |other: &Rule| other.pattern.0[0].accepts(word) && other.pattern.0[1..] == rule.pattern.0[1..];
    game.grammar.rules_for(word).any(|other| other.authored && other.verb != rule.verb && same_shape(other))
}

pub fn spell(state: &State, pattern: &Pattern, filling: Filling, things: &[Id], command: &mut String) {
    command.clear();
    for part in &pattern.0 {
        let thing = match part {
            Part::Noun => filling.noun,
            Part::Second => filling.second,
            _ => None,
        };
        command.push_str(if command.is_empty() { "" } else { " " });
        match thing {
            Some(Id::PLAYER) => command.push_str("me"),
            Some(id) => {
                let others = || things.iter().copied().filter(|&other| other != id);
                let has_twin = others().any(|other| state.names(other).first() == state.names(id).first());
                // Of two with one name, an alias may tell which.
                let aliases = if has_twin { state.get(id, Prop::ALIASES).list() } else { &Default::default() };
                let is_telling = |alias: &&str| !others().any(|other| describes(&fold(alias), &state.names(other)));
                let alias = aliases.iter().map(Value::text).find(is_telling);
                command.extend(alias.unwrap_or(state.name(id)).chars().map(plain));
            }
            None => command.push_str(part.spellings().next().unwrap_or(filling.word)),
        }
    }
}

fn plain(c: char) -> char {
    if c.is_control() { ' ' } else { c }
}

pub fn one_line(text: &str) -> String {
    text.trim().chars().map(plain).collect()
}

/// Each choice by its label, or by its number if that would not tell it from an earlier one.
pub fn choices(state: &State, choices: &[Value]) -> Vec<String> {
    let labels: Vec<_> = choices.iter().map(|choice| one_line(&state.label(choice))).collect();
    let spell = |(at, label): (usize, &String)| match label.is_empty() || labels[..at].contains(label) {
        true => (at + 1).to_string(),
        false => label.clone(),
    };
    labels.iter().enumerate().map(spell).collect()
}
