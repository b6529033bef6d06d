//! Hands `log` records and panic reports to the host.

use std::sync::{Once, PoisonError, RwLock};

use log::{Level, LevelFilter, Log, Metadata, Record};

/// Takes one line, on any thread.
pub type Sink = fn(Level, &str);

static SINK: RwLock<Option<Sink>> = RwLock::new(None);

struct Forwarder;

/// Sends all lines from now on to `sink`.
pub fn forward_to(sink: Sink) {
    static INSTALL: Once = Once::new();
    *SINK.write().unwrap_or_else(PoisonError::into_inner) = Some(sink);
    INSTALL.call_once(|| {
        // This library has its own copy of `log` and of the panic hook, so nobody else sets them.
        if log::set_logger(&Forwarder).is_ok() {
            log::set_max_level(LevelFilter::Info);
            std::panic::set_hook(Box::new(|report| log::error!("the native library {report}")));
        }
    });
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
