// Reads a grey pixel from the uploaded frames, which the including kernel binds as `source`. The scalar version is
// `Frame::gray_at`.

fn source_byte(at: u32) -> u32 {
    return (source[at >> 2u] >> ((at & 3u) * 8u)) & 255u;
}

fn gray(at: u32, channels: u32, first_weight: u32) -> u32 {
    if channels == 1u {
        return source_byte(at);
    }
    // The weights of red and blue add up to 13533, so the first byte's weight gives the third's.
    let outer = first_weight * source_byte(at) + (13533u - first_weight) * source_byte(at + 2u);
    return (outer + 19235u * source_byte(at + 1u) + 16384u) >> 15u;
}
