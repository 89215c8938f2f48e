// The final step that the `direct` and `tiled` kernels share, which turns sums into output values. It is a port of
// outcome.wgsl.

#define four_words(a, b, c, d) ((uint4)(a, b, c, d))
#define FINISH(sums, second, centre) finish(source, taps, sums, second, centre)

Sum4 finish(global const SourceUnit *source, global const Sum *taps, Sum4 value, Sum4 second, uint centre) {
#if MAGNITUDE && defined(SUM_float)
    // The root of a perfect square is made exact. Adding and subtracting 2^23 rounds a root to a whole number, and for
    // integer samples a root is at most 2^19.
    Sum4 square = value * value + second * second, root = native_sqrt(square), whole = root + 0x1p23f - 0x1p23f;
    value = select(root, whole, whole * whole == square);
#elif MAGNITUDE
    value = sqrt(value * value + second * second);
#endif
    if (SCALED) value *= taps[1];
#if HALF_UP
    value = floor(value + 0.5f);
#endif
    if (ALPHA) value.w = sample(centre + 3);
    if (ALPHA && CHANNELS == 2) value.y = sample(centre + 1);
    return value;
}
