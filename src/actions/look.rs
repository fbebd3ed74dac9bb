//! `look` and `exits`: the description of a room.

use std::{borrow::Cow, fmt::Write};

use super::{Action, Run, tiles};
use crate::{
    stage::{Blank, Message, Outcome, Stage, Things, messages},
    state::State,
    world::{Class, Classes, Exit, Id, Prop},
};

pub const LOOK: Action = Action {
    name: "look",
    patterns: &["look/l", "look around"],
    help: ("look, l", "describe the room again"),
    run: Run::Plain(|stage, _| describe(stage, false)),
    ..Action::DISPLAY
};

pub const EXITS: Action = Action {
    name: "exits",
    patterns: &["exits"],
    help: ("exits", "list the ways out"),
    run: Run::Plain(|stage, _| list_exits(stage)),
    ..Action::DISPLAY
};

messages! {
    ROOM "room" Heading "{name}";
    DARK_ROOM "dark_room" Heading "Darkness";
    DARKNESS "darkness" Prose "It is too dark to see anything.";
    EXIT_LIST "exits" Exits "Exits: {list}";
    NO_EXITS "no_exits" Exits "Exits: none";
    DOOR_LIST "doors" Things "Doors: {list}";
    ITEM_LIST "items" Things "Items: {list}";
    INSIDE "inside" Things "In {noun}: {list}";
    ON_TOP "on_top" Things "On {noun}: {list}";
    PEOPLE_LIST "people" Things "People: {list}";
    MONSTER_LIST "monsters" Danger "Monsters: {list}";
}

pub fn describe(stage: &Stage, name_only: bool) -> Outcome {
    stage.display(|| show_room(stage, name_only))
}

fn show_room(stage: &Stage, name_only: bool) -> Outcome {
    let (here, lit) = (stage.here(), stage.state().is_lit());
    stage.note(|moment| moment.showed_room = true);
    stage.output().gap();
    let name = [("name", Blank::Name(here))];
    if lit { stage.tell(&ROOM, &name) } else { stage.tell(&DARK_ROOM, &name) }?;
    if name_only {
        return Ok(());
    }
    if !lit {
        stage.tell(&DARKNESS, &[])?;
        return list_exits(stage);
    }
    stage.show_property(here, Prop::DESCRIPTION)?;
    list_exits(stage)?;
    let present = {
        let state = stage.state();
        state.contents(here).iter().fold(Classes::NONE, |present, &id| present.and(Classes::of(&[state.class(id)])))
    };
    if present.overlaps(Classes::ITEMS) {
        list(stage, &ITEM_LIST, here, Classes::ITEMS)?;
    }
    if present.overlaps(Classes::RECEPTACLES) {
        let holders: Things = {
            let state = stage.state();
            let opens = |id| id != Id::PLAYER && state.shows_contents(id);
            state.gather(here, opens).into_iter().filter(|&id| !state.contents(id).is_empty() && opens(id)).collect()
        };
        holders.into_iter().try_for_each(|holder| list_contents(stage, holder).map(drop))?;
    }
    if present.overlaps(Classes::OTHERS) {
        list(stage, &PEOPLE_LIST, here, Classes::PEOPLE)?;
        list(stage, &MONSTER_LIST, here, Classes::MONSTERS)?;
    }
    Ok(())
}

/// Lists what is in or on a thing, and returns whether there was anything.
pub fn list_contents(stage: &Stage, holder: Id) -> Outcome<bool> {
    list(
        stage,
        if stage.definition(holder).class == Class::Supporter { &ON_TOP } else { &INSIDE },
        holder,
        Classes::ITEMS,
    )
}

#[inline(always)]
fn list(stage: &Stage, message: &Message, holder: Id, classes: Classes) -> Outcome<bool> {
    let is_listed = |state: &State, id| state.class(id) != Class::Scenery && !state.flag(id, Prop::UNLISTED);
    let write = |state: &State, out: &mut String| {
        write_each(state.held(holder, classes).filter(|&id| is_listed(state, id)), out, |id, out| {
            out.push_str(state.name(id));
            if state.is(id, Classes::MONSTERS) {
                _ = write!(out, " ({} hp)", state.int(id, Prop::HP));
            }
        });
    };
    let any = {
        let state = stage.state();
        state.held(holder, classes).any(|id| is_listed(&state, id))
    };
    if any {
        stage.tell(message, &[("list", Blank::Written(&write)), ("noun", Blank::The(holder))])?;
    }
    Ok(any)
}

/// The exits that the player knows of and can name.
#[inline]
pub fn known_exits<'e>(stage: &Stage, exits: &'e [Exit]) -> Outcome<Cow<'e, [Exit]>> {
    if stage.grid().is_none() && exits.iter().all(|exit| exit.to.is_some() && exit.condition.is_none()) {
        return Ok(exits.into());
    }
    let (here, bound) = (stage.here(), tiles::bound_exits(stage));
    let mut known = Vec::new();
    for exit in exits {
        if exit.to.is_some() && !bound.contains(&exit.direction) && !stage.is_secret(here, exit)? {
            known.push(exit.clone());
        }
    }
    Ok(known.into())
}

fn list_exits(stage: &Stage) -> Outcome {
    let exits = stage.exits();
    let known = known_exits(stage, &exits)?;
    if known.is_empty() {
        return if stage.grid().is_some() { Ok(()) } else { stage.tell(&NO_EXITS, &[]) };
    }
    let labels = |_: &State, out: &mut String| write_each(&*known, out, |exit, out| exit.direction.write_label(out));
    stage.tell(&EXIT_LIST, &[("list", Blank::Written(&labels))])?;

    if known.iter().all(|exit| exit.door.is_none()) {
        return Ok(());
    }
    let mut listed = rustc_hash::FxHashSet::default();
    let doors: Vec<_> = known
        .iter()
        .filter_map(|exit| Some((exit.door.filter(|&door| !stage.flag(door, Prop::UNLISTED))?, &exit.direction)))
        .filter(|&(door, _)| listed.insert(door))
        .collect();
    let write = |state: &State, out: &mut String| {
        write_each(&doors, out, |&(door, direction), out| {
            _ = write!(
                out,
                "{} ({}, {})",
                state.name(door),
                direction.name(),
                if state.flag(door, Prop::OPEN) { "open" } else { "closed" }
            );
        });
    };
    if doors.is_empty() { Ok(()) } else { stage.tell(&DOOR_LIST, &[("list", Blank::Written(&write))]) }
}

/// Writes a list with commas between.
#[inline]
pub fn write_each<T>(list: impl IntoIterator<Item = T>, out: &mut String, write: impl Fn(T, &mut String)) {
    for (at, each) in list.into_iter().enumerate() {
        if at > 0 {
            out.push_str(", ");
        }
        write(each, out);
    }
}
