// This text is placed before a user's kernel. OpenCL allows only one family of read and write functions on an image,
// and the images here need the floating-point family. So the integer families are redefined on top of it, and a kernel
// may use any of them, or mix them.

#define HAARSCOPE_READ(name, type, convert) \
    __attribute__((overloadable)) type name(read_only image2d_t image, sampler_t sampler, int2 at) { \
        return convert(read_imagef(image, sampler, at) * HAARSCOPE_FROM_UNIT); \
    } \
    __attribute__((overloadable)) type name(read_only image2d_t image, sampler_t sampler, float2 at) { \
        return convert(read_imagef(image, sampler, at) * HAARSCOPE_FROM_UNIT); \
    } \
    __attribute__((overloadable)) type name(read_only image2d_t image, int2 at) { \
        const sampler_t sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST; \
        return name(image, sampler, at); \
    }
HAARSCOPE_READ(haarscope_read_imageui, uint4, convert_uint4_sat_rte)
HAARSCOPE_READ(haarscope_read_imagei, int4, convert_int4_sat_rte)

// A write outside the image is dropped. OpenCL leaves it undefined, and on a CPU device it would overwrite memory.
void haarscope_write_imagef(write_only image2d_t image, int2 at, float4 color) {
    if (at.x >= 0 && at.y >= 0 && at.x < get_image_width(image) && at.y < get_image_height(image)) {
        write_imagef(image, at, color);
    }
}

void haarscope_write_imageui(write_only image2d_t image, int2 at, uint4 color) {
    haarscope_write_imagef(image, at, convert_float4(color) / HAARSCOPE_TO_UNIT);
}

void haarscope_write_imagei(write_only image2d_t image, int2 at, int4 color) {
    haarscope_write_imagef(image, at, convert_float4(color) / HAARSCOPE_TO_UNIT);
}

#undef read_imageui
#undef read_imagei
#undef write_imagef
#undef write_imageui
#undef write_imagei
#define read_imageui haarscope_read_imageui
#define read_imagei haarscope_read_imagei
#define write_imagef haarscope_write_imagef
#define write_imageui haarscope_write_imageui
#define write_imagei haarscope_write_imagei
