//! Errors and warnings, each as one line on stderr.

use std::io::{self, Write};

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::progress;

/// Sends our own `log` warnings, and any crate's errors, to stderr.
pub fn print_warnings() {
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
}

/// Prints `label: message` above any progress bar.
pub fn print_line(label: &str, message: &str) {
    // With stderr gone there is nowhere left to complain.
    let _ = progress::suspend(|| writeln!(io::stderr(), "{label}: {}", one_line(message)));
}

struct Logger;

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        // The graphics stack warns about each driver feature it lacks; users cannot act on that.
        let ours = metadata.target().starts_with("zarith");
        metadata.level() <= if ours { Level::Warn } else { Level::Error }
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            print_line("warning", &record.args().to_string());
        }
    }

    fn flush(&self) {}
}

/// Escapes what would let a name from a file break the line, steer the terminal, or reverse the
/// text that follows it.
pub fn one_line(message: &str) -> String {
    let sets_layout = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut line = String::new();
    for c in message.trim_end().chars() {
        if c.is_control() || sets_layout(c) {
            line.extend(c.escape_default())
        } else {
            line.push(c)
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped_and_letters_kept() {
        assert_eq!(one_line("båt\n\u{1b}[2J\n"), r"båt\n\u{1b}[2J");
    }

    #[test]
    fn only_our_own_warnings_are_shown() {
        let shown = |target, level| {
            Logger.enabled(&Metadata::builder().target(target).level(level).build())
        };
        assert!(shown("zarith_cli::assets", Level::Warn) && shown("wgpu_hal", Level::Error));
        assert!(!shown("zarith_core", Level::Info) && !shown("wgpu_hal", Level::Warn));
    }
}
