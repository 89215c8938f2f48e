// Counts the compute passes that have run to their end. receipts.rs says why.

@group(0) @binding(1) var<storage, read_write> passes: array<u32>;

@compute @workgroup_size(THREADS)
fn receipt() {
    passes[0] += 1u;
}
