// Some consecutive rows of one pyramid level's windows. The layout must match `Band` in gpu/schedule.rs.
struct Band {
    // The byte offset of the first pixel of the view's region in the source buffer.
    source_start: u32,
    source_stride: u32,
    channels: u32,
    // The grey weight of a colour pixel's first byte, which tells RGB from BGR.
    first_weight: u32,
    // The region's width and height, each minus one.
    last_x: u32,
    last_y: u32,
    // If this is 0, column taps vary only in x and row taps only in y, both stay inside the region, and OpenCV's skip
    // rule applies.
    rotated: u32,
    // The index in `places` of the band's column taps or, if it is rotated, of its grid's steps.
    column_taps: u32,
    // The index in `places` of the band's row taps or, if it is rotated, its first pixel row within its level.
    row_taps: u32,
    // The band's size in level pixels.
    width: u32,
    height: u32,
    // Where those pixels start in the pyramid buffer, which holds four in a word, and the words in each row.
    first_word: u32,
    pitch: u32,
    // The distance between neighbouring windows, in level pixels.
    step: u32,
    // The number of windows across and down.
    columns: u32,
    rows: u32,
    // Where the band starts in `fails`, which has one bit for each pixel column, and the words in each row there.
    first_fail: u32,
    fail_pitch: u32,
    // The index of the band's first window among all the windows of the piece.
    first_window: u32,
}

// The layout must match `args` in gpu/job_slot.rs.
struct Args {
    // The index of this dispatch's first block, tile or group of hits.
    first: u32,
    // How many hits the output buffer can hold, and the word at which they start.
    hit_room: u32,
    first_hit_word: u32,
    unused_a: u32,
    unused_b: u32,
    unused_c: u32,
    // These are always 0 and 2. The compiler cannot know that, so it cannot optimise away the code that uses them.
    zero: u32,
    two: u32,
}

@group(0) @binding(0) var<uniform> args: Args;
@group(0) @binding(1) var<storage, read> bands: array<Band>;

// The flags in a hit's first word, which gpu/job_slot.rs describes.
const HIT_IS_MARGIN = 0x10000u;
const HIT_IS_SKIPPED = 0x20000u;
