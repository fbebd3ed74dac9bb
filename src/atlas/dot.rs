//! Writes a chart for Graphviz. Every passage is an edge, with each exit's word beside the room that it leaves.

use std::fmt::Write;

use super::{
    chart::{Chart, Way},
    escape,
    passage::{Passage, passages},
    plan::{Plan, rows},
};

/// The rooms are pinned where the other formats put them, which takes `neato`.
const SETTINGS: &str = r##"  graph [layout=neato, inputscale=72, splines=true, esep="+8", pad=0.4, bgcolor="#f7f0df", labelloc=t,
    fontname=serif, fontsize=24, fontcolor="#33291c"]
  node [shape=box, style="rounded,filled", margin="0.15,0.08", color="#7d6b48", fillcolor="#fffdf6",
    fontname=serif, fontsize=13, fontcolor="#33291c"]
  edge [color="#7d6b48", penwidth=1.5, fontname=serif, fontsize=11, fontcolor="#66573d", labelangle=30, labeldistance=2.2]
"##;

pub fn graph(chart: &Chart) -> String {
    let plan = Plan::new(chart);
    let mut dot = format!("digraph map {{\n{SETTINGS}  label=<{}<br/> >\n", label(&chart.title));
    // Debug's quoting suits DOT, and keeps different ids different.
    let id = |room: usize| format!("{:?}", chart.rooms[room].id);
    for (room, panel) in plan.panels.iter().enumerate() {
        let rows = rows(&chart.rooms[room], panel.has_player, false).into_iter().map(|(mark, row)| match mark {
            Some(_) => format!(r##"<font color="#a8281c">{}</font>"##, label(&row)),
            None => label(&row),
        });
        let (rows, centre) = (rows.collect::<Vec<_>>().join("<br/>"), panel.top_left + panel.bottom_right);
        let (x, y) = (i64::from(centre.x) * 7 / 2, i64::from(centre.y) * -7);
        let style = if panel.has_player { r##", color="#27704f", fillcolor="#e1f0e6", penwidth=2.5"## } else { "" };
        _ = writeln!(dot, r#"  {} [label=<{rows}>, pos="{x},{y}!"{style}]"#, id(room));
    }
    for passage in passages(chart) {
        _ = writeln!(dot, "  {} -> {} [{}]", id(passage.from), id(passage.to), attributes(&passage).join(", "));
    }
    // An exit that leaves the map ends at a bare name. Graphviz finds a place for it.
    for (at, room) in chart.rooms.iter().enumerate() {
        for (nth, way) in room.ways.iter().enumerate() {
            let Some(beyond) = &way.beyond else { continue };
            _ = writeln!(dot, r#"  "… {at}.{nth}" [label=<{}>, shape=plain, style="", fontsize=11]"#, label(beyond));
            _ = writeln!(dot, r#"  {} -> "… {at}.{nth}" [taillabel=<{}>, style=dotted, len=1.8]"#, id(at), word(way));
        }
    }
    dot + "}\n"
}

fn attributes(passage: &Passage) -> Vec<String> {
    let mut attributes = vec![format!("taillabel=<{}>", word(passage.forth))];
    attributes.extend(passage.back.map(|back| format!("headlabel=<{}>, dir=none", word(back))));
    let mut doors: Vec<_> = [Some(passage.forth), passage.back].iter().filter_map(|&way| way?.door.as_ref()).collect();
    doors.dedup();
    if !doors.is_empty() {
        let names = doors.iter().map(|door| label(&door.name) + if door.locked { " (locked)" } else { "" });
        attributes.push(format!("label=<{}>", names.collect::<Vec<_>>().join("<br/>")));
    }
    attributes.extend(doors.iter().any(|door| door.locked).then(|| r##"color="#b36b00", penwidth=3"##.to_owned()));
    attributes.extend(passage.is_worded().then(|| "style=dashed".to_owned()));
    attributes
}

/// Compass points are shortened, as several may crowd round one room.
fn word(way: &Way) -> String {
    let point =
        way.side().map(|side| ["N", "", "S"][(side.y + 1) as usize].to_owned() + ["W", "", "E"][(side.x + 1) as usize]);
    let words: Vec<_> = [point.unwrap_or_else(|| way.word())].into_iter().chain(way.synonyms.iter().cloned()).collect();
    label(&words.join(", ")) + if way.condition.is_some() { "?" } else { "" }
}

/// Graphviz reads `\N` and the like even inside its HTML, and refuses HTML that is empty.
fn label(text: &str) -> String {
    if text.is_empty() { " ".to_owned() } else { escape(text).replace('\\', r"\\") }
}
