// Writes a picture's border into the margins around it, in place. One invocation writes one quad. The scalar version is
// `Border::inside`.
//
// A quad that straddles the picture's edge is written whole. That is harmless, because its real samples are written
// back unchanged.

struct Margins {
    pitch: u32,
    channels: u32,
    // The border rule, as an index into `Border::ALL`.
    rule: u32,
    // The number of quads above and below the picture. The first invocations write those, and the rest write the quads
    // beside it.
    outer_quads: u32,
    // The picture's first sample column and first row in the buffer, and its size in pixels.
    x: u32,
    y: u32,
    width: u32,
    height: u32,
    // The first quad and the number of quads that will be read in each row, and how many at each end contain border.
    first_quad: u32,
    quads: u32,
    left: u32,
    right: u32,
    // The first row that will be read, and how many of the rows that are read lie above the picture and within it.
    first_row: u32,
    above: u32,
    within: u32,
    unused: u32,
}

@group(0) @binding(1) var<storage, read> margins: Margins;
@group(0) @binding(2) var<storage, read_write> source: array<SourceUnit>;

// Returns a multiple of `period` that is larger than any margin. Adding it makes a coordinate positive, and does not
// change its remainder.
fn positive_bias(period: u32) -> u32 {
    return (8192u / period + 1u) * period;
}

// Maps a coordinate to the real pixel that is read for it. A negative result means that 0 is read.
fn inside(index: i32, count: u32) -> i32 {
    let last = i32(count) - 1;
    if index >= 0 && index <= last {
        return index;
    }
    if margins.rule < 2u {
        return select(-1, clamp(index, 0, last), margins.rule == 1u);
    }
    let period = max(select(2u * count - 2u * (margins.rule - 2u), count, margins.rule == 4u), 1u);
    let folded = i32(u32(index + i32(positive_bias(period))) % period);
    return select(folded, i32(period) - i32(margins.rule == 2u) - folded, folded > last);
}

fn border_sample(column: u32, row: i32) -> Sum {
    let biased = column + positive_bias(margins.channels) + (margins.channels - 1u) * margins.x;
    let x = inside(i32(biased / margins.channels) - i32(positive_bias(margins.channels) / margins.channels + margins.x), margins.width);
    if x < 0 || row < 0 {
        return Sum();
    }
    return sample((margins.y + u32(row)) * margins.pitch + margins.x + u32(x) * margins.channels + biased % margins.channels);
}

@compute @workgroup_size(THREADS)
fn pad(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let index = (args.first_group + group.x) * THREADS + thread;
    if index >= args.columns {
        return;
    }
    var at = vec2(index % margins.quads, index / margins.quads);
    if index >= margins.outer_quads {
        let sides = margins.left + margins.right;
        at = vec2((index - margins.outer_quads) % sides, margins.above + (index - margins.outer_quads) / sides);
        at.x += select(0u, margins.quads - sides, at.x >= margins.left);
    } else if at.y >= margins.above {
        at.y += margins.within;
    }
    at += vec2(margins.first_quad, margins.first_row);
    let row = inside(i32(at.y) - i32(margins.y), margins.height);
    let x = 4u * at.x;
    let samples = four(border_sample(x, row), border_sample(x + 1u, row), border_sample(x + 2u, row), border_sample(x + 3u, row));
    source[at.y * margins.pitch / 4u + at.x] = stored(samples);
}
