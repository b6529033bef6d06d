//! The command line: one module for each subcommand.
//!
//! Commands print with `writeln!(io::stdout(), ...)?`, because `println!` panics on a closed pipe.

pub mod bake;
pub mod inspect;
pub mod meshtest;
pub mod packet_ids;
pub mod render;
pub mod replay;
pub mod simulate;
pub mod states;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::console;

/// Inspects, draws and simulates Minecraft builds as Zarith block groups.
#[derive(Parser)]
#[command(name = "zarith", bin_name = "zarith", version, arg_required_else_help = false)]
pub struct Cli {
    /// A game jar, or a resource pack as a folder or zip; may be repeated
    #[arg(long, global = true, value_name = "PATH")]
    assets: Vec<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Inspect(inspect::Args),
    Meshtest(meshtest::Args),
    Render(render::Args),
    Bake(bake::Args),
    States(states::Args),
    Simulate(simulate::Args),
    Replay(replay::Args),
    PacketIds(packet_ids::Args),
}

impl Cli {
    fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Inspect(args) => inspect::run(args, &self.assets),
            Command::Meshtest(args) => meshtest::run(args, &self.assets),
            Command::Render(args) => render::run(args, &self.assets),
            Command::Bake(args) => bake::run(args, &self.assets),
            Command::States(_) => states::run(&self.assets),
            Command::Simulate(args) => simulate::run(args, &self.assets),
            Command::Replay(args) => replay::run(args, &self.assets),
            Command::PacketIds(args) => packet_ids::run(args),
        }
    }
}

/// Runs the command in the process's arguments. A failure is one line on stderr and exit code 1.
pub fn main() -> ExitCode {
    console::print_warnings();
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(usage) if usage.use_stderr() => Err(anyhow::Error::msg(usage_line(&usage))),
        Err(help) => help.print().map_err(Into::into),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            console::print_line("error", &format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Clap's cause and tips, without its summary of usage.
fn usage_line(error: &clap::Error) -> String {
    let text = error.render().to_string();
    let paragraphs: Vec<_> = text
        .trim_start_matches("error: ")
        .split("\n\n")
        .filter(|part| !part.starts_with("Usage:") && !part.starts_with("For more information"))
        .map(|part| part.lines().map(str::trim).collect::<Vec<_>>().join(" "))
        .collect();
    format!("{} (see --help)", paragraphs.join("; "))
}

/// A reader such as `head` has seen enough, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let kind = cause.downcast_ref().map(io::Error::kind);
        let json_kind = || cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        kind.or_else(json_kind) == Some(io::ErrorKind::BrokenPipe)
    })
}
