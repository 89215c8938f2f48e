// Correlates with a kernel of many taps. A workgroup computes ACROSS quads in each of 4 × ROWS rows. For each block of
// taps, it loads the input under them into `tile`. gpu/filter/codegen generates the sums, and the scalar version is
// reference/filter.rs.
//
// A row of `tile` holds the first samples of all its quads, then the second samples, and so on, so that neighbouring
// invocations read neighbouring cells. The taps are stored column by column, padded with zeros to whole blocks.

var<workgroup> tile: array<Sum, TILE_PITCH * TILE_HEIGHT>;

const TAP_ROWS = (KERNEL_HEIGHT + BLOCK_HEIGHT - 1u) / BLOCK_HEIGHT * BLOCK_HEIGHT;

@compute @workgroup_size(THREADS)
fn tiled(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let corner = place(args.first_group + group.x) * vec2(4u * ACROSS, 4u * ROWS);
    let own = vec2(thread % ACROSS, thread / ACROSS * ROWS);
    var sums = array<Sum4, ROWS>();
    for (var top = 0u; top < KERNEL_HEIGHT; top += BLOCK_HEIGHT) {
        for (var left = 0u; left < KERNEL_WIDTH; left += BLOCK_WIDTH) {
            let first = args.source_first + corner.x + left * CHANNELS;
            workgroupBarrier();
            for (var index = thread; index < TILE_QUADS * TILE_HEIGHT; index += THREADS) {
                let row = min(corner.y + top + index / TILE_QUADS, args.height + KERNEL_HEIGHT - 2u);
                let samples = load((first + row * args.source_pitch) / 4u + index % TILE_QUADS);
                let cell = index / TILE_QUADS * TILE_PITCH + index % TILE_QUADS;
                tile[cell] = samples.x;
                tile[cell + TILE_QUADS] = samples.y;
                tile[cell + 2u * TILE_QUADS] = samples.z;
                tile[cell + 3u * TILE_QUADS] = samples.w;
            }
            workgroupBarrier();
            var parts = array<Sum4, ROWS>();
            for (var column = 0u; column < min(BLOCK_WIDTH, KERNEL_WIDTH - left); column++) { // unroll 1
                let along = vec4(0u, 1u, 2u, 3u) + first % 4u + column * CHANNELS;
                let cells = along % 4u * TILE_QUADS + along / 4u + own.y * TILE_PITCH + own.x;
                let first_tap = 2u + (left + column) * TAP_ROWS + top;
    // GENERATED SUMS
            }
    // GENERATED FOLD
        }
    }
    let at = corner + own * vec2(4u, 1u);
    if at.y >= args.height || args.target_first % args.target_pitch + at.x >= args.target_pitch {
        return;
    }
    let write_at = (args.target_first + at.y * args.target_pitch + at.x) / 4u;
    let write_pitch = args.target_pitch / 4u;
    let centre = args.source_first + at.y * args.source_pitch + at.x + args.extra;
    let centre_pitch = args.source_pitch;
    let start = Sum4(taps[0]);
    // GENERATED STORES
}
