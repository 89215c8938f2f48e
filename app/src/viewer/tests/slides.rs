//! Tests of saving views as slides, and of losing the graphics device.

use std::{fs::File, io::BufReader};

use eframe::egui_wgpu::ScreenDescriptor;
use haarscope_core::Backend;
use haarscope_tests::is_available;
use image::{AnimationDecoder, RgbImage, codecs::gif::GifDecoder};

use super::driver::{Driver, astronaut, render_state};
use crate::viewer::{
    lost_gpu::LossWatch,
    model::{command::Command, export::ExportDialog, slide::SlideOptions, view::View},
    slides::SWEEP_FRAMES,
};

fn mean_red(picture: &RgbImage) -> f64 {
    picture.pixels().map(|pixel| f64::from(pixel[0])).sum::<f64>() / f64::from(picture.width() * picture.height())
}

impl Driver {
    fn save_slide(&mut self, name: &str, options: SlideOptions) {
        self.result();
        self.send(Command::SetExportDialog(Some(ExportDialog::Slide(options))));
        self.harness.run_steps(3);
        self.click("Save…");
        self.answer(&self.path(name));
        assert!(self.notice(name).starts_with("Saved"));
    }

    fn slide(&mut self, name: &str, options: SlideOptions) -> RgbImage {
        self.save_slide(name, options);
        image::open(self.path(name)).unwrap().into_rgb8()
    }
}

#[test]
fn a_view_is_saved_at_any_size_in_either_theme_and_the_sweep_as_an_animation() {
    if !is_available(Backend::Wgpu) {
        return;
    }
    let mut driver = Driver::with_gpu();
    driver.show(View::HeatMap);
    driver.result();
    driver.set("Opacity", 0.0);
    let bare = SlideOptions { size: [700, 700], is_dark: true, has_panel: false, is_animation: false };
    let clear = driver.slide("clear.png", bare);
    assert!(
        clear.dimensions() == (700, 700) && (mean_red(&clear) / mean_red(&astronaut().to_rgb8()) - 1.0).abs() < 0.08
    );
    driver.set("Opacity", 1.0);
    assert!(mean_red(&driver.slide("covered.png", bare)) < 0.9 * mean_red(&clear));

    let light = driver.slide("light.png", SlideOptions { size: [1920, 1080], is_dark: false, has_panel: true, ..bare });
    let panel = image::imageops::crop_imm(&light, 1470, 0, 450, 1080).to_image();
    assert!(light.dimensions() == (1920, 1080) && (200.0..254.0).contains(&mean_red(&panel)), "{}", mean_red(&panel));

    driver.save_slide("sweep.gif", SlideOptions { size: [320, 320], is_animation: true, ..bare });
    let decoder = GifDecoder::new(BufReader::new(File::open(driver.path("sweep.gif")).unwrap())).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    assert!(frames.len() as u64 == SWEEP_FRAMES && frames[0].buffer() != frames[40].buffer());
}

#[test]
fn a_lost_gpu_ends_the_window_with_an_explanation_and_a_bug_stays_a_panic() {
    if !is_available(Backend::Wgpu) {
        return;
    }
    let window = render_state();
    let loss = LossWatch::default();
    loss.watch(&window.device);
    assert!(std::panic::catch_unwind(|| loss.run(|| panic!("a bug"))).is_err());

    let ctx = eframe::egui::Context::default();
    let mut output = ctx.run_ui(Default::default(), |ui| _ = ui.label("Something to draw"));
    output.textures_delta.clear();
    let primitives = ctx.tessellate(output.shapes, 1.0);
    window.device.destroy();
    let _ = window.device.poll(wgpu::PollType::wait_indefinitely());
    let draw = || {
        let mut encoder = window.device.create_command_encoder(&Default::default());
        let screen = ScreenDescriptor { size_in_pixels: [100, 100], pixels_per_point: 1.0 };
        window.renderer.write().update_buffers(&window.device, &window.queue, &mut encoder, &primitives, &screen);
    };
    assert!(loss.run(draw).unwrap_err().to_string().contains("lost its GPU"));
}
