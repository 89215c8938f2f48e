// Correlates with a kernel of many taps, through a tile in local memory. It is a port of tiled.wgsl, which describes
// the layout.

#define TAP_ROWS ((KERNEL_HEIGHT + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT * BLOCK_HEIGHT)

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void tiled(uint8 args, global const SourceUnit *restrict source, global TargetUnit *restrict result,
           global const Sum *restrict taps) {
    local Sum tile[TILE_PITCH * TILE_HEIGHT];
    uint thread = get_local_id(0), group = first_group + get_group_id(0);
    uint2 corner = place(group) * (uint2)(4 * ACROSS, 4 * ROWS), own = (uint2)(thread % ACROSS, thread / ACROSS * ROWS);
    Sum4 sums[ROWS] = {0};
    for (uint top = 0; top < KERNEL_HEIGHT; top += BLOCK_HEIGHT) {
        for (uint left = 0; left < KERNEL_WIDTH; left += BLOCK_WIDTH) {
            uint first = source_first + corner.x + left * CHANNELS;
            barrier(CLK_LOCAL_MEM_FENCE);
            for (uint index = thread; index < TILE_QUADS * TILE_HEIGHT; index += THREADS) {
                uint row = min(corner.y + top + index / TILE_QUADS, all_rows + KERNEL_HEIGHT - 2);
                Sum4 samples = load((first + row * source_pitch) / 4 + index % TILE_QUADS);
                uint cell = index / TILE_QUADS * TILE_PITCH + index % TILE_QUADS;
                tile[cell] = samples.x;
                tile[cell + TILE_QUADS] = samples.y;
                tile[cell + 2 * TILE_QUADS] = samples.z;
                tile[cell + 3 * TILE_QUADS] = samples.w;
            }
            barrier(CLK_LOCAL_MEM_FENCE);
            Sum4 parts[ROWS] = {0};
#pragma unroll 1
            for (uint column = 0; column < min(BLOCK_WIDTH, KERNEL_WIDTH - left); column++) {
                uint4 along = (uint4)(0, 1, 2, 3) + first % 4 + column * CHANNELS;
                int4 cells = as_int4(along % 4 * TILE_QUADS + along / 4 + own.y * TILE_PITCH + own.x);
                int first_tap = 2 + (left + column) * TAP_ROWS + top;
    // GENERATED SUMS
            }
    // GENERATED FOLD
        }
    }
    uint2 at = corner + own * (uint2)(4, 1);
    if (at.y < all_rows && target_first % target_pitch + at.x < target_pitch) {
        uint write_at = (target_first + at.y * target_pitch + at.x) / 4, write_pitch = target_pitch / 4;
        uint centre = source_first + at.y * source_pitch + at.x + extra, centre_pitch = source_pitch;
        Sum4 start = (Sum4)(taps[0]);
    // GENERATED STORES
    }
}
