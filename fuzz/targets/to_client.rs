//! Gives [`zarith_fuzz::to_client`] to libFuzzer.

#![no_main]

use zarith_fuzz::to_client::TARGET;

libfuzzer_sys::fuzz_target!(init: TARGET.sow(), |input| {
    (TARGET.run)(input);
});
