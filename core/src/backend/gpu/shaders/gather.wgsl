// Appends the confident cells of a network's three heads to a list, so that only those are downloaded. One invocation
// tests one cell. Twin: `NetworkJob::keep_confident`.

struct Args {
    // The cells of the finest head. Each later head has a quarter as many.
    fine_cells: u32,
    input: u32,
    least_confidence: f32,
    fine_width: u32,
    fine_patch_side: u32,
}

// The same layout as `Cell` in Rust.
struct Cell {
    input: u32,
    index: u32,
    outputs: array<f32, 16>,
}

struct List {
    count: atomic<u32>,
    cells: array<Cell>,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> fine: array<vec4<f32>>;
@group(0) @binding(2) var<storage, read> middle: array<vec4<f32>>;
@group(0) @binding(3) var<storage, read> coarse: array<vec4<f32>>;
@group(0) @binding(4) var<storage, read_write> list: List;
@group(0) @binding(5) var<storage, read> live: array<u32>;

fn quad_of(index: u32, quad: u32) -> vec4<f32> {
    let cells = args.fine_cells;
    if index < cells {
        return fine[quad * cells + index];
    }
    if index < cells + cells / 4u {
        return middle[quad * (cells / 4u) + index - cells];
    }
    return coarse[quad * (cells / 16u) + index - cells - cells / 4u];
}

fn is_live_index(index: u32) -> bool {
    let cells = args.fine_cells;
    let head = select(0u, 1u, index >= cells) + select(0u, 1u, index >= cells + cells / 4u);
    let place = index - select(0u, cells, head > 0u) - select(0u, cells / 4u, head > 1u);
    let width = args.fine_width >> head;
    return is_live(vec2(place % width, place / width), width, args.fine_patch_side >> head);
}

@compute @workgroup_size(THREADS)
fn gather(@builtin(global_invocation_id) id: vec3<u32>) {
    if id.x >= args.fine_cells / 16u * 21u {
        return;
    }
    if !is_live_index(id.x) {
        return;
    }
    // The limit keeps the exponential finite, which WGSL does not otherwise promise to handle.
    let probabilities = 1.0 / (1.0 + exp(min(-quad_of(id.x, 0u).xy, vec2(40.0))));
    if probabilities.x * probabilities.y >= args.least_confidence * args.least_confidence {
        let at = atomicAdd(&list.count, 1u);
        list.cells[at].input = args.input;
        list.cells[at].index = id.x;
        for (var quad = 0u; quad < 4u; quad++) {
            let values = quad_of(id.x, quad);
            for (var channel = 0u; channel < 4u; channel++) {
                list.cells[at].outputs[4u * quad + channel] = values[channel];
            }
        }
    }
}
