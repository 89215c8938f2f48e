// Locates a work-group's tile, and builds its integral images. It is part of the `scan` kernel, and a port of
// tile.wgsl, which explains the method.

#define TILE_WIDTH (32 * HALVES)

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

// A window's id is made of its row, its half of the tile (`side`), and the memory bank of its top-left integral entry.
uint window_id(uint row, uint side, uint bank) {
    return row * TILE_WIDTH + side * 32 + bank;
}

uint window_row(uint id) {
    return id / TILE_WIDTH;
}

uint window_x(uint id) {
    return ((id - window_row(id) * ROW_PAIR) & 31) + (id & (TILE_WIDTH - 32));
}

uint window_base(uint id) {
    return window_row(id) * ROW_PAIR + window_x(id);
}

// Converts a row of the tile into the band's row of windows.
uint band_row(const Tile *tile, uint row) {
    return tile->first_row + row * (3 - tile->step);
}

uint row_offset(uint y) {
    return y * CELL_COLUMNS + y / 2;
}

// Builds the upright integral image of the pixels, or of their squares. It sums down the columns, then along the rows.
void build_integral(const Tile *tile, uint thread, bool squared) {
    for (uint x = thread; x < CELL_COLUMNS - 1; x += THREADS) {
        global const uchar *pixel = tile->pixels + x;
        CELL_SPACE uint *cell = tile->cells + x + 1;
        uint sum = 0;
        cell[0] = 0;
        // Rows are loaded in batches of 16, so that the loads overlap.
        for (uint y = 0; y < tile->pixel_rows; y += 16, cell += row_offset(16)) {
            uint terms[16];
#pragma unroll
            for (uint i = 0; i < 16; i++) terms[i] = pixel[min(y + i, tile->pixel_rows - 1) * tile->stride];
#pragma unroll
            for (uint i = 0; i < 16; i++) {
                sum += squared ? terms[i] * terms[i] : terms[i];
                if (y + i < tile->pixel_rows) cell[row_offset(i + 1)] = sum;
            }
        }
    }
    cells_barrier();
    // Threads take the even rows first and then the odd ones, because rows of the same parity start in different banks.
    uint even_rows = tile->pixel_rows / 2 + 1;
    for (uint index = thread; index <= tile->pixel_rows; index += THREADS) {
        CELL_SPACE uint *row = tile->cells + row_offset(index < even_rows ? 2 * index : 2 * (index - even_rows) + 1);
        uint sum = 0;
        row[0] = 0;
        for (uint x = 1; x < CELL_COLUMNS; x++) row[x] = sum += row[x];
    }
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
uint inset_sum(const Tile *tile, uint id) {
    uint top = row_offset(1), bottom = row_offset(WINDOW_HEIGHT - 1);
    uint4 corners = (uint4)(top + 1, top + WINDOW_WIDTH - 1, bottom + 1, bottom + WINDOW_WIDTH - 1);
    return rect_sum(tile->cells + window_base(id), corners);
}
