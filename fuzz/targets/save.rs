//! Gives [`zarith_fuzz::save`] to libFuzzer.

#![no_main]

use zarith_fuzz::save::TARGET;

libfuzzer_sys::fuzz_target!(init: TARGET.sow(), |input| {
    (TARGET.run)(input);
});
