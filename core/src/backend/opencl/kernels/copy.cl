// Copies a picture, sixteen bytes per work-item. It is a port of copy.wgsl.

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void copy(uint8 args, global const SourceUnit *restrict source, global TargetUnit *restrict result) {
    uint2 at = place(own_index);
    if (at.y >= all_rows) return;
    result[(target_first + at.y * target_pitch) / 4 + at.x] = source[(source_first + at.y * source_pitch) / 4 + at.x];
}
