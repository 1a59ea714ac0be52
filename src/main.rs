//! The `eaglekeep` command.

fn main() -> std::process::ExitCode {
    eaglekeep::main()
}
