//! `fight`: rounds of two dice a side, until someone falls.

use std::cmp::Reverse;

use super::wound;
use crate::{
    actions::{Action, Attempt, Nouns, Run},
    limits,
    stage::{Blank, Halt, Hit, Message, Outcome, Stage, carry_on, messages},
    state::{
        Dice,
        entities::{Character, Item, Object},
    },
    world::{Classes, Prop, Trigger},
};

pub const FIGHT: Action = Action {
    name: "fight",
    patterns: &["fight/f/attack", "fight/f/attack/kill/hit <noun>", "fight/attack/kill/hit <noun> with <second>"],
    help: ("fight [MONSTER], f", "fight to the end; by default, the one with most hit points"),
    run: Run::On(fight),
    suits: is_enemy,
    suits_second: |_, thing| thing.is(Item::is_weapon),
    implied: Some(strongest),
    needs: |entity| Classes::MONSTERS.has(entity.class),
    ..Action::USUAL
};

messages! {
    ARMED "fight_armed" Prose "{actor} {goes|go} for {noun} with {weapon}.";
    UNARMED "fight_unarmed" Prose "{you} {goes|go} for {noun} with {your} bare hands.";
    ATTACKS "attacks" Danger "{actor} {goes|go} for {noun}.";
    ROUND_WON "round_won" Prose "  {dice}: {you} {hits|hit} for {damage}. {you} {hp} hp, {name} {foe_hp} hp.";
    ROUND_LOST "round_lost" Danger "  {dice}: {you} {takes|take} {damage}. {you} {hp} hp, {name} {foe_hp} hp.";
    ROUND_TIED "round_tied" Prose "  {dice}: a tie. {you} {hp} hp, {name} {foe_hp} hp.";
    STALEMATE "stalemate" Prose "{actor} and {noun} draw apart, too weary to go on.";
    NO_ENEMY "no_enemy" Prose "{actor} {has|have} no quarrel with {noun}.";
    NO_FIGHTER "no_fighter" Prose "{noun} {is|are} no fighter.";
}

/// What a weapon's power is raised by to make a blow.
const ARMED_BONUS: i64 = 6;

/// Monsters fight anyone, and others fight only monsters.
fn is_enemy(actor: &Character, thing: &Object) -> bool {
    *thing != **actor && (thing.monster().is_some() || (actor.monster().is_some() && thing.character().is_some()))
}

fn strongest(actor: &Character) -> Nouns {
    let present =
        actor.location().filter(|_| actor.has_light()).map(|location| location.monsters()).unwrap_or_default();
    let monsters = present.into_iter().filter_map(|id| actor.other(id).monster());
    let in_reach = monsters.filter(|monster| monster.id != actor.id && !monster.is_hidden() && actor.is_near(monster));
    let is_at_large = |id| actor.state().horizon(id) == actor.state().horizon(actor.id);
    in_reach
        .filter(|monster| is_at_large(monster.id))
        .min_by_key(|monster| Reverse(monster.hp()))
        .map(|it| it.id)
        .into_iter()
        .collect()
}

fn fight(attempt: &Attempt, noun: &Object) -> Outcome {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    let Some(foe) = noun.character().filter(|foe| is_enemy(actor, foe)) else { return attempt.refuse(&NO_ENEMY, noun) };
    let place = |fighter: &Character| fighter.location().map(|location| location.id);
    let engaged = || !stage.is_over() && place(&foe).is_some() && place(&foe) == place(actor);
    if !engaged() {
        return Err(Halt::Stopped);
    }
    [actor, &foe].into_iter().try_for_each(|fighter| {
        attempt.refuse_if(fighter.monster().is_none() && fighter.hp() == 0, &NO_FIGHTER, fighter)
    })?;
    match actor.weapon() {
        Some(weapon) => attempt.report_with(&ARMED, &[("weapon", Blank::The(weapon.id))])?,
        None => attempt.report(if attempt.is_players() { &UNARMED } else { &ATTACKS })?,
    }

    // Rounds are told from the player's side, whoever began it.
    let pair = if foe.is_player() { [&foe, actor] } else { [actor, &foe] };
    let mut dice = stage.state_mut().draw(pair[1].id, Prop::FIGHTS);
    let (mut bloodless, asking) = (0, stage.state().asking());
    let is_hooked = |fighter: &&Character| {
        [Trigger::BeforeHit, Trigger::AfterHit].iter().any(|&hook| stage.definition(fighter.id).has_hook(hook))
    };
    let (mut sides, scripted) = (Side::both(pair), pair.iter().any(is_hooked));
    for _ in 0..limits::FIGHT_ROUNDS {
        let before = pair.map(Character::hp);
        let outcome = round(stage, &sides, &mut dice);
        if scripted {
            sides = Side::both(pair);
        }
        if foe.is_dead() || matches!(outcome, Err(Halt::Fault(_))) {
            return carry_on(outcome);
        }
        if outcome.is_err() || !engaged() || stage.state().asking() > asking {
            return Err(Halt::Stopped);
        }
        bloodless = if pair.map(Character::hp) == before { bloodless + 1 } else { 0 };
        if bloodless == limits::BLOODLESS_ROUNDS {
            break;
        }
    }
    attempt.report(&STALEMATE).and(Err(Halt::Stopped))
}

/// What one side brings to a round. Only a hook can change it during a fight.
struct Side<'c> {
    fighter: &'c Character,
    /// Added to its dice.
    bonus: i128,
    damage: i64,
}

impl<'c> Side<'c> {
    fn both([first, second]: [&'c Character; 2]) -> [Self; 2] {
        [Self::new(first, second), Self::new(second, first)]
    }

    fn new(fighter: &'c Character, target: &Character) -> Self {
        let armed = |weapon: Item| (weapon.power(), weapon.power().saturating_add(ARMED_BONUS));
        let (extra, blow) = match fighter.monster() {
            Some(monster) => (0, monster.power()),
            None => fighter.weapon().map_or((0, 1), armed),
        };
        let bonus = i128::from(fighter.skill()) + i128::from(extra);
        Self { fighter, bonus, damage: blow.saturating_sub(target.defence()).max(1) }
    }
}

fn round(stage: &Stage, [hero, foe]: &[Side; 2], dice: &mut Dice) -> Outcome {
    let mut die = || stage.roll(dice, 6);
    let [a, b, c, d] = [die()?, die()?, die()?, die()?];
    let (mine, theirs) = (hero.bonus + i128::from(a + b), foe.bonus + i128::from(c + d));
    let report = |message: &Message, damage| {
        if !hero.fighter.is_player() {
            return Ok(());
        }
        let dice = if stage.output().muted { String::new() } else { format!("{a}+{b} ({mine}) vs {c}+{d} ({theirs})") };
        let blanks = [
            ("dice", Blank::Text(&dice)),
            ("damage", Blank::Int(damage)),
            ("hp", Blank::Int(hero.fighter.hp())),
            ("name", Blank::Name(foe.fighter.id)),
            ("foe_hp", Blank::Int(foe.fighter.hp())),
        ];
        stage.tell(message, &blanks)
    };
    if mine == theirs {
        return report(&ROUND_TIED, 0);
    }
    let (winner, loser, message) = if mine > theirs { (hero, foe, &ROUND_WON) } else { (foe, hero, &ROUND_LOST) };
    let hit = Hit { damage: winner.damage, attacker: Some(winner.fighter.id), target: loser.fighter.id };
    wound::strike(stage, hit, |damage| report(message, damage))
}
