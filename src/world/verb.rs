//! Verbs, and the patterns by which the player types them.

use std::borrow::Cow;

use ecow::EcoString;

use super::{CodeId, words::fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VerbId(u32);

impl VerbId {
    pub const fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a world says of a verb. For a standard one, this is what it adds or changes.
#[derive(Debug, Default)]
pub struct Verb {
    pub name: Cow<'static, str>,
    /// False for a standard verb that `standard_verbs` leaves out.
    pub enabled: bool,
    /// Something has a `before` or `after` hook for it, or for `any`.
    pub is_hooked: bool,
    pub patterns: Vec<Pattern>,
    pub run: Option<CodeId>,
    pub takes_time: Option<bool>,
    pub help: Option<EcoString>,
    pub usage: Option<EcoString>,
    /// What the solver tries for `<text>`.
    pub phrases: Vec<EcoString>,
}

#[derive(Clone, Debug)]
pub struct Pattern(pub Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// A folded word, or several joined by `/` of which any will do.
    Word(Cow<'static, str>),
    Noun,
    Second,
    Text,
    Direction,
}

const SLOTS: [(&str, Part); 4] =
    [("<noun>", Part::Noun), ("<second>", Part::Second), ("<text>", Part::Text), ("<direction>", Part::Direction)];

impl Pattern {
    /// Reads an author's pattern, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut parts = Vec::new();
        for word in text.split_whitespace() {
            match Part::slot(word) {
                Some(slot) if parts.contains(&slot) => return Err(format!("a pattern can hold `{word}` only once")),
                Some(slot) => parts.push(slot),
                None if word.contains(['<', '>']) => {
                    return Err(format!("`{word}` is none of `<noun>`, `<second>`, `<text>` and `<direction>`"));
                }
                None => {
                    let folded = fold(word).replace(" / ", "/");
                    let words = folded.split(' ').filter(|word| !super::words::is_mark(word) && !word.is_empty());
                    parts.extend(words.map(|word| Part::Word(word.to_owned().into())));
                }
            }
        }
        if parts.is_empty() {
            return Err("a pattern needs at least one word".to_owned());
        }
        if parts.contains(&Part::Second) && !parts.contains(&Part::Noun) {
            return Err("a pattern with `<second>` needs `<noun>` too".to_owned());
        }
        Ok(Self(parts))
    }

    /// Reads one of the engine's patterns, which are folded already.
    pub fn standard(text: &'static str) -> Self {
        Self(text.split(' ').map(|word| Part::slot(word).unwrap_or(Part::Word(word.into()))).collect())
    }

    pub fn has(&self, part: &Part) -> bool {
        self.0.contains(part)
    }

    /// The pattern as a command, with each slot's words from `fill`.
    pub fn spell(&self, fill: impl Fn(&Part) -> String) -> String {
        let spell = |part: &Part| part.spellings().next().map_or_else(|| fill(part), str::to_owned);
        self.0.iter().map(spell).collect::<Vec<_>>().join(" ")
    }
}

impl Part {
    fn slot(word: &str) -> Option<Self> {
        SLOTS.into_iter().find(|(name, _)| *name == word).map(|(_, slot)| slot)
    }

    #[inline]
    pub fn accepts(&self, word: &str) -> bool {
        matches!(self, Self::Word(words) if words.as_bytes().split(|&byte| byte == b'/').any(|known| known == word.as_bytes()))
    }

    /// The words that this part accepts. A slot has none.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let words = if let Self::Word(words) = self { &**words } else { "" };
        words.split('/').filter(|word| !word.is_empty())
    }
}
