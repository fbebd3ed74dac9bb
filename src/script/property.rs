//! Reading and writing `x.name`, on entities, `vars`, `data`, `hit` and the look-ups.

use std::{
    any::TypeId,
    hash::{BuildHasher, Hash},
    sync::Arc,
};

use ecow::EcoString;
use rhai::{Dynamic, NativeCallContext};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    Host, Reply, complaint, complaint_with, convert,
    engine::{ANY, Registrar},
    handle::{self, Table},
};
use crate::{
    actions::{quests, wound},
    diagnostic::did_you_mean,
    stage::Hit,
    world::{Builtin, Classes, Id, Prop, Type, Value, World},
};

/// A property's name, and what it can mean in this world.
#[derive(Clone)]
struct Name {
    text: EcoString,
    builtin: Option<(Prop, &'static Builtin)>,
    authored: Option<Prop>,
}

impl Name {
    fn new(world: &World, text: &str) -> Self {
        Self { text: text.into(), builtin: Prop::builtin_named(text), authored: world.prop_ids.get(text).copied() }
    }
}

/// Each known name gets a getter and a setter. Rhai tries the indexers for any other, which is slower.
pub fn register(registrar: &mut Registrar) {
    let world = &*registrar.host.stage.world;
    let builtins =
        Prop::builtins().filter(|(_, builtin)| builtin.readable != Classes::NONE).map(|(_, builtin)| builtin.name);
    let authored = world.props.iter().map(|(name, _)| &**name).chain(world.data.keys().map(|name| &**name));
    // `tag` is here only to hide Rhai's own, which holds the stamps.
    for text in builtins.chain(authored).chain(["damage", "tag"]).collect::<FxHashSet<_>>() {
        let (name, same) = (Name::new(world, text), Name::new(world, text));
        registrar.add(&["get$", text].concat(), &[ANY], move |host, context, args| get(host, context, args[0], &name));
        registrar.add(&["set$", text].concat(), &[ANY, ANY], move |host, context, args| {
            set(host, context, args[0], &same, args[1])
        });
    }
    let key = |host: &Host, key: &Dynamic| -> Reply<Name> {
        let text =
            handle::id_of(key).map_or_else(|| host.display(key), |id| Ok((**host.stage.state().id_name(id)).into()))?;
        Ok(Name::new(&host.stage.world, &text))
    };
    for &receiver in handle::TYPES.iter().chain(&[TypeId::of::<Table>()]) {
        registrar.add("index$get$", &[receiver, ANY], move |host, context, args| {
            get(host, context, args[0], &key(host, args[1])?)
        });
        registrar.add("index$set$", &[receiver, ANY, ANY], move |host, context, args| {
            set(host, context, args[0], &key(host, args[1])?, args[2])
        });
    }
}

/// What stands before the dot.
#[derive(Clone, Copy)]
enum Receiver {
    Entity(Id),
    Table(Table),
}

fn receiver(host: &Host, value: &Dynamic, name: &Name) -> Reply<Receiver> {
    if let Some(table) = value.read_lock::<Table>() {
        return Ok(Receiver::Table(*table));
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

/// After a method call on a text, an array or a map, Rhai writes the value back whether it changed or not. So each
/// is stamped, when read, with where it was read and what it held. A write that matches its stamp is no write.
fn stamp(context: &NativeCallContext, name: &Name, value: &Value) -> Option<i32> {
    fn hash(parts: impl Hash) -> i32 {
        (FxBuildHasher.hash_one(parts) >> 16) as i32 | 1
    }
    matches!(value, Value::Text(_) | Value::List(_) | Value::Map(_))
        .then(|| hash((context.call_position(), &name.text, value)))
}

fn get(host: &Host, context: &NativeCallContext, target: &Dynamic, name: &Name) -> Reply {
    let receiver = receiver(host, target, name)?;
    let value = read(host, receiver, name)?;
    if let (Receiver::Table(Table::Data), Value::List(_) | Value::Map(_)) = (receiver, &value) {
        return Ok(table(host, name, &value));
    }
    let mut converted = host.to_script(&value);
    if let Some(stamp) = stamp(context, name, &value) {
        converted.set_tag(stamp);
    }
    Ok(converted)
}

/// One of `data`'s tables, which is converted once and then shared.
fn table(host: &Host, name: &Name, value: &Value) -> Dynamic {
    let mut tables = host.tables.borrow_mut();
    let shared =
        tables.entry(name.text.clone()).or_insert_with(|| host.to_script(value).into_read_only().into_shared());
    // A closure may read the table that it is being run over.
    if shared.is_locked() { host.to_script(value).into_read_only() } else { shared.clone() }
}

fn read(host: &Host, receiver: Receiver, name: &Name) -> Reply<Value> {
    let (stage, text) = (&host.stage, &*name.text);
    match receiver {
        Receiver::Entity(id) => match meaning(host, id, name)? {
            (prop, Some(builtin)) => read_builtin(host, id, prop, builtin),
            (prop, None) => Ok(stage.state().get(id, prop).clone()),
        },
        Receiver::Table(Table::Vars) => read(host, Receiver::Entity(Id::STORY), name),
        Receiver::Table(Table::Data) => match stage.world.data.get(text) {
            Some(value) => Ok(value.clone()),
            None => complaint_with(
                format!("`data` has no `{text}`"),
                did_you_mean(text, stage.world.data.keys().map(|key| &**key)),
            ),
        },
        Receiver::Table(Table::Hit) => match (hit(host)?, text) {
            (hit, "damage") => Ok(hit.damage.into()),
            (hit, "attacker") => Ok(hit.attacker.into()),
            (hit, "target") => Ok(hit.target.into()),
            _ => complaint(format!("`hit` has `damage`, `attacker` and `target`, but no `{text}`")),
        },
        Receiver::Table(Table::Lookup(classes)) if text == "len" && stage.state().find(text).is_none() => {
            Ok((stage.state().all(classes).count() as i64).into())
        }
        Receiver::Table(Table::Lookup(classes)) => host.entity(&text.into(), classes).map(Value::Thing),
    }
}

fn hit(host: &Host) -> Reply<Hit> {
    host.stage.hit.get().map_or_else(|| complaint("`hit` means something only in `before_hit` and `after_hit`"), Ok)
}

/// The property that a name means on an entity: its own prop if it has one, and else the built-in one.
fn meaning(host: &Host, id: Id, name: &Name) -> Reply<(Prop, Option<&'static Builtin>)> {
    let entity = host.stage.definition(id);
    match (name.authored.filter(|&prop| entity.values.get(prop).is_some()), name.builtin) {
        (Some(prop), _) => Ok((prop, None)),
        (_, Some((prop, builtin))) if builtin.readable.has(entity.class) => Ok((prop, Some(builtin))),
        _ => {
            let help = did_you_mean(&name.text, host.stage.world.readable(entity));
            let (message, key) = match id {
                Id::STORY => (format!("unknown var `{}`", name.text), "vars"),
                _ => (
                    format!(
                        "`{}` is {}, which has no `{}`",
                        host.stage.state().id_name(id),
                        entity.class.a(),
                        name.text
                    ),
                    "props",
                ),
            };
            complaint_with(message, help.or_else(|| Some(format!("declare it under `{key}`"))))
        }
    }
}

pub fn has(host: &Host, id: Id, name: &str) -> bool {
    host.stage.world.readable(host.stage.definition(id)).any(|known| known == name)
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

fn read_builtin(host: &Host, id: Id, prop: Prop, builtin: &Builtin) -> Reply<Value> {
    let (stage, state) = (&host.stage, host.stage.state());
    Ok(match (prop, builtin.holds, state.get(id, prop)) {
        (Prop::ID, ..) => Value::Text(state.id_name(id).clone()),
        (Prop::KIND, ..) => state
            .definition(id)
            .kind
            .map_or(state.class(id).name().into(), |kind| Value::Text(stage.world.kind(kind).template.id.clone())),
        (Prop::HOLDER, ..) => state.holder(id).into(),
        (Prop::LOCATION, ..) => state.location(id).into(),
        (Prop::WEAPON, ..) => state.weapon(id).into(),
        (Prop::ALIVE, ..) => (!state.flag(id, Prop::DEAD)).into(),
        (Prop::PROPER, ..) => state.is_proper(id).into(),
        (Prop::PROTECTION, ..) if state.is(id, Classes::CHARACTERS) => state.protection(id).into(),
        (Prop::EXITS, ..) => {
            let exits = state.exits(&stage.world, id);
            Value::Map(Arc::new(
                exits.iter().filter_map(|exit| Some((exit.direction.name().into(), exit.to?.into()))).collect(),
            ))
        }
        (_, Type::Things(classes), _) => {
            host.budget.spend(state.contents(id).len() as u64);
            state.held(id, classes).collect()
        }
        (_, _, prose @ Value::Prose(_)) => {
            let prose = prose.clone();
            drop(state);
            stage.render(id, &prose).or_else(|halt| host.leave(halt))?.as_str().into()
        }
        (_, Type::Text | Type::Prose, Value::Nothing) => "".into(),
        (_, Type::Int, Value::Nothing) => 0.into(),
        (_, Type::Flag, Value::Nothing) => false.into(),
        (_, Type::Texts, Value::Nothing) => Value::List([].into()),
        (_, _, value) => value.clone(),
    })
}

fn set(host: &Host, context: &NativeCallContext, target: &Dynamic, name: &Name, new: &Dynamic) -> Reply {
    let receiver = receiver(host, target, name)?;
    // A shared table is locked while its chain runs, so this is Rhai writing back what could not change.
    let is_shared_table = || host.tables.borrow().get(&name.text).is_some_and(Dynamic::is_locked);
    if matches!(receiver, Receiver::Table(Table::Data)) && is_shared_table() {
        return Ok(Dynamic::UNIT);
    }
    let value = host.to_stored(new)?;
    if new.tag() != 0 && stamp(context, name, &value) == Some(new.tag()) {
        return Ok(Dynamic::UNIT);
    }
    let id = match receiver {
        Receiver::Entity(id) => id,
        Receiver::Table(Table::Vars) => Id::STORY,
        _ if read(host, receiver, name)? == value => return Ok(Dynamic::UNIT),
        Receiver::Table(Table::Hit) if &*name.text == "damage" => {
            host.may_change("=")?;
            host.stage.hit.set(Some(Hit { damage: convert::int(new)?, ..hit(host)? }));
            return Ok(Dynamic::UNIT);
        }
        Receiver::Table(Table::Data) => return complaint("`data` cannot be changed\nput what changes under `vars`"),
        Receiver::Table(_) => return complaint(format!("`{}` cannot be set", name.text)),
    };
    let (prop, builtin) = meaning(host, id, name)?;
    host.may_change("=")?;
    match builtin {
        None => host.stage.state_mut().set(id, prop, value),
        Some(builtin) if builtin.writable.has(host.stage.definition(id).class) => {
            write_builtin(host, id, prop, builtin, new)?
        }
        Some(builtin) if read_builtin(host, id, prop, builtin)? == value => {}
        Some(builtin) => {
            return complaint_with(
                format!("`{}` cannot be set", builtin.name),
                instead_of_setting(prop).map(|way| format!("use {way}")),
            );
        }
    }
    Ok(Dynamic::UNIT)
}

/// What changes a property that cannot be set.
pub fn instead_of_setting(prop: Prop) -> Option<&'static str> {
    match prop {
        Prop::AT | Prop::HOLDER | Prop::LOCATION => Some("`move_to`"),
        Prop::ITEMS | Prop::WEAPON => Some("`add_item` and `remove_item`"),
        Prop::MONSTERS => Some("`add_monster` and `remove_monster`"),
        Prop::EXITS => Some("`add_exit` and `remove_exit`"),
        Prop::STATUS => Some("`start`, `complete` and `fail`"),
        Prop::ALIVE | Prop::PROTECTION => Some("`hp` or `armour`"),
        _ => None,
    }
}

fn write_builtin(host: &Host, id: Id, prop: Prop, builtin: &Builtin, new: &Dynamic) -> Reply<()> {
    let stage = &host.stage;
    let value = match builtin.holds {
        Type::Int => convert::int(new)?.into(),
        Type::Flag => convert::flag(new)?.into(),
        Type::Thing(classes) => (!new.is_unit()).then(|| host.entity(new, classes)).transpose()?.into(),
        Type::Texts => {
            let texts = new.as_array_ref().or_else(|_| convert::mismatch("an array", new))?;
            texts.iter().map(|text| Ok(Value::from(convert::text(text)?.as_str()))).collect::<Reply<Value>>()?
        }
        _ => Value::from(convert::text(new)?.as_str()),
    };
    let stages = || stage.definition(id).stages.iter().map(|(key, _)| &**key);
    match prop {
        Prop::HP => host.settle(wound::set_hp(stage, id, value.int(), stage.me.get())).map(drop),
        Prop::STAGE if stages().any(|key| key == value.text()) => {
            host.settle(quests::advance(stage, id, value.text())).map(drop)
        }
        Prop::STAGE => complaint_with(
            format!("`{}` has no stage `{}`", stage.state().id_name(id), value.text()),
            did_you_mean(value.text(), stages()),
        ),
        Prop::NAME if value.text().trim().is_empty() => complaint("a name cannot be empty"),
        _ => {
            stage.state_mut().set(id, prop, value);
            Ok(())
        }
    }
}
