// Scales, turns or mirrors a picture for a network. One invocation makes one pixel, of four bytes. Twin: `Warp`.
//
// The result goes into some rows of a canvas, and the rest of those rows becomes black.

struct Args {
    // Sizes and steps are pairs of 16-bit numbers. Positions and steps are in units of 2^-12 of a pixel.
    picture_size: u32,
    stride: u32,
    // The bytes of a pixel in 8 bits. Then the canvas's width and the result's first row, in 12 bits of patches each.
    layout_bits: u32,
    result_size: u32,
    origin: vec2<i32>,
    across: i32,
    down: i32,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> picture: array<u32>;
@group(0) @binding(2) var<storage, read_write> result: array<u32>;
@group(0) @binding(3) var<storage, read_write> live: array<u32>;

fn signed_halves(word: i32) -> vec2<i32> {
    return vec2((word << 16u) >> 16u, word >> 16u);
}

// Mixes two pixels by the fraction of `position`. Alternate bytes are taken together, as two 16-bit numbers.
fn blend(first: u32, second: u32, position: i32) -> u32 {
    let weight = u32(position >> 4u) & 255u;
    let a = vec2(first, first >> 8u) & vec2(0x00ff00ffu);
    let b = vec2(second, second >> 8u) & vec2(0x00ff00ffu);
    let sums = a * (256u - weight) + b * weight + 0x00800080u;
    return ((sums.x >> 8u) & 0x00ff00ffu) | (sums.y & 0xff00ff00u);
}

// Mixes the pixel at `place` with the one on its right.
fn blend_across(place: vec2<i32>, position: i32) -> u32 {
    let size = halves(args.picture_size);
    let channels = args.layout_bits & 255u;
    let left = pixel_at(place, size, args.stride, channels);
    return blend(left, pixel_at(place + vec2(1, 0), size, args.stride, channels), position);
}

// Whether the patch whose first pixel lies at `position` may show anything. Twin: `Warp::squares_near`.
fn is_near(position: vec2<i32>) -> bool {
    let across = signed_halves(args.across) * i32(PATCH_SIDE / 2u);
    let down = signed_halves(args.down) * i32(PATCH_SIDE / 2u);
    let centre = (position + across + down) >> vec2(12u);
    let reach = ((max(across, -across) + max(down, -down)) >> vec2(12u)) + 2;
    return all(centre >= -reach) && all(centre < vec2<i32>(halves(args.picture_size)) + reach);
}

@compute @workgroup_size(THREADS)
fn resample(@builtin(global_invocation_id) id: vec3<u32>) {
    let patches_across = (args.layout_bits >> 8u) & 0xfffu;
    let first_patch = (args.layout_bits >> 20u) * patches_across;
    let width = patches_across * PATCH_SIDE;
    let pixel = vec2(id.x % width, id.x / width);
    let is_inside = all(pixel < halves(args.result_size));
    let position = args.origin + i32(pixel.x) * signed_halves(args.across) + i32(pixel.y) * signed_halves(args.down);
    if (pixel.x | pixel.y) % PATCH_SIDE == 0u {
        let is_live = is_inside && is_near(position);
        live[first_patch + pixel.y / PATCH_SIDE * patches_across + pixel.x / PATCH_SIDE] = select(0u, 1u, is_live);
    }
    let place = position >> vec2(12u);
    let colours = blend(blend_across(place, position.x), blend_across(place + vec2(0, 1), position.x), position.y);
    result[first_patch * PATCH_SIDE * PATCH_SIDE + id.x] = select(0u, colours, is_inside);
}
