//! Makes the small pictures of the steps by which the first search works.

use std::time::Instant;

use anyhow::Result;
use eframe::egui::{self, Color32, ColorImage, TextureHandle, TextureOptions, pos2};
use haarscope_core::{AsFrame, Detector, Size, analysis::Detail};
use haarscope_jobs::settings::{Settings, SizeLimit};
use haarscope_media::source::{Picture, Pixels};
use image::{DynamicImage, Rgb, RgbImage};

use super::{
    confidence::confidence_at,
    heat_map::HeatMap,
    request::upright_scan,
    result::{FirstScan, FrameResult, MethodPictures},
};
use crate::viewer::{colormap, texture};

/// The longer side of each picture.
const SIDE: u32 = 256;
/// A map's cells are larger than that, so that its small peaks show.
const MAP_SIDE: u32 = 128;
/// The integral image is drawn in this many bands.
const BANDS: f32 = 14.0;
/// In a larger picture, the map leaves out the smallest windows, so that it costs no more than at this size.
const MOST_MAPPED_PIXELS: f64 = 2_100_000.0;
/// While a video plays, the map waits this many times as long as it took to make.
const MAP_REST: u32 = 6;

/// Keeps the map, which takes a scan of its own.
#[derive(Default)]
pub struct MethodMaker(Option<KeptMap>);

struct KeptMap {
    image: Pixels,
    settings: Settings,
    classifiers_version: u64,
    next_due: Instant,
    texture: TextureHandle,
}

impl MethodMaker {
    pub fn make(
        &mut self,
        ctx: &egui::Context,
        result: &FrameResult,
        detector: &mut Detector,
        classifiers_version: u64,
        is_playing: bool,
    ) -> Result<MethodPictures> {
        let image = result.picture.image.clone();
        let settings = Settings { min_neighbors: 0, filters: Vec::new(), ..upright_scan(&result.request.settings) };
        let is_current = |kept: &KeptMap| {
            let is_recent = kept.image.is(&image) || is_playing && Instant::now() < kept.next_due;
            is_recent && kept.settings == settings && kept.classifiers_version == classifiers_version
        };
        let kept = match self.0.take().filter(is_current) {
            Some(kept) => kept,
            None => {
                let start = Instant::now();
                let texture = ctx.load_texture("method", map(result, &settings, detector)?, TextureOptions::LINEAR);
                let next_due = Instant::now() + start.elapsed() * MAP_REST;
                KeptMap { image, settings, classifiers_version, next_due, texture }
            }
        };
        let map = self.0.insert(kept).texture.clone();
        let small = if result.picture.time.is_some() {
            reduced(&result.picture)
        } else {
            result.picture.image.thumbnail(SIDE, SIDE)
        };
        if result.cascade_scan().is_none() {
            return Ok(MethodPictures {
                input: texture::upload(ctx, &small, TextureOptions::LINEAR),
                integral: None,
                map,
            });
        }
        let grey = small.as_frame().to_gray();
        let integral = Some(ctx.load_texture("method", integral(&grey), TextureOptions::LINEAR));
        Ok(MethodPictures { input: texture::upload(ctx, &grey.into(), TextureOptions::LINEAR), integral, map })
    }
}

fn fitted(frame: Size, longer_side: u32) -> Size {
    let scale = f64::from(longer_side) / f64::from(frame.width.max(frame.height));
    let side = |length: u32| ((f64::from(length) * scale) as u32).max(1);
    Size::new(side(frame.width), side(frame.height))
}

/// Reduces a video's frame by averaging four of its pixels for each, which costs the same at any size.
fn reduced(picture: &Picture) -> DynamicImage {
    let frame = picture.size();
    let small = fitted(frame, SIDE);
    let source = |at: u32, quarter: u32, from: u32, to: u32| {
        (u64::from(4 * at + quarter) * u64::from(from) / u64::from(4 * to)) as u32
    };
    let pixel = |x, y| {
        let samples = [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(across, down)| {
            picture
                .image
                .rgb_at(source(x, across, frame.width, small.width), source(y, down, frame.height, small.height))
        });
        Rgb([0, 1, 2].map(|channel| (samples.iter().map(|sample| u16::from(sample[channel])).sum::<u16>() / 4) as u8))
    };
    RgbImage::from_fn(small.width, small.height, pixel).into()
}

fn integral(grey: &image::GrayImage) -> ColorImage {
    let total = grey.iter().map(|&level| u32::from(level)).sum::<u32>().max(1);
    let mut sums = vec![0; grey.width() as usize];
    let mut pixels = Vec::with_capacity(grey.len());
    for row in grey.chunks(sums.len()) {
        let mut row_sum = 0;
        for (sum, &level) in sums.iter_mut().zip(row) {
            row_sum += u32::from(level);
            *sum += row_sum;
            pixels.push(colormap::sequential((*sum as f32 / total as f32 * BANDS).ceil() / BANDS));
        }
    }
    ColorImage::new([grey.width() as usize, grey.height() as usize], pixels)
}

fn map(result: &FrameResult, settings: &Settings, detector: &mut Detector) -> Result<ColorImage> {
    let picture = &result.picture;
    let frame = picture.size();
    match &*result.first_scan {
        FirstScan::Cascade(scan) => {
            let window = scan.cascade.window();
            let (least, _) = settings.params().size_range(frame);
            let scale = (frame.area() as f64 / MOST_MAPPED_PIXELS).sqrt();
            let side = |window: u32, least: u32| ((f64::from(window) * scale) as u32).max(least);
            let min_size = SizeLimit::Pixels(side(window.width, least.width), side(window.height, least.height));
            let bounded = Settings { min_size: Some(min_size), ..settings.clone() };
            let params = if bounded.validate().is_ok() { bounded.params() } else { settings.params() };
            let report = detector.analyze(&scan.cascade, picture, &params, Detail::Outcomes)?;
            let stages = scan.cascade.stages().len();
            // Each cell shows the best of many windows, so the colours are kept for the late stages.
            let shade = |passed| colormap::sequential((passed as f32 / stages as f32).powi(3).mul_add(0.9, 0.1));
            Ok(HeatMap::with_cells(&report, frame, stages, None, MAP_SIDE).colored(shade))
        }
        FirstScan::Network(model, _) => {
            let report = detector.analyze_faces(model, picture, &settings.model_params(), Detail::Outcomes)?;
            let size = fitted(frame, MAP_SIDE);
            let cell = frame.width as f32 / size.width as f32;
            let color = |index: u32| {
                let centre = pos2((index % size.width) as f32 + 0.5, (index / size.width) as f32 + 0.5) * cell;
                colormap::sequential(
                    report.passes().iter().map(|pass| confidence_at(pass, None, centre)).fold(0.0, f32::max),
                )
            };
            Ok(ColorImage::new(
                [size.width as usize, size.height as usize],
                (0..size.area() as u32).map(color).collect(),
            ))
        }
        FirstScan::Skipped => Ok(ColorImage::filled([1, 1], Color32::BLACK)),
    }
}
