//! Progress bars for long work.

use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

/// Every bar on stderr, so that a warning can be printed without tearing one.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A bar of `len` steps on stderr. It is hidden unless that is a terminal, and cleared when dropped.
pub fn bar(len: u64, label: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} [{bar:40}] {human_pos}/{human_len}, {eta} left")
            .expect("the template is well-formed")
            .progress_chars("=> ");
    BARS.add(ProgressBar::new(len))
        .with_style(style)
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// As [`bar`], for work whose length is not known.
pub fn spinner(label: &str) -> ProgressBar {
    let spinner = bar(0, label).with_style(ProgressStyle::default_spinner());
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

/// Takes the bars off the screen while `print` runs.
pub(crate) fn suspend<T>(print: impl FnOnce() -> T) -> T {
    BARS.suspend(print)
}
