// Copies pixels between a filter chain's buffers and the RGBA images of a user's kernel, one pixel per work-item.
//
// FROM and TO are the sample types, and FROM_UNIT and TO_UNIT are the sample values that map to 1.0. `args` has the
// layout of `Args` in quads.wgsl, with the number of channels last.

// Fills the input image. It also clears the output image, in case the user's kernel does not write every pixel.
kernel void to_image(uint8 args, global const FROM *source, write_only image2d_t input, write_only image2d_t output) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    uint channels = args.s7;
    global const FROM *pixel = source + args.s1 + at.y * args.s2 + at.x * channels;
    float4 color = (float4)(pixel[0], pixel[channels < 3 ? 0 : 1], pixel[channels < 3 ? 0 : 2], pixel[channels - 1]);
    color /= FROM_UNIT;
    if (channels % 2 == 1) color.w = 1;
    write_imagef(input, at, color);
    write_imagef(output, at, (float4)(0));
}

kernel void from_image(uint8 args, read_only image2d_t output, global TO *result) {
    const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    uint channels = args.s7;
    global TO *pixel = result + args.s3 + at.y * args.s4 + at.x * channels;
    float4 color = read_imagef(output, nearest, at) * TO_UNIT;
    pixel[0] = STORED(color.x);
    if (channels > 2) pixel[1] = STORED(color.y);
    if (channels > 2) pixel[2] = STORED(color.z);
    if (channels % 2 == 0) pixel[channels - 1] = STORED(color.w);
}
