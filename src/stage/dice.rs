//! Rolling dice in a turn: forced faces come first, and a run that stands for every seed chooses the result.

use super::{Halt, Outcome, Stage};
use crate::{
    diagnostic::Diagnostic,
    state::Dice,
    world::{Id, Prop, Roll},
};

impl Stage {
    /// Whether something happens that does so many times in a hundred. It is rolled with an entity's own dice.
    pub fn chance(&self, owner: Id, percent: i64) -> Outcome<bool> {
        if let Some(mut log) = self.state().log().filter(|log| log.is_abstract) {
            return Ok(percent == 100 || (percent > 0 && log.choose(2) == 1));
        }
        let mut dice = self.state_mut().draw(owner, Prop::ROLLS);
        Ok(self.roll(&mut dice, 100)? <= percent)
    }

    /// One die: the next forced face if there is one.
    pub fn roll(&self, dice: &mut Dice, sides: i64) -> Outcome<i64> {
        if let Some(is_high) = self.state().log().and_then(|log| log.rolls_high) {
            return Ok(if is_high { sides } else { 1 });
        }
        let mut forced = self.forced.borrow_mut();
        let Some(&face) = forced.faces.get(forced.used) else { return Ok(dice.face(sides)) };
        forced.used += 1;
        if face > sides {
            return Err(Halt::Fault(Diagnostic::error(format!("the forced roll {face} is not a face of a d{sides}"))));
        }
        Ok(face)
    }

    /// What several dice and their bonus come to.
    pub fn total(&self, dice: &mut Dice, roll: Roll) -> Outcome<i64> {
        (0..roll.count).try_fold(roll.bonus, |total, _| Ok(total + self.roll(dice, roll.sides)?))
    }

    /// In a run that stands for every seed, one of so many results, unless they are too many to try.
    pub fn choose(&self, results: i64) -> Option<i64> {
        const MOST: i64 = 20;
        Some(self.state().log().filter(|_| results <= MOST)?.choose(results as u32).into())
    }
}
