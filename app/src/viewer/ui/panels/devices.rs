//! Draws the choice of backend and device, and how the new device compares with the one before it.

use eframe::egui::Ui;
use haarscope_core::Backend;
use haarscope_jobs::settings::Compute;

use crate::{
    viewer::{
        analysis::result::DeviceComparison,
        model::session::Session,
        ui::{
            theme,
            widgets::{Parameter, hint},
        },
    },
    wording::capitalized,
};

pub fn controls(ui: &mut Ui, session: &Session, compute: &mut Compute) {
    let devices = &session.hardware.devices;
    let threads = compute.threads;
    ui.radio_value(compute, Compute { threads, ..Compute::default() }, "auto")
        .on_hover_text("The best hardware GPU, else the CPU");
    for device in devices {
        let is_alone = devices.iter().filter(|other| other.backend == device.backend).count() == 1;
        let number = (!is_alone).then(|| format!("#{}", device.index));
        let text = number.iter().fold(device.backend.to_string(), |name, number| format!("{name} {number}"));
        let choice = Compute { backend: device.backend, device: number, threads, ..Compute::default() };
        ui.add_enabled_ui(device.problem.is_none(), |ui| {
            ui.radio_value(compute, choice, text).on_hover_text(&device.driver)
        });
        ui.add_space(-6.0);
        ui.indent("about", |ui| hint(ui, device.problem.as_deref().map_or(device.name.clone(), capitalized)));
    }
    if matches!(compute.backend, Backend::Auto | Backend::Cpu) {
        let mut threads = threads as f64;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let parameter = Parameter::new("CPU threads", 0.0..=cores as f64).tooltip("Threads for the cpu backend");
        parameter.default(0.0).zero_is("All").show(ui, &mut threads);
        compute.threads = threads as usize;
    }
    let Some(result) = session.searched_result() else { return };
    if let Some(DeviceComparison { previous_device, previous_ms, current_ms, boxes_agree }) = &result.device_comparison
    {
        let verdict = if *boxes_agree { "The same boxes" } else { "Different boxes" };
        let previous = previous_device.backend;
        let current = result.device.backend;
        let text = format!("{verdict}: {previous_ms:.1} ms on {previous}, {current_ms:.1} ms on {current}");
        ui.colored_label(theme::of(ui).verdict(*boxes_agree), text);
    }
}
