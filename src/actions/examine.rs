//! `examine` and `read`.

use super::{Action, Attempt, Effect, Nouns, Range, Run, inventory, listing, open, switch};
use crate::{
    stage::{Blank, Outcome, Stage, messages},
    state::entities::{Character, Item, Object},
    world::{Classes, Prop},
};

pub const EXAMINE: Action = Action {
    name: "examine",
    patterns: &["examine/x/inspect/check/describe <noun>", "look/l at/on/through <noun>", "look/l <noun>"],
    help: ("examine THING, x", "look closely"),
    run: Run::On(examine),
    all: Some(|actor, _| plain_to_see(actor, |_| true)),
    range: Range::Sight,
    effect: Effect::Shows,
    ..Action::USUAL
};

pub const READ: Action = Action {
    name: "read",
    patterns: &["read <noun>"],
    help: ("read THING", "read what is written on it"),
    run: Run::On(read),
    range: Range::Near,
    suits: |_, thing| thing.is(Item::has_text),
    all: Some(|actor, _| plain_to_see(actor, Item::has_text)),
    effect: Effect::Shows,
    needs: |entity| entity.values.get(Prop::TEXT).is_some(),
    ..Action::USUAL
};

messages! {
    NOTHING_SPECIAL "nothing_special" Prose "{you} {sees|see} nothing special about {noun}.";
    TOO_DARK "too_dark" Prose "It is too dark to make out {noun}.";
    EMPTY "empty" Prose "{noun} {is|are} empty.";
    IS_OPEN "is_open" Prose "{noun} {is|are} open.";
    FIGURE "figure" Things "({figure})";
    MONSTER_FIGURES "monster_figures" Danger "(hit points {hp}, skill {skill}, power {power}, armour {armour})";
    NOTHING_WRITTEN "nothing_written" Prose "Nothing is written on {noun}.";
    LOOKS_AT "looks_at" Prose "{actor} {looks|look} at {noun}.";
}

/// Those that pass a test of the items that an actor holds, and of those that a room's description lists.
pub fn plain_to_see(actor: &Character, test: fn(&Item) -> bool) -> Nouns {
    let state = actor.state();
    let shows = |holder, id| state.is(id, Classes::ITEMS) && state.shows(holder, id, actor.id) && !state.is_part(id);
    let place = actor.has_light().then(|| state.horizon(actor.id));
    let things = place.into_iter().chain([actor.id]).flat_map(|holder| state.gather(holder, shows));
    things.filter(|&id| actor.other(id).is(|item| !item.is_scenery() && !item.is_unlisted() && test(item))).collect()
}

fn examine(attempt: &Attempt, noun: &Object) -> Outcome {
    attempt.refuse_if(!attempt.actor.has_light() && *noun != *attempt.actor, &TOO_DARK, noun)?;
    if attempt.is_players() {
        attempt.stage.display(|| describe(attempt.stage, noun))
    } else {
        attempt.report(&LOOKS_AT)
    }
}

fn describe(stage: &Stage, noun: &Object) -> Outcome {
    let said = stage.output().len();
    stage.show_picture(noun.id);
    if !stage.show_property(noun.id, Prop::DESCRIPTION)? {
        stage.show_property(noun.id, Prop::TEXT)?;
    }
    noun.item().map_or(Ok(()), |item| describe_item(stage, &item))?;
    noun.character().map_or(Ok(()), |character| describe_character(stage, &character))?;
    if stage.output().len() == said { stage.tell_of(&NOTHING_SPECIAL, noun.id) } else { Ok(()) }
}

fn describe_item(stage: &Stage, item: &Item) -> Outcome {
    match (item.is_openable(), item.is_open()) {
        (true, false) => stage.tell_of(&open::IS_CLOSED, item.id)?,
        (true, true) if !item.is_container() => stage.tell_of(&IS_OPEN, item.id)?,
        _ => {}
    }
    if item.is_container() && (item.is_open() || item.is_transparent()) && item.contents().is_empty() {
        stage.tell_of(&EMPTY, item.id)?;
    }
    let fittings = stage.state().fittings(item.id, stage.player().id);
    for holder in [item.id].into_iter().chain(fittings).map(|id| stage.object(id)) {
        listing::list_contents(stage, &holder, |_| false)?;
    }
    if item.is_switchable() {
        stage.tell_of(if item.is_switched_on() { &switch::IS_ON } else { &switch::IS_OFF }, item.id)?;
    }
    let figure = inventory::figure(&stage.state(), item.id);
    figure.map_or(Ok(()), |figure| stage.tell(&FIGURE, &[("figure", Blank::Text(&figure))]))
}

fn describe_character(stage: &Stage, character: &Character) -> Outcome {
    if character.is_player() {
        return inventory::status(stage);
    }
    listing::list(stage, &listing::WEARING, character.id, &listing::listable(character))?;
    let Some(monster) = character.monster() else { return Ok(()) };
    let dice = stage.state().get(monster.id, Prop::DAMAGE).text().to_owned();
    let figures = [
        ("hp", Blank::Int(monster.hp())),
        ("skill", Blank::Int(monster.skill())),
        ("power", if dice.is_empty() { Blank::Int(monster.power()) } else { Blank::Text(&dice) }),
        ("armour", Blank::Int(monster.defence())),
    ];
    stage.tell(&MONSTER_FIGURES, &figures)
}

fn read(attempt: &Attempt, noun: &Object) -> Outcome {
    let stage = attempt.stage;
    attempt.refuse_if(!attempt.actor.has_light(), &TOO_DARK, noun)?;
    if !attempt.is_players() {
        return attempt
            .refuse_if(!noun.is(Item::has_text), &NOTHING_WRITTEN, noun)
            .and_then(|()| attempt.report(&LOOKS_AT));
    }
    // A sign that is only scenery, or a part, has its words in its description.
    let shown = stage.show_property(noun.id, Prop::TEXT)?
        || (noun.is(|item| item.is_scenery() || item.owner().is_some())
            && stage.show_property(noun.id, Prop::DESCRIPTION)?);
    attempt.refuse_if(!shown, &NOTHING_WRITTEN, noun)
}
