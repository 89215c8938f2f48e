// Reads which patches of a network's picture are live. The including kernel binds them as `live`. Twin: `LivePatches`.

// Whether a cell of a map lies in a live patch. `patch_side` is a patch's side in cells, which is a power of two, or 0 if
// no patch is dead.
fn is_live(cell: vec2<u32>, map_width: u32, patch_side: u32) -> bool {
    if patch_side == 0u {
        return true;
    }
    let shift = countOneBits(patch_side - 1u);
    return live[(cell.y >> shift) * (map_width >> shift) + (cell.x >> shift)] != 0u;
}
