//! `fight`: whom, and with what. With `combat: rounds` it is one blow, and otherwise a duel.

use std::cmp::Reverse;

use super::{blow::Blow, duel, wield::NOT_A_WEAPON};
use crate::{
    actions::{Action, Attempt, Nouns, Run},
    stage::{Halt, Outcome, messages},
    state::entities::{Character, Item, Monster, Object},
    world::Classes,
};

pub const FIGHT: Action = Action {
    name: "fight",
    patterns: &["fight/f/attack", "fight/f/attack/kill/hit <noun>", "fight/attack/kill/hit <noun> with <second>"],
    help: ("fight [MONSTER], f", "attack; by default, the one with most hit points"),
    run: Run::On(fight),
    suits: is_enemy,
    suits_second: |_, thing| thing.is(Item::is_weapon),
    implied: Some(strongest),
    needs: |entity| Classes::MONSTERS.has(entity.class),
    ..Action::USUAL
};

messages! {
    NO_ENEMY "no_enemy" Prose "{actor} {has|have} no quarrel with {noun}.";
    NO_FIGHTER "no_fighter" Prose "{noun} {is|are} no fighter.";
}

/// Monsters fight anyone, and others fight only monsters.
pub fn is_enemy(actor: &Character, thing: &Object) -> bool {
    *thing != **actor && (thing.monster().is_some() || (actor.monster().is_some() && thing.character().is_some()))
}

/// The monster at hand with most hit points. A hostile one comes before any other, and an ally is never meant.
fn strongest(actor: &Character) -> Nouns {
    let state = actor.state();
    let mut present = actor.location().map(|location| location.monsters()).unwrap_or_default();
    if state.has_rounds() {
        present.extend(state.foes(actor.id));
    }
    let is_meant = |monster: &Monster| {
        let is_at_large = || state.horizon(monster.id) == state.horizon(actor.id);
        let is_at_hand = || !monster.is_hidden() && actor.is_near(monster) && is_at_large();
        monster.id != actor.id && !state.is_friend(monster.id) && is_at_hand()
    };
    let monsters = present.into_iter().filter_map(|id| actor.other(id).monster()).filter(is_meant);
    let strongest = monsters.min_by_key(|monster| Reverse((state.is_hostile(monster.id), monster.hp())));
    strongest.filter(|_| actor.has_light()).map(|monster| monster.id).into_iter().collect()
}

fn fight(attempt: &Attempt, noun: &Object) -> Outcome {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    let Some(foe) = noun.character().filter(|foe| is_enemy(actor, foe)) else { return attempt.refuse(&NO_ENEMY, noun) };
    if !are_engaged(actor, &foe) {
        return Err(Halt::Stopped);
    }
    let has_rounds = stage.state().has_rounds();
    // An ally without hit points can strike a blow, but has nothing to stake on a duel.
    let is_at_risk = !has_rounds || !stage.state().is_friend(actor.id) || actor.is_player();
    for fighter in is_at_risk.then_some(actor).into_iter().chain([&foe]) {
        attempt.refuse_if(fighter.monster().is_none() && fighter.hp() == 0, &NO_FIGHTER, fighter)?;
    }
    let named = attempt.second().map(|thing| take_up(attempt, &thing)).transpose()?;
    if named.is_some() && !are_engaged(actor, &foe) {
        return Err(Halt::Stopped);
    }
    if !has_rounds {
        return duel::duel(attempt, &foe, named);
    }
    let provokes = attempt.is_players_will() || stage.state().is_friend(actor.id);
    if let Some(monster) = foe.monster().filter(|_| provokes) {
        monster.provoke();
    }
    Blow::new(actor, named.or_else(|| actor.weapon()).as_ref(), &foe).strike(stage).map(drop)
}

/// Whether two characters are in one location, in a game that goes on.
pub fn are_engaged(first: &Character, second: &Character) -> bool {
    let place = |fighter: &Character| fighter.location().map(|location| location.id);
    !first.state().is_over() && place(second).is_some() && place(second) == place(first)
}

/// A thing as a weapon in the actor's hand, which is taken first if need be.
pub fn take_up(attempt: &Attempt, thing: &Object) -> Outcome<Item> {
    let weapon = attempt.require(thing, Item::is_weapon, &NOT_A_WEAPON)?;
    attempt.hold(thing).map(|()| weapon)
}
