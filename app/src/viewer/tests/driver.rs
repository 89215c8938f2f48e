//! Runs the viewer in egui's test harness, and operates it as a user does.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use eframe::{
    egui::{self, Pos2, accesskit::Role},
    egui_wgpu::{RenderState, RendererOptions, WgpuSetup},
};
use egui_kittest::{Harness, HarnessBuilder, kittest::Queryable, wgpu::WgpuTestRenderer};
use haarscope_core::{Backend, Rect};
use haarscope_jobs::settings::Settings;
use haarscope_media::source::Input;
use image::DynamicImage;

use crate::viewer::{
    analysis::result::FrameResult,
    app::{Machine, Message, Start, Viewer},
    geometry::to_vector,
    model::{command::Command, session::Session, stored::Stored, view::View},
};

/// The astronaut's face at the default settings, as OpenCV gives it.
pub const FACE: Rect = Rect::new(177, 66, 95, 95);

pub struct Driver {
    pub harness: Harness<'static, Viewer>,
    folder: tempfile::TempDir,
    /// The longest time that one UI frame has taken while the driver waited.
    pub longest_frame: Duration,
}

pub fn astronaut() -> DynamicImage {
    image::load_from_memory(haarscope_assets::SAMPLES[0].bytes).unwrap()
}

pub fn render_state() -> RenderState {
    egui_kittest::wgpu::create_render_state(egui_kittest::wgpu::default_wgpu_setup(), RendererOptions::default())
}

pub fn rects(result: &FrameResult) -> Vec<Rect> {
    result.found.iter().map(|found| found.rect).collect()
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Driver {
    /// Starts on the photo of the astronaut, and waits for its result.
    pub fn new() -> Self {
        Self::with_arguments(vec![crate::viewer::samples::sample(0)])
    }

    pub fn with_arguments(inputs: Vec<Input>) -> Self {
        let mut stored = Stored::default();
        stored.settings.compute.backend = Backend::Cpu;
        Self::start(stored, inputs, Vec::new())
    }

    /// Starts as if the command line had named a preset, so that photos open on that of the settings.
    pub fn start(stored: Stored, inputs: Vec<Input>, devices: Vec<haarscope_core::Device>) -> Self {
        Self::launch(stored, Start { inputs, labels: None, has_preset: true, has_detector: false }, devices, None)
    }

    /// Starts as `haarscope` with no arguments does.
    pub fn welcomed(mut stored: Stored) -> Self {
        stored.settings.compute.backend = Backend::Cpu;
        Self::launch(
            stored,
            Start { inputs: Vec::new(), labels: None, has_preset: false, has_detector: false },
            Vec::new(),
            None,
        )
    }

    /// Starts on the photo of the astronaut, with a graphics device to draw slides on.
    pub fn with_gpu() -> Self {
        let mut stored = Stored::default();
        stored.settings.compute.backend = Backend::Cpu;
        let start = Start {
            inputs: vec![crate::viewer::samples::sample(0)],
            labels: None,
            has_preset: true,
            has_detector: false,
        };
        Self::launch(stored, start, Vec::new(), Some(render_state()))
    }

    /// Starts as the real window does, and paints on the device that the detector shares.
    pub fn painting(stored: Stored, input: Input) -> Self {
        let mut setup = egui_kittest::wgpu::default_wgpu_setup();
        if let WgpuSetup::CreateNew(setup) = &mut setup {
            setup.device_descriptor = Arc::new(haarscope_core::interop::device_descriptor);
        }
        let window = egui_kittest::wgpu::create_render_state(setup, RendererOptions::default());
        let builder = Harness::builder().renderer(WgpuTestRenderer::from_render_state(window.clone()));
        let start = Start { inputs: vec![input], labels: None, has_preset: false, has_detector: false };
        Self::build(builder, stored, start, Vec::new(), Some(window))
    }

    fn launch(
        stored: Stored,
        start: Start,
        devices: Vec<haarscope_core::Device>,
        render_state: Option<RenderState>,
    ) -> Self {
        let mut driver = Self::build(Harness::builder(), stored, start, devices, render_state);
        driver.result();
        driver
    }

    fn build(
        builder: HarnessBuilder<Viewer>,
        stored: Stored,
        start: Start,
        devices: Vec<haarscope_core::Device>,
        render_state: Option<RenderState>,
    ) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let examples_folder = folder.path().join("examples");
        let machine =
            Machine { render_state, devices, accepts_dropped_files: true, uses_system_dialogs: false, examples_folder };
        let build = |creation: &mut eframe::CreationContext| Viewer::new(&creation.egui_ctx, machine, stored, start);
        let harness = builder.with_size([1280.0, 720.0]).with_step_dt(1.0 / 60.0).build_eframe(build);
        Self { harness, folder, longest_frame: Duration::ZERO }
    }

    pub fn session(&self) -> &Session {
        self.harness.state().session()
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.harness.state_mut().update([Message::Command(command.into())]);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session().settings().clone();
        change(&mut settings);
        self.send(settings);
    }

    /// Returns a path in the test's own folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn save(&self, name: &str, image: &DynamicImage) -> PathBuf {
        image.save(self.path(name)).unwrap();
        self.path(name)
    }

    /// Saves a grey Y4M clip of 30 frames a second.
    pub fn save_clip(&self, name: &str, frames: &[DynamicImage]) -> PathBuf {
        let mut bytes = format!("YUV4MPEG2 W{} H{} F30:1 Cmono\n", frames[0].width(), frames[0].height()).into_bytes();
        for frame in frames {
            bytes.extend([b"FRAME\n", &frame.to_luma8().into_raw()[..]].concat());
        }
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    /// Draws frames until `is_done` holds. The deadline only turns a hang into a failure.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Session) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(240);
        self.timed_steps(2);
        while !is_done(self.session()) {
            let Session { analysis, inputs, notices, .. } = self.session();
            assert!(Instant::now() < deadline, "{analysis:?} {:?} {notices:?}", inputs.playback.error);
            std::thread::sleep(Duration::from_millis(5));
            self.timed_steps(1);
        }
        self.timed_steps(3);
    }

    fn timed_steps(&mut self, count: usize) {
        for _ in 0..count {
            let start = Instant::now();
            self.harness.step();
            self.longest_frame = self.longest_frame.max(start.elapsed());
        }
    }

    /// Waits for the result that answers the current request.
    #[track_caller]
    pub fn result(&mut self) -> Arc<FrameResult> {
        self.until(|session| {
            !session.analysis.is_busy
                && session.review.is_summed_up()
                && session.result.as_ref().is_some_and(|result| result.request == session.request())
        });
        self.session().result.clone().unwrap()
    }

    /// Clicks the first widget with this label, even if it is scrolled out of sight.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).next().unwrap().click_accesskit();
        self.harness.run_steps(3);
    }

    /// Clicks a view's task, and then the view's own tab.
    #[track_caller]
    pub fn show(&mut self, view: View) {
        self.click(view.task().label());
        self.click(view.label());
    }

    #[track_caller]
    pub fn set(&mut self, slider: &str, value: f64) {
        self.harness.get_by_role_and_label(Role::Slider, slider).set_value_accesskit(value);
        self.harness.run_steps(2);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn drop_files(&mut self, paths: &[&Path]) {
        let handle = |path: &&Path| Arc::new(Dropped(path.to_path_buf())) as egui::DroppedFileHandle;
        self.harness.input_mut().dropped_files.extend(paths.iter().map(handle));
        self.harness.step();
    }

    pub fn open(&mut self, path: &Path) {
        self.drop_files(&[path]);
        self.until(|session| session.input().and_then(Input::path) == Some(path));
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.harness.run_steps(2);
    }

    /// Returns where a frame pixel is on the screen, while the frame is fitted to the canvas.
    pub fn on_screen(&mut self, x: f32, y: f32) -> Pos2 {
        let frame = to_vector(self.result().picture.size());
        let area = self.harness.get_by_label("Canvas").rect();
        area.center() + (egui::vec2(x, y) - frame / 2.0) * ((area.size() - egui::Vec2::splat(24.0)) / frame).min_elem()
    }

    pub fn click_frame(&mut self, x: f32, y: f32) {
        let at = self.on_screen(x, y);
        self.drag(at, at);
    }

    /// Answers the prompt that stands in for the system's file dialog.
    pub fn answer(&mut self, path: &Path) {
        self.until(|session| !session.path_prompts.is_empty());
        self.send(Command::EditPathPrompt(path.to_str().unwrap().to_owned()));
        self.harness.key_press(egui::Key::Enter);
        self.harness.run_steps(2);
    }

    /// Waits for a confirmation or a warning that contains `text`, and returns the whole of it.
    #[track_caller]
    pub fn notice(&mut self, text: &str) -> String {
        let find = |session: &Session| {
            let warnings = session.notices.warnings.iter().map(|warning| &warning.text);
            let confirmation = session.notices.confirmation.iter().map(|(confirmation, _)| confirmation);
            let saved = session.notices.saved.iter().map(|saved| &saved.summary);
            warnings.chain(confirmation).chain(saved).find(|notice| notice.contains(text)).cloned()
        };
        self.until(|session| find(session).is_some());
        find(self.session()).unwrap()
    }

    /// Exports the Hide task's copies into a folder.
    #[track_caller]
    pub fn export_copies(&mut self, folder: &Path) {
        self.click("Export the copies…");
        self.click("Change…");
        self.answer(folder);
        self.click("Export");
    }

    /// Saves an entry of the Export menu, and returns the notice that names the file.
    #[track_caller]
    pub fn export(&mut self, entry: &str, path: &Path) -> String {
        self.click("Export");
        self.harness.get_all_by_label(entry).last().unwrap().click();
        self.answer(path);
        self.notice(path.file_name().unwrap().to_str().unwrap())
    }
}
