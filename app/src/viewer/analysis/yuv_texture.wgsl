// Fills a texture from a frame's planes. It follows the library's `YUV_WGSL`, and one invocation makes one pixel.

@group(0) @binding(2) var picture: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(16, 8)
fn fill(@builtin(global_invocation_id) id: vec3<u32>) {
    if all(id.xy < frame_size()) {
        textureStore(picture, id.xy, unpack4x8unorm(rgb_at(id.xy) | 0xff000000u));
    }
}
