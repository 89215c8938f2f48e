//! Draws a view away from the window, at any size and in either theme, with the same code that draws it on screen.

mod offscreen;

use anyhow::{Context, Result};
use eframe::egui::{self, Pos2, RawInput, Rect, Theme, ViewportId, vec2};
use haarscope_core::analysis::Level;
use image::RgbImage;

pub use self::offscreen::Gpu;
use self::offscreen::Offscreen;
use super::{
    analysis::analyzer::Analyzer,
    model::{
        session::Session,
        slide::{Scene, SlideOptions},
        view_state::SweepState,
    },
    ui,
};

/// A slide is laid out as a window of at least this size would be, and is then enlarged.
const LAYOUT_SIZE: egui::Vec2 = vec2(960.0, 720.0);
/// The layout grows to this height if its panel needs that. Beyond it, the text would be too small to read.
const TALLEST_LAYOUT: f32 = 1300.0;
/// egui needs a few passes to settle a layout, and a large picture's tiles take more.
const LEAST_PASSES: usize = 3;
const MOST_PASSES: usize = 40;

/// The animation's frames a second.
pub const SWEEP_RATE: f64 = 10.0;
/// The animation steps window by window for `SLOW_FRAMES`, then speeds up until `SCAN_FRAMES`, and then merges the hits.
pub const SWEEP_FRAMES: u64 = 100;
const SLOW_FRAMES: u64 = 20;
const SCAN_FRAMES: u64 = 75;

pub struct Slide {
    ctx: egui::Context,
    session: Session,
    options: SlideOptions,
    offscreen: Offscreen,
    layout_size: egui::Vec2,
}

impl Slide {
    /// Searches the scene's picture again, so that all its textures are the slide's own.
    pub fn new(scene: &Scene, options: SlideOptions, gpu: Gpu) -> Result<Self> {
        let offscreen = Offscreen::new(gpu, options.size)?;
        let ctx = egui::Context::default();
        ui::theme::install(&ctx);
        ctx.add_font_provider(std::sync::Arc::new(egui_system_font_provider::SystemFontProvider::new()));
        ctx.set_theme(if options.is_dark { Theme::Dark } else { Theme::Light });
        let result = Analyzer::new(&ctx, None).analyze(0, Some(scene.picture.clone()), scene.request.clone())?;
        let session = Session::of_scene(scene, result.context("there is no picture")?);
        Ok(Self { ctx, session, options, offscreen, layout_size: LAYOUT_SIZE })
    }

    pub fn still(&mut self) -> Result<RgbImage> {
        self.draw(0.0)
    }

    /// Draws a frame of the sweep's animation. They must be drawn in order.
    pub fn sweep_frame(&mut self, index: u64) -> Result<RgbImage> {
        let scan = self
            .session
            .result
            .as_ref()
            .and_then(|result| result.cascade_scan())
            .context("only a cascade has a sweep")?;
        let windows = scan.report.levels().iter().map(Level::windows).sum::<usize>() as f64;
        let slow_windows = (SLOW_FRAMES as f64).min(windows);
        let position = match index {
            ..SLOW_FRAMES => (index as f64).min(windows),
            SCAN_FRAMES.. => windows,
            _ => {
                let share = (index - SLOW_FRAMES) as f64 / (SCAN_FRAMES - SLOW_FRAMES) as f64;
                slow_windows * (windows / slow_windows.max(1.0)).powf(share.sqrt())
            }
        };
        let elapsed = index as f64 / SWEEP_RATE;
        self.session.views.sweep = SweepState { position, elapsed, is_paused: true, ..SweepState::default() };
        self.draw(elapsed)
    }

    fn draw(&mut self, time: f64) -> Result<RgbImage> {
        let pixels = vec2(self.options.size[0] as f32, self.options.size[1] as f32);
        let mut scale = 1.0;
        let mut shapes = Vec::new();
        let mut steady_passes = 0;
        for _ in 0..MOST_PASSES {
            scale = (pixels / self.layout_size).min_elem();
            let mut input = RawInput {
                screen_rect: Some(Rect::from_min_size(Pos2::ZERO, pixels / scale)),
                time: Some(time),
                predicted_dt: SWEEP_RATE.recip() as f32 / LEAST_PASSES as f32,
                ..RawInput::default()
            };
            input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
            let mut panel_height = 0.0;
            let mut output =
                self.ctx.run_ui(input, |ui| panel_height = ui::draw_slide(ui, &self.session, self.options.has_panel));
            let needed_height = panel_height.min(TALLEST_LAYOUT).ceil();
            steady_passes = if needed_height > self.layout_size.y { 0 } else { steady_passes + 1 };
            self.layout_size.y = self.layout_size.y.max(needed_height);
            let is_settled = steady_passes >= LEAST_PASSES && output.textures_delta.set.is_empty();
            self.offscreen.update_textures(&mut output.textures_delta);
            shapes = output.shapes;
            if is_settled {
                break;
            }
        }
        self.offscreen.paint(&self.ctx.tessellate(shapes, scale), scale)
    }
}
