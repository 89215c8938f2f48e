// Reads the pixels of a frame with Y, U and V planes. Twin: `YuvImage::rgb_at`.

struct Args {
    // A pair of 16-bit numbers.
    size: u32,
    // From the lowest bit: whether chroma is halved across, whether down, 6 bits of black, and the luma's coefficient.
    format: u32,
    first_byte: u32,
    first_result: u32,
    // Coefficients are in units of 2^-20.
    red_from_v: i32,
    green_from_u: i32,
    green_from_v: i32,
    blue_from_u: i32,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> planes: array<u32>;

fn frame_size() -> vec2<u32> {
    return vec2(args.size & 0xffffu, args.size >> 16u);
}

fn plane_sample(offset: u32) -> i32 {
    let at = args.first_byte + offset;
    return i32((planes[at >> 2u] >> ((at & 3u) * 8u)) & 255u);
}

// Returns a pixel's red, green and blue in the low bytes of a word.
fn rgb_at(pixel: vec2<u32>) -> u32 {
    let size = frame_size();
    let halvings = vec2(args.format, args.format >> 1u) & vec2(1u);
    let chroma_size = (size + halvings) >> halvings;
    let chroma = pixel >> halvings;
    let u_at = size.x * size.y + chroma.y * chroma_size.x + chroma.x;
    let u = plane_sample(u_at) - 128;
    let v = plane_sample(u_at + chroma_size.x * chroma_size.y) - 128;
    let above_black = max(plane_sample(pixel.y * size.x + pixel.x) - i32((args.format >> 2u) & 63u), 0);
    let luma = above_black * i32(args.format >> 8u) + 0x80000;
    let tints = vec3(args.red_from_v * v, args.green_from_u * u + args.green_from_v * v, args.blue_from_u * u);
    let levels = vec3<u32>(clamp((vec3(luma) + tints) >> vec3(20u), vec3(0), vec3(255)));
    return levels.x | (levels.y << 8u) | (levels.z << 16u);
}
