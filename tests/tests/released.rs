//! Pins the released API, item by item. A change that stops this file from compiling breaks somebody's program.
//!
//! Add a line for each new item. Never change or remove a line.

#![allow(clippy::type_complexity, reason = "the types are the point")]

use std::{ops::RangeInclusive, time::Duration};

use haarscope_core::{
    AsFrame, Backend, Cascade, CascadeError, Detection, Detector, Device, DeviceKind, Error, Frame, Options, Params,
    PixelFormat, Preset, Rect, Result, Size, Stream,
    analysis::{Ballot, Detail, Feature, Hit, Integrals, Level, Outcome, Report, Stage, StageTrace, Trace, TreeTrace},
    filter::{Border, Depth, Direction, Filter, Image, Kernel, KernelArg, LogForm, Samples, Timed, UserKernel},
    interop::{self, wgpu},
    limits,
};
use haarscope_core::{
    Model, ModelParams,
    analysis::{Candidate, ConfidenceMap, FaceReport, Fate, LayerSummary, ModelPass},
};
use image::{DynamicImage, GrayImage, RgbImage, RgbaImage};

/// Checks that each item has the type before the colon.
macro_rules! items {
    ($($type:ty: $($item:expr),+;)*) => { $($(let _: $type = $item;)+)* };
}

/// Checks that each struct has these public fields, with these types.
macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),+ })*) => { $($(let _: fn($owner) -> $type = |owner| owner.$field;)+)* };
}

/// Checks that each type satisfies the bounds in brackets.
macro_rules! traits {
    ($([$($bound:tt)+]: $($type:ty),+;)*) => {$({
        fn has<T: $($bound)+>() {}
        $(has::<$type>();)+
    })*};
}

const _DETECTION: fn() = || {
    items! {
        fn(&str) -> Result<Cascade>: Cascade::bundled;
        fn(String) -> Result<Cascade>: Cascade::open;
        fn(&[u8]) -> Result<Cascade>: Cascade::from_bytes;
        fn(&str) -> bool: Cascade::is_bundled;
        Vec<(&str, &str)>: Cascade::list_bundled().collect();
        fn(&Cascade) -> Size: Cascade::window;
        fn() -> Result<Detector>: Detector::new;
        fn(Options) -> Result<Detector>: Detector::with_options;
        fn(&Detector) -> &Device: Detector::device;
        fn(&mut Detector) -> Vec<String>: Detector::take_notices;
        fn(&mut Detector) -> Result<()>: Detector::check;
        fn(&mut Detector, &Cascade, GrayImage, &Params) -> Result<Vec<Detection>>: Detector::detect;
        fn(&mut Detector, &Cascade, GrayImage, &[Rect], &Params) -> Result<Vec<Vec<Detection>>>: Detector::detect_within;
        fn(&mut Detector, &Cascade, GrayImage, &[(Rect, f64)], &Params) -> Result<Vec<Vec<Detection>>>:
            Detector::detect_within_turned;
        fn(&mut Detector, &Cascade, [GrayImage; 1], &Params) -> Vec<(GrayImage, Result<Vec<Detection>>)>:
            |detector, cascade, frames, params| detector.stream(cascade, frames, params).collect();
        for<'a> fn(&'a mut Stream<std::iter::Empty<GrayImage>>) -> &'a mut Detector: |stream| stream.detector();
        fn() -> Vec<Device>: haarscope_core::devices;
        fn() -> Options: Options::new;
        fn(Options, Backend) -> Options: Options::backend;
        fn(Options, String) -> Options: Options::device;
        fn(Options, bool) -> Options: Options::opencl_first, Options::start_on_cpu, Options::busy_cores;
        fn(Options, usize) -> Options: Options::rank, Options::threads;
        fn() -> Params: Params::new;
        fn(Params, f64) -> Params: Params::scale_factor, Params::min_size_share, Params::max_size_share, Params::max_angle,
            Params::angle_step, Params::min_confidence;
        fn(Params, u32) -> Params: Params::min_neighbors;
        fn(Params, u32, u32) -> Params: Params::min_size, Params::max_size;
        fn(Params, bool) -> Params: Params::mirror;
        fn(Preset) -> Params: Params::from_preset;
        fn(Params, Vec<Filter>) -> Params: Params::filters;
        fn(&Params, Size) -> (Size, Size): Params::size_range;
        fn(&Params) -> Result<()>: Params::validate;
        fn(Preset) -> &'static str: Preset::cascade, Preset::name;
        fn(Preset) -> Option<f64>: Preset::min_confidence;
        fn(Preset) -> f64: Preset::max_angle, Preset::angle_step;
        fn(&[u8], u32, u32, usize, PixelFormat) -> Result<Frame>: |a, b, c, d, e| Frame::new(a, b, c, d, e);
        fn(&Frame) -> (Size, PixelFormat, GrayImage): |frame| (frame.size(), frame.format(), frame.to_gray());
        fn(PixelFormat) -> usize: PixelFormat::channels;
        fn(u32, u32) -> Size: Size::new, |width, height| Size { width, height };
        fn(i32, i32, u32, u32) -> Rect: Rect::new, |x, y, width, height| Rect { x, y, width, height };
        fn(Size) -> u64: Size::area;
        fn(Rect) -> Size: Rect::size;
        fn(Rect) -> i32: Rect::right, Rect::bottom;
        fn(Rect, Rect) -> Option<Rect>: Rect::intersect;
        fn(Rect, Rect) -> f64: Rect::overlap;
        fn(Rect, &DynamicImage, f64) -> Result<DynamicImage>: Rect::crop;
        fn(&Detection, &DynamicImage) -> Result<DynamicImage>: Detection::crop;
        fn(String) -> Error: Error::Invalid, Error::UserKernel, Error::NoDevice, Error::Device, Error::DeviceLimit;
        fn(CascadeError) -> Error: Error::Cascade;
        fn(&CascadeError) -> Option<usize>: CascadeError::line;
        fn(&CascadeError) -> Option<std::io::ErrorKind>: CascadeError::io_kind;
        fn(Size) -> Result<()>: limits::check_size;
        PixelFormat: PixelFormat::Gray, PixelFormat::Rgb, PixelFormat::Rgba, PixelFormat::Bgr, PixelFormat::Bgra;
        DeviceKind: DeviceKind::DiscreteGpu, DeviceKind::IntegratedGpu, DeviceKind::Cpu, DeviceKind::Software;
        fn(&wgpu::Adapter) -> wgpu::DeviceDescriptor<'static>: interop::device_descriptor;
        fn(Options, &wgpu::Adapter, &wgpu::Device, &wgpu::Queue) -> Options: interop::lend_device;
        for<'a> fn(Frame<'a>, &'a wgpu::Buffer) -> Frame<'a>: interop::resident;
    }
    fields! {
        Detection { rect: Rect, neighbors: u32, score: f64, angle: f64, confidence: Option<f64> }
        Device { backend: Backend, index: usize, name: String, kind: DeviceKind, driver: String, problem: Option<String> }
    }
    traits! {
        [Send]: Detector;
        [Send + Sync + Clone + std::fmt::Debug]: Cascade, Params, Options, Frame, Filter, Image, Report, Device;
        [Send + Sync + Clone + std::error::Error]: Error, CascadeError;
        [AsFrame]: Frame, GrayImage, RgbImage, RgbaImage, DynamicImage, &DynamicImage;
        [Copy + PartialEq]: Detection, Rect, Size, Hit, Level, Outcome;
        [From<Size>]: Rect;
    }
};

const _FILTERS: fn() = || {
    items! {
        fn(&mut Detector, &Image, &[Filter]) -> Result<Image>: Detector::filter;
        fn(&mut Detector, &Image, &[Filter], u32) -> Result<Timed>: Detector::filter_timed;
        fn(&mut Detector, &UserKernel) -> Result<Vec<KernelArg>>: Detector::kernel_args;
        fn(Kernel, f64) -> Filter: Filter::convolve;
        fn(Direction, f64) -> Filter: Filter::sobel;
        fn(u32, f64, LogForm) -> Filter: Filter::log;
        fn(f64) -> Filter: Filter::blur;
        fn() -> Filter: Filter::gray, Filter::equalize;
        fn(UserKernel) -> Filter: Filter::opencl;
        fn(Filter, Border) -> Filter: Filter::border;
        fn(Filter, Depth) -> Filter: Filter::depth;
        fn(Filter, Rect) -> Filter: Filter::region, Filter::isolated_region;
        fn(&Filter) -> Result<()>: Filter::validate;
        fn(u32, u32, Vec<f64>) -> Result<Kernel>: Kernel::new;
        fn(u32, f64, LogForm) -> Result<Kernel>: Kernel::log;
        fn(Kernel, u32, u32) -> Result<Kernel>: Kernel::with_anchor;
        fn(&Kernel) -> (Size, &[f64], (u32, u32)): |kernel| (kernel.size(), kernel.taps(), kernel.anchor());
        fn(&str) -> UserKernel: UserKernel::new;
        fn(UserKernel, String) -> UserKernel: UserKernel::name, UserKernel::entry;
        fn(UserKernel, String, String) -> UserKernel: UserKernel::define;
        fn(UserKernel, String, f64) -> UserKernel: UserKernel::arg;
        fn(u32, u32, usize, Samples) -> Result<Image>: Image::new;
        fn(GrayImage) -> Image: Image::from_frame;
        fn(&Image) -> (Size, usize, Depth): |image| (image.size(), image.channels(), image.depth());
        fn(&Image) -> (&Samples, &[u8]): |image| (image.samples(), image.as_bytes());
        fn(Image) -> Samples: Image::into_samples;
        fn(&Image, u32, u32, usize) -> Option<f64>: Image::value;
        fn(&Image, usize) -> Option<Image>: Image::channel;
        fn(Depth) -> usize: Depth::bytes;
        Samples: Samples::U8(vec![0_u8]), Samples::U16(vec![0_u16]), Samples::I16(vec![0_i16]),
            Samples::F32(vec![0_f32]), Samples::F64(vec![0_f64]);
    }
    fields! {
        Timed { image: Image, times: Vec<Option<Duration>>, devices: Vec<Device> }
        KernelArg { name: String, is_integer: bool, default: Option<f64>, range: Option<RangeInclusive<f64>> }
    }
    traits! {
        [From<DynamicImage>]: Image;
        [TryFrom<Image, Error = Error>]: DynamicImage;
        [std::str::FromStr<Err = Error> + std::fmt::Display]: Kernel;
    }
};

const _ANALYSIS: fn() = || {
    items! {
        fn(&mut Detector, &Cascade, GrayImage, &Params, Detail) -> Result<Report>: Detector::analyze;
        fn(&mut Detector, GrayImage) -> Result<Integrals>: Detector::integrals;
        fn(&Cascade) -> Vec<Stage>: |cascade| cascade.stages().collect();
        fn(Stage) -> (f32, Vec<&Feature>): |stage| (stage.threshold(), stage.trees().flatten().collect());
        fn(Feature) -> Option<(Vec<(Rect, f32)>, bool)>:
            |feature| if let Feature::Haar { rects, tilted, .. } = feature { Some((rects, tilted)) } else { None };
        fn(Feature) -> Option<Rect>: |feature| if let Feature::Lbp { cell, .. } = feature { Some(cell) } else { None };
        fn(&Report) -> (&[Detection], &[Ballot], &[Hit], &[Level], &[(&'static str, Duration)]):
            |report| (report.detections(), report.ballots(), report.hits(), report.levels(), report.timings());
        fn(&Report, &Hit) -> Rect: Report::hit_rect;
        fn(&Report, usize) -> Vec<Outcome>: |report, level| report.outcomes(level).collect();
        fn(&Report, usize, u32, u32) -> Option<Outcome>: Report::outcome;
        fn(&Cascade, Size, &Params) -> Result<Vec<Level>>: Level::all;
        fn(&Level) -> usize: Level::windows;
        fn(&Level, u32, u32) -> Rect: Level::frame_rect;
        fn(&Level, f32, f32) -> (u32, u32): Level::window_at;
        fn(&Level, GrayImage) -> GrayImage: Level::pixels;
        fn(&Cascade, GrayImage, &Level, u32, u32) -> Result<Trace>: Trace::new;
        fn(&StageTrace) -> bool: StageTrace::passed;
        fn(&Ballot) -> bool: Ballot::is_elected;
        fn(&Integrals) -> Size: Integrals::size;
        fn(&Integrals) -> &[u64]: Integrals::plain, Integrals::squared, Integrals::tilted;
        fn(&Integrals, Rect) -> (u64, u64): Integrals::sums;
        Detail: Detail::Hits, Detail::Outcomes, Detail::Timings;
        Outcome: Outcome::Skipped, Outcome::Flat, Outcome::Rejected(0_usize), Outcome::Hit;
    }
    fields! {
        Hit { level: usize, column: u32, row: u32, score: f64 }
        Level { scale: f32, size: Size, box_size: Size, step: u32, columns: u32, rows: u32 }
        Trace { outcome: Outcome, pixels: GrayImage, deviation: f64, stages: Vec<StageTrace> }
        StageTrace { sum: f64, threshold: f64, trees: Vec<TreeTrace> }
        TreeTrace { node: usize, value: f32, threshold: Option<f32>, leaf: f32 }
        Ballot { candidate: Detection, votes: Vec<(&'static str, u32)>, windows: u32, is_confident: bool, yields_to: Option<usize> }
    }
};

const _NETWORKS: fn() = || {
    items! {
        fn(String) -> Result<Model>: Model::open;
        fn(&[u8]) -> Result<Model>: Model::from_bytes;
        fn(&Model) -> Vec<LayerSummary>: |model| model.layers().collect();
        fn(&Model) -> usize: Model::parameters, |model| model.layers().len();
        fn(&Model, Size) -> u64: Model::multiply_adds;
        fn(&mut Detector, &Model, RgbImage, &ModelParams) -> Result<Vec<Detection>>: Detector::detect_faces;
        fn(&mut Detector, &Model, RgbImage, &ModelParams, Detail) -> Result<FaceReport>: Detector::analyze_faces;
        fn() -> ModelParams: ModelParams::new, ModelParams::default;
        fn(Preset) -> ModelParams: ModelParams::from_preset;
        fn(ModelParams, f64) -> ModelParams: ModelParams::min_confidence, ModelParams::min_size_share,
            ModelParams::max_size_share, ModelParams::max_angle, ModelParams::angle_step, ModelParams::max_overlap;
        fn(ModelParams, u32, u32) -> ModelParams: ModelParams::min_size, ModelParams::max_size;
        fn(ModelParams, bool) -> ModelParams: ModelParams::mirror;
        fn(ModelParams, usize) -> ModelParams: ModelParams::top_k;
        fn(ModelParams, Vec<Filter>) -> ModelParams: ModelParams::filters;
        fn(&ModelParams, Size) -> (Size, Size): ModelParams::size_range;
        fn(&ModelParams) -> Result<()>: ModelParams::validate;
        fn(Preset) -> f64: Preset::model_min_confidence, Preset::model_max_angle, Preset::model_angle_step;
        fn(&FaceReport) -> (&[Detection], &[ModelPass], &[Candidate], &[(&'static str, Duration)]):
            |report| (report.detections(), report.passes(), report.candidates(), report.timings());
        fn(&ModelPass, [f32; 2]) -> [f32; 2]: ModelPass::to_frame, ModelPass::from_frame;
        fn(String) -> Error: Error::Model;
        Fate: Fate::Kept, Fate::BelowThreshold, Fate::SuppressedBy(0_usize), Fate::TooSmall, Fate::TooLarge,
            Fate::LeftToAnotherPass, Fate::BeyondTopK;
    }
    fields! {
        Detection { landmarks: Option<[[f32; 2]; 5]> }
        LayerSummary { operations: String, channels: usize, stride: u32 }
        ModelPass { scale: f64, angle: f64, mirrored: bool, size: Size, maps: Vec<ConfidenceMap> }
        ConfidenceMap { stride: u32, columns: u32, rows: u32, confidences: Vec<f32> }
        Candidate { detection: Detection, pass: usize, stride: u32, fate: Fate }
    }
    traits! {
        [Send + Sync + Clone + std::fmt::Debug]: Model, ModelParams, FaceReport, ModelPass;
        [Clone + PartialEq]: ModelParams, Candidate, ConfidenceMap, LayerSummary;
        [Copy + Eq]: Fate;
    }
};

const _MODEL_LIMITS_ONLY_RISE: () = assert!(
    limits::MODEL_BYTES >= 4_usize << 20
        && limits::MODEL_NODES >= 1024_usize
        && limits::MODEL_LAYERS >= 64_usize
        && limits::MODEL_CHANNELS >= 256_usize
        && limits::MODEL_REACH >= 512_u32
);

const _LIMITS_ONLY_RISE: () = assert!(
    limits::FRAME_PIXELS >= 500_000_000_u64
        && limits::FRAME_SIDE >= 1_000_000_u32
        && limits::LEVELS >= 4096_usize
        && limits::CASCADE_BYTES >= 64_usize << 20
        && limits::CASCADE_NESTING >= 32_usize
        && limits::WINDOW_SIDE >= 1024_u32
        && limits::STAGES >= 4096_usize
        && limits::TREE_NODES >= 4096_usize
        && limits::KERNEL_SIDE >= 1023_u32
        && limits::KERNEL_BYTES >= 32_usize << 20
        && limits::SOURCE_BYTES >= 4_usize << 20
);

#[test]
fn values_keep_their_names() {
    macro_rules! names {
        ($($type:ident: $($value:ident $name:literal),+;)*) => {$($(
            assert_eq!(($type::$value.name(), $name.parse::<$type>().unwrap()), ($name, $type::$value));
            assert!($type::ALL.contains(&$type::$value) && $type::$value.to_string() == $name);
        )+)*};
    }
    names! {
        Backend: Auto "auto", Wgpu "wgpu", OpenCl "opencl", Cpu "cpu", Reference "reference";
        Preset: OpenCv "opencv", Accurate "accurate", AnyAngle "any-angle";
        Border: Constant "constant", Replicate "replicate", Reflect "reflect", Reflect101 "reflect101", Wrap "wrap";
        Depth: U8 "u8", U16 "u16", I16 "i16", F32 "f32", F64 "f64";
        Direction: Magnitude "magnitude", X "x", Y "y";
        LogForm: Full "full", Cross "cross";
    }
}

#[test]
fn training_keeps_its_items() {
    use haarscope_core::train::{
        Ending, FeatureKind, Recipe, Samples, Score, StageSummary, Step, TrainParams, Trainer,
    };
    items! {
        fn() -> Samples: Samples::new, Samples::default;
        fn(&mut Samples, GrayImage, Rect) -> Result<()>: Samples::add_object;
        fn(&mut Samples, GrayImage, &[Rect]) -> (): Samples::add_background;
        fn(&Samples) -> usize: Samples::objects, Samples::backgrounds;
        fn() -> TrainParams: TrainParams::new, TrainParams::default;
        fn(TrainParams, u32, u32) -> TrainParams: TrainParams::window;
        fn(TrainParams, FeatureKind) -> TrainParams: TrainParams::features;
        fn(TrainParams, usize) -> TrainParams: TrainParams::stages, TrainParams::positives, TrainParams::negatives;
        fn(TrainParams, f64) -> TrainParams: TrainParams::min_hit_rate, TrainParams::max_false_alarm_rate;
        fn(TrainParams, bool) -> TrainParams: TrainParams::mirror;
        fn(TrainParams, u64) -> TrainParams: TrainParams::seed;
        fn(&TrainParams) -> Result<()>: TrainParams::validate;
        fn(Samples, &TrainParams, Options) -> Result<Trainer>: Trainer::new;
        fn(&Trainer) -> Recipe: Trainer::recipe;
        fn(&Trainer) -> &Device: Trainer::device;
        fn(&mut Trainer) -> Vec<String>: Trainer::take_notices;
        fn(&mut Trainer, &str) -> Option<usize>: Trainer::resume;
        fn(&mut Trainer) -> Result<Step>: Trainer::step;
        fn(&Trainer) -> String: Trainer::xml;
        fn(&Trainer) -> Result<Cascade>: Trainer::cascade;
        fn(&mut Trainer) -> Result<Score>: Trainer::score;
        fn(StageSummary) -> Step: Step::Stage;
        fn(Ending) -> Step: Step::Finished;
        Ending: Ending::AllStages, Ending::NegativesRanOut, Ending::Inseparable;
        RangeInclusive<u32>: limits::TRAINED_SIDES;
        u64: limits::TRAINED_AREA, limits::STAGE_BYTES;
        usize: limits::TRAINED_STAGES, limits::TRAINING_OBJECTS, limits::BACKGROUND_PIXELS, limits::STAGE_SAMPLES;
    }
    fields! {
        Recipe { window: Size, features: FeatureKind, mirror: bool, positives: usize, negatives: usize }
        Recipe { min_hit_rate: f64, max_false_alarm_rate: f64 }
        StageSummary { number: usize, trees: usize, positives: usize, negatives: usize }
        StageSummary { hit_rate: f64, false_alarm_rate: f64, false_hit_rate: f64 }
        Score { objects: usize, found: usize, backgrounds: usize, megapixels: f64, false_positives: usize }
    }
    assert_eq!(["haar", "lbp"].map(|name| name.parse::<FeatureKind>().unwrap()), [FeatureKind::Haar, FeatureKind::Lbp]);
}
