//! How things and the player are spoken of.

use std::borrow::Cow;

use crate::{
    state::State,
    world::{Id, Person, Prop, Value, english, words::capitalise},
};

/// What a thing is to the sentence that names it, which decides the word for the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Subject,
    Object,
    /// The object of its own action.
    Reflexive,
}

/// Which form of a verb goes with a subject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Number {
    Singular,
    /// Also that of "you".
    Plural,
    /// As plural, but for "am" and "was".
    FirstPerson,
}

impl Number {
    pub fn pick<'w>(self, singular: &'w str, plural: &'w str) -> &'w str {
        match (self, plural) {
            (Self::Singular, _) | (Self::FirstPerson, "were") => singular,
            (Self::FirstPerson, "are") => "am",
            _ => plural,
        }
    }
}

impl State {
    fn person(&self, id: Id) -> Person {
        if id == self.player() { self.world().person } else { Person::Third }
    }

    pub fn number(&self, id: Id) -> Number {
        match self.person(id) {
            Person::First => Number::FirstPerson,
            Person::Third if !self.is_plural(id) => Number::Singular,
            _ => Number::Plural,
        }
    }

    /// Writes "the lamp", "Marta" or "you".
    pub fn write_the(&self, id: Id, case: Case, out: &mut String) {
        let pronoun = match (self.person(id), case) {
            (Person::First, Case::Subject) => "I",
            (Person::First, Case::Object) => "me",
            (Person::First, Case::Reflexive) => "myself",
            (Person::Second, Case::Reflexive) => "yourself",
            (Person::Second, _) => "you",
            (Person::Third, Case::Reflexive) => self.by_gender(id, ["himself", "herself", "themselves", "itself"]),
            (Person::Third, _) => return out.extend([if self.is_proper(id) { "" } else { "the " }, self.name(id)]),
        };
        out.push_str(pronoun);
    }

    /// "your", "my" or "her".
    pub fn possessive(&self, id: Id) -> &'static str {
        match self.person(id) {
            Person::First => "my",
            Person::Second => "your",
            Person::Third => self.by_gender(id, ["his", "her", "their", "its"]),
        }
    }

    fn by_gender(&self, id: Id, [he, she, they, it]: [&'static str; 4]) -> &'static str {
        match self.get(id, Prop::PRONOUN).text() {
            "he" => he,
            "she" => she,
            "they" => they,
            "" if self.is_plural(id) || self.is_proper(id) => they,
            _ => it,
        }
    }

    /// A thing's name with "the", as it stands inside a sentence or, with `capital`, at its start.
    pub fn the(&self, id: Id, capital: bool) -> String {
        let mut name = String::new();
        let is_own = self.person(id) != Person::Third;
        self.write_the(id, if capital || !is_own { Case::Subject } else { Case::Reflexive }, &mut name);
        if capital {
            capitalise(&mut name, 0);
        }
        name
    }

    /// So many of a thing, as a list names them: "a lamp", "some water", "Marta" or "three gold coins".
    pub fn counted(&self, id: Id, count: usize) -> String {
        let name = self.name(id);
        let article = match self.get(id, Prop::ARTICLE) {
            _ if count == 0 => return format!("no {}", self.plural_name(id)),
            _ if count > 1 => return format!("{} {}", english::count(count), self.plural_name(id)),
            Value::Text(article) => article,
            _ if self.is_proper(id) => "",
            _ if self.is_plural(id) => "some",
            _ => english::article(name),
        };
        [article, if article.is_empty() { "" } else { " " }, name].concat()
    }

    pub fn plural_name(&self, id: Id) -> Cow<'_, str> {
        let name = self.name(id);
        let has_article =
            |(first, _): &(&str, &str)| ["a", "an", "the", "some"].iter().any(|it| it.eq_ignore_ascii_case(first));
        let bare = name.split_once(' ').filter(has_article).map_or(name, |(_, rest)| rest);
        match self.get(id, Prop::PLURAL_NAME).text() {
            "" if self.is_plural(id) => bare.into(),
            "" => english::plural(bare).into(),
            given => given.into(),
        }
    }
}
