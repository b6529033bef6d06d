//! The `zarith` tool.

fn main() -> std::process::ExitCode {
    zarith_cli::commands::main()
}
