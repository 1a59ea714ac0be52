//! The `eaglekeep` command.

#![cfg_attr(fuzzing, no_main)]

// libFuzzer brings its own.
#[cfg(fuzzing)]
use eaglekeep as _;

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    eaglekeep::main()
}
