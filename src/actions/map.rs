//! `map`: a drawing of the places visited so far.

use super::{Action, Attempt, Run, look::survey};
use crate::{
    atlas::{Chart, fit, text},
    stage::{Blank, Outcome, Style, messages},
    world::words::counted,
};

pub const MAP: Action = Action {
    name: "map",
    patterns: &["map"],
    help: ("map", "draw the places that you have been to"),
    run: Run::Plain(map),
    ..Action::DISPLAY
};

messages! {
    MAP_KEY "map_key" Aside "{list}";
    MAP_NOTE "map_note" Exits "{text}";
    MAP_PARTIAL "map_partial" Aside "Too far off to show: {count}.";
}

/// A short window still gets a map this tall, as scrolling is better than seeing three rows of rooms.
const SHORTEST: usize = 44;

fn map(attempt: &Attempt) -> Outcome {
    let stage = attempt.stage;
    let visited = survey::visited(&stage.state());
    let sightings = survey::survey(stage, &visited)?;
    let chart = Chart::known(&stage.world, &stage.state(), sightings);
    let (columns, rows) = stage.window.get();
    let (plan, shown) = fit::around_player(&chart, (columns, rows.max(SHORTEST)));
    stage.output().write(Style::Figure, |out| out.push_str(&text::drawing(&plan)));
    stage.tell(&MAP_KEY, &[("list", Blank::Text(&text::key(&plan)))])?;
    text::notes(&plan).try_for_each(|note| stage.tell(&MAP_NOTE, &[("text", Blank::Text(&note))]))?;
    match visited.len() - shown {
        0 => Ok(()),
        count => stage.tell(&MAP_PARTIAL, &[("count", Blank::Text(&counted(count, "place")))]),
    }
}
