// Some consecutive rows of one pyramid level's windows. Twin: `Band` in gpu/schedule.rs.
struct Band {
    source_start: u32,   // the byte of the viewed region's first pixel
    source_stride: u32,
    channels: u32,
    first_weight: u32,   // the grey weight of a colour pixel's first byte
    last_x: u32,         // the region's width and height, less one
    last_y: u32,
    rotated: u32,         // if 0, column taps move only across, row taps only down, both stay in the region, and skips apply
    column_taps: u32,    // where its taps start in `places`, or if it is turned the steps of its grid
    row_taps: u32,       // if it is turned, its first pixel row within its level
    width: u32,          // level pixels
    height: u32,
    first_word: u32,     // where they lie in the pyramid, four to a word
    pitch: u32,
    step: u32,           // pixels from one window to the next
    columns: u32,        // windows
    rows: u32,
    first_fail: u32,     // where its rows of first-stage failures lie, a bit per pixel column
    fail_pitch: u32,
    first_window: u32,   // the place of its first window among the piece's
}

// Twin: `args` in gpu/lane.rs.
struct Args {
    first: u32,          // the first block, tile or group of hits of this dispatch
    hit_room: u32,
    first_hit_word: u32,
    unused_a: u32,
    unused_b: u32,
    unused_c: u32,
    zero: u32,
    two: u32,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> bands: array<Band>;

const HIT_IS_MARGIN = 0x10000u;
const HIT_IS_SKIPPED = 0x20000u;
