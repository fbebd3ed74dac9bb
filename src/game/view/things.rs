//! The things in the view: those that the room's description mentions, and those that the player carries.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{
    id_of, name_of,
    offers::{Offer, Offers},
};
use crate::{
    game::{Game, Paragraph},
    stage::{Outcome, Stage, Style},
    state::State,
    world::{
        Id, Prop,
        words::{fold, has_phrase},
    },
};

/// An item or a character that the player can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Thing {
    /// The author's id for it, which is also the `entity` of the spans that name it.
    pub id: String,
    /// Its name, or as much of that as the player has read.
    pub name: String,
    /// The id of the thing in the same list that it is in or on.
    pub holder: Option<String>,
    /// Somebody is wearing it.
    pub is_worn: bool,
    /// What the player might do with it. There is nothing during a question, or after the ending.
    pub commands: Vec<Offer>,
}

/// A thing, and the words by which the player knows it.
pub(super) struct Named {
    pub id: Id,
    pub name: String,
}

/// The things in sight that a description of the room lists, or that its prose or what was said since names.
pub(super) fn mentioned(game: &Game, room: &[Paragraph]) -> Outcome<Vec<Named>> {
    let (stage, player) = (game.stage(), game.stage().player().id);
    let mut in_sight = stage.in_sight(player)?;
    let state = stage.state();
    in_sight.retain(|id| !state.is_within(*id, player));

    let spans = room.iter().flat_map(|paragraph| &paragraph.spans);
    let listed: FxHashSet<_> = spans.filter_map(|span| state.find(span.entity.as_ref()?)).collect();
    // "Three gold coins" marks only the first of them.
    let listed_names: FxHashSet<_> = listed.iter().map(|&id| state.name(id)).collect();
    let is_listed =
        |id| listed.contains(&id) || (!is_left_out_of_lists(&state, id) && listed_names.contains(state.name(id)));
    let prose = room.iter().filter(|paragraph| paragraph.style == Style::Prose);
    let prose = fold(&prose.map(Paragraph::text).collect::<Vec<_>>().join(" . "));

    let named = |id| {
        let name = if is_listed(id) { name_of(stage, id) } else { name_in(&prose, stage, id)? };
        Some(Named { id, name })
    };
    let mut things: Vec<_> = in_sight.iter().copied().filter_map(named).collect();
    let known: FxHashSet<_> = things.iter().chain(&carried(stage)).map(|thing| thing.id).collect();
    let heard = game.heard.in_place(state.here());
    let others = in_sight.iter().filter(|id| !known.contains(id));
    things.extend(others.filter_map(|&id| Some(Named { id, name: heard_of(heard, &state, id, &known)? })));
    Ok(things)
}

/// The name or alias by which folded prose speaks of a thing, unless that could mean one that is known already.
/// So a reply about "the door" does not give away a second, secret one.
fn heard_of(prose: &str, state: &State, id: Id, known: &FxHashSet<Id>) -> Option<String> {
    let is_taken = |words: &str| known.iter().any(|&id| state.names(id).iter().any(|name| has_phrase(name, words)));
    state.names(id).iter().find(|words| has_phrase(prose, words) && !is_taken(words)).cloned()
}

/// All that `inventory` lists.
pub(super) fn carried(stage: &Stage) -> Vec<Named> {
    let (state, player) = (stage.state(), stage.player().id);
    let things = state.gather(player, |holder, id| state.shows(holder, id, player));
    things.into_iter().filter(|&id| !state.is_part(id)).map(|id| Named { id, name: name_of(stage, id) }).collect()
}

fn is_left_out_of_lists(state: &State, id: Id) -> bool {
    state.flag(id, Prop::UNLISTED) || state.flag(id, Prop::IS_SCENERY) || state.is_part(id)
}

/// The words by which folded prose names a thing: its name, an alias, or else the last word of its name.
/// So a "secret door" is only a "door" for as long as the prose says no more.
fn name_in(prose: &str, stage: &Stage, id: Id) -> Option<String> {
    let state = stage.state();
    let names = state.names(id);
    let (name, aliases) = names.split_first()?;
    if has_phrase(prose, name) {
        return Some(name_of(stage, id));
    }
    let parts = aliases.iter().map(String::as_str).chain(name.rsplit(' ').take(1));
    parts.filter(|words| has_phrase(prose, words)).max_by_key(|words| words.len()).map(str::to_owned)
}

/// The things of one list as the view has them.
pub(super) fn describe(stage: &Stage, things: &[Named], offers: &Offers) -> Vec<Thing> {
    let ids: FxHashSet<_> = things.iter().map(|thing| thing.id).collect();
    let describe = |thing: &Named| {
        let holder = stage.state().holders(thing.id).find(|holder| ids.contains(holder));
        Thing {
            id: id_of(stage, thing.id),
            name: thing.name.clone(),
            holder: holder.map(|holder| id_of(stage, holder)),
            is_worn: stage.flag(thing.id, Prop::WORN),
            commands: offers.of(thing),
        }
    };
    things.iter().map(describe).collect()
}
