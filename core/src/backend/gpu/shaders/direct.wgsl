// Correlates with a kernel of few taps. An invocation computes ACROSS quads in each of ROWS rows, and reads the padded
// input directly. gpu/filter/codegen generates the sums, and the scalar version is reference/filter.rs.
//
// `args.extra` is the offset from the sample under the first tap to the sample under the anchor.

@compute @workgroup_size(THREADS)
fn direct(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let at = place((args.first_group + group.x) * THREADS + thread) * vec2(4u * ACROSS, ROWS);
    if at.y >= args.height {
        return;
    }
    let first = args.source_first + at.y * args.source_pitch + at.x;
    let read_at = first / SOURCE_UNIT;
    let read_pitch = args.source_pitch / SOURCE_UNIT;
    let write_at = (args.target_first + at.y * args.target_pitch + at.x) / TARGET_UNIT;
    let write_pitch = args.target_pitch / TARGET_UNIT;
    let centre = first + args.extra;
    let centre_pitch = args.source_pitch;
    let start = Sum4(taps[0]);
    // GENERATED SUMS
}
