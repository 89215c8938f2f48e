// Runs a stage on a short list of windows, whose trees the threads share. It is part of the `scan` kernel.

// Converts the set of alive windows into a list, and clears their sums.
fn list_survivors(thread: u32, stage: u32, count: u32) {
    let bank = thread & 31u;
    let rows = select(vec2(0u), alive_rows(stage, bank), count > 0u);
    for (var index = thread / 32u; index < count_rows(rows); index += TEAMS) { // unroll 1
        let id = alive_id(rows, bank, index);
        listed[stage % 2u * SHARE_AT + atomicAdd(&listed_count, 1u)] = vec2(id, bitcast<u32>(factor_of(id)));
    }
    for (var word = thread; word < SUM_PARTS * SUM_PITCH; word += THREADS) {
        atomicStore(&tallies[word], 0u);
    }
    workgroupBarrier();
}

// Returns a / b for numbers up to 1024, in far fewer instructions than an integer division takes.
fn small_quotient(a: u32, b: u32) -> u32 {
    return u32((f32(a) + 0.5) / f32(b));
}

// Adds a stage's trees to the sums of the listed windows. A thread takes one window, and some of its trees.
fn add_trees(thread: u32, stage: u32, count: u32, has_fine: bool) {
    let sharers = min(small_quotient(THREADS, count), SHARERS);
    let share = small_quotient(thread, count);
    if share < sharers {
        let slot = thread - share * count;
        let window = listed[stage % 2u * SHARE_AT + slot];
        let trees = stage_entry(stage);
        var coarse = 0;
        var fine = 0u;
        for (var tree = trees.x + share; tree < trees.y; tree += sharers) {
            let leaf = walk(tree, window_base(window.x), bitcast<f32>(window.y));
            coarse += leaf.coarse;
            if has_fine {
                fine += leaf_details(leaf).y;
            }
        }
        atomicAdd(&tallies[slot], bitcast<u32>(coarse));
        if has_fine {
            atomicAdd(&tallies[SUM_PITCH + slot], fine);
        }
    }
}

// Adds a stage's batches of stumps to the sums of the listed windows. A thread takes one stump of its team's batch, and
// the team goes through the windows together. Each team gets an equal run of the pairs of a batch and a window.
fn add_batches(thread: u32, stage: u32, count: u32, first_entry: u32, batches: u32) {
    let lane = thread & 31u;
    let end = batches * count * (thread / 32u + 1u) / TEAMS;
    var done = batches * count * (thread / 32u) / TEAMS;
    for (var batch = done / count; done < end; batch++) { // unroll 1
        let stump = load_stump(first_entry + 64u * batch + lane);
        let last = min(count, end - batch * count);
        for (var slot = done - batch * count; slot < last; slot++) { // unroll 1
            let window = listed[stage % 2u * SHARE_AT + slot];
            if stump_goes_left(window_base(window.x), stump, bitcast<f32>(window.y)) {
                atomicAdd(&tallies[lane % SUM_PARTS * SUM_PITCH + slot], stump.left_gain);
            }
        }
        done = batch * count + last;
    }
}

// Runs a stage on the `count` listed windows. Many threads add to each window's sum, then one decides it.
fn run_stage_by_tree(thread: u32, stage: u32, count: u32) {
    let has_fine = PARTS_ARE_EXACT != 0u && stage == STAGES - 1u;
    let batches = stage_batches(stage);
    let bounds = stage_bounds(stage);
    if batches.y > 0u {
        add_batches(thread, stage, count, batches.x, batches.y);
    } else {
        add_trees(thread, stage, count, has_fine);
    }
    if thread == 0u {
        atomicStore(&alive_count[(stage + 1u) % 3u], 0u);
    }
    workgroupBarrier();
    if thread < count {
        let window = listed[stage % 2u * SHARE_AT + thread];
        let fine = select(0u, atomicLoad(&tallies[SUM_PITCH + thread]), has_fine);
        var coarse = batches.z - fine;
        for (var part = 0u; part < SUM_PARTS; part++) { // unroll
            coarse += atomicLoad(&tallies[part * SUM_PITCH + thread]);
            atomicStore(&tallies[part * SUM_PITCH + thread], 0u);
        }
        if passes(stage, bounds, window.x, bitcast<f32>(window.y), bitcast<i32>(coarse), fine, has_fine) {
            listed[(stage + 1u) % 2u * SHARE_AT + atomicAdd(&alive_count[(stage + 1u) % 3u], 1u)] = window;
        }
    }
}
