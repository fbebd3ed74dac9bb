//! The status line as a bar that fits the window.
//!
//! It is ordinary text below the cursor, erased before anything else is written. So it needs no scrolling region,
//! which would cost the scrollback and outlive a crash.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::paint;

const GAP: &str = "   ";
/// The first field is cut down to this many columns before any other is left out.
const LEAST_FIRST: usize = 16;

/// The fields as one painted row for the present window, unless there are none or there is no room.
pub fn bar(fields: &[String]) -> Option<String> {
    let (columns, rows) = paint::window();
    let width = paint::text_width(columns).checked_sub(2).filter(|&width| width >= 4 && rows >= 4)?;
    let (text, reverse) = (fit(fields, width)?, anstyle::Style::new().invert());
    Some(paint::if_colour(&format!("{reverse} {text} {reverse:#}")))
}

/// The first field at the left and as many of the others as fit at the right, in exactly this width.
fn fit(fields: &[String], width: usize) -> Option<String> {
    let (first, others) = fields.split_first()?;
    let mut right = String::new();
    for field in others {
        if first.width().min(LEAST_FIRST) + right.width() + GAP.len() + field.width() > width {
            break;
        }
        right.extend([GAP, field]);
    }
    let left = shorten(first, width - right.width());
    Some(format!("{left}{}{right}", " ".repeat(width.saturating_sub(left.width() + right.width()))))
}

/// A text cut to a width, with an ellipsis if anything is lost.
pub fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
