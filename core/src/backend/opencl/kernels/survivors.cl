// Decides whether a window passes a stage, and keeps track of those that do. It is part of the `scan` kernel, and a
// port of survivors.wgsl, which explains the shared variables.

#define FLAT 0xffffu
#define SKIPPED 0xfffeu
#define TEAMS (THREADS / 32)
#define HEADER_WORDS 4
#define SUM_PARTS 4
#define SUM_PITCH (SHARE_AT | 1)

typedef struct {
    uint2 listed[2 * SHARE_AT];
    uint listed_count;
    uint alive[192];
    uint alive_count[3];
    uint tallies[SUM_PARTS * SUM_PITCH > 128 ? SUM_PARTS * SUM_PITCH : 128];
} Shared;

// The state that the shader keeps in module-scope variables, which OpenCL C does not have.
typedef struct {
    Tile tile;
    local Shared *shared;
    global const uint4 *table;
    global uint *output;
    uint hit_room, first_hit_word;
} Scan;

float factor_of(const Scan *scan, uint id) {
    return LBP ? 1.0f : as_float(factor_row(&scan->tile, window_row(id))[window_x(id)]);
}

uint band_window(const Tile *tile, uint id) {
    return band_row(tile, window_row(id)) * tile->band->columns + ((tile->x + window_x(id)) >> (tile->step - 1));
}

void record_depth(const Scan *scan, uint id, uint depth) {
    if (DEPTHS) scan->output[HEADER_WORDS + scan->tile.band->first_window + band_window(&scan->tile, id)] = depth;
}

uint2 alive_rows(local Shared *shared, uint stage, uint bank) {
    return (uint2)(shared->alive[stage % 3 * 64 + bank], shared->alive[stage % 3 * 64 + 32 + bank]);
}

uint count_rows(uint2 rows) {
    return popcount(rows.x) + popcount(rows.y);
}

// Returns the id of a bank's alive window number `index`.
uint alive_id(uint2 rows, uint bank, uint index) {
    uint side = index >= popcount(rows.x), bits = side ? rows.y : rows.x, row = 0;
    if (side) index -= popcount(rows.x);
#pragma unroll
    for (uint width = 16; width; width /= 2) {
        uint lower = popcount(bits >> row & ((1u << width) - 1));
        if (index >= lower) index -= lower, row += width;
    }
    return row * TILE_WIDTH + side * 32 + ((bank - row * ROW_PAIR) & 31);
}

// Returns whether a window passes a stage. The coarse sum decides, unless it is too close to the threshold, and then
// the sum is recomputed in software f64. Also records the window's depth if this is its last stage, and its hit if it
// passed them all.
bool passes(const Scan *scan, uint stage, int2 bounds, uint id, float factor, int coarse, uint fine, bool has_fine) {
    bool last = stage == STAGES - 1, passed = coarse >= bounds.y;
    bool exact = coarse >= bounds.x && (!passed || (last && !has_fine));
    ulong score = upsample(fine, as_uint(coarse));
    if (exact) {
        SoftDouble margin = exact_margin(scan->tile.cells, scan->table, stage, window_base(id), factor);
        passed = !margin.negative;
        score = soft_bits(margin);
    }
    if (passed && last) {
        uint hit = atomic_inc(scan->output);
        if (hit < scan->hit_room) {
            uint head = scan->tile.band_index | (exact ? HIT_IS_MARGIN : 0);
            uint window = band_window(&scan->tile, id);
            vstore4((uint4)(head, window, (uint)score, (uint)(score >> 32)), hit, scan->output + scan->first_hit_word);
        }
    }
    if (!passed || last) record_depth(scan, id, stage + passed);
    return passed;
}
