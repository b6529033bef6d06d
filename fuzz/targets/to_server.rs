//! Gives [`zarith_fuzz::to_server`] to libFuzzer.

#![no_main]

use zarith_fuzz::to_server::TARGET;

libfuzzer_sys::fuzz_target!(init: TARGET.sow(), |input| {
    (TARGET.run)(input);
});
