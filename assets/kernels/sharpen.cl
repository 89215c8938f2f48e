// Sharpens by pushing each pixel away from the mean of its four neighbours.
// amount = 2 in 0..8

const sampler_t edge =
    CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void sharpen(read_only image2d_t input, write_only image2d_t output, float amount) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 pixel = read_imagef(input, edge, at);
    float4 around = read_imagef(input, edge, at + (int2)(1, 0))
        + read_imagef(input, edge, at - (int2)(1, 0))
        + read_imagef(input, edge, at + (int2)(0, 1))
        + read_imagef(input, edge, at - (int2)(0, 1));
    pixel.xyz += amount * (pixel.xyz - around.xyz / 4);
    write_imagef(output, at, pixel);
}
