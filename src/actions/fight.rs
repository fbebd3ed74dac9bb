//! `fight`: rounds of two dice a side, until someone falls.

use std::{cmp::Reverse, fmt::Write};

use super::{Action, Nouns, Run, wound};
use crate::{
    limits,
    stage::{Act, Blank, Halt, Hit, Message, Outcome, Stage, carry_on, messages},
    state::{Dice, State},
    world::{Classes, Id, Prop, Trigger},
};

pub const FIGHT: Action = Action {
    name: "fight",
    patterns: &["fight/f/attack", "fight/f/attack/kill/hit <noun>", "fight/attack/kill/hit <noun> with <second>"],
    help: ("fight [MONSTER], f", "fight to the end; by default, the one with most hit points"),
    run: Run::On(fight),
    suits: |state, id| state.is(id, Classes::MONSTERS),
    suits_second: |state, id| state.is(id, Classes::WEAPONS),
    implied: Some(strongest),
    needs: |entity| Classes::MONSTERS.has(entity.class),
    ..Action::USUAL
};

messages! {
    ARMED "fight_armed" Prose "You go for {noun} with {weapon}.";
    UNARMED "fight_unarmed" Prose "You go for {noun} with your bare hands.";
    ROUND_WON "round_won" Prose "  {dice}: you hit for {damage}. You {hp} hp, {name} {foe_hp} hp.";
    ROUND_LOST "round_lost" Danger "  {dice}: you take {damage}. You {hp} hp, {name} {foe_hp} hp.";
    ROUND_TIED "round_tied" Prose "  {dice}: a tie. You {hp} hp, {name} {foe_hp} hp.";
    STALEMATE "stalemate" Prose "You and {noun} draw apart, too weary to go on.";
    NO_ENEMY "no_enemy" Prose "You have no quarrel with {noun}.";
}

/// What a weapon's power is raised by to make the player's blow.
const ARMED_BONUS: i64 = 6;

fn strongest(state: &State) -> Nouns {
    let monsters = state.held(state.here(), Classes::MONSTERS).filter(|&id| state.is_near(id));
    monsters.min_by_key(|&id| Reverse(state.int(id, Prop::HP))).filter(|_| state.is_lit()).into_iter().collect()
}

/// What is subtracted from each blow that a character takes.
pub fn defence(state: &State, id: Id) -> i64 {
    state.int(id, Prop::ARMOUR).saturating_add(state.protection(id))
}

fn fight(stage: &Stage, foe: Id, _: &Act) -> Outcome {
    stage.refuse_if(!Classes::MONSTERS.has(stage.definition(foe).class), &NO_ENEMY, foe)?;
    let engaged = || !stage.is_over() && stage.state().holder(foe) == Some(stage.here());
    let health = || [Id::PLAYER, foe].map(|id| stage.state().int(id, Prop::HP));
    if !engaged() {
        return Err(Halt::Stopped);
    }
    let weapon = stage.state().weapon(Id::PLAYER);
    stage.tell(
        weapon.map_or(&UNARMED, |_| &ARMED),
        &[("noun", Blank::The(foe)), ("weapon", Blank::The(weapon.unwrap_or(foe)))],
    )?;

    let mut dice = stage.state_mut().draw(foe, Prop::FIGHTS);
    let (mut bloodless, asking) = (0, stage.state().asking());
    let is_hooked =
        |id| [Trigger::BeforeHit, Trigger::AfterHit].iter().any(|&hook| stage.definition(id).has_hook(hook));
    let (mut sides, scripted) = (Side::both(&stage.state(), foe), is_hooked(foe) || is_hooked(Id::PLAYER));
    for _ in 0..limits::FIGHT_ROUNDS {
        let before = health();
        let outcome = round(stage, foe, &sides, &mut dice);
        if scripted {
            sides = Side::both(&stage.state(), foe);
        }
        if stage.flag(foe, Prop::DEAD) {
            return carry_on(outcome);
        }
        if let Err(Halt::Fault(_)) = outcome {
            return outcome;
        }
        if outcome.is_err() || !engaged() || stage.state().asking() > asking {
            return Err(Halt::Stopped);
        }
        bloodless = if health() == before { bloodless + 1 } else { 0 };
        if bloodless == limits::BLOODLESS_ROUNDS {
            break;
        }
    }
    stage.tell_of(&STALEMATE, foe).and(Err(Halt::Stopped))
}

/// What one side brings to a round. Only a hook can change it during a fight.
struct Side {
    id: Id,
    /// Added to its dice.
    bonus: i128,
    damage: i64,
}

impl Side {
    fn both(state: &State, foe: Id) -> [Self; 2] {
        let power = state.weapon(Id::PLAYER).map(|weapon| state.int(weapon, Prop::POWER));
        let side = |id, target, extra: i64, blow: i64| Self {
            id,
            bonus: i128::from(state.int(id, Prop::SKILL)) + i128::from(extra),
            damage: blow.saturating_sub(defence(state, target)).max(1),
        };
        [
            side(Id::PLAYER, foe, power.unwrap_or(0), power.map_or(1, |power| power.saturating_add(ARMED_BONUS))),
            side(foe, Id::PLAYER, 0, state.int(foe, Prop::POWER)),
        ]
    }
}

fn round(stage: &Stage, foe: Id, [player, monster]: &[Side; 2], dice: &mut Dice) -> Outcome {
    let mut die = || stage.roll(dice, 6);
    let [a, b, c, d] = [die()?, die()?, die()?, die()?];
    let (mine, theirs) = (player.bonus + i128::from(a + b), monster.bonus + i128::from(c + d));
    let (attacker, target, message) =
        if mine > theirs { (player, foe, &ROUND_WON) } else { (monster, Id::PLAYER, &ROUND_LOST) };

    let report = |message: &Message, damage| {
        let dice = |_: &State, out: &mut String| _ = write!(out, "{a}+{b} ({mine}) vs {c}+{d} ({theirs})");
        let hp = |id| Blank::Int(stage.state().int(id, Prop::HP));
        let blanks = [
            ("dice", Blank::Written(&dice)),
            ("damage", Blank::Int(damage)),
            ("hp", hp(Id::PLAYER)),
            ("name", Blank::Name(foe)),
            ("foe_hp", hp(foe)),
        ];
        stage.tell(message, &blanks)
    };
    if mine == theirs {
        return report(&ROUND_TIED, 0);
    }
    wound::strike(stage, Hit { damage: attacker.damage, attacker: Some(attacker.id), target }, |damage| {
        report(message, damage)
    })
}
