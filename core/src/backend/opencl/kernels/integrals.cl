// Builds the 64-bit plain, squared and tilted integral images of a strip of rows, in four dispatches. It is a port of
// integrals.wgsl, which describes them.

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void integrals(uint8 args, global const uchar *source, global ulong *tables, global ulong *carries) {
    uint step = args.s0, width = args.s1, height = args.s2, first_row = args.s3, rows = args.s4;
    uint channels = args.s5, first_weight = args.s6;
    uint thread = get_local_id(0), index = get_global_id(0), columns = width + 1;
    global ulong *plain = tables, *squared = plain + rows * columns, *tilted = squared + rows * columns;

    local uint2 totals[THREADS];
    uint row = get_group_id(0), share = (width + THREADS - 1) / THREADS;
    uint end = step == 0 ? min((thread + 1) * share, width) : 0;
    uint2 total = 0;
    for (uint x = thread * share; x < end; x++) {
        uint pixel = gray(source + (row * width + x) * channels, channels, first_weight);
        total += (uint2)(pixel, pixel * pixel);
    }
    totals[thread] = total;
    barrier(CLK_LOCAL_MEM_FENCE);

    if (step == 0) {
        ulong2 sums = 0;
        for (uint earlier = 0; earlier < thread; earlier++) sums += convert_ulong2(totals[earlier]);
        if (thread == 0) plain[row * columns] = squared[row * columns] = 0;
        for (uint x = thread * share; x < end; x++) {
            uint pixel = gray(source + (row * width + x) * channels, channels, first_weight);
            plain[row * columns + x + 1] = sums.x += pixel;
            squared[row * columns + x + 1] = sums.y += pixel * pixel;
        }
    } else if (step < 3 && index <= width + height) {
        bool rising = step == 1;
        ulong sum = carries[4 * index + rising];
        for (row = 0; row < rows; row++) {
            int y = first_row + row + 1, x = rising ? (int)index - y : (int)index - (int)height + y;
            sum += plain[row * columns + clamp(x - !rising, 0, (int)width)];
            if (x >= 0 && x <= (int)width) tilted[row * columns + x] = rising ? sum : tilted[row * columns + x] - sum;
        }
        carries[4 * index + rising] = sum;
    } else if (step == 3 && index <= width) {
        ulong2 sums = vload2(0, carries + 4 * index + 2);
        for (row = 0; row < rows; row++) {
            plain[row * columns + index] = sums.x += plain[row * columns + index];
            squared[row * columns + index] = sums.y += squared[row * columns + index];
        }
        vstore2(sums, 0, carries + 4 * index + 2);
    }
}
