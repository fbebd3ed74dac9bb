//! A blow: two dice a side, the damage, and the telling of it. Fights of both sorts, and scripts, strike through this.

use super::wound;
use crate::{
    actions::attempt::is_in_sight,
    stage::{Blank, Halt, Hit, Outcome, Stage, messages},
    state::{
        Access, Dice, Obscurity,
        entities::{Character, Item},
    },
    world::{CodeId, Id, Prop, Roll, Trigger, Value},
};

messages! {
    LANDED "blow_landed" Prose "{attacker} {hits|hit} {target} for {damage}{totals}, leaving {hp} hp.";
    LANDED_WITH "blow_landed_with" Prose "{attacker} {hits|hit} {target} with {weapon} for {damage}{totals}, leaving {hp} hp.";
    TAKEN "blow_taken" Danger "{attacker} {hits|hit} {target} for {damage}{totals}, leaving {hp} hp.";
    MISSED "blow_missed" Prose "{attacker} {misses|miss} {target}{totals}.";
}

/// What one character brings against another.
pub struct Blow<'c> {
    pub attacker: &'c Character,
    pub target: &'c Character,
    weapon: Option<Id>,
    /// Added to the attacker's dice.
    bonus: i128,
    damage: Roll,
    /// Subtracted from the damage.
    armour: i64,
}

/// One side's two dice, and its total.
#[derive(Clone, Copy)]
pub struct Throw {
    pub faces: [i64; 2],
    pub total: i128,
}

/// How a blow came out.
struct Verdict {
    /// Nothing, for a miss.
    damage: Option<i64>,
    /// The attacker's and the target's, where dice decided it.
    totals: Option<[i128; 2]>,
}

/// One blow with the attacker's usual weapon. Says whether it landed.
pub fn attack(stage: &Stage, attacker: &Character, target: &Character) -> Outcome<bool> {
    Blow::new(attacker, attacker.weapon().as_ref(), target).strike(stage)
}

impl<'c> Blow<'c> {
    pub fn new(attacker: &'c Character, weapon: Option<&Item>, target: &'c Character) -> Self {
        let bonus = i128::from(attacker.skill()) + i128::from(weapon.map_or(0, Item::power));
        let weapon = weapon.map(|weapon| weapon.id);
        Self {
            attacker,
            target,
            weapon,
            bonus,
            damage: attacker.state().blow(attacker.id, weapon),
            armour: target.defence(),
        }
    }

    /// The blow that the target would strike in return.
    pub fn reply(&self) -> Self {
        Self::new(self.target, self.target.weapon().as_ref(), self.attacker)
    }

    /// The dice for what passes between these two. They are never the player's, so that no fight changes another.
    pub fn dice(&self, stage: &Stage) -> Dice {
        let owner = if self.target.is_player() { self.attacker } else { self.target };
        stage.state_mut().draw(owner.id, Prop::FIGHTS)
    }

    pub fn throw(&self, stage: &Stage, dice: &mut Dice) -> Outcome<Throw> {
        let faces = [stage.roll(dice, 6)?, stage.roll(dice, 6)?];
        Ok(Throw { faces, total: self.bonus + i128::from(faces[0] + faces[1]) })
    }

    /// Rolls what it does if it lands.
    pub fn roll_damage(&self, stage: &Stage, dice: &mut Dice) -> Outcome<i64> {
        Ok(self.after_armour(stage.total(dice, self.damage)?))
    }

    fn after_armour(&self, damage: i64) -> i64 {
        damage.saturating_sub(self.armour).max(1)
    }

    pub fn hit(&self, damage: i64) -> Hit {
        Hit { damage, attacker: Some(self.attacker.id), target: self.target.id, weapon: self.weapon }
    }

    /// The attacker's `decide_blow` or else the world's, with its owner.
    pub fn rule(&self, stage: &Stage) -> Option<(Id, CodeId)> {
        let of = |owner| Some((owner, stage.definition(owner).rule(Trigger::DecideBlow)?));
        of(self.attacker.id).or_else(|| of(Id::STORY))
    }

    /// Strikes it by itself, with no harm to the attacker if it fails. Says whether it landed.
    pub fn strike(&self, stage: &Stage) -> Outcome<bool> {
        if stage.is_over() || self.attacker.is_dead() || self.target.is_dead() {
            return Ok(false);
        }
        let Verdict { damage, totals } = self.decide(stage)?;
        match damage {
            Some(damage) => {
                wound::strike(stage, self.hit(damage), self.attacker.id, |done| self.tell(stage, Some(done), totals))?
            }
            None => self.tell(stage, None, totals)?,
        }
        Ok(damage.is_some())
    }

    fn decide(&self, stage: &Stage) -> Outcome<Verdict> {
        let Some((owner, rule)) = self.rule(stage) else { return self.decide_by_dice(stage) };
        let outer = stage.hit.replace(Some(self.hit(0)));
        let answer = stage.evaluate(owner, rule);
        stage.hit.set(outer);
        let damage = match answer? {
            Value::Int(damage) => Some(damage),
            Value::Flag(true) if stage.state().is_abstract() => Some(self.choose_damage(stage)?),
            Value::Flag(true) => Some(self.roll_damage(stage, &mut self.dice(stage))?),
            _ => None,
        };
        Ok(Verdict { damage, totals: None })
    }

    fn decide_by_dice(&self, stage: &Stage) -> Outcome<Verdict> {
        let reply = self.reply();
        if stage.state().is_abstract() {
            // Two dice beat two others by at most ten.
            let lead = self.bonus - reply.bonus;
            let lands = lead > 10 || (lead > -10 && stage.choose(2) == Some(1));
            return Ok(Verdict { damage: lands.then(|| self.choose_damage(stage)).transpose()?, totals: None });
        }
        let mut dice = self.dice(stage);
        let totals = [self.throw(stage, &mut dice)?.total, reply.throw(stage, &mut dice)?.total];
        let damage = (totals[0] > totals[1]).then(|| self.roll_damage(stage, &mut dice)).transpose()?;
        Ok(Verdict { damage, totals: Some(totals) })
    }

    /// As `roll_damage`, in a run that stands for every seed.
    fn choose_damage(&self, stage: &Stage) -> Outcome<i64> {
        let Some(above_least) = stage.choose(self.damage.results()) else {
            stage.state().note(Access::Obscure(Obscurity::Unknown(None)));
            return Err(Halt::Stopped);
        };
        Ok(self.after_armour(self.damage.least() + above_least))
    }

    /// Tells a player who is, or can see, one of the two.
    fn tell(&self, stage: &Stage, damage: Option<i64>, totals: Option<[i128; 2]>) -> Outcome {
        stage.display(|| {
            let (attacker, target) = (name_if_seen(stage, self.attacker.id)?, name_if_seen(stage, self.target.id)?);
            if attacker.is_none() && target.is_none() {
                return Ok(());
            }
            let message = match damage {
                None => &MISSED,
                Some(_) if self.target.is_player() => &TAKEN,
                Some(_) if self.attacker.is_player() && self.weapon.is_some() => &LANDED_WITH,
                Some(_) => &LANDED,
            };
            let totals = totals.map(|[first, second]| format!(" ({first} vs {second})")).unwrap_or_default();
            let blanks = [
                ("attacker", attacker.unwrap_or(UNSEEN)),
                ("target", target.unwrap_or(UNSEEN)),
                ("weapon", self.weapon.map_or(UNSEEN, Blank::Object)),
                ("damage", Blank::Int(damage.unwrap_or(0))),
                ("totals", Blank::Text(&totals)),
                ("hp", Blank::Int(self.target.hp())),
            ];
            stage.note(|moment| moment.saw_blow = true);
            stage.tell(message, &blanks)
        })
    }
}

/// What the player calls a character in the dark.
pub const UNSEEN: Blank = Blank::List("something", false);

pub fn name_if_seen(stage: &Stage, id: Id) -> Outcome<Option<Blank<'static>>> {
    Ok((id == stage.player().id || is_in_sight(stage, id)?).then_some(Blank::Object(id)))
}
