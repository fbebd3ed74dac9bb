//! Emphasis and links inside a script's text.
//!
//! They are marked with Unicode's noncharacters, which are set aside for a program's own use. So nothing that an author
//! or a player writes is taken for markup.

pub const EMPHASIS: char = '\u{fdd0}';
pub const STRONG: char = '\u{fdd1}';
/// Followed by the command, then `LINK_TEXT`, and then the text.
pub const LINK: char = '\u{fdd2}';
pub const LINK_TEXT: char = '\u{fdd3}';
/// Closes the innermost of the others.
pub const END: char = '\u{fdd4}';

pub fn is_markup(c: char) -> bool {
    (EMPHASIS..=END).contains(&c)
}
