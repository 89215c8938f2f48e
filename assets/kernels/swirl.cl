// Twists the picture about its centre. The sampler blends between pixels.
// degrees = 120 in -360..360
// radius = 0.5 in 0.05..1

const sampler_t smooth = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

kernel void swirl(read_only image2d_t input, write_only image2d_t output, float degrees, float radius) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 size = convert_float2(get_image_dim(input));
    float2 from = convert_float2(at) + 0.5f - size / 2;
    float inside = fmax(1 - length(from) / (radius * fmin(size.x, size.y)), 0.0f);
    float turn = radians(degrees) * inside * inside;
    from = cos(turn) * from + sin(turn) * (float2)(from.y, -from.x);
    write_imagef(output, at, read_imagef(input, smooth, size / 2 + from));
}
