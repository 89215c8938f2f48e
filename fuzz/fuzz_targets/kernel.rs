//! Fuzzes the parser of convolution kernels.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    haarscope_tests::parsers::kernel(bytes);
});
