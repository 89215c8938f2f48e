// Leaves a few levels in each colour of an 8-bit picture, in whole numbers.
// levels = 4 in 2..16

kernel void posterize(read_only image2d_t input, write_only image2d_t output, uint levels) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    uint4 pixel = read_imageui(input, at);
    pixel.xyz = pixel.xyz * levels / 256 * 255 / max(levels - 1, 1u);
    write_imageui(output, at, pixel);
}
