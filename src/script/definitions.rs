//! The script API as a Rhai definitions file, from which an editor completes and explains.

use std::fmt::Write;

use super::{
    api::{self, Parameter},
    globals::GLOBALS,
    handle::type_name,
};
use crate::world::{Classes, Prop, Type};

pub fn definitions() -> String {
    let mut text = "/// Questline's script API.\nmodule static;\n".to_owned();
    let mut define = |doc: &str, definition: String| _ = writeln!(text, "\n/// {doc}\n{definition};");
    for global in GLOBALS {
        define(global.doc, format!("const {}: {}", global.name, global.holds));
    }
    for function in api::functions() {
        let returns = if function.returns.is_empty() { String::new() } else { format!(" -> {}", function.returns) };
        for arity in function.arities() {
            let parameters = function.parameters[..arity].iter().map(|&(name, sort)| {
                format!(
                    "{}: {}",
                    if name == "this" { "entity" } else { name.trim_end_matches('?') },
                    parameter_type(sort)
                )
            });
            define(
                function.doc,
                format!("fn {}({}){returns}", function.name, parameters.collect::<Vec<_>>().join(", ")),
            );
        }
    }
    for (_, builtin) in Prop::builtins() {
        let (name, holds) = (builtin.name, property_type(builtin.holds));
        for owner in type_names(builtin.readable) {
            define(builtin.doc, format!("fn get {name}(entity: {owner}) -> {holds}"));
        }
        for owner in type_names(builtin.writable) {
            define(builtin.doc, format!("fn set {name}(entity: {owner}, value: {holds})"));
        }
    }
    text
}

/// The host types that hold these classes.
fn type_names(classes: Classes) -> Vec<&'static str> {
    let mut names: Vec<_> = classes.iter().map(type_name).collect();
    names.dedup();
    names
}

fn parameter_type(sort: Parameter) -> &'static str {
    match sort {
        Parameter::Any | Parameter::Shown | Parameter::Entity(_) | Parameter::Holder => "?",
        Parameter::Int => "int",
        Parameter::Array => "Array",
        _ => "String",
    }
}

fn property_type(holds: Type) -> &'static str {
    match holds {
        Type::Text | Type::Prose => "String",
        Type::Int => "int",
        Type::Flag => "bool",
        Type::Texts | Type::Things(_) => "Array",
        Type::Thing(classes) if let [only] = type_names(classes)[..] => only,
        Type::Thing(_) | Type::Limit => "?",
        Type::Other => "Map",
    }
}
