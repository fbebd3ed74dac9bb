//! The standard kinds of item. Each is only a name for some flags, which combine with any others.

use super::{Class, Classes, Prop, Values, words::series};

#[derive(Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    /// The name as it stands in a sentence.
    pub a: &'static str,
    /// The first makes an item count as of this kind, wherever it got that flag from.
    pub flags: &'static [Prop],
}

pub const PRESETS: &[Preset] = &[
    Preset { name: "potion", a: "a potion", flags: &[Prop::IS_POTION] },
    Preset { name: "weapon", a: "a weapon", flags: &[Prop::IS_WEAPON] },
    Preset { name: "armour", a: "armour", flags: &[Prop::IS_ARMOUR] },
    Preset { name: "treasure", a: "a treasure", flags: &[Prop::IS_TREASURE] },
    Preset { name: "scenery", a: "scenery", flags: &[Prop::IS_SCENERY] },
    Preset { name: "supporter", a: "a supporter", flags: &[Prop::SUPPORTER] },
    Preset { name: "container", a: "a container", flags: &[Prop::CONTAINER, Prop::OPENABLE] },
    Preset { name: "door", a: "a door", flags: &[Prop::IS_DOOR, Prop::OPENABLE] },
];

/// The host type or standard kind of item that has this name.
pub fn standard_kind(name: &str) -> Option<(Class, Option<&'static Preset>)> {
    let preset = PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name));
    Some((preset.map(|_| Class::Item).or_else(|| Class::named(name))?, preset))
}

/// The names of these host types and, with `item`, of the standard kinds.
pub fn standard_kinds(classes: Classes) -> impl Iterator<Item = &'static str> {
    let presets = PRESETS.iter().filter(move |_| classes.has(Class::Item));
    classes.iter().map(Class::name).chain(presets.map(|preset| preset.name))
}

/// The flags of which an item needs one to have a use for a property. Any item can use one that has none.
fn prerequisites(prop: Prop) -> &'static [Prop] {
    match prop {
        Prop::STRENGTH => &[Prop::IS_POTION],
        Prop::POWER | Prop::DAMAGE | Prop::WIELDED => &[Prop::IS_WEAPON],
        Prop::PROTECTION => &[Prop::IS_ARMOUR],
        Prop::VALUE => &[Prop::IS_TREASURE],
        Prop::OPEN | Prop::LOCKED | Prop::KEY => &[Prop::CONTAINER, Prop::IS_DOOR, Prop::OPENABLE],
        Prop::CAPACITY | Prop::MAX_WEIGHT => &[Prop::CONTAINER, Prop::SUPPORTER],
        _ => &[],
    }
}

/// Whether an item with these values has a use for a property.
pub fn has_use_for(values: &Values, prop: Prop) -> bool {
    prerequisites(prop).is_empty() || prerequisites(prop).iter().any(|&flag| values.is_true(flag))
}

/// The items that have a use for a property, as they stand in a sentence: "a weapon".
pub fn users_of(prop: Prop) -> Option<String> {
    let user =
        |&flag: &Prop| PRESETS.iter().find(|preset| preset.flags[0] == flag).map_or("an `openable` item", |it| it.a);
    Some(series(&prerequisites(prop).iter().map(user).collect::<Vec<_>>(), "or")).filter(|users| !users.is_empty())
}

/// Gives an item the flags that its others imply, unless the author has said otherwise.
pub fn imply_flags(values: &mut Values) {
    let holds_things = |values: &Values| values.is_true(Prop::CONTAINER) || values.is_true(Prop::SUPPORTER);
    if values.is_true(Prop::VEHICLE) {
        values.default_to(Prop::ENTERABLE, true);
    }
    if values.is_true(Prop::ENTERABLE) && !holds_things(values) {
        let has_inside = values.is_true(Prop::VEHICLE) || values.is_true(Prop::OPENABLE);
        values.default_to(if has_inside { Prop::CONTAINER } else { Prop::SUPPORTER }, true);
    }
    if values.is_true(Prop::CONTAINER) && (values.is_true(Prop::LOCKED) || values.get(Prop::KEY).is_some()) {
        values.default_to(Prop::OPENABLE, true);
    }
    if values.is_true(Prop::CONTAINER) && !values.is_true(Prop::OPENABLE) {
        values.default_to(Prop::OPEN, true);
    }
    if values.is_true(Prop::SWITCHED_ON) {
        values.default_to(Prop::SWITCHABLE, true);
    }
    if values.is_true(Prop::WORN) {
        values.default_to(Prop::WEARABLE, true);
    }
    if holds_things(values) {
        values.set(Prop::MAY_HOLD, true);
    }
}
