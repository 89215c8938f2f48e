//! Fuzzes the ONNX reader, and searches a picture with each network that it accepts.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    haarscope_tests::networks::loads_and_runs(bytes);
});
