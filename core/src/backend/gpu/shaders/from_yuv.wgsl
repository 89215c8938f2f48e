// Converts a frame to RGB rows without padding. One invocation makes four pixels, which are three words.

@group(0) @binding(2) var<storage, read_write> result: array<u32>;

fn numbered_pixel(number: u32) -> u32 {
    let width = frame_size().x;
    return rgb_at(vec2(number % width, number / width));
}

@compute @workgroup_size(THREADS)
fn from_yuv(@builtin(global_invocation_id) id: vec3<u32>) {
    let size = frame_size();
    if 4u * id.x < size.x * size.y {
        let first = numbered_pixel(4u * id.x);
        let second = numbered_pixel(4u * id.x + 1u);
        let third = numbered_pixel(4u * id.x + 2u);
        let fourth = numbered_pixel(4u * id.x + 3u);
        let at = args.first_result + 3u * id.x;
        result[at] = first | (second << 24u);
        result[at + 1u] = (second >> 8u) | (third << 16u);
        result[at + 2u] = (third >> 16u) | (fourth << 8u);
    }
}
