//! Rhai's complaints about the types of values, in the words that the docs use. A second line is help.

use rhai::EvalAltResult;

use super::{api, library::as_written, standard};
use crate::world::words::{counted, series};

pub const SORT_HELP: &str = "say what to sort by, as in `list.sort(|a, b| a.hp - b.hp)`";
pub const FOR_EACH_HELP: &str =
    "`for_each` gives its closure the index, and the member as `this`; write `for member in list { … }`";
pub const COMPARE_HELP: &str = "use one of its properties, such as `hp` or `name`";

const HOST_TYPES: [&str; 7] = ["Player", "Character", "Monster", "Boss", "Item", "Location", "Quest"];

/// Nothing, for an error of another sort.
pub fn explain(error: &EvalAltResult) -> Option<String> {
    match error {
        EvalAltResult::ErrorFunctionNotFound(signature, _) => unfit_call(signature),
        EvalAltResult::ErrorMismatchDataType(wanted, found, _)
        | EvalAltResult::ErrorMismatchOutputType(wanted, found, _) => {
            let help = match (described(wanted), described(found)) {
                ("true or false", _) => "\ncompare a number with 0, a text with \"\", or an entity with `()`",
                ("text", "an entity") => "\nfor a map's key, use the entity's `id`",
                _ => "",
            };
            Some(format!("this must be {}, not {}{help}", described(wanted), described(found)))
        }
        EvalAltResult::ErrorIndexingType(types, _) => {
            let (indexed, index) = types.split_once(" [").unwrap_or((types, "i64]"));
            Some(format!("{} cannot be indexed by {}", described(indexed), described(index.trim_end_matches(']'))))
        }
        EvalAltResult::ErrorFor(_) => {
            Some("`for` needs an array, a range or a look-up\nfor a map, loop over its `keys()`".to_owned())
        }
        _ => None,
    }
}

/// Whether a script failed as it does when it takes an index for a member.
pub fn is_about_a_number(cause: &str) -> bool {
    cause.contains("a whole number")
        || cause.strip_prefix("unknown id `").is_some_and(|id| id.starts_with(|c: char| c.is_ascii_digit()))
}

/// Why a function that exists could not be called.
fn unfit_call(signature: &str) -> Option<String> {
    if let Some(members) = signature.strip_prefix("elements of ").and_then(|rest| rest.split(" cannot be").next()) {
        return Some(match members {
            "different types" => format!("values of different types have no order\n{SORT_HELP}"),
            _ => format!("an array has no order when each member is {}\n{SORT_HELP}", described(members)),
        });
    }
    let (name, given) = split(signature);
    if name.starts_with("anon$") {
        return Some(format!(
            "this closure cannot be called with {}\ncheck how many parameters it has",
            listed(&given)
        ));
    }
    let is_own = || api::functions().any(|function| function.name == name);
    let exists = !rhai::is_valid_identifier(name) || standard::signatures().iter().any(|known| known.name == name);
    let help = match () {
        () if name == "!" => "\ncompare a number with 0, a text with \"\", or an entity with `()`".to_owned(),
        () if given.contains(&"`()`") => "\n`()` is what a missing key, or nothing at all, reads as".to_owned(),
        () if given.contains(&"an entity") => format!("\n{COMPARE_HELP}"),
        () => String::new(),
    };
    (exists || is_own()).then(|| format!("`{name}` cannot be used with {}{help}", listed(&given)))
}

/// The name in `name (i64, array)`, and what it was given.
fn split(signature: &str) -> (&str, Vec<&'static str>) {
    let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
    let types = types.strip_suffix(')').unwrap_or(types).split(", ").filter(|name| !name.is_empty());
    (as_written(name), types.map(described).collect())
}

fn listed(given: &[&str]) -> String {
    if given.is_empty() { counted(0, "argument") } else { series(given, "and") }
}

/// One of Rhai's names for a type, or Rust's path to one, as it stands in a sentence.
fn described(name: &str) -> &'static str {
    match name.rsplit("::").next().unwrap_or(name) {
        "()" => "`()`",
        "bool" => "true or false",
        "i64" | "integer" | "number" => "a whole number",
        "f64" | "float" => "a decimal number",
        text if text == "char" || text.to_ascii_lowercase().contains("string") => "text",
        "array" => "an array",
        "map" => "a map",
        "Fn" | "FnPtr" => "a function",
        "Table" => "a table such as `vars` or `items`",
        range if range.to_ascii_lowercase().starts_with("range") => "a range",
        host_type if HOST_TYPES.contains(&host_type) => "an entity",
        "stored value" | "Place" => "a stored value",
        _ => "a value of another type",
    }
}
