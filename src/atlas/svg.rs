//! Draws a plan as a picture. It brings its own background, so it is legible on any page.

use std::fmt::{self, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{
    escape,
    key::Mark,
    plan::{Line, Panel, Plan, Sign},
    spot::{Spot, spot},
};

/// The pixels in half a character.
const SCALE: Spot = spot(5, 9);
const MARGIN: i32 = 36;
const HEADING: i32 = 52;
const NARROWEST: i32 = 420;
const NAME_SIZE: i32 = 14;
const ROW: i32 = 17;
const NOTE_ROW: i32 = 21;
/// The pixels allowed for a character of a note.
const NOTE_LETTER: i32 = 7;
const ROUNDING: i32 = 10;

const STYLE: &str = "\
text{font-family:Georgia,'Liberation Serif','Times New Roman',serif;fill:#33291c}
.paper{fill:#f7f0df;stroke:#cdbd98}.title{font-size:24px}.small{font-size:13px;fill:#66573d}
.room rect{fill:#fffdf6;stroke:#7d6b48;stroke-width:1.3}.room text{text-anchor:middle}
.player rect{fill:#e1f0e6;stroke:#27704f;stroke-width:2.6}
.monster,.boss{fill:#a8281c;font-style:italic}.boss{font-weight:bold}
.line,.gap{fill:none;stroke:#7d6b48;stroke-width:2}.gap{stroke:#f7f0df;stroke-width:8}.dotted{stroke-dasharray:4 3}
.ink{fill:#7d6b48}.hollow{fill:#fffdf6;stroke:#7d6b48;stroke-width:1.5}
.lock{fill:#b36b00}.shackle{fill:none;stroke:#b36b00;stroke-width:1.8}.start{fill:#27704f}
@media(prefers-color-scheme:dark){
text{fill:#ece4d2}.small{fill:#bfb398}.paper{fill:#1d2026;stroke:#454a55}.gap{stroke:#1d2026}
.room rect,.hollow{fill:#2a2e37;stroke:#a99b7c}.player rect{fill:#1f3a30;stroke:#6cc79b}.start{fill:#6cc79b}
.monster,.boss{fill:#ff9585}.line{stroke:#a99b7c}.ink{fill:#a99b7c}.lock{fill:#f0b34f}.shackle{stroke:#f0b34f}}";

pub fn picture(plan: &Plan) -> String {
    let mut svg = String::new();
    write(plan, &mut svg).expect("writing to a string cannot fail");
    svg
}

fn write(plan: &Plan, out: &mut String) -> fmt::Result {
    let drawing = pixel(plan.size * 2 - spot(2, 2));
    let inner = drawing.x.max(NARROWEST).max(breadth(&plan.title, 24).min(3 * NARROWEST) + MARGIN);
    let (mut foot, top) = (String::new(), MARGIN + HEADING);
    let height = write_foot(plan, top + drawing.y + MARGIN, inner, &mut foot)? + MARGIN / 2;
    let (width, title) = (inner + 2 * MARGIN, escape(&plan.title));
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-size="{NAME_SIZE}" role="img">"#
    )?;
    writeln!(out, "<title>{title}</title>\n<style>\n{STYLE}\n</style>")?;
    writeln!(out, r#"<rect class="paper" x="1" y="1" width="{}" height="{}" rx="12"/>"#, width - 2, height - 2)?;
    writeln!(out, r#"<text class="title" x="{MARGIN}" y="{}">{title}</text>"#, MARGIN + 18)?;
    let north = width - MARGIN - 6;
    writeln!(out, r#"<path class="ink" d="M{north} {}l6 20-6-5-6 5z"/>"#, MARGIN + 4)?;
    writeln!(out, r#"<text class="small" x="{north}" y="{MARGIN}" text-anchor="middle">N</text>"#)?;
    writeln!(out, r#"<g transform="translate({} {top})">"#, MARGIN + (inner - drawing.x) / 2)?;
    plan.lines.iter().try_for_each(|line| write_line(line, out))?;
    plan.panels.iter().try_for_each(|panel| write_panel(panel, out))?;
    plan.signs.iter().try_for_each(|sign| write_sign(sign, out))?;
    writeln!(out, "</g>\n{foot}</svg>")
}

fn pixel(point: Spot) -> Spot {
    spot(point.x * SCALE.x, point.y * SCALE.y)
}

fn scaled(arm: Spot, length: i32) -> Spot {
    spot(arm.x * length / arm.length(), arm.y * length / arm.length())
}

/// A generous guess at the pixels that a text takes, as the viewer chooses the font.
fn breadth(text: &str, size: i32) -> i32 {
    let tenths = |c: char| match c {
        'M' | 'W' | 'm' | 'w' | '@' => 10,
        _ if c.is_uppercase() => 8,
        _ => 6 * c.width().unwrap_or(0),
    };
    (text.chars().map(tenths).sum::<usize>() * size as usize / 10).min(1 << 20) as i32
}

fn write_line(line: &Line, out: &mut String) -> fmt::Result {
    let mut points: Vec<_> = line.points.iter().copied().map(pixel).collect();
    let last = points.len() - 1;
    // A box's corner is rounded, so a line to it must reach a little further.
    for (end, next) in [(0, 1), (last, last - 1)] {
        let inward = points[end] - points[next];
        if inward.is_diagonal() {
            points[end] = points[end] + scaled(inward, 4);
        }
    }
    let mut path = format!("M{} {}", points[0].x, points[0].y);
    for three in points.windows(3) {
        let bend = three[1];
        let [from, to] =
            [three[0] - bend, three[2] - bend].map(|arm| bend + scaled(arm, ROUNDING.min(arm.length() / 2)));
        write!(path, "L{} {}Q{} {} {} {}", from.x, from.y, bend.x, bend.y, to.x, to.y)?;
    }
    write!(path, "L{} {}", points[last].x, points[last].y)?;
    // The gap makes a crossing look like a bridge.
    let class = if line.dotted { "line dotted" } else { "line" };
    writeln!(out, r#"<path class="gap" d="{path}"/><path class="{class}" d="{path}"/>"#)
}

fn write_panel(panel: &Panel, out: &mut String) -> fmt::Result {
    let (Spot { x, y }, size) = (pixel(panel.top_left), pixel(panel.bottom_right - panel.top_left));
    let class = if panel.has_player { "room player" } else { "room" };
    write!(out, r#"<g class="{class}"><rect x="{x}" y="{y}" width="{}" height="{}" rx="7"/>"#, size.x, size.y)?;
    let top = y + (size.y - ROW * panel.rows.len() as i32) / 2 + 13;
    for (at, (mark, row)) in (0..).zip(&panel.rows) {
        write!(out, r#"<text x="{}" y="{}""#, x + size.x / 2, top + at * ROW)?;
        if let Some(mark) = mark {
            write!(out, r#" class="{}""#, class_of(*mark))?;
        }
        if breadth(row, NAME_SIZE) > size.x {
            write!(out, r#" font-size="{}""#, NAME_SIZE * size.x / breadth(row, NAME_SIZE))?;
        }
        write!(out, ">{}</text>", escape(row))?;
    }
    writeln!(out, "</g>")
}

fn write_sign(sign: &Sign, out: &mut String) -> fmt::Result {
    let (port, border) = (&sign.port, pixel(sign.on_border));
    if let Some(mark) = port.dead_end {
        let outward = pixel(sign.toward) - border;
        let Spot { x, y } = border + scaled(outward, outward.length() / 2);
        writeln!(out, r#"<path class="line" d="M{} {}L{x} {y}"/>"#, border.x, border.y)?;
        write_mark(mark, border, outward, out)?;
    }
    if let Some(mark) = port.mark {
        write_mark(mark, border, scaled(pixel(sign.toward) - border, if port.side.y == 0 { 12 } else { 16 }), out)?;
    }
    if port.label.is_empty() {
        return Ok(());
    }
    let (Spot { x, y }, anchor) = (pixel(sign.label_at), if sign.leftward { "end" } else { "start" });
    let (x, y) = match (port.side.x, port.side.y) {
        (0, _) => (x - 8, y + 4),
        (_, 0) => (x, y - 10),
        (side, _) => (x - 2 * side, y + 4),
    };
    writeln!(out, r#"<text class="small" x="{x}" y="{y}" text-anchor="{anchor}">{}</text>"#, escape(&port.label))
}

/// Draws a mark on the line that leaves a point in a direction.
fn write_mark(mark: Mark, from: Spot, outward: Spot, out: &mut String) -> fmt::Result {
    let Spot { x, y } = from + outward;
    match mark {
        Mark::OneWay => {
            let angle = f64::from(outward.y).atan2(outward.x.into()).to_degrees();
            let Spot { x, y } = from;
            writeln!(out, r#"<path class="ink" transform="translate({x} {y})rotate({angle:.0})" d="M0 0l13-6v12z"/>"#)
        }
        Mark::Door => writeln!(out, r#"<path class="hollow" d="M{} {}v-9a5 5 0 0 1 10 0v9z"/>"#, x - 5, y + 7),
        Mark::Locked => writeln!(
            out,
            r#"<path class="shackle" d="M{} {}v-4a3 3 0 0 1 6 0v4"/><rect class="lock" x="{}" y="{}" width="12" height="10" rx="2"/>"#,
            x - 3,
            y - 3,
            x - 6,
            y - 4
        ),
        _ => {
            if mark == Mark::Conditional {
                write!(out, r#"<circle class="hollow" cx="{x}" cy="{y}" r="7"/>"#)?;
            }
            let (class, symbol) = (class_of(mark), mark.symbol());
            writeln!(out, r#"<text class="{class}" x="{x}" y="{}" text-anchor="middle">{symbol}</text>"#, y + 4)
        }
    }
}

fn class_of(mark: Mark) -> &'static str {
    match mark {
        Mark::Player => "start",
        Mark::Monster => "monster",
        Mark::Boss => "boss",
        _ => "small",
    }
}

/// Writes the key and the notes from a height down, and returns the height that they reach.
fn write_foot(plan: &Plan, mut y: i32, width: i32, out: &mut String) -> Result<i32, fmt::Error> {
    let mut entry = |mark: Option<Mark>, x: i32, y: i32, text: &str| {
        mark.map_or(Ok(()), |mark| write_mark(mark, spot(MARGIN + x + 14, y - 4), spot(-7, 0), out))?;
        writeln!(out, r#"<text class="small" x="{}" y="{y}">{}</text>"#, MARGIN + x + 20, escape(text))
    };
    let mut x = 0;
    for note in &plan.key {
        let length = 36 + NOTE_LETTER * note.text.width() as i32;
        if x + length > width {
            (x, y) = (0, y + NOTE_ROW);
        }
        entry(Some(note.mark), x, y, &note.text)?;
        x += length;
    }
    y += NOTE_ROW / 2;
    for note in &plan.notes {
        for (at, row) in textwrap::wrap(&note.text, ((width - 20) / NOTE_LETTER) as usize).iter().enumerate() {
            y += NOTE_ROW;
            entry((at == 0).then_some(note.mark), 0, y, row)?;
        }
    }
    Ok(y)
}
