// Marks the hits that OpenCV would have skipped. It skips the window after each evaluated first-stage failure, so a hit
// is skipped if an odd number of consecutive failures lies just to its left.
//
// One invocation checks one hit in `output` against the bits in `fails`. The scalar version is `scan_row` in
// reference/classify.rs.

@group(0) @binding(2) var<storage, read> fails: array<u32>;
@group(0) @binding(3) var<storage, read_write> output: array<u32>;

@compute @workgroup_size(THREADS)
fn finish(@builtin(global_invocation_id) invocation: vec3<u32>) {
    let hit = args.first * THREADS + invocation.x;
    if hit >= min(output[0], args.hit_room) {
        return;
    }
    let at = args.first_hit_word + 4u * hit;
    let band = bands[output[at] & 0xffffu];
    if band.rotated != 0u {
        return;
    }
    let row = band.first_fail + output[at + 1u] / band.columns * band.fail_pitch;
    let column = output[at + 1u] % band.columns;

    // Look left for the nearest window that did not fail. PoCL 6.0 aborts if the first word is read before the loop.
    let positions = select(0xffffffffu, 0x55555555u, band.step == 2u);
    let bit = column * band.step;
    var to_the_left = positions & ((1u << (bit % 32u)) - 1u);
    var run_start = 0u;
    for (var word = i32(bit / 32u); word >= 0; word--) {
        let others = ~fails[row + u32(word)] & to_the_left;
        if others != 0u {
            run_start = (u32(word) * 32u + firstLeadingBit(others)) / band.step + 1u;
            break;
        }
        to_the_left = positions;
    }
    if (column - run_start) % 2u == 1u {
        output[at] |= HIT_IS_SKIPPED;
    }
}
