#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sumdeck::fuzzing::log(bytes));
