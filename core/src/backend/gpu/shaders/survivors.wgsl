// Decides whether a window passes a stage, and keeps track of those that do. It is part of the `scan` kernel.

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
// A listed window's sum is kept in several parts, because threads that add to one word must take turns.
const SUM_PARTS = 4u;
const SUM_PITCH = SHARE_AT | 1u;

// Three bit sets of alive windows, with their counts. While a stage reads one, it fills the next and clears the third.
// A set has one word for each half and memory bank, with one bit for each row. A window's bank is that of its top-left
// integral entry, so threads that each stay with one bank never have bank conflicts.
var<workgroup> alive: array<atomic<u32>, 192>;
var<workgroup> alive_count: array<atomic<u32>, 3>;
// The id and the factor's bits of each alive window, once there are at most SHARE_AT. A stage reads one list and fills
// the other.
var<workgroup> listed: array<vec2<u32>, 2u * SHARE_AT>;
var<workgroup> listed_count: atomic<u32>;
// In the first stage, the windows that failed and then those that passed. Each set has one word for each half and row,
// with one bit for each pixel column. Later, the parts of each listed window's coarse sum. If a fine sum is needed, it
// takes the place of the second part.
var<workgroup> tallies: array<atomic<u32>, max(SUM_PARTS * SUM_PITCH, 128u)>;

fn factor_of(id: u32) -> f32 {
    if LBP != 0u {
        return 1.0;
    }
    return bitcast<f32>(cells[factor_row(window_row(id)) + window_x(id)]);
}

// Returns the window's index within its band.
fn band_window(id: u32) -> u32 {
    return band_row(window_row(id)) * bands[tile.band_index].columns + ((tile.x + window_x(id)) >> (tile.step - 1u));
}

fn record_depth(id: u32, depth: u32) {
    if DEPTHS != 0u {
        output.words[bands[tile.band_index].first_window + band_window(id)] = depth;
    }
}

// Returns a bank's two words of the set that `stage` reads.
fn alive_rows(stage: u32, bank: u32) -> vec2<u32> {
    return vec2(atomicLoad(&alive[stage % 3u * 64u + bank]), atomicLoad(&alive[stage % 3u * 64u + 32u + bank]));
}

fn count_rows(rows: vec2<u32>) -> u32 {
    return countOneBits(rows.x) + countOneBits(rows.y);
}

// One step of a binary search for a set bit. `search` holds the first bit that it may be, and how many set bits from
// there come before it.
fn narrow_search(bits: u32, search: vec2<u32>, width: u32) -> vec2<u32> {
    let lower = countOneBits((bits >> search.x) & ((1u << width) - 1u));
    return select(search, vec2(search.x + width, search.y - lower), search.y >= lower);
}

// Returns the id of a bank's alive window number `index`.
fn alive_id(rows: vec2<u32>, bank: u32, index: u32) -> u32 {
    let is_second = index >= countOneBits(rows.x);
    let bits = select(rows.x, rows.y, is_second);
    var search = vec2(0u, select(index, index - countOneBits(rows.x), is_second));
    search = narrow_search(bits, narrow_search(bits, narrow_search(bits, search, 16u), 8u), 4u);
    let row = narrow_search(bits, narrow_search(bits, search, 2u), 1u).x;
    return row * TILE_WIDTH + select(0u, 32u, is_second) + ((bank - row * ROW_PAIR) & 31u);
}

// Returns a stage's `reject_below` and `accept_from`.
fn stage_bounds(stage: u32) -> vec2<i32> {
    return bitcast<vec2<i32>>(stage_entry(stage).zw);
}

// Returns whether a window passes a stage. The coarse sum decides, unless it is too close to the threshold, and then
// the sum is recomputed in software f64. Also records the window's depth if this is its last stage, and its hit if it
// passed them all.
fn passes(stage: u32, bounds: vec2<i32>, id: u32, factor: f32, coarse: i32, fine: u32, has_fine: bool) -> bool {
    let last = stage == STAGES - 1u;
    var passed = coarse >= bounds.y;
    var score = vec2(bitcast<u32>(coarse), fine);
    let exact = coarse >= bounds.x && (!passed || (last && !has_fine));
    if exact {
        let margin = exact_margin(stage, window_base(id), factor);
        passed = !margin.negative;
        score = soft_bits(margin);
    }
    if passed && last {
        let hit = atomicAdd(&output.hit_count, 1u);
        if hit < args.hit_room {
            let at = args.first_hit_word - 4u + 4u * hit;
            output.words[at] = tile.band_index | select(0u, HIT_IS_MARGIN, exact);
            output.words[at + 1u] = band_window(id);
            output.words[at + 2u] = score.x;
            output.words[at + 3u] = score.y;
        }
    }
    if !passed || last {
        record_depth(id, stage + u32(passed));
    }
    return passed;
}
