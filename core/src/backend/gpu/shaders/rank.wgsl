// Scores one of the trainer's candidate features in each workgroup. The threads share the samples, and add their weights
// to one histogram. backend/ranking.rs defines the score, and the scalar version is reference/ranking.rs.

struct Args {
    samples: u32,
    // The distance between the rows of `entries`.
    pitch: u32,
    is_lbp: u32,
    unused: u32,
    also_unused: vec4<u32>,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> entries: array<i32>;
// The samples' weights, then their gains, then seven words for each feature.
@group(0) @binding(2) var<storage, read> lists: array<i32>;
@group(0) @binding(3) var<storage, read_write> scores: array<u32>;

const BINS = 256u;

var<workgroup> histogram: array<atomic<i32>, BINS>;
var<workgroup> least: atomic<i32>;
var<workgroup> greatest: atomic<i32>;

// Reads a rectangle from `lists`: its corner, and the distances to its right and bottom edges, all in entries.
fn rect_at(at: u32) -> vec3<u32> {
    return bitcast<vec3<u32>>(vec3(lists[at], lists[at + 1u], lists[at + 2u])) * args.pitch;
}

fn rect_sum(rect: vec3<u32>, offset: u32) -> i32 {
    let at = rect.x + offset;
    return entries[at] - entries[at + rect.y] - entries[at + rect.z] + entries[at + rect.y + rect.z];
}

fn lbp_code(cell: vec3<u32>, sample: u32) -> u32 {
    let centre = rect_sum(cell, sample + cell.y + cell.z);
    var code = 0u;
    for (var place = 0u; place < 8u; place++) {
        // These digits are the columns and the rows of the outer cells, clockwise from the top left.
        let at = (vec2(0x00122210u, 0x12221000u) >> vec2(4u * place)) & vec2(3u);
        code = (code << 1u) | u32(rect_sum(cell, sample + at.x * cell.y + at.y * cell.z) >= centre);
    }
    return code;
}

fn haar_value(small: vec3<u32>, large: vec3<u32>, weight: i32, sample: u32) -> i32 {
    return (weight * rect_sum(small, sample) - rect_sum(large, sample)) * lists[args.samples + sample];
}

@compute @workgroup_size(THREADS)
fn rank(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let feature = 2u * args.samples + 7u * group.x;
    let small = rect_at(feature);
    let large = rect_at(feature + 3u);
    let weight = lists[feature + 6u];
    for (var bin = thread; bin < BINS; bin += THREADS) {
        atomicStore(&histogram[bin], 0);
    }
    if thread == 0u {
        atomicStore(&least, 0x7fffffff);
        atomicStore(&greatest, -0x7fffffff);
    }
    workgroupBarrier();

    var range = vec2(0x7fffffff, -0x7fffffff);
    for (var sample = thread; sample < args.samples && args.is_lbp == 0u; sample += THREADS) {
        let value = haar_value(small, large, weight, sample);
        range = vec2(min(range.x, value), max(range.y, value));
    }
    atomicMin(&least, range.x);
    atomicMax(&greatest, range.y);
    workgroupBarrier();

    let first = atomicLoad(&least);
    let shift = 24u - min(24u, countLeadingZeros(bitcast<u32>(atomicLoad(&greatest)) - bitcast<u32>(first)));
    for (var sample = thread; sample < args.samples; sample += THREADS) {
        var bin: u32;
        if args.is_lbp != 0u {
            bin = lbp_code(small, sample);
        } else {
            bin = (bitcast<u32>(haar_value(small, large, weight, sample)) - bitcast<u32>(first)) >> shift;
        }
        atomicAdd(&histogram[bin], lists[sample]);
    }
    workgroupBarrier();

    if thread == 0u {
        var magnitudes = 0;
        var below = 0;
        var extremes = vec2(0x20000000, -0x20000000);
        for (var bin = 0u; bin < BINS; bin++) {
            let sum = atomicLoad(&histogram[bin]);
            magnitudes += abs(sum);
            below += sum;
            extremes = vec2(min(extremes.x, below), max(extremes.y, below));
        }
        // `below` is now the total, and the best threshold is where the running sum lay farthest from half of it.
        scores[group.x] = u32(select(max(below - 2 * extremes.x, 2 * extremes.y - below), magnitudes, args.is_lbp != 0u));
    }
}
