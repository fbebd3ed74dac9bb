//! An item, and what it can do.

use super::{Object, accessors, host_type};
use crate::world::{Prop, Value};

host_type!(
    /// A thing that is no character.
    Item: Object
);

impl Item {
    accessors! {
        is_potion: flag IS_POTION -> bool,
        is_weapon: flag IS_WEAPON -> bool,
        is_armour: flag IS_ARMOUR -> bool,
        is_scenery: flag IS_SCENERY -> bool,
        is_door: flag IS_DOOR -> bool,
        is_container: flag CONTAINER -> bool,
        is_supporter: flag SUPPORTER -> bool,
        is_openable: flag OPENABLE -> bool,
        is_open: flag OPEN -> bool,
        is_locked: flag LOCKED -> bool,
        is_transparent: flag TRANSPARENT -> bool,
        is_vehicle: flag VEHICLE -> bool,
        is_switchable: flag SWITCHABLE -> bool,
        is_switched_on: flag SWITCHED_ON -> bool,
        is_edible: flag EDIBLE -> bool,
        is_pushable: flag PUSHABLE -> bool,
        is_worn: flag WORN -> bool,
        is_wielded: flag WIELDED -> bool,
        strength: int STRENGTH -> i64,
        power: int POWER -> i64,
    }

    pub fn set_open(&self, open: bool) {
        self.set(Prop::OPEN, open);
    }

    pub fn set_locked(&self, locked: bool) {
        self.set(Prop::LOCKED, locked);
    }

    pub fn set_switched_on(&self, on: bool) {
        self.set(Prop::SWITCHED_ON, on);
    }

    pub fn set_worn(&self, worn: bool) {
        self.set(Prop::WORN, worn);
    }

    /// Whether things can be put in or on it.
    pub fn is_receptacle(&self) -> bool {
        self.is_container() || self.is_supporter()
    }

    pub fn is_enterable(&self) -> bool {
        self.is_receptacle() && self.state().flag(self.id, Prop::ENTERABLE)
    }

    /// Whether a thing that is put in or on it goes inside. `on_top` is what the player asked for.
    pub fn takes_inside(&self, on_top: bool) -> bool {
        self.is_container() && !(on_top && self.is_supporter())
    }

    /// Armour protects whether it is worn or not, but players will want to put it on.
    pub fn is_wearable(&self) -> bool {
        self.state().flag(self.id, Prop::WEARABLE) || self.is_armour()
    }

    pub fn is_portable(&self) -> bool {
        let state = self.state();
        let anchors = [Prop::IS_SCENERY, Prop::IS_DOOR, Prop::FIXED, Prop::WIDESPREAD];
        !anchors.iter().any(|&flag| state.flag(self.id, flag)) && !state.is_part(self.id)
    }

    pub fn has_text(&self) -> bool {
        *self.state().get(self.id, Prop::TEXT) != Value::Nothing
    }

    /// The thing that it is a part of.
    pub fn owner(&self) -> Option<Object> {
        self.state().get(self.id, Prop::PART_OF).thing().map(|owner| self.other(owner))
    }

    pub fn key(&self) -> Option<Object> {
        self.state().get(self.id, Prop::KEY).thing().map(|key| self.other(key))
    }
}
