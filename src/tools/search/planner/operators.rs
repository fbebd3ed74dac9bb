//! Turns the learner's cases into a model. A change needs whatever it failed without.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    drops::{add_drops, at_each_place},
    known::elsewhere,
    learner::{Case, Learner, hash},
    model::{Manner, Model, Need, Outcome, Var},
    trial::{Change, DROPPED, PLACE, Part, Read},
    zones::{Bans, add_zones},
};
use crate::{
    actions::go::GO,
    game::Move,
    state::{Field, State},
    tools::search::texts,
    world::{self, Classes, Id, Prop, Trigger, Value},
};

/// `state` is the one that the experiments were made from.
pub fn model(learner: &Learner, state: &State) -> Model {
    let given = learner.cases.iter().flat_map(fresh).map(|(_, change)| (change.field, &change.after)).collect();
    let mut builder = Builder {
        model: Model::default(),
        given,
        spills: Vec::new(),
        bans: Bans::default(),
        first_walks: FxHashMap::default(),
        ways: FxHashMap::default(),
        learner,
        state,
    };
    builder.model.restless = learner.cases.iter().flat_map(|case| restless(case, state)).collect();
    let spoilers = learner.cases.iter().flat_map(|case| {
        let others =
            case.trace.changes.iter().enumerate().filter(|(_, it)| !matches!(it.field, Field::Value(_, Prop::VISITED)));
        let others = others.fold(0, |bits, (bit, _)| bits | 1 << bit) & case.fresh;
        case.verdicts.iter().filter(move |verdict| others & !verdict.kept != 0)
    });
    let needed: FxHashSet<_> = spoilers.map(|verdict| verdict.field).collect();
    let mut cases: Vec<_> = learner.cases.iter().collect();
    cases.sort_by_cached_key(|case| oddness(case, state));
    for case in cases {
        let is_of_use = |(_, change): &(usize, &Change)| {
            !matches!(change.field, Field::Value(_, Prop::VISITED)) || needed.contains(&change.field)
        };
        fresh(case).filter(is_of_use).for_each(|(bit, change)| builder.add_operator(case, bit, change));
    }
    let mut model = builder.model;
    let can_shine = |&id: &Id| {
        state.flag(id, Prop::LIGHT) || model.find(Var::Field(Field::Value(id, Prop::LIGHT)), true.into()).is_some()
    };
    model.lights = state.world().all(Classes::THINGS).filter(can_shine).collect();
    let is_held = |id: Id| learner.known.has(Field::Value(id, Prop::AT), &Value::Thing(state.player()));
    model.handled = state.world().all(Classes::THINGS).filter(|&id| is_held(id)).collect();
    add_drops(&mut model, state);
    for (walk, thing) in builder.spills {
        model.slippery.insert(thing);
        builder.bans.entry(walk).and_modify(|banned| banned.push(thing));
    }
    add_zones(&mut model, state, &builder.bans);
    model.bans = builder.bans;
    for (thing, holder) in model.facts.iter().filter_map(|fact| fact.var.thing().zip(fact.holder())).collect::<Vec<_>>()
    {
        model.add_view(state, thing, holder);
    }
    learner.subjects.fixtures.iter().for_each(|&(thing, place)| model.add_fixture(thing, place));
    model
}

/// A case that has not been varied has none, as they would seem to need nothing.
fn fresh(case: &Case) -> impl Iterator<Item = (usize, &Change)> {
    case.trace.changes.iter().enumerate().filter(|(bit, _)| case.is_begun && case.fresh >> bit & 1 == 1)
}

/// The nouns of a case's move that play no part in what it does, as the lamp in `cross lamp`.
fn idle_nouns<'c>(case: &'c Case, state: &'c State) -> impl Iterator<Item = Id> + 'c {
    let command = if let Part::Action(Move::Command(command)) = &case.setup.part { Some(command) } else { None };
    command.into_iter().flat_map(move |command| {
        let plays_part = move |&id: &Id| {
            case.trace.changes.iter().any(|change| change.field.owner() == id || change.after.thing() == Some(id))
                || case.trace.looked_at.contains(&id)
                || state.definition(id).has_hook(Trigger::Before(Some(command.verb)))
        };
        command.nouns.iter().flatten().copied().chain(command.second).filter(move |id| !plays_part(id))
    })
}

/// Orders cases so that the move comes first which a person would type.
fn oddness(case: &Case, state: &State) -> (usize, bool, bool, usize) {
    let Part::Action(Move::Command(command)) = &case.setup.part else { return Default::default() };
    let is_go = command.verb == GO.verb();
    (idle_nouns(case, state).count(), !is_go, command.second.is_some(), command.verb.index())
}

/// The fields of characters that a case changes by chance, or whatever the player does.
fn restless<'c>(case: &'c Case, state: &'c State) -> impl Iterator<Item = Field> + 'c {
    let is_restless = move |&(bit, change): &(usize, &Change)| {
        let Field::Value(who, prop) = change.field else { return false };
        let is_unprovoked = case.verdicts.iter().all(|it| it.kept >> bit & 1 == 1 || it.field == change.field);
        let is_harm = [Prop::HP, Prop::DEAD].contains(&prop) || change.after == Value::Nothing;
        let is_others = state.is(who, Classes::OTHERS) && !is_harm;
        is_others
            && (case.trace.rolled
                || (is_unprovoked && case.setup.values.iter().all(|(field, _)| *field == change.field)))
    };
    fresh(case).filter(|_| matches!(case.setup.part, Part::Phase(_))).filter(is_restless).map(|(_, it)| it.field)
}

struct Builder<'b> {
    model: Model,
    /// Each value that some case gives a field.
    given: FxHashSet<(Field, &'b Value)>,
    bans: Bans,
    /// The walks on which a thing is left behind.
    spills: Vec<((Id, Id), Id)>,
    /// The first move that was found to lead from one place to another.
    first_walks: FxHashMap<(Id, Id), Move>,
    /// By a hash of what a run changes and of one of those changes, the needs of each move that is known to do that.
    ways: FxHashMap<u64, Vec<Vec<Need>>>,
    learner: &'b Learner,
    state: &'b State,
}

impl Builder<'_> {
    fn add_operator(&mut self, case: &Case, bit: usize, change: &Change) {
        let manner = match (&case.setup.part, change.after.thing()) {
            (Part::Action(step), to) => {
                let step = if texts::is_open(step) { texts::with_any_text(step) } else { step.clone() };
                match to.filter(|_| change.field == PLACE) {
                    Some(to) => Manner::Walk(step, case.setup.place, to),
                    None => Manner::Act(step),
                }
            }
            (Part::Phase(_), _) => Manner::Wait,
            (Part::Goal, _) => Manner::Follows,
        };
        if let Manner::Walk(Move::Command(_), from, to) = manner {
            self.note_bans(case, from, to);
        }
        if let (Some(thing), &Change { field: PLACE, after: Value::Thing(to), .. }) =
            (Var::Field(change.field).thing(), &case.trace.changes[0])
            && change.before.thing() == Some(self.state.player())
            && change.after.thing() != Some(to)
            && matches!(manner, Manner::Act(Move::Command(_)))
            && !case.trace.rolled
        {
            self.spills.push(((case.setup.place, to), thing));
        }
        let was_read =
            case.trace.reads.iter().any(|read| matches!(*read, Read::Field(field, _) if field == change.field));
        let outcome = match change.step().filter(|_| was_read && self.learner.known.is_counter(change.field)) {
            Some(step) => Outcome::Counts(step > 0),
            None => Outcome::Is(change.after.clone()),
        };
        let mut needs = self.preconditions(case);
        needs.extend(self.place(case, bit, change));
        let mut fields: Vec<_> = case.verdicts.iter().filter(|it| it.kept >> bit & 1 == 0).map(|it| it.field).collect();
        fields.sort_unstable();
        fields.dedup();
        needs.extend(fields.into_iter().filter_map(|field| self.sampled(case, bit, field)));
        if self.has_plainer_way(case, change, &needs) {
            return;
        }

        // Another change that leaves a need unmet keeps it from counting twice.
        let spoils = |other: &&Change| {
            let is_spoilt = |need: &Need| need.var == Var::Field(other.field) && !need.accepts(&other.after);
            other.field != PLACE && !self.learner.known.is_counter(other.field) && needs.iter().any(is_spoilt)
        };
        let is_lasting = |other: &&Change| !self.given.contains(&(other.field, &other.before));
        let is_counted = matches!(outcome, Outcome::Counts(_)) && manner != Manner::Wait;
        let token = case.trace.changes.iter().filter(|_| is_counted).filter(spoils).filter(is_lasting);
        let token = token.min_by_key(|other| Var::Field(other.field).thing().is_some());
        let token = token.map(|other| self.model.need(Need::is(Var::Field(other.field), other.after.clone())));

        let (fact, company) = (self.model.fact(Var::Field(change.field), outcome), self.company(case, bit));
        for needs in at_each_place(needs, case.places.len()) {
            let needs: Vec<_> = needs.into_iter().map(|need| self.model.need(need)).collect();
            let operator = self.model.add(manner.clone(), needs, fact);
            operator.rolled |= case.trace.rolled;
            operator.is_last_resort |=
                matches!(case.setup.part, Part::Action(Move::Answer(_))) && case.trace.changes[0].field == PLACE;
            operator.token = operator.token.or(token);
            operator.company = operator.company.or(company);
        }
    }

    /// The wanderer whom a case has brought in, and without whom a change does not come about.
    fn company(&self, case: &Case, bit: usize) -> Option<Id> {
        let is_needed = |field: &Field| case.verdicts.iter().any(|it| it.field == *field && it.kept >> bit & 1 == 0);
        let fields = case.setup.values.iter().map(|(field, _)| *field).filter(|it| self.model.restless.contains(it));
        fields
            .filter(is_needed)
            .map(Field::owner)
            .next_back()
            .filter(|&who| who != case.trace.changes[bit].field.owner())
    }

    /// Whether an earlier move makes the very same changes, and needs no more. If not, this one is noted.
    fn has_plainer_way(&mut self, case: &Case, change: &Change, needs: &[Need]) -> bool {
        let changes: Vec<_> = case.trace.changes.iter().map(|change| (change.field, &change.after)).collect();
        let sort = std::mem::discriminant(&case.setup.part);
        let ways = self.ways.entry(hash((sort, changes, change.field, &change.after, case.trace.rolled))).or_default();
        let is_implied = |other: &Need| {
            let mut own = needs.iter().filter(|need| need.var == other.var);
            own.any(|need| (other.otherwise || !need.otherwise) && need.good.iter().all(|value| other.accepts(value)))
        };
        let has_one = ways.iter().any(|way| way.iter().all(is_implied));
        // Whatever is needed where it lies, or in hand, is in sight but for the dark.
        let is_implicit = |need: &&Need| {
            let is_fixed = |id: Id| self.learner.known.values(Field::Value(id, Prop::AT)).is_empty();
            matches!(need.var, Var::Sees(_)) || need.var.thing().is_some_and(is_fixed)
        };
        let is_odd = idle_nouns(case, self.state).next().is_some();
        let has_one =
            has_one || (is_odd && ways.iter().any(|way| way.iter().filter(|it| !is_implicit(it)).all(is_implied)));
        ways.extend((!has_one).then(|| needs.to_vec()));
        has_one
    }

    /// A thing is banned from a walk if that has failed for carrying it, and has never been seen to work so.
    fn note_bans(&mut self, case: &Case, from: Id, to: Id) {
        let held = Value::Thing(self.state.player());
        let tried = case.verdicts.iter().filter(|it| it.tried == held && it.kept & 1 == 0 && !case.trace.rolled);
        let banned: Vec<_> = tried.filter_map(|verdict| Var::Field(verdict.field).thing()).collect();
        let is_carried = |thing: Id| {
            let at = Field::Value(thing, Prop::AT);
            case.verdicts.iter().any(|it| it.field == at && (it.own == held || (it.tried == held && it.kept & 1 == 1)))
        };
        let is_other_way = |step: &Move| !matches!(&case.setup.part, Part::Action(own) if own == step);
        let Part::Action(step) = &case.setup.part else { return };
        let first = self.first_walks.entry((from, to)).or_insert_with(|| step.clone());
        let known = self.bans.entry((from, to)).or_insert_with(|| banned.clone());
        known.retain(|&thing| banned.contains(&thing) || !(is_carried(thing) || is_other_way(first)));
        known.extend(
            banned.into_iter().filter(|thing| !known.contains(thing) && !is_other_way(first)).collect::<Vec<_>>(),
        );
    }

    /// What it takes to make a case's move at all.
    fn preconditions(&self, case: &Case) -> Vec<Need> {
        let (given, player) = (&self.learner.begun[case.subject].given, Value::Thing(self.state.player()));
        let mut needs = Vec::new();
        for (field, value) in given.iter().filter(|(field, _)| !self.model.restless.contains(field)) {
            let mut need = Need { is_direct: *value != player, ..Need::is(Var::Field(*field), value.clone()) };
            if *value == DROPPED {
                let others = self.learner.known.values(*field).iter().filter(|&other| *other != DROPPED);
                (need.bad, need.otherwise) = (others.cloned().chain([Value::Nothing]).collect(), true);
            }
            needs.push(need);
        }
        if let Part::Action(Move::Command(command)) = &case.setup.part {
            let nouns = [command.nouns.as_ref().map(|nouns| nouns[0]), command.second].into_iter().zip(command.needs);
            let must_see = nouns.filter_map(|(noun, need)| noun.filter(|_| need != world::Need::Known));
            needs.extend(must_see.map(|noun| Need::is(Var::Sees(noun), true)));
        }
        needs
    }

    fn place(&self, case: &Case, bit: usize, change: &Change) -> Option<Need> {
        let subject = &self.learner.begun[case.subject];
        let is_anywhere = |(field, value): &(Field, Value)| {
            let is_holder = |id: Id| id != self.state.player() && !self.state.is(id, Classes::LOCATIONS);
            self.model.restless.contains(field) || value.thing().is_some_and(is_holder)
        };
        let is_bound = |given: &(Field, Value)| given.1.thing() == Some(case.setup.place) && !is_anywhere(given);
        let here = Need::is(Var::PLACE, Some(case.setup.place));
        let good = case.places.iter().filter(|(_, kept)| kept >> bit & 1 == 1);
        let good: Vec<_> = good.map(|&(place, _)| Value::Thing(place)).collect();
        match case.trace.changes[0].field {
            _ if change.field != PLACE && matches!(case.setup.part, Part::Action(Move::Answer(_))) => None,
            PLACE
                if matches!(case.setup.part, Part::Action(_)) && (change.field == PLACE || case.places.is_empty()) =>
            {
                Some(here)
            }
            _ if subject.is_local => {
                (subject.given.iter().any(is_bound) || !subject.given.iter().any(is_anywhere)).then_some(here)
            }
            _ => (good.len() < case.places.len()).then(|| Need::one_of(Var::PLACE, good)),
        }
    }

    /// The need that the values tried for a field amount to, unless real play can deal with it as it comes.
    fn sampled(&self, case: &Case, bit: usize, field: Field) -> Option<Need> {
        let (player, var) = (self.state.player(), Var::Field(field));
        let (mut good, mut bad) = (Vec::new(), Vec::new());
        for verdict in case.verdicts.iter().filter(|verdict| verdict.field == field) {
            good.extend(good.is_empty().then(|| verdict.own.clone()));
            if verdict.kept >> bit & 1 == 1 { &mut good } else { &mut bad }.push(verdict.tried.clone());
        }
        let is_burden = var.thing().is_some() && bad == [Value::Thing(player)];
        let is_luck = case.trace.rolled && field.owner() == player;
        let change = &case.trace.changes[bit];
        let is_follower = change.field == field && self.learner.known.is_led(change);
        if is_burden || is_luck || is_follower || self.model.restless.contains(&field) {
            return None;
        }
        [&mut good, &mut bad].into_iter().for_each(|values| values.sort_by_key(|it| (it.int(), it.thing())));
        let has_elsewhere = |values: &[Value]| {
            let is_elsewhere = |id: Id| id != case.setup.place && self.state.is(id, Classes::LOCATIONS);
            values.iter().filter_map(Value::thing).any(is_elsewhere)
        };
        let far = Value::from(elsewhere(self.state, case.setup.place));
        let may_be_anywhere =
            case.verdicts.iter().any(|it| it.field == field && it.tried == far) && good.contains(&far);
        let otherwise = match var.thing() {
            Some(_) => !has_elsewhere(&bad) && (!bad.contains(&Value::Nothing) || may_be_anywhere),
            None => good.len() > bad.len(),
        };
        let is_near =
            !otherwise && [player, case.setup.place].iter().all(|&holder| good.contains(&Value::Thing(holder)));
        let works_elsewhere = case.places.iter().filter(|(_, kept)| kept >> bit & 1 == 1).count() > 1;
        let here = Value::Thing(case.setup.place);
        let was_brought_along = var.thing().is_some_and(|thing| self.learner.known.can_drop(thing))
            && case.setup.values.contains(&(field, here.clone()));
        if works_elsewhere && was_brought_along && !otherwise && !is_near {
            good.iter_mut().filter(|value| **value == here).for_each(|value| *value = DROPPED);
        }
        let is_near = works_elsewhere && (is_near || (was_brought_along && !otherwise));
        Some(Need { var, good, bad, otherwise, is_direct: otherwise, is_near })
    }
}
