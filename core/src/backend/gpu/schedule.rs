//! Divides a plan into work for a GPU.
//!
//! A piece is as much of the plan as fits the device's buffers and one submission's time. It holds bands, each of which is some rows of
//! one level. A band is divided twice: into blocks for the workgroups of the `pyramid` kernel, and into tiles for those
//! of the `scan` kernel.

use std::{ops::Range, sync::Arc};

use bytemuck::{Pod, Zeroable};

use super::tile_shape::TileShape;
use crate::{
    Error, Frame, PixelFormat, Result,
    plan::{Plan, Steps},
};

/// The width and height of the block of level pixels that one workgroup of the `pyramid` kernel computes.
const BLOCK: (u32, u32) = (128, 32);
/// The most level pixels in one piece. The pyramid of a 4K frame takes 48 MB, so it fits in one.
const PYRAMID_BYTES: usize = 64 << 20;
/// In the worst case, a window writes both a depth and a hit to the output buffer.
const OUTPUT_BYTES_PER_WINDOW: usize = 20;

/// Some consecutive rows of one level's windows, in the form that the kernels read. `band.wgsl` describes the fields.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Band {
    source_start: u32,
    source_stride: u32,
    channels: u32,
    first_weight: u32,
    last_x: u32,
    last_y: u32,
    rotated: u32,
    column_taps: u32,
    row_taps: u32,
    pub width: u32,
    pub height: u32,
    pub first_word: u32,
    pub pitch: u32,
    step: u32,
    pub columns: u32,
    rows: u32,
    first_fail: u32,
    fail_pitch: u32,
    first_window: u32,
}

/// Where a frame lies in the source buffer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Placement {
    start: usize,
    stride: usize,
    format: PixelFormat,
}

impl Placement {
    /// Yields the placement of each frame. Uploaded frames lie end to end without padding, and `resident` ones keep
    /// their own stride.
    pub fn all<'a>(frames: &'a [Frame], resident: bool) -> impl Iterator<Item = Self> + 'a {
        frames.iter().scan(0, move |next, frame| {
            let start = *next;
            let stride = if resident { frame.stride } else { frame.row_bytes() };
            *next += stride * frame.size().height as usize;
            Some(Self { start, stride, format: frame.format() })
        })
    }
}

/// The work of one batch of commands. Pieces and their bands are in the same order as the plan's windows.
#[derive(Default)]
pub(super) struct Piece {
    pub bands: Vec<Band>,
    /// For each band, the index of its row in the plan, and its first row of windows within that level.
    pub origins: Vec<(usize, u32)>,
    /// The bands' taps, then the blocks, then the tiles. A block or a tile is `[band | column << 16, first row]`.
    pub places: Vec<[u32; 2]>,
    pub first_block: u32,
    pub first_tile: u32,
    pub pyramid_words: usize,
    pub fail_words: usize,
    pub windows: usize,
}

/// The pieces of a plan. It can be reused for any job with the same plan, tile shape and placements.
pub(super) struct Schedule {
    pub plan: Arc<Plan>,
    pub shape: TileShape,
    pub placements: Vec<Placement>,
    /// The most windows in a piece, unless one row has more. It keeps each submission short.
    pub piece_windows: usize,
    pub pieces: Vec<Piece>,
}

impl Schedule {
    pub fn new(
        plan: Arc<Plan>,
        shape: TileShape,
        placements: Vec<Placement>,
        buffer_bytes: usize,
        piece_windows: usize,
    ) -> Result<Self> {
        // Room is left at the end, because the last tile of a piece may read up to one tile row past its pixels.
        let most_words = (PYRAMID_BYTES.min(buffer_bytes) / 4).saturating_sub(shape.cell_columns() as usize);
        let most_windows = buffer_bytes.saturating_sub(64) / OUTPUT_BYTES_PER_WINDOW;
        let mut pieces = Vec::new();
        let mut piece = Piece::default();
        for (index, row) in plan.rows.iter().enumerate() {
            let level = row.level;
            let mut first = 0;
            while first < level.rows {
                let pixel_rows = (most_words - piece.pyramid_words) / level.size.width.div_ceil(4) as usize;
                let by_pixels = (pixel_rows + level.step as usize).saturating_sub(plan.window.height as usize)
                    / level.step as usize;
                let by_windows = (most_windows - piece.windows) / level.columns as usize;
                let by_time = piece_windows.saturating_sub(piece.windows) / level.columns as usize;
                let rows = by_pixels
                    .min(by_windows)
                    .min(by_time.max(piece.bands.is_empty().into()))
                    .min((level.rows - first) as usize) as u32;
                if rows > 0 && piece.bands.len() < 1 << 16 {
                    piece.add_band(&plan, &placements, index, first, rows);
                    first += rows;
                } else if piece.bands.is_empty() {
                    let width = level.size.width;
                    return Err(Error::DeviceLimit(format!(
                        "one row of windows, {width} pixels wide, does not fit its buffers"
                    )));
                } else {
                    pieces.push(std::mem::take(&mut piece).with_blocks_and_tiles(&plan, &shape));
                }
            }
        }
        if !piece.bands.is_empty() {
            pieces.push(piece.with_blocks_and_tiles(&plan, &shape));
        }
        Ok(Self { plan, shape, placements, piece_windows, pieces })
    }
}

impl Piece {
    /// Appends `rows` rows of windows, starting at `first_row`, of the plan's row `index`.
    fn add_band(&mut self, plan: &Plan, placements: &[Placement], index: usize, first_row: u32, rows: u32) {
        let row = &plan.rows[index];
        let level = row.level;
        let region = plan.views[row.view].region;
        let rotated = row.grid.is_some();
        let Placement { start, stride, format } = placements[plan.views[row.view].frame];
        let band = Band {
            source_start: (start + region.y as usize * stride + region.x as usize * format.channels()) as u32,
            source_stride: stride as u32,
            channels: format.channels() as u32,
            first_weight: format.gray_weights()[0],
            last_x: region.width - 1,
            last_y: region.height - 1,
            rotated: rotated.into(),
            column_taps: self.places.len() as u32,
            row_taps: if rotated { first_row * level.step } else { self.places.len() as u32 + level.size.width },
            width: level.size.width,
            height: level.pixel_rows(rows, plan.window),
            first_word: self.pyramid_words as u32,
            pitch: level.size.width.div_ceil(4),
            step: level.step,
            columns: level.columns,
            rows,
            first_fail: self.fail_words as u32,
            fail_pitch: (level.columns * level.step).div_ceil(64) * 2,
            first_window: self.windows as u32,
        };
        let taps: &[[u32; 2]] = bytemuck::cast_slice(&plan.taps[row.first_tap..]);
        if rotated {
            self.places.extend_from_slice(&taps[..Steps::default().len()]);
        } else {
            let (columns, rows) = taps.split_at(level.size.width as usize);
            self.places.extend_from_slice(columns);
            self.places.extend_from_slice(&rows[(first_row * level.step) as usize..][..band.height as usize]);
        }
        self.pyramid_words += band.pitch as usize * band.height as usize;
        self.fail_words += band.fail_pitch as usize * rows as usize;
        self.windows += level.columns as usize * rows as usize;
        self.origins.push((index, first_row));
        self.bands.push(band);
    }

    /// Completes the piece by listing the blocks and the tiles that its live windows need.
    fn with_blocks_and_tiles(mut self, plan: &Plan, shape: &TileShape) -> Self {
        // Lists one row of blocks or tiles, each `width` pixels wide. They span the left edges of the live windows in
        // `rows`, and `more` pixels from the last one on. `place` is their first row.
        let across = |index: usize, rows: Range<u32>, width: u32, more: u32, place: u32| {
            let band = &self.bands[index];
            let (row, first) = self.origins[index];
            let live =
                plan.live_columns(&plan.rows[row], first + rows.start.min(band.rows)..first + rows.end.min(band.rows));
            let end = if live.is_empty() { 0 } else { ((live.end - 1) * band.step + more).div_ceil(width) };
            (live.start * band.step / width..end).map(move |x| [index as u32 | x << 16, place])
        };
        let mut places = Vec::new();
        let first_block = self.places.len();
        for (index, band) in self.bands.iter().enumerate() {
            for y in (0..band.height).step_by(BLOCK.1 as usize) {
                let rows = plan.rows[self.origins[index].0].level.rows_over(y..y + BLOCK.1, plan.window);
                places.extend(across(index, rows, BLOCK.0, plan.window.width + band.step - 1, y));
            }
        }
        // The tiles of small levels go first. Tiles that contain objects are slow and are most common there, and
        // starting them early keeps the end of the dispatch short.
        let first_tile = first_block + places.len();
        for (index, band) in self.bands.iter().enumerate().rev() {
            let interleave = 2 / band.step;
            for row in (0..band.rows).filter(|row| row % (shape.rows * interleave) < interleave) {
                places.extend(across(index, row..row + shape.rows * interleave, shape.width(), 1, row));
            }
        }
        // Tiles that a band's edge cuts short go last, for the same reason.
        places[first_tile - first_block..].sort_by_cached_key(|&[head, row]| {
            let band = &self.bands[head as usize & 0xffff];
            let width = shape.width().min(band.columns * band.step - (head >> 16) * shape.width());
            3 * width * shape.rows.min(((band.rows - row) * band.step).div_ceil(2)) < 2 * shape.width() * shape.rows
        });
        self.first_block = first_block as u32;
        self.first_tile = first_tile as u32;
        self.places.extend(places);
        self.pyramid_words += shape.cell_columns() as usize;
        self
    }
}
