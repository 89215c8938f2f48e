// Marks the hits that OpenCV would have skipped: those with an odd number of consecutive first-stage failures just to
// their left. One work-item checks one hit. It is a port of finish.wgsl.

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void finish(uint8 args, global const Band *bands, global const uint *fails, global uint *output) {
    uint index = FIRST(args) * THREADS + get_global_id(0);
    if (index >= min(output[0], HIT_ROOM(args))) return;
    global uint *hit = output + FIRST_HIT_WORD(args) + 4 * index;
    Band band = bands[hit[0] & 0xffffu];
    if (band.rotated) return;
    global const uint *row = fails + band.first_fail + hit[1] / band.columns * band.fail_pitch;
    uint column = hit[1] % band.columns;

    // Look left for the nearest window that did not fail.
    uint positions = band.step == 2 ? 0x55555555u : 0xffffffffu, word = column * band.step / 32;
    uint others = ~row[word] & positions & ((1u << column * band.step % 32) - 1);
    while (others == 0 && word > 0) others = ~row[--word] & positions;
    uint run_start = others ? (word * 32 + 31 - clz(others)) / band.step + 1 : 0;
    if ((column - run_start) % 2) hit[0] |= HIT_IS_SKIPPED;
}
