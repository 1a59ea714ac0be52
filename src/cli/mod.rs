//! The command line: a file for each subcommand.

mod bake;
#[cfg(feature = "window")]
mod benchmark;
mod check;
mod crash;
mod forecast;
#[cfg(any(fuzzing, test))]
mod fuzzing;
mod game_setup;
mod generate;
mod import;
mod key;
mod new;
mod options;
mod output;
mod play;
mod publish;
mod remove;
mod rename;
mod replay;
mod run;
mod scores;
mod serve;
mod signals;
mod soak;
mod submit;
mod tanks_online;
mod tanks_server;
mod usage_docs;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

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
    options: options::RunOptions,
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
    /// Write a seed's floors of the Depths as an editable pack
    Generate(generate::Args),
    /// Write an editable pack
    New(new::Args),
    /// Convert a folder in the classic CSV format to a pack
    Import(import::Args),
    /// Run the leaderboard
    Serve(serve::Args),
    /// Remove runs, a pack or a claim on a name from a leaderboard's database
    Remove(remove::Args),
    /// Post a replay to a leaderboard
    Submit(submit::Args),
    /// Upload a wave file or a pack to a leaderboard, and print its link
    Publish(publish::Args),
    /// Change one of your names on a leaderboard
    Rename(rename::Args),
    /// Show your key, or restore one from its recovery code
    Key(key::Args),
    /// Read a leaderboard
    Scores(scores::Args),
    /// Run the tank server on a RabbitMQ broker
    TanksServer(tanks_server::Args),
    /// Bake a pack's text art into its PNG atlases and its tileset's picture
    Bake(bake::Args),
    /// Play every mode and menu for a long time, and check that nothing breaks
    Soak(soak::Args),
    /// Print a shell's completions
    Completions(usage_docs::Completions),
    /// Write the manual pages
    Manual(usage_docs::Manual),
    /// Time frames on this display
    #[cfg(feature = "window")]
    Benchmark(benchmark::Args),
}

#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error("{0}")]
    Input(#[from] Problems),
    /// Flags that are each valid, but cannot be used together.
    #[error("error: {0}\n")]
    Usage(&'static str),
    #[error("error: {0}\n")]
    Runtime(String),
    #[error("error: {0}\n")]
    Leaderboard(#[from] crate::online::leaderboard::ClientError),
    #[cfg(feature = "window")]
    #[error("error: {0}\n")]
    Window(#[from] crate::desktop::window::WindowError),
}

impl From<Problem> for CliError {
    fn from(problem: Problem) -> Self {
        Self::Input(problem.into())
    }
}

/// Runs the `eaglekeep` command on the process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => play::open_window(options::StartScreen::Title, cli.options),
        Some(Command::Play(args)) => args.execute(),
        Some(Command::Run(args)) => args.execute(),
        Some(Command::Replay(args)) => args.execute(),
        Some(Command::Check(args)) => args.execute(),
        Some(Command::Forecast(args)) => args.execute(),
        Some(Command::Generate(args)) => args.execute(),
        Some(Command::New(args)) => args.execute(),
        Some(Command::Import(args)) => args.execute(),
        Some(Command::Serve(args)) => args.execute(),
        Some(Command::Remove(args)) => args.execute(),
        Some(Command::Submit(args)) => args.execute(),
        Some(Command::Publish(args)) => args.execute(),
        Some(Command::Rename(args)) => args.execute(),
        Some(Command::Key(args)) => args.execute(),
        Some(Command::Scores(args)) => args.execute(),
        Some(Command::TanksServer(args)) => args.execute(),
        Some(Command::Bake(args)) => args.execute(),
        Some(Command::Soak(args)) => args.execute(),
        Some(Command::Completions(args)) => args.execute(),
        Some(Command::Manual(args)) => args.execute(),
        #[cfg(feature = "window")]
        Some(Command::Benchmark(args)) => args.execute(),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprint!("{error}");
    ExitCode::from(if matches!(error, CliError::Usage(_)) { 2 } else { 1 })
}
