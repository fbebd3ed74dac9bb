//! Compiles a script file that has syntax errors, without the functions and constants that are broken.

use rhai::{AST, ParseError};

use crate::limits;

/// Gives what compiles of a file, in which all keeps its line, and each error with the code that was left out for it.
pub fn compile_around_errors(
    code: &str,
    compile: impl Fn(&str) -> Result<AST, ParseError>,
) -> (AST, Vec<(ParseError, String)>) {
    let (mut code, mut errors) = (code.to_owned(), Vec::new());
    loop {
        let error = match compile(&code) {
            Ok(ast) => return (ast, errors),
            Err(error) => error,
        };
        // An unclosed bracket or quote is noticed in a later definition. So the broken one is the last that has only
        // sound code above it.
        let starts = definition_starts(&code);
        let noticed = super::fault::offset(&code, error.position());
        let is_after_sound_code = |&&start: &&usize| start <= noticed && compile(&code[..start]).is_ok();
        let start = starts.iter().rfind(is_after_sound_code).copied().unwrap_or(0);
        let next = starts.iter().find(|&&next| next > start).filter(|_| errors.len() < limits::SYNTAX_ERRORS);
        let broken = start..next.copied().unwrap_or(code.len());
        let left_out = code[broken.clone()].to_owned();
        code.replace_range(broken, &"\n".repeat(left_out.matches('\n').count()));
        errors.push((error, left_out));
    }
}

/// The offset of each line that seems to start a function, a constant or a comment around some.
fn definition_starts(code: &str) -> Vec<usize> {
    let lines = std::iter::once(0).chain(code.match_indices('\n').map(|(at, _)| at + 1));
    lines.filter(|&at| ["fn ", "const ", "/*"].iter().any(|start| code[at..].starts_with(start))).collect()
}
