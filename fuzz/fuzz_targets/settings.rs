//! Fuzzes the parser of settings files.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    haarscope_tests::parsers::settings(bytes);
});
