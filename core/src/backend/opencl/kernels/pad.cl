// Writes a picture's border into the margins around it. It is a port of pad.wgsl, which describes `Margins`.

typedef struct {
    uint pitch, channels, rule, outer_quads, x, y, width, height, first_quad, quads, left, right, first_row, above, within;
} Margins;

// Maps a coordinate to the real pixel that is read for it. A negative result means that 0 is read.
int inside(int index, int count, uint rule) {
    if (index >= 0 && index < count) return index;
    if (rule < 2) return rule == 1 ? clamp(index, 0, count - 1) : -1;
    int period = max(rule == 4 ? count : 2 * count - 2 * (int)(rule - 2), 1), folded = (index % period + period) % period;
    return folded < count ? folded : period - (rule == 2) - folded;
}

Sum border_sample(global const SourceUnit *source, Margins margins, uint column, int row) {
    int along = (int)column - (int)margins.x, channels = margins.channels;
    int channel = (along % channels + channels) % channels;
    int x = inside((along - channel) / channels, margins.width, margins.rule);
    if (x < 0 || row < 0) return 0;
    return sample((margins.y + row) * margins.pitch + margins.x + x * channels + channel);
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void pad(uint8 args, global const Margins *table, global SourceUnit *source) {
    uint index = own_index;
    if (index >= columns) return;
    Margins margins = *table;
    uint2 at = (uint2)(index % margins.quads, index / margins.quads);
    if (index >= margins.outer_quads) {
        uint sides = margins.left + margins.right;
        at = (uint2)((index - margins.outer_quads) % sides, margins.above + (index - margins.outer_quads) / sides);
        if (at.x >= margins.left) at.x += margins.quads - sides;
    } else if (at.y >= margins.above) {
        at.y += margins.within;
    }
    at += (uint2)(margins.first_quad, margins.first_row);
    int row = inside((int)at.y - (int)margins.y, margins.height, margins.rule);
#define BORDER(lane) border_sample(source, margins, 4 * at.x + lane, row)
    source[at.y * margins.pitch / 4 + at.x] = stored(four(BORDER(0), BORDER(1), BORDER(2), BORDER(3)));
}
