// Locates a work-group's tile, and builds its integral images. It is part of the `scan` kernel, and a port of
// tile.wgsl, which explains the method.

#define TILE_WIDTH (32 * HALVES)
#define SQUARE_PITCH (CELL_COLUMNS | 1)

#if IN_WORKGROUP
#define cells_barrier() barrier(CLK_LOCAL_MEM_FENCE)
#else
#define cells_barrier() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#endif

typedef struct {
    global const Band *band;
    global const uchar *pixels;
    CELL_SPACE uint *cells;
    uint band_index, x, first_row, step, width, rows, pixel_rows, stride;
} Tile;

Tile find_tile(uint2 place, global const Band *bands, global const uchar *level_pixels, CELL_SPACE uint *cells) {
    Tile tile;
    tile.band_index = place.x & 0xffffu;
    tile.band = bands + tile.band_index;
    tile.x = (place.x >> 16) * TILE_WIDTH;
    tile.first_row = place.y;
    tile.step = tile.band->step;
    tile.width = min(TILE_WIDTH, tile.band->columns * tile.step - tile.x);
    tile.rows = min(ROWS, ((tile.band->rows - place.y) * tile.step + 1) / 2);
    tile.pixel_rows = 2 * tile.rows + WINDOW_HEIGHT - 2;
    tile.stride = 4 * tile.band->pitch;
    tile.pixels = level_pixels + (4 * tile.band->first_word + place.y * tile.step * tile.stride + tile.x);
    tile.cells = cells;
    return tile;
}

// A window's id is its row times TILE_WIDTH, plus its pixel column in the tile.
uint window_row(uint id) {
    return id / TILE_WIDTH;
}

uint window_x(uint id) {
    return id % TILE_WIDTH;
}

uint window_base(uint id) {
    return id + window_row(id) * (ROW_PAIR - TILE_WIDTH);
}

// Returns the entries of a row of windows in the table of contrast factors.
CELL_SPACE uint *factor_row(const Tile *tile, uint row) {
    return tile->cells + FIRST_FACTOR + row * FACTOR_PITCH;
}

// Returns the entries that hold each column's squares for a row of windows.
CELL_SPACE uint *square_row(const Tile *tile, uint row) {
    return tile->cells + TABLE_CELLS + row * SQUARE_PITCH;
}

// Converts a row of the tile into the band's row of windows.
uint band_row(const Tile *tile, uint row) {
    return tile->first_row + row * (3 - tile->step);
}

uint row_offset(uint y) {
    return y * CELL_COLUMNS + y / 2;
}

// Writes the running sums down one column of pixels, and that column's share of each row of windows' squares.
void sum_column(const Tile *tile, uint x) {
    global const uchar *column = tile->pixels + x;
    CELL_SPACE uint *cell = tile->cells + x + 1, *square = square_row(tile, 0) + x;
    uint sum = 0, squares = 0, at = 0, last = (tile->pixel_rows - 1) * tile->stride;
    cell[0] = 0;
#pragma unroll 1
    for (uint y = 0; y < tile->pixel_rows; y += 8, cell += row_offset(8), square += 4 * SQUARE_PITCH) {
        uint terms[8];
#pragma unroll
        for (uint i = 0; i < 8; i++, at = min(at + tile->stride, last)) terms[i] = column[at];
#pragma unroll
        for (int i = 0; i < 8; i++) {
            sum += terms[i];
            squares += terms[i] * terms[i];
            if (y + i < tile->pixel_rows) cell[row_offset(i + 1)] = sum;
            int top = i - (int)(WINDOW_HEIGHT - 2), pitch = SQUARE_PITCH;
            if (!LBP && i % 2 == 0 && y + i < 2 * ROWS) square[i / 2 * pitch] = squares;
            if (!LBP && top % 2 == 0 && y + top < 2 * ROWS) square[top / 2 * pitch] = squares - square[top / 2 * pitch];
        }
    }
}

// Turns the columns' shares of a row of windows into each window's sum of squares.
void slide_squares(const Tile *tile, uint row) {
    CELL_SPACE uint *squares = square_row(tile, row), *sums = factor_row(tile, row);
    uint sum = 0;
#pragma unroll 7
    for (int x = 1; x < WINDOW_WIDTH - 2; x++) sum += squares[x];
#pragma unroll 8
    for (int x = 0; x < TILE_WIDTH; x++) {
        sum += squares[x + (int)WINDOW_WIDTH - 2];
        uint leaving = squares[x + 1];
        sums[x] = sum;
        sum -= leaving;
    }
}

// Builds the upright integral image, and puts each window's sum of squares in the table of factors.
void build_integral(const Tile *tile, uint thread) {
    for (uint x = thread; x < CELL_COLUMNS - 1; x += THREADS) sum_column(tile, x);
    cells_barrier();
    uint even_rows = tile->pixel_rows / 2 + 1;
    for (uint index = thread; index <= tile->pixel_rows; index += THREADS) {
        CELL_SPACE uint *row = tile->cells + row_offset(index < even_rows ? 2 * index : 2 * (index - even_rows) + 1);
        uint sum = 0;
        row[0] = 0;
#pragma unroll 8
        for (int x = 1; x < CELL_COLUMNS; x++) row[x] = sum += row[x];
    }
    if (!LBP && THREADS - 1 - thread < tile->rows) slide_squares(tile, THREADS - 1 - thread);
    cells_barrier();
}

// Returns the sum of the pixels of row `y - 1` that lie left of column `x`.
uint row_prefix(const Tile *tile, uint x, uint y) {
    return tile->cells[row_offset(y) + x] - tile->cells[row_offset(y - 1) + x];
}

// Builds the tilted integral image, from the row prefixes along each triangle's right edge minus those along its left
// edge.
void build_tilted(const Tile *tile, uint thread) {
    CELL_SPACE uint *tilted = tile->cells + TABLE_CELLS;
    for (uint start = thread; start < CELL_COLUMNS; start += THREADS) {
        uint x = start, sum = 0;
        tilted[x] = 0;
        for (uint y = 1; y <= tile->pixel_rows; y++) {
            x = (x == 0 ? CELL_COLUMNS : x) - 1;
            tilted[row_offset(y) + x] = sum += row_prefix(tile, x, y);
        }
    }
    cells_barrier();
    for (uint start = thread; start < CELL_COLUMNS; start += THREADS) {
        uint x = start, sum = 0;
        for (uint y = 1; y <= tile->pixel_rows; y++) {
            sum += row_prefix(tile, x, y);
            x = x + 1 == CELL_COLUMNS ? 0 : x + 1;
            tilted[row_offset(y) + x] -= sum;
        }
    }
    cells_barrier();
}

// Returns the sum of the window without its one-pixel border, which is the area whose contrast is measured.
uint inset_sum(const Tile *tile, uint base) {
    uint top = row_offset(1), bottom = row_offset(WINDOW_HEIGHT - 1);
    uint4 corners = (uint4)(top + 1, top + WINDOW_WIDTH - 1, bottom + 1, bottom + WINDOW_WIDTH - 1);
    return rect_sum(tile->cells + base, corners);
}
