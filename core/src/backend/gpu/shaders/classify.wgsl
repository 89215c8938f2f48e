// Evaluates trees and stages for one window, whose top-left integral entry is `cells[base]`. It is part of the `scan`
// kernel, and the scalar version is reference/classify.rs.
//
// gpu/node_table.rs describes `table`, and gpu/unroll.rs generates `unrolled_sum`.

@group(0) @binding(4) var<storage, read> table: array<vec4<u32>>;

// Compares an integer feature value, normalised by `factor`, with the f32 whose bits are `threshold`. The value is
// signed, and was summed with wrapping unsigned arithmetic.
fn below(total: u32, factor: f32, threshold: u32) -> bool {
    return f32(bitcast<i32>(total)) * factor < bitcast<f32>(threshold);
}

fn rect_sum(base: u32, corners: vec4<u32>) -> u32 {
    return cells[base + corners.x] - cells[base + corners.y] - cells[base + corners.z] + cells[base + corners.w];
}

// Returns the sign-extended weight of one rectangle of a packed feature.
fn packed_weight(flags: u32, rect: u32) -> u32 {
    return bitcast<u32>(bitcast<i32>(flags << (16u - 8u * rect)) >> 24u);
}

// Returns the difference of two corners whose offsets are packed into one word. A rectangle has two such pairs.
fn pair(base: u32, corners: u32) -> u32 {
    return cells[base + (corners & 0xffffu)] - cells[base + (corners >> 16u)];
}

// Makes sure that `value` is rounded to f32 here, as in OpenCV. Passing it through an integer operation stops the
// compiler from fusing or reordering the arithmetic on either side.
fn force_rounding(value: f32) -> f32 {
    return bitcast<f32>(bitcast<u32>(value) ^ args.zero);
}

// Returns the weighted sum of one rectangle of a feature that is not packed.
fn wide_term(base: u32, node: u32, rect: u32, weight: u32) -> f32 {
    return force_rounding(bitcast<f32>(weight) * f32(rect_sum(base, table[(2u + rect) * NODES + node])));
}

fn grid_row(base: u32, row: u32, width: u32) -> vec3<u32> {
    let corners = vec4(
        cells[base + row], cells[base + (row + width)], cells[base + (row + 2u * width)], cells[base + (row + 3u * width)],
    );
    return corners.yzw - corners.xyz;
}

// Returns whether the window's LBP code is in the node's subset. `rows` has the offset of the first corner in each row of
// the grid.
fn lbp_goes_left(node: u32, base: u32, rows: vec4<u32>, width: u32) -> bool {
    let second = grid_row(base, rows.y, width);
    let third = grid_row(base, rows.z, width);
    let top = second - grid_row(base, rows.x, width);
    let middle = third - second;
    let bottom = grid_row(base, rows.w, width) - third;
    let centre = middle.y;
    let word = select(0u, 2u, top.y >= centre) | select(0u, 1u, top.z >= centre);
    let bit = select(0u, 16u, middle.z >= centre) | select(0u, 8u, bottom.z >= centre)
        | select(0u, 4u, bottom.y >= centre) | select(0u, 2u, bottom.x >= centre) | select(0u, 1u, middle.x >= centre);
    return ((table[select(3u, 4u, top.x >= centre) * NODES + node][word] >> bit) & 1u) != 0u;
}

// Returns whether the window takes the node's left branch. `head` is the node's entry in plane 0.
fn goes_left(node: u32, head: vec4<u32>, base: u32, factor: f32) -> bool {
    let has_third = (head.w & 4u) != 0u;
    if LBP != 0u {
        return lbp_goes_left(node, base, table[2u * NODES + node], head.x);
    }
    if PACKED != 0u {
        let corners = table[2u * NODES + node];
        var second = pair(base, corners.z);
        if (head.w & 8u) == 0u {
            second -= pair(base, corners.w);
        }
        var total = packed_weight(head.w, 0u) * (pair(base, corners.x) - pair(base, corners.y)) + packed_weight(head.w, 1u) * second;
        if has_third {
            let third = table[3u * NODES + node];
            total += packed_weight(head.w, 2u) * (pair(base, third.x) - pair(base, third.y));
        }
        return below(total, factor, head.x);
    }
    let weights = table[5u * NODES + node];
    var total = force_rounding(wide_term(base, node, 0u, weights.x) + wide_term(base, node, 1u, weights.y));
    if has_third {
        total = force_rounding(total + wide_term(base, node, 2u, weights.z));
    }
    return total * factor < bitcast<f32>(head.x);
}

// The leaf that a walk reached: its coarse value, the node above it, and which side of that node it is on.
struct Leaf {
    coarse: i32,
    node: u32,
    left: bool,
}

// Evaluates one node. If the child taken is not a leaf, the result's `coarse` is that child's index.
fn step_down(node: u32, base: u32, factor: f32, is_leaf: ptr<function, bool>) -> Leaf {
    let head = table[node];
    let left = goes_left(node, head, base, factor);
    *is_leaf = (head.w & select(2u, 1u, left)) == 0u;
    return Leaf(bitcast<i32>(select(head.z, head.y, left)), node, left);
}

fn is_pocl() -> bool {
    return false;
}

// PoCL's compiler never finishes if the root is taken before the loop, and lavapipe miscompiles a loop that includes it.
fn walk(tree: u32, base: u32, factor: f32) -> Leaf {
    var is_leaf = true;
    if STUMPS == 0u && is_pocl() {
        var reached = Leaf(i32(tree), 0u, false);
        loop {
            reached = step_down(u32(reached.coarse), base, factor, &is_leaf);
            if is_leaf {
                break;
            }
        }
        return reached;
    }
    var leaf = step_down(tree, base, factor, &is_leaf);
    if STUMPS == 0u {
        while !is_leaf {
            leaf = step_down(u32(leaf.coarse), base, factor, &is_leaf);
        }
    }
    return leaf;
}

// Returns the bits of a leaf's f32 value, and the fine part of its fixed-point value.
fn leaf_details(leaf: Leaf) -> vec2<u32> {
    let both = table[NODES + leaf.node];
    return select(both.yw, both.xz, leaf.left);
}

// Returns a stage's first tree, the end of its trees, and its `reject_below` and `accept_from` bounds.
fn stage_entry(stage: u32) -> vec4<u32> {
    return table[FIRST_STAGE_ENTRY + 2u * stage];
}

// Returns the entry of a stage's first batch of stumps, its number of batches, and the sum of their right leaves.
fn stage_batches(stage: u32) -> vec3<u32> {
    if PACKED == 0u || STUMPS == 0u {
        return vec3(0u);
    }
    return table[FIRST_STAGE_ENTRY + 2u * stage + 1u].yzw;
}

// One stump of a batch, which gpu/stump_batches.rs describes. Its nine corners are in three groups, and their offsets
// are in bytes.
struct Stump {
    offsets: array<vec3<u32>, 3>,
    weights: array<vec3<u32>, 3>,
    threshold: u32,
    left_gain: u32,
}

// Returns the three signed weights in the top 15 bits of a word.
fn three_weights(word: u32) -> vec3<u32> {
    return bitcast<vec3<u32>>(bitcast<vec3<i32>>(vec3(word) << vec3(0u, 5u, 10u)) >> vec3(27u));
}

fn load_stump(entry: u32) -> Stump {
    let a = table[entry];
    let b = table[entry + 32u];
    let low = 4u * (a & vec4(0xffffu));
    let high = 4u * (a >> vec4(16u));
    let ninth = 4u * (b.x & 0xffffu);
    let offsets = array(vec3(low.x, high.x, low.y), vec3(high.y, low.z, high.z), vec3(low.w, high.w, ninth));
    return Stump(offsets, array(three_weights(b.y), three_weights(b.y << 15u), three_weights(b.x)), b.z, b.w);
}

fn weighted_sum(base: u32, at: vec3<u32>, weights: vec3<u32>) -> u32 {
    return cell_at_byte(base, at.x) * weights.x + cell_at_byte(base, at.y) * weights.y + cell_at_byte(base, at.z) * weights.z;
}

fn stump_goes_left(base: u32, stump: Stump, factor: f32) -> bool {
    let total = weighted_sum(base, stump.offsets[0], stump.weights[0]) + weighted_sum(base, stump.offsets[1], stump.weights[1])
        + weighted_sum(base, stump.offsets[2], stump.weights[2]);
    return below(total, factor, stump.threshold);
}

fn coarse_sum(stage: u32, base: u32, factor: f32) -> i32 {
    if stage < UNROLLED {
        return unrolled_sum(stage, base, factor);
    }
    let trees = stage_entry(stage);
    var sum = 0;
    for (var tree = trees.x; tree < trees.y; tree++) {
        sum += walk(tree, base, factor).coarse;
    }
    return sum;
}

// Returns the stage's sum minus its threshold, exactly as OpenCV's f64 arithmetic gives it. The last iteration adds the
// negated threshold.
fn exact_margin(stage: u32, base: u32, factor: f32) -> SoftDouble {
    let trees = stage_entry(stage);
    var sum = SOFT_ZERO;
    for (var tree = trees.x; tree <= trees.y; tree++) { // unroll 1
        var term = table[FIRST_STAGE_ENTRY + 2u * stage + 1u].x ^ 0x80000000u;
        if tree < trees.y {
            term = leaf_details(walk(tree, base, factor)).x;
        }
        sum = soft_add(sum, term);
    }
    return sum;
}
