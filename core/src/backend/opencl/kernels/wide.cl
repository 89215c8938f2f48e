// OpenCL C has 64-bit integers, so of wide.wgsl only the rounding is needed.

// Drops the low `bits` bits, rounding to the nearest and ties to even.
ulong wide_round(ulong a, uint bits) {
    return (a + (1ul << (bits - 1)) - 1 + (a >> bits & 1)) >> bits;
}
