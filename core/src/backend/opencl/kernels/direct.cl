// Correlates with a kernel of few taps, reading the padded input directly. It is a port of direct.wgsl.

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void direct(uint8 args, global const SourceUnit *restrict source, global TargetUnit *restrict result,
            global const Sum *restrict taps) {
    uint2 at = place(own_index) * (uint2)(4 * ACROSS, ROWS);
    if (at.y >= all_rows) return;
    uint first = source_first + at.y * source_pitch + at.x;
    uint read_at = first / SOURCE_UNIT, read_pitch = source_pitch / SOURCE_UNIT;
    uint write_at = (target_first + at.y * target_pitch + at.x) / TARGET_UNIT, write_pitch = target_pitch / TARGET_UNIT;
    uint centre = first + extra, centre_pitch = source_pitch;
    Sum4 start = (Sum4)(taps[0]);
    // GENERATED SUMS
}
