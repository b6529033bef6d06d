//! Hands `log` records and panic reports to the host.

use std::collections::BTreeMap;
use std::panic::PanicHookInfo;
use std::sync::{Mutex, Once, PoisonError, RwLock};

use log::{Level, LevelFilter, Log, Metadata, Record};

/// Takes one line, on any thread.
pub type Sink = fn(Level, &str);

static SINK: RwLock<Option<Sink>> = RwLock::new(None);

/// How often each place in the source has panicked.
static PANICS: Mutex<BTreeMap<String, u64>> = Mutex::new(BTreeMap::new());
/// After this many panics at one place, only the 8th, the 16th and so on are logged.
const ALWAYS_LOGGED: u64 = 5;

struct Forwarder;

/// Sends all lines from now on to `sink`.
pub fn forward_to(sink: Sink) {
    static INSTALL: Once = Once::new();
    *SINK.write().unwrap_or_else(PoisonError::into_inner) = Some(sink);
    INSTALL.call_once(|| {
        // This library has its own copy of `log` and of the panic hook, so nobody else sets them.
        if log::set_logger(&Forwarder).is_ok() {
            log::set_max_level(LevelFilter::Info);
            std::panic::set_hook(Box::new(log_panic));
        }
    });
}

/// Starts the counts of panics over.
pub fn forget_panics() {
    PANICS.lock().unwrap_or_else(PoisonError::into_inner).clear();
}

fn log_panic(report: &PanicHookInfo) {
    let place = report.location().map(ToString::to_string).unwrap_or_default();
    let mut counts = PANICS.lock().unwrap_or_else(PoisonError::into_inner);
    let count = *counts.entry(place.clone()).and_modify(|count| *count += 1).or_insert(1);
    drop(counts);
    if count <= ALWAYS_LOGGED || count.is_power_of_two() {
        let thread = std::thread::current().name().map(|name| format!(" on {name}"));
        let repeats = (count > 1).then(|| format!(" ({count} times so far)"));
        let (thread, repeats) = (thread.unwrap_or_default(), repeats.unwrap_or_default());
        let cause = report.payload_as_str().unwrap_or("no message");
        log::error!("the native library panicked at {place}{thread}{repeats}: {cause}");
    }
}

impl Log for Forwarder {
    fn enabled(&self, metadata: &Metadata) -> bool {
        // Passing on a line of the `jni` crate could make it log another.
        !metadata.target().starts_with("jni")
    }

    fn log(&self, record: &Record) {
        let sink = *SINK.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(sink) = sink.filter(|_| self.enabled(record.metadata())) {
            sink(record.level(), &record.args().to_string());
        }
    }

    fn flush(&self) {}
}
