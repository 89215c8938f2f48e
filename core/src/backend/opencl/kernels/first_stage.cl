// Runs the first stage on every window of a tile, and applies OpenCV's rule for skipping windows. It is part of the
// `scan` kernel, and a port of first_stage.wgsl, which explains the method.

#define INSET_AREA ((WINDOW_WIDTH - 2) * (WINDOW_HEIGHT - 2))

// Returns the height of a team's block of windows, which is also the width of the strip that a thread covers.
uint strip_width(const Tile *tile) {
    return 1u << (32 - clz(max(tile->rows, 2u) - 1));
}

// Returns the pixel column of a thread's window, `along` pixels into its strips.
uint strip_x(uint thread, uint strip, uint along) {
    return (along >= strip ? along - strip + 32 : along) + (thread & 31 & -strip);
}

// Returns a window's contrast factor, or 0 if it is flat. The factor replaces its sum of squares in the table.
float store_factor(const Tile *tile, uint row, uint x) {
    if (LBP) return 1.0f;
    CELL_SPACE uint *entry = factor_row(tile, row) + x;
    uint sum = inset_sum(tile, row * ROW_PAIR + x), squares = *entry;
    long spread = NARROW_SPREAD ? (long)(INSET_AREA * squares - sum * sum) : (long)INSET_AREA * squares - (long)sum * sum;
    if (spread < as_long(upsample(MIN_SPREAD_HIGH, MIN_SPREAD_LOW))) return 0.0f;
    float factor = contrast_factor(spread);
    *entry = as_uint(factor);
    return factor;
}

void run_first_stage(const Scan *scan, uint thread) {
    const Tile *tile = &scan->tile;
    uint strip = strip_width(tile), row = thread & (strip - 1), end = row < tile->rows ? HALVES * strip : 0;
    int2 bounds = as_int2(stage_entry(scan->table, 0).zw);
    ulong failed = 0, passed = 0;
#pragma unroll 1
    for (uint along = thread / 32 * tile->step; along < end; along += TEAMS * tile->step) {
        uint x = strip_x(thread, strip, along), id = row * TILE_WIDTH + x;
        if (x >= tile->width) break;
        float factor = store_factor(tile, row, x);
        if (factor == 0.0f) {
            record_depth(scan, id, FLAT);
            continue;
        }
        int sum = coarse_sum(tile->cells, scan->table, 0, row * ROW_PAIR + x, factor);
        if (passes(scan, 0, bounds, id, factor, sum, 0, false)) passed |= 1ul << x;
        else failed |= 1ul << x;
    }
    local uint *verdicts = scan->shared->tallies + row;
    for (uint side = 0; side < HALVES; side++) {
        atomic_or(verdicts + 32 * side, (uint)(failed >> 32 * side));
        atomic_or(verdicts + 64 + 32 * side, (uint)(passed >> 32 * side));
    }
}

// Records the first stage's failures, and marks as alive the windows that passed, unless OpenCV is certain to skip them.
void apply_skips(const Scan *scan, global uint *fails, uint thread) {
    const Tile *tile = &scan->tile;
    local Shared *shared = scan->shared;
    uint strip = strip_width(tile), row = thread & (strip - 1), count = 0;
    uint even = tile->step == 2 ? 0x33333333u : 0x55555555u, one_window = 2 * tile->step - 1, first_skipped = 0;
    bool sure = tile->x == 0;
    if (row >= tile->rows) return;
    for (uint side = 0; side < HALVES; side++) {
        uint failed = shared->tallies[32 * side + row], passed = shared->tallies[64 + 32 * side + row];
        uint filled = failed * one_window, runs = filled & ~first_skipped;
        uint even_runs = runs & ~(runs + (runs & ~(runs << 1) & even));
        uint evaluated = (even_runs & even) | (runs & ~even_runs & ~even);
        uint dropped = passed & (evaluated << tile->step | first_skipped) & (sure ? ~0u : ~(filled ^ (filled + 1)));
        uint kept = tile->band->rotated ? passed : passed & ~dropped;
        first_skipped = (evaluated >> 31) * one_window;
        sure = sure || filled != ~0u;
        count += popcount(kept);
        if (thread == row) fails[tile->band->first_fail + band_row(tile, row) * tile->band->fail_pitch + tile->x / 32 + side] = failed;
#pragma unroll 1
        for (uint along = thread / 32 * tile->step; along < strip; along += TEAMS * tile->step) {
            uint x = strip_x(thread, strip, along);
            atomic_or(&shared->alive[64 + 32 * side + ((x + row * ROW_PAIR) & 31)], (kept >> x & 1) << row);
            if (STAGES > 1 && ((passed ^ kept) >> x & 1)) record_depth(scan, row * TILE_WIDTH + 32 * side + x, SKIPPED);
        }
    }
    if (thread == row) atomic_add(&shared->alive_count[1], count);
}
