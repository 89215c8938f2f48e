//! Fuzzes the cascade parser, and scans with each cascade that it accepts.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    haarscope_tests::parsers::cascade(bytes);
});
