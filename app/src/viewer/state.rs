//! All that the UI thread knows. Every frame is drawn afresh from it.

use std::{
    collections::HashMap,
    ops::Range,
    sync::Arc,
    time::{Duration, Instant},
};

use haarscope_core::Device;

use super::{
    canvas::Zoom,
    chores::{CameraEntry, Film, Question},
    command::Command,
    player::{Playback, Player},
    stored::Stored,
    views::{self, View},
    work::{Extra, Request, Shot},
};
use crate::{settings::Settings, source::Input};

#[derive(Debug)]
pub struct Notice {
    pub text: String,
    /// When it goes away by itself, if it does.
    pub until: Option<Instant>,
}

#[derive(Default)]
pub struct State {
    pub stored: Stored,
    pub commands: Vec<Command>,

    pub inputs: Arc<[Input]>,
    pub selected: usize,
    pub player: Option<Player>,
    pub playback: Playback,
    /// The newest finished frame, with all that was found in it.
    pub shot: Option<Arc<Shot>>,
    /// Whether the worker has something newer than the shot in hand.
    pub busy: bool,
    /// Whether anything was found, for each frame of the video that has been scanned with these settings.
    pub marks: Vec<Option<bool>>,
    pub films: HashMap<usize, Film>,
    pub films_in_view: Range<usize>,
    pub devices: Vec<Device>,
    pub cameras: Option<Vec<CameraEntry>>,

    pub keeping_up: super::keeping_up::KeepingUp,

    pub view: View,
    pub views: views::Memory,
    pub zoom: Zoom,
    pub welcome: bool,
    pub can_drop: bool,
    pub panels_hidden: bool,
    pub help_open: bool,
    /// The size limit that is being dragged, in frame pixels.
    pub size_preview: Option<u32>,
    /// Asked in the window when the system has no file dialog.
    pub question: Option<(Question, String)>,
    /// The users' kernels that were switched on in a file, and wait for the user's consent.
    pub held_back: Vec<usize>,
    /// The settings file last opened or saved, and what it holds.
    pub settings_file: Option<(std::path::PathBuf, Settings)>,
    /// While its key is held, the picture is shown without its filters.
    pub shows_original: bool,
    /// Why the worker could not scan.
    pub trouble: Option<String>,
    pub notices: Vec<Notice>,
    /// What was on screen when an export was asked for. A video plays on while the dialog is open.
    pub export_subject: Option<(Arc<Shot>, Input)>,
    /// What a running export has done so far.
    pub export_progress: Option<String>,
    pub longest_frame: Duration,
}

impl State {
    pub fn new(stored: Stored) -> Self {
        Self { stored, can_drop: true, ..Self::default() }
    }

    pub fn input(&self) -> Option<&Input> {
        self.inputs.get(self.selected)
    }

    pub fn is_camera(&self) -> bool {
        matches!(self.input(), Some(Input::Camera(_)))
    }

    pub fn is_moving(&self) -> bool {
        self.playback.is_moving || self.is_camera()
    }

    pub fn is_playing(&self) -> bool {
        self.is_moving() && self.playback.is_playing
    }

    pub fn is_mirrored(&self) -> bool {
        self.is_camera() && self.stored.mirror_camera
    }

    /// For trouble and fallbacks, which stay until they are dismissed.
    pub fn notify(&mut self, text: String) {
        self.show(Notice { text, until: None });
    }

    /// For what went as the user expects.
    pub fn confirm(&mut self, text: String) {
        self.show(Notice { text, until: Some(Instant::now() + Duration::from_secs(6)) });
    }

    fn show(&mut self, notice: Notice) {
        self.notices.retain(|old| old.text != notice.text && old.until.is_none());
        self.notices.push(notice);
        self.notices.drain(..self.notices.len().saturating_sub(3));
    }

    /// Switches off the users' kernels in settings that came from a file, and asks about them.
    pub fn hold_back_kernels(&mut self) {
        let steps = self.stored.settings.filters.iter_mut().enumerate();
        self.held_back = steps
            .filter_map(|(index, step)| (step.is_program() && std::mem::take(&mut step.enabled)).then_some(index))
            .collect();
    }

    /// What the worker should be doing for the current view.
    pub fn request(&self) -> Request {
        let views = &self.views;
        let extra = match self.view {
            View::Picture | View::Cascade | View::Labels => Extra::Nothing,
            View::Integrals => Extra::Integrals { table: views.integrals.table, detrend: views.integrals.detrend },
            View::Pyramid => Extra::Level(views.pyramid_level),
            View::Heat => Extra::Heat(views.heat.level),
            View::Inspect => {
                // Trying other settings takes several scans, so the verdict is shown first.
                let probe = views.inspect.probe;
                let answers = |shown: &Request| {
                    shown.settings == self.stored.settings
                        && matches!(shown.extra, Extra::Inspect { probe: old, .. } if old == probe)
                };
                Extra::Inspect {
                    probe,
                    try_settings: !self.is_playing() && self.shot.as_ref().is_some_and(|shot| answers(&shot.request)),
                }
            }
            View::Sweep => Extra::Outcomes,
            View::Filters => Extra::Filtered { channel: views.filters.channel },
        };
        let mut settings = self.stored.settings.clone();
        // The filter view has the original at hand.
        if self.shows_original && self.view != View::Filters {
            settings.filters.clear();
        }
        Request { settings, extra }
    }
}
