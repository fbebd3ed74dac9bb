//! The host types, through which actions and scripts alike read and change the state.
//!
//! Each is a handle, never a copy. A `Boss` is also a `Monster`, that is a `Character`, and that is an `Object`.

mod character;
mod item;
mod location;

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

pub use character::{Boss, Character, Monster, Player};
pub use item::Item;
pub use location::Location;

use super::{State, Things};
use crate::world::{Class, Classes, Id, Prop, Value};

/// Any entity.
#[derive(Clone)]
pub struct Object {
    state: Rc<RefCell<State>>,
    pub id: Id,
}

/// Declares a host type that has all that another has, and more.
macro_rules! host_type {
    ($(#[$doc:meta])* $name:ident: $base:ty) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name(pub(super) $base);

        impl std::ops::Deref for $name {
            type Target = $base;

            fn deref(&self) -> &$base {
                &self.0
            }
        }
    };
}
use host_type;

/// Declares accessors that each read one built-in property.
macro_rules! accessors {
    ($($name:ident: $read:ident $prop:ident -> $type:ty,)*) => {
        $(pub fn $name(&self) -> $type {
            self.state().$read(self.id, Prop::$prop)
        })*
    };
}
use accessors;

host_type!(
    /// An entry of the quest log.
    Quest: Object
);

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Object {
    pub fn new(state: Rc<RefCell<State>>, id: Id) -> Self {
        Self { state, id }
    }

    /// Another entity of the same game.
    pub fn other(&self, id: Id) -> Self {
        Self::new(self.state.clone(), id)
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    fn set(&self, prop: Prop, value: impl Into<Value>) {
        self.state.borrow_mut().set(self.id, prop, value);
    }

    fn within(&self, classes: Classes) -> Option<Self> {
        self.state().is(self.id, classes).then(|| self.clone())
    }

    pub fn item(&self) -> Option<Item> {
        self.within(Classes::ITEMS).map(Item)
    }

    pub fn character(&self) -> Option<Character> {
        self.within(Classes::CHARACTERS).map(Character)
    }

    pub fn monster(&self) -> Option<Monster> {
        self.within(Classes::MONSTERS).map(Character).map(Monster)
    }

    pub fn boss(&self) -> Option<Boss> {
        self.within(Classes::of(&[Class::Boss])).map(Character).map(Monster).map(Boss)
    }

    /// This as the player, if that is who it is now.
    pub fn player(&self) -> Option<Player> {
        self.is_player().then(|| Player(Character(self.clone())))
    }

    pub fn as_location(&self) -> Option<Location> {
        self.within(Classes::LOCATIONS).map(Location)
    }

    pub fn quest(&self) -> Option<Quest> {
        self.within(Classes::QUESTS).map(Quest)
    }

    /// Whether it is an item that passes a test.
    pub fn is(&self, test: impl FnOnce(&Item) -> bool) -> bool {
        self.item().as_ref().is_some_and(test)
    }

    pub fn is_player(&self) -> bool {
        self.state().player() == self.id
    }

    accessors! {
        is_hidden: flag HIDDEN -> bool,
        is_unlisted: flag UNLISTED -> bool,
    }

    pub fn reveal(&self) {
        self.set(Prop::HIDDEN, false);
    }

    /// What directly holds it.
    pub fn holder(&self) -> Option<Self> {
        self.state().holder(self.id).map(|holder| self.other(holder))
    }

    pub fn location(&self) -> Option<Location> {
        self.state().location(self.id).map(|location| Location(self.other(location)))
    }

    /// What it directly holds, but for its parts.
    pub fn contents(&self) -> Things {
        let state = self.state();
        state.contents(self.id).iter().copied().filter(|&id| !state.is_part(id)).collect()
    }

    /// Whether it directly holds a thing, which is no part of it.
    pub fn holds(&self, thing: &Self) -> bool {
        let state = self.state();
        state.is_held_by(thing.id, self.id) && !state.is_part(thing.id)
    }

    /// Whether it holds a thing, however deeply.
    pub fn has(&self, thing: &Self) -> bool {
        self.state().is_within(thing.id, self.id)
    }

    /// Whether it is in a holder that holds it, and not on that.
    pub fn is_inside(&self, holder: &Self) -> bool {
        self.state().is_inside(self.id, holder.id)
    }

    /// Moves it into or onto a holder, whatever that holder's limits. `on_top` matters only where both can be meant.
    pub fn move_to(&self, holder: &Self, on_top: bool) {
        self.state.borrow_mut().place(self.id, Some(holder.id));
        if holder.is(|holder| holder.is_container() && holder.is_supporter()) {
            self.set(Prop::ON_TOP, on_top);
        }
    }

    pub fn move_beside(&self, other: &Self) {
        self.state.borrow_mut().place_beside(self.id, other.id);
    }

    /// Takes it off stage.
    pub fn remove(&self) {
        self.state.borrow_mut().place(self.id, None);
    }
}

impl Quest {
    pub fn has_status(&self, status: &str) -> bool {
        self.state().get(self.id, Prop::STATUS).text() == status
    }

    pub fn set_status(&self, status: &str) {
        self.set(Prop::STATUS, status);
    }

    pub fn is_at_stage(&self, key: &str) -> bool {
        self.state().get(self.id, Prop::STAGE).text() == key
    }

    pub fn set_stage(&self, key: &str) {
        self.set(Prop::STAGE, key);
    }

    pub fn set_outcome(&self, outcome: &str) {
        self.set(Prop::OUTCOME, outcome);
    }
}
