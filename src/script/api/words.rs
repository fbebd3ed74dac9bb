//! Putting things into words, and finding them from words.

use super::{Call, Function, Parameter::*};
use crate::{
    parser::nouns::describes,
    script::{Reply, complaint, fault::Origin, unknown::is_unknown},
    world::{
        Classes,
        markup::{self, is_markup},
        words::{capital, fold, series},
    },
};

pub const FUNCTIONS: &[Function] = &[
    Function {
        name: "the",
        parameters: &[("entity", Entity(Classes::ENTITIES))],
        returns: "String",
        changes: false,
        doc: "The name as it stands in a sentence: \"the lamp\", or \"Marta\".",
        run: |call| Ok(call.stage.state().the(call.entity(0)?, false).into()),
    },
    Function {
        name: "a",
        parameters: &[("entity", Entity(Classes::ENTITIES)), ("count?", Int)],
        returns: "String",
        changes: false,
        doc: "The name as it stands in a list: \"a lamp\", \"some water\" or, with a count, \"three gold coins\".",
        run: |call| {
            let count = if call.args.len() > 1 { call.int(1)? } else { 1 };
            Ok(call.stage.state().counted(call.entity(0)?, usize::try_from(count).unwrap_or(0)).into())
        },
    },
    Function {
        name: "cycle",
        parameters: &[("array", Array)],
        returns: "?",
        changes: false,
        doc: "The array's next value each time that this text is shown, going round. Each `me` keeps its own count.",
        run: |call| vary(call, |at, len| (at + 1) % len),
    },
    Function {
        name: "sequence",
        parameters: &[("array", Array)],
        returns: "?",
        changes: false,
        doc: "The same, stopping at the last.",
        run: |call| vary(call, |at, len| (at + 1).min(len - 1)),
    },
    Function {
        name: "em",
        parameters: &[("text", Shown)],
        returns: "String",
        changes: false,
        doc: "The text with emphasis, which a terminal shows in italics.",
        run: |call| mark_up(call, markup::EMPHASIS.into()),
    },
    Function {
        name: "strong",
        parameters: &[("text", Shown)],
        returns: "String",
        changes: false,
        doc: "The text in bold.",
        run: |call| mark_up(call, markup::STRONG.into()),
    },
    Function {
        name: "link",
        parameters: &[("text", Shown), ("command", Shown)],
        returns: "String",
        changes: false,
        doc: "The text as a link that types a command. A terminal underlines it.",
        run: |call| {
            mark_up(call, format!("{}{}{}", markup::LINK, call.text(1)?.replace(is_markup, ""), markup::LINK_TEXT))
        },
    },
    Function {
        name: "capital",
        parameters: &[("text", Any)],
        returns: "String",
        changes: false,
        doc: "The text with a capital first letter.",
        run: |call| Ok(capital(&call.text(0)?).into()),
    },
    Function {
        name: "listed",
        parameters: &[("array", Array), ("conjunction?", Text)],
        returns: "String",
        changes: false,
        doc: "The values as a sentence lists them: \"a, b and c\".",
        run: |call| {
            Ok(series(&texts(call)?, Some(call.text(1)?.as_str()).filter(|word| !word.is_empty()).unwrap_or("and"))
                .into())
        },
    },
    Function {
        name: "join",
        parameters: &[("array", Array), ("separator", Text)],
        returns: "String",
        changes: false,
        doc: "The values with the separator between them.",
        run: |call| Ok(texts(call)?.join(&call.text(1)?).into()),
    },
    Function {
        name: "named",
        parameters: &[("text", Typed), ("entities", Array)],
        returns: "Array",
        changes: false,
        doc: "Those of the entities that typed words name, as the parser would: by full name or else by any words, whatever the case or accents.",
        run: named,
    },
];

/// The first argument between an opening mark and its end.
fn mark_up(call: &Call, opening: String) -> Reply {
    if call.args.iter().any(|value| is_unknown(value)) {
        return Ok(call.host.derived());
    }
    let text = call.text(0)?;
    call.host.budget.afford(opening.len() + text.len())?;
    Ok(format!("{opening}{text}{}", markup::END).into())
}

/// One of an array's values, by how far this call has got. `next` gives the position after one, among so many.
fn vary(call: &Call, next: fn(usize, usize) -> usize) -> Reply {
    let (stage, len) = (call.stage, call.len(0)?);
    if len == 0 {
        return complaint(format!("`{}` needs at least one value", call.function.name));
    }
    if stage.state().is_abstract() {
        let at = stage.choose(len as i64);
        return at.map_or_else(|| call.host.obscure(), |at| call.member(0, at as usize));
    }
    let (owner, site) = (stage.me.get(), call_site(call));
    let at = stage.state().times_shown(owner, &site).min(len - 1);
    if stage.is_showing() || !call.host.reading.get() {
        stage.state_mut().set_times_shown(owner, &site, next(at, len));
    }
    call.member(0, at)
}

/// Names the place of a call as a save does: by the hook or text that it is in, or else by its file's name.
fn call_site(call: &Call) -> String {
    let (world, position) = (&call.stage.world, call.context.call_position());
    let holder = match call.host.origin_of(call.context.call_source()) {
        Some(Origin::Code(code)) => {
            let label = &world.code(code).label;
            let earlier = world.code[..code.index()].iter().rev().take_while(|other| other.label == *label);
            format!("{label}#{}", earlier.count())
        }
        Some(Origin::File(file)) => {
            world.file(file).source.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
        }
        _ => String::new(),
    };
    format!("{holder}:{}:{}", position.line().unwrap_or(0), position.position().unwrap_or(0))
}

fn texts(call: &Call) -> Reply<Vec<String>> {
    let (values, between) = (call.array(0)?, call.text(1)?.len());
    call.host.budget.afford(values.len().saturating_mul(between))?;
    values.iter().map(|value| call.host.budget.afford(0).and_then(|()| Ok(call.host.display(value)?.into()))).collect()
}

fn named(call: &Call) -> Reply {
    let entities =
        call.array(1)?.iter().map(|value| call.host.entity(value, Classes::ENTITIES)).collect::<Reply<Vec<_>>>()?;
    let state = call.stage.state();
    if is_unknown(call.args[0]) {
        let names: Vec<_> = entities.iter().map(|&id| state.name(id).into()).collect();
        call.host.note_compared(names);
    }
    let typed = fold(&call.words(0)?);
    let those = |test: &dyn Fn(&[String]) -> bool| -> rhai::Array {
        entities.iter().filter(|&&id| test(&state.names(id))).map(|&id| call.host.handle(id)).collect()
    };
    let exact = those(&|names| names[0] == typed);
    Ok(if exact.is_empty() { those(&|names| describes(&typed, names)) } else { exact }.into())
}
