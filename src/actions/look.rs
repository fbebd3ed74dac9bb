//! `look` and `exits`: the description of a room.

pub mod survey;

use rustc_hash::FxHashSet;

use super::{
    Action, Run,
    listing::{self, list, list_contents, listable},
    tiles,
};
use crate::{
    stage::{Blank, Outcome, Stage, Things, messages},
    state::{
        State, Verbosity,
        entities::{Item, Object},
    },
    world::{Classes, Direction, Exit, Id, Prop, Value},
};

pub const LOOK: Action = Action {
    name: "look",
    patterns: &["look/l", "look around"],
    help: ("look, l", "describe the room again"),
    run: Run::Plain(|attempt| describe(attempt.stage)),
    ..Action::DISPLAY
};

pub const EXITS: Action = Action {
    name: "exits",
    patterns: &["exits"],
    help: ("exits", "list the ways out"),
    run: Run::Plain(|attempt| list_exits(attempt.stage, &FxHashSet::default())),
    ..Action::DISPLAY
};

messages! {
    ROOM "room" Heading "{name}";
    DARK_ROOM "dark_room" Heading "Darkness";
    DARKNESS "darkness" Prose "It is too dark to see anything.";
    WITHIN "within" Prose "{you} {is|are} in {noun}.";
    UPON "upon" Prose "{you} {is|are} on {noun}.";
    EXIT_LIST "exits" Exits "Exits: {list}";
    NO_EXITS "no_exits" Exits "Exits: none";
    DOOR "door" Things "{noun}, leading {direction}, {is|are} {state}.";
    DOOR_LIST "doors" Things "Doors: {list}";
}

pub fn describe(stage: &Stage) -> Outcome {
    stage.display(|| show_room(stage, Some(Prop::DESCRIPTION)))
}

/// As `describe`, but more briefly for a player who has been here before, or is only passing through.
pub fn describe_on_arrival(stage: &Stage) -> Outcome {
    stage.display(|| {
        let (here, verbosity) = (stage.room()?, stage.state().memory().verbosity);
        let has_brief = stage.state().has(here.id, Prop::BRIEF);
        let text = match verbosity {
            _ if !here.is_visited() => Some(Prop::DESCRIPTION),
            Verbosity::Normal | Verbosity::Brief if has_brief => Some(Prop::BRIEF),
            Verbosity::Brief => None,
            _ => Some(Prop::DESCRIPTION),
        };
        if stage.moment.get().hurrying { show_heading(stage).map(drop) } else { show_room(stage, text) }
    })
}

/// Says whether there is light.
fn show_heading(stage: &Stage) -> Outcome<bool> {
    let is_lit = stage.state().is_lit();
    stage.note(|moment| moment.showed_room = true);
    stage.output().gap();
    stage.tell(if is_lit { &ROOM } else { &DARK_ROOM }, &[("name", Blank::Name(stage.here()))]).map(|()| is_lit)
}

/// `text` is the location's text that is to be shown.
fn show_room(stage: &Stage, text: Option<Prop>) -> Outcome {
    let (player, is_lit) = (stage.player(), show_heading(stage)?);
    let horizon = stage.object(stage.state().horizon(player.id));
    let is_shut_in = horizon.as_location().is_none();
    match text {
        _ if !is_lit => stage.tell(&DARKNESS, &[])?,
        Some(text) if !is_shut_in => {
            stage.show_picture(horizon.id);
            stage.show_property(horizon.id, text)?;
        }
        _ => {}
    }
    if let Some(seat) = player.seat() {
        stage.tell_of(if player.is_inside(&seat) { &WITHIN } else { &UPON }, seat.id)?;
    }
    stage.note_sightings()?;
    let things = if is_lit { scene(stage, &horizon)? } else { Things::new() };
    let spoken_for = say_own_sentences(stage, &things)?;
    let exits = || if is_shut_in { Ok(()) } else { list_exits(stage, &spoken_for) };
    let contents = || if is_lit { list_things(stage, &horizon, &things, &spoken_for) } else { Ok(()) };
    if stage.world.has_lists { exits().and_then(|()| contents()) } else { contents().and_then(|()| exits()) }
}

/// The doors, and all that is to be seen within the player's horizon but for what anybody carries.
fn scene(stage: &Stage, horizon: &Object) -> Outcome<Things> {
    let doors = stage.doors(horizon.id)?;
    let state = stage.state();
    let lying = state.contents(horizon.id).iter().copied().chain(state.backdrops(horizon.id));
    let mut things: Things = lying.filter(|&id| state.lies_within(id, horizon.id)).collect();
    state.spread(&mut things, |holder, id| state.is(holder, Classes::ITEMS) && state.shows(holder, id, state.player()));
    doors.into_iter().for_each(|door| things.extend((!things.contains(&door)).then_some(door)));
    things.retain(|id| *id != state.player());
    Ok(things)
}

/// Shows each `initial` and `in_room`, and returns the things that had one.
fn say_own_sentences(stage: &Stage, things: &[Id]) -> Outcome<FxHashSet<Id>> {
    let mut spoken_for = FxHashSet::default();
    for &id in things.iter().filter(|&&id| !stage.state().is_within(stage.state().player(), id)) {
        let is_unmoved = is_unmoved(&stage.state(), id);
        if (is_unmoved && stage.show_property(id, Prop::INITIAL)?) || stage.show_property(id, Prop::IN_ROOM)? {
            spoken_for.insert(id);
        }
    }
    Ok(spoken_for)
}

/// Moving a thing clears its `initial`, but a save may be older than the `initial` is.
fn is_unmoved(state: &State, id: Id) -> bool {
    let written_at = || state.definition(id).values.get(Prop::AT).and_then(Value::thing);
    state.changes(id).get(Prop::INITIAL).is_some() || written_at().is_none_or(|holder| state.is_held_by(id, holder))
}

fn list_things(stage: &Stage, horizon: &Object, things: &[Id], spoken_for: &FxHashSet<Id>) -> Outcome {
    let mut lying = listable(horizon);
    lying.retain(|id| !spoken_for.contains(id));
    if things.is_empty() && lying.is_empty() {
        return Ok(());
    }
    let those = |classes| -> Things { lying.iter().copied().filter(|&id| stage.state().is(id, classes)).collect() };
    list(stage, &listing::ITEMS, horizon.id, &those(Classes::ITEMS))?;
    for &holder in things.iter().filter(|&&id| !stage.state().contents(id).is_empty()) {
        list_contents(stage, &stage.object(holder), |id| spoken_for.contains(&id))?;
    }
    list(stage, &listing::PEOPLE, horizon.id, &those(Classes::PEOPLE.and(Classes::PLAYER)))?;
    list(stage, &listing::MONSTERS, horizon.id, &those(Classes::MONSTERS)).map(drop)
}

/// The exits that the player knows of and can name.
pub fn known_exits<'e>(stage: &Stage, exits: &'e [Exit]) -> Outcome<Vec<&'e Exit>> {
    let (mut known, bound) = (stage.known_exits(stage.here(), exits)?, tiles::bound_exits(stage));
    known.retain(|exit| !bound.contains(&exit.direction));
    Ok(known)
}

/// What to type to take an exit. An author's word for one may also be a verb, so it is not left to stand alone.
pub fn command_for(direction: &Direction) -> String {
    match direction {
        Direction::Standard(_) => direction.name().to_owned(),
        Direction::Other(word) => format!("go {word}"),
    }
}

fn list_exits(stage: &Stage, spoken_for: &FxHashSet<Id>) -> Outcome {
    let exits = stage.exits();
    let known = known_exits(stage, &exits)?;
    if known.is_empty() {
        return if stage.grid().is_some() { Ok(()) } else { stage.tell(&NO_EXITS, &[]) };
    }
    let mut listed = FxHashSet::default();
    let doors = known.iter().filter_map(|exit| Some((stage.object(exit.door?).item()?, exit.direction.name())));
    let doors: Vec<_> = doors
        .filter(|(door, _)| !door.is_unlisted() && !spoken_for.contains(&door.id) && listed.insert(door.id))
        .collect();
    let state_of = |door: &Item| if door.is_open() { "open" } else { "closed" };
    let as_list = stage.world.has_lists || stage.world.messages.contains_key(DOOR_LIST.key);
    for (door, direction) in doors.iter().filter(|_| !as_list) {
        let (direction, state) = (Blank::Text(direction), Blank::Text(state_of(door)));
        stage.tell(&DOOR, &[("noun", Blank::The(door.id)), ("direction", direction), ("state", state)])?;
    }
    let mut labels = String::new();
    for exit in &known {
        labels.push_str(if labels.is_empty() { "" } else { ", " });
        stage.write_link(|| command_for(&exit.direction), &mut labels, |out| exit.direction.write_label(out));
    }
    stage.tell(&EXIT_LIST, &[("list", Blank::Text(&labels))])?;
    if !as_list || doors.is_empty() {
        return Ok(());
    }
    let entry = |(door, direction): &(Item, &str)| {
        let name = stage.as_entity(door.id, door.state().name(door.id).to_owned());
        format!("{name} ({direction}, {})", state_of(door))
    };
    stage.tell(&DOOR_LIST, &[("list", Blank::Text(&doors.iter().map(entry).collect::<Vec<_>>().join(", ")))])
}
