//! Turns Rhai's errors into diagnostics that point at the author's files.

use rhai::{EvalAltResult, ParseError, ParseErrorType, Position};

use super::{
    Host, api,
    budget::Limit,
    globals::GLOBALS,
    library::{Library, as_written},
    mismatch,
};
use crate::{
    diagnostic::{Diagnostic, FileId, Gap, Place, Source, Span, did_you_mean},
    limits,
    world::{CodeId, Role, World, word_length},
};

/// Where a piece of Rhai comes from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Code(CodeId),
    File(FileId),
    /// A handler, with its number of parameters.
    Function(&'a str, usize),
    /// A slice of a text that is no part of the world.
    Loose(&'a Source, &'a str),
}

impl Origin<'_> {
    pub fn code(self) -> Option<CodeId> {
        if let Self::Code(code) = self { Some(code) } else { None }
    }

    pub fn layer(self, world: &World) -> usize {
        match self {
            Self::Code(code) => world.file(world.code(code).written.file).layer,
            Self::File(file) => world.file(file).layer,
            _ => usize::MAX,
        }
    }
}

/// The byte of a text that one of Rhai's positions means.
pub fn offset(text: &str, at: Position) -> usize {
    let start: usize = text.split_inclusive('\n').take(at.line().unwrap_or(1) - 1).map(str::len).sum();
    start + text[start..].chars().take(at.position().unwrap_or(1) - 1).map(char::len_utf8).sum::<usize>()
}

/// At most a line's worth of a text that a script made.
pub fn clipped(text: &str) -> String {
    if text.len() > 300 { format!("{}…", &text[..text.floor_char_boundary(300)]) } else { text.to_owned() }
}

impl Host {
    /// A position in YAML code or in a script file.
    pub(super) fn span(&self, origin: Origin, at: Position) -> Span {
        let world = &self.stage.world;
        match origin {
            Origin::Code(code) => {
                let code = world.code(code);
                world.align(code.written, &code.text, offset(&code.text, at))
            }
            Origin::File(file) => {
                let source = &world.file(file).source;
                let start = source.offset(at.line().unwrap_or(1), at.position().unwrap_or(1));
                Span::new(file, start..start + word_length(&source.text[start..]))
            }
            _ => Span::default(),
        }
    }

    pub(super) fn place(&self, origin: Origin, at: Position) -> Place {
        let Origin::Loose(source, text) = origin else { return self.stage.world.place(self.span(origin, at)) };
        let start = source.range_of(text).start + offset(text, at);
        source.place(start..start + word_length(&source.text[start..]))
    }

    pub(super) fn explain_syntax(&self, origin: Origin, text: &str, error: &ParseError) -> Diagnostic {
        let place = self.place(origin, error.position());
        let help = origin.code().and_then(|code| {
            let code = self.stage.world.code(code);
            let wordy = text.split_whitespace().count() > 1 && !text.contains(['(', '=', '{', '`', '[']);
            match () {
                () if text.contains("('") => {
                    Some("text goes in double quotes; single ones hold one character".to_owned())
                }
                () if wordy && code.role == Role::Hook => Some(format!(
                    "a hook is Rhai code; to show a text, write `say(\"{}\")`",
                    clipped(text.trim()).replace('"', "\\\"")
                )),
                () => None,
            }
        });
        let message = match error.err_type() {
            ParseErrorType::ExprTooDeep => {
                format!("this code is nested deeper than the limit of {}", limits::EXPRESSION_DEPTH)
            }
            cause => format!("this is not valid Rhai: {}", lowered(&cause.to_string())),
        };
        let is_nested = *error.err_type() == ParseErrorType::WrongFnDefinition;
        let help = help.or(is_nested.then(|| "the function above this one may lack a `}`".to_owned()));
        Diagnostic::error(message).at(place).help(help).leaving(Gap::Rhai(text.to_owned()))
    }

    pub(super) fn explain(&self, origin: Origin, error: Option<&EvalAltResult>) -> Diagnostic {
        self.explain_with(&self.program().library, origin, error)
    }

    /// Points at where a script went wrong, and at the hook that led there.
    pub(super) fn explain_with(
        &self,
        library: &Library,
        origin: Origin,
        mut error: Option<&EvalAltResult>,
    ) -> Diagnostic {
        let file_of = |name: &str| {
            library.functions.get(name).and_then(|forms| forms.last()).map(|function| Origin::File(function.file))
        };
        let (name, outermost, start) = match origin {
            Origin::Code(code) => (format!("`{}`", self.stage.world.code(code).label), origin, Position::NONE),
            Origin::Function(name, arity) => match library.find(name, arity) {
                Some(function) => (
                    format!("`{}`", as_written(name)),
                    Origin::File(function.file),
                    function.definition.body.start_position(),
                ),
                None => return Diagnostic::error(format!("the handler `{name}` does not exist")),
            },
            Origin::File(_) => ("a constant".to_owned(), origin, Position::NONE),
            Origin::Loose(..) => ("the expression".to_owned(), origin, Position::NONE),
        };
        let mut trail = vec![(outermost, error.map_or(start, |error| error.position().or_else(start)))];
        let mut is_in_for_each = false;
        while let Some(EvalAltResult::ErrorInFunctionCall(function, source, inner, _)) = error {
            is_in_for_each |= function == "for_each";
            let (caller, _) = trail[trail.len() - 1];
            let by_source =
                source.parse().ok().map(|file| Origin::File(FileId(file))).filter(|_| !function.starts_with("anon$"));
            error = Some(inner);
            if !inner.position().is_none() {
                trail.push((
                    file_of(function).map(|file| by_source.unwrap_or(file)).unwrap_or(caller),
                    inner.position(),
                ));
            }
        }

        let text = match (self.budget.exceeded(), error) {
            (Some(limit), _) => limit.to_string(),
            (_, Some(EvalAltResult::ErrorFunctionNotFound(signature, _)))
                if signature.contains(" ((), ")
                    && let Some((target, operator)) = self.assignment_at(trail[trail.len() - 1]) =>
            {
                format!(
                    "`{target}` has no value for `{operator}` to change\ngive it one with `=` first; a key that a map lacks reads as `()`"
                )
            }
            (_, Some(error)) => self.cause(library, error),
            (None, None) => String::new(),
        };
        let (cause, help) =
            text.split_once('\n').map_or((&*text, None), |(cause, help)| (cause, Some(help.to_owned())));
        let takes_index = is_in_for_each && mismatch::is_about_a_number(cause);
        let help = if takes_index { Some(mismatch::FOR_EACH_HELP.to_owned()) } else { help };
        let places = [trail[trail.len() - 1], trail[0]].map(|(origin, at)| self.place(origin, at));
        let [inner, outer] = places;
        let called = (inner.line != outer.line || inner.file != outer.file).then_some(outer);
        let fault = Diagnostic::error(format!("{name} failed: {cause}")).at(inner).help(help);
        called.into_iter().fold(fault, |fault, outer| fault.also("called from here", outer))
    }

    /// The target and the operator of a `+=` or its like, as written.
    fn assignment_at(&self, (origin, at): (Origin, Position)) -> Option<(&str, &str)> {
        let world = &self.stage.world;
        let text: &str = match origin {
            Origin::Code(code) => &world.code(code).text,
            Origin::File(file) => &world.file(file).source.text,
            _ => return None,
        };
        let (before, after) = text.split_at(offset(text, at));
        let operator = super::members::ASSIGNMENTS.into_iter().find(|operator| after.starts_with(operator))?;
        let target = before.trim_end().rsplit(['\n', ';', '{', '}', '|', '>']).next()?;
        Some((target.trim_start(), operator))
    }

    fn cause(&self, library: &Library, error: &EvalAltResult) -> String {
        let with = |message: String, help: Option<String>| {
            [Some(message), help].into_iter().flatten().collect::<Vec<_>>().join("\n")
        };
        match error {
            EvalAltResult::ErrorRuntime(value, _) => {
                self.display(value).map_or_else(|_| "it threw a value".to_owned(), |text| clipped(&text))
            }
            EvalAltResult::ErrorStackOverflow(_) => Limit::Stack.to_string(),
            EvalAltResult::ErrorVariableNotFound(name, _) => {
                with(format!("unknown variable `{name}`"), self.suggest_variable(library, name, &[]))
            }
            _ if let Some(cause) = mismatch::explain(error) => cause,
            EvalAltResult::ErrorFunctionNotFound(signature, _) => {
                let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
                let (name, types) = (as_written(name), types.replace("&str | ImmutableString | String", "string"));
                with(format!("there is no function `{name}({types}`"), suggest_function(library, name))
            }
            EvalAltResult::ErrorDataRace(..) => "a closure uses the variable that its method was called on\ncopy the value with `let` first, or write a `for` loop".to_owned(),
            EvalAltResult::ErrorAssignmentToConstant(name, _) if name.is_empty() => "`this` cannot be changed".to_owned(),
            EvalAltResult::ErrorAssignmentToConstant(name, _) => format!("`{name}` cannot be changed"),
            EvalAltResult::ErrorNonPureMethodCallOnConstant(name, _) => {
                format!("`{name}` changes a value in place, and this one cannot be changed\ncopy it first with `let`")
            }
            EvalAltResult::ErrorDotExpr(message, _) if let Some(name) = message.split('\'').nth(1) => {
                format!("this value has no property `{name}`")
            }
            _ => {
                let text = error.to_string();
                lowered(&clipped(text.rsplit_once(" (line ").map_or(&text, |(cause, _)| cause)))
            }
        }
    }

    pub(super) fn suggest_variable(&self, library: &Library, name: &str, locals: &[&str]) -> Option<String> {
        let (state, constants) = (self.stage.state(), library.constants.borrow());
        let lookup = |id| GLOBALS.iter().find(|global| global.holds == "Table" && state.is(id, global.classes));
        let mut known: Vec<_> = constants.names().collect();
        known.sort_unstable();
        (super::property::has(self, crate::world::Id::STORY, name).then(|| format!("did you mean `vars.{name}`?")))
            .or_else(|| {
                state.find(name).and_then(lookup).map(|lookup| format!("did you mean `{}.{name}`?", lookup.name))
            })
            .or_else(|| {
                did_you_mean(
                    name,
                    locals.iter().copied().chain(GLOBALS.iter().map(|global| -> &str { global.name })).chain(known),
                )
            })
    }
}

pub fn suggest_function(library: &Library, name: &str) -> Option<String> {
    let mut known: Vec<_> = library.functions.keys().map(|name| as_written(name)).collect();
    known.sort_unstable();
    did_you_mean(name, known.into_iter().chain(api::functions().map(|function| -> &str { function.name })))
}

/// One of Rhai's messages, to stand after a colon.
fn lowered(message: &str) -> String {
    let mut rest = message.chars();
    rest.next().into_iter().flat_map(char::to_lowercase).chain(rest).collect()
}
