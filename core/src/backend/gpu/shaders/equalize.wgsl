// Equalises a histogram in three dispatches. `args.extra` is 4 × the picture's width, plus the step's number. The
// scalar version is `equalizing_table` in filter/pass.rs.
//
// 0. Each invocation adds 16 quads to the histogram, which is the first half of `table`.
// 1. One invocation builds the look-up table in the second half, and clears the histogram for the next run.
// 2. Each invocation maps one quad through the look-up table.

@group(0) @binding(1) var<storage, read> source: array<SourceUnit>;
@group(0) @binding(2) var<storage, read_write> result: array<TargetUnit>;
@group(0) @binding(3) var<storage, read_write> table: array<atomic<u32>>;

var<workgroup> counts: array<atomic<u32>, 256>;

fn values(at: vec2<u32>) -> vec4<u32> {
    return vec4<u32>(load((args.source_first + at.y * args.source_pitch) / 4u + at.x));
}

// Every step calls this, because some OpenCL drivers for CPUs miscompile a barrier inside an `if`.
fn count(group: u32, thread: u32, is_due: bool) {
    for (var value = thread; value < 256u; value += THREADS) {
        atomicStore(&counts[value], 0u);
    }
    workgroupBarrier();
    for (var turn = 0u; turn < 16u && is_due; turn++) {
        let at = place((group * 16u + turn) * THREADS + thread);
        if at.y < args.height {
            let four_values = values(at);
            for (var lane = 0u; lane < min(4u, args.extra / 4u - 4u * at.x); lane++) {
                atomicAdd(&counts[four_values[lane]], 1u);
            }
        }
    }
    workgroupBarrier();
    for (var value = thread; value < 256u && is_due; value += THREADS) {
        atomicAdd(&table[value], atomicLoad(&counts[value]));
    }
}

// Returns 255 / divisor correctly rounded, which a GPU's own division does not guarantee. It uses long division of the
// mantissas, whose result is never a tie here.
fn divide_255_by(divisor: f32) -> f32 {
    let bits = bitcast<u32>(divisor);
    let bottom = (bits & 0x7fffffu) | 0x800000u;
    let low = u32(bottom > 0xff0000u);
    var rest = 0xff0000u << low;
    var quotient = 0u;
    for (var bit = 0u; bit < 25u; bit++) {
        let fits = u32(rest >= bottom);
        quotient = 2u * quotient + fits;
        rest = 2u * (rest - fits * bottom);
    }
    return bitcast<f32>(((260u - low - (bits >> 23u)) << 23u) + (quotient + 1u) / 2u);
}

fn make_table() {
    var darkest = 0u;
    while darkest < 255u && atomicLoad(&table[darkest]) == 0u {
        darkest++;
    }
    let rest = args.extra / 4u * args.height - atomicLoad(&table[darkest]);
    let scale = divide_255_by(f32(max(rest, 1u)));
    var below = 0u;
    for (var value = 0u; value < 256u; value++) {
        below += select(0u, atomicLoad(&table[value]), value > darkest);
        atomicStore(&table[value], 0u);
        atomicStore(&table[256u + value], select(u32(round(f32(below) * scale)), value, rest == 0u));
    }
}

fn looked_up(value: u32) -> Sum {
    return Sum(atomicLoad(&table[256u + value]));
}

@compute @workgroup_size(THREADS)
fn equalize(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let at = place((args.first_group + group.x) * THREADS + thread);
    count(args.first_group + group.x, thread, args.extra % 4u == 0u);
    if args.extra % 4u == 1u && thread == 0u {
        make_table();
    } else if args.extra % 4u == 2u && at.y < args.height {
        let old = values(at);
        let pixels = four(looked_up(old.x), looked_up(old.y), looked_up(old.z), looked_up(old.w));
        result[(args.target_first + at.y * args.target_pitch) / 4u + at.x] = stored(pixels);
    }
}
