//! Putting things into words, and finding them from words.

use super::{Call, Function, Parameter::*};
use crate::{
    parser::nouns::describes,
    script::{Reply, unknown::is_unknown},
    world::{
        Classes,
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
