//! The command line.

use std::{num::NonZeroU8, path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand};

use crate::{tools::play_file::Setup, world::load::builtin_worlds};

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
    /// Start a world in a folder, with a script, a test and files for your editor
    #[command(after_help = "Example:\n  questline new my-quest --extends fantasy-quest")]
    New(New),
    /// Find a world's mistakes without playing it
    #[command(after_help = "Example:\n  questline check my-quest")]
    Check(Check),
    /// Search for a way to win, and print it as a play file
    #[command(after_help = "Example:\n  questline solve fantasy-quest --goal 'player.score == 800' > full-marks.play")]
    Solve(Solve),
    /// Play widely, to find script errors, dead ends and what is never reached
    #[command(after_help = "Example:\n  questline explore my-quest --time 60")]
    Explore(Explore),
    /// Play a command file under many seeds, and report the odds
    #[command(after_help = "Example:\n  questline simulate walkthrough.play --runs 100000")]
    Simulate(Simulate),
    /// Draw a whole world, with its monsters, locked doors and one-way exits
    #[command(after_help = "Example:\n  questline map fantasy-quest --format svg > map.svg")]
    Map(super::map::Options),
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
    /// Ignore checks and forced rolls, as simulate does
    #[arg(long)]
    pub bare: bool,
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

#[derive(Args)]
pub struct New {
    /// The folder to write in. No file in it is overwritten
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub folder: PathBuf,
    /// A built-in world to add to
    #[arg(long, value_name = "WORLD", value_parser = builtin_worlds().collect::<Vec<_>>())]
    pub extends: Option<String>,
}

#[derive(Args)]
pub struct Check {
    /// The world to check
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub world: String,
    /// A data file for the world's importer
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
}

#[derive(Args)]
pub struct Solve {
    /// The world to solve
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub world: String,
    #[command(flatten)]
    pub start: Start,
    /// A Rhai condition to reach, in place of a win
    #[arg(long, value_name = "EXPR")]
    pub goal: Option<String>,
    /// Search on from the end of this play file
    #[arg(long, value_name = "FILE")]
    pub after: Option<PathBuf>,
    /// How long to take
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub time: Duration,
}

#[derive(Args)]
pub struct Explore {
    /// The world to explore
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub world: String,
    #[command(flatten)]
    pub start: Start,
    /// How long to play
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time: Duration,
}

#[derive(Args)]
pub struct Simulate {
    /// A play file, or - for standard input
    pub file: PathBuf,
    /// The world to play, whatever the file says
    #[arg(long, value_hint = clap::ValueHint::AnyPath)]
    pub world: Option<String>,
    #[command(flatten)]
    pub start: Start,
    /// How many games to play, with consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..1 << 48))]
    pub runs: u64,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroU8>,
    /// Report in JSON
    #[arg(long)]
    pub json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}
