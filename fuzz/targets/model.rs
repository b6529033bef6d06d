//! Gives [`zarith_fuzz::model`] to libFuzzer.

#![no_main]

use zarith_fuzz::model::TARGET;

libfuzzer_sys::fuzz_target!(init: TARGET.sow(), |input| {
    (TARGET.run)(input);
});
