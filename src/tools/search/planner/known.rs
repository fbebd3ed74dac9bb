//! The values that each field has been found to take, which are the ones worth trying in it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::trial::{Change, DROPPED};
use crate::{
    script::analysis::Hints,
    state::{Field, Question, State, Test},
    world::{Classes, Id, Prop, Value},
};

/// Values kept for one field. The holders in which the player has put a thing do not count.
const MOST_VALUES: usize = 8;
/// The same for a character, who may wander anywhere, and for the questions of one handler.
const MOST_OF_CHARACTER: usize = 4;
/// Stands for any number too large to count up to.
const PLENTY: i64 = 1_000;

#[derive(Default)]
pub struct Known {
    /// With the real value first.
    values: FxHashMap<Field, Vec<Value>>,
    /// Each thing, with a holder that the player can put it in.
    stowed: FxHashSet<(Id, Id)>,
    /// The things that each holder can hold.
    occupants: FxHashMap<Id, Vec<Id>>,
    /// The holders of the characters who follow the player.
    followers: FxHashSet<Field>,
    /// The numbers that something adds to, whatever they are.
    counters: FxHashSet<Field>,
}

/// The location that stands for any other than the player's.
pub fn elsewhere(state: &State, place: Id) -> Option<Id> {
    state.world().all(Classes::LOCATIONS).filter(|&other| other != place).nth(1)
}

impl Known {
    pub fn new(state: &State) -> Self {
        let mut known = Self::default();
        for thing in state.all(Classes::THINGS).filter(|&id| id != state.player()) {
            state.holder(thing).into_iter().for_each(|holder| known.occupants.entry(holder).or_default().push(thing));
        }
        known
    }

    pub fn values(&self, field: Field) -> &[Value] {
        self.values.get(&field).map_or(&[], |values| values)
    }

    pub fn has(&self, field: Field, value: &Value) -> bool {
        self.values(field).contains(value)
    }

    pub fn occupants(&self, holder: Id) -> &[Id] {
        self.occupants.get(&holder).map_or(&[], |things| things)
    }

    pub fn is_counter(&self, field: Field) -> bool {
        self.counters.contains(&field)
    }

    pub fn is_stowed(&self, thing: Id, holder: Id) -> bool {
        holder == Id::STORY || self.stowed.contains(&(thing, holder))
    }

    /// Whether a change brings a follower to the player.
    pub fn is_led(&self, change: &Change) -> bool {
        self.followers.contains(&change.field)
    }

    pub fn can_drop(&self, thing: Id) -> bool {
        self.has(Field::Value(thing, Prop::AT), &DROPPED)
    }

    /// Notes the value that a change gave, and says whether it is new. `state` is the real one. A follower can be
    /// led anywhere, so its places count as those of a thing that is stowed.
    pub fn add(&mut self, state: &State, change: &Change, is_led: bool) -> bool {
        let Change { field, ref before, ref after } = *change;
        let values = self.values.entry(field).or_insert_with(|| vec![state.field(field)]);
        if values.contains(after) {
            return false;
        }
        let (owner, player) = (field.owner(), state.player());
        let holder = after.thing().filter(|_| field == Field::Value(owner, Prop::AT));
        let is_handled = holder.is_some_and(|holder| is_led || !state.is(holder, Classes::LOCATIONS));
        let handler = |value: &Value| Question::first(value).map(|question| question.handler.function);
        if field == Field::Questions
            && values.iter().filter(|it| handler(it) == handler(after)).count() >= MOST_OF_CHARACTER
        {
            return false;
        }
        let most = match field {
            Field::Timers | Field::Questions => 8 * MOST_VALUES,
            _ if state.is(owner, Classes::CHARACTERS) => MOST_OF_CHARACTER,
            _ => MOST_VALUES,
        };
        let is_stowed = |value: &&Value| value.thing().is_some_and(|it| self.stowed.contains(&(owner, it)));
        if !is_handled && *after != Value::Nothing && values.iter().filter(|it| !is_stowed(it)).count() >= most {
            return false;
        }
        values.push(after.clone());
        self.followers.extend(is_led.then_some(field));
        if let Some(holder) = holder {
            self.occupants.entry(holder).or_default().push(owner);
            self.stowed.extend((is_led || (is_handled && before.thing() == Some(player))).then_some((owner, holder)));
        }
        true
    }

    /// Notes that a number is a counter, and says whether that is new. The values at which it may matter become known.
    pub fn add_counter(&mut self, state: &State, hints: &Hints, field: Field) -> bool {
        let Field::Value(_, prop) = field else { return false };
        if !self.counters.insert(field) {
            return false;
        }
        let values = self.values.entry(field).or_insert_with(|| vec![state.field(field)]);
        let compared = hints.thresholds.get(&prop).into_iter().flatten().take(MOST_VALUES);
        let around = compared.flat_map(|&n| [n.saturating_sub(1), n, n.saturating_add(1)]);
        for n in around.chain([1, values[0].int().saturating_add(PLENTY)]) {
            if values.iter().all(|value| value.int() != n) {
                values.push(n.into());
            }
        }
        true
    }

    /// The values that might make a read come out otherwise than it did for `value`, with the player at `place`.
    pub fn alternatives(&self, state: &State, read: (Field, Test), value: &Value, near: (Id, &[Id])) -> Vec<Value> {
        let ((field, test), (place, compared)) = (read, near);
        let known = self.values(field);
        let mut values = match (field, value) {
            (Field::Value(thing, Prop::AT), _) if !known.is_empty() => {
                let wanders = state.is(thing, Classes::CHARACTERS) && known.len() >= MOST_OF_CHARACTER;
                let can_be_in = |holder: &Id| {
                    known.contains(&Value::Thing(*holder))
                        || (state.is(*holder, Classes::LOCATIONS)
                            && (self.can_drop(thing) || (wanders && compared.contains(holder))))
                };
                let holders: Vec<_> = match test {
                    Test::HeldBy(holder) => vec![holder],
                    Test::Toward(outer) => {
                        let is_bag = |&it: &Id| state.is(it, Classes::ITEMS) && !self.is_stowed(thing, it);
                        known.iter().filter_map(Value::thing).filter(is_bag).chain([outer]).collect()
                    }
                    _ => {
                        let given = known.iter().filter_map(Value::thing).filter(|&it| !self.is_stowed(thing, it));
                        let far = elsewhere(state, place).filter(|_| self.can_drop(thing));
                        given.chain([place]).chain(far).chain(compared.iter().copied().take(MOST_VALUES)).collect()
                    }
                };
                let holders = holders.into_iter().filter(|&holder| holder != Id::STORY).filter(can_be_in);
                let could_fail = match test {
                    Test::HeldBy(holder) => value.thing() == Some(holder),
                    Test::Toward(outer) => value.thing().is_some_and(|it| it == outer || state.is(it, Classes::THINGS)),
                    _ => true,
                };
                holders.map(Value::Thing).chain(could_fail.then_some(Value::Nothing)).collect()
            }
            // A flag may be set by nothing but chance, and what lies beyond it is still worth knowing.
            (Field::Value(owner, prop), &Value::Flag(flag))
                if known.is_empty() && prop.builtin().is_none() && state.is(owner, Classes::CHARACTERS) =>
            {
                vec![(!flag).into()]
            }
            _ => known.to_vec(),
        };
        values.retain(|other| other != value);
        values
    }
}
