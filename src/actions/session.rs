//! The grammar of the commands that are not one turn's action. The game carries them out.

use super::{Action, Effect, Run, help::HELP};
use crate::{
    state::{Ending, Verbosity},
    world::Prop,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Session {
    GoTo,
    Back,
    Again,
    Oops,
    Undo,
    Save,
    Restore,
    Saves,
    Restart,
    Seed,
    Verbosity(Verbosity),
    About,
    /// Whether a transcript is to be kept.
    Transcript(bool),
}

pub const ACTIONS: &[Action] =
    &[AGAIN, OOPS, UNDO, SAVE, RESTORE, SAVES, RESTART, SEED, VERBOSE, BRIEF, TRANSCRIPT, UNSCRIPT, ABOUT, HELP, QUIT];

const fn essential(
    name: &'static str,
    session: Session,
    patterns: &'static [&'static str],
    help: (&'static str, &'static str),
) -> Action {
    Action { name, patterns, help, run: Run::Session(session), essential: true, ..Action::FREE }
}

const fn library(
    name: &'static str,
    session: Session,
    patterns: &'static [&'static str],
    help: (&'static str, &'static str),
) -> Action {
    Action { essential: false, is_library: true, ..essential(name, session, patterns, help) }
}

pub const BACK: Action = library("back", Session::Back, &["back", "go/walk back"], ("back", "return the way you came"));
pub const VERBOSE: Action = Action {
    needs: |entity| entity.values.get(Prop::BRIEF).is_some(),
    ..library(
        "verbose",
        Session::Verbosity(Verbosity::Verbose),
        &["verbose"],
        ("verbose", "describe places in full on every visit"),
    )
};
pub const BRIEF: Action = Action {
    needs: VERBOSE.needs,
    ..library("brief", Session::Verbosity(Verbosity::Brief), &["brief"], ("brief", "describe places in full only once"))
};
pub const ABOUT: Action = Action {
    essential: true,
    ..library("about", Session::About, &["about/credits/version/author/info"], ("about", "show who made this game"))
};
pub const TRANSCRIPT: Action = Action {
    essential: true,
    ..library(
        "transcript",
        Session::Transcript(true),
        &["transcript/script", "transcript/script on"],
        ("transcript", "write this game to a text file"),
    )
};
/// `help` leaves it out, as the reply to `transcript` names it.
pub const UNSCRIPT: Action = Action {
    essential: true,
    needs: |_| false,
    ..library(
        "unscript",
        Session::Transcript(false),
        &["unscript", "transcript/script off"],
        ("unscript", "stop writing the transcript"),
    )
};
pub const GO_TO: Action = Action {
    essential: false,
    ..essential(
        "go_to",
        Session::GoTo,
        &["go/walk/return/travel to <text>", "go back to <text>", "goto <text>"],
        ("go to PLACE", "walk to a place you have been"),
    )
};
pub const AGAIN: Action = Action {
    essential: false,
    ..essential("again", Session::Again, &["again/g"], ("again, g", "repeat the last command"))
};
pub const OOPS: Action =
    library("oops", Session::Oops, &["oops/o <text>", "oops"], ("oops WORD", "mend the word that was not understood"));
pub const UNDO: Action = essential("undo", Session::Undo, &["undo"], ("undo", "take back a turn"));
pub const SAVE: Action = essential("save", Session::Save, &["save", "save <text>"], ("save [NAME]", "save the game"));
pub const RESTORE: Action = essential(
    "restore",
    Session::Restore,
    &["restore/load", "restore/load <text>"],
    ("restore [NAME]", "return to a saved game"),
);
pub const SAVES: Action =
    essential("saves", Session::Saves, &["saves", "list saves"], ("saves", "list the saved games"));
pub const RESTART: Action = essential("restart", Session::Restart, &["restart"], ("restart", "begin again"));
pub const SEED: Action =
    essential("seed", Session::Seed, &["seed"], ("seed", "show the number that repeats this game's dice"));

pub const QUIT: Action = Action {
    name: "quit",
    patterns: &["quit/q"],
    help: ("quit, q", "end the game"),
    run: Run::Plain(|attempt| {
        attempt.stage.end(Ending::Quit, None);
        attempt.stage.output().left = true;
        Ok(())
    }),
    essential: true,
    effect: Effect::Advances,
    ..Action::FREE
};
