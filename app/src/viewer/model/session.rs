//! Holds all that the window shows. Each frame is drawn afresh from it, and only `app` changes it.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    ops::Range,
    path::PathBuf,
    sync::Arc,
};

use eframe::egui::Pos2;
use haarscope_core::{Device, Rect};
use haarscope_jobs::{
    hide::{Mask, MaskId, STREAM_DELAY},
    settings::{CascadeName, Operation, SearchEntry, Settings, UserKernelSource},
};
use haarscope_media::source::Input;

use super::{
    automatic_preset::AutomaticPreset,
    classifier_choice::{ClassifierKind, RecentClassifiers, with_first_classifier},
    download::DownloadPrompt,
    event::{AnalysisStatus, Camera, Thumbnail},
    export::{ExportDialog, ExportId, ExportProgress, PathPrompt, ReplaceQuestion},
    kernel_editor::KernelEditor,
    labels::Labels,
    notice::Notices,
    playback::Playback,
    preview::Previews,
    review::{Review, ReviewLayout, ReviewedFile},
    slide::Scene,
    stored::Stored,
    training::{Project, Run, Training, cascade_path},
    view::View,
    view_state::{ViewStates, Zoom},
};
use crate::viewer::analysis::{
    masking::Masking,
    request::{Request, ViewRequest},
    result::FrameResult,
};

#[derive(Default)]
pub struct Session {
    /// The settings, and the other choices that survive a restart.
    pub stored: Stored,
    /// The settings file that was last opened or saved, and the settings in it.
    pub settings_file: Option<(PathBuf, Settings)>,
    /// The stored settings, while the welcome sample is searched for faces in their place.
    pub set_aside: Option<Settings>,
    pub automatic_preset: AutomaticPreset,
    pub recent_classifiers: RecentClassifiers,
    /// The names of the known networks whose weights have been found on this computer.
    pub weights_found: Vec<&'static str>,
    /// The question whether to download weights. Nothing is scanned while it is open.
    pub download: Option<DownloadPrompt>,
    pub hardware: Hardware,

    pub inputs: Inputs,
    pub labels: Option<Labels>,
    pub review: Review,
    pub previews: Previews,
    pub training: Training,
    /// The newest frame that has been analysed.
    pub result: Option<Arc<FrameResult>>,
    pub analysis: AnalysisStatus,

    pub window: WindowState,
    pub views: ViewStates,
    pub kernel_editor: KernelEditor,
    /// The indices of the filter steps whose kernels came from a file, and stay off until the user consents.
    pub kernels_awaiting_consent: Vec<usize>,
    /// The prompts that wait for a typed path. The first one is shown.
    pub path_prompts: VecDeque<PathPrompt>,
    pub export_dialog: Option<ExportDialog>,
    pub replace_question: Option<ReplaceQuestion>,
    /// The exports that are running.
    pub exports: BTreeMap<ExportId, ExportProgress>,
    pub notices: Notices,
}

/// What this computer offers.
#[derive(Default)]
pub struct Hardware {
    pub devices: Vec<Device>,
    /// `None` until the cameras have been listed.
    pub cameras: Option<Vec<Camera>>,
    pub accepts_dropped_files: bool,
}

/// The open pictures, videos or camera.
#[derive(Default)]
pub struct Inputs {
    pub all: Arc<[Input]>,
    /// The index of the input on screen.
    pub selected: usize,
    pub playback: Playback,
    /// The frame to pause at as soon as the input, which may still be opening, can seek.
    pub pending_seek: Option<u64>,
    /// The playback speed that the user has chosen, as a multiple of the normal speed.
    pub speed: Option<f64>,
    /// For each frame of the video, whether anything was found in it, or `None` if these settings have not scanned it.
    /// It ends with the last frame that they have scanned.
    pub frames_with_detections: Vec<Option<bool>>,
    /// The filmstrip's entries by the index of their input, or why an input has none.
    pub thumbnails: HashMap<usize, Result<Thumbnail, String>>,
    pub visible_thumbnails: Range<usize>,
}

/// Which parts of the window are open, and where the user is pointing.
#[derive(Default)]
pub struct WindowState {
    pub view: View,
    /// The view that the Explain task showed last, to which it returns.
    pub last_explain_view: Option<View>,
    pub zoom: Zoom,
    /// The frame pixel that is under the pointer.
    pub pointer: Option<Pos2>,
    /// Whether the key that shows the original picture is held down.
    pub shows_original: bool,
    pub shows_welcome: bool,
    pub shows_help: bool,
    /// Whether the search settings are unfolded in a task other than Find, which always has them.
    pub shows_search_panel: bool,
    pub panels_hidden: bool,
}

impl Session {
    pub fn settings(&self) -> &Settings {
        &self.stored.settings
    }

    pub fn classifier_kind(&self) -> ClassifierKind {
        ClassifierKind::of(self.settings())
    }

    /// Returns the input on screen.
    pub fn input(&self) -> Option<&Input> {
        self.inputs.all.get(self.inputs.selected)
    }

    /// Returns the newest result, unless the search was left out of it, as it is in the Hide task.
    pub fn searched_result(&self) -> Option<&Arc<FrameResult>> {
        self.result.as_ref().filter(|result| result.was_searched())
    }

    pub fn is_camera(&self) -> bool {
        matches!(self.input(), Some(Input::Camera(_)))
    }

    /// Whether the Hide task is showing a camera, an address or a pipe, whose faces it hides as they come.
    pub fn hides_live(&self) -> bool {
        self.window.view == View::Hide && self.input().is_some_and(Input::is_live)
    }

    /// Whether the window holds only the hidden live picture, for another program to capture.
    pub fn shows_picture_alone(&self) -> bool {
        self.hides_live() && self.window.panels_hidden
    }

    /// Whether the input is a video or a camera.
    pub fn is_moving(&self) -> bool {
        self.inputs.playback.is_moving || self.is_camera()
    }

    pub fn is_playing(&self) -> bool {
        self.is_moving() && self.inputs.playback.is_playing
    }

    pub fn is_mirrored(&self) -> bool {
        self.is_camera() && self.stored.mirror_camera
    }

    pub fn speed(&self) -> f64 {
        self.inputs.speed.unwrap_or(1.0)
    }

    /// Whether a dialog covers the window, so that keys belong to it.
    pub fn has_dialog(&self) -> bool {
        let asks_about_export = self.export_dialog.is_some() || self.replace_question.is_some();
        asks_about_export
            || !self.path_prompts.is_empty()
            || !self.kernels_awaiting_consent.is_empty()
            || self.download.is_some()
    }

    /// Returns the kernel that the editor shows and whether its step is switched on, if the open step has a kernel.
    pub fn edited_kernel(&self) -> Option<(&UserKernelSource, bool)> {
        let index = self.views.filters.open_step.filter(|_| self.window.view == View::Filters)?;
        let step = self.settings().filters.get(index)?;
        if let Operation::Opencl(kernel) = &step.operation { Some((kernel, step.enabled)) } else { None }
    }

    /// Returns the settings that the Hide task scans with. It shares only the network and the device with Find.
    pub fn hide_settings(&self) -> Settings {
        let network = self.recent_classifiers.network(self.settings());
        let mut settings = self.stored.hide.settings(network, self.settings().compute.clone());
        settings.searches.extend(self.stored.also_hidden.iter().cloned().map(SearchEntry::whole_frame));
        settings
    }

    /// Returns what decides the masks of the input with this index, once it has been surveyed.
    pub fn masking(&self, file: usize) -> Option<Masking> {
        let (survey, edits) = self.review.files.get(file)?.ready()?;
        Some(Masking { survey: survey.clone(), edits: edits.clone(), options: self.stored.hide.masks })
    }

    pub fn masks_on_screen(&self) -> Vec<Mask> {
        let shown = self.masking(self.inputs.selected).zip(self.result.as_ref());
        shown.map(|(masking, result)| masking.masks(result.picture.index)).unwrap_or_default()
    }

    /// Returns the mask that is selected in the box editor, if it is in the frame on screen.
    pub fn selected_mask(&self) -> Option<Mask> {
        let selected = self.review.editor.selected?;
        self.masks_on_screen().into_iter().find(|mask| mask.id == selected)
    }

    /// Returns the selected mask, if it can be split, started or ended at the frame on screen. Only a drawn box can be
    /// stretched to a frame that it is not in.
    pub fn mask_to_trim(&self) -> Option<MaskId> {
        let selected = self.review.editor.selected.filter(|_| self.is_moving())?;
        (matches!(selected, MaskId::Drawn(_)) || self.selected_mask().is_some()).then_some(selected)
    }

    /// Returns the settings that the welcome has set aside, with the filters and the device that are in use now.
    pub fn settings_set_aside(&self) -> Option<Settings> {
        let Settings { filters, compute, .. } = self.settings().clone();
        Some(Settings { filters, compute, ..self.set_aside.clone()? })
    }

    /// Returns the Train task's boxes in the frame on screen, if that frame is labelled.
    pub fn labels_on_screen(&self) -> Option<&Vec<Rect>> {
        self.training.pictures()?.get(&self.training.file_of(self.input()?, &self.result.as_ref()?.original)?)
    }

    /// Whether the strip of the method's steps is unfolded and on screen.
    pub fn shows_method(&self) -> bool {
        self.window.view == View::Find && !self.stored.folds_method && !self.window.panels_hidden
    }

    /// Whether the Hide task shows a grid of faces or of copies in the picture's place.
    pub fn shows_hide_grid(&self) -> bool {
        self.window.view == View::Hide && self.review.layout != ReviewLayout::Picture && !self.hides_live()
    }

    /// Returns the name of the Train task's cascade: the user's, or else that of its folder.
    pub fn trained_name(&self) -> String {
        let Some(Project { folder, .. }) = &self.training.project else { return String::new() };
        let of_folder = || folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.stored.cascade_names.get(&cascade_path(folder)).cloned().unwrap_or_else(of_folder)
    }

    /// Returns the review of the input on screen.
    pub fn reviewed(&self) -> &ReviewedFile {
        &self.review.files[self.inputs.selected]
    }

    /// Returns what a slide of this view is drawn from, once there is a picture.
    pub fn scene(&self, view: View) -> Option<Scene> {
        Some(Scene {
            stored: self.stored.clone(),
            view,
            views: self.views.clone(),
            zoom: self.window.zoom,
            inputs: self.inputs.all.clone(),
            selected: self.inputs.selected,
            picture: self.result.as_ref()?.original.clone(),
            request: match self.request() {
                request if view == View::Sweep => Request { view: ViewRequest::Outcomes, ..request },
                request if view == View::Find => Request { view: ViewRequest::Nothing, ..request },
                request => request,
            },
            labels: self.labels.clone(),
            reviewed: self.reviewed().clone(),
            project: self.training.project.clone(),
            run: self.training.run.clone().map(|run| Run { example: None, ..run }),
        })
    }

    /// Makes the session that draws a scene. `result` answers the scene's request.
    pub fn of_scene(scene: &Scene, result: FrameResult) -> Self {
        let mut review = Review::new(scene.inputs.len());
        review.files[scene.selected] = scene.reviewed.clone();
        Self {
            stored: scene.stored.clone(),
            inputs: Inputs { all: scene.inputs.clone(), selected: scene.selected, ..Inputs::default() },
            labels: scene.labels.clone(),
            review,
            training: Training { project: scene.project.clone(), run: scene.run.clone(), ..Training::default() },
            result: Some(Arc::new(result)),
            window: WindowState { view: scene.view, zoom: scene.zoom, ..WindowState::default() },
            views: scene.views.clone(),
            ..Self::default()
        }
    }

    /// Returns what the analysis thread must compute for the current settings and view.
    pub fn request(&self) -> Request {
        let mut settings = self.settings().clone();
        // The filter view shows the original by moving its wipe, so it needs no scan without the filters.
        if self.window.shows_original && self.window.view != View::Filters {
            settings.filters.clear();
        }
        let views = &self.views;
        let view = match self.window.view {
            View::Find if self.shows_method() => ViewRequest::Method { is_playing: self.is_playing() },
            View::Find | View::Cascade | View::Score => ViewRequest::Nothing,
            View::Hide if self.hides_live() => {
                settings = self.hide_settings();
                let delay = self.stored.hide.delay.unwrap_or(STREAM_DELAY);
                ViewRequest::LiveCopy { options: self.stored.hide.masks, delay, is_playing: self.is_playing() }
            }
            View::Hide => {
                settings = self.hide_settings();
                ViewRequest::HiddenCopy(self.masking(self.inputs.selected))
            }
            View::Train => {
                // The cascade is tried as `detect` would run it by default.
                settings = Settings { compute: settings.compute, ..Settings::default() };
                let Some(path) = self.training.finished_cascade() else {
                    return Request { settings, view: ViewRequest::PictureOnly };
                };
                settings = with_first_classifier(&settings, CascadeName(path).into());
                ViewRequest::Nothing
            }
            View::Inspector => self.inspection_request(&settings),
            View::HeatMap => ViewRequest::HeatMap(views.heat_map.level),
            View::Sweep => ViewRequest::Outcomes,
            View::Pyramid => ViewRequest::PyramidLevel(views.pyramid_level()),
            View::Integrals => ViewRequest::Integrals {
                table: views.integrals.table,
                detrend: views.integrals.detrend,
                is_playing: self.is_playing(),
            },
            View::Confidence => {
                ViewRequest::Confidence { pass: views.confidence.pass, stride: views.confidence.stride }
            }
            View::Compare => {
                // Only the first search runs, so that the two times are for the same job.
                settings.set_searches(settings.searches[..1].to_vec());
                let rival = self.recent_classifiers.switched(&settings, self.classifier_kind().other());
                ViewRequest::Comparison(Box::new(rival))
            }
            View::Filters => ViewRequest::BeforeAndAfter { channel: views.filters.channel },
        };
        Request { settings, view }
    }

    /// A suggestion takes several scans, so it is requested only once the verdict is on screen and the picture is still.
    fn inspection_request(&self, settings: &Settings) -> ViewRequest {
        let Some(probe) = self.views.inspector.probe else { return ViewRequest::Outcomes };
        let has_verdict = self.result.as_ref().is_some_and(|result| {
            result.request.settings == *settings
                && matches!(result.request.view, ViewRequest::Inspection { probe: shown, .. } if shown == probe)
        });
        ViewRequest::Inspection { probe, suggest: has_verdict && !self.is_playing() }
    }
}
