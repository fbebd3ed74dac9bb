//! Blows and deaths, by whatever cause.

use crate::{
    actions::{attempt::is_in_sight, listing},
    stage::{Blank, Halt, Hit, Outcome, Stage, carry_on, messages},
    state::{Ending, entities::Character},
    world::{Classes, Id, Prop, Trigger},
};

messages! {
    DEFEATED "defeated" Prose "{noun} {is|are} defeated.";
    BOUNTY "bounty" Aside "{you} {scores|score} {bounty}, for a total of {score}.";
    DIED "died" Ending "{you} {has|have} died.";
}

/// Lands a blow between the target's `before_hit` and `after_hit`. `report` gets the damage done, and `cause`
/// the credit for a death.
pub fn strike(stage: &Stage, hit: Hit, cause: Id, report: impl FnOnce(i64) -> Outcome) -> Outcome {
    let target = stage.object(hit.target).character().expect("only a character is struck");
    let past_harm = || stage.is_over() || target.is_dead();
    if past_harm() {
        return Ok(());
    }
    let (outer, mortal) = (stage.hit.replace(Some(hit)), target.hp() > 0);
    let outcome = stage.fire(target.id, Trigger::BeforeHit).and_then(|()| {
        if past_harm() {
            return Ok(());
        }
        let damage = stage.hit.get().map_or(0, |hit| hit.damage.max(0));
        target.set_hp(target.hp().saturating_sub(damage));
        stage.note(|moment| moment.was_wounded |= damage > 0 && target.is_player());
        report(damage)?;
        let after = stage.fire(target.id, Trigger::AfterHit);
        if mortal && target.hp() == 0 && !matches!(after, Err(Halt::Fault(_))) {
            die(stage, &target, cause)?;
        }
        after
    });
    stage.hit.set(outer);
    outcome
}

/// Who is behind the harm that the running script does to a victim: the character whose hook it is, or else whoever
/// is striking the victim or acting. Failing those it is the hook's owner, such as a trap, or the story.
pub fn culprit(stage: &Stage, victim: Id) -> Id {
    let owner = stage.me.get();
    let striker = stage.hit.get().filter(|hit| hit.target == victim).and_then(|hit| hit.attacker);
    let is_another = |&id: &Id| id != victim && stage.state().is(id, Classes::CHARACTERS);
    [Some(owner), striker, stage.active_actor()].into_iter().flatten().find(is_another).unwrap_or(owner)
}

/// As many of these hit points as a character can be given. A cap takes away none that it has already.
pub fn attainable(character: &Character, hp: i64) -> i64 {
    let is_capped = character.state().flag(Id::STORY, Prop::CAPS_HEALING) && character.max_hp() > 0;
    if is_capped { hp.min(character.max_hp().max(character.hp())) } else { hp }
}

/// Sets hit points, which stop at 0. Losing the last of them kills, and a body off stage that regains some lives.
pub fn set_hp(stage: &Stage, character: &Character, hp: i64, cause: Id) -> Outcome {
    let dying = character.hp() > 0 && hp <= 0;
    character.set_hp(attainable(character, hp));
    if hp > 0 && character.holder().is_none() {
        character.revive();
    }
    if dying { die(stage, character, cause) } else { Ok(()) }
}

fn die(stage: &Stage, victim: &Character, killer: Id) -> Outcome {
    if victim.is_dead() || (victim.is_player() && stage.is_over()) {
        return Ok(());
    }
    victim.set_dead(Some(killer).filter(|&killer| killer != Id::STORY));
    if victim.is_player() {
        stage.end(Ending::Lost, None);
        return Ok(());
    }

    let (monster, witnessed, mut loot) = (victim.monster(), is_in_sight(stage, victim.id)?, victim.contents());
    loot.iter().for_each(|&item| victim.put_down(&stage.object(item)));
    loot.retain(|item| witnessed && !stage.flag(*item, Prop::HIDDEN));
    match monster.as_ref().and_then(|monster| monster.last_words()) {
        Some(words) => _ = stage.say(&words),
        _ if stage.definition(victim.id).has_hook(Trigger::Swansong) => {
            carry_on(stage.fire(victim.id, Trigger::Swansong))?
        }
        _ if witnessed => stage.tell_of(&DEFEATED, victim.id)?,
        _ => {}
    }
    stage.display(|| listing::list(stage, &listing::LOOT, victim.id, &loot).map(drop))?;

    // A swansong may have made it the player.
    if !victim.is_player() {
        victim.remove();
    }
    let (player, bounty) = (stage.player(), monster.map_or(0, |monster| monster.bounty()));
    player.add_to_score(bounty);
    stage.display(|| match bounty {
        0 => Ok(()),
        _ => stage.tell(&BOUNTY, &[("bounty", Blank::Int(bounty)), ("score", Blank::Int(player.score()))]),
    })?;
    stage.definition(Id::STORY).hooks(Trigger::Death).try_for_each(|code| carry_on(stage.run_hook(victim.id, code)))
}
