//! What the planner believes about a game: operators, each of which gives some facts once its needs are met.
//!
//! It is a guess, made from experiments. It steers real play, and proves nothing.

use std::ops::Index;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    trial::{DROPPED, PLACE},
    zones::Bans,
};
use crate::{
    game::Move,
    state::{Field, State},
    world::{Classes, Id, Prop, Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    Field(Field),
    /// Whether the player can see a thing.
    Sees(Id),
    /// Whether there is light at a location.
    Lit(Id),
    /// The location that a thing is in, or has been brought to.
    Zone(Id),
}

impl Var {
    pub const PLACE: Self = Self::Field(PLACE);

    pub fn at(thing: Id) -> Self {
        Self::Field(Field::Value(thing, Prop::AT))
    }

    /// The thing whose holder it is.
    pub fn thing(self) -> Option<Id> {
        match self {
            Self::Field(Field::Value(id, Prop::AT)) if self != Self::PLACE => Some(id),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Is(Value),
    /// A counter goes up, or with `false` down, as far as is wanted.
    Counts(bool),
}

#[derive(Clone)]
pub struct Fact {
    pub var: Var,
    pub outcome: Outcome,
    /// The needs that it meets. A count may meet any need of its counter.
    pub meets: Vec<NeedId>,
    pub givers: Vec<OperatorId>,
}

impl Fact {
    /// The holder, if it says that a thing has one.
    pub fn holder(&self) -> Option<Id> {
        let Outcome::Is(value) = &self.outcome else { return None };
        self.var.thing().and(value.thing()).filter(|_| *value != DROPPED)
    }
}

/// A condition on one variable, as far as it has been sampled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Need {
    pub var: Var,
    pub good: Vec<Value>,
    pub bad: Vec<Value>,
    /// Whether it is met by a value that is in neither list. A number goes by the nearest one that is.
    pub otherwise: bool,
    /// Only a thing's own holder counts, and not the holder of that.
    pub is_direct: bool,
    /// It is also met by a thing that lies wherever the player is.
    pub is_near: bool,
}

impl Need {
    pub fn one_of(var: Var, good: Vec<Value>) -> Self {
        Self { var, good, bad: Vec::new(), otherwise: false, is_direct: true, is_near: false }
    }

    pub fn is(var: Var, value: impl Into<Value>) -> Self {
        Self::one_of(var, vec![value.into()])
    }

    pub fn accepts(&self, value: &Value) -> bool {
        let gap = |values: &[Value], n: i64| values.iter().map(|it| it.int().abs_diff(n)).min();
        match *value {
            _ if self.good.contains(value) => true,
            _ if self.bad.contains(value) => false,
            Value::Int(n) if !self.bad.is_empty() => gap(&self.good, n) < gap(&self.bad, n),
            _ => self.otherwise,
        }
    }

    /// Whether it is met in a real state.
    pub fn holds(&self, state: &State) -> bool {
        match self.var {
            Var::PLACE => self.accepts(&Value::Thing(state.here())),
            Var::Field(Field::Timers) => state.each_timer_due().any(|due| self.accepts(&due)),
            Var::Field(Field::Value(thing, Prop::AT)) if state.holder(thing).is_some() => {
                let is_held = state.is_within(thing, state.player());
                let may_be_held = self.good.contains(&Value::Thing(state.player()));
                let is_nested = |outer| {
                    let is_carried_about = state.is(outer, Classes::LOCATIONS) && is_held;
                    !is_carried_about && self.good.contains(&Value::Thing(outer))
                };
                self.accepts(&state.holder(thing).into())
                    || (self.is_near && state.is_within(thing, state.here()) && (may_be_held || !is_held))
                    || (!self.is_direct && state.holders(thing).any(is_nested))
            }
            Var::Field(field) => self.accepts(&state.field(field)),
            Var::Zone(thing) => self.accepts(&state.sole_location(thing).into()),
            Var::Sees(_) | Var::Lit(_) => false,
        }
    }

    /// How far a counter must go in a direction to meet it, if that can.
    pub fn distance(&self, state: &State, is_up: bool) -> Option<u64> {
        let Var::Field(field) = self.var else { return None };
        let now = state.field(field).int();
        self.good.iter().map(Value::int).filter(|&n| (n > now) == is_up).map(|n| n.abs_diff(now)).min()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Manner {
    /// A move from the first place to the second.
    Walk(Move, Id, Id),
    Act(Move),
    /// It comes about as turns pass.
    Wait,
    /// It follows at once from its needs.
    Follows,
}

/// What an answer that carries the player off counts for, in moves. It is often a resurrection, which is no short cut.
pub const CARRIED_OFF: u16 = 40;

#[derive(Clone)]
pub struct Operator {
    pub manner: Manner,
    pub needs: Vec<NeedId>,
    pub gives: Vec<FactId>,
    /// It was seen with some dice, and may not work with others.
    pub rolled: bool,
    /// It is an answer that carries the player off, or it has failed in play.
    pub is_last_resort: bool,
    /// If it can count only once, what shows that it has.
    pub token: Option<NeedId>,
    /// A wanderer who must be there, or another of that name.
    pub company: Option<Id>,
}

macro_rules! ids {
    ($($id:ident $list:ident $item:ty),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub usize);

        impl Index<$id> for Model {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }
    )*};
}

ids!(FactId facts Fact, NeedId needs Need, OperatorId operators Operator);

#[derive(Clone, Default)]
pub struct Model {
    pub facts: Vec<Fact>,
    pub needs: Vec<Need>,
    pub operators: Vec<Operator>,
    /// For each need, the operators that have it.
    pub users: Vec<Vec<OperatorId>>,
    /// The fields that change by themselves, on which no operator is taken to depend.
    pub restless: FxHashSet<Field>,
    /// The plainest move that puts each thing down.
    pub drops: FxHashMap<Id, Move>,
    /// The things that the player can hold in hand, and not only in a bottle or a cage.
    pub handled: FxHashSet<Id>,
    /// The things that some walk leaves behind.
    pub slippery: FxHashSet<Id>,
    pub bans: Bans,
    /// The things that give light, or can.
    pub lights: Vec<Id>,
    /// Each thing and holder for which it has been said how the thing is seen there.
    pub views: FxHashSet<(Id, Id)>,
    by_var: FxHashMap<Var, (Vec<FactId>, Vec<NeedId>)>,
    fact_ids: FxHashMap<(Var, Outcome), FactId>,
    need_ids: FxHashMap<Need, NeedId>,
    operator_ids: FxHashMap<(Manner, Vec<NeedId>), OperatorId>,
}

impl Model {
    pub fn facts_of(&self, var: Var) -> &[FactId] {
        self.by_var.get(&var).map_or(&[], |(facts, _)| facts)
    }

    pub fn needs_of(&self, var: Var) -> &[NeedId] {
        self.by_var.get(&var).map_or(&[], |(_, needs)| needs)
    }

    /// The fact that a variable has a value, if any operator gives that.
    pub fn find(&self, var: Var, value: Value) -> Option<FactId> {
        self.fact_ids.get(&(var, Outcome::Is(value))).copied()
    }

    /// Whether nothing happens by chance, or by itself.
    pub fn is_still(&self) -> bool {
        self.operators.iter().all(|operator| !operator.rolled && operator.manner != Manner::Wait)
    }

    pub fn operator_ids(&self) -> impl Iterator<Item = OperatorId> + use<> {
        (0..self.operators.len()).map(OperatorId)
    }

    /// The need that says where the player must be for an operator, if it has one.
    pub fn place_of(&self, operator: OperatorId) -> Option<&Need> {
        self[operator].needs.iter().map(|&need| &self[need]).find(|need| need.var == Var::PLACE)
    }

    pub fn fact(&mut self, var: Var, outcome: Outcome) -> FactId {
        *self.fact_ids.entry((var, outcome)).or_insert_with_key(|(_, outcome)| {
            let (id, (facts, needs)) = (FactId(self.facts.len()), self.by_var.entry(var).or_default());
            let meets = needs.iter().copied().filter(|need| may_meet(outcome, &self.needs[need.0])).collect();
            self.facts.push(Fact { var, outcome: outcome.clone(), meets, givers: Vec::new() });
            facts.push(id);
            id
        })
    }

    pub fn need(&mut self, need: Need) -> NeedId {
        *self.need_ids.entry(need).or_insert_with_key(|need| {
            let (id, (facts, needs)) = (NeedId(self.needs.len()), self.by_var.entry(need.var).or_default());
            for fact in facts {
                let fact = &mut self.facts[fact.0];
                fact.meets.extend(may_meet(&fact.outcome, need).then_some(id));
            }
            self.needs.push(need.clone());
            self.users.push(Vec::new());
            needs.push(id);
            id
        })
    }

    pub fn doubt(&mut self, operator: OperatorId) {
        self.operators[operator.0].is_last_resort = true;
    }

    pub fn require(&mut self, operator: OperatorId, need: NeedId) {
        self.operators[operator.0].needs.push(need);
        self.users[need.0].push(operator);
    }

    /// Adds an operator, or one more fact to its like.
    pub fn add(&mut self, manner: Manner, mut needs: Vec<NeedId>, gives: FactId) -> &mut Operator {
        needs.sort_unstable();
        needs.dedup();
        let id = *self.operator_ids.entry((manner, needs)).or_insert_with_key(|(manner, needs)| {
            let (id, manner, needs) = (OperatorId(self.operators.len()), manner.clone(), needs.clone());
            needs.iter().for_each(|need| self.users[need.0].push(id));
            self.operators.push(Operator {
                manner,
                needs,
                gives: Vec::new(),
                rolled: false,
                is_last_resort: false,
                token: None,
                company: None,
            });
            id
        });
        if !self[id].gives.contains(&gives) {
            self.operators[id.0].gives.push(gives);
            self.facts[gives.0].givers.push(id);
        }
        &mut self.operators[id.0]
    }
}

fn may_meet(outcome: &Outcome, need: &Need) -> bool {
    if let Outcome::Is(value) = outcome { need.accepts(value) } else { true }
}
