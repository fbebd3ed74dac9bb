//! Just enough of Rhai's syntax to know where a line break matters.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    Code,
    LineComment,
    BlockComment,
    /// Between two of this quotation mark.
    Quoted(u8),
    Backticks,
}

/// The offset at which each line of the code ends, and what is open there.
pub fn line_ends(code: &str) -> Vec<(usize, Context)> {
    let (mut ends, mut open, mut at) = (Vec::new(), Vec::new(), 0);
    loop {
        let (context, rest) = (open.last().copied().unwrap_or(Context::Code), &code.as_bytes()[at..]);
        if matches!(rest, [] | [b'\n', ..]) {
            ends.push((at, context));
        }
        // How many bytes the next token has, and what it opens. One that opens nothing closes something.
        let (length, opened) = match (context, rest) {
            (_, []) => return ends,
            (Context::Code, [b'/', b'/', ..]) => (2, Some(Context::LineComment)),
            (Context::Code | Context::BlockComment, [b'/', b'*', ..]) => (2, Some(Context::BlockComment)),
            (Context::Code, [quote @ (b'"' | b'\''), ..]) => (1, Some(Context::Quoted(*quote))),
            (Context::Code, [b'`', ..]) => (1, Some(Context::Backticks)),
            (Context::Code, [b'{', ..]) => (1, Some(Context::Code)),
            (Context::Backticks, [b'$', b'{', ..]) => (2, Some(Context::Code)),
            (Context::BlockComment, [b'*', b'/', ..]) => (2, None),
            (Context::Code, [b'}', ..]) | (Context::Backticks, [b'`', ..]) | (Context::LineComment, [b'\n', ..]) => {
                (1, None)
            }
            (Context::Quoted(quote), [byte, ..]) if quote == *byte => (1, None),
            (Context::Quoted(_), [b'\\', _, ..]) => {
                at += 2;
                continue;
            }
            _ => {
                at += 1;
                continue;
            }
        };
        match opened {
            Some(context) => open.push(context),
            None => _ = open.pop(),
        }
        at += length;
    }
}

pub fn ends_inside_text(code: &str) -> bool {
    matches!(line_ends(code).last(), Some((_, Context::Quoted(_) | Context::Backticks)))
}
