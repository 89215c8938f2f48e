// From a correlation's sums to its result. `taps` holds delta, the scale, and then the taps.

@group(0) @binding(1) var<storage, read> source: array<SourceUnit>;
@group(0) @binding(2) var<storage, read_write> result: array<TargetUnit>;
@group(0) @binding(3) var<storage, read> taps: array<Sum>;

fn four_words(a: u32, b: u32, c: u32, d: u32) -> vec4<u32> {
    return vec4(a, b, c, d);
}

// `centre` is the sample under the anchor.
fn FINISH(sums: Sum4, second: Sum4, centre: u32) -> Sum4 {
    var value = sums;
    if MAGNITUDE != 0u {
        // A GPU's root is approximate, and that of a square number must not be, or a scale could round it wrongly.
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
