// Keeps a tile's integral images in workgroup memory. It is part of the `scan` kernel, unless scratch_cells.wgsl is.

var<workgroup> cells: array<u32, CELLS>;

fn workgroup_cell_at_byte(base: u32, offset: u32) -> u32 {
    return cells[base + offset / 4u];
}

// Returns the entry that lies `offset` bytes after `cells[base]`.
fn cell_at_byte(base: u32, offset: u32) -> u32 {
    return workgroup_cell_at_byte(base, offset);
}
