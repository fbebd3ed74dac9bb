//! The engine's own records as a save holds them: plain values, each under a name.

use std::sync::Arc;

use super::{Memory, Question, State, Timer, Unfinished, Verbosity};
use crate::world::{Classes, Id, Value};

/// The names of the story's values that only help the parser, and are no part of the player's progress.
pub const PARSER_MEMORY: [&str; 10] =
    ["it", "him", "her", "them", "were_several", "again", "unfinished", "came_from", "verbosity", "talking"];

const VERBOSITIES: [(Verbosity, &str); 2] = [(Verbosity::Brief, "brief"), (Verbosity::Verbose, "verbose")];

impl State {
    /// The records that hold anything.
    pub fn records(&self) -> impl Iterator<Item = (&'static str, Value)> {
        let Memory { it, him, her, them, were_several, again, unfinished, came_from, verbosity } = &self.memory;
        let halves = |Unfinished { before, after, things }: &Unfinished| -> Value {
            [before.clone().into(), after.clone().into(), things.iter().copied().collect::<Value>()]
                .into_iter()
                .collect()
        };
        let records = [
            ("timers", self.timers().map(|timer| timer.to_row()).collect()),
            ("questions", self.questions.iter().map(Question::to_row).collect()),
            ("it", (*it).into()),
            ("him", (*him).into()),
            ("her", (*her).into()),
            ("them", them.iter().copied().collect()),
            ("were_several", were_several.map(Value::Flag).unwrap_or_default()),
            ("again", again.clone().into()),
            ("unfinished", unfinished.as_deref().map(halves).into()),
            ("came_from", (*came_from).into()),
            ("verbosity", VERBOSITIES.iter().find(|(known, _)| known == verbosity).map(|&(_, name)| name).into()),
        ];
        let holds_anything = |it: &Value| {
            matches!(it, Value::Thing(_) | Value::Flag(_)) || !it.list().is_empty() || !it.text().is_empty()
        };
        records.into_iter().filter(move |(_, value)| holds_anything(value))
    }

    /// Takes in a saved record, and says whether the name is that of one.
    pub fn restore_record(&mut self, name: &str, value: &Value) -> bool {
        let mut memory = self.memory.clone();
        let one = |value: &Value, classes| value.thing().filter(|&id| self.is(id, classes));
        let things = |value: &Value| {
            value.list().iter().filter_map(|it| one(it, Classes::PLACES_AND_THINGS)).collect::<Vec<Id>>()
        };
        match name {
            "timers" => value.list().iter().filter_map(Timer::from_row).for_each(|timer| self.add_timer(timer)),
            "questions" => self.set_questions(value.list().iter().filter_map(Question::from_row)),
            "it" => memory.it = one(value, Classes::THINGS),
            "him" => memory.him = one(value, Classes::THINGS),
            "her" => memory.her = one(value, Classes::THINGS),
            "them" => memory.them = things(value).into(),
            "were_several" => memory.were_several = Some(value.is_true()),
            "again" => memory.again = value.text().into(),
            "unfinished" => {
                let [before, after, offered] = [0, 1, 2].map(|at| value.list().get(at).cloned().unwrap_or_default());
                let waiting =
                    Unfinished { before: before.text().into(), after: after.text().into(), things: things(&offered) };
                memory.unfinished = Some(Arc::new(waiting));
            }
            "came_from" => memory.came_from = one(value, Classes::LOCATIONS),
            "verbosity" => {
                let named = VERBOSITIES.iter().find(|(_, name)| *name == value.text());
                memory.verbosity = named.map(|&(verbosity, _)| verbosity).unwrap_or_default();
            }
            _ => return false,
        }
        self.remember(|held, _| *held = memory);
        true
    }
}
