//! Drives the real viewer, threads and all, without a window.

mod filters;
mod flows;
mod insight;
mod measure;
mod votes;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use eframe::egui::{self, Pos2, accesskit::Role};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use haarscope_core::{Backend, Rect};
use haarscope_tests::is_available as available;
use image::DynamicImage;

use super::{Viewer, state::State, stored::Stored, work::Shot};
use crate::source::{Input, still};

/// The astronaut's face at the default settings, as OpenCV gives it.
const FACE: Rect = Rect::new(177, 66, 95, 95);

struct Session {
    harness: Harness<'static, Viewer>,
    folder: tempfile::TempDir,
}

fn astronaut() -> DynamicImage {
    still::decode(std::io::Cursor::new(haarscope_assets::SAMPLES[0].bytes)).unwrap()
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

impl Session {
    /// Starts as `haarscope` with no arguments does, and waits for the first shot.
    fn new() -> Self {
        Self::with_arguments(Vec::new())
    }

    fn with_arguments(inputs: Vec<Input>) -> Self {
        let mut stored = Stored::default();
        stored.settings.compute.backend = Backend::Cpu;
        Self::start(stored, inputs)
    }

    fn start(stored: Stored, inputs: Vec<Input>) -> Self {
        let build = |creation: &mut eframe::CreationContext| {
            Viewer::new(&creation.egui_ctx, None, stored, super::Start { inputs, labels: None, has_preset: false })
        };
        let mut harness = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(1.0 / 60.0).build_eframe(build);
        harness.state_mut().chores.system_dialogs = false;
        let mut session = Self { harness, folder: tempfile::tempdir().unwrap() };
        session.shot();
        session
    }

    fn state(&mut self) -> &mut State {
        &mut self.harness.state_mut().state
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn save(&self, name: &str, image: &DynamicImage) -> PathBuf {
        image.save(self.path(name)).unwrap();
        self.path(name)
    }

    /// A grey Y4M clip at 30 frames a second.
    fn save_clip(&self, name: &str, frames: &[DynamicImage]) -> PathBuf {
        let mut bytes = format!("YUV4MPEG2 W{} H{} F30:1 Cmono\n", frames[0].width(), frames[0].height()).into_bytes();
        frames.iter().for_each(|frame| bytes.extend([b"FRAME\n", &frame.to_luma8().into_raw()[..]].concat()));
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    /// Draws frames until `done`. The deadline only turns a hang into a failure.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&State) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        self.harness.run_steps(2);
        while !done(self.state()) {
            let state = self.state();
            assert!(Instant::now() < deadline, "{:?} {:?} {:?}", state.trouble, state.playback.trouble, state.notices);
            std::thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
        self.harness.run_steps(3);
    }

    /// The shot that answers the current request.
    #[track_caller]
    fn shot(&mut self) -> Arc<Shot> {
        self.until(|state| !state.busy && state.shot.as_ref().is_some_and(|shot| shot.request == state.request()));
        self.state().shot.clone().unwrap()
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).next().unwrap().click();
        self.harness.run_steps(3);
    }

    #[track_caller]
    fn set(&mut self, slider: &str, value: f64) {
        self.harness.get_by_role_and_label(Role::Slider, slider).set_value_accesskit(value);
        self.harness.run_steps(2);
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn drop_files(&mut self, paths: &[&Path]) {
        let handle = |path: &&Path| Arc::new(Dropped(path.to_path_buf())) as egui::DroppedFileHandle;
        self.harness.input_mut().dropped_files.extend(paths.iter().map(handle));
        self.harness.step();
    }

    fn open(&mut self, path: &Path) {
        self.drop_files(&[path]);
        self.until(|state| state.input().and_then(Input::path) == Some(path));
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.harness.run_steps(2);
    }

    /// Where a frame pixel is on the canvas, while the frame is fitted to it.
    fn on_screen(&mut self, x: f32, y: f32) -> Pos2 {
        let (area, size) = (self.harness.get_by_label("Canvas").rect(), self.shot().picture.size());
        let frame = egui::vec2(size.width as f32, size.height as f32);
        area.center() + (egui::vec2(x, y) - frame / 2.0) * ((area.size() - egui::Vec2::splat(24.0)) / frame).min_elem()
    }

    fn click_frame(&mut self, x: f32, y: f32) {
        let at = self.on_screen(x, y);
        self.drag(at, at);
    }

    /// Answers the prompt that stands in for the system's file dialog.
    fn answer(&mut self, path: &Path) {
        self.until(|state| state.question.is_some());
        self.state().question.as_mut().unwrap().1 = path.to_str().unwrap().to_owned();
        self.harness.key_press(egui::Key::Enter);
        self.harness.run_steps(2);
    }

    /// Gives the notice that the export ends with.
    fn export(&mut self, item: &str, path: &Path) -> String {
        self.state().notices.clear();
        self.click("Export");
        self.click(item);
        self.answer(path);
        self.until(|state| !state.notices.is_empty());
        self.state().notices[0].text.clone()
    }
}
