// OpenCV computes a window's contrast factor and its stage sums in f64, which many GPUs lack. This file reproduces both
// to the last bit with integer arithmetic.

// Returns f32(1 / sqrt(spread)), as if the root and the division were each rounded to f64 first. The scalar version is
// `contrast_factor` in reference/classify.rs.
fn contrast_factor(spread: Wide) -> f32 {
    // An even shift puts n in [2^62, 2^64). The answer is then a power of two times m, for m in [2^23, 2^24].
    var shift = wide_leading_zeros(spread) & 62u;
    var n = wide_left(spread, shift);
    // This is the same if the spread fits one word, but lets the compiler drop all work on the other.
    if NARROW_SPREAD != 0u {
        let within_word = countLeadingZeros(spread.x) & 30u;
        shift = 32u + within_word;
        n = Wide(0u, spread.x << within_word);
    }

    // The hardware's estimate of m is off by a few units. For the exact m, m²·n would be 2^110, so bits 64 to 95 of
    // that product measure the error, and one Newton step removes it.
    let estimate = u32(inverseSqrt(f32(n.y)) * 549755813888.0);
    let square = wide_mul(estimate, estimate);
    let error = square.y * n.y + wide_mul(square.x, n.y).y + ((square.y * (n.x >> 17u)) >> 15u);
    let correction = f32(bitcast<i32>(error)) * f32(estimate) * -0x1p-47f;
    let nearest = round(correction);
    var m = u32(i32(estimate) + i32(nearest));
    // If the correction is nearly a tie or unexpectedly large, the slow exact method decides.
    if DOUBT_ALL != 0u || abs(correction - nearest) > 0.4999 || abs(correction) > 16.0 {
        m = rounded_inverse_root(n);
    }
    return f32(m) * bitcast<f32>((72u + shift / 2u) << 23u);
}

// Returns 2^55 / sqrt(n), with the root and the quotient computed bit by bit. Each is rounded as in f64, and the result
// is then rounded to 24 bits.
fn rounded_inverse_root(n: Wide) -> u32 {
    var digits = n;
    var root = Wide();
    var rest = Wide();
    for (var bit = 0u; bit < 54u + args.zero; bit++) { // unroll 1
        rest = wide_left(rest, 2u) | Wide(digits.y >> 30u, 0u);
        digits = wide_left(digits, 2u);
        let trial = wide_left(root, 2u) | Wide(1u, 0u);
        let fits = !wide_less(rest, trial);
        rest = select(rest, wide_sub(rest, trial), fits);
        root = wide_left(root, 1u) | Wide(u32(fits), 0u);
    }
    // Neither a root nor a quotient of this form can be a tie, so the 54th bit alone decides the rounding.
    root = wide_right(wide_add(root, Wide(1u, 0u)), 1u);
    var quotient = Wide();
    rest = Wide(0u, 1u << 20u);
    for (var bit = 0u; bit < 55u + args.zero; bit++) { // unroll 1
        let fits = !wide_less(rest, root);
        rest = wide_left(select(rest, wide_sub(rest, root), fits), 1u);
        quotient = wide_left(quotient, 1u) | Wide(u32(fits), 0u);
    }
    return wide_round(wide_right(wide_add(quotient, Wide(1u, 0u)), 1u), 29u).x;
}

// A software f64, whose magnitude is digits * 2^exponent. The 53 significant bits are bits 9 to 61 of `digits`. Zero
// has no bits set, and an exponent below that of any other value.
struct SoftDouble {
    negative: bool,
    exponent: i32,
    digits: Wide,
}

const SOFT_ZERO = SoftDouble(false, -1000, Wide());

// Shifts right, and sets the lowest bit (the sticky bit) if any set bit is lost, which is all that rounding needs.
fn shift_right_sticky(digits: Wide, bits: u32) -> Wide {
    let kept = wide_right(digits, min(bits, 63u));
    return kept | Wide(u32(any(wide_left(kept, min(bits, 63u)) != digits)), 0u);
}

// Normalises a value, and rounds it to 53 bits with ties to even.
fn soft_rounded(negative: bool, exponent: i32, digits: Wide) -> SoftDouble {
    if all(digits == Wide()) {
        return SOFT_ZERO;
    }
    let zeros = wide_leading_zeros(digits);
    let aligned = select(wide_left(digits, max(zeros, 2u) - 2u), shift_right_sticky(digits, 1u), zeros < 2u);
    let rounded = wide_round(aligned, 9u);
    let carried = rounded.y >> 21u;
    return SoftDouble(negative, exponent + 2 - i32(zeros) + i32(carried), wide_left(rounded, 9u - carried));
}

// Adds the f32 that has these bits, and rounds as an f64 addition would.
fn soft_add(sum: SoftDouble, bits: u32) -> SoftDouble {
    let biased = (bits >> 23u) & 255u;
    let digits = Wide((bits & 0x7fffffu) | (u32(biased != 0u) << 23u), 0u);
    var large = sum;
    var small = soft_rounded(bits >= 0x80000000u, i32(max(biased, 1u)) - 150, digits);
    if small.exponent > sum.exponent || (small.exponent == sum.exponent && wide_less(sum.digits, small.digits)) {
        large = small;
        small = sum;
    }
    let part = shift_right_sticky(small.digits, u32(large.exponent - small.exponent));
    let total = select(wide_sub(large.digits, part), wide_add(large.digits, part), large.negative == small.negative);
    return soft_rounded(large.negative, large.exponent, total);
}

// Returns the value's IEEE 754 bits.
fn soft_bits(value: SoftDouble) -> Wide {
    let fraction = wide_right(value.digits, 9u);
    let head = (u32(value.negative) << 31u) | (u32(value.exponent + 1084) << 20u);
    return select(Wide(fraction.x, (fraction.y & 0xfffffu) | head), Wide(), value.digits.y == 0u);
}
