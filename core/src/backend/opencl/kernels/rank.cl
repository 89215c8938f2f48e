// Scores one of the trainer's candidate features in each work-group. It is a port of rank.wgsl, which describes the
// arguments.

#define BINS 256

int rect_sum(global const int *entries, uint3 rect) {
    global const int *at = entries + rect.x;
    return at[0] - at[rect.y] - at[rect.z] + at[rect.y + rect.z];
}

uint lbp_code(global const int *entries, uint3 cell) {
    int centre = rect_sum(entries + cell.y + cell.z, cell);
    uint code = 0;
    for (uint place = 0; place < 8; place++) {
        // These digits are the columns and the rows of the outer cells, clockwise from the top left.
        uint2 at = (uint2)(0x00122210u, 0x12221000u) >> 4 * place & 3u;
        code = code << 1 | (rect_sum(entries + at.x * cell.y + at.y * cell.z, cell) >= centre);
    }
    return code;
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void rank(uint8 args, global const int *restrict entries, global const int *restrict lists, global uint *restrict scores) {
    local int histogram[BINS], least, greatest;
    uint thread = get_local_id(0), samples = args.s0, pitch = args.s1, is_lbp = args.s2;
    global const int *feature = lists + 2 * samples + 7 * get_group_id(0);
    uint3 small = as_uint3(vload3(0, feature)) * pitch, large = as_uint3(vload3(1, feature)) * pitch;
#define HAAR_VALUE(sample) \
    ((feature[6] * rect_sum(entries + sample, small) - rect_sum(entries + sample, large)) * lists[samples + sample])
    for (uint bin = thread; bin < BINS; bin += THREADS) histogram[bin] = 0;
    if (thread == 0) least = INT_MAX, greatest = -INT_MAX;
    barrier(CLK_LOCAL_MEM_FENCE);

    int low = INT_MAX, high = -INT_MAX;
    for (uint sample = thread; sample < samples && !is_lbp; sample += THREADS) {
        int value = HAAR_VALUE(sample);
        low = min(low, value), high = max(high, value);
    }
    atomic_min(&least, low);
    atomic_max(&greatest, high);
    barrier(CLK_LOCAL_MEM_FENCE);

    uint first = least, shift = sub_sat(24u, clz((uint)greatest - first));
    for (uint sample = thread; sample < samples; sample += THREADS) {
        uint bin = is_lbp ? lbp_code(entries + sample, small) : ((uint)HAAR_VALUE(sample) - first) >> shift;
        atomic_add(&histogram[bin], lists[sample]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (thread == 0) {
        int magnitudes = 0, below = 0, lowest = 0x20000000, highest = -0x20000000;
        for (uint bin = 0; bin < BINS; bin++) {
            magnitudes += abs(histogram[bin]);
            below += histogram[bin];
            lowest = min(lowest, below), highest = max(highest, below);
        }
        scores[get_group_id(0)] = is_lbp ? magnitudes : max(below - 2 * lowest, 2 * highest - below);
    }
}
