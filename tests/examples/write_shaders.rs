//! Runs every kind of job on a wgpu device with WebGPU's default limits, and saves each shader that is generated for it
//! in the folder that the first argument names. `scripts/check_shaders` compiles them.

use fastrand::Rng;
use haarscope_core::{
    Backend, Cascade, Detector, Model, ModelParams, Options, Params, Result,
    analysis::Detail,
    filter::{Depth, Direction, Filter, Kernel},
    testing,
    train::{TrainParams, Trainer},
};
use haarscope_tests::{
    cascades::{self, Kind},
    networks, pictures, shapes,
};

fn main() -> Result<()> {
    let folder = std::env::args().nth(1).expect("the first argument is a folder");
    let options_with = |more: &str| -> Result<Options> {
        let tuning = format!("default_limits=1,shaders={folder}{more}").parse()?;
        Ok(testing::tuned(Options::new().backend(Backend::Wgpu), tuning))
    };
    // Direct3D gets scans that are not unrolled.
    let options = options_with("")?;
    let mut as_on_direct3d = Detector::with_options(options_with(",unroll=0")?)?;
    let mut detector = Detector::with_options(options.clone())?;
    let photo = pictures::sample("astronaut.png").thumbnail(96, 96);

    // Between them, these have stumps, trees, tilted features, LBP, fractional weights, and tiles in a scratch buffer.
    for name in ["frontalface_default", "eye_tree_eyeglasses", "lbp_frontalface"] {
        detector.detect(&Cascade::bundled(name)?, &photo, &Params::new())?;
        as_on_direct3d.detect(&Cascade::bundled(name)?, &photo, &Params::new())?;
    }
    let kind = Kind { fractional: true, tilted: true, ..Kind::default() };
    let large = cascades::parse(&cascades::random(&mut Rng::with_seed(1), kind, (90, 80), 3));
    detector.analyze(&large, &photo, &Params::new(), Detail::Outcomes)?;
    detector.integrals(&photo)?;
    detector.detect(&large, pictures::as_yuv(&photo, pictures::YUV_FORMATS[0]), &Params::new())?;

    // The rows differ, because a kernel with equal rows is separable and would not be run in tiles.
    let dense = Filter::convolve(
        Kernel::new(21, 17, Vec::from_iter((0..21 * 17).map(|tap| f64::from(tap % 11) / 999.0)))?,
        0.0,
    );
    let filters = [Filter::sobel(Direction::Magnitude, 1.0), Filter::blur(1.5), dense, Filter::gray(), Filter::copy()];
    for (channels, depth) in [(4, Depth::U8), (3, Depth::U16), (1, Depth::F32)] {
        for filter in &filters {
            detector.filter(&pictures::noise([40, 30], channels, depth, 1), std::slice::from_ref(filter))?;
        }
    }
    detector.filter(&pictures::noise([40, 30], 1, Depth::U8, 1), &[Filter::equalize()])?;

    let model = Model::from_bytes(&networks::random_network(1, false))?;
    detector.detect_faces(&model, &photo, &ModelParams::new().max_angle(45.0))?;
    let params = TrainParams::new().window(13, 12).positives(100).negatives(100);
    Trainer::new(shapes::samples(4), &params, options)?.step().map(drop)
}
