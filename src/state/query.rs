//! Questions about the state, and the few changes that must keep a rule.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use ecow::EcoString;

use super::{Access, Field, Obscurity, State, Test};
use crate::world::{self, Class, Classes, Direction, Exit, Id, Point, Prop, Value};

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
    #[inline(always)]
    pub fn int(&self, id: Id, prop: Prop) -> i64 {
        self.get(id, prop).int()
    }

    /// Adds to a number, stopping at the largest there is, without depending on what it was.
    #[inline(always)]
    pub fn add(&mut self, id: Id, prop: Prop, amount: i64) {
        self.note(Access::Add(Field::Value(id, prop)));
        self.store(id, prop, self.peek(id, prop).int().saturating_add(amount).into());
    }

    #[inline]
    pub fn is(&self, id: Id, classes: Classes) -> bool {
        classes.has(self.class(id))
    }

    #[inline]
    pub fn name(&self, id: Id) -> &str {
        self.get(id, Prop::NAME).text()
    }

    /// The name and aliases, folded as the parser compares them.
    #[inline]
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

    /// What `holder` directly holds of these classes.
    pub fn held(&self, holder: Id, classes: Classes) -> impl Iterator<Item = Id> + Clone {
        self.note(Access::Scan(holder, classes, None));
        self.slots[holder.index()].contents.iter().copied().filter(move |&id| self.is(id, classes))
    }

    /// Whether something that `holder` directly holds has a flag set.
    pub(super) fn holds_flagged(&self, holder: Id, flag: Prop) -> bool {
        self.note(Access::Scan(holder, Classes::THINGS, Some(flag)));
        self.slots[holder.index()].contents.iter().any(|id| self.slots[id.index()].flags & flag.bit() != 0)
    }

    /// The player's location if it has hooks. Running them does not depend on which of the others it is.
    #[inline]
    pub fn hooked_here(&self) -> Option<Id> {
        self.holder_for(Id::PLAYER, Test::Hooked).filter(|&here| !self.definition(here).hooks.is_empty())
    }

    /// Tells whether the player has moved between two calls, without depending on where the player is.
    #[inline]
    pub fn whereabouts(&self) -> impl PartialEq + use<> {
        self.here
    }

    #[inline]
    pub fn is_held_by(&self, id: Id, holder: Id) -> bool {
        self.holder_for(id, Test::HeldBy(holder)) == Some(holder)
    }

    /// The things that hold a thing, innermost first, up to and with `outer`. Any other location is left out.
    pub(super) fn holders_toward(&self, id: Id, outer: Id) -> impl Iterator<Item = Id> {
        let mut inner = Some(id);
        std::iter::from_fn(move || {
            let thing = inner.take()?;
            if thing != id
                && let Some(guess) = self.guess_place(thing, || 2)
            {
                return (guess == 1).then_some(outer);
            }
            let holder = self.holder_for(thing, Test::Toward(outer));
            let holder = holder.filter(|&holder| holder == outer || self.is(holder, Classes::THINGS));
            inner = holder.filter(|&holder| holder != outer);
            holder
        })
    }

    /// The holder, its holder, and so on out.
    pub fn holders(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(self.holder(id), |&inner| self.holder(inner))
    }

    pub fn is_within(&self, id: Id, outer: Id) -> bool {
        self.holders_toward(id, outer).any(|holder| holder == outer)
    }

    pub fn location(&self, id: Id) -> Option<Id> {
        let mut holder = self.holder(id)?;
        while !self.is(holder, Classes::LOCATIONS) {
            let locations = || self.ids().filter(|&id| self.is(id, Classes::LOCATIONS));
            if let Some(guess) = self.guess_place(holder, || locations().count() + 1) {
                return locations().nth(guess);
            }
            holder = self.holder(holder)?;
        }
        Some(holder)
    }

    /// Whether `holder` can take `id` without anything ending up inside itself.
    pub fn can_hold(&self, holder: Id, id: Id) -> bool {
        let is_plainly_empty = self.log.is_none() && self.slots[id.index()].contents.is_empty();
        let fits = holder != id && (is_plainly_empty || !self.is(id, Classes::HOLDERS) || !self.is_within(holder, id));
        // No guess may close a real circle.
        let mut outward = std::iter::successors(Some(holder), |inner| self.slots[inner.index()].holder);
        if fits && self.is_abstract() && outward.any(|outer| outer == id) {
            self.note(Access::Obscure(Obscurity::Unknown(None)));
            return false;
        }
        fits
    }

    /// Moves a thing to a holder that `can_hold` it, or off stage. It is then neither worn nor on a tile.
    pub fn place(&mut self, id: Id, holder: Option<Id>) {
        if self.holder_for(id, holder.map_or(Test::Value, Test::HeldBy)) != holder {
            self.set(id, Prop::AT, holder);
            if self.flag(id, Prop::WORN) {
                self.set(id, Prop::WORN, false);
            }
            if self.position(id).is_some() {
                self.set_position(id, None);
            }
        }
    }

    #[inline(always)]
    pub fn visit(&mut self, location: Id) {
        if self.slots[location.index()].flags & Prop::VISITED.bit() == 0 || self.log.is_some() {
            self.set(location, Prop::VISITED, true);
        }
    }

    /// Puts a thing down where a character stands.
    pub fn put_down(&mut self, id: Id, by: Id) {
        self.place(id, self.holder(by));
        if let position @ Some(_) = self.position(by) {
            self.set_position(id, position);
        }
    }

    #[inline(always)]
    pub fn position(&self, id: Id) -> Option<Point> {
        let x = self.int(id, Prop::X);
        (x != 0).then(|| Point { x, y: self.int(id, Prop::Y) })
    }

    pub fn set_position(&mut self, id: Id, position: Option<Point>) {
        self.set(id, Prop::X, position.map_or(0, |point| point.x));
        self.set(id, Prop::Y, position.map_or(0, |point| point.y));
    }

    /// The strongest weapon held; of equals, the first written.
    pub fn weapon(&self, holder: Id) -> Option<Id> {
        self.held(holder, Classes::WEAPONS).min_by_key(|&id| std::cmp::Reverse(self.int(id, Prop::POWER)))
    }

    /// The sum of all armour carried.
    pub fn protection(&self, holder: Id) -> i64 {
        self.held(holder, Classes::ARMOUR).fold(0, |sum, id| sum.saturating_add(self.int(id, Prop::PROTECTION)))
    }

    /// A location's exits as they stand, in a world that this state is of.
    #[inline(always)]
    pub fn exits<'w>(&self, world: &'w world::World, location: Id) -> Cow<'w, [Exit]> {
        let written = &world.definition(location, self.definition(location).kind).exits;
        self.note_read(location, Prop::CHANGED_EXITS);
        match self.changes(location).get(Prop::CHANGED_EXITS) {
            Some(Value::Map(changed)) => changed_exits(written, changed).into(),
            _ => written.into(),
        }
    }

    /// Makes a direction a plain exit to a location, or no exit at all.
    pub fn set_exit(&mut self, location: Id, direction: &Direction, to: Option<Id>) {
        let mut changed = if let Value::Map(map) = self.get(location, Prop::CHANGED_EXITS) {
            (**map).clone()
        } else {
            Default::default()
        };
        let written = self.definition(location).exits.iter().find(|exit| exit.direction == *direction);
        let as_written = written.map_or(to.is_none(), |exit| {
            to.is_some() && exit.to == to && exit.door.is_none() && exit.condition.is_none()
        });
        match as_written {
            true => changed.remove(direction.name()),
            false => changed.insert(direction.name().into(), to.into()),
        };
        self.set(location, Prop::CHANGED_EXITS, (!changed.is_empty()).then(|| Value::Map(Arc::new(changed))));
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

    #[inline]
    pub fn is_over(&self) -> bool {
        self.story_has(Prop::ENDING)
    }

    pub fn ending(&self) -> Option<Ending> {
        let name = self.get(Id::STORY, Prop::ENDING).text();
        [Ending::Won, Ending::Lost, Ending::Quit].into_iter().find(|ending| ending.name() == name)
    }
}

#[cold]
fn changed_exits(written: &[Exit], changed: &BTreeMap<EcoString, Value>) -> Vec<Exit> {
    let kept = written.iter().filter(|exit| !changed.contains_key(exit.direction.name())).cloned();
    let added =
        changed.iter().filter_map(|(direction, to)| Some(Exit::plain(Direction::new(direction), Some(to.thing()?))));
    let mut exits: Vec<_> = kept.chain(added).collect();
    exits.sort_by_key(|exit| exit.direction.rank());
    exits
}
