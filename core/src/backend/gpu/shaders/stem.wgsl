// A network's first layer: a 3×3 convolution of the picture at a stride of 2. Twin: `reference/network.rs`.
//
// One invocation makes 16 channels of two cells, one above the other, so that each weight that it loads is used twice.
// The result is laid out as `separable` describes.

struct Args {
    // Sizes are pairs of 16-bit numbers.
    picture_size: u32,
    stride: u32,
    // The bytes of a pixel, and 1 if red comes first, as another such pair.
    format: u32,
    patch_side: u32,
    result_size: u32,
    blocks: u32,
    first_weight: u32,
    // Results are raised to this. It is 0 for a ReLU.
    least: f32,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> weights: array<mat4x4<f32>>;
@group(0) @binding(2) var<storage, read> picture: array<u32>;
@group(0) @binding(3) var<storage, read_write> result: array<vec4<f32>>;
@group(0) @binding(4) var<storage, read> live: array<u32>;

// The blue, green and red of a pixel.
fn colours_at(place: vec2<i32>) -> vec3<f32> {
    let format = halves(args.format);
    let word = pixel_at(place, halves(args.picture_size), args.stride, format.x);
    let shifts = select(vec3(0u, 8u, 16u), vec3(16u, 8u, 0u), format.y == 1u);
    return vec3<f32>((vec3(word) >> shifts) & vec3(255u));
}

// Adds one input, times the 16 weights at `at`, to 16 sums.
fn add_input(sums: mat4x4<f32>, at: u32, input: f32) -> mat4x4<f32> {
    let w = weights[at];
    let x = vec4(input);
    return mat4x4(fma(w[0], x, sums[0]), fma(w[1], x, sums[1]), fma(w[2], x, sums[2]), fma(w[3], x, sums[3]));
}

fn add_pixel(sums: mat4x4<f32>, at: u32, colours: vec3<f32>) -> mat4x4<f32> {
    return add_input(add_input(add_input(sums, at, colours.x), at + 1u, colours.y), at + 2u, colours.z);
}

fn store(sums: mat4x4<f32>, at: u32, plane: u32) {
    let least = vec4(args.least);
    result[at] = max(sums[0], least);
    result[at + plane] = max(sums[1], least);
    result[at + 2u * plane] = max(sums[2], least);
    result[at + 3u * plane] = max(sums[3], least);
}

@compute @workgroup_size(THREADS)
fn stem(@builtin(global_invocation_id) id: vec3<u32>) {
    let size = halves(args.result_size);
    let plane = size.x * size.y;
    let block = id.x / (plane / 2u);
    if block >= args.blocks {
        return;
    }
    let cell = vec2(id.x % size.x, id.x % (plane / 2u) / size.x * 2u);
    if !is_live(cell, size.x, args.patch_side) {
        return;
    }
    let first = args.first_weight + block * WEIGHTS_PER_BLOCK;
    var upper = weights[first];
    var lower = upper;
    for (var row = 0u; row < 3u; row++) { // unroll
        for (var column = 0u; column < 3u; column++) { // unroll
            let place = vec2<i32>(2u * cell + vec2(column, row)) - 1;
            let at = first + 1u + 9u * row + 3u * column;
            upper = add_pixel(upper, at, colours_at(place));
            lower = add_pixel(lower, at, colours_at(place + vec2(0, 2)));
        }
    }
    let at = 4u * block * plane + cell.y * size.x + cell.x;
    store(upper, at, plane);
    store(lower, at + size.x, plane);
}
