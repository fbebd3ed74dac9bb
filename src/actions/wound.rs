//! Blows and deaths, by whatever cause.

use super::look::write_each;
use crate::{
    stage::{Blank, Halt, Hit, Outcome, Stage, Things, carry_on, messages},
    state::{Ending, State},
    world::{Classes, Id, Prop, Trigger, Value},
};

messages! {
    DEFEATED "defeated" Prose "{noun} is defeated.";
    LOOT "loot" Things "{noun} drops: {list}";
    BOUNTY "bounty" Aside "You score {bounty}, for a total of {score}.";
    DIED "died" Ending "You have died.";
}

/// Lands a blow between the target's `before_hit` and `after_hit`. `report` gets the damage done.
pub fn strike(stage: &Stage, hit: Hit, report: impl FnOnce(i64) -> Outcome) -> Outcome {
    let Hit { target, attacker, .. } = hit;
    let past_harm = || stage.is_over() || stage.flag(target, Prop::DEAD);
    let hp = || stage.state().int(target, Prop::HP);
    if past_harm() {
        return Ok(());
    }
    let (outer, mortal) = (stage.hit.replace(Some(hit)), hp() > 0);
    let outcome = stage.fire(target, Trigger::BeforeHit).and_then(|()| {
        if past_harm() {
            return Ok(());
        }
        let damage = stage.hit.get().map_or(0, |hit| hit.damage.max(0));
        let left = hp().saturating_sub(damage).max(0);
        stage.state_mut().set(target, Prop::HP, left);
        report(damage)?;
        let after = stage.fire(target, Trigger::AfterHit);
        if mortal && hp() == 0 && !matches!(after, Err(Halt::Fault(_))) {
            die(stage, target, attacker.unwrap_or(stage.me.get()))?;
        }
        after
    });
    stage.hit.set(outer);
    outcome
}

/// Sets hit points, which stop at 0. Losing the last of them kills, and a body off stage that regains some lives.
pub fn set_hp(stage: &Stage, id: Id, hp: i64, cause: Id) -> Outcome {
    let mut state = stage.state_mut();
    let dying = state.int(id, Prop::HP) > 0 && hp <= 0;
    state.set(id, Prop::HP, hp.max(0));
    if hp > 0 && state.holder(id).is_none() {
        state.set(id, Prop::DEAD, false);
    }
    drop(state);
    if dying { die(stage, id, cause) } else { Ok(()) }
}

fn die(stage: &Stage, id: Id, killer: Id) -> Outcome {
    if stage.flag(id, Prop::DEAD) || (id == Id::PLAYER && stage.is_over()) {
        return Ok(());
    }
    stage.state_mut().set(id, Prop::DEAD, true);
    if id == Id::PLAYER {
        stage.state_mut().set(Id::STORY, Prop::KILLER, Some(killer).filter(|&killer| killer != Id::STORY));
        stage.end(Ending::Lost, None);
        return Ok(());
    }

    let witnessed = stage.state().holder(id) == Some(stage.here()) && stage.state().is_lit();
    let loot = Things::from_slice(stage.state().contents(id));
    loot.iter().for_each(|&item| stage.state_mut().put_down(item, id));
    let last_words = stage.state().get(id, Prop::SWANSONG).clone();
    match last_words {
        Value::Text(words) => _ = stage.say(&words),
        _ if stage.definition(id).has_hook(Trigger::Swansong) => carry_on(stage.fire(id, Trigger::Swansong))?,
        _ if witnessed => stage.tell_of(&DEFEATED, id)?,
        _ => {}
    }
    if witnessed && !loot.is_empty() {
        let list =
            |state: &State, out: &mut String| write_each(&loot, out, |&item, out| out.push_str(state.name(item)));
        stage.tell(&LOOT, &[("noun", Blank::The(id)), ("list", Blank::Written(&list))])?;
    }

    let mut state = stage.state_mut();
    state.place(id, None);
    let bounty = if state.is(id, Classes::MONSTERS) { state.int(id, Prop::BOUNTY) } else { 0 };
    state.add(Id::PLAYER, Prop::SCORE, bounty);
    drop(state);
    stage.display(|| {
        let score = stage.state().int(Id::PLAYER, Prop::SCORE);
        if bounty == 0 {
            Ok(())
        } else {
            stage.tell(&BOUNTY, &[("bounty", Blank::Int(bounty)), ("score", Blank::Int(score))])
        }
    })
}
