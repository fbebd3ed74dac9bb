//! Fighting, wounds and deaths.

pub mod blow;
mod duel;
pub mod fight;
pub mod fight_on;
pub mod flee;
pub mod round;
mod wield;
pub mod wound;

use super::Action;
use crate::stage::Message;

pub const ACTIONS: &[Action] = &[fight::FIGHT, fight_on::FIGHT_ON, wield::WIELD, wield::UNWIELD, flee::FLEE];

pub const MESSAGES: &[&[Message]] = &[
    fight::MESSAGES,
    fight_on::MESSAGES,
    duel::MESSAGES,
    blow::MESSAGES,
    wield::MESSAGES,
    flee::MESSAGES,
    wound::MESSAGES,
];
