// One fused layer of a network: a 1×1 convolution, a depthwise 3×3 one, a ReLU, and a 2×2 pool for the layers that read
// one. Twin: `reference/network.rs`.
//
// A feature map is stored as planes of quads. A quad is four neighbouring channels of one cell.
//
// A workgroup takes a tile of 32 × TILE_ROWS cells, and QUADS quads of output channels. Each invocation first computes
// the 1×1 convolution of four cells in a column, in registers. Then, a quad at a time, the results pass through workgroup
// memory, and each invocation computes the depthwise convolution of a 2×2 square. The tile's outermost cells serve only
// as neighbours, so tiles overlap by two cells.

struct Args {
    size: vec2<u32>,
    input_quads: u32,
    output_quads: u32,
    // The layer's first weight, counted in quads.
    first_weight: u32,
    patch_side: u32,
    // Results are raised to this. It is 0 for a ReLU.
    least: f32,
    // Bit 0 asks for `whole`, and bit 1 for `pooled`.
    outputs: u32,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> weights: array<vec4<f32>>;
@group(0) @binding(2) var<storage, read> source: array<vec4<f32>>;
// If MERGES is 1, this map of half the size is enlarged and added to `source`.
@group(0) @binding(3) var<storage, read> coarse: array<vec4<f32>>;
@group(0) @binding(4) var<storage, read_write> whole: array<vec4<f32>>;
@group(0) @binding(5) var<storage, read_write> pooled: array<vec4<f32>>;
@group(0) @binding(6) var<storage, read> live: array<u32>;

const TILE_ROWS = THREADS / 8u;
// A row holds its 16 even columns, a gap, and its 16 odd columns. Then neither the invocations that write neighbouring
// columns nor those that read every second column meet in a memory bank.
const ODD_COLUMNS = 20u;
const PITCH = ODD_COLUMNS + 16u;
var<workgroup> tile: array<vec4<f32>, PITCH * TILE_ROWS>;

// In the matrices below, each column is the quad of one cell.

fn load_cells(quad: u32, x: u32, rows: vec4<u32>) -> mat4x4<f32> {
    let at = (quad * args.size.y + rows) * args.size.x + x;
    let cells = mat4x4(source[at.x], source[at.y], source[at.z], source[at.w]);
    if MERGES == 0u {
        return cells;
    }
    let half = (quad * (args.size.y / 2u) + rows / 2u) * (args.size.x / 2u) + x / 2u;
    return mat4x4(cells[0] + coarse[half.x], cells[1] + coarse[half.y], cells[2] + coarse[half.z], cells[3] + coarse[half.w]);
}

fn add_cell(sum: vec4<f32>, w: mat4x4<f32>, cell: vec4<f32>) -> vec4<f32> {
    return fma(w[3], cell.wwww, fma(w[2], cell.zzzz, fma(w[1], cell.yyyy, fma(w[0], cell.xxxx, sum))));
}

// Adds one input quad of four cells to their sums. The weights of its four channels are at `at`, a block apart.
fn add_cells(sums: mat4x4<f32>, at: u32, cells: mat4x4<f32>) -> mat4x4<f32> {
    let w = mat4x4(weights[at], weights[at + 4u], weights[at + 8u], weights[at + 12u]);
    return mat4x4(
        add_cell(sums[0], w, cells[0]), add_cell(sums[1], w, cells[1]),
        add_cell(sums[2], w, cells[2]), add_cell(sums[3], w, cells[3]),
    );
}

fn biases(at: u32) -> mat4x4<f32> {
    let bias = weights[at];
    return mat4x4(bias, bias, bias, bias);
}

// Four neighbouring cells of a row of the tile, from an even column on.
fn tile_row(at: u32) -> mat4x4<f32> {
    return mat4x4(tile[at], tile[at + ODD_COLUMNS], tile[at + 1u], tile[at + ODD_COLUMNS + 1u]);
}

// Adds one row of three taps to the sums of a 2×2 square: `upper` to its first two cells, and `lower` to the others.
fn add_taps(sums: mat4x4<f32>, at: u32, upper: mat4x4<f32>, lower: mat4x4<f32>) -> mat4x4<f32> {
    let w = mat3x4(weights[at], weights[at + 4u], weights[at + 8u]);
    return mat4x4(
        fma(w[2], upper[2], fma(w[1], upper[1], fma(w[0], upper[0], sums[0]))),
        fma(w[2], upper[3], fma(w[1], upper[2], fma(w[0], upper[1], sums[1]))),
        fma(w[2], lower[2], fma(w[1], lower[1], fma(w[0], lower[0], sums[2]))),
        fma(w[2], lower[3], fma(w[1], lower[2], fma(w[0], lower[1], sums[3]))),
    );
}

// The place of an output quad's first weight, which is the bias of its 1×1 convolution.
fn weights_of(quad: u32) -> u32 {
    // A block of four quads has a weight for each input and each of the nine taps, and two biases.
    let weights_per_block = 4u * (4u * args.input_quads + 9u + 2u);
    return args.first_weight + quad / 4u * weights_per_block + quad % 4u;
}

// The 2×2 square of the tile whose depthwise convolution an invocation computes.
fn square_of(thread: u32) -> vec2<u32> {
    return vec2(thread % 16u, thread / 16u);
}

// Takes one quad from its 1×1 `sums` to the outputs. `cell` is the first of the invocation's square, if it `has_square`.
fn finish_quad(sums: mat4x4<f32>, quad: u32, cell: vec2<u32>, has_square: bool, inside: vec4<bool>, thread: u32) {
    // The depthwise convolution reads zeros beyond the map's edges, and from dead patches.
    let own = thread / 32u * 4u * PITCH + thread % 32u / 2u + thread % 2u * ODD_COLUMNS;
    tile[own] = select(vec4(0.0), sums[0], inside.x);
    tile[own + PITCH] = select(vec4(0.0), sums[1], inside.y);
    tile[own + 2u * PITCH] = select(vec4(0.0), sums[2], inside.z);
    tile[own + 3u * PITCH] = select(vec4(0.0), sums[3], inside.w);
    workgroupBarrier();

    if has_square {
        let square = square_of(thread);
        let first = 2u * square.y * PITCH + square.x;
        let bias = weights_of(quad) + 4u + 16u * args.input_quads;
        let second = tile_row(first + PITCH);
        let third = tile_row(first + 2u * PITCH);
        var cells = add_taps(biases(bias), bias + 4u, tile_row(first), second);
        cells = add_taps(cells, bias + 16u, second, third);
        cells = add_taps(cells, bias + 28u, third, tile_row(first + 3u * PITCH));
        let least = vec4(args.least);
        cells = mat4x4(max(cells[0], least), max(cells[1], least), max(cells[2], least), max(cells[3], least));

        if (args.outputs & 1u) != 0u {
            let at = (quad * args.size.y + cell.y) * args.size.x + cell.x;
            let has_next = cell + 1u < args.size;
            whole[at] = cells[0];
            if has_next.x { whole[at + 1u] = cells[1]; }
            if has_next.y { whole[at + args.size.x] = cells[2]; }
            if all(has_next) { whole[at + args.size.x + 1u] = cells[3]; }
        }
        if (args.outputs & 2u) != 0u {
            let at = (quad * (args.size.y / 2u) + cell.y / 2u) * (args.size.x / 2u) + cell.x / 2u;
            pooled[at] = max(max(cells[0], cells[1]), max(cells[2], cells[3]));
        }
    }
    workgroupBarrier();
}

// Whether the tile whose first cell is `corner` is known to lie in dead patches. Small patches are too many to look at.
// It has one `return`, because Direct3D's FXC refuses a barrier that depends on a function with several.
fn is_dead_tile(corner: vec2<u32>) -> bool {
    let shift = countOneBits(max(args.patch_side, 1u) - 1u);
    let first = corner >> vec2(shift);
    let last = (min(corner + vec2(30u, TILE_ROWS - 2u), args.size) - 1u) >> vec2(shift);
    var found = select(0u, 1u, args.patch_side < 4u);
    for (var row = first.y; row <= last.y && found == 0u; row++) {
        for (var column = first.x; column <= last.x; column++) {
            found |= live[row * (args.size.x >> shift) + column];
        }
    }
    return found == 0u;
}

@compute @workgroup_size(THREADS)
fn separable(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    // Neighbouring workgroups take the same tile, so that they share its input through the cache.
    let groups_per_tile = args.output_quads / QUADS;
    let quad = group.x % groups_per_tile * QUADS;
    let index = group.x / groups_per_tile;
    let tiles_across = (args.size.x + 29u) / 30u;
    let corner = vec2(index % tiles_across * 30u, index / tiles_across * (TILE_ROWS - 2u));
    if is_dead_tile(corner) {
        return;
    }

    // A place left of or above the map wraps round to a large number, and so counts as outside too.
    let x = corner.x + thread % 32u - 1u;
    let rows = corner.y + thread / 32u * 4u + vec4(0u, 1u, 2u, 3u) - 1u;
    let read_x = min(x, args.size.x - 1u);
    let read_rows = min(rows, vec4(args.size.y - 1u));
    let are_live = vec4(
        is_live(vec2(read_x, read_rows.x), args.size.x, args.patch_side),
        is_live(vec2(read_x, read_rows.y), args.size.x, args.patch_side),
        is_live(vec2(read_x, read_rows.z), args.size.x, args.patch_side),
        is_live(vec2(read_x, read_rows.w), args.size.x, args.patch_side),
    );
    let inside = select(vec4(false), select(vec4(false), rows < vec4(args.size.y), are_live), x < args.size.x);
    let input_quads = select(0u, args.input_quads, any(inside));

    let square = square_of(thread);
    let cell = corner + 2u * square;
    var has_square = all(square < vec2(15u, TILE_ROWS / 2u - 1u)) && all(cell < args.size);
    // A square lies within one patch, unless a patch is a single cell.
    if has_square && args.patch_side > 1u {
        has_square = is_live(cell, args.size.x, args.patch_side);
    }

    // Separate variables stay in registers, where an array might not. The compiler drops those beyond QUADS.
    let first = weights_of(quad);
    var sums0 = biases(first);
    var sums1 = biases(first + 1u);
    var sums2 = biases(first + 2u);
    var sums3 = biases(first + 3u);
    for (var block = 0u; block < input_quads; block += 4u) {
        for (var part = 0u; part < 4u; part++) { // unroll
            let cells = load_cells(block + part, read_x, read_rows);
            let at = first + 4u + 16u * (block + part);
            sums0 = add_cells(sums0, at, cells);
            if QUADS > 1u {
                sums1 = add_cells(sums1, at + 1u, cells);
            }
            if QUADS > 2u {
                sums2 = add_cells(sums2, at + 2u, cells);
                sums3 = add_cells(sums3, at + 3u, cells);
            }
        }
    }
    finish_quad(sums0, quad, cell, has_square, inside, thread);
    if QUADS > 1u {
        finish_quad(sums1, quad + 1u, cell, has_square, inside, thread);
    }
    if QUADS > 2u {
        finish_quad(sums2, quad + 2u, cell, has_square, inside, thread);
        finish_quad(sums3, quad + 3u, cell, has_square, inside, thread);
    }
}
