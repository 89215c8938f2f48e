// One fused layer of a network: a 1×1 convolution, a depthwise 3×3 one, a ReLU and a pool. Twin: separable.wgsl, which
// explains it.

#define TILE_ROWS (THREADS / 8)
#define ODD_COLUMNS 20
#define PITCH (ODD_COLUMNS + 16)

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1)))
void separable(uint8 args, global const float4 *restrict weights, global const float4 *restrict source,
               global const float4 *restrict coarse, global float4 *restrict whole, global float4 *restrict pooled) {
    local float4 tile[PITCH * TILE_ROWS];
    const uint width = args.s0, height = args.s1, input_quads = args.s2, output_quads = args.s3;
    const uint first_weight = args.s4, weights_per_block = args.s5, outputs = args.s7;
    const float least = as_float(args.s6);

    uint thread = get_local_id(0), group = get_group_id(0), groups_per_tile = output_quads / QUADS;
    uint first_quad = group % groups_per_tile * QUADS, index = group / groups_per_tile;
    uint tiles_across = (width + 29) / 30;
    uint2 corner = (uint2)(index % tiles_across * 30, index / tiles_across * (TILE_ROWS - 2));
    uint x = corner.x + thread % 32 - 1, top = corner.y + thread / 32 * 4 - 1;
    weights += first_weight + first_quad / 4 * weights_per_block + first_quad % 4;

    float4 sums[QUADS][4];
    uint places[4], coarse_places[4];
#pragma unroll
    for (int cell = 0; cell < 4; cell++) {
        uint read_x = min(x, width - 1), read_y = min(top + cell, height - 1);
        places[cell] = read_y * width + read_x;
        coarse_places[cell] = read_y / 2 * (width / 2) + read_x / 2;
#pragma unroll
        for (int quad = 0; quad < QUADS; quad++) sums[quad][cell] = weights[quad];
    }
    weights += 4;
    for (uint block = 0; block < input_quads; block += 4) {
#pragma unroll
        for (int part = 0; part < 4; part++) {
            float4 cells[4];
#pragma unroll
            for (int cell = 0; cell < 4; cell++) {
                cells[cell] = source[places[cell]];
                if (MERGES) cells[cell] += coarse[coarse_places[cell]];
            }
#pragma unroll
            for (int quad = 0; quad < QUADS; quad++) {
                float4 a = weights[quad], b = weights[quad + 4], c = weights[quad + 8], d = weights[quad + 12];
#pragma unroll
                for (int cell = 0; cell < 4; cell++) {
                    float4 input = cells[cell];
                    sums[quad][cell] = sums[quad][cell] + a * input.x + b * input.y + c * input.z + d * input.w;
                }
            }
            source += width * height;
            coarse += width * height / 4;
            weights += 16;
        }
    }

    // `weights` now points at the depthwise bias, and the nine taps follow it.
    uint own = thread / 32 * 4 * PITCH + thread % 32 / 2 + thread % 2 * ODD_COLUMNS;
    uint2 square = (uint2)(thread % 16, thread / 16), cell = corner + 2 * square;
    bool has_square = square.x < 15 && square.y < TILE_ROWS / 2 - 1 && cell.x < width && cell.y < height;
#pragma unroll
    for (int quad = 0; quad < QUADS; quad++) {
#pragma unroll
        for (int row = 0; row < 4; row++) {
            tile[own + row * PITCH] = x < width && top + row < height ? sums[quad][row] : (float4)(0.0f);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (has_square) {
            float4 cells[4];
#pragma unroll
            for (int out = 0; out < 4; out++) {
                cells[out] = weights[quad];
#pragma unroll
                for (int tap = 0; tap < 9; tap++) {
                    int column = out % 2 + tap % 3, row = out / 2 + tap / 3;
                    uint at = (2 * square.y + row) * PITCH + square.x + column / 2 + column % 2 * ODD_COLUMNS;
                    cells[out] += weights[quad + 4 + 4 * tap] * tile[at];
                }
                cells[out] = fmax(cells[out], least);
            }
            if (outputs & 1) {
                uint at = ((first_quad + quad) * height + cell.y) * width + cell.x;
                bool has_right = cell.x + 1 < width, has_below = cell.y + 1 < height;
                whole[at] = cells[0];
                if (has_right) whole[at + 1] = cells[1];
                if (has_below) whole[at + width] = cells[2];
                if (has_right && has_below) whole[at + width + 1] = cells[3];
            }
            if (outputs & 2) {
                uint at = ((first_quad + quad) * (height / 2) + cell.y / 2) * (width / 2) + cell.x / 2;
                pooled[at] = fmax(fmax(cells[0], cells[1]), fmax(cells[2], cells[3]));
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
