// Reads a picture of 1, 3 or 4 bytes a pixel, which the including kernel binds as `picture`.

// Splits a word into its two 16-bit halves, the low one first.
fn halves(word: u32) -> vec2<u32> {
    return vec2(word & 0xffffu, word >> 16u);
}

// Returns the three colours of the pixel at `place` in the low bytes of a word, in the picture's own order. The top byte
// is undefined. Pixels outside the picture are black.
fn pixel_at(place: vec2<i32>, size: vec2<u32>, stride: u32, channels: u32) -> u32 {
    let inside = all(vec2<u32>(place) < size);
    let at = select(0u, u32(place.y) * stride + u32(place.x) * channels, inside);
    let shift = (at & 3u) * 8u;
    // A pixel can straddle two words. The second is shifted in two steps, because a shift by 32 is not defined.
    let word = (picture[at >> 2u] >> shift) | ((picture[(at + channels - 1u) >> 2u] << 1u) << (31u - shift));
    return select(0u, select(word, (word & 255u) * 0x010101u, channels == 1u), inside);
}
