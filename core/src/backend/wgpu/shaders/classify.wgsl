// Evaluates trees for the window whose integral entry is `cells[base]`. Twin: reference/classify.rs.
// gpu/table.rs describes `table`, and gpu/unroll.rs writes `unrolled_sum`.

@group(0) @binding(4) var<storage, read> table: array<vec4<u32>>;

fn pick(left: bool, if_left: i32, if_right: i32) -> i32 {
    return select(if_right, if_left, left);
}

// `total` is a whole feature value, which may have wrapped on the way.
fn below(total: u32, factor: f32, threshold: u32) -> bool {
    return f32(bitcast<i32>(total)) * factor < bitcast<f32>(threshold);
}

fn rect_sum(base: u32, corners: vec4<u32>) -> u32 {
    return cells[base + corners.x] - cells[base + corners.y] - cells[base + corners.z] + cells[base + corners.w];
}

fn packed_weight(flags: u32, rect: u32) -> u32 {
    return bitcast<u32>(bitcast<i32>(flags << (16u - 8u * rect)) >> 24u);
}

// Half of a rectangle's sum, from two packed corners.
fn pair(base: u32, corners: u32) -> u32 {
    return cells[base + (corners & 0xffffu)] - cells[base + (corners >> 16u)];
}

// Passing a result through an integer operation keeps compilers from fusing or reordering what comes before and after.
fn rounded(value: f32) -> f32 {
    return bitcast<f32>(bitcast<u32>(value) ^ args.zero);
}

fn wide_term(base: u32, node: u32, rect: u32, weight: u32) -> f32 {
    return rounded(bitcast<f32>(weight) * f32(rect_sum(base, table[(2u + rect) * NODES + node])));
}

fn grid_row(at: u32, width: u32) -> vec3<u32> {
    let corners = vec4(cells[at], cells[at + width], cells[at + 2u * width], cells[at + 3u * width]);
    return corners.yzw - corners.xyz;
}

// `a` to `d` are the entries of the first corner in each row of the grid.
fn lbp_goes_left(node: u32, a: u32, b: u32, c: u32, d: u32, width: u32) -> bool {
    let second = grid_row(b, width);
    let third = grid_row(c, width);
    let top = second - grid_row(a, width);
    let middle = third - second;
    let bottom = grid_row(d, width) - third;
    let centre = middle.y;
    let word = select(0u, 2u, top.y >= centre) | select(0u, 1u, top.z >= centre);
    let bit = select(0u, 16u, middle.z >= centre) | select(0u, 8u, bottom.z >= centre)
        | select(0u, 4u, bottom.y >= centre) | select(0u, 2u, bottom.x >= centre) | select(0u, 1u, middle.x >= centre);
    return ((table[select(3u, 4u, top.x >= centre) * NODES + node][word] >> bit) & 1u) != 0u;
}

fn goes_left(node: u32, head: vec4<u32>, base: u32, factor: f32) -> bool {
    let has_third = (head.w & 4u) != 0u;
    if LBP != 0u {
        let rows = base + table[2u * NODES + node];
        return lbp_goes_left(node, rows.x, rows.y, rows.z, rows.w, head.x);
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
    var total = rounded(wide_term(base, node, 0u, weights.x) + wide_term(base, node, 1u, weights.y));
    if has_third {
        total = rounded(total + wide_term(base, node, 2u, weights.z));
    }
    return total * factor < bitcast<f32>(head.x);
}

struct Leaf {
    coarse: i32,
    node: u32,
    left: bool,
}

fn step_down(node: u32, base: u32, factor: f32, is_leaf: ptr<function, bool>) -> Leaf {
    let head = table[node];
    let left = goes_left(node, head, base, factor);
    *is_leaf = (head.w & select(2u, 1u, left)) == 0u;
    return Leaf(bitcast<i32>(select(head.z, head.y, left)), node, left);
}

fn walk(tree: u32, base: u32, factor: f32) -> Leaf {
    var is_leaf = true;
    var leaf = step_down(tree, base, factor, &is_leaf);
    if STUMPS == 0u {
        while !is_leaf {
            leaf = step_down(u32(leaf.coarse), base, factor, &is_leaf);
        }
    }
    return leaf;
}

// The bits of a leaf's f32, and its fine part.
fn leaf_details(leaf: Leaf) -> vec2<u32> {
    let both = table[NODES + leaf.node];
    return select(both.yw, both.xz, leaf.left);
}

// (first tree, end of its trees, reject below, accept from)
fn stage_entry(stage: u32) -> vec4<u32> {
    return table[FIRST_STAGE_ENTRY + 2u * stage];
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

// The stage's sum less its threshold, as f64 arithmetic gives it.
fn exact_margin(stage: u32, base: u32, factor: f32) -> Real {
    let trees = stage_entry(stage);
    var sum = REAL_ZERO;
    for (var tree = trees.x; tree <= trees.y; tree++) {
        var term = table[FIRST_STAGE_ENTRY + 2u * stage + 1u].x ^ 0x80000000u;
        if tree < trees.y {
            term = leaf_details(walk(tree, base, factor)).x;
        }
        sum = real_add(sum, term);
    }
    return sum;
}
