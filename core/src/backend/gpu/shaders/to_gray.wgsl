// Converts `source` to one grey channel in `result`. Each invocation computes four pixels. WHOLE is set for integer
// samples, which use OpenCV's fixed-point weights. The scalar version is `gray` in reference/filter.rs.

@group(0) @binding(1) var<storage, read> source: array<SourceUnit>;
@group(0) @binding(2) var<storage, read_write> result: array<TargetUnit>;

fn brightness(at: u32) -> Sum {
    if CHANNELS == 2u {
        return sample(at);
    }
    let color = four(sample(at), sample(at + 1u), sample(at + 2u), Sum());
    if WHOLE != 0u {
        return Sum((dot(vec4<i32>(color), vec4(9798, 19235, 3735, 0)) + 16384) >> 15u);
    }
    return 0.299 * color.x + 0.587 * color.y + 0.114 * color.z;
}

@compute @workgroup_size(THREADS)
fn to_gray(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let at = place((args.first_group + group.x) * THREADS + thread);
    if at.y < args.height {
        let first = args.source_first + at.y * args.source_pitch + 4u * at.x * CHANNELS + vec4(0u, 1u, 2u, 3u) * CHANNELS;
        let pixels = four(brightness(first.x), brightness(first.y), brightness(first.z), brightness(first.w));
        result[(args.target_first + at.y * args.target_pitch) / 4u + at.x] = stored(pixels);
    }
}
