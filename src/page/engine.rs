//! What the page's worker can ask of a game. Each answer is JSON, whose shape `web/src/protocol.ts` gives.

use std::{io, path::Path, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    bundle::Bundle,
    saves::PageSaves,
    turn::{Block, Turn, blocks},
};
use crate::{
    diagnostic::Diagnostic,
    game::{
        Game,
        save::{self, compact},
        view::{TileRoom, View},
    },
    tools::{
        input::Input,
        play_file::PlayFile,
        replay::{Strictness, replay},
    },
    world::World,
};

/// Tiles along a side of as much of a room as the page is given.
const BOARD_SIDE: usize = 61;
/// Rows that a drawing in the story may have.
const DRAWING_ROWS: usize = 40;

const UPDATED: &str = "This game has changed since you last played. Your progress is kept, but undo stops here.";
const TRANSCRIPT: &str =
    "The transcript so far is being downloaded. The page always keeps it, so ask again at any time.";

/// In JSON, such as `{"play": ["north", 80]}`. Most are methods of `Engine`, which say what they do.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    /// JavaScript has no number that holds every seed.
    Begin(String),
    Resume(String, String),
    Play(String, usize),
    Command(String, usize),
    Abandon(String, String),
    ImportSave(String, String, usize),
    /// Replaces the named saves. Each is a name, a text and a date.
    SetSaves(Vec<(String, String, String)>),
    /// Compiles the scripts that have not been needed yet, so that no turn has to wait for that.
    Prepare,
    Complete(String),
    Map,
    WayToTile(i64, i64),
    Transcript(String),
}

/// JSON, or why the call is refused.
pub type Answer = Result<String, String>;

/// A game of the page's world.
pub struct Engine {
    game: Game,
    saves: PageSaves,
    /// The `@world` and `@from` of a play file that is kept in the world's folder.
    settings: String,
    /// The game's save and the view's fault, as the page was last told them.
    told: (String, Option<Diagnostic>),
}

/// How the game stands after a call.
#[derive(Serialize)]
struct Reply<'a> {
    /// What is to be added to the story.
    turn: Option<Turn>,
    view: View,
    tiles: Option<TileRoom>,
    save: &'a str,
    /// The named saves that have been written.
    written: Vec<NamedSave>,
    wants_transcript: bool,
}

#[derive(Serialize)]
struct NamedSave {
    name: String,
    text: String,
    place: String,
    turns: i64,
}

impl Engine {
    /// Loads the world in a bundle, which is JSON. `begin` or `resume` comes next.
    pub fn new(bundle: &str) -> Result<Self, String> {
        let bundle: Bundle = serde_json::from_str(bundle).map_err(|error| error.to_string())?;
        let from = bundle.from.as_ref().map(|from| format!("@from {from}\n")).unwrap_or_default();
        let settings = format!("@world {}\n{from}", bundle.world);
        let world = bundle.load().map_err(|faults| refusal(&faults.0[0]))?;
        Ok(Self { game: Game::new(Arc::new(world), 0), saves: PageSaves::default(), settings, told: <_>::default() })
    }

    pub fn answer(&mut self, call: &str) -> Answer {
        Ok(match serde_json::from_str(call).map_err(|error| error.to_string())? {
            Call::Begin(seed) => self.begin(seed.parse().map_err(|_| format!("`{seed}` is not a seed"))?),
            Call::Resume(record, save) => self.resume(&record, &save)?,
            Call::Play(line, columns) => self.play(&line, columns),
            Call::Command(command, columns) => self.command(&command, columns),
            Call::Abandon(line, cause) => self.abandon(&line, &cause),
            Call::ImportSave(file, text, columns) => self.import_save(&file, &text, columns)?,
            Call::SetSaves(saves) => {
                self.saves.set(saves);
                compact(&())
            }
            Call::Prepare => {
                self.game.host.compile_all();
                compact(&())
            }
            Call::Complete(line) => self.complete(&line),
            Call::Map => compact(&self.game.map()),
            Call::WayToTile(x, y) => compact(&self.game.way_to_tile(x, y)),
            Call::Transcript(play_file) => self.transcript(&play_file)?,
        })
    }

    /// Starts a new game.
    fn begin(&mut self, seed: u64) -> String {
        self.take_up(self.new_game(seed)).start();
        self.reply(Some(self.first_turn(blocks(&self.game), "")))
    }

    /// Returns to a game by replaying its record, so that all of it can still be undone. If the world has changed, that
    /// may not come to the state in `save`. The game then goes on from the save, with a new record.
    fn resume(&mut self, record: &str, save: &str) -> Answer {
        if let Ok(game) = self.replayed(record, Strictness::Bare, &mut io::sink())
            && game.save() == save
        {
            self.take_up(game);
            return Ok(self.reply(None));
        }
        // Another game shows the room and what was lost, as showing can change the state.
        let mut shown = self.new_game(0);
        shown.preview(save)?;
        let game = self.take_up(self.new_game(shown.seed()));
        game.start();
        game.set_state(save)?;
        let said = [Block::aside(UPDATED)].into_iter().chain(blocks(&shown)).collect();
        Ok(self.reply(Some(self.first_turn(said, &Input::State(save.to_owned()).line()))))
    }

    /// Plays a line. A drawing in its answer is to fit so many columns.
    fn play(&mut self, line: &str, columns: usize) -> String {
        self.game.set_window(columns, DRAWING_ROWS);
        self.game.play(line);
        // A save that the player has deleted must not be there in a replay either.
        let missed = self.saves.take_missed().into_iter().map(|name| Input::Save(name, "{}".to_owned()));
        let output = self.game.output();
        let record = missed.chain(Input::repeating(line, output)).map(|input| input.line()).collect();
        let mut turn = Turn { line: line.to_owned(), blocks: blocks(&self.game), record, ..Turn::default() };
        turn.blocks.splice(..0, output.wants_transcript().map(|_| Block::aside(TRANSCRIPT)));
        turn.is_void = output.fault().is_some() && self.game.save() == self.told.0;
        self.reply(Some(turn))
    }

    /// Plays one of the page's own commands, such as `undo`, which an open question must not take for its answer.
    fn command(&mut self, command: &str, columns: usize) -> String {
        self.play(&self.game.as_command(command), columns)
    }

    /// Notes a line on which an earlier engine crashed. The play file keeps it, for the author, and takes it back.
    fn abandon(&mut self, line: &str, cause: &str) -> String {
        let record =
            [Input::Command(line.to_owned()), Input::State(self.game.save())].iter().map(Input::line).collect();
        let blocks = vec![Block::aside(&format!("Error: the game was stopped ({cause}), so that did not happen."))];
        self.reply(Some(Turn { line: line.to_owned(), blocks, record, is_void: true, begins_record: false }))
    }

    /// Adds the save in a file to the named saves, and restores it.
    fn import_save(&mut self, file: &str, text: &str, columns: usize) -> Answer {
        let name = self.game.import_save(Path::new(file), text.as_bytes()).map_err(|fault| refusal(&fault))?;
        Ok(self.command(&format!("restore {name}"), columns))
    }

    /// The part of a line that completion keeps, and the ways to go on from that.
    fn complete(&self, line: &str) -> String {
        let (start, options) = self.game.complete_from_view(line);
        compact(&(&line[..start], options))
    }

    /// What `questline replay` prints for a play file of this world.
    fn transcript(&self, play_file: &str) -> Answer {
        let mut transcript = Vec::new();
        self.replayed(play_file, Strictness::Replay, &mut transcript)?;
        Ok(compact(&String::from_utf8_lossy(&transcript)))
    }

    fn new_game(&self, seed: u64) -> Game {
        let mut game = Game::new(self.game.world().clone(), seed);
        game.annotate();
        game
    }

    fn replayed(&self, text: &str, strictness: Strictness, mut out: &mut dyn io::Write) -> Result<Game, String> {
        let mut file =
            PlayFile::open("the play file", Path::new(""), text.as_bytes()).map_err(|fault| refusal(&fault))?;
        let mut game = self.new_game(file.setup.seed.unwrap_or(0));
        replay(&mut game, &mut file, strictness, &mut out, None).map_err(|error| error.to_string())?;
        Ok(game)
    }

    /// Makes a game the one that the page plays.
    fn take_up(&mut self, game: Game) -> &mut Game {
        self.game = game;
        self.game.keep_saves_in(self.saves.clone());
        self.game.offer_transcripts();
        &mut self.game
    }

    /// A turn whose record starts a play file, which goes on with `rest`.
    fn first_turn(&self, blocks: Vec<Block>, rest: &str) -> Turn {
        let record = format!("{}@seed {}\n{rest}", self.settings, self.game.seed());
        Turn { blocks, record, begins_record: true, ..Turn::default() }
    }

    fn reply(&mut self, mut turn: Option<Turn>) -> String {
        let (game, view) = (&self.game, self.game.view());
        // An error in the status line would come up again after every line.
        let fault = view.status.fault.as_ref().filter(|_| view.status.fault != self.told.1);
        turn.iter_mut().for_each(|turn| turn.blocks.extend(fault.map(Block::fault)));
        self.told = (game.save(), view.status.fault.clone());
        let written =
            self.saves.take_written().into_iter().map(|(name, text)| NamedSave::new(name, text, game.world()));
        compact(&Reply {
            wants_transcript: turn.is_some() && game.output().wants_transcript() == Some(true),
            turn,
            view,
            tiles: game.tile_room_within(BOARD_SIDE),
            save: &self.told.0,
            written: written.collect(),
        })
    }
}

/// A fault as the page is told it. That leaves out the excerpt, which would show the source.
fn refusal(fault: &Diagnostic) -> String {
    fault.message().to_owned()
}

impl NamedSave {
    fn new(name: String, text: String, world: &World) -> Self {
        let read = save::read(&text).map(|save| (save.place(world).to_owned(), save.turns()));
        let (place, turns) = read.unwrap_or_default();
        Self { name, text, place, turns }
    }
}
