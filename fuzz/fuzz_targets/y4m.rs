//! Fuzzes the reader of Y4M video streams.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    haarscope_tests::parsers::y4m(bytes);
});
