//! Splits the text of a condition, so that a failure can name the part that was never met.

/// The parts of a condition that `&&` joins, or the whole of any other code.
pub fn conjuncts(code: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    let code = code.trim();
    for (at, c) in code.char_indices() {
        let rest = &code[at..];
        match c {
            _ if quote == Some(c) => quote = None,
            _ if quote.is_some() => {}
            '"' | '`' | '\'' => quote = Some(c),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if rest.starts_with("//") || (depth == 0 && (c == ';' || rest.starts_with("||"))) => return vec![code],
            _ if depth == 0 && rest.starts_with("&&") => {
                parts.push(code[std::mem::replace(&mut start, at + 2)..at].trim())
            }
            _ => {}
        }
    }
    match code {
        "" => Vec::new(),
        _ if code.starts_with("if ") => vec![code],
        _ => parts.into_iter().chain([code[start..].trim()]).collect(),
    }
}
