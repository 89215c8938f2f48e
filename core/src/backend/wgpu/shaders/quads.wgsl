// What all filter kernels share. A quad is four samples in a row, of whichever channels.
// `gpu/filter/code.rs` adds the types, `quad` and `stored` to convert between them, and `load`.

alias Sum4 = vec4<Sum>;

// Places and pitches count samples.
struct Args {
    first_group: u32,
    source_first: u32,
    source_pitch: u32,
    target_first: u32,
    target_pitch: u32,
    // Threads, or tiles, across.
    columns: u32,
    height: u32,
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

// The column and row of the invocation, or the tile, with this index.
fn place(index: u32) -> vec2<u32> {
    return vec2(index % args.columns, index / args.columns);
}
