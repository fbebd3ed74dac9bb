//! The files that a new world starts with.

mod schema;

use uuid::Uuid;

use crate::{
    diagnostic::Diagnostics,
    game::Game,
    world::{Direction, NoFiles, words::fold},
};

macro_rules! template {
    ($folder:literal) => {
        [
            ("world.yaml", include_str!(concat!($folder, "/world.yaml"))),
            ("quest.rhai", include_str!(concat!($folder, "/quest.rhai"))),
            ("walkthrough.play", include_str!(concat!($folder, "/walkthrough.play"))),
        ]
    };
}

/// Each file's path and text, for a world in a folder of this name. `ifid` also makes its id unique.
pub fn files(name: &str, extends: Option<&str>, ifid: Uuid) -> Result<Vec<(&'static str, String)>, Diagnostics> {
    let mut blanks = vec![("WORLD_ID", id(name, ifid.as_u64_pair().1)), ("WORLD_IFID", format!("{ifid:X}"))];
    let template = match extends {
        None => template!("fresh"),
        Some(base) => {
            let game = Game::load(base, None, &NoFiles, 0)?;
            let state = game.stage().state();
            let start = state.definition(state.here());
            let is_free = |way: &&str| start.exits.iter().all(|exit| exit.direction != Direction::new(way));
            let way = ["in", "down"].into_iter().find(is_free).unwrap_or("trapdoor");
            blanks.extend([("BASE", base.to_owned()), ("START", start.id.to_string()), ("WAY", way.to_owned())]);
            // The map of a world with an importer comes from its data file, so there is no room to add to.
            if game.world().importer.is_some() { template!("variant") } else { template!("extension") }
        }
    };
    // JSON's quoting is good YAML, whatever the name holds.
    blanks.push(("TITLE", serde_json::Value::from(title(name)).to_string()));
    let fill = |text: &str| blanks.iter().fold(text.to_owned(), |text, (blank, value)| text.replace(blank, value));
    let schema = ("editor/world.schema.json", format!("{:#}\n", schema::schema()));
    Ok(template.map(|(path, text)| (path, fill(text))).into_iter().chain([schema]).collect())
}

/// "My Quest" as "my-quest-" and 16 hexadecimal digits.
fn id(name: &str, random: u64) -> String {
    let folded = fold(name);
    let words: Vec<_> = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}-{random:016x}", if words.is_empty() { "world".to_owned() } else { words.join("-") })
}

/// "my-quest" as "My Quest".
fn title(name: &str) -> String {
    let words: Vec<_> =
        name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(crate::world::words::capital).collect();
    if words.is_empty() { "My Quest".to_owned() } else { words.join(" ") }
}
