// Builds the 64-bit plain, squared and tilted integral images of a strip of rows, in four dispatches. It reads the
// strip from `source` and writes `tables`. The scalar version is reference/integral.rs.
//
// 0. One workgroup for each row writes the row's prefix sums, plain and squared.
// 1. One invocation for each rising diagonal adds up the prefixes along the right edges of the tilted triangles.
// 2. One invocation for each falling diagonal subtracts the prefixes along their left edges.
// 3. One invocation for each column accumulates the prefixes downwards, in place.
//
// `carries` keeps the running sums of steps 1 to 3 from one strip to the next.

struct Args {
    step: u32,
    width: u32,
    height: u32,
    first_row: u32,
    rows: u32,
    channels: u32,
    first_weight: u32,
    unused: u32,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> source: array<u32>;
@group(0) @binding(2) var<storage, read_write> tables: array<Wide>;
@group(0) @binding(3) var<storage, read_write> carries: array<Wide>;

var<workgroup> totals: array<vec2<u32>, THREADS>;

// Returns the index of an entry in table 0 (plain), 1 (squared) or 2 (tilted).
fn entry(table: u32, x: u32, row: u32) -> u32 {
    return (table * args.rows + row) * (args.width + 1u) + x;
}

fn terms(x: u32, row: u32) -> vec2<u32> {
    let pixel = gray((row * args.width + x) * args.channels, args.channels, args.first_weight);
    return vec2(pixel, pixel * pixel);
}

// Every step calls this, because some OpenCL drivers for CPUs miscompile a barrier inside an `if`.
fn sum_row(row: u32, thread: u32) {
    // Each thread sums fewer than 66,000 pixels, so the sum of their squares fits in 32 bits.
    let share = (args.width + THREADS - 1u) / THREADS;
    let end = select(0u, min((thread + 1u) * share, args.width), args.step == 0u);
    var total = vec2(0u);
    for (var x = thread * share; x < end; x++) {
        total += terms(x, row);
    }
    totals[thread] = total;
    workgroupBarrier();
    if args.step != 0u {
        return;
    }
    var plain = Wide();
    var squared = Wide();
    for (var earlier = 0u; earlier < thread; earlier++) {
        plain.x += totals[earlier].x;
        squared = wide_add(squared, Wide(totals[earlier].y, 0u));
    }
    if thread == 0u {
        tables[entry(0u, 0u, row)] = Wide();
        tables[entry(1u, 0u, row)] = Wide();
    }
    for (var x = thread * share; x < end; x++) {
        let term = terms(x, row);
        plain.x += term.x;
        squared = wide_add(squared, Wide(term.y, 0u));
        tables[entry(0u, x + 1u, row)] = plain;
        tables[entry(1u, x + 1u, row)] = squared;
    }
}

fn sum_diagonal(diagonal: u32, rising: bool) {
    let carry = 4u * diagonal + u32(rising);
    var sum = carries[carry];
    for (var row = 0u; row < args.rows; row++) {
        let y = i32(args.first_row + row) + 1;
        let x = select(i32(diagonal) - i32(args.height) + y, i32(diagonal) - y, rising);
        sum = wide_add(sum, tables[entry(0u, u32(clamp(x - i32(!rising), 0, i32(args.width))), row)]);
        if x >= 0 && x <= i32(args.width) {
            let at = entry(2u, u32(x), row);
            tables[at] = select(wide_sub(tables[at], sum), sum, rising);
        }
    }
    carries[carry] = sum;
}

fn sum_column(table: u32, x: u32) {
    var sum = carries[4u * x + 2u + table];
    for (var row = 0u; row < args.rows; row++) {
        sum = wide_add(sum, tables[entry(table, x, row)]);
        tables[entry(table, x, row)] = sum;
    }
    carries[4u * x + 2u + table] = sum;
}

@compute @workgroup_size(THREADS)
fn integrals(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let index = group.x * THREADS + thread;
    sum_row(group.x, thread);
    if (args.step == 1u || args.step == 2u) && index <= args.width + args.height {
        sum_diagonal(index, args.step == 1u);
    } else if args.step == 3u && index <= args.width {
        sum_column(0u, index);
        sum_column(1u, index);
    }
}
