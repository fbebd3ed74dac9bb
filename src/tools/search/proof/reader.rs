//! Turns the log of a run into the conditions and the writes of a rule.

use rustc_hash::FxHashSet;

use super::{
    fields::{FieldId, ValueId},
    rules::{Answer, Condition, Question, Tree, Walk, Write},
};
use crate::{
    state::{Access, Field, State, Test},
    world::{Classes, Id, Prop, Value},
};

/// The game must stand again as it did before the run.
pub struct Reader<'r, 'w, 'g> {
    walk: &'r mut Walk<'w, 'g>,
    tree: &'r mut Tree,
    unknown: &'r [Field],
    pub conditions: Vec<Condition>,
    /// The fields that the run has set so far. To read one of those says nothing about the state before it.
    set: FxHashSet<Field>,
    added: Vec<Field>,
    /// It looked through a holder that has made things in it, of which there may be any number.
    pub met_stand_in: bool,
}

impl<'r, 'w, 'g> Reader<'r, 'w, 'g> {
    pub fn new(walk: &'r mut Walk<'w, 'g>, tree: &'r mut Tree, unknown: &'r [Field]) -> Self {
        let (conditions, set, added) = Default::default();
        Self { walk, tree, unknown, conditions, set, added, met_stand_in: false }
    }

    pub fn read_log(&mut self) {
        let (mut choices, mut command_is_known) = (0, false);
        let existing = self.state().ids().len();
        for at in 0..self.walk.plan.log().entries.len() {
            match self.walk.plan.log().entries[at].access {
                _ if self.met_stand_in => return,
                // A thing that the run made is as the run has made it.
                Access::Read(field, _) | Access::Write(field) | Access::Add(field)
                    if field.owner().index() >= existing => {}
                Access::Scan(holder, ..) if holder.index() >= existing => {}
                Access::Read(field, test) => self.read(field, test),
                Access::Scan(holder, classes, flag) => self.scan(holder, classes, flag),
                Access::Write(field) => _ = self.set.insert(field),
                Access::Add(field) => self.added.push(field),
                Access::Choice(ways) => {
                    let choice = self.walk.plan.log().choices.get(choices).copied().unwrap_or(0);
                    self.conditions.push((Question::Choice(ways), Answer::Number(choice)));
                    choices += 1;
                }
                Access::Command if !std::mem::replace(&mut command_is_known, true) => {
                    self.conditions.push((Question::Command, Answer::Number(self.walk.command)));
                }
                Access::Obscure(_) => return,
                Access::Command | Access::EndOfAction => {}
            }
        }
    }

    fn state(&self) -> std::cell::Ref<'_, State> {
        self.walk.game.stage().state()
    }

    fn is_known(&self, id: FieldId, test: Test) -> bool {
        self.conditions
            .iter()
            .any(|&(asked, _)| asked == Question::Read(id, test) || asked == Question::Read(id, Test::Value))
    }

    fn read(&mut self, field: Field, test: Test) {
        if self.set.contains(&field) {
            return;
        }
        let test = if self.added.contains(&field) { Test::Value } else { test };
        let (fields, state) = (&mut *self.walk.fields, self.walk.game.stage().state());
        let id = fields.id(&state, field);
        if !fields.info(id).varies {
            self.tree.constants.insert(id);
            return;
        }
        let value =
            if self.unknown.contains(&field) { ValueId::UNKNOWN } else { fields.intern(&state, state.field(field)) };
        let result = fields.result(test, value);
        drop(state);
        if !self.is_known(id, test) {
            self.conditions.push((Question::Read(id, test), Answer::Result(result)));
        }
    }

    /// A thing that has never moved, and is not in the holder, makes no difference until it is found to move.
    fn scan(&mut self, holder: Id, classes: Classes, flag: Option<Prop>) {
        self.tree.scans = true;
        let fields = &*self.walk.fields;
        let moving = fields.varying.iter().map(|&id| fields.info(id).field);
        let placed = moving.chain(self.set.iter().copied()).filter_map(|field| match field {
            Field::Value(thing, Prop::AT) => Some(thing),
            _ => None,
        });
        let mut things: Vec<_> = placed.chain(self.state().contents(holder).iter().copied()).collect();
        things.retain(|&thing| self.state().is(thing, classes));
        things.sort_unstable();
        things.dedup();
        for thing in things {
            let is_flagged = flag.is_none_or(|flag| {
                self.read(Field::Value(thing, flag), Test::Value);
                self.set.contains(&Field::Value(thing, flag)) || self.state().flag(thing, flag)
            });
            if is_flagged {
                self.read(Field::Value(thing, Prop::AT), Test::HeldBy(holder));
                self.met_stand_in |= self.walk.fields.stand_ins.has(thing) && self.state().is_held_by(thing, holder);
            }
        }
    }

    /// A write that was made to `field`, as it goes to `target`. `after` is missing if the field was left unknown.
    pub fn write(&mut self, field: Field, target: Field, after: Option<Value>) -> (FieldId, Write) {
        let state = self.walk.game.stage().state();
        let is_decided = field.owner().index() >= state.ids().len() || self.set.contains(&field) || {
            let id = self.walk.fields.id(&state, field);
            self.is_known(id, Test::Value)
        };
        let write = match after {
            None => Write::Set(ValueId::UNKNOWN),
            Some(after) if is_decided => Write::Set(self.walk.fields.intern(&state, after)),
            Some(after) => Write::Add(after.int().saturating_sub(state.field(field).int())),
        };
        (self.walk.fields.id(&state, target), write)
    }
}
