//! `inventory` and `score`: what the player has, and how the player is doing.

use std::fmt::Write;

use super::{Action, Run, look::write_each};
use crate::{
    stage::{Act, Blank, Message, Outcome, Stage, Things, messages},
    state::State,
    world::{Class, Id, Prop},
};

pub const INVENTORY: Action = Action {
    name: "inventory",
    patterns: &["inventory/inv/i", "take inventory"],
    help: ("inventory, inv, i", "list what you carry"),
    run: Run::Plain(inventory),
    ..Action::DISPLAY
};

pub const SCORE: Action = Action {
    name: "score",
    patterns: &["score/status/stats"],
    help: ("score", "show your score and hit points"),
    run: Run::Plain(|stage, _| status(stage)),
    ..Action::DISPLAY
};

messages! {
    EMPTY_HANDED "empty_handed" Prose "You are carrying nothing.";
    POTIONS "potions" Things "Potions: {list}";
    TREASURES "treasures" Things "Treasures: {list}";
    WEAPONS "weapons" Things "Weapons: {list}";
    ARMOUR "armour" Things "Armour: {list}";
    CARRYING "carrying" Things "Carrying: {list}";
    STATUS "status" Prose "{name}: score {score}, hit points {hp}, skill {skill}, armour {armour}, turns {turns}.";
}

/// Each sort of item that is listed apart, with the figure that it has.
const GROUPS: [(Class, &Message, Prop); 4] = [
    (Class::Potion, &POTIONS, Prop::STRENGTH),
    (Class::Treasure, &TREASURES, Prop::VALUE),
    (Class::Weapon, &WEAPONS, Prop::POWER),
    (Class::Armour, &ARMOUR, Prop::PROTECTION),
];

fn inventory(stage: &Stage, _: &Act) -> Outcome {
    let group =
        |id: Id| GROUPS.iter().position(|&(class, ..)| class == stage.definition(id).class).unwrap_or(GROUPS.len());
    let mut items = Things::from_slice(stage.state().contents(Id::PLAYER));
    if items.is_empty() {
        return stage.tell(&EMPTY_HANDED, &[]);
    }
    {
        let state = stage.state();
        items.sort_by(|&a, &b| group(a).cmp(&group(b)).then_with(|| state.names(a)[0].cmp(&state.names(b)[0])));
    }
    items.chunk_by(|&a, &b| group(a) == group(b)).try_for_each(|items| {
        let message = GROUPS.get(group(items[0])).map_or(&CARRYING, |&(_, message, _)| message);
        stage.tell(message, &[("list", Blank::Written(&|state, out| write_items(state, items, out)))])
    })
}

fn write_items(state: &State, items: &[Id], out: &mut String) {
    write_each(items, out, |&id, out| {
        out.push_str(state.name(id));
        let start = out.len();
        out.push_str(" (");
        write_figure(state, id, out);
        let mut remark = |applies: bool, remark: &str| {
            if applies {
                out.push_str(if out.len() > start + 2 { ", " } else { "" });
                out.push_str(remark);
            }
        };
        let full = !state.contents(id).is_empty() && state.shows_contents(id);
        remark(state.flag(id, Prop::WORN), "worn");
        remark(state.flag(id, Prop::LIGHT), "giving light");
        remark(full, "holding ");
        if full {
            write_items(state, state.contents(id), out);
        }
        if out.len() > start + 2 { out.push(')') } else { out.truncate(start) }
    });
}

/// Writes the number that a potion, treasure, weapon or armour has: "power 5".
pub fn write_figure(state: &State, id: Id, out: &mut String) {
    if let Some((.., prop)) = GROUPS.iter().find(|(class, ..)| *class == state.class(id)) {
        _ = write!(out, "{} {}", prop.builtin().map_or("", |builtin| builtin.name), state.int(id, *prop));
    }
}

pub fn status(stage: &Stage) -> Outcome {
    let int = |prop| Blank::Int(stage.state().int(Id::PLAYER, prop));
    let (armour, turns) = (super::fight::defence(&stage.state(), Id::PLAYER), stage.state().turn());
    let blanks = [
        ("name", Blank::Name(Id::PLAYER)),
        ("score", int(Prop::SCORE)),
        ("hp", int(Prop::HP)),
        ("skill", int(Prop::SKILL)),
        ("armour", Blank::Int(armour)),
        ("turns", Blank::Int(turns)),
    ];
    stage.tell(&STATUS, &blanks)
}
