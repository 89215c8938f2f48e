// Resamples every band from the frames. A work-group computes one block of 128x32 level pixels, and a work-item four
// pixels in each of several rows. It is a port of pyramid.wgsl.

// Interpolates bilinearly at a point that is given in 256ths of a pixel.
uint sample(global const uchar *source, const Band *band, int2 point) {
    uint2 at = min(as_uint2(max(point, 0)), (uint2)(band->last_x, band->last_y) * 256u);
    uint2 whole = at >> 8, part = at & 255u;
    uint channels = band->channels, weight = band->first_weight;
    global const uchar *first = source + (band->source_start + whole.y * band->source_stride + whole.x * channels);
    // A neighbour whose weight is 0 may lie outside the frame, so it is not read.
    uint right = part.x ? channels : 0, down = part.y ? band->source_stride : 0;
    uint top = (256 - part.x) * gray(first, channels, weight) + part.x * gray(first + right, channels, weight);
    uint bottom = (256 - part.x) * gray(first + down, channels, weight) + part.x * gray(first + down + right, channels, weight);
    return ((256 - part.y) * top + part.y * bottom + 32768u) >> 16;
}

uint4 gather(global const uchar *row, uint4 x) {
    return (uint4)(row[x.x], row[x.y], row[x.z], row[x.w]);
}

// Returns the displacement in the frame over `count` columns or rows of a rotated band.
int2 along(global const int2 *way, uint count) {
    uint2 rest = as_uint2(way[1]);
    return (int)count * way[0] + as_int2((count >> 16) * rest + ((count & 0xffffu) * rest >> 16));
}

int2 column_tap(global const int2 *taps, uint rotated, uint x) {
    return rotated ? along(taps + 1, x) : taps[x];
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void pyramid(uint8 args, global const Band *restrict bands, global const int2 *restrict places,
             global const uchar *restrict source, global uint *restrict level_words, global uint *restrict output) {
    uint thread = get_local_id(0);
    // Clearing the header of the scan's output here saves a separate command.
    if (get_global_id(0) < 4) output[thread] = 0;
    uint2 block = as_uint2(places[FIRST(args) + get_group_id(0)]);
    Band band = bands[block.x & 0xffffu];
    uint word = (block.x >> 16) * 32 + (thread & 31);
    if (word >= band.pitch) return;
    uint4 x = min(word * 4 + (uint4)(0, 1, 2, 3), band.width - 1);
    global const int2 *taps = places + band.column_taps;
    int2 a = column_tap(taps, band.rotated, x.x), b = column_tap(taps, band.rotated, x.y);
    int2 c = column_tap(taps, band.rotated, x.z), d = column_tap(taps, band.rotated, x.w);
    uint end = min(block.y + 32, band.height);
    if (band.channels == 1 && !band.rotated) {
        // The fast path for an upright grey frame, in which a column's source columns and weights are the same in every
        // row.
        uint4 across = as_uint4((int4)(a.x, b.x, c.x, d.x)), part = across & 255u;
        uint4 left = across >> 8, right = (across + 255u) >> 8;
        for (uint y = block.y + thread / 32; y < end; y += THREADS / 32) {
            uint down = places[band.row_taps + y].y;
            global const uchar *upper = source + (band.source_start + (down >> 8) * band.source_stride);
            global const uchar *lower = upper + (down & 255 ? band.source_stride : 0);
            uint4 top = (256u - part) * gather(upper, left) + part * gather(upper, right);
            uint4 bottom = (256u - part) * gather(lower, left) + part * gather(lower, right);
            uint4 pixels = ((256 - (down & 255)) * top + (down & 255) * bottom + 32768u) >> 16;
            level_words[band.first_word + y * band.pitch + word] = pixels.x | pixels.y << 8 | pixels.z << 16 | pixels.w << 24;
        }
        return;
    }
    for (uint y = block.y + thread / 32; y < end; y += THREADS / 32) {
        int2 row = band.rotated ? taps[0] + along(taps + 3, band.row_taps + y) : places[band.row_taps + y];
        level_words[band.first_word + y * band.pitch + word] =
            sample(source, &band, a + row) | sample(source, &band, b + row) << 8
            | sample(source, &band, c + row) << 16 | sample(source, &band, d + row) << 24;
    }
}
