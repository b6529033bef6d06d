//! Gives [`zarith_fuzz::capture`] to libFuzzer.

#![no_main]

use zarith_fuzz::capture::TARGET;

libfuzzer_sys::fuzz_target!(init: TARGET.sow(), |input| {
    (TARGET.run)(input);
});
