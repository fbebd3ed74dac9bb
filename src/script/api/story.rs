//! Telling the story: saying, refusing, ending, and quests.

use rhai::Dynamic;

use super::{Call, Function, Parameter::*};
use crate::{
    actions::quests,
    script::{Reply, complaint, fault::clipped, method},
    stage::{Halt, Style},
    state::{Ending, entities::Quest},
    world::Classes,
};

const QUEST: (&str, super::Parameter) = ("this", Entity(Classes::QUESTS));

pub const FUNCTIONS: &[Function] = &[
    Function {
        name: "say",
        parameters: &[("text", Shown), ("style?", Text)],
        returns: "",
        changes: true,
        doc: "Shows a paragraph. A style is `heading`, `danger`, `aside`, which does not interrupt `go to`, or `figure`, which is not wrapped.",
        run: say,
    },
    Function {
        name: "stop",
        parameters: &[("text?", Shown)],
        returns: "",
        changes: true,
        doc: "Refuses the action, and leaves the hook.",
        run: |call| leave(call, Halt::Stopped),
    },
    Function {
        name: "refuse",
        parameters: &[("text?", Shown)],
        returns: "",
        changes: true,
        doc: "As `stop`, but the command takes no time, as when the engine itself refuses one.",
        run: |call| {
            _ = free_turn(call);
            leave(call, Halt::Stopped)
        },
    },
    Function {
        name: "done",
        parameters: &[("text?", Shown)],
        returns: "",
        changes: true,
        doc: "Replaces the action, counts as its success, and leaves the hook.",
        run: |call| leave(call, Halt::Done),
    },
    Function {
        name: "win",
        parameters: &[("text?", Shown)],
        returns: "",
        changes: true,
        doc: "Wins the game, and leaves the hook.",
        run: |call| end(call, Ending::Won),
    },
    Function {
        name: "lose",
        parameters: &[("text?", Shown)],
        returns: "",
        changes: true,
        doc: "Loses the game, and leaves the hook.",
        run: |call| end(call, Ending::Lost),
    },
    Function {
        name: "quit",
        parameters: &[("text?", Shown)],
        returns: "",
        changes: true,
        doc: "Ends the game with neither, and leaves the hook.",
        run: |call| end(call, Ending::Quit),
    },
    Function {
        name: "free_turn",
        parameters: &[],
        returns: "",
        changes: true,
        doc: "Makes this command or answer take no time.",
        run: |call| Ok(free_turn(call)),
    },
    Function {
        name: "inherited",
        parameters: &[("a?", Any), ("b?", Any), ("c?", Any), ("d?", Any)],
        returns: "?",
        changes: false,
        doc: "In a method, calls the one that it overrides: with the same arguments unless others are given.",
        run: |call| method::inherited(call.host, call.args.iter().map(|value| value.flatten_clone()).collect()),
    },
    Function {
        name: "start",
        parameters: &[QUEST],
        returns: "",
        changes: true,
        doc: "Puts the quest in the log, at its first stage, unless it is there already.",
        run: |call| call.host.settle(quests::start(call.stage, &quest(call)?)).map(|_| Dynamic::UNIT),
    },
    Function {
        name: "complete",
        parameters: &[QUEST, ("outcome?", Text)],
        returns: "bool",
        changes: true,
        doc: "Completes the quest, with a line for the log, and says whether it was not over already.",
        run: |call| finish(call, true),
    },
    Function {
        name: "fail",
        parameters: &[QUEST, ("outcome?", Text)],
        returns: "bool",
        changes: true,
        doc: "Fails the quest, in the same way.",
        run: |call| finish(call, false),
    },
];

pub const STYLES: [(&str, Style); 5] = [
    ("", Style::Prose),
    ("heading", Style::Heading),
    ("aside", Style::Aside),
    ("danger", Style::Danger),
    ("figure", Style::Figure),
];

/// The style that an argument names.
pub(super) fn style(call: &Call, at: usize) -> Reply<Style> {
    let word = call.text(at)?;
    match STYLES.iter().find(|(name, _)| *name == word.as_str()) {
        Some(&(_, style)) => Ok(style),
        None => complaint(format!("unknown style `{}`\n{STYLE_HELP}", clipped(&word))),
    }
}

pub const STYLE_HELP: &str =
    "the styles are heading, aside, danger and figure; for italics or bold, use `em` or `strong`";

fn say(call: &Call) -> Reply {
    let (style, text) = (style(call, 1)?, call.text(0)?);
    call.host.budget.afford(text.len())?;
    call.stage.note(|moment| moment.script_spoke |= style != Style::Aside);
    call.stage.output().write(style, |out| out.push_str(text.trim_end()));
    Ok(Dynamic::UNIT)
}

fn free_turn(call: &Call) -> Dynamic {
    call.stage.note(|moment| (moment.free, moment.will_count) = (true, false));
    Dynamic::UNIT
}

fn leave(call: &Call, halt: Halt) -> Reply {
    if !call.text(0)?.is_empty() {
        _ = say(call)?;
    }
    call.host.leave(halt)
}

fn end(call: &Call, ending: Ending) -> Reply {
    if call.stage.is_over() {
        return call.host.leave(Halt::Stopped);
    }
    let origin = call.host.origin_of(call.context.call_source()).filter(|_| call.stage.trace.borrow().is_some());
    call.stage.end(ending, origin.map(|origin| call.host.span(origin, call.context.call_position())));
    leave(call, Halt::Stopped)
}

fn quest(call: &Call) -> Reply<Quest> {
    Ok(call.stage.object(call.entity(0)?).quest().expect("the parameter is declared to be a quest"))
}

fn finish(call: &Call, success: bool) -> Reply {
    let outcome = call.text(1)?;
    let finished =
        quests::finish(call.stage, &quest(call)?, success, Some(outcome.as_str()).filter(|text| !text.is_empty()));
    finished.map(Dynamic::from).or_else(|halt| call.host.leave(halt))
}
