// Resamples every band from the frames. Twin: reference/pyramid.rs.
// A workgroup makes a block of 128×32 level pixels, and an invocation a word of four at a time.

@group(0) @binding(2) var<storage, read> places: array<vec2<u32>>;
@group(0) @binding(3) var<storage, read> source: array<u32>;
@group(0) @binding(4) var<storage, read_write> level_words: array<u32>;

// Blends the four pixels around a point given in 256ths of a pixel.
fn sample(band: Band, point: vec2<u32>) -> u32 {
    let last = vec2(band.last_x, band.last_y);
    let at = min(vec2<u32>(max(bitcast<vec2<i32>>(point), vec2(0))), last * 256u);
    let near = at >> vec2(8u);
    let far = at & vec2(255u);
    let first = band.source_start + near.y * band.source_stride + near.x * band.channels;
    // A neighbour with no weight may not exist, so it is not read.
    let right = select(0u, band.channels, far.x != 0u);
    let down = select(0u, band.source_stride, far.y != 0u);
    let top = (256u - far.x) * gray(first, band.channels, band.first_weight)
        + far.x * gray(first + right, band.channels, band.first_weight);
    let bottom = (256u - far.x) * gray(first + down, band.channels, band.first_weight)
        + far.x * gray(first + down + right, band.channels, band.first_weight);
    return ((256u - far.y) * top + far.y * bottom + 32768u) >> 16u;
}

@compute @workgroup_size(THREADS)
fn pyramid(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let block = places[args.first + group.x];
    let band = bands[block.x & 0xffffu];
    let word = (block.x >> 16u) * 32u + (thread & 31u);
    if word >= band.pitch {
        return;
    }
    let x = band.column_taps + min(vec4(word * 4u) + vec4(0u, 1u, 2u, 3u), vec4(band.width - 1u));
    let a = places[x.x];
    let b = places[x.y];
    let c = places[x.z];
    let d = places[x.w];
    for (var y = block.y + thread / 32u; y < min(block.y + 32u, band.height); y += THREADS / 32u) {
        let row = places[band.row_taps + y];
        level_words[band.first_word + y * band.pitch + word] = sample(band, a + row) | (sample(band, b + row) << 8u)
            | (sample(band, c + row) << 16u) | (sample(band, d + row) << 24u);
    }
}
