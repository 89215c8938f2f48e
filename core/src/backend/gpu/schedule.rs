//! A plan, cut into the blocks and tiles that workgroups take, and into pieces that fit the device's buffers.

use std::{ops::Range, sync::Arc};

use bytemuck::{Pod, Zeroable};

use super::tile_shape::TileShape;
use crate::{
    Error, Frame, PixelFormat, Result,
    plan::{Plan, Steps},
};

/// Level pixels across and down that one workgroup of the `pyramid` kernel makes.
const BLOCK: (u32, u32) = (128, 32);
/// A 4K frame's pyramid takes 48 MB. Larger ones are done a piece at a time.
const PYRAMID_BYTES: usize = 64 << 20;
/// A window can leave a depth and a hit in the output buffer.
const OUTPUT_BYTES_PER_WINDOW: usize = 20;

/// Some consecutive rows of one level's windows: a row of the scale table as the kernels see it.
/// `band.wgsl` describes the fields.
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
    /// The places of `frames`: end to end as an upload leaves them, or at their own stride if they are `resident`.
    pub fn all<'a>(frames: &'a [Frame], resident: bool) -> impl Iterator<Item = Self> + 'a {
        frames.iter().scan(0, move |next, frame| {
            let (start, stride) = (*next, if resident { frame.stride } else { frame.row_bytes() });
            *next += stride * frame.size().height as usize;
            Some(Self { start, stride, format: frame.format() })
        })
    }
}

/// The work of one batch of commands. Pieces, and their bands, follow the plan's order of windows.
#[derive(Default)]
pub(super) struct Piece {
    pub bands: Vec<Band>,
    /// For each band, its row of the plan and its first row of windows there.
    pub origins: Vec<(usize, u32)>,
    /// Taps, then blocks, then tiles. A block or tile is (band | column << 16, first row).
    pub places: Vec<[u32; 2]>,
    pub first_block: u32,
    pub first_tile: u32,
    pub pyramid_words: usize,
    pub fail_words: usize,
    pub windows: usize,
}

pub(super) struct Schedule {
    pub plan: Arc<Plan>,
    pub shape: TileShape,
    pub placements: Vec<Placement>,
    pub pieces: Vec<Piece>,
}

impl Schedule {
    pub fn new(plan: Arc<Plan>, shape: TileShape, placements: Vec<Placement>, buffer_bytes: usize) -> Result<Self> {
        // The last tile of a piece may read one row of its own width past the end.
        let most_words = (PYRAMID_BYTES.min(buffer_bytes) / 4).saturating_sub(shape.cell_columns() as usize);
        let most_windows = buffer_bytes.saturating_sub(64) / OUTPUT_BYTES_PER_WINDOW;
        let (mut pieces, mut piece) = (Vec::new(), Piece::default());
        for (index, row) in plan.rows.iter().enumerate() {
            let (level, mut first) = (row.level, 0);
            while first < level.rows {
                let pixel_rows = (most_words - piece.pyramid_words) / level.size.width.div_ceil(4) as usize;
                let by_pixels = (pixel_rows + level.step as usize).saturating_sub(plan.window.height as usize)
                    / level.step as usize;
                let by_windows = (most_windows - piece.windows) / level.columns as usize;
                let rows = by_pixels.min(by_windows).min((level.rows - first) as usize) as u32;
                if rows > 0 && piece.bands.len() < 1 << 16 {
                    piece.add_band(&plan, &placements, index, first, rows);
                    first += rows;
                } else if piece.bands.is_empty() {
                    let width = level.size.width;
                    return Err(Error::DeviceLimit(format!(
                        "one row of windows, {width} pixels wide, does not fit its buffers"
                    )));
                } else {
                    pieces.push(std::mem::take(&mut piece).cut_up(&plan, &shape));
                }
            }
        }
        pieces.extend((!piece.bands.is_empty()).then(|| piece.cut_up(&plan, &shape)));
        Ok(Self { plan, shape, placements, pieces })
    }
}

impl Piece {
    fn add_band(&mut self, plan: &Plan, placements: &[Placement], index: usize, first_row: u32, rows: u32) {
        let row = &plan.rows[index];
        let (level, region, rotated) = (row.level, plan.views[row.view].region, row.grid.is_some());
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

    /// Lists the blocks and tiles that live windows need.
    fn cut_up(mut self, plan: &Plan, shape: &TileShape) -> Self {
        // The places, `width` pixels apart, that hold the corners of these rows' live windows and `more` pixels.
        let across = |index: usize, rows: Range<u32>, width: u32, more: u32, place: u32| {
            let (band, (row, first)) = (&self.bands[index], self.origins[index]);
            let live =
                plan.live_columns(&plan.rows[row], first + rows.start.min(band.rows)..first + rows.end.min(band.rows));
            let end = if live.is_empty() { 0 } else { ((live.end - 1) * band.step + more).div_ceil(width) };
            (live.start * band.step / width..end).map(move |x| [index as u32 | x << 16, place])
        };
        let (mut places, first_block) = (Vec::new(), self.places.len());
        for (index, band) in self.bands.iter().enumerate() {
            for y in (0..band.height).step_by(BLOCK.1 as usize) {
                let rows = plan.rows[self.origins[index].0].level.rows_over(y..y + BLOCK.1, plan.window);
                places.extend(across(index, rows, BLOCK.0, plan.window.width + band.step - 1, y));
            }
        }
        // Small levels go first: they are where the slow tiles, those with objects in them, are densest.
        let first_tile = first_block + places.len();
        for (index, band) in self.bands.iter().enumerate().rev() {
            let interleave = 2 / band.step;
            for row in (0..band.rows).filter(|row| row % (shape.rows * interleave) < interleave) {
                places.extend(across(index, row..row + shape.rows * interleave, shape.width(), 1, row));
            }
        }
        (self.first_block, self.first_tile) = (first_block as u32, first_tile as u32);
        self.places.extend(places);
        self.pyramid_words += shape.cell_columns() as usize;
        self
    }
}
