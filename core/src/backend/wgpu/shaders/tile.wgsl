// Locates a workgroup's tile, and builds its integral images in `cells`. It is part of the `scan` kernel.
// gpu/tile_shape.rs describes the layout, and the scalar version is reference/integral.rs.
//
// The sums start at the tile's own corner, and may wrap around in 32 bits. Neither changes the sum of a rectangle,
// which is a difference of entries.

@group(0) @binding(2) var<storage, read> places: array<vec2<u32>>;
@group(0) @binding(3) var<storage, read> level_words: array<u32>;

const TILE_WIDTH = 32u * HALVES;

struct Tile {
    band_index: u32,
    // The tile's first pixel column in the band.
    x: u32,
    // The tile's first row of windows in the band.
    first_row: u32,
    step: u32,
    // The number of pixel columns at which windows start. At the band's right edge it is less than TILE_WIDTH.
    width: u32,
    // The number of rows of windows. At the band's bottom edge it is less than ROWS.
    rows: u32,
    pixel_rows: u32,
    first_word: u32,
    pitch: u32,
    first_cell: u32,
}

var<private> tile: Tile;

fn find_tile(group: u32) {
    let place = places[args.first + group];
    tile.band_index = place.x & 0xffffu;
    let band = bands[tile.band_index];
    tile.x = (place.x >> 16u) * TILE_WIDTH;
    tile.first_row = place.y;
    tile.step = band.step;
    tile.width = min(TILE_WIDTH, band.columns * band.step - tile.x);
    tile.rows = min(ROWS, ((band.rows - place.y) * band.step + 1u) / 2u);
    tile.pixel_rows = 2u * tile.rows + WINDOW_HEIGHT - 2u;
    tile.first_word = band.first_word + place.y * band.step * band.pitch + tile.x / 4u;
    tile.pitch = band.pitch;
    tile.first_cell = select(group * CELLS, 0u, IN_WORKGROUP != 0u);
}

// A window's id is made of its row, its half of the tile, and the memory bank of its top-left integral entry. Threads
// that each stay with one bank never have bank conflicts, whichever windows they work on.
fn window_id(row: u32, half: u32, bank: u32) -> u32 {
    return row * TILE_WIDTH + half * 32u + bank;
}

fn window_row(id: u32) -> u32 {
    return id / TILE_WIDTH;
}

fn window_x(id: u32) -> u32 {
    return ((id - window_row(id) * ROW_PAIR) & 31u) + (id & (TILE_WIDTH - 32u));
}

fn window_base(id: u32) -> u32 {
    return tile.first_cell + window_row(id) * ROW_PAIR + window_x(id);
}

// Converts a row of the tile into the band's row of windows.
fn band_row(row: u32) -> u32 {
    return tile.first_row + row * (3u - tile.step);
}

fn row_offset(y: u32) -> u32 {
    return y * CELL_COLUMNS + y / 2u;
}

fn cells_barrier() {
    if IN_WORKGROUP == 0u {
        storageBarrier();
    }
    workgroupBarrier();
}

// Builds the upright integral image of the pixels, or of their squares. It sums down the columns, then along the rows.
// Columns past the band's edge hold meaningless values, which no window reads. Both passes load a batch of terms before
// they store any, so that the loads overlap.
fn build_integral(thread: u32, squared: bool) {
    for (var x = thread; x < CELL_COLUMNS - 1u; x += THREADS) {
        let word = tile.first_word + x / 4u;
        let column = tile.first_cell + x + 1u;
        var sum = 0u;
        cells[column] = 0u;
        for (var y = 0u; y < tile.pixel_rows; y += 16u) {
            let a = four_pixels(word, x, y, squared);
            let b = four_pixels(word, x, y + 4u, squared);
            let c = four_pixels(word, x, y + 8u, squared);
            let d = four_pixels(word, x, y + 12u, squared);
            sum = sum_down(column, y, sum, a);
            sum = sum_down(column, y + 4u, sum, b);
            sum = sum_down(column, y + 8u, sum, c);
            sum = sum_down(column, y + 12u, sum, d);
        }
    }
    cells_barrier();
    // Threads take the even rows first and then the odd ones, because rows of the same parity start in different banks.
    let even_rows = tile.pixel_rows / 2u + 1u;
    for (var index = thread; index <= tile.pixel_rows; index += THREADS) {
        let row = tile.first_cell + row_offset(select(2u * (index - even_rows) + 1u, 2u * index, index < even_rows));
        var sum = 0u;
        cells[row] = 0u;
        for (var at = row; at + 8u <= row + CELL_COLUMNS; at += 8u) {
            let a = vec4(cells[at], cells[at + 1u], cells[at + 2u], cells[at + 3u]);
            let b = vec4(cells[at + 4u], cells[at + 5u], cells[at + 6u], cells[at + 7u]);
            sum = sum_along(at + 4u, sum_along(at, sum, a), b);
        }
        for (var x = CELL_COLUMNS / 8u * 8u; x < CELL_COLUMNS; x++) {
            sum += cells[row + x];
            cells[row + x] = sum;
        }
    }
    cells_barrier();
}

// Returns rows `y` to `y + 3` of a pixel column. Rows past the end of the tile repeat its last row.
fn four_pixels(word: u32, x: u32, y: u32, squared: bool) -> vec4<u32> {
    let at = word + min(y + vec4(0u, 1u, 2u, 3u), vec4(tile.pixel_rows - 1u)) * tile.pitch;
    let words = vec4(level_words[at.x], level_words[at.y], level_words[at.z], level_words[at.w]);
    let pixels = (words >> vec4((x & 3u) * 8u)) & vec4(255u);
    return select(pixels, pixels * pixels, squared);
}

fn running_sums(sum: u32, terms: vec4<u32>) -> vec4<u32> {
    let half = sum + terms.x + terms.y;
    return vec4(sum + terms.x, half, half + terms.z, half + terms.z + terms.w);
}

fn sum_down(column: u32, y: u32, sum: u32, terms: vec4<u32>) -> u32 {
    let sums = running_sums(sum, terms);
    let above = column + y / 2u * ROW_PAIR;
    if y < tile.pixel_rows { cells[above + row_offset(1u)] = sums.x; }
    if y + 1u < tile.pixel_rows { cells[above + row_offset(2u)] = sums.y; }
    if y + 2u < tile.pixel_rows { cells[above + row_offset(3u)] = sums.z; }
    if y + 3u < tile.pixel_rows { cells[above + row_offset(4u)] = sums.w; }
    return sums.w;
}

fn sum_along(at: u32, sum: u32, terms: vec4<u32>) -> u32 {
    let sums = running_sums(sum, terms);
    cells[at] = sums.x;
    cells[at + 1u] = sums.y;
    cells[at + 2u] = sums.z;
    cells[at + 3u] = sums.w;
    return sums.w;
}

// Returns the sum of the pixels of row `y - 1` that lie left of column `x`.
fn row_prefix(x: u32, y: u32) -> u32 {
    return cells[tile.first_cell + row_offset(y) + x] - cells[tile.first_cell + row_offset(y - 1u) + x];
}

// Builds the tilted integral image. A triangle's sum is the sum of the row prefixes along its right edge, minus those
// along its left edge. Each thread walks one diagonal, and wraps around at the tile's side. That adds a constant to the
// diagonal, which cancels out among the four corners of a rectangle.
fn build_tilted(thread: u32) {
    let first = tile.first_cell + TABLE_CELLS;
    for (var start = thread; start < CELL_COLUMNS; start += THREADS) {
        var x = start;
        var sum = 0u;
        cells[first + x] = 0u;
        for (var y = 1u; y <= tile.pixel_rows; y++) {
            x = select(x, CELL_COLUMNS, x == 0u) - 1u;
            sum += row_prefix(x, y);
            cells[first + row_offset(y) + x] = sum;
        }
    }
    cells_barrier();
    for (var start = thread; start < CELL_COLUMNS; start += THREADS) {
        var x = start;
        var sum = 0u;
        for (var y = 1u; y <= tile.pixel_rows; y++) {
            sum += row_prefix(x, y);
            x = select(x + 1u, 0u, x + 1u == CELL_COLUMNS);
            cells[first + row_offset(y) + x] -= sum;
        }
    }
    cells_barrier();
}

// Returns the sum of the window without its one-pixel border, which is the area whose contrast is measured.
fn inset_sum(base: u32) -> u32 {
    let top = row_offset(1u);
    let bottom = row_offset(WINDOW_HEIGHT - 1u);
    return rect_sum(base, vec4(top + 1u, top + WINDOW_WIDTH - 1u, bottom + 1u, bottom + WINDOW_WIDTH - 1u));
}
