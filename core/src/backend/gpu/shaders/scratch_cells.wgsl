// Keeps the integral images of tiles that are too large for workgroup memory in a buffer. It is part of the `scan`
// kernel, in the place of workgroup_cells.wgsl.

@group(0) @binding(7) var<storage, read_write> cells: array<u32>;

// Returns the entry that lies `offset` bytes after `cells[base]`.
fn cell_at_byte(base: u32, offset: u32) -> u32 {
    return cells[base + offset / 4u];
}
