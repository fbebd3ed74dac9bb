//! Naming several things at once: as prose or, with `listing: lists`, under a label.

use rustc_hash::FxHashMap;

use crate::{
    stage::{Blank, Message, Outcome, Stage, Things, messages},
    state::{
        State,
        entities::{Item, Object},
    },
    world::{Classes, Id, Prop, words::series},
};

messages! {
    ITEMS "items" Things "{you} can see {list} here.";
    INSIDE "inside" Things "In {noun} {you} can see {list}.";
    ON_TOP "on_top" Things "On {noun} {you} can see {list}.";
    PEOPLE "people" Things "{list} {is|are} here.";
    MONSTERS "monsters" Danger "{list} {is|are} here.";
    WEARING "wearing" Things "{noun} {is|are} wearing {list}.";
    LOOT "loot" Things "{noun} {drops|drop} {list}.";
}

/// The wordings that `listing: lists` puts in the place of those.
const LABELLED: [(&Message, &str); 6] = [
    (&ITEMS, "Items: {list}"),
    (&INSIDE, "In {noun}: {list}"),
    (&ON_TOP, "On {noun}: {list}"),
    (&PEOPLE, "People: {list}"),
    (&MONSTERS, "Monsters: {list}"),
    (&LOOT, "{noun} {drops|drop}: {list}"),
];

/// Tells a message whose `{list}` is these things and whose `{noun}` is `about`. Says whether there were any.
pub fn list(stage: &Stage, message: &Message, about: Id, things: &[Id]) -> Outcome<bool> {
    let note = |state: &State, id| match state.is(id, Classes::MONSTERS) {
        true => format!("{} hp", state.int(id, Prop::HP)),
        false => String::new(),
    };
    if things.is_empty() {
        return Ok(false);
    }
    let labelled = LABELLED.iter().find(|(prose, _)| stage.world.has_lists && prose.key == message.key);
    let names = if stage.output().muted { String::new() } else { names(stage, things, labelled.is_none(), note) };
    let is_plural = things.len() > 1 || stage.state().is_plural(things[0]);
    let message = Message { text: labelled.map_or(message.text, |&(_, text)| text), ..*message };
    stage.tell(&message, &[("list", Blank::List(&names, is_plural)), ("noun", Blank::The(about))]).map(|()| true)
}

/// Things by name, each with any note in brackets. Prose has articles and "and", and counts those that are alike.
pub fn names(stage: &Stage, things: &[Id], as_prose: bool, note: impl Fn(&State, Id) -> String) -> String {
    let (state, mark) = (&*stage.state(), |id, name| stage.as_entity(id, name));
    let noted =
        |id, name, note: &str| if note.is_empty() { mark(id, name) } else { format!("{} ({note})", mark(id, name)) };
    if !as_prose {
        let names: Vec<_> = things.iter().map(|&id| noted(id, state.name(id).to_owned(), &note(state, id))).collect();
        return names.join(", ");
    }
    let (mut groups, mut positions) = (Vec::<(Id, String, usize)>::new(), FxHashMap::default());
    for &id in things {
        let note = note(state, id);
        let at = *positions.entry((state.name(id), note.clone())).or_insert(groups.len());
        groups.extend((at == groups.len()).then_some((id, note, 0)));
        groups[at].2 += 1;
    }
    series(
        &groups.iter().map(|(id, note, count)| noted(*id, state.counted(*id, *count), note)).collect::<Vec<_>>(),
        "and",
    )
}

/// What the player sees in or on a holder that belongs in a list. Scenery does not, nor what the player is in.
pub fn listable(holder: &Object) -> Things {
    let state = holder.state();
    let (player, is_enclosed) = (state.player(), state.horizon(state.player()) == holder.id);
    let is_seen =
        |&id: &Id| if is_enclosed { state.lies_within(id, holder.id) } else { state.shows(holder.id, id, player) };
    let is_listed =
        |&id: &Id| !state.flag(id, Prop::IS_SCENERY) && !state.flag(id, Prop::UNLISTED) && !state.is_part(id);
    let things = state.contents(holder.id).iter().copied().chain(state.backdrops(holder.id));
    things.filter(|&id| id != player && !state.is_within(player, id)).filter(is_seen).filter(is_listed).collect()
}

/// Lists those of the things in and on a holder that are not `spoken_for`, and says whether there were any.
pub fn list_contents(stage: &Stage, holder: &Object, spoken_for: impl Fn(Id) -> bool) -> Outcome<bool> {
    let things = if holder.is(Item::is_receptacle) { listable(holder) } else { Things::new() };
    let (inside, on_top): (Things, Things) =
        things.into_iter().filter(|&id| !spoken_for(id)).partition(|&id| stage.state().is_inside(id, holder.id));
    Ok(list(stage, &ON_TOP, holder.id, &on_top)? | list(stage, &INSIDE, holder.id, &inside)?)
}
