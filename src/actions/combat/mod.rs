//! Fighting, wounds and deaths.

pub mod fight;
pub mod wound;

use super::Action;
use crate::stage::Message;

pub const ACTIONS: &[Action] = &[fight::FIGHT];

pub const MESSAGES: &[&[Message]] = &[fight::MESSAGES, wound::MESSAGES];
