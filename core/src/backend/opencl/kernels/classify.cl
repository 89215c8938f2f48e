// Evaluates trees and stages for one window, whose top-left integral entry is `cells[base]`. It is part of the `scan`
// kernel, and a port of classify.wgsl.
//
// gpu/node_table.rs describes `table`, and gpu/unroll.rs generates `unrolled_sum`.

#if IN_WORKGROUP
#define CELL_SPACE local
#else
#define CELL_SPACE global
#endif
#define CELLS_AND_TABLE CELL_SPACE const uint *cells, global const uint4 *restrict table

int unrolled_sum(CELLS_AND_TABLE, uint stage, uint base, float factor);

int pick(bool left, int if_left, int if_right) {
    return left ? if_left : if_right;
}

// Compares an integer feature value, normalised by `factor`, with the f32 whose bits are `threshold`. The value is
// signed, and was summed with wrapping unsigned arithmetic.
bool below(uint total, float factor, uint threshold) {
    return (float)as_int(total) * factor < as_float(threshold);
}

uint rect_sum(CELL_SPACE const uint *window, uint4 corners) {
    return window[corners.x] - window[corners.y] - window[corners.z] + window[corners.w];
}

uint packed_weight(uint flags, uint rect) {
    return as_uint(as_int(flags << (16 - 8 * rect)) >> 24);
}

// Returns the difference of two corners whose offsets are packed into one word. A rectangle has two such pairs.
uint pair(CELL_SPACE const uint *window, uint corners) {
    return window[corners & 0xffffu] - window[corners >> 16];
}

uint3 grid_row(CELL_SPACE const uint *at, uint width) {
    uint4 corners = (uint4)(at[0], at[width], at[2 * width], at[3 * width]);
    return corners.yzw - corners.xyz;
}

// Returns whether the window's LBP code is in the node's subset. `rows` holds the entry of the first corner in each row
// of the grid.
bool lbp_test(CELLS_AND_TABLE, uint node, uint4 rows, uint width) {
    uint3 second = grid_row(cells + rows.y, width), third = grid_row(cells + rows.z, width);
    uint3 top = second - grid_row(cells + rows.x, width), middle = third - second;
    uint3 bottom = grid_row(cells + rows.w, width) - third;
    uint centre = middle.y;
    uint word = (top.y >= centre) << 1 | (top.z >= centre);
    uint bit = (middle.z >= centre) << 4 | (bottom.z >= centre) << 3 | (bottom.y >= centre) << 2
        | (bottom.x >= centre) << 1 | (middle.x >= centre);
    return ((global const uint *)(table + (top.x >= centre ? 4 : 3) * NODES + node))[word] >> bit & 1;
}

#define lbp_goes_left(node, a, b, c, d, width) lbp_test(cells, table, node, (uint4)(a, b, c, d), width)

bool goes_left(CELLS_AND_TABLE, uint node, uint4 head, uint base, float factor) {
    uint4 corners = table[2 * NODES + node];
#if LBP
    return lbp_test(cells, table, node, base + corners, head.x);
#elif PACKED
    CELL_SPACE const uint *window = cells + base;
    uint second = pair(window, corners.z);
    if (!(head.w & 8)) second -= pair(window, corners.w);
    uint total = packed_weight(head.w, 0) * (pair(window, corners.x) - pair(window, corners.y)) + packed_weight(head.w, 1) * second;
    if (head.w & 4) {
        uint2 third = table[3 * NODES + node].xy;
        total += packed_weight(head.w, 2) * (pair(window, third.x) - pair(window, third.y));
    }
    return below(total, factor, head.x);
#else
    // Each product must be rounded on its own, as in OpenCV. They are volatile because some compilers fuse a multiply
    // and an add even with FP_CONTRACT off.
    float4 weights = as_float4(table[5 * NODES + node]);
    volatile float first = weights.x * (float)rect_sum(cells + base, corners);
    volatile float second = weights.y * (float)rect_sum(cells + base, table[3 * NODES + node]);
    volatile float third = head.w & 4 ? weights.z * (float)rect_sum(cells + base, table[4 * NODES + node]) : 0.0f;
    return ((first + second) + third) * factor < as_float(head.x);
#endif
}

typedef struct {
    int coarse;
    uint node;
    bool left;
} Leaf;

Leaf walk(CELLS_AND_TABLE, uint tree, uint base, float factor) {
    Leaf leaf = {as_int(tree), 0, false};
    uint4 head;
    do {
        leaf.node = as_uint(leaf.coarse);
        head = table[leaf.node];
        leaf.left = goes_left(cells, table, leaf.node, head, base, factor);
        leaf.coarse = as_int(leaf.left ? head.y : head.z);
    } while (!STUMPS && (head.w & (leaf.left ? 1 : 2)));
    return leaf;
}

// Returns the bits of a leaf's f32 value, and the fine part of its fixed-point value.
uint2 leaf_details(global const uint4 *table, Leaf leaf) {
    uint4 both = table[NODES + leaf.node];
    return leaf.left ? both.xz : both.yw;
}

// Returns a stage's first tree, the end of its trees, and its `reject_below` and `accept_from` bounds.
uint4 stage_entry(global const uint4 *table, uint stage) {
    return table[FIRST_STAGE_ENTRY + 2 * stage];
}

// Returns the entry of a stage's first batch of stumps, its number of batches, and the sum of their right leaves.
uint3 stage_batches(global const uint4 *table, uint stage) {
    return PACKED && STUMPS ? table[FIRST_STAGE_ENTRY + 2 * stage + 1].yzw : (uint3)0;
}

// One stump of a batch. Its offsets are in bytes, which saves an instruction for each look-up.
typedef struct {
    uint offsets[9], weights[9], threshold, left_gain;
} Stump;

Stump load_stump(global const uint4 *entry) {
    uint4 a = entry[0], b = entry[32];
    uint offsets[5] = {a.x, a.y, a.z, a.w, b.x};
    Stump stump;
#pragma unroll
    for (uint i = 0; i < 9; i++) {
        stump.offsets[i] = 4 * (offsets[i / 2] >> i % 2 * 16 & 0xffffu);
        stump.weights[i] = as_uint(as_int(i < 6 ? b.y << 5 * i : b.x << 5 * (i - 6)) >> 27);
    }
    stump.threshold = b.z;
    stump.left_gain = b.w;
    return stump;
}

bool stump_goes_left(CELL_SPACE const uint *window, const Stump *stump, float factor) {
    uint total = 0;
#pragma unroll
    for (uint i = 0; i < 9; i++) {
        total += stump->weights[i] * *(CELL_SPACE const uint *)((CELL_SPACE const uchar *)window + stump->offsets[i]);
    }
    return below(total, factor, stump->threshold);
}

int coarse_sum(CELLS_AND_TABLE, uint stage, uint base, float factor) {
#if UNROLLED
    if (stage < UNROLLED) return unrolled_sum(cells, table, stage, base, factor);
#endif
    uint4 trees = stage_entry(table, stage);
    int sum = 0;
    for (uint tree = trees.x; tree < trees.y; tree++) sum += walk(cells, table, tree, base, factor).coarse;
    return sum;
}

// Returns the stage's sum minus its threshold, exactly as OpenCV's f64 arithmetic gives it. The last iteration adds the
// negated threshold.
SoftDouble exact_margin(CELLS_AND_TABLE, uint stage, uint base, float factor) {
    uint4 trees = stage_entry(table, stage);
    SoftDouble sum = soft_rounded(0, 0, 0);
#pragma unroll 1
    for (uint tree = trees.x; tree <= trees.y; tree++) {
        uint term = table[FIRST_STAGE_ENTRY + 2 * stage + 1].x ^ 0x80000000u;
        if (tree < trees.y) term = leaf_details(table, walk(cells, table, tree, base, factor)).x;
        sum = soft_add(sum, term);
    }
    return sum;
}
