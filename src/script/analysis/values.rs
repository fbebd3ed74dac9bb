//! Finds the values that cannot be what their place needs: a text for a number, or an array for an entity.

use super::{
    lint::{Verdict, wrong, wrong_with},
    term::{Form, Term},
    types::InferredType,
    typing::Typing,
};
use crate::{
    script::{
        api::{Parameter, STYLE_HELP, STYLES},
        mismatch::{COMPARE_HELP, FOR_EACH_HELP, SORT_HELP},
    },
    world::{PRONOUNS, Prop, Roll, Type},
};

const NUMBER: &str = "a whole number";
const TEXT: &str = "text";
const ENTITY: &str = "an entity";
const ARRAY: &str = "an array";

pub struct Values<'a>(pub &'a Typing<'a>);

impl<'a> Values<'a> {
    /// What a term plainly is.
    fn described(&self, term: &Term) -> Option<&'static str> {
        match (&term.form, self.0.of(term)) {
            (Form::Int(_), _) => Some(NUMBER),
            (Form::Text(_), _) => Some(TEXT),
            (_, InferredType::Entity(_)) => Some(ENTITY),
            (_, InferredType::Several(_)) => Some(ARRAY),
            _ => None,
        }
    }

    fn expect(&self, term: &'a Term, wanted: &str, allowed: &[&str]) -> Verdict<'a> {
        match self.described(term).filter(|found| !allowed.contains(found)) {
            Some(found) => wrong(term, format!("this must be {wanted}, not {found}")),
            None => Ok(()),
        }
    }

    /// An argument of one of the game's functions.
    pub fn argument(&self, (name, parameter): (&str, Parameter), term: &'a Term) -> Verdict<'a> {
        match (name, parameter, &term.form) {
            ("style?", ..)
                if let Some(word) = term.spelling()
                    && STYLES.iter().all(|(style, _)| word != *style) =>
            {
                wrong_with(term, format!("unknown style `{word}`"), || Some(STYLE_HELP.to_owned()))
            }
            ("damage" | "turns", _, Form::Int(..0)) => wrong(term, format!("the {name} cannot be less than 0")),
            (_, Parameter::Int, _) => self.expect(term, NUMBER, &[NUMBER]),
            (_, Parameter::Array, _) => self.expect(term, ARRAY, &[ARRAY]),
            (_, Parameter::Entity(_) | Parameter::Holder, _) => self.expect(term, ENTITY, &[ENTITY, TEXT, NUMBER]),
            (_, Parameter::Dice, _) if let Some(dice) = term.spelling() => {
                Roll::parse(&dice).map(drop).or_else(|message| wrong(term, message))
            }
            _ => Ok(()),
        }
    }

    /// What `=` gives to a built-in property.
    pub fn assigned(&self, prop: Prop, holds: Type, term: &'a Term) -> Verdict<'a> {
        match (prop, holds, term.spelling().filter(|word| !word.is_empty())) {
            (Prop::DAMAGE, _, Some(dice)) => Roll::parse_damage(&dice).map(drop).or_else(|fault| wrong(term, fault)),
            (Prop::PRONOUN, _, Some(word)) if !PRONOUNS.contains(&word.as_str()) => {
                let help = || Some(format!("a pronoun is one of {}", PRONOUNS.join(", ")));
                wrong_with(term, format!("unknown pronoun `{word}`"), help)
            }
            (_, Type::Int, _) => self.expect(term, NUMBER, &[NUMBER]),
            (_, Type::Flag, _) => self.expect(term, "true or false", &[]),
            (_, Type::Texts, _) => self.expect(term, ARRAY, &[ARRAY]),
            (_, Type::Text | Type::Prose, _) => self.expect(term, TEXT, &[TEXT]),
            _ => Ok(()),
        }
    }

    /// A call of one of Rhai's own functions or operators.
    pub fn standard_call(&self, name: &str, call: &'a Term) -> Verdict<'a> {
        match (name, &call.parts[..]) {
            ("sort" | "sort_desc" | "order" | "order_desc", [list]) if self.described(list) == Some(ARRAY) => {
                wrong_with(call, "entities have no order".to_owned(), || Some(SORT_HELP.to_owned()))
            }
            ("<" | "<=" | ">" | ">=" | "-" | "*" | "/" | "%" | "min" | "max" | "abs", parts)
                if let Some(entity) = parts.iter().find(|part| self.described(part) == Some(ENTITY)) =>
            {
                wrong_with(entity, format!("`{name}` cannot be used with an entity"), || Some(COMPARE_HELP.to_owned()))
            }
            ("for_each", [_, Term { form: Form::Closure(names), parts: body, .. }])
                if let Some(index) = names.first()
                    && let Some(misuse) = use_as_entity(index, &body[0]) =>
            {
                let message = format!("`{index}` is a position in the array, and not a member of it");
                wrong_with(misuse, message, || Some(FOR_EACH_HELP.to_owned()))
            }
            _ => Ok(()),
        }
    }
}

/// The first place where some code asks a local for a property, or gives it to a function as an entity.
fn use_as_entity<'t>(name: &str, code: &'t Term) -> Option<&'t Term> {
    let is_local = |term: &&Term| matches!(&term.form, Form::Local(local) if local == name);
    let (mut found, mut is_shadowed) = (None, false);
    code.each(&mut |term| {
        is_shadowed |= match &term.form {
            Form::Let(other) => other == name,
            Form::For(others) | Form::Closure(others) => others.iter().any(|other| other == name),
            _ => false,
        };
        // Rhai gives a number these properties.
        let owner = term.property().filter(|(_, key)| !key.starts_with("is_") && *key != "bits").map(|(of, _)| of);
        let parameters = term.api_function().map_or(&[][..], |function| function.parameters);
        let entities = parameters.iter().zip(&term.parts).filter(|((_, parameter), _)| parameter.classes().is_some());
        let misuse = owner.into_iter().chain(entities.map(|(_, argument)| argument)).find(is_local);
        found = found.or(misuse.filter(|_| !is_shadowed));
    });
    found
}
