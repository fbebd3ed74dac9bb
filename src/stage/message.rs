//! The engine's standard responses, any of which a world can reword.
//!
//! A wording has `{blanks}`. Four are in every message: `{actor}`, and the player as `{you}`, `{player}` and `{your}`. One of the
//! form `{is|are}` agrees with the thing or list that was named last.

use std::fmt::Write;

use super::{
    Halt, Outcome, Output, Stage, Style,
    naming::{Case, Number},
};
use crate::{
    state::State,
    world::{Id, Value, markup, words::capitalise},
};

#[derive(Debug)]
pub struct Message {
    /// Its key under a world's `messages`.
    pub key: &'static str,
    pub style: Style,
    /// The standard wording.
    pub text: &'static str,
}

/// Declares a module's messages, and `MESSAGES` to list them.
macro_rules! messages {
    ($($name:ident $key:literal $style:ident $text:literal;)*) => {
        $(pub const $name: $crate::stage::Message =
            $crate::stage::Message { key: $key, style: $crate::stage::Style::$style, text: $text };)*
        pub const MESSAGES: &[$crate::stage::Message] = &[$($name),*];
    };
}
pub(crate) use messages;

/// What fills a blank.
#[derive(Clone, Copy)]
pub enum Blank<'a> {
    /// A thing's name with its article.
    The(Id),
    /// The same, but never "yourself".
    Object(Id),
    Name(Id),
    Int(i64),
    Text(&'a str),
    /// Things by name, and whether they take a plural verb.
    List(&'a str, bool),
}

impl Stage {
    /// Writes a paragraph of narration unless it is empty, and returns whether it did.
    pub fn say(&self, text: &str) -> bool {
        if !text.is_empty() {
            self.output().write(Style::Prose, |out| out.push_str(text));
        }
        !text.is_empty()
    }

    pub fn tell(&self, message: &Message, blanks: &[(&str, Blank)]) -> Outcome {
        let Some(wording) = self.world.messages.get(message.key).filter(|wording| self.suits_actor(message, wording))
        else {
            self.narrate(message.style, message.text, blanks);
            return Ok(());
        };
        self.display(|| {
            let wording = self.to_show(|| self.render(Id::STORY, wording))?;
            self.narrate(message.style, &wording, blanks);
            Ok(())
        })
    }

    /// Writes a wording with its blanks filled, unless it is empty.
    pub fn narrate(&self, style: Style, wording: &str, blanks: &[(&str, Blank)]) {
        if wording.is_empty() {
            return;
        }
        let annotated = self.output().annotated;
        let fill = |wording, out: &mut String| fill(wording, blanks, self.actor(), &self.state(), annotated, out);
        self.output().write(style, |out| match menu_number(style, blanks).filter(|_| annotated) {
            None => fill(wording, out),
            Some(number) => {
                let (indent, line) = wording.split_at(wording.len() - wording.trim_start().len());
                out.extend([indent, &Output::link_mark(&number.to_string())]);
                fill(line, out);
                out.push(markup::END);
            }
        });
    }

    /// A wording with its blanks filled, as plain text that is no part of the output.
    pub fn phrase(&self, wording: &str, blanks: &[(&str, Blank)]) -> String {
        let mut text = String::new();
        fill(wording, blanks, self.actor(), &self.state(), false, &mut text);
        Output::plain(&text)
    }

    /// A text for a blank, marked as the name of an entity if the front end wants to know.
    pub fn as_entity(&self, id: Id, text: String) -> String {
        if !self.output().annotated {
            return text;
        }
        format!("{}{text}{}", Output::entity_mark(self.state().id_name(id)), markup::END)
    }

    /// Adds to a text for a blank, and marks that part as offering a command if the front end wants to know.
    pub fn write_link(&self, command: impl FnOnce() -> String, out: &mut String, write: impl FnOnce(&mut String)) {
        if !self.output().annotated {
            return write(out);
        }
        out.push_str(&Output::link_mark(&command()));
        write(out);
        out.push(markup::END);
    }

    /// A new wording that has dropped `{actor}`, as "You pocket {noun}." has, is true only of the player.
    fn suits_actor(&self, message: &Message, wording: &Value) -> bool {
        let names_actor =
            || self.render(Id::STORY, wording).is_ok_and(|text| text.is_empty() || text.contains("{actor}"));
        self.actor() == self.state().player() || !message.text.contains("{actor}") || names_actor()
    }

    /// Tells a message about one thing.
    pub fn tell_of(&self, message: &Message, noun: Id) -> Outcome {
        self.tell(message, &[("noun", Blank::The(noun))])
    }

    pub fn refuse<T>(&self, message: &Message, blanks: &[(&str, Blank)]) -> Outcome<T> {
        self.tell(message, blanks).and(Err(Halt::Refused))
    }
}

/// A line of a question that has a `{number}` is a line of a menu, and typing that number picks it.
fn menu_number(style: Style, blanks: &[(&str, Blank)]) -> Option<i64> {
    blanks.iter().filter(|_| style == Style::Question).find_map(|blank| match blank {
        ("number", Blank::Int(number)) => Some(*number),
        _ => None,
    })
}

/// Marks what has been written since `at` as the name of an entity, unless that is the player.
fn mark_entity(id: Id, at: usize, state: &State, out: &mut String) {
    // An author's wording may have a blank in the command of a `link`, where no markup can go.
    let is_in_command = out.rfind(markup::LINK) > out.rfind(markup::LINK_TEXT);
    if id != state.player() && !is_in_command {
        out.insert_str(at, &Output::entity_mark(state.id_name(id)));
        out.push(markup::END);
    }
}

/// The text before a wording's first `{blank}`, the name of that, and the text after it.
fn split_blank(wording: &str) -> Option<(&str, &str, &str)> {
    let mut open = None;
    for (at, byte) in wording.bytes().enumerate() {
        match (byte, open) {
            (b'{', _) => open = Some(at),
            (b'}', Some(open)) => return Some((&wording[..open], &wording[open + 1..at], &wording[at + 1..])),
            _ => {}
        }
    }
    None
}

fn fill(wording: &str, blanks: &[(&str, Blank)], actor: Id, state: &State, annotated: bool, out: &mut String) {
    let (start, mut rest, mut number) = (out.len(), wording, Number::Singular);
    while let Some((before, name, after)) = split_blank(rest) {
        out.push_str(before);
        rest = after;
        let (at, opens_sentence) =
            (out.len(), out.len() == start || [". ", "? ", "! "].iter().any(|end| out.ends_with(end)));
        let mut write_the = |id: Id, case: Case| {
            state.write_the(id, if opens_sentence { Case::Subject } else { case }, out);
            number = state.number(id);
            if annotated {
                mark_entity(id, at, state, out);
            }
        };
        match (name, blanks.iter().find(|(known, _)| *known == name).map(|&(_, blank)| blank)) {
            (_, Some(Blank::The(id))) => write_the(id, if id == actor { Case::Reflexive } else { Case::Object }),
            (_, Some(Blank::Object(id))) => write_the(id, Case::Object),
            ("actor", _) => write_the(actor, Case::Subject),
            ("you", _) => write_the(state.player(), Case::Subject),
            ("player", _) => write_the(state.player(), Case::Object),
            ("your", _) => out.push_str(state.possessive(state.player())),
            (_, Some(Blank::List(list, is_plural))) => {
                out.push_str(list);
                number = if is_plural { Number::Plural } else { Number::Singular };
            }
            (_, other) => {
                match other {
                    Some(Blank::Name(id)) => {
                        out.push_str(state.name(id));
                        if annotated {
                            mark_entity(id, at, state, out);
                        }
                    }
                    Some(Blank::Int(n)) => _ = write!(out, "{n}"),
                    Some(Blank::Text(text)) => out.push_str(text),
                    _ if let Some((singular, plural)) = name.split_once('|') => {
                        out.push_str(number.pick(singular, plural))
                    }
                    _ => out.extend(["{", name, "}"]),
                }
                continue;
            }
        }
        if opens_sentence {
            capitalise(out, at);
        }
    }
    out.push_str(rest);
}
