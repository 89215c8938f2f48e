// Converts a picture to one grey channel. Each work-item computes four pixels. It is a port of to_gray.wgsl.

Sum brightness(global const SourceUnit *source, uint at) {
    if (CHANNELS == 2) return sample(at);
    Sum red = sample(at), green = sample(at + 1), blue = sample(at + 2);
    if (WHOLE) return (9798 * (int)red + 19235 * (int)green + 3735 * (int)blue + 16384) >> 15;
    return (299 * red + 587 * green + 114 * blue) / 1000;
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void to_gray(uint8 args, global const SourceUnit *restrict source, global TargetUnit *restrict result) {
    uint2 at = place(own_index);
    if (at.y >= all_rows) return;
#define GRAY(lane) brightness(source, source_first + at.y * source_pitch + (4 * at.x + lane) * CHANNELS)
    result[(target_first + at.y * target_pitch) / 4 + at.x] = stored(four(GRAY(0), GRAY(1), GRAY(2), GRAY(3)));
}
