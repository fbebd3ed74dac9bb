//! Names, numbers and the story's own values.

use std::borrow::Cow;

use super::{Access, Field, Purpose, State, Test};
use crate::world::{self, Class, Classes, Id, Key, Prop, Value};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// By `win` or the world's `win` condition.
    Won,
    /// By death, `lose` or the world's `lose` condition.
    Lost,
    /// By the player's or a script's `quit`.
    Quit,
}

impl Ending {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Quit => "quit",
        }
    }
}

impl State {
    /// Whether a property has any value.
    pub fn has(&self, id: Id, prop: Prop) -> bool {
        !matches!(self.get(id, prop), Value::Nothing)
    }

    pub fn int(&self, id: Id, prop: Prop) -> i64 {
        self.get(id, prop).int()
    }

    /// Adds to a number, stopping at the largest there is, without depending on what it was.
    pub fn add(&mut self, id: Id, prop: Prop, amount: i64) {
        self.note(Access::Add(Field::Value(id, prop)));
        self.store(id, prop, self.peek(id, prop).int().saturating_add(amount).into());
    }

    pub fn is(&self, id: Id, classes: Classes) -> bool {
        classes.has(self.class(id))
    }

    pub fn name(&self, id: Id) -> &str {
        self.get(id, Prop::NAME).text()
    }

    /// The name and aliases, folded as the parser compares them.
    pub fn names(&self, id: Id) -> Cow<'_, [String]> {
        [Prop::NAME, Prop::ALIASES].into_iter().for_each(|prop| self.note_read(id, prop));
        let changed = |prop| self.changes(id).get(prop).is_some();
        match &self.definition(id).names[..] {
            names @ [_, ..] if !changed(Prop::NAME) && !changed(Prop::ALIASES) => names.into(),
            _ => world::names(|prop| self.get(id, prop)).into(),
        }
    }

    /// Whether the name takes no article.
    pub fn is_proper(&self, id: Id) -> bool {
        let by_default = || {
            let name = self.name(id);
            let person = matches!(self.class(id), Class::Character | Class::Boss | Class::Player | Class::Location);
            let first = name.bytes().take(5).position(|byte| byte == b' ').map(|end| &name[..end]);
            let is_article =
                |first: &str| ["the", "a", "an", "your", "some"].iter().any(|word| first.eq_ignore_ascii_case(word));
            (person && name.starts_with(char::is_uppercase)) || first.is_some_and(is_article)
        };
        if let Value::Flag(proper) = self.get(id, Prop::PROPER) { *proper } else { by_default() }
    }

    /// Every entity of these classes, those created in play included.
    pub fn all(&self, classes: Classes) -> impl Iterator<Item = Id> {
        self.note_made(|id| self.is(id, classes));
        self.world.all(classes).chain(self.created().map(|(id, _)| id).filter(move |&id| self.is(id, classes)))
    }

    /// Whoever the player is talking to.
    pub fn partner(&self) -> Option<Id> {
        self.get(Id::STORY, Prop::TALKING).thing()
    }

    pub fn set_partner(&mut self, partner: Option<Id>) {
        self.set(Id::STORY, Prop::TALKING, partner);
    }

    /// Makes a character, who must be in a location, the player.
    pub fn set_player(&mut self, player: Id) {
        self.set(Id::STORY, Prop::PLAYER, Some(player).filter(|&player| player != Id::PLAYER));
        self.set_partner(None);
        self.remember(|memory, _| memory.came_from = None);
    }

    /// How far the `cycle` or `sequence` at a place in the code has got for an owner.
    pub fn times_shown(&self, owner: Id, site: &str) -> usize {
        // Where it only picks the words to show, it is no reason for a search to tell states apart.
        let outer = self.set_purpose(|purpose| Purpose { by_script: !purpose.for_display, ..purpose });
        let count = self.get(owner, Prop::SHOWN).member(&Key::Name(site.into())).map_or(0, Value::int);
        self.set_purpose(|_| outer);
        usize::try_from(count).unwrap_or(0)
    }

    pub fn set_times_shown(&mut self, owner: Id, site: &str, count: usize) {
        let mut counts = if let Value::Map(counts) = self.peek(owner, Prop::SHOWN) {
            (**counts).clone()
        } else {
            Default::default()
        };
        match count {
            0 => counts.remove(site),
            _ => counts.insert(site.into(), Value::Int(count as i64)),
        };
        self.set(owner, Prop::SHOWN, (!counts.is_empty()).then(|| Value::Map(counts.into())));
    }

    pub fn turn(&self) -> i64 {
        self.int(Id::STORY, Prop::TURN)
    }

    /// The turn, for a caller that depends only on how far off another one is.
    pub(super) fn clock(&self) -> i64 {
        self.peek(Id::STORY, Prop::TURN).int()
    }

    /// Whether no command has taken time yet.
    pub fn is_first_turn(&self) -> bool {
        self.note(Access::Read(Field::TURN, Test::IsZero));
        self.clock() == 0
    }

    /// Whether a character's topic, by its position, has been discussed.
    pub fn was_discussed(&self, who: Id, topic: usize) -> bool {
        self.note(Access::Read(Field::Topic(who, topic), Test::Value));
        self.peek_discussed(who, topic)
    }

    pub(super) fn peek_discussed(&self, who: Id, topic: usize) -> bool {
        self.peek(who, Prop::DISCUSSED).list().iter().any(|known| known.text() == self.definition(who).topics[topic].id)
    }

    pub fn set_discussed(&mut self, who: Id, topic: usize, discussed: bool) {
        self.note(Access::Write(Field::Topic(who, topic)));
        let topic = self.definition(who).topics[topic].id.as_str();
        let others = self.peek(who, Prop::DISCUSSED).list().iter().map(Value::text).filter(|&known| known != topic);
        let mut topics: Vec<_> = others.chain(discussed.then_some(topic)).collect();
        topics.sort_unstable();
        self.store(who, Prop::DISCUSSED, topics.into_iter().collect());
    }

    pub fn is_over(&self) -> bool {
        self.has(Id::STORY, Prop::ENDING)
    }

    pub fn ending(&self) -> Option<Ending> {
        let name = self.get(Id::STORY, Prop::ENDING).text();
        [Ending::Won, Ending::Lost, Ending::Quit].into_iter().find(|ending| ending.name() == name)
    }
}
