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

// A window's id is its row times TILE_WIDTH, plus its pixel column in the tile.
fn window_row(id: u32) -> u32 {
    return id / TILE_WIDTH;
}

fn window_x(id: u32) -> u32 {
    return id % TILE_WIDTH;
}

// Returns the index in `cells` of the window's top-left integral entry.
fn window_base(id: u32) -> u32 {
    return tile.first_cell + id + window_row(id) * (ROW_PAIR - TILE_WIDTH);
}

// The same, for a caller that has the row and the pixel column apart.
fn base_at(row: u32, x: u32) -> u32 {
    return tile.first_cell + row * ROW_PAIR + x;
}

// Returns the index in `cells` of a row of windows in the table of contrast factors. Until a window's factor has been
// computed, its entry holds its sum of squares.
fn factor_row(row: u32) -> u32 {
    return tile.first_cell + FIRST_FACTOR + row * FACTOR_PITCH;
}

// Returns the index in `cells` of each column's squares for a row of windows. They borrow the place of whichever table
// follows the upright one.
fn square_row(row: u32) -> u32 {
    return tile.first_cell + TABLE_CELLS + row * (CELL_COLUMNS | 1u);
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

// Builds the upright integral image, and puts each window's sum of squares in the table of factors. It sums down the
// columns, then along the rows. Columns past the band's edge hold meaningless values, which no window reads. Both
// passes load a batch of terms before they store any, so that the loads overlap.
fn build_integral(thread: u32) {
    for (var x = thread; x < CELL_COLUMNS - 1u; x += THREADS) {
        var sums = vec2(0u);
        cells[tile.first_cell + x + 1u] = 0u;
        for (var pair = 0u; 2u * pair < tile.pixel_rows; pair += 4u) { // unroll 1
            let a = four_pixels(x, 2u * pair);
            let b = four_pixels(x, 2u * pair + 4u);
            sums = sum_down(x, pair, sums, a.xy);
            sums = sum_down(x, pair + 1u, sums, a.zw);
            sums = sum_down(x, pair + 2u, sums, b.xy);
            sums = sum_down(x, pair + 3u, sums, b.zw);
        }
    }
    cells_barrier();
    // Threads take the even rows first and then the odd ones, because rows of the same parity start in different banks.
    let even_rows = tile.pixel_rows / 2u + 1u;
    for (var index = thread; index <= tile.pixel_rows; index += THREADS) {
        let row = tile.first_cell + row_offset(select(2u * (index - even_rows) + 1u, 2u * index, index < even_rows));
        var sum = 0u;
        cells[row] = 0u;
        for (var at = row; at + 8u <= row + CELL_COLUMNS; at += 8u) { // unroll
            let a = four_cells(at);
            let b = four_cells(at + 4u);
            sum = sum_along(at + 4u, sum_along(at, sum, a), b);
        }
        for (var x = CELL_COLUMNS / 8u * 8u; x < CELL_COLUMNS; x++) {
            sum += cells[row + x];
            cells[row + x] = sum;
        }
    }
    if LBP == 0u && THREADS - 1u - thread < tile.rows {
        slide_squares(THREADS - 1u - thread);
    }
    cells_barrier();
}

// Returns a pixel of the row that starts `offset` bytes after word `first`.
fn level_pixel(first: u32, x: u32, offset: u32) -> u32 {
    return (level_words[first + x / 4u + offset / 4u] >> ((x & 3u) * 8u)) & 255u;
}

// Returns rows `y` to `y + 3` of a pixel column. Rows past the end of the tile repeat its last row.
fn four_pixels(x: u32, y: u32) -> vec4<u32> {
    let first = tile.first_word;
    let at = min(y + vec4(0u, 1u, 2u, 3u), vec4(tile.pixel_rows - 1u)) * (4u * tile.pitch);
    return vec4(level_pixel(first, x, at.x), level_pixel(first, x, at.y), level_pixel(first, x, at.z), level_pixel(first, x, at.w));
}

// Adds a pair of rows to a column's sums of pixels and of squares, and returns those sums.
//
// A row of windows needs the squares between its top and its bottom border. So the sum so far is stored at the top
// border, and is replaced with the difference just above the bottom one.
fn sum_down(x: u32, pair: u32, sums: vec2<u32>, terms: vec2<u32>) -> vec2<u32> {
    let upper = sums + vec2(terms.x, terms.x * terms.x);
    let lower = upper + vec2(terms.y, terms.y * terms.y);
    let above = tile.first_cell + x + 1u + pair * ROW_PAIR;
    if 2u * pair < tile.pixel_rows { cells[above + row_offset(1u)] = upper.x; }
    if 2u * pair + 1u < tile.pixel_rows { cells[above + row_offset(2u)] = lower.x; }
    let ending = pair - (WINDOW_HEIGHT - 2u) / 2u;
    if LBP == 0u && pair < ROWS { cells[square_row(pair) + x] = upper.y; }
    if LBP == 0u && ending < ROWS {
        cells[square_row(ending) + x] = select(upper.y, lower.y, WINDOW_HEIGHT % 2u == 1u) - cells[square_row(ending) + x];
    }
    return lower;
}

// Turns the columns' squares of a row of windows into each window's sum of squares.
fn slide_squares(row: u32) {
    var sum = 0u;
    for (var x = 1u; x < WINDOW_WIDTH - 2u; x++) { // unroll 7
        sum += cells[square_row(row) + x];
    }
    for (var x = 0u; x < TILE_WIDTH; x += 4u) { // unroll 2
        let leaving = four_cells(square_row(row) + x + 1u);
        let entering = four_cells(square_row(row) + x + WINDOW_WIDTH - 2u);
        sum = sum_along(factor_row(row) + x, sum, entering - vec4(0u, leaving.xyz)) - leaving.w;
    }
}

fn four_cells(at: u32) -> vec4<u32> {
    return vec4(cells[at], cells[at + 1u], cells[at + 2u], cells[at + 3u]);
}

// Stores the running sums of four terms, and returns the last.
fn sum_along(at: u32, sum: u32, terms: vec4<u32>) -> u32 {
    let half = sum + terms.x + terms.y;
    cells[at] = sum + terms.x;
    cells[at + 1u] = half;
    cells[at + 2u] = half + terms.z;
    cells[at + 3u] = half + terms.z + terms.w;
    return half + terms.z + terms.w;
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
