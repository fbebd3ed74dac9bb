//! Verbs, and the patterns by which the player types them.

use std::borrow::Cow;

use ecow::EcoString;

use super::{
    CodeId,
    words::{fold, is_mark, series},
};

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
    /// False for a standard verb that `standard_verbs` leaves out, or whose place an author's verb has taken.
    pub enabled: bool,
    /// Something has a `before` or `after` hook for it, or for `any`.
    pub is_hooked: bool,
    /// The world names it, under `verbs` or in a hook.
    pub is_named: bool,
    pub patterns: Vec<Pattern>,
    pub run: Option<CodeId>,
    pub takes_time: Option<bool>,
    /// Whether its nouns must be within reach, where sight would not do.
    pub touches: Option<bool>,
    pub help: Option<EcoString>,
    pub usage: Option<EcoString>,
    /// What the solver tries for `<text>` or `<number>`.
    pub phrases: Vec<EcoString>,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub parts: Vec<Part>,
    /// What it asks of the noun, and of the second noun.
    pub needs: [Need; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// A folded word, or several joined by `/` of which any will do.
    Word(Cow<'static, str>),
    Noun,
    Second,
    Text,
    Number,
    Direction,
}

/// Where a thing must be to fill a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Need {
    #[default]
    InSight,
    /// In hand. One that is in sight is taken first.
    Held,
    /// Anywhere, if the player has seen it.
    Known,
}

const SLOTS: [(&str, Part, Need); 7] = [
    ("<noun>", Part::Noun, Need::InSight),
    ("<held>", Part::Noun, Need::Held),
    ("<known>", Part::Noun, Need::Known),
    ("<second>", Part::Second, Need::InSight),
    ("<text>", Part::Text, Need::InSight),
    ("<number>", Part::Number, Need::InSight),
    ("<direction>", Part::Direction, Need::InSight),
];

impl Pattern {
    /// Reads an author's pattern, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut parts, mut needs) = (Vec::new(), [Need::InSight; 2]);
        let has_plain_noun = text.split_whitespace().any(|word| word == "<noun>");
        for word in text.split_whitespace() {
            match Part::slot(word) {
                // Beside another noun, `<held>` or `<known>` is the second one.
                Some((_, need @ (Need::Held | Need::Known))) => {
                    let is_second = has_plain_noun || parts.contains(&Part::Noun);
                    needs[usize::from(is_second)] = need;
                    parts.push(if is_second { Part::Second } else { Part::Noun });
                }
                Some((slot, _)) if parts.contains(&slot) => {
                    return Err(format!("a pattern can hold `{word}` only once"));
                }
                Some((slot, _)) => parts.push(slot),
                None if word.contains(['<', '>']) => {
                    let slots = SLOTS.map(|(name, ..)| format!("`{name}`"));
                    return Err(format!("`{word}` is none of {}", series(&slots, "and")));
                }
                None => {
                    let folded = fold(word).replace(" / ", "/");
                    let words = folded.split(' ').filter(|word| !is_mark(word) && !word.is_empty());
                    parts.extend(words.map(|word| Part::Word(word.to_owned().into())));
                }
            }
        }
        match parts.iter().filter(|&part| *part == Part::Second).count() {
            _ if parts.is_empty() => Err("a pattern needs at least one word".to_owned()),
            1 if !parts.contains(&Part::Noun) => Err("a pattern with `<second>` needs `<noun>` too".to_owned()),
            2.. => Err("a pattern can name at most two things".to_owned()),
            _ => Ok(Self { parts, needs }),
        }
    }

    /// Reads one of the engine's patterns, which are folded already.
    pub fn standard(text: &'static str) -> Self {
        let part = |word: &'static str| Part::slot(word).map_or(Part::Word(word.into()), |(slot, _)| slot);
        Self { parts: text.split(' ').map(part).collect(), needs: Default::default() }
    }

    pub fn has(&self, part: &Part) -> bool {
        self.parts.contains(part)
    }

    /// The pattern as a command, with each slot's words from `fill`.
    pub fn spell(&self, fill: impl Fn(&Part) -> String) -> String {
        let spell = |part: &Part| part.spellings().next().map_or_else(|| fill(part), str::to_owned);
        self.parts.iter().map(spell).collect::<Vec<_>>().join(" ")
    }
}

impl Part {
    fn slot(word: &str) -> Option<(Self, Need)> {
        SLOTS.into_iter().find(|(name, ..)| *name == word).map(|(_, slot, need)| (slot, need))
    }

    pub fn accepts(&self, word: &str) -> bool {
        matches!(self, Self::Word(words) if words.as_bytes().split(|&byte| byte == b'/').any(|known| known == word.as_bytes()))
    }

    /// The words that this part accepts. A slot has none.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let words = if let Self::Word(words) = self { &**words } else { "" };
        words.split('/').filter(|word| !word.is_empty())
    }
}
