// Copies a picture from `source` to `result`, sixteen bytes per invocation. Its time is the baseline for the other
// filters.

@group(0) @binding(1) var<storage, read> source: array<SourceUnit>;
@group(0) @binding(2) var<storage, read_write> result: array<TargetUnit>;

@compute @workgroup_size(THREADS)
fn copy(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let at = place((args.first_group + group.x) * THREADS + thread);
    if at.y < args.height {
        result[(args.target_first + at.y * args.target_pitch) / 4u + at.x] =
            source[(args.source_first + at.y * args.source_pitch) / 4u + at.x];
    }
}
