// Runs the first stage on every window of a tile, and applies OpenCV's rule for skipping windows. It is part of the
// `scan` kernel.
//
// That rule works along rows, so here each thread stays in one row. The rows start in different memory banks. If the
// tile has too few rows for a team, each half is cut into strips of columns, which keeps the banks apart too.

const INSET_AREA = (WINDOW_WIDTH - 2u) * (WINDOW_HEIGHT - 2u);

// Returns the width of a strip, which is the number of rows rounded up to a power of two.
fn strip_width() -> u32 {
    return 2u << firstLeadingBit(max(tile.rows, 2u) - 1u);
}

// Returns the pixel column of a thread's window, `along` pixels into its strips. It has one strip in each half.
fn strip_x(thread: u32, strip: u32, along: u32) -> u32 {
    return select(along, along - strip + 32u, along >= strip) + (thread & 31u & ~(strip - 1u));
}

// Returns a window's contrast factor, or 0 if it is flat. The factor replaces its sum of squares in the table.
fn store_factor(row: u32, x: u32) -> f32 {
    if LBP != 0u {
        return 1.0;
    }
    let entry = factor_row(row) + x;
    let sum = inset_sum(base_at(row, x));
    var spread = Wide(INSET_AREA * cells[entry] - sum * sum, 0u);
    if NARROW_SPREAD == 0u {
        spread = wide_sub(wide_mul(INSET_AREA, cells[entry]), wide_mul(sum, sum));
    }
    if spread.y >= 0x80000000u || wide_less(spread, Wide(MIN_SPREAD_LOW, MIN_SPREAD_HIGH)) {
        return 0.0;
    }
    let factor = contrast_factor(spread);
    cells[entry] = bitcast<u32>(factor);
    return factor;
}

fn run_first_stage(thread: u32) {
    let strip = strip_width();
    let row = thread & (strip - 1u);
    let end = select(0u, HALVES * strip, row < tile.rows);
    let bounds = stage_bounds(0u);
    var failed = vec2(0u);
    var passed = vec2(0u);
    for (var along = thread / 32u * tile.step; along < end; along += TEAMS * tile.step) { // unroll 1
        let x = strip_x(thread, strip, along);
        if x >= tile.width {
            break;
        }
        let id = row * TILE_WIDTH + x;
        let factor = store_factor(row, x);
        let bit = select(vec2(0u, 1u << (x & 31u)), vec2(1u << (x & 31u), 0u), x < 32u);
        if factor == 0.0 {
            record_depth(id, FLAT);
        } else if passes(0u, bounds, id, factor, coarse_sum(0u, base_at(row, x), factor), 0u, false) {
            passed |= bit;
        } else {
            failed |= bit;
        }
    }
    atomicOr(&tallies[row], failed.x);
    atomicOr(&tallies[64u + row], passed.x);
    if HALVES == 2u {
        atomicOr(&tallies[32u + row], failed.y);
        atomicOr(&tallies[96u + row], passed.y);
    }
}

// Records the first stage's failures, and marks as alive the windows that passed, unless OpenCV is certain to skip them.
// If a run of failures reaches the tile's left edge, its start is unknown here, and the `finish` kernel decides instead.
//
// OpenCV evaluates every second window of a run, so it matters whether the run starts at an even or an odd window.
// Adding a run's first bit carries through the run and clears it, which finds the even ones. At a step of 2, each
// window is two bits wide.
fn apply_skips(thread: u32) {
    let band = bands[tile.band_index];
    let strip = strip_width();
    let row = thread & (strip - 1u);
    let even = select(0x55555555u, 0x33333333u, tile.step == 2u);
    let one_window = 2u * tile.step - 1u;
    var sure = tile.x == 0u;
    var first_skipped = 0u;
    for (var half = 0u; half < HALVES; half++) { // unroll
        if row >= tile.rows {
            break;
        }
        let failed = atomicLoad(&tallies[32u * half + row]);
        let passed = atomicLoad(&tallies[64u + 32u * half + row]);
        let filled = failed * one_window;
        let runs = filled & ~first_skipped;
        let even_runs = runs & ~(runs + (runs & ~(runs << 1u) & even));
        let evaluated = (even_runs & even) | (runs & ~even_runs & ~even);
        let dropped = passed & ((evaluated << tile.step) | first_skipped) & select(~(filled ^ (filled + 1u)), ~0u, sure);
        let kept = select(passed & ~dropped, passed, band.rotated != 0u);
        first_skipped = (evaluated >> 31u) * one_window;
        sure = sure || filled != ~0u;
        if thread == row {
            fails[band.first_fail + band_row(row) * band.fail_pitch + tile.x / 32u + half] = failed;
            atomicAdd(&alive_count[1], countOneBits(kept));
        }
        for (var along = thread / 32u * tile.step; along < strip; along += TEAMS * tile.step) { // unroll 1
            let x = strip_x(thread, strip, along);
            atomicOr(&alive[64u + 32u * half + ((x + row * ROW_PAIR) & 31u)], ((kept >> x) & 1u) << row);
            if STAGES > 1u && (((passed ^ kept) >> x) & 1u) != 0u {
                record_depth(row * TILE_WIDTH + 32u * half + x, SKIPPED);
            }
        }
    }
}
