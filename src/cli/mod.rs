//! The command line: a file for each subcommand.

mod bake;
#[cfg(feature = "window")]
mod benchmark;
mod check;
mod crash;
mod describe;
mod display;
mod forecast;
#[cfg(any(fuzzing, test))]
mod fuzzing;
mod import;
mod new;
mod opening;
mod options;
mod output;
mod play;
mod remove;
mod replay;
mod run;
mod scores;
mod seat;
mod serve;
mod signals;
mod soak;
mod submit;
mod tanks_online;
mod tanks_server;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::content::{Problem, Problems};

/// A top-down dungeon adventure. With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "eaglekeep", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    title: play::Window,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight in a mode
    Play(play::Args),
    /// Play with no window, at full speed, and print a report
    Run(run::Args),
    /// Watch a replay, or verify it
    Replay(replay::Args),
    /// Validate a wave file, a room, a maze or a pack
    Check(check::Args),
    /// Have the bot play a wave file many times, and chart each wave's difficulty
    Forecast(forecast::Args),
    /// Write an editable pack
    New(new::Args),
    /// Convert a folder in the classic CSV format to a pack
    Import(import::Args),
    /// Run the leaderboard
    Serve(serve::Args),
    /// Remove an entry from a leaderboard's database
    Remove(remove::Args),
    /// Post a replay to a leaderboard
    Submit(submit::Args),
    /// Read a leaderboard
    Scores(scores::Args),
    /// Run the tank server on a RabbitMQ broker
    TanksServer(tanks_server::Args),
    /// Bake a pack's text art into its PNG atlases and its tileset's picture
    Bake(bake::Args),
    /// Play every mode and menu for a long time, and check that nothing breaks
    Soak(soak::Args),
    /// Print a shell's completions
    Completions(describe::Completions),
    /// Write the manual pages
    Manual(describe::Manual),
    /// Time frames on this display
    #[cfg(feature = "window")]
    Benchmark(benchmark::Args),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Input(#[from] Problems),
    /// Flags that are each well formed, but make no sense together.
    #[error("error: {0}\n")]
    Usage(&'static str),
    #[error("error: {0}\n")]
    Machine(String),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem.into())
    }
}

/// Runs the `eaglekeep` command on the process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => cli.title.open(opening::Opening::Title),
        Some(Command::Play(args)) => args.execute(),
        Some(Command::Run(args)) => args.execute(),
        Some(Command::Replay(args)) => args.execute(),
        Some(Command::Check(args)) => args.execute(),
        Some(Command::Forecast(args)) => args.execute(),
        Some(Command::New(args)) => args.execute(),
        Some(Command::Import(args)) => args.execute(),
        Some(Command::Serve(args)) => args.execute(),
        Some(Command::Remove(args)) => args.execute(),
        Some(Command::Submit(args)) => args.execute(),
        Some(Command::Scores(args)) => args.execute(),
        Some(Command::TanksServer(args)) => args.execute(),
        Some(Command::Bake(args)) => args.execute(),
        Some(Command::Soak(args)) => args.execute(),
        Some(Command::Completions(args)) => args.execute(),
        Some(Command::Manual(args)) => args.execute(),

        #[cfg(feature = "window")]
        Some(Command::Benchmark(args)) => args.execute(),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    eprint!("{failure}");
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}
