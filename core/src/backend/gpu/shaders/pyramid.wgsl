// Resamples every band from the frames in `source` into `level_words`. The scalar version is reference/pyramid.rs.
//
// A workgroup computes one block of 128×32 level pixels. An invocation computes one word, which is four pixels, in each
// of several rows.

@group(0) @binding(2) var<storage, read> places: array<vec2<u32>>;
@group(0) @binding(3) var<storage, read> source: array<u32>;
@group(0) @binding(4) var<storage, read_write> level_words: array<u32>;
@group(0) @binding(5) var<storage, read_write> output: array<u32>;

// Interpolates bilinearly at a point that is given in 256ths of a pixel.
fn sample(band: Band, point: vec2<u32>) -> u32 {
    let last = vec2(band.last_x, band.last_y);
    let at = min(vec2<u32>(max(bitcast<vec2<i32>>(point), vec2(0))), last * 256u);
    let near = at >> vec2(8u);
    let far = at & vec2(255u);
    let first = band.source_start + near.y * band.source_stride + near.x * band.channels;
    // A neighbour whose weight is 0 may lie outside the frame, so it is not read.
    let right = select(0u, band.channels, far.x != 0u);
    let down = select(0u, band.source_stride, far.y != 0u);
    let top = (256u - far.x) * gray(first, band.channels, band.first_weight)
        + far.x * gray(first + right, band.channels, band.first_weight);
    let bottom = (256u - far.x) * gray(first + down, band.channels, band.first_weight)
        + far.x * gray(first + down + right, band.channels, band.first_weight);
    return ((256u - far.y) * top + far.y * bottom + 32768u) >> 16u;
}

fn gather(at: vec4<u32>) -> vec4<u32> {
    return vec4(source_byte(at.x), source_byte(at.y), source_byte(at.z), source_byte(at.w));
}

// Returns the displacement in the frame over `count` columns or rows of a rotated band. `way` is the index of the
// step's whole part, and its fraction follows. The scalar version is `taps` in plan/rotated_grid.rs.
fn along(way: u32, count: u32) -> vec2<u32> {
    let rest = places[way + 1u];
    return count * places[way] + (count >> 16u) * rest + (((count & 0xffffu) * rest) >> vec2(16u));
}

fn column_tap(band: Band, x: u32) -> vec2<u32> {
    if band.rotated != 0u {
        return along(band.column_taps + 1u, x);
    }
    return places[band.column_taps + x];
}

fn row_tap(band: Band, y: u32) -> vec2<u32> {
    if band.rotated != 0u {
        return places[band.column_taps] + along(band.column_taps + 3u, band.row_taps + y);
    }
    return places[band.row_taps + y];
}

@compute @workgroup_size(THREADS)
fn pyramid(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    // Clearing the header of the scan's output here saves a separate command.
    if group.x == 0u && thread < 4u {
        output[thread] = 0u;
    }
    let block = places[args.first + group.x];
    let band = bands[block.x & 0xffffu];
    let word = (block.x >> 16u) * 32u + (thread & 31u);
    if word >= band.pitch {
        return;
    }
    let x = min(vec4(word * 4u) + vec4(0u, 1u, 2u, 3u), vec4(band.width - 1u));
    let a = column_tap(band, x.x);
    let b = column_tap(band, x.y);
    let c = column_tap(band, x.z);
    let d = column_tap(band, x.w);
    let end = min(block.y + 32u, band.height);
    if band.channels == 1u && band.rotated == 0u {
        // The fast path for an upright grey frame, in which a column's source columns and weights are the same in every
        // row.
        let across = vec4(a.x, b.x, c.x, d.x);
        let part = across & vec4(255u);
        let left = across >> vec4(8u);
        let right = (across + 255u) >> vec4(8u);
        for (var y = block.y + thread / 32u; y < end; y += THREADS / 32u) {
            let down = places[band.row_taps + y].y;
            let upper = band.source_start + (down >> 8u) * band.source_stride;
            let lower = upper + select(0u, band.source_stride, (down & 255u) != 0u);
            let top = (256u - part) * gather(upper + left) + part * gather(upper + right);
            let bottom = (256u - part) * gather(lower + left) + part * gather(lower + right);
            let pixels = ((256u - (down & 255u)) * top + (down & 255u) * bottom + 32768u) >> vec4(16u);
            level_words[band.first_word + y * band.pitch + word] = dot(pixels, vec4(1u, 0x100u, 0x10000u, 0x1000000u));
        }
        return;
    }
    for (var y = block.y + thread / 32u; y < end; y += THREADS / 32u) {
        let row = row_tap(band, y);
        level_words[band.first_word + y * band.pitch + word] = sample(band, a + row) | (sample(band, b + row) << 8u)
            | (sample(band, c + row) << 16u) | (sample(band, d + row) << 24u);
    }
}
