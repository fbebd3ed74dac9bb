//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::tools::play_file::Setup;

/// Play, write, test, solve and balance text adventures. With no command, plays Fantasy Quest.
#[derive(Parser)]
#[command(
    name = "questline",
    version,
    after_help = "A WORLD is a built-in name, a YAML file, or a folder holding world.yaml.\n\nExample:\n  questline new my-quest && questline play my-quest --watch"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a world, at a terminal or from piped commands
    #[command(after_help = "Example:\n  questline play dungeon --seed 7 --record first-try.play")]
    Play(Play),
    /// Play command files and print their transcripts
    #[command(after_help = "Example:\n  questline replay walkthrough.play --seed 3")]
    Replay(Replay),
    /// Run play files as tests, each in a fresh game
    #[command(after_help = "Example:\n  questline test my-quest --coverage")]
    Test(Test),
    /// List the built-in worlds
    #[command(after_help = "Example:\n  questline worlds")]
    Worlds,
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  questline completions bash > ~/.local/share/bash-completion/completions/questline"
    )]
    Completions { shell: clap_complete::Shell },
}

impl Default for Command {
    fn default() -> Self {
        Self::Play(Play::default())
    }
}

/// The options that, with a world, decide a game.
#[derive(Args, Default)]
pub struct Start {
    /// The number that decides the dice
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A data file for the world's importer
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
}

impl Start {
    pub fn setup(&self, world: Option<&String>) -> Setup {
        Setup { world: world.map(|world| (world.clone(), PathBuf::new())), from: self.from.clone(), seed: self.seed }
    }
}

#[derive(Args, Default)]
pub struct Play {
    /// The world to play [default: fantasy-quest]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub world: Option<String>,
    #[command(flatten)]
    pub start: Start,
    /// Write the commands to a new play file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Reload when a file changes, and take /eval, /jump and /trace
    #[arg(long)]
    pub watch: bool,
}

#[derive(Args)]
pub struct Replay {
    /// Play files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The world to play, whatever the file says
    #[arg(long, value_hint = clap::ValueHint::AnyPath)]
    pub world: Option<String>,
    #[command(flatten)]
    pub start: Start,
}

#[derive(Args)]
pub struct Test {
    /// Play files, or folders to search for .play files
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Write each passing file's transcript to NAME.out
    #[arg(long)]
    pub bless: bool,
    /// List the locations, hooks and endings that no test reached
    #[arg(long)]
    pub coverage: bool,
}
