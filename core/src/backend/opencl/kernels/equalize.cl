// Equalises a histogram in three dispatches. It is a port of equalize.wgsl, which describes them.

// Returns 255 / divisor correctly rounded, which a GPU's own division does not guarantee.
float divide_255_by(float divisor) {
    uint bits = as_uint(divisor), bottom = (bits & 0x7fffff) | 0x800000, low = bottom > 0xff0000;
    uint rest = 0xff0000 << low, quotient = 0;
    for (uint bit = 0; bit < 25; bit++) {
        uint fits = rest >= bottom;
        quotient = 2 * quotient + fits;
        rest = 2 * (rest - fits * bottom);
    }
    return as_float(((260 - low - (bits >> 23)) << 23) + (quotient + 1) / 2);
}

void make_table(global uint *table, uint pixels) {
    uint darkest = 0, below = 0;
    while (darkest < 255 && table[darkest] == 0) darkest++;
    uint rest = pixels - table[darkest];
    float scale = divide_255_by(max(rest, 1u));
    for (uint value = 0; value < 256; value++) {
        if (value > darkest) below += table[value];
        table[value] = 0;
        table[256 + value] = rest == 0 ? value : (uint)rint(below * scale);
    }
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void equalize(uint8 args, global const uchar *source, global uchar4 *result, global uint *table) {
    local uint counts[256];
    uint thread = get_local_id(0), group = first_group + get_group_id(0), width = extra / 4, step = extra % 4;
    for (uint value = thread; value < 256; value += THREADS) counts[value] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint turn = 0; step == 0 && turn < 16; turn++) {
        uint2 at = place((group * 16 + turn) * THREADS + thread);
        for (uint x = 4 * at.x; at.y < all_rows && x < min(4 * at.x + 4, width); x++) {
            atomic_inc(&counts[source[source_first + at.y * source_pitch + x]]);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint value = thread; step == 0 && value < 256; value += THREADS) atomic_add(&table[value], counts[value]);
    if (step == 1 && thread == 0) make_table(table, width * all_rows);
    uint2 at = place(own_index);
    if (step == 2 && at.y < all_rows) {
        uchar4 old = vload4(at.x, source + source_first + at.y * source_pitch);
        global const uint *new = table + 256;
        result[(target_first + at.y * target_pitch) / 4 + at.x] = (uchar4)(new[old.x], new[old.y], new[old.z], new[old.w]);
    }
}
