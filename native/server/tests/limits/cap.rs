//! Runs a test in a process of its own, where memory is counted and, on Linux, capped with time.

use std::process::Command;
use std::{any, env};

use peak_alloc::PeakAlloc;

pub const KIB: usize = 1 << 10;
pub const MIB: usize = 1 << 20;
/// Processor time. It only ends a hang: no test comes near it.
const SECONDS: u32 = 120;
const IN_CHILD: &str = "ZARITH_CAPPED";

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// `body` must be a closure written in the test itself, which is how the test's name is known.
pub fn capped<F: FnOnce()>(mib: usize, body: F) {
    if env::var_os(IN_CHILD).is_some() {
        return body();
    }
    let (_, path) = any::type_name::<F>().split_once("::").unwrap();
    let program = env::current_exe().unwrap();
    let mut command = Command::new(&program);
    if cfg!(target_os = "linux") {
        let script = format!(r#"ulimit -v {} && ulimit -t {SECONDS} && exec "$@""#, mib * KIB);
        command = Command::new("sh");
        // Each further arena of glibc would reserve 64 MiB of the address space.
        command.args(["-c", &script, "sh"]).arg(program).env("MALLOC_ARENA_MAX", "1");
    }
    command.args([path.trim_end_matches("::{{closure}}"), "--exact", "--nocapture"]);
    let child = command.env(IN_CHILD, "1").output().unwrap();
    let [out, errors] = [&child.stdout, &child.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(out.contains("ok. 1 passed"), "{}\n{out}{errors}", child.status);
}

/// What `action` gives, and the most bytes that it held at a time. Only for use within [`capped`].
pub fn peak_of<T>(action: impl FnOnce() -> T) -> (T, usize) {
    let before = ALLOCATOR.current_usage();
    ALLOCATOR.reset_peak_usage();
    let result = action();
    (result, ALLOCATOR.peak_usage() - before)
}

#[cfg(target_os = "linux")]
#[test]
fn the_cap_holds() {
    capped(256, || {
        let can_have = |bytes| {
            let mut memory = Vec::<u8>::new();
            let is_granted = memory.try_reserve(bytes).is_ok();
            std::hint::black_box(memory);
            is_granted
        };
        assert!(!can_have(256 * MIB));
        assert_eq!(peak_of(|| can_have(MIB)), (true, MIB));
    });
}
