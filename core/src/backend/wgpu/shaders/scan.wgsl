// Puts one tile's windows through the cascade, a stage at a time. Twin: `scan_row` in reference/classify.rs.
//
// While many windows are alive, each thread takes whole windows, all from its own memory bank. Once few are left,
// threads share a window's trees and add into its fixed-point sum.
//
// Writes hits (and depths, if DEPTHS) to `output`, and to `fails` a bit for each window that fails the first stage.

struct Output {
    hit_count: atomic<u32>,
    loop_was_cut: u32,
    unused: vec2<u32>,
    words: array<u32>,
}

@group(0) @binding(5) var<storage, read_write> fails: array<u32>;
@group(0) @binding(6) var<storage, read_write> output: Output;

const FLAT = 0xffffu;
const SKIPPED = 0xfffeu;
const TEAMS = THREADS / 32u;
const INSET_AREA = (WINDOW_WIDTH - 2u) * (WINDOW_HEIGHT - 2u);

// Each window's contrast factor. Until that is known, its sum of squares.
var<workgroup> factors: array<u32, select(TILE_WIDTH * ROWS, 1u, LBP != 0u)>;
// The windows alive at a stage: word (half, bank), bit `row`. Three sets take turns to be read, filled and cleared.
var<workgroup> alive: array<atomic<u32>, 192>;
var<workgroup> alive_count: array<atomic<u32>, 3>;
// The same as a list, once it is short. Two lists take turns.
var<workgroup> listed: array<u32, 2u * SHARE_AT>;
var<workgroup> listed_count: atomic<u32>;
var<workgroup> coarse_sums: array<atomic<i32>, SHARE_AT>;
var<workgroup> fine_sums: array<atomic<u32>, SHARE_AT>;

fn factor_of(id: u32) -> f32 {
    if LBP != 0u {
        return 1.0;
    }
    return bitcast<f32>(factors[id]);
}

fn band_window(row: u32, x: u32) -> u32 {
    return band_row(row) * bands[tile.band_index].columns + ((tile.x + x) >> (tile.step - 1u));
}

fn record_depth(row: u32, x: u32, depth: u32) {
    if DEPTHS != 0u {
        output.words[bands[tile.band_index].first_window + band_window(row, x)] = depth;
    }
}

// The `index`th position of a bank. At a step of 2 a bank has positions in every other row only.
fn position_id(index: u32, bank: u32) -> u32 {
    return window_id(index / HALVES * tile.step + (bank & (tile.step - 1u)), index % HALVES, bank);
}

fn position_count() -> u32 {
    return ((tile.rows + tile.step - 1u) >> (tile.step - 1u)) * HALVES;
}

fn exists(id: u32) -> bool {
    return window_row(id) < tile.rows && window_x(id) < tile.width;
}

fn has_contrast(id: u32) -> bool {
    let sum = inset_sum(window_base(id));
    var spread = Wide(INSET_AREA * factors[id] - sum * sum, 0u);
    if NARROW_SPREAD == 0u {
        spread = wide_sub(wide_mul(INSET_AREA, factors[id]), wide_mul(sum, sum));
    }
    if spread.y >= 0x80000000u || wide_less(spread, Wide(LEAST_SPREAD_LOW, LEAST_SPREAD_HIGH)) {
        return false;
    }
    factors[id] = bitcast<u32>(contrast_factor(spread));
    return true;
}

fn row_bit(id: u32) -> vec2<u32> {
    return select(vec2(1u << window_row(id), 0u), vec2(0u, 1u << window_row(id)), (id & (TILE_WIDTH - 32u)) != 0u);
}

fn keep_alive(stage: u32, bank: u32, rows: vec2<u32>) {
    if any(rows != vec2(0u)) {
        atomicOr(&alive[stage % 3u * 64u + bank], rows.x);
        atomicOr(&alive[stage % 3u * 64u + 32u + bank], rows.y);
        atomicAdd(&alive_count[stage % 3u], countOneBits(rows.x) + countOneBits(rows.y));
    }
}

fn alive_rows(stage: u32, bank: u32) -> vec2<u32> {
    return vec2(atomicLoad(&alive[stage % 3u * 64u + bank]), atomicLoad(&alive[stage % 3u * 64u + 32u + bank]));
}

fn without_first(rows: vec2<u32>, count: u32) -> vec2<u32> {
    var left = rows;
    for (var dropped = 0u; dropped < count; dropped++) {
        left &= left - vec2(1u, u32(left.x == 0u));
    }
    return left;
}

fn first_id(rows: vec2<u32>, bank: u32) -> u32 {
    return window_id(firstTrailingBit(select(rows.x, rows.y, rows.x == 0u)), u32(rows.x == 0u), bank);
}

// Builds the integrals, and brings to life every window that has enough contrast.
fn prepare(thread: u32) {
    let bank = thread & 31u;
    for (var word = thread; word < 192u; word += THREADS) {
        atomicStore(&alive[word], 0u);
    }
    if thread < 3u {
        atomicStore(&alive_count[thread], 0u);
        atomicStore(&listed_count, 0u);
    }
    if LBP == 0u {
        build_integral(thread, true);
        for (var index = thread / 32u; index < position_count(); index += TEAMS) {
            let id = position_id(index, bank);
            if exists(id) {
                factors[id] = inset_sum(window_base(id));
            }
        }
        cells_barrier();
    }
    build_integral(thread, false);
    if TILTED != 0u {
        build_tilted(thread);
    }
    var rows = vec2(0u);
    for (var index = thread / 32u; index < position_count(); index += TEAMS) {
        let id = position_id(index, bank);
        if exists(id) {
            if LBP != 0u || has_contrast(id) {
                rows |= row_bit(id);
            } else {
                record_depth(window_row(id), window_x(id), FLAT);
            }
        }
    }
    keep_alive(0u, bank, rows);
    workgroupBarrier();
}

// Decides a stage from its coarse sum, or in f64 if that leaves doubt, and records the window's end if this is it.
fn passes(stage: u32, id: u32, coarse: i32, fine: u32, has_fine: bool) -> bool {
    let bounds = bitcast<vec2<i32>>(stage_entry(stage).zw);
    let last = stage == STAGES - 1u;
    var passed = coarse >= bounds.y;
    var score = vec2(bitcast<u32>(coarse), fine);
    let exact = coarse >= bounds.x && (!passed || (last && !has_fine));
    if exact {
        let margin = exact_margin(stage, window_base(id), factor_of(id));
        passed = !margin.negative;
        score = real_bits(margin);
    }
    if passed && last {
        let hit = atomicAdd(&output.hit_count, 1u);
        if hit < args.hit_room {
            let at = args.first_hit_word - 4u + 4u * hit;
            output.words[at] = tile.band_index | select(0u, HIT_IS_MARGIN, exact);
            output.words[at + 1u] = band_window(window_row(id), window_x(id));
            output.words[at + 2u] = score.x;
            output.words[at + 3u] = score.y;
        }
    }
    if !passed || last {
        record_depth(window_row(id), window_x(id), stage + u32(passed));
    }
    return passed;
}

// Team t takes a bank's t-th live window, then every TEAMS-th.
fn stage_by_window(thread: u32, stage: u32) {
    let bank = thread & 31u;
    var kept = vec2(0u);
    for (var rows = without_first(alive_rows(stage, bank), thread / 32u); any(rows != vec2(0u));
         rows = without_first(rows, TEAMS)) {
        let id = first_id(rows, bank);
        if passes(stage, id, coarse_sum(stage, window_base(id), factor_of(id)), 0u, false) {
            kept |= row_bit(id);
        }
    }
    keep_alive(stage + 1u, bank, kept);
    if thread < 32u {
        atomicStore(&alive[(stage + 2u) % 3u * 64u + bank], 0u);
        atomicStore(&alive[(stage + 2u) % 3u * 64u + 32u + bank], 0u);
        atomicStore(&alive_count[(stage + 2u) % 3u], 0u);
    }
    workgroupBarrier();
}

// Which of four neighbouring windows of a row are alive in the set that starts at `first`.
fn four_alive(first: u32, row: u32, x: u32) -> u32 {
    let at = first + ((x + row * ROW_PAIR + vec4(0u, 1u, 2u, 3u)) & vec4(31u));
    let words = vec4(atomicLoad(&alive[at.x]), atomicLoad(&alive[at.y]), atomicLoad(&alive[at.z]), atomicLoad(&alive[at.w]));
    return dot((words >> vec4(row)) & vec4(1u), vec4(1u, 2u, 4u, 8u)) << x;
}

// Records a row's first-stage failures, and drops the survivors that they are sure to skip. A run of failures that
// reaches the tile's left edge leaves that open, and the `finish` kernel settles it.
//
// OpenCV evaluates every other window of a run, so it matters whether the run starts at an even or an odd window.
// Adding a run's first bit carries through the run and clears it. At a step of 2, each window is two bits wide.
fn apply_skips(row: u32) {
    let band = bands[tile.band_index];
    let even = select(0x55555555u, 0x33333333u, tile.step == 2u);
    let one_window = 2u * tile.step - 1u;
    var sure = tile.x == 0u;
    var first_skipped = 0u;
    for (var half = 0u; half < HALVES; half++) {
        var tested = 0u;
        var passed = 0u;
        for (var x = 0u; x < 32u; x += 8u) {
            tested |= four_alive(half * 32u, row, x) | four_alive(half * 32u, row, x + 4u);
            passed |= four_alive(64u + half * 32u, row, x) | four_alive(64u + half * 32u, row, x + 4u);
        }
        let failed = tested & ~passed;
        let filled = failed * one_window;
        let runs = filled & ~first_skipped;
        let even_runs = runs & ~(runs + (runs & ~(runs << 1u) & even));
        let evaluated = (even_runs & even) | (runs & ~even_runs & ~even);
        var dropped = passed & ((evaluated << tile.step) | first_skipped) & select(~(filled ^ (filled + 1u)), ~0u, sure);
        first_skipped = (evaluated >> 31u) * one_window;
        sure = sure || filled != ~0u;
        fails[band.first_fail + band_row(row) * band.fail_pitch + tile.x / 32u + half] = failed;
        if STAGES > 1u {
            atomicSub(&alive_count[1], countOneBits(dropped));
            for (; dropped != 0u; dropped &= dropped - 1u) {
                let x = firstTrailingBit(dropped);
                atomicAnd(&alive[64u + half * 32u + ((x + row * ROW_PAIR) & 31u)], ~(1u << row));
                record_depth(row, half * 32u + x, SKIPPED);
            }
        }
    }
}

fn list_survivors(thread: u32, stage: u32) {
    if thread < 32u {
        for (var rows = alive_rows(stage, thread); any(rows != vec2(0u)); rows = without_first(rows, 1u)) {
            listed[stage % 2u * SHARE_AT + atomicAdd(&listed_count, 1u)] = first_id(rows, thread);
        }
    }
    if thread < SHARE_AT {
        atomicStore(&coarse_sums[thread], 0);
        atomicStore(&fine_sums[thread], 0u);
    }
    workgroupBarrier();
}

// a / b for numbers up to 1024, in a fraction of an integer division's instructions.
fn small_quotient(a: u32, b: u32) -> u32 {
    return u32((f32(a) + 0.5) / f32(b));
}

fn stage_by_tree(thread: u32, stage: u32, count: u32) {
    let sharers = min(small_quotient(THREADS, count), SHARERS);
    let share = small_quotient(thread, count);
    let has_fine = SCORE_SPLITS != 0u && stage == STAGES - 1u;
    let slot = thread - share * count;
    let id = listed[stage % 2u * SHARE_AT + slot];
    if share < sharers {
        let trees = stage_entry(stage);
        let base = window_base(id);
        let factor = factor_of(id);
        var coarse = 0;
        var fine = 0u;
        for (var tree = trees.x + share; tree < trees.y; tree += sharers) {
            let leaf = walk(tree, base, factor);
            coarse += leaf.coarse;
            if has_fine {
                fine += leaf_details(leaf).y;
            }
        }
        atomicAdd(&coarse_sums[slot], coarse);
        if has_fine {
            atomicAdd(&fine_sums[slot], fine);
        }
    }
    if thread == 0u {
        atomicStore(&alive_count[(stage + 1u) % 3u], 0u);
    }
    workgroupBarrier();
    if thread < count {
        if passes(stage, id, atomicExchange(&coarse_sums[slot], 0), atomicLoad(&fine_sums[slot]), has_fine) {
            listed[(stage + 1u) % 2u * SHARE_AT + atomicAdd(&alive_count[(stage + 1u) % 3u], 1u)] = id;
        }
    }
    workgroupBarrier();
}

@compute @workgroup_size(THREADS)
fn scan(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    find_tile(group.x);
    prepare(thread);

    var stage = 0u;
    var count = 0u;
    loop {
        stage_by_window(thread, stage);
        if stage == 0u {
            if thread < tile.rows && bands[tile.band_index].rotated == 0u {
                apply_skips(thread);
            }
            workgroupBarrier();
        }
        stage++;
        count = select(0u, atomicLoad(&alive_count[stage % 3u]), stage < STAGES);
        if count <= SHARE_AT {
            break;
        }
    }
    if count > 0u {
        list_survivors(thread, stage);
    }
    while count > 0u {
        stage_by_tree(thread, stage, count);
        stage++;
        count = select(0u, atomicLoad(&alive_count[stage % 3u]), stage < STAGES);
    }

    // lavapipe silently ends every loop once an invocation has made 65,535 iterations. This one shows whether it has.
    var turns = 0u;
    while turns < args.two {
        turns++;
    }
    if turns != 2u {
        output.loop_was_cut = 1u;
    }
}
