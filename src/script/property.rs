//! Reading and writing `x.name`, on entities, `vars`, `data`, `hit` and the look-ups.

use std::any::TypeId;

use ecow::EcoString;
use rhai::{Dynamic, NativeCallContext};
use rustc_hash::FxHashSet;

use super::{
    Host, Reply, complaint, complaint_with, convert,
    engine::{ANY, Registrar},
    handle::{self, Table},
    members,
    place::{Place, Root},
    standard,
};
use crate::{
    diagnostic::did_you_mean,
    stage::Hit,
    world::{Builtin, Classes, Id, Key, Prop, Value, World},
};

/// A property's name, and what it can mean in this world.
#[derive(Clone)]
pub struct Name {
    pub text: EcoString,
    builtin: Option<(Prop, &'static Builtin)>,
    authored: Option<Prop>,
}

impl Name {
    pub fn new(world: &World, text: &str) -> Self {
        Self { text: text.into(), builtin: Prop::builtin_named(text), authored: world.prop_ids.get(text).copied() }
    }
}

/// `tag` is here only to hide Rhai's own.
const OTHER_NAMES: [&str; 1] = ["tag"];

/// Whether a name has a getter and a setter. Rhai tries the indexers for any other, which is slower.
pub fn has_getter(world: &World, name: &str) -> bool {
    Prop::builtin_named(name).is_some_and(|(_, builtin)| builtin.readable != Classes::NONE)
        || world.prop_ids.contains_key(name)
        || world.data.contains_key(name)
        || OTHER_NAMES.contains(&name)
}

/// The property that stands in for one that a chain goes on from, and gives a place.
pub fn place_getter(name: &str) -> String {
    format!("{name}__place")
}

pub fn register(registrar: &mut Registrar) {
    let world = &*registrar.host.stage.world;
    let builtins =
        Prop::builtins().filter(|(_, builtin)| builtin.readable != Classes::NONE).map(|(_, builtin)| builtin.name);
    let authored = world.props.iter().map(|(name, _)| &**name).chain(world.data.keys().map(|name| &**name));
    for text in builtins.chain(authored).chain(OTHER_NAMES).collect::<FxHashSet<_>>() {
        let [read, followed, written] = std::array::repeat(Name::new(world, text));
        registrar.add(&["get$", text].concat(), &[ANY], move |host, context, args| {
            find(host, context, args[0], &read)?.read(host)
        });
        registrar.add(&["get$", &place_getter(text)].concat(), &[ANY], move |host, context, args| {
            match find(host, context, args[0], &followed) {
                // Rhai's own getter, such as an array's `len`, does not go by this name.
                Err(_) if standard::has_getter(&followed.text, args[0]) => {
                    context.call_native_fn_raw(["get$", &followed.text].concat(), true, args)
                }
                found => found?.link(host),
            }
        });
        registrar.add_for_unknown(&["set$", text].concat(), &[ANY, ANY], move |host, _, args| {
            set(host, args[0], &written, args[1])
        });
    }
    // Rhai's own setter takes a number, and so would be preferred to one that takes any value.
    let tag = Name::new(world, "tag");
    registrar.add("set$tag", &[ANY, TypeId::of::<i64>()], move |host, _, args| set(host, args[0], &tag, args[1]));
    for &receiver in handle::TYPES.iter().chain(&[TypeId::of::<Table>(), TypeId::of::<Place>()]) {
        registrar.add("index$get$", &[receiver, ANY], move |host, context, args| match Place::of(args[0]) {
            Some(place) if !args[1].is_string() => members::get(host, &place, args[1]),
            _ => find(host, context, args[0], &name_in_brackets(host, args[1])?)?.link(host),
        });
        registrar.add_for_unknown("index$set$", &[receiver, ANY, ANY], move |host, _, args| match Place::of(args[0]) {
            _ if args[2].is::<Place>() => Ok(Dynamic::UNIT),
            Some(place) if !args[1].is_string() => members::set(host, &place, args[1], args[2]),
            _ => set(host, args[0], &name_in_brackets(host, args[1])?, args[2]),
        });
    }
}

fn name_in_brackets(host: &Host, key: &Dynamic) -> Reply<Name> {
    let text =
        handle::id_of(key).map_or_else(|| host.display(key), |id| Ok((**host.stage.state().id_name(id)).into()))?;
    Ok(Name::new(&host.stage.world, &text))
}

/// What stands before the dot.
#[derive(Clone, Copy)]
enum Receiver {
    Entity(Id),
    Table(Table),
}

fn receiver(host: &Host, value: &Dynamic, name: &Name) -> Reply<Receiver> {
    if let Some(table) = value.read_lock::<Table>() {
        return Ok(match *table {
            Table::Vars => Receiver::Entity(Id::STORY),
            other => Receiver::Table(other),
        });
    }
    match host.find(value) {
        Some(id) => Ok(Receiver::Entity(id)),
        None if value.is_string() => host.entity(value, Classes::ENTITIES).map(Receiver::Entity),
        None if value.is_unit() => complaint(format!(
            "there is nothing here to have a `{}`\nthe value before the dot is `()`; compare it with `()` first",
            name.text
        )),
        None => complaint(format!("{} has no property `{}`", convert::sort_of(value), name.text)),
    }
}

/// What a name after a dot leads to.
enum Found {
    Place(Place),
    Value(Dynamic),
}

impl Found {
    fn read(self, host: &Host) -> Reply {
        match self {
            Self::Place(place) => place.read(host),
            Self::Value(value) => Ok(value),
        }
    }

    fn link(self, host: &Host) -> Reply {
        match self {
            Self::Place(place) => place.link(host),
            Self::Value(value) => Ok(value),
        }
    }
}

fn find(host: &Host, context: &NativeCallContext, target: &Dynamic, name: &Name) -> Reply<Found> {
    let (stage, text) = (&host.stage, &*name.text);
    if let Some(place) = Place::of(target) {
        return match place.value(host)? {
            Value::Map(_) => Ok(Found::Place(place.member(Key::Name(name.text.clone())))),
            id @ (Value::Text(_) | Value::Int(_))
                if let id = host.to_script(&id)
                    && host.find(&id).is_some_and(|id| can_read(host, id, text)) =>
            {
                find(host, context, &id, name)
            }
            _ => members::apply(host, context, &place, &["get$", text].concat(), &mut []).map(Found::Value),
        };
    }
    let value = match receiver(host, target, name)? {
        Receiver::Entity(id) => return Ok(Found::Place(Place::new(meaning_or_fault(host, id, name)?))),
        Receiver::Table(Table::Data) => match stage.world.data.get(text) {
            Some(value) => return Ok(Found::Place(Place::new(Root::Fixed("data".into(), value.clone())))),
            None => {
                let help = did_you_mean(text, stage.world.data.keys().map(|key| &**key));
                return complaint_with(format!("`data` has no `{text}`"), help);
            }
        },
        Receiver::Table(Table::Lookup(classes)) if text == "len" && stage.state().find(text).is_none() => {
            (stage.state().all(classes).count() as i64).into()
        }
        Receiver::Table(Table::Lookup(classes)) => host.entity(&text.into(), classes)?.into(),
        Receiver::Table(_) => read_hit(host, text)?,
    };
    Ok(Found::Value(host.to_script(&value)))
}

fn read_hit(host: &Host, name: &str) -> Reply<Value> {
    match (hit(host)?, name) {
        (hit, "damage") => Ok(hit.damage.into()),
        (hit, "attacker") => Ok(hit.attacker.into()),
        (hit, "target") => Ok(hit.target.into()),
        (hit, "weapon") => Ok(hit.weapon.into()),
        _ => complaint(format!("`hit` has `damage`, `attacker`, `target` and `weapon`, but no `{name}`")),
    }
}

fn hit(host: &Host) -> Reply<Hit> {
    host.stage
        .hit
        .get()
        .map_or_else(|| complaint("`hit` means something only in `decide_blow`, `before_hit` and `after_hit`"), Ok)
}

/// The property that a name means on an entity: its own prop if it has one, and else the built-in one.
pub fn meaning(host: &Host, id: Id, name: &Name) -> Option<Root> {
    let entity = host.stage.definition(id);
    Some(match (name.authored.filter(|&prop| entity.values.get(prop).is_some()), name.builtin) {
        (Some(prop), _) => Root::Authored(id, prop),
        (_, Some((prop, builtin))) if builtin.readable.has(entity.class) => Root::Builtin(id, prop),
        // Whoever is the player has the score and a weapon.
        (_, Some((Prop::SCORE, _))) if id == host.stage.state().player() => Root::Builtin(Id::PLAYER, Prop::SCORE),
        (_, Some((Prop::WEAPON, _))) if id == host.stage.state().player() => Root::Builtin(id, Prop::WEAPON),
        _ => return None,
    })
}

fn meaning_or_fault(host: &Host, id: Id, name: &Name) -> Reply<Root> {
    if let Some(root) = meaning(host, id, name) {
        return Ok(root);
    }
    if name.text == "tag" {
        return complaint("no var or prop can be named `tag`, as Rhai reserves that word");
    }
    let entity = host.stage.definition(id);
    let help = did_you_mean(&name.text, host.stage.world.readable(entity));
    let (message, key) = match id {
        Id::STORY => (format!("unknown var `{}`", name.text), "vars"),
        _ => (format!("`{}` is {}, which has no `{}`", host.stage.state().id_name(id), entity.a(), name.text), "props"),
    };
    complaint_with(message, help.or_else(|| Some(format!("declare it under `{key}`"))))
}

fn can_read(host: &Host, id: Id, name: &str) -> bool {
    host.stage.world.readable(host.stage.definition(id)).any(|known| known == name)
}

/// What `has_prop` says.
pub fn has(host: &Host, id: Id, name: &str) -> bool {
    let (entity, name) = (host.stage.definition(id), Name::new(&host.stage.world, name));
    let is_set = |prop| {
        let is_preset = entity.preset.is_some_and(|preset| preset.flags.contains(&prop));
        !is_preset && (entity.values.get(prop).is_some() || *host.stage.state().get(id, prop) != Value::Nothing)
    };
    name.authored.is_some_and(|prop| entity.values.get(prop).is_some())
        || name
            .builtin
            .is_some_and(|(prop, it)| it.readable.has(entity.class) && (!prop.counts_only_if_set() || is_set(prop)))
}

/// Whether `key in table`.
pub fn contains(host: &Host, table: &Dynamic, key: &Dynamic) -> bool {
    let name = convert::text(key).unwrap_or_default();
    match table.read_lock::<Table>().map(|table| *table) {
        Some(Table::Lookup(classes)) => host.find(key).is_some_and(|id| host.stage.state().is(id, classes)),
        Some(Table::Vars) => has(host, Id::STORY, &name),
        Some(Table::Data) => host.stage.world.data.contains_key(name.as_str()),
        _ => false,
    }
}

/// After a change at the end of a chain, Rhai writes each link's value back. That is a place, or an entity that is
/// there already.
fn set(host: &Host, target: &Dynamic, name: &Name, new: &Dynamic) -> Reply {
    if new.is::<Place>() {
        return Ok(Dynamic::UNIT);
    }
    if let Some(place) = Place::of(target) {
        return match place.value(host)? {
            id @ (Value::Text(_) | Value::Int(_)) => set(host, &host.to_script(&id), name, new),
            Value::List(_) => complaint(format!("a list has no property `{}` to set", name.text)),
            other => {
                drop(other);
                members::set(host, &place, &name.text.as_str().into(), new)
            }
        };
    }
    let is_there = |id: Option<Id>| id.is_some() && id == handle::id_of(new);
    match receiver(host, target, name)? {
        Receiver::Entity(id) => Place::new(meaning_or_fault(host, id, name)?).write(host, new)?,
        Receiver::Table(Table::Hit) if &*name.text == "damage" => {
            host.may_change("=")?;
            host.stage.hit.set(Some(Hit { damage: convert::int(new)?, ..hit(host)? }));
        }
        Receiver::Table(Table::Hit) if is_there(read_hit(host, &name.text)?.thing()) => {}
        Receiver::Table(Table::Lookup(_)) if is_there(host.stage.state().find(&name.text)) => {}
        Receiver::Table(Table::Data) => return complaint("`data` cannot be changed\nput what changes under `vars`"),
        Receiver::Table(_) => return complaint(format!("`{}` cannot be set", name.text)),
    }
    Ok(Dynamic::UNIT)
}
