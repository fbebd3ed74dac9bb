//! Chance, and what is to come: dice, timers and questions.

use rhai::Dynamic;

use super::{Call, Function, Parameter::*};
use crate::{
    limits,
    script::{Reply, budget::Limit, complaint},
    state::Question,
    world::{Prop, Roll, Value},
};

pub const FUNCTIONS: &[Function] = &[
    Function {
        name: "roll",
        parameters: &[("dice", Dice)],
        returns: "int",
        changes: true,
        doc: "Rolls dice such as `\"2d6\"`, `\"d20\"` or `\"3d4+1\"`.",
        run: roll,
    },
    Function {
        name: "pick",
        parameters: &[("array", Array)],
        returns: "?",
        changes: false,
        doc: "One of the array's values, at random. It is for wording: it uses no dice, and `@rolls` does not steer it.",
        run: pick,
    },
    Function {
        name: "ask",
        parameters: &[("prompt", Shown), ("choices", Array), ("handler", Handler(1))],
        returns: "",
        changes: true,
        doc: "Ends the turn with a question. The handler gets the choice (a text, a whole number or an entity) or, with `[]`, any text.",
        run: ask,
    },
    Function {
        name: "schedule",
        parameters: &[("turns", Int), ("handler", Handler(0))],
        returns: "",
        changes: true,
        doc: "Calls the handler after this many more turns, with the same `me`. With 0 it is called at the end of this one.",
        run: schedule,
    },
    Function {
        name: "cancel",
        parameters: &[("handler", Handler(0))],
        returns: "",
        changes: true,
        doc: "Drops every timer that would call the handler.",
        run: cancel,
    },
    Function {
        name: "turns_until",
        parameters: &[("handler", Handler(0))],
        returns: "?",
        changes: false,
        doc: "The turns left on the handler's soonest timer, or `()` without one.",
        run: turns_until,
    },
];

fn roll(call: &Call) -> Reply {
    let (stage, roll) = (call.stage, Roll::parse(&call.text(0)?).or_else(complaint)?);
    call.host.budget.spend(roll.count as u64);
    if stage.state().is_abstract() {
        let is_followed = stage.state().log().is_some_and(|log| roll.results() <= 6 || !log.hides_rolls);
        let total = if is_followed { stage.choose(roll.results()) } else { None };
        return Ok(total.map_or_else(|| call.host.derived(), |above_least| (roll.least() + above_least).into()));
    }
    let mut dice = stage.state_mut().draw(stage.me.get(), Prop::ROLLS);
    stage.total(&mut dice, roll).map(Dynamic::from).or_else(|halt| call.host.leave(halt))
}

fn pick(call: &Call) -> Reply {
    let len = call.len(0)? as i64;
    if len == 0 {
        return complaint("there is nothing to pick from an empty array");
    }
    if call.stage.state().is_abstract() {
        let at = call.stage.choose(len);
        return at.map_or_else(|| call.host.obscure(), |at| call.member(0, at as usize));
    }
    call.stage.note(|moment| moment.picks += 1);
    let face = call.stage.state().wording_dice(call.stage.me.get(), call.stage.moment.get().picks).face(len);
    call.member(0, face as usize - 1)
}

fn ask(call: &Call) -> Reply {
    let choices = if call.args[1].is_unit() { Vec::new() } else { call.array(1)? };
    let choices = choices.iter().map(|choice| match call.host.to_stored(choice)? {
        kept @ (Value::Text(_) | Value::Int(_) | Value::Thing(_)) => Ok(kept),
        _ => Ok(call.host.display(choice)?.as_str().into()),
    });
    let question = Question {
        // Questions that differ only in their wording are one to a proof.
        prompt: if call.stage.state().is_abstract() { "".into() } else { call.text(0)?.as_str().into() },
        choices: choices.collect::<Reply<_>>()?,
        handler: call.handler(2)?,
    };
    if !call.stage.is_over() {
        call.stage.state_mut().add_question(question);
    }
    within_limit(call, call.stage.state().asking())
}

/// What this command has yet to add to `turn`.
fn turns_to_come(call: &Call) -> i64 {
    call.stage.moment.get().will_count.into()
}

fn schedule(call: &Call) -> Reply {
    let turns = call.int(0)?;
    if turns < 0 {
        return complaint(format!("a timer cannot run for {turns} turns"));
    }
    let handler = call.handler(1)?;
    let waiting = call.stage.state_mut().schedule(turns.saturating_add(turns_to_come(call)), handler);
    within_limit(call, waiting)
}

fn turns_until(call: &Call) -> Reply {
    let function = call.handler(0)?.function;
    if call.stage.state().log().is_some_and(|log| log.hides_timers) {
        return Ok(if call.stage.choose(2) == Some(0) { Dynamic::UNIT } else { call.host.derived() });
    }
    let turns = call.stage.state().turns_until(&function);
    Ok(turns.map_or(Dynamic::UNIT, |turns| turns.saturating_sub(turns_to_come(call)).into()))
}

fn cancel(call: &Call) -> Reply {
    let function = call.handler(0)?.function;
    call.stage.state_mut().cancel_timers(&function);
    Ok(Dynamic::UNIT)
}

fn within_limit(call: &Call, waiting: usize) -> Reply {
    if waiting > limits::PENDING { call.host.budget.exceed(Limit::Pending) } else { Ok(Dynamic::UNIT) }
}
