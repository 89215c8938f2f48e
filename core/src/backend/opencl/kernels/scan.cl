// Runs the windows of one tile through the cascade, one stage at a time. It is a port of scan.wgsl, which explains the
// method.

// Runs a stage with one thread for each window. Among a bank's alive windows, team t takes numbers t, t + TEAMS, and so
// on.
void run_stage_by_window(const Scan *scan, uint thread, uint stage) {
    local Shared *shared = scan->shared;
    uint bank = thread & 31, next = (stage + 1) % 3, spare = (stage + 2) % 3;
    uint2 rows = alive_rows(shared, stage, bank), kept = 0;
    int2 bounds = as_int2(stage_entry(scan->table, stage).zw);
    for (uint index = thread / 32; index < count_rows(rows); index += TEAMS) {
        uint id = alive_id(rows, bank, index), bit = 1u << window_row(id);
        float factor = factor_of(scan, id);
        int sum = coarse_sum(scan->tile.cells, scan->table, stage, window_base(id), factor);
        if (passes(scan, stage, bounds, id, factor, sum, 0, false)) kept |= window_x(id) < 32 ? (uint2)(bit, 0) : (uint2)(0, bit);
    }
    if (kept.x | kept.y) {
        atomic_or(&shared->alive[next * 64 + bank], kept.x);
        atomic_or(&shared->alive[next * 64 + 32 + bank], kept.y);
        atomic_add(&shared->alive_count[next], count_rows(kept));
    }
    if (thread < 32) shared->alive[spare * 64 + bank] = shared->alive[spare * 64 + 32 + bank] = shared->alive_count[spare] = 0;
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
    uint thread = get_local_id(0), stage = 1;
    Tile tile = find_tile(places[FIRST(args) + get_group_id(0)], bands, level_pixels, cells);
    Scan state = {tile, &shared, table, output, HIT_ROOM(args), FIRST_HIT_WORD(args)};
    for (uint word = thread; word < 192; word += THREADS) shared.alive[word] = 0;
    for (uint word = thread; word < 128; word += THREADS) shared.tallies[word] = 0;
    if (thread < 3) shared.alive_count[thread] = shared.listed_count = 0;
    build_integral(&tile, thread);
#if TILTED
    build_tilted(&tile, thread);
#endif
    run_first_stage(&state, thread);
    cells_barrier();
    apply_skips(&state, fails, thread);
    barrier(CLK_LOCAL_MEM_FENCE);

    // No barrier here is inside an `if`, because some CPU drivers miscompile that.
    uint count = survivors(&shared, stage);
    while (count > SHARE_AT) {
        run_stage_by_window(&state, thread, stage);
        barrier(CLK_LOCAL_MEM_FENCE);
        count = survivors(&shared, ++stage);
    }
    list_survivors(&state, thread, stage, count);
    barrier(CLK_LOCAL_MEM_FENCE);
    while (count > 0) {
        run_stage_by_tree(&state, thread, stage, count);
        count = survivors(&shared, ++stage);
    }
}
