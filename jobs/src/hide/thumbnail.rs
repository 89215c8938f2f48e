//! A few mean colours of a frame or of a face, which tell whether it has changed. They identify nobody.

use haarscope_core::{Rect, Sides, TurnedBox, Vec2};
use haarscope_media::source::Pixels;

/// The mean colour of each cell of a grid with `CELLS` columns and rows.
#[derive(Clone, Copy, Debug)]
pub struct Thumbnail<const CELLS: usize>([[[u8; 3]; CELLS]; CELLS]);

/// A thumbnail of a whole frame.
pub type Overview = Thumbnail<12>;
/// A thumbnail of a face, with its hair and a little of what is around it.
pub type Look = Thumbnail<6>;

impl Overview {
    pub fn of_frame(image: &Pixels) -> Self {
        const SAMPLES: usize = 6;
        Self::new(image, Rect::from(image.size()).into(), SAMPLES)
    }
}

impl Look {
    pub fn of_face(image: &Pixels, face: TurnedBox) -> Self {
        const SAMPLES: usize = 4;
        const SURROUNDINGS: f64 = 1.3;
        Self::new(image, TurnedBox { size: face.extent(), angle: 0.0, ..face }.scaled(SURROUNDINGS), SAMPLES)
    }
}

impl<const CELLS: usize> Thumbnail<CELLS> {
    /// Takes `samples` pixels along each side of each cell of an upright area. The image's edge stands for all beyond it.
    fn new(image: &Pixels, area: TurnedBox, samples: usize) -> Self {
        let Sides { width, height } = area.size / (CELLS * samples) as f64;
        let first = area.centre - area.size.to_vec2() / 2.0 + Vec2::new(width, height) / 2.0;
        let size = image.size();
        let mean = |column: usize, row: usize| {
            let mut sums = [0; 3];
            for down in row * samples..(row + 1) * samples {
                let y = ((first.y + down as f64 * height) as u32).min(size.height - 1);
                for across in column * samples..(column + 1) * samples {
                    let x = ((first.x + across as f64 * width) as u32).min(size.width - 1);
                    for (sum, level) in sums.iter_mut().zip(image.rgb_at(x, y)) {
                        *sum += usize::from(level);
                    }
                }
            }
            sums.map(|sum| (sum / samples.pow(2)) as u8)
        };
        Self(std::array::from_fn(|row| std::array::from_fn(|column| mean(column, row))))
    }

    fn cells(&self) -> &[[u8; 3]] {
        self.0.as_flattened()
    }

    fn levels(&self) -> impl Iterator<Item = f64> {
        self.cells().as_flattened().iter().map(|&level| f64::from(level))
    }

    /// Returns the share of the cells in which a channel differs by at least `levels`.
    pub fn changed_share(&self, other: &Self, levels: u8) -> f64 {
        let has_changed = |(a, b): &(&[u8; 3], &[u8; 3])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) >= levels);
        self.cells().iter().zip(other.cells()).filter(has_changed).count() as f64 / self.cells().len() as f64
    }

    /// Returns the mean difference of a channel, in levels.
    pub fn distance(&self, other: &Self) -> f64 {
        self.distance_from_blend(other, other, 0.0)
    }

    /// Returns the distance from the picture that lies `share` of the way from one thumbnail to another.
    pub fn distance_from_blend(&self, from: &Self, to: &Self, share: f64) -> f64 {
        let blend = from.levels().zip(to.levels()).map(|(from, to)| from + (to - from) * share);
        let sum: f64 = self.levels().zip(blend).map(|(own, blend)| (own - blend).abs()).sum();
        sum / self.cells().as_flattened().len() as f64
    }

    /// Returns the correlation of the cells' brightness, which a change of light leaves as it is. A flat one gives 0.
    pub fn correlation(&self, other: &Self) -> f64 {
        let layout = |thumbnail: &Self| {
            let mean = thumbnail.levels().sum::<f64>() / thumbnail.cells().len() as f64;
            thumbnail.0.map(|row| row.map(|cell| cell.map(f64::from).iter().sum::<f64>() - mean))
        };
        let own = layout(self);
        let others = layout(other);
        let dot = |a: &[[f64; CELLS]], b: &[[f64; CELLS]]| {
            a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| a * b).sum::<f64>()
        };
        dot(&own, &others) / (dot(&own, &own) * dot(&others, &others)).sqrt().max(1.0)
    }
}
