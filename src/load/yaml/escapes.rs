//! Finds backslashes between double quotes that were not meant as escapes.

use crate::{
    diagnostic::Span,
    load::misread::{Misread, USE_A_BLOCK},
};

/// Checks what stands between the quotes, which is at `at`.
pub fn check(typed: &str, at: Span) -> Option<Misread> {
    let mut from = 0;
    while let Some(found) = typed.get(from..)?.find('\\') {
        let (before, escape) = typed.split_at(from + found);
        if is_accidental(before, &escape[1..]) {
            return Some(Misread::new(
                Span { start: at.start + before.len() as u32, len: 2, ..at },
                format!("between double quotes YAML turns `{}` into an invisible character", &escape[..2]),
                format!("write `\\\\` for a backslash, or {USE_A_BLOCK}"),
            ));
        }
        from = before.len() + 2;
    }
    None
}

/// Whether the backslash between these two texts makes a character that the author can hardly have wanted.
fn is_accidental(before: &str, after: &str) -> bool {
    match after.as_bytes() {
        // A control code whose letter starts a word, as in `up\back`.
        [b'0' | b'a' | b'b' | b'e' | b'f' | b'r' | b'v' | b'L' | b'N' | b'P', next, ..] => next.is_ascii_alphanumeric(),
        // A no-break space joins two words.
        [b'_', ..] => !before.ends_with(char::is_alphanumeric),
        // A path, such as `C:\new`.
        [b'n' | b't', b'a'..=b'z', ..] => {
            matches!(before.as_bytes(), [b'A'..=b'Z', b':'] | [.., b' ', b'A'..=b'Z', b':'])
        }
        _ => false,
    }
}
