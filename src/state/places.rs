//! What holds what, and the moving of things.

use super::{Access, Obscurity, State, Test, Things};
use crate::world::{Classes, Id, Point, Prop, Value};

/// Why a holder cannot take one more thing.
pub enum Excess {
    Number,
    /// With the holder whose limit it would pass, which may be further out.
    Weight(Id),
}

impl State {
    /// The player's location, whatever the player is in or on.
    pub fn here(&self) -> Id {
        // Only a state that a proof has made up leaves the player nowhere.
        self.location(self.player).unwrap_or(Id::STORY)
    }

    /// What `holder` directly holds of these classes.
    pub fn held(&self, holder: Id, classes: Classes) -> impl Iterator<Item = Id> + Clone {
        self.note(Access::Scan(holder, classes, None));
        self.slots[holder.index()].contents.iter().copied().filter(move |&id| self.is(id, classes))
    }

    /// How many things it takes to look through a holder. This measures work, and is not logged.
    pub fn count_held(&self, holder: Id) -> usize {
        self.slots[holder.index()].contents.len()
    }

    /// The things that `holder` directly holds which have a flag set.
    pub fn held_with(&self, holder: Id, flag: Prop) -> impl Iterator<Item = Id> {
        self.note(Access::Scan(holder, Classes::THINGS, Some(flag)));
        self.slots[holder.index()].contents.iter().copied().filter(move |id| self.slots[id.index()].flags.has(flag))
    }

    /// The characters of these classes who are in a location, or in something enterable there. The player is left out.
    pub fn present(&self, location: Id, classes: Classes) -> Things {
        let (mut present, mut holders) = (Things::new(), Things::from([location]));
        while let Some(holder) = holders.pop() {
            present.extend(self.held(holder, classes).filter(|&id| id != self.player));
            holders.extend(self.held_with(holder, Prop::ENTERABLE));
        }
        present.sort_unstable();
        present
    }

    /// The items that are in a location as they are in others.
    pub fn backdrops(&self, location: Id) -> impl Iterator<Item = Id> {
        self.definition(location).backdrops.iter().copied().filter(|&id| self.flag(id, Prop::WIDESPREAD))
    }

    /// A character's location if that has hooks. Running them does not depend on which of the others it is.
    pub fn hooked_location(&self, id: Id) -> Option<Id> {
        let holder = self.holder_for(id, Test::Hooked)?;
        let location = if self.is(holder, Classes::THINGS) { self.location(holder)? } else { holder };
        Some(location).filter(|&location| !self.definition(location).hooks.is_empty())
    }

    /// Tells whether a character has been moved between two calls, without depending on where it is.
    pub fn whereabouts(&self, id: Id) -> impl PartialEq + use<> {
        self.slots[id.index()].holder
    }

    pub fn is_held_by(&self, id: Id, holder: Id) -> bool {
        self.holder_for(id, Test::HeldBy(holder)) == Some(holder)
    }

    pub fn is_part(&self, id: Id) -> bool {
        self.has(id, Prop::PART_OF)
    }

    /// Whether a thing that a holder holds is in it, and not on it or a part of it.
    pub fn is_inside(&self, id: Id, holder: Id) -> bool {
        self.flag(holder, Prop::CONTAINER)
            && !self.is_part(id)
            && !(self.flag(holder, Prop::SUPPORTER) && self.flag(id, Prop::ON_TOP))
    }

    /// The things that hold a thing, innermost first, up to and with `outer`. Any other location is left out.
    pub(super) fn holders_toward(&self, id: Id, outer: Id) -> impl Iterator<Item = Id> {
        let mut inner = Some(id);
        std::iter::from_fn(move || {
            let thing = inner.take()?;
            if thing != id
                && outer != Id::STORY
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
        let outer = |&inner: &Id| self.is(inner, Classes::THINGS).then(|| self.holder(inner))?;
        std::iter::successors(self.holder(id), outer)
    }

    pub fn is_within(&self, id: Id, outer: Id) -> bool {
        let mut outermost = id;
        for holder in self.holders_toward(id, outer) {
            outermost = holder;
        }
        (outermost == outer && outer != id) || self.backdrops(outer).any(|backdrop| backdrop == outermost)
    }

    /// Of the several locations that a thing may be in, this is the player's or else the first.
    pub fn location(&self, id: Id) -> Option<Id> {
        let mut outermost = id;
        while let Some(holder) = self.holder(outermost) {
            if self.is(holder, Classes::LOCATIONS) {
                return Some(holder);
            }
            let locations = || self.ids().filter(|&id| self.is(id, Classes::LOCATIONS));
            if let Some(guess) = self.guess_place(holder, || locations().count() + 1) {
                return locations().nth(guess);
            }
            outermost = holder;
        }
        if !self.flag(outermost, Prop::WIDESPREAD) {
            return None;
        }
        let here = (id != self.player).then(|| self.here());
        here.into_iter()
            .chain(self.all(Classes::LOCATIONS))
            .find(|&it| self.definition(it).backdrops.contains(&outermost))
    }

    /// The location that an entity is, or is in, unless it is in none or in several.
    pub fn sole_location(&self, id: Id) -> Option<Id> {
        let outermost = if self.is(id, Classes::THINGS) { self.holders(id).last()? } else { id };
        Some(outermost).filter(|&outermost| self.is(outermost, Classes::LOCATIONS))
    }

    /// Whether a holder is of a sort to hold a thing. Any item can have parts, and things hidden under it.
    pub fn admits(&self, holder: Id, id: Id) -> bool {
        let definition = self.definition(holder);
        match self.is(id, Classes::CHARACTERS) {
            true => definition.is_holder() && !self.is(holder, Classes::CHARACTERS),
            false => {
                definition.is_holder()
                    || (self.flag(holder, Prop::MAY_HOLD) && (self.is_part(id) || self.flag(id, Prop::HIDDEN)))
            }
        }
    }

    /// Whether `holder` can take `id` without anything ending up inside itself.
    pub fn can_hold(&self, holder: Id, id: Id) -> bool {
        let is_plainly_empty = self.log.is_none() && self.slots[id.index()].contents.is_empty();
        let fits = holder != id && (is_plainly_empty || !self.flag(id, Prop::MAY_HOLD) || !self.is_within(holder, id));
        // No guess may close a real circle.
        let mut outward = std::iter::successors(Some(holder), |inner| self.slots[inner.index()].holder);
        if fits && self.is_abstract() && outward.any(|outer| outer == id) {
            self.note(Access::Obscure(Obscurity::Unknown(None)));
            return false;
        }
        fits
    }

    /// What a thing weighs with all that it holds.
    pub fn total_weight(&self, id: Id) -> i64 {
        self.load(id).saturating_add(self.int(id, Prop::WEIGHT))
    }

    /// What all that a holder holds weighs.
    fn load(&self, holder: Id) -> i64 {
        let things = self.gather(holder, |_, _| true);
        things.iter().fold(0, |sum, &id| sum.saturating_add(self.int(id, Prop::WEIGHT)))
    }

    /// The limit that moving a thing to a holder would pass, if there is one.
    pub fn excess(&self, holder: Id, id: Id) -> Option<Excess> {
        let counts = |&other: &Id| other != id && !self.flag(other, Prop::WORN) && !self.is_part(other);
        if let Value::Int(most) = *self.get(holder, Prop::CAPACITY)
            && self.held(holder, Classes::THINGS).filter(counts).count() as i64 >= most
        {
            return Some(Excess::Number);
        }
        let is_overloaded = |&outer: &Id| {
            let Value::Int(most) = *self.get(outer, Prop::MAX_WEIGHT) else { return false };
            !self.is_within(id, outer) && self.load(outer).saturating_add(self.total_weight(id)) > most
        };
        let outer = self.holders_toward(holder, Id::STORY);
        let mut holders = self.flag(Id::STORY, Prop::HAS_WEIGHT_LIMITS).then(|| [holder].into_iter().chain(outer))?;
        holders.find(is_overloaded).map(Excess::Weight)
    }

    /// Moves a thing to a holder that `can_hold` it, or off stage. It is then not worn, wielded or a part, and
    /// on no tile. A player who is in something that leaves the stage is left where that was.
    pub fn place(&mut self, id: Id, holder: Option<Id>) {
        let is_widespread = self.flag(id, Prop::WIDESPREAD);
        if !is_widespread && self.holder_for(id, holder.map_or(Test::Value, Test::HeldBy)) == holder {
            return;
        }
        let is_on_stage = |holder| self.sole_location(holder).is_some();
        if self.flag(id, Prop::MAY_HOLD) && self.is_within(self.player, id) && !holder.is_some_and(is_on_stage) {
            self.place(self.player, self.location(id));
        }
        // A thing that is only now brought on stage has not been moved from anywhere.
        if self.has(id, Prop::INITIAL) && self.holder(id).is_some() {
            self.set(id, Prop::INITIAL, Value::Nothing);
        }
        self.set(id, Prop::AT, holder);
        let is_found = holder == Some(self.player);
        for flag in [Prop::WORN, Prop::WIELDED, Prop::ON_TOP, Prop::WIDESPREAD]
            .into_iter()
            .chain(is_found.then_some(Prop::HIDDEN))
        {
            if self.flag(id, flag) {
                self.set(id, flag, false);
            }
        }
        if self.is_part(id) {
            self.set(id, Prop::PART_OF, Value::Nothing);
        }
        if self.position(id).is_some() {
            self.set_position(id, None);
        }
    }

    /// Puts a thing beside another: with the same holder, on the same side of it and on the same tile.
    pub fn place_beside(&mut self, id: Id, other: Id) {
        self.place(id, self.holder(other).or_else(|| self.location(other)));
        if self.flag(other, Prop::ON_TOP) {
            self.set(id, Prop::ON_TOP, true);
        }
        if let position @ Some(_) = self.position(other) {
            self.set_position(id, position);
        }
    }

    /// Makes an item a part of a thing that `can_hold` it or, given none, lets it come off.
    pub fn attach(&mut self, part: Id, owner: Option<Id>) {
        match (owner, self.get(part, Prop::PART_OF).thing()) {
            (Some(owner), _) => {
                self.place(part, Some(owner));
                self.set(owner, Prop::MAY_HOLD, true);
            }
            (None, Some(owner)) if self.is(owner, Classes::ITEMS) => self.place_beside(part, owner),
            (None, _) => {}
        }
        self.set(part, Prop::PART_OF, owner);
    }

    pub fn position(&self, id: Id) -> Option<Point> {
        let x = self.int(id, Prop::X);
        (x != 0).then(|| Point { x, y: self.int(id, Prop::Y) })
    }

    pub fn set_position(&mut self, id: Id, position: Option<Point>) {
        self.set(id, Prop::X, position.map_or(0, |point| point.x));
        self.set(id, Prop::Y, position.map_or(0, |point| point.y));
    }
}
