// Scales, turns or mirrors a picture for a network. Twin: resample.wgsl, which explains it.

uint blend(uint first, uint second, int position) {
    uint weight = position >> 4 & 255;
    uint2 a = (uint2)(first, first >> 8) & 0x00ff00ffu, b = (uint2)(second, second >> 8) & 0x00ff00ffu;
    uint2 sums = a * (256 - weight) + b * weight + 0x00800080u;
    return (sums.x >> 8 & 0x00ff00ffu) | (sums.y & 0xff00ff00u);
}

uint blend_across(global const uint *restrict picture, uint8 args, int2 place, int position) {
    uint2 size = halves(args.s0);
    uint stride = args.s1, channels = args.s2;
    uint left = pixel_at(picture, place, size, stride, channels);
    return blend(left, pixel_at(picture, place + (int2)(1, 0), size, stride, channels), position);
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void resample(uint8 args, global const uint *restrict picture, global uint *restrict result) {
    uint id = get_global_id(0);
    uint2 size = halves(args.s3);
    if (id >= size.x * size.y) return;
    int2 origin = as_int2(args.s45), across = convert_int2(as_short2(args.s6)), down = convert_int2(as_short2(args.s7));
    int2 position = origin + (int)(id % size.x) * across + (int)(id / size.x) * down;
    int2 place = position >> 12;
    uint upper = blend_across(picture, args, place, position.x);
    result[id] = blend(upper, blend_across(picture, args, place + (int2)(0, 1), position.x), position.y);
}
