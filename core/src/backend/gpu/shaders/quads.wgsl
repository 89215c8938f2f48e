// The arguments and the sample conversions that all filter kernels share. A quad is four consecutive samples of a row,
// whatever their channels.
//
// gpu/filter/codegen adds the types, the conversions `quad` and `stored`, and `load`.

alias Sum4 = vec4<Sum>;

// Positions and pitches are counted in samples.
struct Args {
    first_group: u32,
    source_first: u32,
    source_pitch: u32,
    target_first: u32,
    target_pitch: u32,
    // The number of invocations in each row of the output, or for the `tiled` kernel the number of tiles.
    columns: u32,
    height: u32,
    // Each kernel gives this its own meaning.
    extra: u32,
}

@group(0) @binding(0) var<uniform> args: Args;

fn four(a: Sum, b: Sum, c: Sum, d: Sum) -> Sum4 {
    return Sum4(a, b, c, d);
}

fn sample(at: u32) -> Sum {
    return load(at / 4u)[at % 4u];
}

fn from_u8(word: u32) -> Sum4 {
    return Sum4((vec4(word) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u));
}

fn from_u16(words: vec2<u32>) -> Sum4 {
    return Sum4((words.xxyy >> vec4(0u, 16u, 0u, 16u)) & vec4(65535u));
}

fn from_i16(words: vec2<u32>) -> Sum4 {
    return Sum4(bitcast<vec4<i32>>(words.xxyy << vec4(16u, 0u, 16u, 0u)) >> vec4(16u));
}

// Clamps to a range, and rounds to the nearest whole number, ties to even.
fn saturated(sums: Sum4, least: i32, most: i32) -> vec4<u32> {
    return bitcast<vec4<u32>>(vec4<i32>(round(clamp(Real4(sums), Real4(vec4(least)), Real4(vec4(most))))));
}

fn to_u8(sums: Sum4) -> u32 {
    let bytes = saturated(sums, 0, 255);
    return bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u);
}

fn to_u16(sums: Sum4) -> vec2<u32> {
    let halves = saturated(sums, 0, 65535);
    return halves.xz | (halves.yw << vec2(16u));
}

fn to_i16(sums: Sum4) -> vec2<u32> {
    let halves = saturated(sums, -32768, 32767);
    return (halves.xz & vec2(65535u)) | (halves.yw << vec2(16u));
}

// Returns the column and row of the invocation, or of the tile, that has this index.
fn place(index: u32) -> vec2<u32> {
    return vec2(index % args.columns, index / args.columns);
}
