// The bindings and the final step that the `direct` and `tiled` kernels share. `taps` holds delta, the scale, and then
// the taps.

@group(0) @binding(1) var<storage, read> source: array<SourceUnit>;
@group(0) @binding(2) var<storage, read_write> result: array<TargetUnit>;
@group(0) @binding(3) var<storage, read> taps: array<Sum>;

// Turns a quad of sums into output values. `second` holds the sums of a second set of taps, for a magnitude. `centre`
// is the index of the input sample under the anchor, from which alpha is copied.
fn finish(sums: Sum4, second: Sum4, centre: u32) -> Sum4 {
    var value = sums;
    if MAGNITUDE != 0u {
        // A GPU's square root is approximate. The root of a perfect square is made exact here, because otherwise
        // scaling could turn it into a tie that rounds the wrong way.
        let square = Real4(sums * sums + second * second);
        let root = sqrt(square);
        value = Sum4(select(root, round(root), round(root) * round(root) == square));
    }
    if SCALED != 0u {
        value *= taps[1];
    }
    if HALF_UP != 0u {
        value = Sum4(floor(Real4(value) + 0.5));
    }
    if ALPHA != 0u {
        value.w = sample(centre + 3u);
        if CHANNELS == 2u {
            value.y = sample(centre + 1u);
        }
    }
    return value;
}
