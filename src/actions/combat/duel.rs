//! A fight to the end, within one turn: both sides throw two dice, and the higher total hits.

use super::{
    blow::{Blow, Throw},
    fight::are_engaged,
    wound,
};
use crate::{
    actions::Attempt,
    limits,
    stage::{Blank, Halt, Message, Outcome, Stage, carry_on, messages},
    state::{
        Dice,
        entities::{Character, Item},
    },
    world::{Person, Trigger},
};

messages! {
    ARMED "fight_armed" Prose "{actor} {goes|go} for {noun} with {weapon}.";
    UNARMED "fight_unarmed" Prose "{you} {goes|go} for {noun} with {your} bare hands.";
    ATTACKS "attacks" Danger "{actor} {goes|go} for {noun}.";
    ROUND_WON "round_won" Prose "  {dice}: {you} {hits|hit} for {damage}. {you} {hp} hp, {name} {foe_hp} hp.";
    ROUND_LOST "round_lost" Danger "  {dice}: {you} {takes|take} {damage}. {you} {hp} hp, {name} {foe_hp} hp.";
    ROUND_TIED "round_tied" Prose "  {dice}: a tie. {you} {hp} hp, {name} {foe_hp} hp.";
    STALEMATE "stalemate" Prose "{actor} {draws|draw} back from {noun}, too weary to go on.";
}

/// "You" serves as a label in a tally, but "I" or a name needs a verb. These are the wordings for those.
const WITH_A_VERB: [(&Message, &str); 3] = [
    (&ROUND_WON, "  {dice}: {you} {hits|hit} for {damage}. {you} {has|have} {hp} hp, {name} {foe_hp} hp."),
    (&ROUND_LOST, "  {dice}: {you} {takes|take} {damage}. {you} {has|have} {hp} hp, {name} {foe_hp} hp."),
    (&ROUND_TIED, "  {dice}: a tie. {you} {has|have} {hp} hp, {name} {foe_hp} hp."),
];

/// Succeeds if the foe dies. A weapon that was `named` is the only one used, so its loss breaks off the fight.
pub fn duel(attempt: &Attempt, foe: &Character, named: Option<Item>) -> Outcome {
    let (stage, actor) = (attempt.stage, &attempt.actor);
    let weapon = || named.clone().or_else(|| actor.weapon());
    match weapon() {
        Some(weapon) => attempt.report_with(&ARMED, &[("weapon", Blank::The(weapon.id))])?,
        None => attempt.report(if attempt.is_players() { &UNARMED } else { &ATTACKS })?,
    }

    // The player throws first, whoever began it.
    let size_up = || {
        let blow = Blow::new(actor, weapon().as_ref(), foe);
        let reply = blow.reply();
        if foe.is_player() { [reply, blow] } else { [blow, reply] }
    };
    let mut blows = size_up();
    let (mut dice, mut bloodless, asking) = (blows[0].dice(stage), 0, stage.state().asking());
    let has_rule = blows.iter().any(|blow| blow.rule(stage).is_some());
    let is_hooked = |fighter: &&Character| {
        [Trigger::BeforeHit, Trigger::AfterHit].iter().any(|&hook| stage.definition(fighter.id).has_hook(hook))
    };
    // Only a hook can change what the two bring to a round.
    let is_scripted = has_rule || [actor, foe].iter().any(is_hooked);
    let goes_on = || {
        are_engaged(actor, foe)
            && stage.state().asking() <= asking
            && named.as_ref().is_none_or(|weapon| actor.holds(weapon))
    };
    for _ in 0..limits::FIGHT_ROUNDS {
        let before = [actor.hp(), foe.hp()];
        let outcome = match has_rule {
            true => blows[0].strike(stage).and_then(|_| Ok(goes_on() && size_up()[1].strike(stage)?)).map(drop),
            false => round(stage, &blows, &mut dice),
        };
        if is_scripted {
            blows = size_up();
        }
        if foe.is_dead() || matches!(outcome, Err(Halt::Fault(_))) {
            return carry_on(outcome);
        }
        if outcome.is_err() || !goes_on() {
            return Err(Halt::Stopped);
        }
        bloodless = if [actor.hp(), foe.hp()] == before { bloodless + 1 } else { 0 };
        if bloodless == limits::BLOODLESS_ROUNDS {
            break;
        }
    }
    attempt.report(&STALEMATE).and(Err(Halt::Stopped))
}

fn round(stage: &Stage, [hero, foe]: &[Blow; 2], dice: &mut Dice) -> Outcome {
    let throws @ [mine, theirs] = [hero.throw(stage, dice)?, foe.throw(stage, dice)?];
    if mine.total == theirs.total {
        return tell(stage, &ROUND_TIED, hero, throws, 0);
    }
    let (blow, message) = if mine.total > theirs.total { (hero, &ROUND_WON) } else { (foe, &ROUND_LOST) };
    let hit = blow.hit(blow.roll_damage(stage, dice)?);
    wound::strike(stage, hit, blow.attacker.id, |damage| tell(stage, message, hero, throws, damage))
}

/// Tells of a round, if `hero` is the player's blow.
fn tell(stage: &Stage, message: &Message, hero: &Blow, throws: [Throw; 2], damage: i64) -> Outcome {
    if !hero.attacker.is_player() {
        return Ok(());
    }
    let spell = |Throw { faces: [a, b], total }| format!("{a}+{b} ({total})");
    let dice = if stage.output().muted { String::new() } else { throws.map(spell).join(" vs ") };
    let blanks = [
        ("dice", Blank::Text(&dice)),
        ("damage", Blank::Int(damage)),
        ("hp", Blank::Int(hero.attacker.hp())),
        ("name", Blank::Name(hero.target.id)),
        ("foe_hp", Blank::Int(hero.target.hp())),
    ];
    let fuller = WITH_A_VERB.iter().find(|(usual, _)| stage.world.person != Person::Second && usual.key == message.key);
    stage.tell(&Message { text: fuller.map_or(message.text, |&(_, text)| text), ..*message }, &blanks)
}
