// Runs the windows of one tile through the cascade, one stage at a time. Each workgroup takes one tile. The scalar
// version is `scan_row` in reference/classify.rs.
//
// A window is alive until it fails. While many are alive, each thread takes whole windows, all from its own memory
// bank. Once few are left, several threads share each window's trees and add to its fixed-point sum.
//
// The kernel writes hits to `output`, and each window's depth too if DEPTHS is set. In `fails` it sets a bit for each
// window that fails the first stage.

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
// A team is 32 threads, one for each memory bank.
const TEAMS = THREADS / 32u;
const INSET_AREA = (WINDOW_WIDTH - 2u) * (WINDOW_HEIGHT - 2u);

// Each window's contrast factor. Until that has been computed, the entry holds the window's sum of squares.
var<workgroup> factors: array<u32, select(TILE_WIDTH * ROWS, 1u, LBP != 0u)>;
// Three bit sets of alive windows, with their counts. While a stage reads one, it fills the next and clears the third.
// A set has one word for each half and bank, with one bit for each row.
var<workgroup> alive: array<atomic<u32>, 192>;
var<workgroup> alive_count: array<atomic<u32>, 3>;
// The alive windows as a list of ids, once there are at most SHARE_AT. A stage reads one list and fills the other.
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

// Returns the index within its band of the window at this row and pixel column of the tile.
fn band_window(row: u32, x: u32) -> u32 {
    return band_row(row) * bands[tile.band_index].columns + ((tile.x + x) >> (tile.step - 1u));
}

fn record_depth(row: u32, x: u32, depth: u32) {
    if DEPTHS != 0u {
        output.words[bands[tile.band_index].first_window + band_window(row, x)] = depth;
    }
}

// Returns the id of a bank's window number `index`. At a step of 2, a bank has windows only in every second row.
fn position_id(index: u32, bank: u32) -> u32 {
    return window_id(index / HALVES * tile.step + (bank & (tile.step - 1u)), index % HALVES, bank);
}

fn position_count() -> u32 {
    return ((tile.rows + tile.step - 1u) >> (tile.step - 1u)) * HALVES;
}

// Returns whether the band has a window with this id. Tiles at the band's edges are only partly filled.
fn exists(id: u32) -> bool {
    return window_row(id) < tile.rows && window_x(id) < tile.width;
}

// Returns false for a flat window. Otherwise it replaces the window's sum of squares with its contrast factor.
fn has_contrast(id: u32) -> bool {
    let sum = inset_sum(window_base(id));
    var spread = Wide(INSET_AREA * factors[id] - sum * sum, 0u);
    if NARROW_SPREAD == 0u {
        spread = wide_sub(wide_mul(INSET_AREA, factors[id]), wide_mul(sum, sum));
    }
    if spread.y >= 0x80000000u || wide_less(spread, Wide(MIN_SPREAD_LOW, MIN_SPREAD_HIGH)) {
        return false;
    }
    factors[id] = bitcast<u32>(contrast_factor(spread));
    return true;
}

// Returns the window's bit within its bank's two words of a set, which are one for each half.
fn row_bit(id: u32) -> vec2<u32> {
    return select(vec2(1u << window_row(id), 0u), vec2(0u, 1u << window_row(id)), (id & (TILE_WIDTH - 32u)) != 0u);
}

// Adds some of a bank's windows to the set that `stage` will read.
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

fn without_lowest_bits(rows: vec2<u32>, count: u32) -> vec2<u32> {
    var left = rows;
    for (var dropped = 0u; dropped < count; dropped++) {
        left &= left - vec2(1u, u32(left.x == 0u));
    }
    return left;
}

// Returns the id of the window that has the lowest set bit.
fn first_id(rows: vec2<u32>, bank: u32) -> u32 {
    return window_id(firstTrailingBit(select(rows.x, rows.y, rows.x == 0u)), u32(rows.x == 0u), bank);
}

// Builds the tile's integral images, and marks every window that has enough contrast as alive.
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

// Returns whether a window passes a stage. The coarse sum decides, unless it is too close to the threshold, and then
// the sum is recomputed in software f64. Also records the window's depth if this is its last stage, and its hit if it
// passed them all.
fn passes(stage: u32, id: u32, coarse: i32, fine: u32, has_fine: bool) -> bool {
    let bounds = bitcast<vec2<i32>>(stage_entry(stage).zw);
    let last = stage == STAGES - 1u;
    var passed = coarse >= bounds.y;
    var score = vec2(bitcast<u32>(coarse), fine);
    let exact = coarse >= bounds.x && (!passed || (last && !has_fine));
    if exact {
        let margin = exact_margin(stage, window_base(id), factor_of(id));
        passed = !margin.negative;
        score = soft_bits(margin);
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

// Runs a stage with one thread for each window. Among a bank's alive windows, team t takes numbers t, t + TEAMS, and so
// on.
fn run_stage_by_window(thread: u32, stage: u32) {
    let bank = thread & 31u;
    var kept = vec2(0u);
    for (var rows = without_lowest_bits(alive_rows(stage, bank), thread / 32u); any(rows != vec2(0u));
         rows = without_lowest_bits(rows, TEAMS)) {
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
}

// Returns the bits of four neighbouring windows of a row, shifted to position `x`, from the set that starts at word
// `first`.
fn four_alive(first: u32, row: u32, x: u32) -> u32 {
    let at = first + ((x + row * ROW_PAIR + vec4(0u, 1u, 2u, 3u)) & vec4(31u));
    let words = vec4(atomicLoad(&alive[at.x]), atomicLoad(&alive[at.y]), atomicLoad(&alive[at.z]), atomicLoad(&alive[at.w]));
    return dot((words >> vec4(row)) & vec4(1u), vec4(1u, 2u, 4u, 8u)) << x;
}

// Records a row's first-stage failures, and drops the survivors that OpenCV is certain to skip. If a run of failures
// reaches the tile's left edge, its start is unknown here, and the `finish` kernel decides instead.
//
// OpenCV evaluates every second window of a run, so it matters whether the run starts at an even or an odd window.
// Adding a run's first bit carries through the run and clears it, which finds the even ones. At a step of 2, each
// window is two bits wide.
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

// Converts the set of alive windows into a list, and clears their sums.
fn list_survivors(thread: u32, stage: u32) {
    if thread < 32u {
        for (var rows = alive_rows(stage, thread); any(rows != vec2(0u)); rows = without_lowest_bits(rows, 1u)) {
            listed[stage % 2u * SHARE_AT + atomicAdd(&listed_count, 1u)] = first_id(rows, thread);
        }
    }
    if thread < SHARE_AT {
        atomicStore(&coarse_sums[thread], 0);
        atomicStore(&fine_sums[thread], 0u);
    }
    workgroupBarrier();
}

// Returns a / b for numbers up to 1024, in far fewer instructions than an integer division takes.
fn small_quotient(a: u32, b: u32) -> u32 {
    return u32((f32(a) + 0.5) / f32(b));
}

// Runs a stage on the `count` listed windows. Several threads share each window's trees, then one decides it.
fn run_stage_by_tree(thread: u32, stage: u32, count: u32) {
    let sharers = min(small_quotient(THREADS, count), SHARERS);
    let share = small_quotient(thread, count);
    let has_fine = PARTS_ARE_EXACT != 0u && stage == STAGES - 1u;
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
}

// Waits for all threads, and returns how many windows enter a stage. The loops that end on this count have barriers, so
// the compiler must know that every thread gets the same one.
fn survivors(stage: u32) -> u32 {
    return select(0u, workgroupUniformLoad(&alive_count[stage % 3u]), stage < STAGES);
}

@compute @workgroup_size(THREADS)
fn scan(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    find_tile(group.x);
    prepare(thread);

    // The loops count `next` and not the stage itself, for Direct3D's FXC compiler. It takes a value that is compared
    // with a constant inside a thread's own loop to differ between threads, and refuses barriers that depend on it.
    var next = 1u;
    var count = 0u;
    loop {
        run_stage_by_window(thread, next - 1u);
        if next == 1u {
            workgroupBarrier();
            if thread < tile.rows && bands[tile.band_index].rotated == 0u {
                apply_skips(thread);
            }
        }
        count = survivors(next);
        next++;
        if count <= SHARE_AT {
            break;
        }
    }
    if count > 0u {
        list_survivors(thread, next - 1u);
    }
    while count > 0u {
        run_stage_by_tree(thread, next - 1u, count);
        count = survivors(next);
        next++;
    }

    // lavapipe silently ends every loop once an invocation has run 65,535 iterations. If that has happened, this loop
    // ends early too, and the host is told that the result is incomplete.
    var turns = 0u;
    while turns < args.two {
        turns++;
    }
    if turns != 2u {
        output.loop_was_cut = 1u;
    }
}
