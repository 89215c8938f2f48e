//! The desktop viewer.
//!
//! A `player` thread feeds frames to the `work` thread, which turns the newest into a [`Shot`](work::Shot). The UI
//! thread only draws the newest shot: `panels` and `views` read the [`State`] and ask for [`Command`]s.

mod actions;
mod builder;
mod canvas;
mod chores;
mod command;
mod desktop;
mod keeping_up;
mod opening;
mod overlay;
mod panels;
mod player;
mod saving;
mod scoring;
mod sheet;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod theme;
mod views;
mod work;

use std::{sync::Arc, time::Instant};

use anyhow::Result;
use eframe::{
    egui::{self, CentralPanel, Panel},
    egui_wgpu::{RenderState, WgpuSetup},
};

use self::{chores::Chores, command::Command, state::State, stored::Stored, work::Worker};
use crate::{evaluate::truth::Labelled, settings::Settings, source::Input};

struct Viewer {
    state: State,
    worker: Worker,
    chores: Chores,
}

/// What the command line asks to be shown.
pub struct Start {
    pub inputs: Vec<Input>,
    pub labels: Option<Vec<Labelled>>,
    pub has_preset: bool,
}

/// Opens the window. `settings` applies the command line to the stored settings.
pub fn run(start: Start, settings: impl Fn(Settings) -> Result<Settings>) -> Result<()> {
    settings(Settings::default())?;
    desktop::check()?;

    // Listed first, so that every driver has been loaded before any other thread uses one.
    let devices = haarscope_core::devices();
    let icon = eframe::icon_data::from_png_bytes(haarscope_assets::ICON_PNG)?;
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([960.0, 540.0]);
    let mut options =
        eframe::NativeOptions { viewport: viewport.with_app_id("haarscope").with_icon(icon), ..Default::default() };
    if let WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup {
        setup.device_descriptor = Arc::new(haarscope_core::interop::device_descriptor);
    }
    #[cfg(all(unix, not(target_os = "macos")))]
    if desktop::uses_x11() {
        use winit::platform::x11::EventLoopBuilderExtX11;
        options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_x11()));
    }
    let create = |creation: &eframe::CreationContext| {
        let (mut stored, complaint) = Stored::load(creation.storage);
        stored.settings = settings(stored.settings.clone()).or_else(|_| settings(Settings::default()))?;
        let mut viewer = Viewer::new(&creation.egui_ctx, creation.wgpu_render_state.clone(), stored, start);
        viewer.state.devices = devices;
        viewer.state.can_drop = desktop::can_drop();
        complaint.into_iter().for_each(|complaint| viewer.state.notify(complaint));
        Ok(Box::new(viewer) as Box<dyn eframe::App>)
    };
    eframe::run_native("haarscope", options, Box::new(create)).map_err(|error| desktop::explain(&error))
}

impl Viewer {
    fn new(ctx: &egui::Context, window: Option<RenderState>, stored: Stored, start: Start) -> Self {
        theme::install(ctx);
        let mut viewer =
            Self { state: State::new(stored), worker: Worker::start(ctx, window), chores: Chores::new(ctx) };
        viewer.state.views.filters.editor.restore(std::mem::take(&mut viewer.state.stored.drafts));
        // A cascade or a kernel that is named like an input is taken as if it had been dropped on the window.
        let is_alone = start.inputs.len() == 1;
        let is_tool =
            |input: &Input| matches!(input, Input::File(path, None) if opening::Kind::of(path, is_alone).is_some());
        let (tools, inputs): (Vec<_>, Vec<_>) = start.inputs.into_iter().partition(is_tool);
        viewer.chores.sort_out(tools.iter().filter_map(|tool| Some(tool.path()?.to_owned())).collect());
        let welcome = inputs.is_empty() && start.labels.is_none();
        viewer.state.keeping_up.user_has_chosen = start.has_preset;
        let inputs = if welcome { vec![Input::sample(0)] } else { inputs };
        viewer.run(ctx, start.labels.map_or(Command::Open(inputs), |labels| Command::OpenLabels(labels.into())));
        viewer.state.welcome = welcome;
        // Even one's own kernel waits, or one that hangs would hang every later start.
        viewer.state.hold_back_kernels();
        viewer
    }

    fn to_store(&self) -> Stored {
        let mut stored = self.state.stored.clone();
        stored.settings = self.state.keeping_up.users_own(&stored.settings);
        stored.drafts = self.state.views.filters.editor.drafts(&stored.settings.filters);
        stored
    }

    fn draw(&mut self, ui: &mut egui::Ui) {
        let state = &mut self.state;
        if !state.panels_hidden {
            Panel::top("toolbar").frame(theme::bar()).show(ui, |ui| panels::toolbar(ui, state));
            Panel::bottom("status").frame(theme::bar()).show(ui, |ui| panels::status(ui, state));
            Panel::left("controls")
                .frame(theme::side())
                .resizable(false)
                .exact_size(theme::CONTROLS_WIDTH)
                .show(ui, |ui| panels::controls(ui, state));
            Panel::right("details")
                .frame(theme::side())
                .resizable(false)
                .exact_size(theme::DETAILS_WIDTH)
                .show(ui, |ui| views::details(ui, state));
            views::filters::editor(ui, state);
            if state.inputs.len() > 1 {
                Panel::bottom("filmstrip").frame(theme::bar()).show(ui, |ui| panels::filmstrip(ui, state));
            }
            if state.is_moving() {
                Panel::bottom("timeline").frame(theme::bar()).show(ui, |ui| panels::timeline(ui, state));
            }
        }
        CentralPanel::no_frame().frame(egui::Frame::NONE.fill(theme::CANVAS)).show(ui, |ui| {
            let area = ui.max_rect();
            views::canvas(ui, state);
            panels::banners(ui, area, state);
        });
        panels::dialogs(ui.ctx(), state);
    }
}

impl eframe::App for Viewer {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let (start, ctx) = (Instant::now(), ui.ctx().clone());
        self.receive(&ctx);
        self.draw(ui);
        for command in std::mem::take(&mut self.state.commands) {
            self.run(&ctx, command);
            ctx.request_repaint();
        }
        self.send();
        self.state.longest_frame = self.state.longest_frame.max(start.elapsed());
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.to_store().save(storage);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
