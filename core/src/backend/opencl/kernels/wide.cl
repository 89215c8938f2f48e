// The counterpart of wide.wgsl. OpenCL C has 64-bit integers, so only the rounding function is needed.

// Shifts right, and rounds to the nearest, ties to even.
ulong wide_round(ulong a, uint bits) {
    return (a + (1ul << (bits - 1)) - 1 + (a >> bits & 1)) >> bits;
}
