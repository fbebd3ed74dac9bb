//! Striking blows, and doing harm.

use rhai::Dynamic;

use super::{Call, Function, Parameter, Parameter::*, acting::tell_of};
use crate::{
    actions::combat::{blow, wound},
    script::{Reply, complaint},
    stage::{Blank, Hit, Style},
    world::Classes,
};

const ANYONE: (&str, Parameter) = ("this", Entity(Classes::CHARACTERS));

pub const FUNCTIONS: &[Function] = &[
    Function {
        name: "attack",
        parameters: &[ANYONE, ("target", Entity(Classes::CHARACTERS))],
        returns: "bool",
        changes: true,
        doc: "Strikes [one blow](combat.md#a-blow), from any distance, and says whether it landed. The dead neither strike nor are struck.",
        run: attack,
    },
    Function {
        name: "take_hit",
        parameters: &[ANYONE, ("damage", Int), ("cause?", Entity(Classes::ENTITIES)), ("wording?", Shown)],
        returns: "",
        changes: true,
        doc: "Deals exactly this damage, whatever the armour, between `before_hit` and `after_hit`. Nothing happens to the dead. The cause gets the [credit](combat.md#deaths) for a death. The wording is as for `report`, with the true `{damage}` and the `{hp}` left.",
        run: take_hit,
    },
];

fn attack(call: &Call) -> Reply {
    let (attacker, target) = (call.character(0)?, call.character(1)?);
    if attacker.id == target.id {
        return complaint(format!("`{}` cannot attack itself\nuse `take_hit`", call.stage.state().id_name(target.id)));
    }
    let mut landed = false;
    call.host.settle(blow::attack(call.stage, &attacker, &target).map(|has_landed| landed = has_landed))?;
    Ok(landed.into())
}

fn take_hit(call: &Call) -> Reply {
    let (stage, target, damage) = (call.stage, call.entity(0)?, call.int(1)?);
    if damage < 0 {
        return complaint(format!("a hit cannot do {damage} damage\nto heal, add to `hp`"));
    }
    let cause = match call.args.get(2) {
        Some(cause) if !cause.is_unit() => call.entity(2)?,
        _ => wound::culprit(stage, target),
    };
    let attacker = Some(cause).filter(|&cause| cause != target && stage.state().is(cause, Classes::CHARACTERS));
    let hit = Hit { damage, attacker, target, weapon: None };
    let (victim, wording) = (call.character(0)?, call.text(3)?);
    call.host.budget.afford(wording.len())?;
    let tell = |damage| {
        if wording.is_empty() {
            return Ok(());
        }
        let style = if victim.is_player() { Style::Danger } else { Style::Prose };
        tell_of(stage, &victim, &wording, style, &[("damage", Blank::Int(damage)), ("hp", Blank::Int(victim.hp()))])
    };
    call.host.settle(wound::strike(stage, hit, cause, tell)).map(|_| Dynamic::UNIT)
}
