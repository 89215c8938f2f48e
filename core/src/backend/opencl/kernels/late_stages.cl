// Runs a stage on a short list of windows, whose trees the threads share. It is part of the `scan` kernel, and a port of
// late_stages.wgsl.

void list_survivors(const Scan *scan, uint thread, uint stage, uint count) {
    local Shared *shared = scan->shared;
    uint bank = thread & 31;
    uint2 rows = count > 0 ? alive_rows(shared, stage, bank) : (uint2)0;
#pragma unroll 1
    for (uint index = thread / 32; index < count_rows(rows); index += TEAMS) {
        uint id = alive_id(rows, bank, index);
        shared->listed[stage % 2 * SHARE_AT + atomic_inc(&shared->listed_count)] = (uint2)(id, as_uint(factor_of(scan, id)));
    }
    for (uint word = thread; word < SUM_PARTS * SUM_PITCH; word += THREADS) shared->tallies[word] = 0;
}

// Returns a / b for numbers up to 1024, in far fewer instructions than an integer division takes.
uint small_quotient(uint a, uint b) {
    return (uint)(((float)a + 0.5f) * native_recip((float)b));
}

// Adds a stage's trees to the sums of the listed windows. A thread takes one window, and some of its trees.
void add_trees(const Scan *scan, uint thread, uint stage, uint count, bool has_fine) {
    local Shared *shared = scan->shared;
    uint sharers = min(small_quotient(THREADS, count), SHARERS), share = small_quotient(thread, count);
    if (share >= sharers) return;
    uint slot = thread - share * count, coarse = 0, fine = 0;
    uint2 window = shared->listed[stage % 2 * SHARE_AT + slot], trees = stage_entry(scan->table, stage).xy;
    for (uint tree = trees.x + share; tree < trees.y; tree += sharers) {
        Leaf leaf = walk(scan->tile.cells, scan->table, tree, window_base(window.x), as_float(window.y));
        coarse += as_uint(leaf.coarse);
        if (has_fine) fine += leaf_details(scan->table, leaf).y;
    }
    atomic_add(&shared->tallies[slot], coarse);
    if (has_fine) atomic_add(&shared->tallies[SUM_PITCH + slot], fine);
}

// Adds a stage's batches of stumps to the sums of the listed windows. A thread takes one stump of its team's batch, and
// the team goes through the windows together.
void add_batches(const Scan *scan, uint thread, uint stage, uint count, uint first_entry, uint batches) {
    local Shared *shared = scan->shared;
    uint lane = thread & 31, pair = batches * count * (thread / 32) / TEAMS, end = batches * count * (thread / 32 + 1) / TEAMS;
#pragma unroll 1
    for (uint batch = pair / count; pair < end; batch++) {
        Stump stump = load_stump(scan->table + (first_entry + 64 * batch + lane));
        uint first = pair - batch * count, last = min(count, end - batch * count);
        pair += last - first;
#pragma unroll 1
        for (uint slot = first; slot < last; slot++) {
            uint2 window = shared->listed[stage % 2 * SHARE_AT + slot];
            if (stump_goes_left(scan->tile.cells + window_base(window.x), &stump, as_float(window.y))) {
                atomic_add(&shared->tallies[lane % SUM_PARTS * SUM_PITCH + slot], stump.left_gain);
            }
        }
    }
}

void run_stage_by_tree(const Scan *scan, uint thread, uint stage, uint count) {
    local Shared *shared = scan->shared;
    bool has_fine = PARTS_ARE_EXACT && stage == STAGES - 1;
    uint3 batches = stage_batches(scan->table, stage);
    int2 bounds = as_int2(stage_entry(scan->table, stage).zw);
    if (batches.y > 0) add_batches(scan, thread, stage, count, batches.x, batches.y);
    else add_trees(scan, thread, stage, count, has_fine);
    if (thread == 0) shared->alive_count[(stage + 1) % 3] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (thread < count) {
        uint2 window = shared->listed[stage % 2 * SHARE_AT + thread];
        uint fine = has_fine ? shared->tallies[SUM_PITCH + thread] : 0, coarse = batches.z - fine;
#pragma unroll
        for (uint part = 0; part < SUM_PARTS; part++) {
            coarse += shared->tallies[part * SUM_PITCH + thread];
            shared->tallies[part * SUM_PITCH + thread] = 0;
        }
        if (passes(scan, stage, bounds, window.x, as_float(window.y), as_int(coarse), fine, has_fine)) {
            shared->listed[(stage + 1) % 2 * SHARE_AT + atomic_inc(&shared->alive_count[(stage + 1) % 3])] = window;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}
