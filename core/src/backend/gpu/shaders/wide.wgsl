// Unsigned 64-bit arithmetic on (low, high) pairs of words, because many GPUs have no 64-bit integers.

alias Wide = vec2<u32>;

fn wide_add(a: Wide, b: Wide) -> Wide {
    let low = a.x + b.x;
    return Wide(low, a.y + b.y + u32(low < a.x));
}

fn wide_sub(a: Wide, b: Wide) -> Wide {
    return Wide(a.x - b.x, a.y - b.y - u32(a.x < b.x));
}

fn wide_less(a: Wide, b: Wide) -> bool {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

fn wide_mul(a: u32, b: u32) -> Wide {
    let first = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);
    let second = (a & 0xffffu) * (b >> 16u) + (first & 0xffffu);
    return Wide(a * b, (a >> 16u) * (b >> 16u) + (first >> 16u) + (second >> 16u));
}

// This and `wide_right` shift by 0 to 63 bits.
fn wide_left(a: Wide, bits: u32) -> Wide {
    let part = bits & 31u;
    let low = a.x << part;
    return select(Wide(low, (a.y << part) | ((a.x >> 1u) >> (31u - part))), Wide(0u, low), bits >= 32u);
}

fn wide_right(a: Wide, bits: u32) -> Wide {
    let part = bits & 31u;
    let high = a.y >> part;
    return select(Wide((a.x >> part) | ((a.y << 1u) << (31u - part)), high), Wide(high, 0u), bits >= 32u);
}

fn wide_leading_zeros(a: Wide) -> u32 {
    return select(countLeadingZeros(a.y), 32u + countLeadingZeros(a.x), a.y == 0u);
}

// Shifts right by 1 to 31 bits, and rounds to the nearest, ties to even.
fn wide_round(a: Wide, bits: u32) -> Wide {
    let odd = (a.x >> bits) & 1u;
    return wide_right(wide_add(a, Wide((1u << (bits - 1u)) - 1u + odd, 0u)), bits);
}
