// A network's first layer: a 3×3 convolution of the picture at a stride of 2. Twin: stem.wgsl, which explains it.

float3 colours_at(global const uint *restrict picture, uint8 args, int2 place) {
    uint stride = args.s1, channels = args.s2, is_red_first = args.s3;
    uint word = pixel_at(picture, place, halves(args.s0), stride, channels);
    uint3 shifts = is_red_first ? (uint3)(16, 8, 0) : (uint3)(0, 8, 16);
    return convert_float3((uint3)(word) >> shifts & 255u);
}

float16 add_pixel(float16 sums, global const float16 *restrict weights, float3 colours) {
    return sums + weights[0] * colours.x + weights[1] * colours.y + weights[2] * colours.z;
}

void store(global float4 *restrict result, float16 sums, uint plane) {
    result[0] = sums.s0123;
    result[plane] = sums.s4567;
    result[2 * plane] = sums.s89ab;
    result[3 * plane] = sums.scdef;
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void stem(uint8 args, global const float16 *restrict weights, global const uint *restrict picture,
          global float4 *restrict result) {
    uint2 size = halves(args.s4);
    uint id = get_global_id(0), plane = size.x * size.y, block = id / (plane / 2), blocks = args.s5;
    if (block >= blocks) return;
    int2 cell = (int2)(id % size.x, id % (plane / 2) / size.x * 2);
    weights += args.s6 + block * WEIGHTS_PER_BLOCK;
    float16 upper = weights[0], lower = upper;
#pragma unroll
    for (int tap = 0; tap < 9; tap++) {
        int2 place = 2 * cell + (int2)(tap % 3, tap / 3) - 1;
        upper = add_pixel(upper, weights + 1 + 3 * tap, colours_at(picture, args, place));
        lower = add_pixel(lower, weights + 1 + 3 * tap, colours_at(picture, args, place + (int2)(0, 2)));
    }
    result += 4 * block * plane + cell.y * size.x + cell.x;
    float least = as_float(args.s7);
    store(result, fmax(upper, least), plane);
    store(result + size.x, fmax(lower, least), plane);
}
