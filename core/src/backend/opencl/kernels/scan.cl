// Runs the windows of one tile through the cascade, one stage at a time. It is a port of scan.wgsl, which explains the
// method and the shared variables.

#define FLAT 0xffffu
#define SKIPPED 0xfffeu
#define TEAMS (THREADS / 32)
#define INSET_AREA ((WINDOW_WIDTH - 2) * (WINDOW_HEIGHT - 2))
#define HEADER_WORDS 4

typedef struct {
    uint factors[LBP ? 1 : TILE_WIDTH * ROWS];
    uint alive[192];
    uint alive_count[3];
    uint listed[2 * SHARE_AT];
    uint listed_count;
    int coarse_sums[SHARE_AT];
    uint fine_sums[SHARE_AT];
} Shared;

// The state that scan.wgsl keeps in module-scope variables, which OpenCL C does not have.
typedef struct {
    Tile tile;
    local Shared *shared;
    global const uint4 *table;
    global uint *output;
    uint hit_room, first_hit_word;
} Scan;

float factor_of(const Scan *scan, uint id) {
    return LBP ? 1.0f : as_float(scan->shared->factors[id]);
}

uint band_window(const Tile *tile, uint row, uint x) {
    return band_row(tile, row) * tile->band->columns + ((tile->x + x) >> (tile->step - 1));
}

void record_depth(const Scan *scan, uint row, uint x, uint depth) {
    if (DEPTHS) scan->output[HEADER_WORDS + scan->tile.band->first_window + band_window(&scan->tile, row, x)] = depth;
}

// Returns the id of a bank's window number `index`. At a step of 2, a bank has windows only in every second row.
uint position_id(const Tile *tile, uint index, uint bank) {
    return window_id(index / HALVES * tile->step + (bank & (tile->step - 1)), index % HALVES, bank);
}

bool exists(const Tile *tile, uint id) {
    return window_row(id) < tile->rows && window_x(id) < tile->width;
}

bool has_contrast(const Scan *scan, uint id) {
    uint sum = inset_sum(&scan->tile, id), squares = scan->shared->factors[id];
    long spread = NARROW_SPREAD ? (long)(INSET_AREA * squares - sum * sum) : (long)INSET_AREA * squares - (long)sum * sum;
    if (spread < as_long(upsample(MIN_SPREAD_HIGH, MIN_SPREAD_LOW))) return false;
    scan->shared->factors[id] = as_uint(contrast_factor(spread));
    return true;
}

// Returns the window's bit in its bank's 64-bit set, which holds the rows of the first half and then those of the
// second.
ulong row_bit(uint id) {
    return 1ul << (window_row(id) + (id & (TILE_WIDTH - 32)));
}

void keep_alive(local Shared *shared, uint stage, uint bank, ulong rows) {
    if (rows != 0) {
        atomic_or(&shared->alive[stage % 3 * 64 + bank], (uint)rows);
        atomic_or(&shared->alive[stage % 3 * 64 + 32 + bank], (uint)(rows >> 32));
        atomic_add(&shared->alive_count[stage % 3], (uint)popcount(rows));
    }
}

ulong alive_rows(local Shared *shared, uint stage, uint bank) {
    return upsample(shared->alive[stage % 3 * 64 + 32 + bank], shared->alive[stage % 3 * 64 + bank]);
}

ulong without_lowest_bits(ulong rows, uint count) {
    for (uint dropped = 0; dropped < count; dropped++) rows &= rows - 1;
    return rows;
}

uint first_id(ulong rows, uint bank) {
    uint bit = 63 - (uint)clz(rows & -rows);
    return window_id(bit & 31, bit >> 5, bank);
}

// Builds the tile's integral images, and marks every window that has enough contrast as alive.
void prepare(const Scan *scan, uint thread) {
    const Tile *tile = &scan->tile;
    local Shared *shared = scan->shared;
    uint bank = thread & 31, positions = ((tile->rows + tile->step - 1) >> (tile->step - 1)) * HALVES;
    for (uint word = thread; word < 192; word += THREADS) shared->alive[word] = 0;
    if (thread < 3) shared->alive_count[thread] = shared->listed_count = 0;
#if !LBP
    build_integral(tile, thread, true);
    for (uint index = thread / 32; index < positions; index += TEAMS) {
        uint id = position_id(tile, index, bank);
        if (exists(tile, id)) shared->factors[id] = inset_sum(tile, id);
    }
    cells_barrier();
#endif
    build_integral(tile, thread, false);
#if TILTED
    build_tilted(tile, thread);
#endif
    ulong rows = 0;
    for (uint index = thread / 32; index < positions; index += TEAMS) {
        uint id = position_id(tile, index, bank);
        if (!exists(tile, id)) continue;
        if (LBP || has_contrast(scan, id)) rows |= row_bit(id);
        else record_depth(scan, window_row(id), window_x(id), FLAT);
    }
    keep_alive(shared, 0, bank, rows);
    barrier(CLK_LOCAL_MEM_FENCE);
}

// Returns whether a window passes a stage. The coarse sum decides, unless it is too close to the threshold, and then
// the sum is recomputed in software f64. Also records the window's depth if this is its last stage, and its hit if it
// passed them all.
bool passes(const Scan *scan, uint stage, uint id, int coarse, uint fine, bool has_fine) {
    int2 bounds = as_int2(stage_entry(scan->table, stage).zw);
    bool last = stage == STAGES - 1, passed = coarse >= bounds.y;
    bool exact = coarse >= bounds.x && (!passed || (last && !has_fine));
    ulong score = upsample(fine, as_uint(coarse));
    if (exact) {
        SoftDouble margin = exact_margin(scan->tile.cells, scan->table, stage, window_base(id), factor_of(scan, id));
        passed = !margin.negative;
        score = soft_bits(margin);
    }
    if (passed && last) {
        uint hit = atomic_inc(scan->output);
        if (hit < scan->hit_room) {
            uint head = scan->tile.band_index | (exact ? HIT_IS_MARGIN : 0);
            uint window = band_window(&scan->tile, window_row(id), window_x(id));
            vstore4((uint4)(head, window, (uint)score, (uint)(score >> 32)), hit, scan->output + scan->first_hit_word);
        }
    }
    if (!passed || last) record_depth(scan, window_row(id), window_x(id), stage + passed);
    return passed;
}

// Runs a stage with one thread for each window. Among a bank's alive windows, team t takes numbers t, t + TEAMS, and so
// on.
void run_stage_by_window(const Scan *scan, uint thread, uint stage) {
    local Shared *shared = scan->shared;
    uint bank = thread & 31;
    ulong kept = 0;
    for (ulong rows = without_lowest_bits(alive_rows(shared, stage, bank), thread / 32); rows; rows = without_lowest_bits(rows, TEAMS)) {
        uint id = first_id(rows, bank);
        int sum = coarse_sum(scan->tile.cells, scan->table, stage, window_base(id), factor_of(scan, id));
        if (passes(scan, stage, id, sum, 0, false)) kept |= row_bit(id);
    }
    keep_alive(shared, stage + 1, bank, kept);
    if (thread < 32) {
        uint next = (stage + 2) % 3;
        shared->alive[next * 64 + bank] = shared->alive[next * 64 + 32 + bank] = shared->alive_count[next] = 0;
    }
}

// Records a row's first-stage failures, and drops the survivors that OpenCV is certain to skip.
void apply_skips(const Scan *scan, global uint *fails, uint row) {
    const Tile *tile = &scan->tile;
    local Shared *shared = scan->shared;
    uint even = tile->step == 2 ? 0x33333333u : 0x55555555u, one_window = 2 * tile->step - 1, first_skipped = 0;
    bool sure = tile->x == 0;
    for (uint side = 0; side < HALVES; side++) {
        uint tested = 0, passed = 0;
#pragma unroll 8
        for (uint x = 0; x < 32; x++) {
            uint word = side * 32 + ((x + row * ROW_PAIR) & 31);
            tested |= (shared->alive[word] >> row & 1) << x;
            passed |= (shared->alive[64 + word] >> row & 1) << x;
        }
        uint failed = tested & ~passed, filled = failed * one_window, runs = filled & ~first_skipped;
        uint even_runs = runs & ~(runs + (runs & ~(runs << 1) & even));
        uint evaluated = (even_runs & even) | (runs & ~even_runs & ~even);
        uint dropped = passed & (evaluated << tile->step | first_skipped) & (sure ? ~0u : ~(filled ^ (filled + 1)));
        first_skipped = (evaluated >> 31) * one_window;
        sure = sure || filled != ~0u;
        fails[tile->band->first_fail + band_row(tile, row) * tile->band->fail_pitch + tile->x / 32 + side] = failed;
#if STAGES > 1
        atomic_sub(&shared->alive_count[1], popcount(dropped));
        for (; dropped; dropped &= dropped - 1) {
            uint x = 31 - clz(dropped & -dropped);
            atomic_and(&shared->alive[64 + side * 32 + ((x + row * ROW_PAIR) & 31)], ~(1u << row));
            record_depth(scan, row, side * 32 + x, SKIPPED);
        }
#endif
    }
}

void list_survivors(local Shared *shared, uint thread, uint stage, uint count) {
    if (thread < 32 && count > 0) {
        for (ulong rows = alive_rows(shared, stage, thread); rows; rows &= rows - 1) {
            shared->listed[stage % 2 * SHARE_AT + atomic_inc(&shared->listed_count)] = first_id(rows, thread);
        }
    }
    if (thread < SHARE_AT) shared->coarse_sums[thread] = shared->fine_sums[thread] = 0;
}

// Returns a / b for numbers up to 1024, in far fewer instructions than an integer division takes.
uint small_quotient(uint a, uint b) {
    return (uint)(((float)a + 0.5f) * native_recip((float)b));
}

void run_stage_by_tree(const Scan *scan, uint thread, uint stage, uint count) {
    local Shared *shared = scan->shared;
    uint sharers = min(small_quotient(THREADS, count), SHARERS), share = small_quotient(thread, count);
    uint slot = thread - share * count, id = shared->listed[stage % 2 * SHARE_AT + slot];
    bool has_fine = PARTS_ARE_EXACT && stage == STAGES - 1;
    if (share < sharers) {
        uint4 trees = stage_entry(scan->table, stage);
        uint base = window_base(id), fine = 0;
        float factor = factor_of(scan, id);
        int coarse = 0;
        for (uint tree = trees.x + share; tree < trees.y; tree += sharers) {
            Leaf leaf = walk(scan->tile.cells, scan->table, tree, base, factor);
            coarse += leaf.coarse;
            if (has_fine) fine += leaf_details(scan->table, leaf).y;
        }
        atomic_add(&shared->coarse_sums[slot], coarse);
        if (has_fine) atomic_add(&shared->fine_sums[slot], fine);
    }
    if (thread == 0) shared->alive_count[(stage + 1) % 3] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (thread < count) {
        if (passes(scan, stage, id, shared->coarse_sums[slot], shared->fine_sums[slot], has_fine)) {
            shared->listed[(stage + 1) % 2 * SHARE_AT + atomic_inc(&shared->alive_count[(stage + 1) % 3])] = id;
        }
        shared->coarse_sums[slot] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

uint survivors(local Shared *shared, uint stage) {
    return stage < STAGES ? shared->alive_count[stage % 3] : 0;
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void scan(uint8 args, global const Band *restrict bands, global const uint2 *restrict places,
          global const uchar *restrict level_pixels, global const uint4 *restrict table, global uint *restrict fails,
          global uint *restrict output, global uint *restrict scratch) {
    local Shared shared;
#if IN_WORKGROUP
    local uint cells[CELLS];
#else
    global uint *cells = scratch + get_group_id(0) * CELLS;
#endif
    uint thread = get_local_id(0), stage = 0, count;
    Tile tile = find_tile(places[FIRST(args) + get_group_id(0)], bands, level_pixels, cells);
    Scan state = {tile, &shared, table, output, HIT_ROOM(args), FIRST_HIT_WORD(args)};
    prepare(&state, thread);

    // No barrier here is inside an `if`, because some CPU drivers miscompile that.
    do {
        run_stage_by_window(&state, thread, stage);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (stage == 0 && thread < tile.rows && !tile.band->rotated) apply_skips(&state, fails, thread);
        barrier(CLK_LOCAL_MEM_FENCE);
        count = survivors(&shared, ++stage);
    } while (count > SHARE_AT);
    list_survivors(&shared, thread, stage, count);
    barrier(CLK_LOCAL_MEM_FENCE);
    while (count > 0) {
        run_stage_by_tree(&state, thread, stage, count);
        count = survivors(&shared, ++stage);
    }
}
