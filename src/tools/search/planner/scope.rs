//! What the search for one milestone may do, and what it tells states apart by. It starts narrow, and widens on failure.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{
    agenda::Agenda,
    model::{FactId, Manner, Model, NeedId, OperatorId, Outcome, Var},
    trial::DROPPED,
};
use crate::{
    state::{Field, State},
    world::{Classes, Id, Prop, Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    /// The facts of the relaxed plan.
    Plan,
    /// Also other ways to those, whatever has stood in the way, and holders that move by themselves.
    Obstacles,
    /// Also putting things in any holder, and down where something happens.
    Stowing,
    /// Also putting things down anywhere.
    Anywhere,
}

/// Of the other ways to a fact, the cheapest few are taken up.
const OTHER_WAYS: usize = 3;

/// What a search has met that kept it from its plan.
#[derive(Default)]
pub struct Obstacles {
    pub vars: FxHashSet<Var>,
    pub places: FxHashSet<Id>,
    /// What it would have taken to go on from states in which the scope offered no way.
    pub facts: FxHashSet<FactId>,
}

pub struct Scope {
    pub width: Width,
    pub has_fight: bool,
    /// A need that costs this much in the relaxation is too far off to be of help.
    pub horizon: u64,
    pub facts: FxHashSet<FactId>,
    /// The fields that tell states apart, besides the place and what is carried.
    pub fields: Vec<Field>,
    /// The operators that give any of the facts, but for walks.
    pub acts: Vec<OperatorId>,
    /// For each place, the walks from it.
    pub walks: FxHashMap<Id, Vec<OperatorId>>,
    /// The places at which things may be put down.
    pub sites: FxHashSet<Id>,
    /// The counters that run out as turns pass or are spent, each with whether it rises.
    pub resources: Vec<(Field, bool)>,
    /// The flags that decide whether those do.
    pub switches: FxHashSet<Var>,
    /// The wanderers who are sought out, as the plan needs them.
    pub company: Vec<Id>,
}

impl Scope {
    pub fn new(
        model: &Model,
        agenda: &Agenda,
        state: &State,
        targets: &[NeedId],
        width: Width,
        met: &Obstacles,
    ) -> Self {
        let (facts, fields, acts, walks, sites, resources, company, switches) = Default::default();
        let scope = Self {
            width,
            has_fight: false,
            horizon: agenda.relaxed.cost(targets[0]).saturating_mul(2).saturating_add(200),
            facts,
            fields,
            acts,
            walks,
            sites,
            resources,
            company,
            switches,
        };
        let mut builder = Builder { scope, model, agenda, state, vars: FxHashSet::default() };
        // The parts of the goal that have been met are left alone for as long as may be.
        builder.vars.extend(targets.iter().map(|&target| model[target].var));
        for &target in &targets[1..] {
            if let Var::Zone(thing) = model[target].var {
                builder.add_fact(Var::at(thing), DROPPED);
                builder.add_var(Var::at(thing));
            }
        }
        let targets = if width >= Width::Stowing { targets } else { &targets[..1] };
        builder.add_plan(targets.to_vec());
        builder.add_resources();
        builder.add_lifts();
        let plan = agenda.relaxed.plan(model, [targets[0]]).into_iter();
        builder.scope.has_fight =
            plan.filter_map(|need| agenda.relaxed.support(need)).any(|(_, it)| is_blow(model, it));
        if builder.scope.has_fight {
            builder.add_var(Var::Field(Field::Value(state.player(), Prop::HP)));
        }
        if width >= Width::Obstacles {
            met.vars.iter().for_each(|&var| builder.add_var(var));
            builder.add_other_ways(targets);
            builder.vars.extend(met.facts.iter().map(|&fact| model[fact].var));
            builder.scope.facts.extend(&met.facts);
            builder.add_holders();
            builder.add_company(targets[0]);
        }
        let Builder { mut scope, vars, .. } = builder;
        scope.sites.extend(met.places.iter().copied().chain([state.here()]));
        let is_counted = |var: Var| {
            let mut counts = model.facts_of(var).iter().filter(|&&it| matches!(model[it].outcome, Outcome::Counts(_)));
            counts.clone().next().is_none()
                || counts.any(|fact| scope.facts.contains(fact))
                || var == Var::Field(Field::Value(state.player(), Prop::HP))
        };
        let fields = vars
            .into_iter()
            .map(|var| if let Var::Zone(thing) = var { Var::at(thing) } else { var })
            .filter(|&var| var != Var::PLACE && is_counted(var));
        scope.fields = fields.filter_map(|var| if let Var::Field(field) = var { Some(field) } else { None }).collect();
        scope.fields.push(Field::Questions);
        scope.fields.sort_unstable();
        scope.fields.dedup();
        for id in model.operator_ids() {
            match model[id].manner {
                Manner::Walk(_, from, to) => {
                    let walks = scope.walks.entry(from).or_default();
                    let is_like = |other: &OperatorId| match (&model[*other].manner, &model[id].manner) {
                        (Manner::Walk(a, _, other_to), Manner::Walk(b, ..)) if *other_to == to => {
                            a == b || (model[*other].needs == model[id].needs && !model[*other].rolled)
                        }
                        _ => false,
                    };
                    walks.extend((!walks.iter().any(is_like)).then_some(id));
                }
                Manner::Act(_) if scope.allows(model, id) => scope.acts.push(id),
                _ => {}
            }
        }
        scope
    }

    /// A hash of all that a state is known by, but for its place.
    pub fn look(&self, state: &State) -> u64 {
        let mut hasher = FxBuildHasher.build_hasher();
        self.fields.iter().for_each(|&field| state.field(field).hash(&mut hasher));
        state.contents(state.player()).hash(&mut hasher);
        self.company.iter().any(|&who| state.is_within(who, state.here())).hash(&mut hasher);
        hasher.finish()
    }

    pub fn allows(&self, model: &Model, operator: OperatorId) -> bool {
        !matches!(model[operator].manner, Manner::Act(_))
            || model[operator].gives.iter().any(|fact| self.facts.contains(fact))
    }
}

/// Whether an operator may wound or kill somebody.
fn is_blow(model: &Model, operator: OperatorId) -> bool {
    let harms = |&fact: &FactId| matches!(model[fact].var, Var::Field(Field::Value(_, Prop::HP | Prop::DEAD)));
    model[operator].rolled && model[operator].gives.iter().any(harms)
}

struct Builder<'b> {
    scope: Scope,
    model: &'b Model,
    agenda: &'b Agenda,
    state: &'b State,
    vars: FxHashSet<Var>,
}

impl Builder<'_> {
    /// Adds the relaxed plan for some needs. What holds already is included, as it may have to be had again.
    fn add_plan(&mut self, needs: Vec<NeedId>) {
        let (model, relaxed) = (self.model, &self.agenda.relaxed);
        for need in relaxed.plan(model, needs.into_iter().filter(|&need| relaxed.cost(need) < self.scope.horizon)) {
            let var = model[need].var;
            self.vars.insert(var);
            match (relaxed.support(need), var) {
                (Some((fact, operator)), _) => {
                    self.scope.facts.insert(fact);
                    let is_act = matches!(model[operator].manner, Manner::Act(_));
                    let place = model.place_of(operator).filter(|place| is_act && place.good.len() == 1);
                    self.scope.sites.extend(place.and_then(|place| place.good[0].thing()));
                    let is_put_down = model[fact].outcome == Outcome::Is(DROPPED);
                    self.scope.sites.extend(model[need].good.iter().filter_map(Value::thing).filter(|_| is_put_down));
                }
                (None, Var::Field(field)) if !model[need].otherwise => {
                    let is_held = var.thing().is_some_and(|thing| self.state.is_within(thing, self.state.player()));
                    self.add_fact(var, if is_held { self.held() } else { self.state.field(field) });
                }
                _ => {}
            }
        }
    }

    /// Whatever is sent in a holder must be taken out again, and the holder may have to go back for more.
    fn add_lifts(&mut self) {
        let model = self.model;
        let stowed = self.scope.facts.iter().filter_map(|&fact| model[fact].var.thing().zip(model[fact].holder()));
        let is_lift =
            |&(_, holder): &(Id, Id)| !model.drops.contains_key(&holder) && model.facts_of(Var::at(holder)).len() > 1;
        for (thing, holder) in stowed.filter(is_lift).collect::<Vec<_>>() {
            if self.state.is(holder, Classes::ITEMS) {
                self.add_var(Var::at(thing));
                self.add_var(Var::at(holder));
            }
        }
    }

    fn add_company(&mut self, target: NeedId) {
        let (relaxed, state) = (&self.agenda.relaxed, self.state);
        let supports = relaxed.plan(self.model, [target]).into_iter().filter_map(|need| relaxed.support(need));
        let names: Vec<_> = supports.filter_map(|(_, it)| self.model[it].company).map(|who| state.name(who)).collect();
        self.scope.company.extend(state.world().all(Classes::OTHERS).filter(|&id| names.contains(&state.name(id))));
    }

    fn held(&self) -> Value {
        Value::Thing(self.state.player())
    }

    fn add_fact(&mut self, var: Var, value: Value) {
        self.vars.insert(var);
        self.scope.facts.extend(self.model.find(var, value));
    }

    /// Adds every way to change a variable. A thing is only fetched, as there are countless ways to be rid of one.
    fn add_var(&mut self, var: Var) {
        let is_resource = self.scope.resources.iter().any(|&(field, _)| Var::Field(field) == var);
        match var.thing() {
            Some(_) if self.model.find(var, self.held()).is_some() => self.add_fact(var, self.held()),
            _ if is_resource || self.model.facts_of(var).is_empty() => {}
            _ => {
                let is_wound = |fact: &&FactId| {
                    var == Var::Field(Field::Value(self.state.player(), Prop::HP))
                        && self.model[**fact].outcome != Outcome::Counts(true)
                };
                self.vars.insert(var);
                self.scope.facts.extend(self.model.facts_of(var).iter().filter(|fact| !is_wound(fact)));
            }
        }
    }

    /// Finds what runs out, and adds the means of sparing it: its switches, and any light that is burning anyway.
    fn add_resources(&mut self) {
        let (model, wanted) = (self.model, self.agenda.counts(self.model));
        for (id, fact) in (0..).map(FactId).zip(&model.facts) {
            let (Var::Field(field), &Outcome::Counts(is_up)) = (fact.var, &fact.outcome) else { continue };
            let is_spent = |&giver: &OperatorId| {
                matches!(model[giver].manner, Manner::Act(_))
                    && model[giver].needs.iter().any(|&it| model[it].var == fact.var)
            };
            let is_authored = matches!(field, Field::Value(_, prop) if prop.builtin().is_none());
            if !is_up && is_authored && !wanted.contains(&id) && fact.givers.iter().all(is_spent) {
                self.scope.resources.push((field, is_up));
            }
            let is_tick = |&&giver: &&OperatorId| model[giver].manner == Manner::Wait && !model[giver].rolled;
            let Some(&tick) = fact
                .givers
                .iter()
                .filter(is_tick)
                .min_by_key(|&&it| model[it].needs.len())
                .filter(|_| !wanted.contains(&id))
            else {
                continue;
            };
            let is_set_by_hand = |&fact: &FactId| {
                let is_flag = matches!(model[fact].outcome, Outcome::Is(Value::Flag(_) | Value::Nothing));
                is_flag && model[fact].givers.iter().any(|&giver| matches!(model[giver].manner, Manner::Act(_)))
            };
            let vars = model[tick].needs.iter().map(|&need| model[need].var);
            let switches: Vec<_> =
                vars.filter(|&var| model.facts_of(var).iter().filter(|it| is_set_by_hand(it)).count() == 2).collect();
            let is_new = self.scope.resources.iter().all(|&(other, _)| other != field);
            self.scope.resources.extend((is_new && !switches.is_empty()).then_some((field, is_up)));
            self.scope.switches.extend(switches);
        }
        for var in self.scope.switches.clone() {
            self.add_var(var);
        }
        for &light in &model.lights {
            let is_at_hand = self.state.is_within(light, self.state.player());
            if is_at_hand || (!self.scope.switches.is_empty() && self.state.shines(light)) {
                self.add_fact(Var::at(light), self.held());
            }
        }
    }

    /// Adds what other operators need that give a fact in scope, or that make a walk of the plan.
    fn add_other_ways(&mut self, targets: &[NeedId]) {
        let (model, relaxed) = (self.model, &self.agenda.relaxed);
        let supports =
            relaxed.plan(model, targets.iter().copied()).into_iter().filter_map(|need| relaxed.support(need));
        let manners: FxHashSet<_> = supports.map(|(_, operator)| &model[operator].manner).collect();
        let is_other_way = |&id: &OperatorId| match model[id].manner {
            Manner::Walk(..) => manners.contains(&model[id].manner),
            Manner::Act(_) => self.scope.allows(model, id),
            _ => false,
        };
        let ways = model.operator_ids().filter(is_other_way).filter(|&id| relaxed.can_use(model, id));
        // Nothing is stowed merely in order to be taken out again.
        let is_stowing = |&need: &NeedId| {
            let is_portable = model[need].var.thing().is_some_and(|thing| model.drops.contains_key(&thing));
            is_portable && model[need].is_direct && relaxed.support(need).is_some()
        };
        let mut ways: Vec<_> = ways.filter(|&id| !model[id].needs.iter().any(is_stowing)).collect();
        ways.sort_by_cached_key(|&id| model[id].needs.iter().map(|&need| relaxed.cost(need)).max());
        let mut counts = FxHashMap::<FactId, usize>::default();
        ways.retain(|&id| {
            let mut facts = model[id].gives.iter().filter(|fact| self.scope.facts.contains(fact));
            facts.any(|&fact| *counts.entry(fact).and_modify(|count| *count += 1).or_default() < OTHER_WAYS)
        });
        self.add_plan(ways.into_iter().flat_map(|id| model[id].needs.clone()).collect());
    }

    /// Lets the things in scope be put in holders: those that something moves, or when wide enough, all.
    fn add_holders(&mut self) {
        let (model, is_wide) = (self.model, self.scope.width >= Width::Stowing);
        let is_fetched =
            |thing: &Id| model.find(Var::at(*thing), self.held()).is_some_and(|it| self.scope.facts.contains(&it));
        let things: Vec<_> = self.vars.iter().filter_map(|var| var.thing()).filter(is_fetched).collect();
        for &fact in things.iter().flat_map(|&thing| model.facts_of(Var::at(thing))) {
            let Outcome::Is(ref value @ Value::Thing(holder)) = model[fact].outcome else { continue };
            if *value == DROPPED && is_wide {
                self.scope.facts.insert(fact);
            }
            let is_lift = !model.drops.contains_key(&holder) && model.facts_of(Var::at(holder)).len() > 1;
            if self.state.is(holder, Classes::ITEMS) && (is_wide || is_lift) {
                self.scope.facts.insert(fact);
                self.add_fact(Var::Field(Field::Value(holder, Prop::OPEN)), true.into());
                is_lift.then(|| self.add_var(Var::at(holder)));
            }
        }
    }
}
