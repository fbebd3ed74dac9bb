//! Chance, and what is to come: dice, timers and questions.

use rhai::Dynamic;

use super::{Call, Function, Parameter::*};
use crate::{
    limits,
    script::{Reply, budget::Limit, complaint, fault::clipped},
    state::Question,
    world::{Prop, Value},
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

/// The count, sides and bonus that a text such as "3d4+1" gives, or what is wrong with it.
pub fn dice(text: &str) -> Result<(i64, i64, i64), String> {
    let bare = text.replace(' ', "").to_ascii_lowercase();
    let read = || {
        let (count, rest) = bare.split_once('d')?;
        let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let or = |digits: &str, default| {
            if digits.is_empty() { Some(default) } else { digits.parse::<i32>().ok().map(i64::from) }
        };
        Some((or(count, 1)?, or(sides, 0)?, or(bonus, 0)?)).filter(|&(count, sides, _)| count >= 0 && sides >= 1)
    };
    match read() {
        Some((count, ..)) if count > limits::DICE => Err(format!("one roll is limited to {} dice", limits::DICE)),
        Some(dice) => Ok(dice),
        None => Err(format!("`{}` is not dice such as \"2d6\" or \"d20+1\"", clipped(text))),
    }
}

fn roll(call: &Call) -> Reply {
    let (count, sides, bonus) = dice(&call.text(0)?).or_else(complaint)?;
    call.host.budget.spend(count as u64);
    if call.stage.state().is_abstract() {
        let results = count * (sides - 1) + 1;
        let is_followed = call.stage.state().log().is_some_and(|log| results <= 6 || !log.hides_rolls);
        let total = if is_followed { choose(call, results) } else { None };
        return Ok(total.map_or_else(|| call.host.derived(), |above_least| (count + bonus + above_least).into()));
    }
    let mut dice = call.stage.state_mut().draw(call.stage.me.get(), Prop::ROLLS);
    let total = (0..count).try_fold(bonus, |total, _| call.stage.roll(&mut dice, sides).map(|face| total + face));
    total.map(Dynamic::from).or_else(|halt| call.host.leave(halt))
}

/// In a run that stands for every seed, one of so many results, unless they are too many to try.
pub(super) fn choose(call: &Call, results: i64) -> Option<i64> {
    const MOST: i64 = 20;
    let state = call.stage.state();
    Some(state.log().filter(|_| results <= MOST)?.choose(results as u32).into())
}

fn pick(call: &Call) -> Reply {
    let len = call.len(0)? as i64;
    if len == 0 {
        return complaint("there is nothing to pick from an empty array");
    }
    if call.stage.state().is_abstract() {
        let at = choose(call, len);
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
        return Ok(if choose(call, 2) == Some(0) { Dynamic::UNIT } else { call.host.derived() });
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
