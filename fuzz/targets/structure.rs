//! Gives [`zarith_fuzz::structure`] to libFuzzer.

#![no_main]

use zarith_fuzz::structure::TARGET;

libfuzzer_sys::fuzz_target!(init: TARGET.sow(), |input| {
    (TARGET.run)(input);
});
