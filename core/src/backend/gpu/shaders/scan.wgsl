// Runs the windows of one tile through the cascade, one stage at a time. Each workgroup takes one tile. The scalar
// version is `scan_row` in reference/classify.rs.
//
// A window is alive until it fails. While many are alive after the first stage, each thread takes whole windows, all
// from its own memory bank. Once few are left, several threads share each window's trees and add to its fixed-point sum.
//
// The kernel writes hits to `output`, and each window's depth too if DEPTHS is set. In `fails` it sets a bit for each
// window that fails the first stage.

// Runs a stage with one thread for each window. Among a bank's alive windows, team t takes numbers t, t + TEAMS, and so
// on.
fn run_stage_by_window(thread: u32, stage: u32) {
    let bank = thread & 31u;
    let rows = alive_rows(stage, bank);
    let bounds = stage_bounds(stage);
    var kept = vec2(0u);
    for (var index = thread / 32u; index < count_rows(rows); index += TEAMS) {
        let id = alive_id(rows, bank, index);
        let factor = factor_of(id);
        if passes(stage, bounds, id, factor, coarse_sum(stage, window_base(id), factor), 0u, false) {
            kept |= select(vec2(0u, 1u << window_row(id)), vec2(1u << window_row(id), 0u), window_x(id) < 32u);
        }
    }
    if any(kept != vec2(0u)) {
        atomicOr(&alive[(stage + 1u) % 3u * 64u + bank], kept.x);
        atomicOr(&alive[(stage + 1u) % 3u * 64u + 32u + bank], kept.y);
        atomicAdd(&alive_count[(stage + 1u) % 3u], count_rows(kept));
    }
    if thread < 32u {
        atomicStore(&alive[(stage + 2u) % 3u * 64u + bank], 0u);
        atomicStore(&alive[(stage + 2u) % 3u * 64u + 32u + bank], 0u);
        atomicStore(&alive_count[(stage + 2u) % 3u], 0u);
    }
}

// Waits for all threads, and returns how many windows enter a stage. The loops that end on this count have barriers, so
// the compiler must know that every thread gets the same one.
fn survivors(stage: u32) -> u32 {
    return select(0u, count_after_barrier(stage % 3u), stage < STAGES);
}

fn count_after_barrier(set_index: u32) -> u32 {
    return workgroupUniformLoad(&alive_count[set_index]);
}

// lavapipe silently ends every loop once an invocation has run 65,535 iterations. If that has happened, this loop ends
// early too, and the host is told that the result is incomplete.
fn was_loop_cut() -> bool {
    var turns = 0u;
    while turns < args.two {
        turns++;
    }
    return turns != 2u;
}

@compute @workgroup_size(THREADS)
fn scan(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    find_tile(group.x);
    for (var word = thread; word < 192u; word += THREADS) {
        atomicStore(&alive[word], 0u);
    }
    for (var word = thread; word < 128u; word += THREADS) {
        atomicStore(&tallies[word], 0u);
    }
    if thread < 3u {
        atomicStore(&alive_count[thread], 0u);
        atomicStore(&listed_count, 0u);
    }
    build_integral(thread);
    if TILTED != 0u {
        build_tilted(thread);
    }
    run_first_stage(thread);
    cells_barrier();
    apply_skips(thread);

    // The loops count `next` and not the stage itself, for Direct3D's FXC compiler. It takes a value that is compared
    // with a constant inside a thread's own loop to differ between threads, and refuses barriers that depend on it.
    var next = 2u;
    var count = survivors(1u);
    while count > SHARE_AT {
        run_stage_by_window(thread, next - 1u);
        count = survivors(next);
        next++;
    }
    // No barrier here is inside an `if`, because some OpenCL drivers for CPUs miscompile that.
    list_survivors(thread, next - 1u, count);
    while count > 0u {
        run_stage_by_tree(thread, next - 1u, count);
        count = survivors(next);
        next++;
    }

    if was_loop_cut() {
        output.loop_was_cut = 1u;
    }
}
