// Appends the confident cells of a network's three heads to a list. Twin: gather.wgsl, which explains it.

typedef struct {
    uint input, index;
    float outputs[16];
} Cell;

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void gather(uint8 args, global const float4 *fine, global const float4 *middle, global const float4 *coarse,
            global uint *list) {
    uint id = get_global_id(0), cells = args.s0, input = args.s1;
    float least_confidence = as_float(args.s2);
    if (id >= cells / 16 * 21) return;

    global const float4 *quads = fine + id;
    uint plane = cells;
    if (id >= cells + cells / 4) {
        quads = coarse + (id - cells - cells / 4);
        plane = cells / 16;
    } else if (id >= cells) {
        quads = middle + (id - cells);
        plane = cells / 4;
    }
    float2 probabilities = 1.0f / (1.0f + exp(-quads[0].xy));
    if (probabilities.x * probabilities.y >= least_confidence * least_confidence) {
        global Cell *cell = (global Cell *)(list + 1) + atomic_inc(list);
        cell->input = input;
        cell->index = id;
        for (int quad = 0; quad < 4; quad++) vstore4(quads[quad * plane], quad, cell->outputs);
    }
}
