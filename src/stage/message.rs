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
    /// A bit for each byte of `text` that opens a blank.
    opens: u128,
}

impl Message {
    pub const fn new(key: &'static str, style: Style, text: &'static str) -> Self {
        let (mut opens, mut at) = (0, 0);
        while at < text.len() {
            if text.as_bytes()[at] == b'{' {
                opens |= 1 << at;
            }
            at += 1;
        }
        Self { key, style, text, opens }
    }

    #[inline(always)]
    fn opens(&self) -> impl Iterator<Item = usize> {
        let mut left = self.opens;
        std::iter::from_fn(move || {
            let at = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            at
        })
    }
}

/// Declares a module's messages, and `MESSAGES` to list them.
macro_rules! messages {
    ($($name:ident $key:literal $style:ident $text:literal;)*) => {
        $(pub const $name: $crate::stage::Message = $crate::stage::Message::new($key, $crate::stage::Style::$style, $text);)*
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
    #[inline]
    pub fn say(&self, text: &str) -> bool {
        if !text.is_empty() {
            self.output().write(Style::Prose, |out| out.push_str(text));
        }
        !text.is_empty()
    }

    // Inlined, a constant message is cut at its blanks when compiled.
    #[inline(always)]
    pub fn tell(&self, message: &Message, blanks: &[(&str, Blank)]) -> Outcome {
        if !self.world.messages.is_empty()
            && let Some(wording) = self.world.messages.get(message.key)
        {
            return self.display(|| self.tell_reworded(message.style, wording, blanks));
        }
        self.output().write(
            message.style,
            #[inline(always)]
            |out| fill(message.text, message.opens(), blanks, &self.state(), out),
        );
        Ok(())
    }

    #[inline(never)]
    fn tell_reworded(&self, style: Style, wording: &Value, blanks: &[(&str, Blank)]) -> Outcome {
        let wording = self.render(Id::STORY, wording)?;
        let opens = wording.match_indices('{').map(|(at, _)| at);
        if !wording.is_empty() {
            self.output().write(style, |out| fill(&wording, opens, blanks, &self.state(), out));
        }
        Ok(())
    }

    /// Tells a message about one thing.
    #[inline(always)]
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

#[inline(always)]
fn fill(wording: &str, opens: impl Iterator<Item = usize>, blanks: &[(&str, Blank)], state: &State, out: &mut String) {
    let (start, mut done) = (out.len(), 0);
    for open in opens {
        let rest = &wording.as_bytes()[open + 1..];
        // The first letter tells most names apart, and spares a call to compare them whole.
        let named =
            |name: &[u8]| rest.first() == name.first() && rest.get(name.len()) == Some(&b'}') && rest.starts_with(name);
        let Some(&(name, blank)) = blanks.iter().find(|(name, _)| named(name.as_bytes())) else { continue };
        if open > done {
            out.push_str(&wording[done..open]);
        }
        done = open + name.len() + 2;
        match blank {
            Blank::The(id) => write_the(state, id, out.len() == start || out.ends_with(". "), out),
            Blank::Name(id) => out.push_str(state.name(id)),
            Blank::Int(n) => _ = write!(out, "{n}"),
            Blank::Text(text) => out.push_str(text),
            Blank::Written(write) => write(state, out),
        }
    }
    if done < wording.len() {
        out.push_str(&wording[done..]);
    }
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
