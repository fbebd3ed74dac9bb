//! The part of the view that is cheap enough for every key press: the place, the figures and the status line.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{can_act, id_of, name_of};
use crate::{
    actions::look,
    diagnostic::Diagnostic,
    game::Game,
    stage::{Blank, Outcome, Output, Stage, messages},
    state::Ending,
    world::{Classes, Id, Prop},
};

messages! {
    STATUS_LINE "status_line" Aside "{place}  Score: {score}  HP: {hp}  Turns: {turns}";
}

/// What stands between two fields of the status line.
const SEPARATOR: &str = "  ";

/// How the game is going.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Status {
    /// Where the player is.
    pub place: Place,
    /// The player's score.
    pub score: i64,
    /// The player's hit points.
    pub hp: i64,
    /// What those started at. They can rise above it.
    pub max_hp: i64,
    /// How many turns have been played.
    pub turns: i64,
    /// The fields of the status line, the most important first. There are none if the author has removed it.
    pub status_line: Vec<String>,
    /// The letters that should act as soon as they are pressed, each with what it does. To act, play the letter.
    /// There are some only while the player is free to walk about a tile room.
    pub keys: BTreeMap<char, String>,
    /// How the game ended, if it has.
    pub ending: Option<Ending>,
    /// The first error in a script that was run to find all this out.
    #[serde(skip)]
    pub fault: Option<Diagnostic>,
}

/// The player's location.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The author's id for it.
    pub id: String,
    /// Its name or, without light, the word for darkness.
    pub name: String,
    /// There is light to see it by.
    pub is_lit: bool,
    /// It is a tile room, which [`Game::tile_room`] gives.
    pub has_tiles: bool,
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Game {
    /// The part of [`Game::view`] that does not look around the room.
    pub fn status(&self) -> Status {
        let (status, fault) = self.peek(|_| of(self));
        Status { fault, ..status }
    }
}

pub(super) fn of(game: &Game) -> Status {
    let (stage, player) = (game.stage(), game.stage().player());
    let (here, is_lit, has_tiles) = (stage.here(), stage.state().is_lit(), stage.grid().is_some());
    let darkness = || Output::plain(&game.survive(look::survey::darkness(stage)).unwrap_or_default());
    let name = if is_lit { name_of(stage, here) } else { darkness() };
    let keys = stage.world.keys.iter().filter(|_| has_tiles && can_act(stage));
    let (max_hp, turns) = (stage.state().int(player.id, Prop::MAX_HP), stage.state().turn());
    let mut status = Status {
        place: Place { id: id_of(stage, here), name, is_lit, has_tiles },
        score: player.score(),
        hp: player.hp(),
        max_hp,
        turns,
        status_line: Vec::new(),
        keys: keys.map(|(key, command)| (*key, Output::plain(command))).collect(),
        ending: game.ending(),
        fault: None,
    };
    status.status_line = game.survive(status_line(stage, &status)).unwrap_or_default();
    status
}

fn status_line(stage: &Stage, status: &Status) -> Outcome<Vec<String>> {
    let wording = match stage.world.messages.get(STATUS_LINE.key) {
        Some(reworded) => stage.render(Id::STORY, reworded)?,
        None => standard_wording(stage, status),
    };
    let blanks = [
        ("place", Blank::Text(&status.place.name)),
        ("score", Blank::Int(status.score)),
        ("hp", Blank::Int(status.hp)),
        ("turns", Blank::Int(status.turns)),
    ];
    let line = stage.phrase(&wording, &blanks).replace(['\n', '\t'], SEPARATOR);
    Ok(line.split(SEPARATOR).map(str::trim).filter(|field| !field.is_empty()).map(str::to_owned).collect())
}

/// The standard line, less any figure that this game has not shown a use for.
fn standard_wording(stage: &Stage, status: &Status) -> String {
    let has_monsters = || stage.world.definitions().any(|entity| Classes::MONSTERS.has(entity.class));
    let is_of_use = |field: &&str| match () {
        () if field.contains("{score}") => status.score != 0,
        () if field.contains("{hp}") => status.hp != status.max_hp || has_monsters(),
        () => true,
    };
    STATUS_LINE.text.split(SEPARATOR).filter(is_of_use).collect::<Vec<_>>().join(SEPARATOR)
}
