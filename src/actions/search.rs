//! `search`, which finds what is `hidden`. Where there is nothing to find, it is `examine`.

use super::{Action, Attempt, Fallback, Run, examine, listing, open};
use crate::{
    stage::{Blank, Outcome, Things, messages},
    state::entities::{Character, Item, Object},
    world::{Id, Prop},
};

pub const SEARCH: Action = Action {
    name: "search",
    patterns: &["search", "search room/here", "search under/behind/in/through <noun>", "rummage in/through <noun>"],
    help: ("search THING", "look in, under and behind it"),
    run: Run::Plain(search),
    suits: |_, thing| thing.state().held_with(thing.id, Prop::HIDDEN).next().is_some(),
    needs: |entity| entity.values.is_true(Prop::HIDDEN),
    fallback: Some(Fallback {
        to: &examine::EXAMINE,
        patterns: &["search <noun>", "look/l in/inside/into/under/behind <noun>"],
        is_answered: |attempt| {
            attempt.act.noun.is_none_or(|noun| !findable(attempt, &attempt.stage.object(noun)).is_empty())
        },
    }),
    ..Action::LIBRARY
};

messages! {
    FOUND "found" Prose "{actor} {finds|find} {list}.";
    FOUND_NOTHING "found_nothing" Prose "{actor} {finds|find} nothing of interest.";
    TOO_DARK_TO_SEARCH "too_dark_to_search" Prose "It is too dark to search.";
}

/// The hidden things that searching a holder would bring out. Others' pockets cannot be searched.
fn findable(attempt: &Attempt, holder: &Object) -> Things {
    let state = attempt.stage.state();
    let is_reachable = |&id: &_| match holder.character() {
        Some(owner) => *owner == *attempt.actor || state.is_part(id) || state.flag(id, Prop::WORN),
        None => !state.is_inside(id, holder.id) || holder.is(Item::is_open) || holder.has(&attempt.actor),
    };
    // One that a script has hidden has been put away.
    let is_tucked_away = |&id: &Id| state.flag(id, Prop::HIDDEN) && state.definition(id).values.is_true(Prop::HIDDEN);
    let backdrops = state.backdrops(holder.id).filter(is_tucked_away);
    let exits = state.exits(&attempt.stage.world, holder.id);
    let doors = exits
        .iter()
        .filter_map(|exit| exit.door)
        .filter(|&door| state.flag(door, Prop::HIDDEN) && state.holder(door).is_none());
    let mut found: Things =
        state.held_with(holder.id, Prop::HIDDEN).filter(is_reachable).chain(backdrops).chain(doors).collect();
    found.sort_unstable();
    found.dedup();
    found
}

fn search(attempt: &Attempt) -> Outcome {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    attempt.refuse_if(!actor.has_light(), &TOO_DARK_TO_SEARCH, actor)?;
    let holder = stage.object(attempt.act.noun.unwrap_or_else(|| stage.state().horizon(actor.id)));
    let found = findable(attempt, &holder);
    if found.is_empty() {
        attempt.refuse_if(
            holder.is(|item| item.is_container() && !item.is_open() && !item.has(actor)),
            &open::IS_CLOSED,
            &holder,
        )?;
        return attempt.report(&FOUND_NOTHING);
    }
    for thing in found.iter().map(|&id| stage.object(id)) {
        if holder.is(|item| !item.is_receptacle()) && holder.holds(&thing) {
            bring_out(actor, &thing, &holder);
        }
        thing.reveal();
    }
    report_find(attempt, &found)
}

/// What lay under a rug is now beside it. Where that would be out of sight, as in another's coat, it falls.
pub fn bring_out(actor: &Character, thing: &Object, cover: &Object) {
    let has_room = |outer: Object| outer == **actor || outer.as_location().is_some() || outer.is(Item::is_receptacle);
    let lies_loose = cover.holder().is_some_and(|outer| outer.holds(cover) && has_room(outer));
    if lies_loose { thing.move_beside(cover) } else { actor.put_down(thing) }
}

pub fn report_find(attempt: &Attempt, found: &[Id]) -> Outcome {
    let names = listing::names(attempt.stage, found, true, |_, _| String::new());
    attempt.report_with(&FOUND, &[("list", Blank::List(&names, found.len() > 1))])
}
