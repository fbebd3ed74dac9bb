//! One run of the engine in a state that is made for it, and the rule that its log amounts to.

use super::{
    fields::{FieldId, ValueId},
    reader::Reader,
    rules::{Answer, Condition, Detail, Question, Rule, Rules, Tree, Walk},
};
use crate::{
    actions::talk,
    game::{Acted, Game, Move, Phase},
    stage::Act,
    state::{Access, Field, Log, Obscurity, State},
    tools::search::{Goal, moves},
    world::{Classes, Direction, Id, Prop, Value},
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Query {
    /// The action of a move.
    Act(Move),
    /// The same for a topic that is picked from a character's menu.
    Pick(Id, usize),
    /// One phase of the rest of a turn.
    Conclude(Acted, Phase),
    Sees(Id),
    /// Which directions can be typed.
    Directions,
    Goal,
    /// A part of the goal.
    Holds(String),
}

#[derive(Clone)]
pub enum Reply {
    /// The move cannot be made or fails, or what was asked is not so.
    No,
    Yes,
    /// With the number of the command as scripts see it afterwards.
    Acted(Acted, u32),
    /// The turn goes on with this phase.
    Next(Phase),
    Directions(Vec<Direction>),
    Obscure(Obscurity),
}

/// Stands in for an unknown turn. Timers are set relative to it.
const SOME_TURN: i64 = 1_000;

/// Plays a query in a state that meets the conditions, unless there is no such state.
pub fn run(rules: &mut Rules, walk: &mut Walk, query: &Query, tree: &mut Tree, path: &[Condition]) -> Option<Rule> {
    let start = walk.game.stage().state_mut().mark();
    let timers = walk.fields.id(&walk.game.stage().state(), Field::Timers);
    let loose = if rules.detail == Detail::Coarse { loose_holders(walk) } else { Vec::new() };
    let rule = match arrange(walk, timers, &loose, path) {
        Ok(unknown) => Some(play(rules, walk, query, tree, &unknown, &loose, path)),
        Err(Impossible::Surely) => None,
        Err(Impossible::AsTried) => Some(obscure(path)),
    };
    walk.game.stage().state_mut().roll_back(start);
    rule
}

/// The items that can hold others and have been found to move. They nest in too many ways to follow.
fn loose_holders(walk: &Walk) -> Vec<Id> {
    let state = walk.game.stage().state();
    let holder = |&id: &FieldId| match walk.fields.info(id).field {
        Field::Value(thing, Prop::AT) if is_receptacle(&state, thing) && !state.flag(thing, Prop::ENTERABLE) => {
            Some(thing)
        }
        _ => None,
    };
    walk.fields.varying.iter().filter_map(holder).collect()
}

fn is_receptacle(state: &State, id: Id) -> bool {
    state.is(id, Classes::ITEMS) && state.definition(id).is_holder()
}

fn obscure(path: &[Condition]) -> Rule {
    Rule { conditions: path.to_vec(), writes: Vec::new(), reply: Reply::Obscure(Obscurity::Unknown(None)) }
}

/// The conditions would put a thing inside itself.
enum Impossible {
    Surely,
    /// Other values that meet them might not.
    AsTried,
}

/// Gives each field that the conditions mention a value that meets them, and returns those that are left unknown.
fn arrange(walk: &Walk, timers: FieldId, loose: &[Id], path: &[Condition]) -> Result<Vec<Field>, Impossible> {
    let (fields, mut state) = (&*walk.fields, walk.game.stage().state_mut());
    // Where no condition says otherwise, a loose holder is inside nothing, so that putting things in it closes no circle.
    for &holder in loose {
        if state.holder(holder).is_some_and(|outer| is_receptacle(&state, outer)) {
            state.set(holder, Prop::AT, Value::Nothing);
        }
    }
    let mut chosen = Vec::<(FieldId, ValueId)>::new();
    for &(question, _) in path {
        if let Question::Read(id, _) = question
            && chosen.iter().all(|&(other, _)| other != id)
        {
            // A location is the holder that is least likely to close a circle.
            let value = walk.allowed(id, path).min_by_key(|&value| fields.is_thing(value));
            chosen.push((id, value.expect("a branch is taken only for a value that leads there")));
        }
    }
    let (mut unknown, mut inside) = (Vec::new(), Vec::new());
    for &(id, value) in chosen.iter().filter(|&&(id, _)| id != timers) {
        match (fields.info(id).field, value) {
            (field, ValueId::UNKNOWN) => {
                unknown.push(field);
                state.set_field(field, SOME_TURN.into());
            }
            (Field::Value(thing, Prop::AT), _) if fields.is_thing(value) => {
                inside.extend(fields.value(value).thing().map(|holder| (thing, holder)));
                state.set(thing, Prop::AT, Value::Nothing);
            }
            (field, _) => state.set_field(field, fields.value(value).clone()),
        }
    }
    let waiting = chosen.iter().find(|&&(id, _)| id == timers).map_or(fields.info(timers).start, |&(_, value)| value);
    state.set_field(Field::Timers, fields.value(waiting).clone());
    for (thing, holder) in inside {
        // `can_hold` would not do, as it trusts a flag that a made-up state need not have set.
        let circle: Vec<_> = [holder].into_iter().chain(state.holders(holder)).collect();
        if circle.contains(&thing) {
            let choice =
                |link: Id| chosen.iter().find(|&&(id, _)| fields.info(id).field == Field::Value(link, Prop::AT));
            let can_move = |link: Id| fields.find(Field::Value(link, Prop::AT)).is_some_and(|info| info.varies);
            let has_other_holder =
                |&link: &Id| choice(link).is_some_and(|&(id, _)| walk.allowed(id, path).nth(1).is_some());
            match circle.iter().find(|&&link| can_move(link) && choice(link).is_none()) {
                Some(&free) => state.set(free, Prop::AT, Value::Nothing),
                None if circle.iter().any(has_other_holder) => return Err(Impossible::AsTried),
                None => return Err(Impossible::Surely),
            }
        }
        state.set(thing, Prop::AT, holder);
    }
    Ok(unknown)
}

fn play(
    rules: &mut Rules,
    walk: &mut Walk,
    query: &Query,
    tree: &mut Tree,
    unknown: &[Field],
    loose: &[Id],
    path: &[Condition],
) -> Rule {
    let (goal, command) = (walk.goal, rules.command(walk.command));
    let mark = walk.game.stage().state_mut().mark();
    let existing = walk.game.stage().state().ids().len();
    let (hides_contents, hides_timers) = (rules.detail != Detail::Fine, !rules.follows_timers);
    let (hides_rolls, stand_ins) = (rules.detail == Detail::Coarse, walk.fields.stand_ins.ids.clone());
    let choices = path.iter().filter_map(|condition| match *condition {
        (Question::Choice(_), Answer::Number(choice)) => Some(choice),
        _ => None,
    });
    let prepare = |log: &mut Log| {
        (log.is_abstract, log.hides_contents, log.hides_timers) = (true, hides_contents, hides_timers);
        (log.hides_rolls, log.stand_ins) = (hides_rolls, stand_ins);
        log.loose.extend(loose);
        log.unknown.extend(unknown);
        log.choices.extend(choices);
    };
    let reply = walk.plan.logged(walk.game, prepare, |game| ask(game, query, goal, command, rules));
    let (log, mut state) = (walk.plan.log(), walk.game.stage().state_mut());
    let mut reply = log.obscurity().map_or(reply, Reply::Obscure);
    let has_effect = matches!(reply, Reply::Yes | Reply::Acted(..) | Reply::Next(_));
    let mut after = if has_effect { written(log, &state, existing) } else { Vec::new() };
    let stand_ins = &walk.fields.stand_ins;
    let is_kept = after.iter().flat_map(|(_, value)| value).any(|value| stand_ins.is_kept_in(value));
    if is_kept || state.ids().skip(existing).any(|made| stand_ins.of(&state, made).is_none()) {
        (reply, after) = (Reply::Obscure(log.obscurity().unwrap_or(Obscurity::Creation)), Vec::new());
    }
    let targets: Vec<_> = after.iter().map(|&(field, _)| stand_ins.sharing(&state, field)).collect();
    state.roll_back(mark);
    drop(state);
    rules.rolled |= after.iter().any(|(field, _)| matches!(field, Field::Value(_, Prop::FIGHTS | Prop::ROLLS)));

    let mut reader = Reader::new(walk, tree, unknown);
    reader.read_log();
    let mut writes = Vec::new();
    if reader.met_stand_in {
        reply = Reply::Obscure(Obscurity::Creation);
    } else {
        for ((field, value), targets) in after.into_iter().zip(targets) {
            writes.extend(targets.into_iter().map(|target| reader.write(field, target, value.clone())));
        }
    }
    let conditions = reader.conditions;
    rules.watches_commands |=
        conditions.iter().any(|&(question, _)| question == Question::Command) && matches!(query, Query::Conclude(..));
    // A run that goes another way than its like did has read something without logging it.
    debug_assert!(conditions.starts_with(path) || matches!(reply, Reply::Obscure(_)));
    if conditions.starts_with(path) { Rule { conditions, writes, reply } } else { obscure(path) }
}

/// Each field that a run wrote, with its value unless that is unknown. It places any thing after the `existing`.
fn written(log: &Log, state: &State, existing: usize) -> Vec<(Field, Option<Value>)> {
    let places = state.ids().skip(existing).map(|made| Field::Value(made, Prop::AT));
    let mut after: Vec<_> = places.map(|field| (field, Some(state.field(field)))).collect();
    for entry in &log.entries {
        if let Access::Write(field) | Access::Add(field) = entry.access
            && after.iter().all(|&(other, _)| other != field)
        {
            after.push((field, (!log.unknown.contains(&field)).then(|| state.field(field))));
        }
    }
    // A phase sets off at most one timer. So any queue is covered by the empty one and each of its timers alone.
    if log.hides_timers
        && let Some((_, queue)) = after.iter_mut().find(|(field, _)| *field == Field::Timers)
    {
        *queue = Some(Value::Nothing);
        after.extend(state.each_timer_due().map(|due| (Field::Timers, Some(due))));
    }
    after
}

fn ask(game: &Game, query: &Query, goal: Goal, command: Act, rules: &mut Rules) -> Reply {
    let stage = game.stage();
    let mut act = |step: &Move| game.act(step).map_or(Reply::No, |(acted, act)| Reply::Acted(acted, rules.number(act)));
    game.host.refuel();
    let is_so = match query {
        Query::Act(step) => return act(step),
        &Query::Pick(who, topic) => {
            let is_talking = stage.state().partner() == Some(who);
            let is_offered = is_talking && talk::is_open(stage, who, topic).unwrap_or(false);
            return if is_offered { act(&Move::Command(talk::pick(stage, who, topic))) } else { Reply::No };
        }
        Query::Directions => return Reply::Directions(moves::directions(stage)),
        &Query::Conclude(acted, phase) => match game.play_phase(acted, phase, command) {
            Some(Some(next)) => return Reply::Next(next),
            played => played.is_some(),
        },
        &Query::Sees(id) => id == stage.player().id || stage.sees(stage.player().id, id).unwrap_or(false),
        Query::Goal => goal.holds(game),
        Query::Holds(code) => Goal::Condition(&crate::diagnostic::Source::new("", code.clone())).holds(game),
    };
    if is_so { Reply::Yes } else { Reply::No }
}
