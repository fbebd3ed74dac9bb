//! Reading and writing the built-in properties, some of which are worked out, and some of which have effects.

use std::sync::Arc;

use rhai::Dynamic;

use super::{Host, Reply, complaint, complaint_with, convert};
use crate::{
    actions::{combat::wound, quests},
    diagnostic::did_you_mean,
    state::entities::Item,
    world::{Builtin, Classes, Exit, Id, PRONOUNS, Prop, Roll, Type, Value},
};

fn builtin(prop: Prop) -> &'static Builtin {
    prop.builtin().expect("the property is a built-in one")
}

pub fn is_writable(host: &Host, id: Id, prop: Prop) -> bool {
    builtin(prop).writable.has(host.stage.definition(id).class)
}

pub fn read_builtin(host: &Host, id: Id, prop: Prop) -> Reply<Value> {
    let (stage, state, builtin) = (&host.stage, host.stage.state(), builtin(prop));
    Ok(match (prop, builtin.holds, state.get(id, prop)) {
        (Prop::ID, ..) => Value::Text(state.id_name(id).clone()),
        (Prop::KIND, ..) => state.definition(id).kind.map_or(state.definition(id).type_name().into(), |kind| {
            Value::Text(stage.world.kind(kind).template.id.clone())
        }),
        (Prop::AT | Prop::HOLDER, ..) if state.flag(id, Prop::WIDESPREAD) => state.location(id).into(),
        (Prop::HOLDER, ..) => state.holder(id).into(),
        (Prop::TOTAL_WEIGHT, ..) => state.total_weight(id).into(),
        (Prop::LOCATION, ..) => state.location(id).into(),
        (Prop::WEAPON, ..) => state.weapon(id).into(),
        (Prop::FOES, ..) => {
            host.budget.spend(state.location(id).map_or(0, |location| state.count_held(location)) as u64);
            state.foes(id).into_iter().collect()
        }
        (Prop::ALIVE, ..) => (!state.flag(id, Prop::DEAD)).into(),
        (Prop::PROPER, ..) => state.is_proper(id).into(),
        (Prop::PROTECTION, ..) if state.is(id, Classes::CHARACTERS) => state.protection(id).into(),
        (Prop::EXITS, ..) => {
            let exits = state.exits(&stage.world, id);
            Value::Map(Arc::new(
                Exit::by_direction(&exits)
                    .filter_map(Exit::usual)
                    .map(|exit| (exit.direction.name().into(), exit.to.into()))
                    .collect(),
            ))
        }
        (_, Type::Things(classes), _) => {
            let things: Value = match prop {
                Prop::ITEMS => {
                    state.held(id, classes).filter(|&item| !state.is_part(item)).chain(state.backdrops(id)).collect()
                }
                _ => state.present(id, classes).into_iter().collect(),
            };
            host.budget.spend(state.count_held(id) as u64);
            things
        }
        (_, _, prose @ Value::Prose(_)) => {
            let prose = prose.clone();
            drop(state);
            // A hook that reads a text is taken to show it.
            let render = || stage.render(id, &prose);
            if host.reading.get() { render() } else { stage.to_show(render) }
                .or_else(|halt| host.leave(halt))?
                .as_str()
                .into()
        }
        (_, Type::Text | Type::Prose, Value::Nothing) => "".into(),
        (_, Type::Int, Value::Nothing) => 0.into(),
        (_, Type::Flag, Value::Nothing) => false.into(),
        (_, Type::Texts, Value::Nothing) => Value::List(Arc::default()),
        (_, _, value) => value.clone(),
    })
}

/// What changes a property that cannot be set.
pub fn instead_of_setting(prop: Prop) -> Option<&'static str> {
    match prop {
        Prop::AT | Prop::HOLDER | Prop::LOCATION => Some("`move_to`"),
        Prop::ITEMS => Some("`add_item` and `remove_item`"),
        Prop::WEAPON => Some("`add_item` and `remove_item`, or set a weapon's `wielded`"),
        Prop::FOES => Some("`hostile` and `ally`"),
        Prop::KILLER => Some("`take_hit` with a cause"),
        Prop::MONSTERS => Some("`add_monster` and `remove_monster`"),
        Prop::EXITS => Some("`add_exit` and `remove_exit`"),
        Prop::STATUS => Some("`start`, `complete` and `fail`"),
        Prop::TOTAL_WEIGHT => Some("`weight`"),
        Prop::ALIVE | Prop::PROTECTION => Some("`hp` or `armour`"),
        _ => None,
    }
}

pub fn write_builtin(host: &Host, id: Id, prop: Prop, new: &Dynamic) -> Reply<()> {
    let (stage, builtin) = (&host.stage, builtin(prop));
    host.may_change("=")?;
    if !is_writable(host, id, prop) {
        if read_builtin(host, id, prop)? == host.to_stored(new)? {
            return Ok(());
        }
        let help = instead_of_setting(prop).map(|way| format!("use {way}"));
        return complaint_with(format!("`{}` cannot be set", builtin.name), help);
    }
    let value = match builtin.holds {
        Type::Int => convert::int(new)?.into(),
        Type::Limit => (!new.is_unit()).then(|| convert::int(new)).transpose()?.into(),
        Type::Flag => convert::flag(new)?.into(),
        Type::Thing(classes) => (!new.is_unit()).then(|| host.entity(new, classes)).transpose()?.into(),
        Type::Texts => {
            let texts = new.as_array_ref().or_else(|_| convert::mismatch("an array", new))?;
            texts.iter().map(|text| Ok(Value::from(convert::text(text)?.as_str()))).collect::<Reply<Value>>()?
        }
        _ if prop == Prop::DAMAGE && (new.is_int() || new.is_unit()) => host.display(new)?.as_str().into(),
        _ => Value::from(convert::text(new)?.as_str()),
    };
    let stages = || stage.definition(id).stages.iter().map(|(key, _)| &**key);
    match prop {
        Prop::HP if let Some(character) = stage.object(id).character() => {
            host.settle(wound::set_hp(stage, &character, value.int(), wound::culprit(stage, id))).map(drop)
        }
        Prop::DAMAGE
            if !value.text().is_empty()
                && let Err(message) = Roll::parse_damage(value.text()) =>
        {
            complaint(message)
        }
        Prop::WIELDED if value.is_true() => {
            let weapon = stage.object(id).item().filter(Item::is_weapon);
            let Some(holder) = weapon.as_ref().and_then(|weapon| weapon.holder()?.character()) else {
                return complaint(format!("`{}` is no weapon in anyone's hands", stage.state().id_name(id)));
            };
            holder.wield(weapon.as_ref());
            Ok(())
        }
        Prop::PART_OF => match value.thing() {
            Some(owner) if !stage.state().can_hold(owner, id) => {
                complaint(format!("`{}` would be a part of itself", stage.state().id_name(id)))
            }
            owner => {
                stage.state_mut().attach(id, owner);
                Ok(())
            }
        },
        Prop::PRONOUN if !value.text().is_empty() && !PRONOUNS.contains(&value.text()) => {
            complaint(format!("unknown pronoun `{}`\na pronoun is one of {}", value.text(), PRONOUNS.join(", ")))
        }
        Prop::STAGE
            if let Some(quest) = stage.object(id).quest().filter(|_| stages().any(|key| key == value.text())) =>
        {
            host.settle(quests::advance(stage, &quest, value.text())).map(drop)
        }
        Prop::STAGE => complaint_with(
            format!("`{}` has no stage `{}`", stage.state().id_name(id), value.text()),
            did_you_mean(value.text(), stages()),
        ),
        Prop::NAME if value.text().trim().is_empty() => complaint("a name cannot be empty"),
        _ => {
            prop.in_use_flag().into_iter().for_each(|flag| stage.state_mut().set(Id::STORY, flag, true));
            stage.state_mut().set(id, prop, value);
            Ok(())
        }
    }
}
