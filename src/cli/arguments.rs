//! The command line. Each command's options are in its own file.

use std::{path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand};

use crate::tools::play_file::Setup;

/// Play, write, test, solve, balance and publish text adventures. With no command, plays Fantasy Quest.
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
    Play(super::play::Options),
    /// Play command files and print their transcripts
    #[command(after_help = "Example:\n  questline replay walkthrough.play --seed 3")]
    Replay(super::replay::Options),
    /// Run play files as tests, each in a fresh game
    #[command(after_help = "Example:\n  questline test my-quest --coverage")]
    Test(super::test::Options),
    /// Start a world in a folder, with a script, a test and files for your editor
    #[command(after_help = "Example:\n  questline new my-quest --extends fantasy-quest")]
    New(super::new::Options),
    /// Find a world's mistakes without playing it
    #[command(after_help = "Example:\n  questline check my-quest")]
    Check(super::check::Options),
    /// Search for a way to win, and print it as a play file
    #[command(after_help = "Example:\n  questline solve fantasy-quest --goal 'player.score == 800' > full-marks.play")]
    Solve(super::solve::Options),
    /// Play widely, to find script errors, dead ends and what is never reached
    #[command(after_help = "Example:\n  questline explore my-quest --time 60")]
    Explore(super::explore::Options),
    /// Play a command file under many seeds, and report the odds
    #[command(after_help = "Example:\n  questline simulate walkthrough.play --runs 100000")]
    Simulate(super::simulate::Options),
    /// Draw a whole world, with its monsters, locked doors and one-way exits
    #[command(after_help = "Example:\n  questline map fantasy-quest --format svg > map.svg")]
    Map(super::map::Options),
    /// Write a world as one web page, which plays offline
    #[command(after_help = "Example:\n  questline publish my-quest -o index.html")]
    Publish(super::publish::Options),
    /// Serve an editor as a language server, on standard input and output
    #[command(after_help = "Example:\n  questline lsp")]
    Lsp(super::lsp::Options),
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
        Self::Play(Default::default())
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

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}
