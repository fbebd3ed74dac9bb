//! The engine's standard responses, any of which a world can reword.

use std::fmt::Write;

use super::{Halt, Outcome, Stage, Style};
use crate::{
    state::State,
    world::{Id, Value},
};

#[derive(Debug)]
pub struct Message {
    /// Its key under a world's `messages`.
    pub key: &'static str,
    pub style: Style,
    /// The standard wording, with `{blanks}` to fill.
    pub text: &'static str,
}

/// Declares a module's messages, and `MESSAGES` to list them.
macro_rules! messages {
    ($($name:ident $key:literal $style:ident $text:literal;)*) => {
        $(pub const $name: $crate::stage::Message = $crate::stage::Message { key: $key, style: $crate::stage::Style::$style, text: $text };)*
        pub const MESSAGES: &[$crate::stage::Message] = &[$($name),*];
    };
}
pub(crate) use messages;

/// What fills a blank.
#[derive(Clone, Copy)]
pub enum Blank<'a> {
    /// A thing's name with its article.
    The(Id),
    Name(Id),
    Int(i64),
    Text(&'a str),
    Written(&'a dyn Fn(&State, &mut String)),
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
        let write = |wording: &str| {
            if !wording.is_empty() {
                self.output().write(message.style, |out| fill(wording, blanks, &self.state(), out));
            }
        };
        match self.world.messages.get(message.key) {
            Some(prose @ Value::Prose(_)) => write(&self.render(Id::STORY, prose)?),
            reworded => write(reworded.map_or(message.text, Value::text)),
        }
        Ok(())
    }

    /// Tells a message about one thing.
    pub fn tell_of(&self, message: &Message, noun: Id) -> Outcome {
        self.tell(message, &[("noun", Blank::The(noun))])
    }

    pub fn refuse<T>(&self, message: &Message, blanks: &[(&str, Blank)]) -> Outcome<T> {
        self.tell(message, blanks).and(Err(Halt::Refused))
    }

    /// Refuses, with a message about one thing, if there is a reason to.
    #[inline]
    pub fn refuse_if(&self, reason: bool, message: &Message, noun: Id) -> Outcome {
        if reason { self.refuse(message, &[("noun", Blank::The(noun))]) } else { Ok(()) }
    }
}

fn fill(wording: &str, blanks: &[(&str, Blank)], state: &State, out: &mut String) {
    let start = out.len();
    let mut rest = wording;
    while let Some(open) = rest.bytes().position(|byte| byte == b'{') {
        out.push_str(&rest[..open]);
        rest = &rest[open + 1..];
        let named = |name: &str| rest.strip_prefix(name)?.strip_prefix('}');
        let Some((blank, after)) = blanks.iter().find_map(|(name, blank)| Some((*blank, named(name)?))) else {
            out.push('{');
            continue;
        };
        rest = after;
        match blank {
            Blank::The(id) => write_the(state, id, out.len() == start || out.ends_with(". "), out),
            Blank::Name(id) => out.push_str(state.name(id)),
            Blank::Int(n) => _ = write!(out, "{n}"),
            Blank::Text(text) => out.push_str(text),
            Blank::Written(write) => write(state, out),
        }
    }
    out.push_str(rest);
}

/// Writes "the lamp" or "Marta", with a capital if it opens a sentence.
fn write_the(state: &State, id: Id, capital: bool, out: &mut String) {
    let name = state.name(id);
    match (id == Id::PLAYER, state.is_proper(id), capital) {
        (true, _, _) => return out.push_str(if capital { "You" } else { "yourself" }),
        (_, false, _) => out.push_str(if capital { "The " } else { "the " }),
        (_, true, true) => return out.push_str(&crate::world::words::capital(name)),
        (_, true, false) => {}
    }
    out.push_str(name);
}

impl State {
    /// A thing's name with its article.
    pub fn the(&self, id: Id, capital: bool) -> String {
        let mut name = String::new();
        write_the(self, id, capital, &mut name);
        name
    }
}
