//! The methods of characters, items and locations, and the making of new things.

use ecow::EcoString;
use rhai::Dynamic;

use super::{Call, Function, Parameter, Parameter::*};
use crate::{
    actions::travel,
    diagnostic::did_you_mean,
    limits,
    script::{Reply, complaint, complaint_with, property},
    state::Field,
    world::{self, Class, Classes, Id, Prop, World, preset::standard_kind},
};

const fn this(classes: Classes) -> (&'static str, Parameter) {
    ("this", Entity(classes))
}

const ITEM: (&str, Parameter) = ("item", Entity(Classes::ITEMS));
const MONSTER: (&str, Parameter) = ("monster", Entity(Classes::OTHERS));
const DESTINATION: (&str, Parameter) = ("to", Entity(Classes::LOCATIONS));

pub const FUNCTIONS: &[Function] = &[
    Function {
        name: "create",
        parameters: &[("kind", Kind)],
        returns: "?",
        changes: true,
        doc: "Makes an entity of one of the world's `kinds`, off stage. Its id, such as `rat#1`, lasts in saves.",
        run: create,
    },
    Function {
        name: "is_a",
        parameters: &[this(Classes::ENTITIES), ("kind", Kind)],
        returns: "bool",
        changes: false,
        doc: "Whether it is of a kind or host type, however indirectly.",
        run: is_a,
    },
    Function {
        name: "has_prop",
        parameters: &[this(Classes::ENTITIES), ("name", Text)],
        returns: "bool",
        changes: false,
        doc: "Whether it has a property of this name. One of those from `plural` on counts only where the world sets it.",
        run: |call| Ok(property::has(call.host, call.entity(0)?, &call.text(1)?).into()),
    },
    Function {
        name: "has",
        parameters: &[this(Classes::PLACES_AND_THINGS), ("thing", Entity(Classes::THINGS))],
        returns: "bool",
        changes: false,
        doc: "Whether it holds the thing, directly or inside something else.",
        run: |call| {
            Ok((!call.args[1].is_unit() && call.stage.state().is_within(call.entity(1)?, call.entity(0)?)).into())
        },
    },
    Function {
        name: "move_to",
        parameters: &[this(Classes::THINGS), ("place", Holder)],
        returns: "bool",
        changes: true,
        doc: "Moves it, or with `()` takes it off stage, and says whether it went. The player, or what the player is in, goes through `on_leave` and `on_enter`. No limit of weight or number applies. The dead do not move.",
        run: |call| place(call, call.entity(0)?, (!call.args[1].is_unit()).then(|| call.entity(1)).transpose()?),
    },
    Function {
        name: "add_item",
        parameters: &[("this", Holder), ITEM],
        returns: "",
        changes: true,
        doc: "Moves the item here from wherever it is.",
        run: |call| place(call, call.entity(1)?, Some(call.entity(0)?)).map(|_| Dynamic::UNIT),
    },
    Function {
        name: "remove_item",
        parameters: &[("this", Holder), ITEM],
        returns: "bool",
        changes: true,
        doc: "Takes the item off stage if it has it, and says whether it had.",
        run: remove,
    },
    Function {
        name: "drop_item",
        parameters: &[this(Classes::CHARACTERS), ITEM],
        returns: "bool",
        changes: true,
        doc: "Puts the item down where it stands if it has it, and says whether it had.",
        run: |call| {
            let (holder, item) = (call.character(0)?, call.stage.object(call.entity(1)?));
            Ok(holder.has(&item).then(|| holder.put_down(&item)).is_some().into())
        },
    },
    Function {
        name: "discussed",
        parameters: &[this(Classes::OTHERS), ("topic", Topic)],
        returns: "bool",
        changes: false,
        doc: "Whether the player has asked it about one of its topics.",
        run: discussed,
    },
    Function {
        name: "add_monster",
        parameters: &[this(Classes::LOCATIONS), MONSTER],
        returns: "",
        changes: true,
        doc: "Moves the monster here. A dead one needs its `hp` set first.",
        run: |call| place(call, call.entity(1)?, Some(call.entity(0)?)).map(|_| Dynamic::UNIT),
    },
    Function {
        name: "remove_monster",
        parameters: &[this(Classes::LOCATIONS), MONSTER],
        returns: "bool",
        changes: true,
        doc: "Takes the monster off stage, alive, if it is here, and says whether it was.",
        run: remove,
    },
    Function {
        name: "add_exit",
        parameters: &[this(Classes::LOCATIONS), ("direction", Text), DESTINATION],
        returns: "",
        changes: true,
        doc: "Makes a plain one-way exit, in place of any in that direction.",
        run: |call| set_exit(call, Some(call.entity(2)?)),
    },
    Function {
        name: "remove_exit",
        parameters: &[this(Classes::LOCATIONS), ("direction", Text)],
        returns: "",
        changes: true,
        doc: "Removes the exit in that direction.",
        run: |call| set_exit(call, None),
    },
];

fn unknown_kind(call: &Call, name: &str) -> Reply {
    complaint_with(
        format!("unknown kind `{name}`"),
        did_you_mean(name, call.stage.world.kinds.iter().map(|kind| &*kind.template.id)),
    )
}

fn create(call: &Call) -> Reply {
    let (world, name) = (&call.stage.world, call.text(0)?);
    let Some(id) = world.kind_named(&name) else { return unknown_kind(call, &name) };
    let kind = world.kind(id);
    let mut state = call.stage.state_mut();
    match kind.missing_method(&kind.template) {
        Some(method) => {
            return complaint(format!(
                "the kind `{name}` leaves the method `{method}` abstract, so nothing can be made of it"
            ));
        }
        None if kind.template.class == Class::Player => return complaint("there can be only one player"),
        None if state.ids().len() > limits::ENTITIES => {
            return complaint(format!("a game is limited to {} entities", limits::ENTITIES));
        }
        None => {}
    }
    state.add(Id::STORY, Prop::CREATED, 1);
    // Nothing depends on the number until the id is read.
    let number = state.field(Field::Value(Id::STORY, Prop::CREATED)).int();
    let made = state.create(id, format!("{name}#{number}").into());
    if *state.get(made, Prop::NAME) == crate::world::Value::Nothing {
        state.set(made, Prop::NAME, name.as_str());
    }
    drop(state);
    Ok(call.host.handle(made))
}

/// What `is_a` asks of an entity.
pub enum KindTest {
    /// The name of one of the world's kinds.
    Authored(EcoString),
    /// A host type, and the flag of one of its presets.
    Standard(Classes, Option<Prop>),
}

impl KindTest {
    pub fn new(world: &World, name: &str) -> Option<Self> {
        if world.kind_named(name).is_some() {
            return Some(Self::Authored(name.into()));
        }
        standard_kind(name).map(|(class, preset)| Self::Standard(class.family(), preset.map(|preset| preset.flags[0])))
    }

    pub fn passes(&self, world: &World, entity: &world::Entity) -> bool {
        match self {
            Self::Authored(name) => world.lineage(entity.kind).any(|kind| kind.template.id == *name),
            Self::Standard(classes, flag) => {
                classes.has(entity.class) && flag.is_none_or(|it| entity.values.is_true(it))
            }
        }
    }
}

fn is_a(call: &Call) -> Reply {
    let (world, name) = (&call.stage.world, call.text(1)?);
    let Some(test) = KindTest::new(world, &name) else { return unknown_kind(call, &name) };
    let id = (!call.args[0].is_unit()).then(|| call.entity(0)).transpose()?;
    Ok(id.is_some_and(|id| test.passes(world, call.stage.definition(id))).into())
}

fn place(call: &Call, id: Id, holder: Option<Id>) -> Reply {
    let (stage, thing) = (call.stage, call.stage.object(id));
    let name = |id| stage.state().id_name(id).clone();
    let Some(holder) = holder.map(|holder| stage.object(holder)) else {
        if thing.is_player() {
            return complaint("the player cannot be taken off stage");
        }
        return Ok((!stage.flag(id, Prop::DEAD)).then(|| thing.remove()).is_some().into());
    };
    if !stage.state().admits(holder.id, id) {
        let (id, holder, sort) = (name(id), name(holder.id), stage.definition(holder.id).a());
        return complaint(format!(
            "`{id}` can only be in a location, a supporter or a container, and `{holder}` is {sort}"
        ));
    }
    if !stage.state().can_hold(holder.id, id) {
        return complaint(format!("`{}` would be inside itself", name(id)));
    }
    if stage.flag(id, Prop::DEAD) {
        return Ok(false.into());
    }
    if travel::brings_player(stage, &thing) {
        // The player may be sent from a room to the same room, which is shown afresh.
        let is_afresh = thing.is_player() && holder.as_location().is_some() && stage.player().seat().is_none();
        let destination = stage.state().sole_location(holder.id);
        match destination {
            Some(to) if is_afresh || to != stage.here() => {
                return Ok(call.host.settle(travel::travel(stage, &[thing], &holder, || Ok(())))?.into());
            }
            None if thing.is_player() => {
                return complaint(format!(
                    "the player cannot be in `{}`, which is in no single location",
                    name(holder.id)
                ));
            }
            _ => {}
        }
    }
    thing.move_to(&holder, false);
    Ok(true.into())
}

fn remove(call: &Call) -> Reply {
    let (holder, id) = (call.entity(0)?, call.entity(1)?);
    let held = call.stage.state().is_within(id, holder);
    if held { place(call, id, None) } else { Ok(false.into()) }
}

fn discussed(call: &Call) -> Reply {
    let (who, topic, state) = (call.entity(0)?, call.text(1)?, call.stage.state());
    let topics = || state.definition(who).topics.iter().map(|topic| &*topic.id);
    match topics().position(|known| known == topic) {
        Some(at) => Ok(state.was_discussed(who, at).into()),
        None => {
            complaint_with(format!("`{}` has no topic `{topic}`", state.id_name(who)), did_you_mean(&topic, topics()))
        }
    }
}

fn set_exit(call: &Call, to: Option<Id>) -> Reply {
    let (location, direction) = (call.entity(0)?, call.stage.world.direction(&call.words(1)?));
    if direction.name().is_empty() {
        return complaint("a direction needs a word that the player can type");
    }
    call.host.budget.spend(call.stage.state().get(location, Prop::CHANGED_EXITS).weight() as u64 / 16);
    call.stage.state_mut().set_exit(location, &direction, to);
    Ok(Dynamic::UNIT)
}
