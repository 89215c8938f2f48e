//! Opens the viewer in a native window.

use std::sync::Arc;

use anyhow::Result;
use eframe::{
    egui::{ViewportBuilder, ViewportCommand},
    egui_wgpu::WgpuSetup,
};
use haarscope_jobs::settings::Settings;

use super::{
    app::{Machine, Start, Viewer},
    desktop,
    lost_gpu::LossWatch,
    model::stored::Stored,
};

/// Opens the window, and returns when it is closed. `apply_options` applies the command line to the stored settings.
pub fn run(mut start: Start, apply_options: impl Fn(Settings) -> Result<Settings>) -> Result<()> {
    // A mistake on the command line is reported before any window appears.
    start.has_detector = apply_options(Settings::default())?.searches != Settings::default().searches;
    desktop::check()?;

    // Listing the devices loads every driver, which must happen before any other thread uses one.
    let devices = haarscope_core::devices();
    let viewport = ViewportBuilder::default()
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([640.0, 420.0])
        .with_app_id("haarscope")
        .with_icon(eframe::icon_data::from_png_bytes(haarscope_assets::ICON_PNG)?);
    let mut options = eframe::NativeOptions { viewport, ..Default::default() };
    if let WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup {
        setup.device_descriptor = Arc::new(haarscope_core::interop::device_descriptor);
    }
    #[cfg(all(unix, not(target_os = "macos")))]
    if desktop::uses_x11() {
        use winit::platform::x11::EventLoopBuilderExtX11;
        options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_x11()));
    }
    let loss = LossWatch::default();
    loss.silence_its_panics();
    let create = |creation: &eframe::CreationContext| {
        creation.wgpu_render_state.iter().for_each(|window| loss.watch(&window.device));
        desktop::follow_theme(&creation.egui_ctx);
        // Closing the window removes unfinished exports and fetched files.
        let window = creation.egui_ctx.clone();
        crate::exit::on_interruption(move || window.send_viewport_cmd(ViewportCommand::Close))?;
        let mut stored = Stored::load(creation.storage);
        // If the options contradict the stored settings, the options win and the rest returns to the defaults.
        stored.settings = apply_options(stored.settings.clone()).or_else(|_| apply_options(Settings::default()))?;
        let machine = Machine {
            render_state: creation.wgpu_render_state.clone(),
            devices,
            accepts_dropped_files: desktop::accepts_dropped_files(),
            uses_system_dialogs: true,
            examples_folder: eframe::storage_dir("haarscope").unwrap_or_default().join("examples"),
        };
        Ok(Box::new(Viewer::new(&creation.egui_ctx, machine, stored, start)) as Box<dyn eframe::App>)
    };
    let outcome =
        loss.run(|| eframe::run_native("haarscope", options, Box::new(create))).inspect_err(desktop::alert)?;
    outcome.map_err(|error| desktop::explain(&error))
}
