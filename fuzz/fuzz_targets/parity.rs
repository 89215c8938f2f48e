//! Compares the `cpu` backend with the reference, on a cascade and a frame that are generated from the input.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    haarscope_tests::parity::cpu_equals_reference(bytes);
});
