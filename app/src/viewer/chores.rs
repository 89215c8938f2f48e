//! Slow jobs beside detection: dialogs, listings, the filmstrip and exports. Each runs on a thread and sends news.

use std::{
    collections::HashMap,
    ops::Range,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use eframe::egui::{self, TextureHandle, TextureOptions};
use haarscope_core::Detector;

use super::{
    command::{Command, Export},
    opening,
    saving::save,
    sheet,
    work::Shot,
};
use crate::{
    export::{self, Outputs, Treatment, WholeFile},
    pipeline::Finder,
    settings::{CascadeName, Program, Settings},
    source::{Input, Pull, camera, files::Walk},
};

pub enum News {
    Cameras(Vec<CameraEntry>),
    Film(usize, Film),
    Do(Command),
    NoDialog(Question),
    Cascade(CascadeName),
    /// A settings file that was opened, or only saved.
    Settings {
        path: PathBuf,
        settings: Box<Settings>,
        opened: bool,
    },
    Program(Program),
    Progress(Option<String>),
    Notice(String),
    Done(String),
}

pub struct CameraEntry {
    pub info: camera::Info,
    pub modes: Vec<camera::Mode>,
}

/// A file's thumbnail and its number of detections, or why it has none.
pub type Film = Result<(TextureHandle, usize), String>;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Open,
    /// With the path to suggest.
    Export(Export, PathBuf),
}

impl Question {
    pub fn suggestion(&self) -> String {
        if let Self::Export(_, path) = self { path.to_string_lossy().into_owned() } else { String::new() }
    }

    pub fn answer(&self, mut paths: Vec<PathBuf>) -> Option<Command> {
        match self {
            Self::Open => Some(Command::OpenPaths(paths)),
            Self::Export(export, _) => paths.pop().map(|path| Command::Export(*export, path)),
        }
    }

    fn ask_system(&self) -> Option<Vec<PathBuf>> {
        let dialog = rfd::FileDialog::new();
        let Self::Export(export, path) = self else {
            return dialog.set_title("Open pictures, videos, a cascade, labels, settings or a kernel").pick_files();
        };
        let dialog = dialog.set_directory(path.parent().unwrap_or(Path::new(".")));
        let chosen = if *export == Export::Crops {
            dialog.pick_folder()
        } else {
            dialog.set_file_name(path.file_name()?.to_string_lossy()).save_file()
        };
        chosen.map(|path| vec![path])
    }
}

#[derive(Clone)]
struct Outbox(mpsc::Sender<News>, egui::Context);

impl Outbox {
    fn send(&self, news: News) {
        let _ = self.0.send(news);
        self.1.request_repaint();
    }

    fn announce(&self, detector: &mut Detector) {
        super::work::notices(detector).for_each(|notice| self.send(News::Notice(super::theme::sentence(&notice))));
    }
}

/// A thread that fills in the filmstrip for one list of inputs and one set of settings.
struct Filming {
    inputs: Arc<[Input]>,
    settings: Settings,
    wanted: Range<usize>,
    wishes: mpsc::Sender<Vec<usize>>,
    films: mpsc::Receiver<News>,
}

pub struct Chores {
    outbox: Outbox,
    inbox: mpsc::Receiver<News>,
    filming: Option<Filming>,
    export_cancelled: Arc<AtomicBool>,
    pub system_dialogs: bool,
}

impl Chores {
    pub fn new(ctx: &egui::Context) -> Self {
        let (sender, inbox) = mpsc::channel();
        Self {
            outbox: Outbox(sender, ctx.clone()),
            inbox,
            filming: None,
            export_cancelled: Arc::default(),
            system_dialogs: true,
        }
    }

    pub fn news(&self) -> Option<News> {
        self.inbox.try_recv().ok().or_else(|| self.filming.as_ref()?.films.try_recv().ok())
    }

    fn spawn(&self, chore: impl FnOnce(&Outbox) + Send + 'static) {
        let outbox = self.outbox.clone();
        thread::spawn(move || chore(&outbox));
    }

    pub fn list_cameras(&self) {
        let entry = |info: camera::Info| CameraEntry { modes: camera::modes(info.index).unwrap_or_default(), info };
        self.spawn(move |outbox| outbox.send(News::Cameras(camera::list().into_iter().map(entry).collect())));
    }

    /// Where the system has no file dialog, one looks cancelled at once. Then the window asks for a path itself.
    pub fn ask(&self, question: Question) {
        let system_dialogs = self.system_dialogs;
        self.spawn(move |outbox| {
            let start = Instant::now();
            match system_dialogs.then(|| question.ask_system()).flatten() {
                Some(paths) => question.answer(paths).into_iter().for_each(|command| outbox.send(News::Do(command))),
                None if start.elapsed() < Duration::from_millis(400) => outbox.send(News::NoDialog(question)),
                None => {}
            }
        });
    }

    /// Loads the cascades, labels, settings and kernels among `paths`, and opens the rest.
    pub fn sort_out(&self, paths: Vec<PathBuf>) {
        self.spawn(move |outbox| {
            let (mut inputs, is_alone) = (Vec::new(), paths.len() == 1);
            for path in paths {
                match opening::Kind::of(&path, is_alone) {
                    Some(kind) => {
                        outbox.send(kind.load(path).unwrap_or_else(|error| News::Notice(format!("{error:#}"))))
                    }
                    None => {
                        inputs.extend(Walk::default().expand(&path).into_iter().map(|path| Input::File(path, None)))
                    }
                }
            }
            if !inputs.is_empty() {
                outbox.send(News::Do(Command::Open(inputs)));
            }
        });
    }

    /// Only the films in view are made, so a folder of any size opens at once.
    pub fn want_films(
        &mut self,
        inputs: &Arc<[Input]>,
        wanted: Range<usize>,
        settings: &Settings,
        films: &mut HashMap<usize, Film>,
    ) {
        if self.filming.take_if(|old| !Arc::ptr_eq(&old.inputs, inputs) || old.settings != *settings).is_some() {
            films.clear();
        }
        if wanted.is_empty() {
            return;
        }
        let filming = self.filming.get_or_insert_with(|| {
            let ((wishes, wished), (sender, films)) = (mpsc::channel(), mpsc::channel());
            let (outbox, job) = (Outbox(sender, self.outbox.1.clone()), (inputs.clone(), settings.clone()));
            thread::spawn(move || make_films(&job.0, &job.1, &wished, &outbox));
            Filming { inputs: inputs.clone(), settings: settings.clone(), wanted: 0..0, wishes, films }
        });
        if filming.wanted != wanted {
            films.retain(|index, _| index.abs_diff(wanted.start) < 500);
            let _ = filming.wishes.send(wanted.clone().rev().filter(|index| !films.contains_key(index)).collect());
            filming.wanted = wanted;
        }
    }

    pub fn export(&mut self, export: Export, path: PathBuf, shot: Arc<Shot>, input: Input, all_inputs: Arc<[Input]>) {
        self.export_cancelled = Arc::default();
        let cancelled = self.export_cancelled.clone();
        self.spawn(move |outbox| {
            let progress = |frames: u64, detector: &mut Detector| {
                outbox.announce(detector);
                outbox.send(News::Progress(Some(format!("Exporting: frame {frames}"))));
                !cancelled.load(Ordering::Relaxed)
            };
            let saved =
                save(export, &path, &shot, &input, &Outputs::sparing(all_inputs.iter().chain([&input])), &progress);
            let saved = saved.map(|warning| warning.into_iter().for_each(|text| outbox.send(News::Notice(text))));
            let hides = matches!(export, Export::Frame(Treatment::Hide(_)) | Export::Video(Treatment::Hide(_)));
            if saved.is_ok() && export == Export::Settings {
                outbox.send(News::Settings {
                    path: path.clone(),
                    settings: Box::new(shot.request.settings.clone()),
                    opened: false,
                });
            }
            outbox.send(News::Progress(None));
            outbox.send(saving_news(saved, &path, hides));
        });
    }

    pub fn save_kernel(&self, path: PathBuf, source: String, inputs: Arc<[Input]>) {
        self.spawn(move |outbox| {
            let saved = Outputs::sparing(inputs.iter()).write(&path, &[source.as_bytes()]).and_then(WholeFile::commit);
            outbox.send(saving_news(saved, &path, false));
        });
    }

    pub fn cancel_export(&self) {
        self.export_cancelled.store(true, Ordering::Relaxed);
    }
}

fn saving_news(saved: Result<()>, path: &Path, hides_faces: bool) -> News {
    let (done, warning) = (format!("Saved {}.", path.display()), super::theme::sentence(export::MISSED_FACE_WARNING));
    match saved {
        Ok(()) if hides_faces => News::Notice(format!("{done} {warning}.")),
        Ok(()) => News::Done(done),
        Err(error) => News::Notice(format!("Nothing was saved: {error:#}")),
    }
}

impl Drop for Chores {
    /// A running export gets a moment to remove its unfinished file.
    fn drop(&mut self) {
        self.cancel_export();
        (0..200)
            .take_while(|_| Arc::strong_count(&self.export_cancelled) > 1)
            .for_each(|_| thread::sleep(Duration::from_millis(10)));
    }
}

fn make_films(inputs: &[Input], settings: &Settings, wished: &mpsc::Receiver<Vec<usize>>, outbox: &Outbox) {
    // While a slider is being dragged, each of these threads is dropped before it has begun.
    thread::sleep(Duration::from_millis(250));
    let mut tools = None;
    let mut film = |input: &Input| -> Result<_> {
        let Pull::Picture(picture) = input.open()?.pull()? else { bail!("it holds no frames") };
        let (finder, detector) = match &mut tools {
            Some(tools) => tools,
            none => none.insert((
                Finder::new(settings, CascadeName::load)?,
                Detector::with_options(settings.compute.options())?,
            )),
        };
        let count = detector.detect(finder.first(), &picture, &finder.params)?.len();
        outbox.announce(detector);
        Ok((sheet::texture(&outbox.1, &picture.image.thumbnail(192, 128), TextureOptions::LINEAR), count))
    };
    let mut todo = Vec::new();
    loop {
        match (wished.try_recv(), todo.pop()) {
            (Ok(newer), _) => todo = newer,
            (Err(mpsc::TryRecvError::Disconnected), _) => return,
            (Err(_), Some(index)) => {
                outbox.send(News::Film(index, film(&inputs[index]).map_err(|error| format!("{error:#}"))))
            }
            (Err(_), None) => todo = wished.recv().unwrap_or_default(),
        }
    }
}
