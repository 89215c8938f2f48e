//! Small generated networks of YuNet's form, as ONNX files. The tests use them because real weights are not bundled.

use fastrand::Rng;
use haarscope_core::{Backend, Detector, Model, ModelParams, Options};
use image::{Rgb, RgbImage};

pub use crate::onnx::{Attribute, Graph, with_computed_shapes};

/// The outputs at each stride, with their channels.
const OUTPUTS: [(&str, usize); 4] = [("cls", 1), ("obj", 1), ("bbox", 4), ("kps", 10)];
/// The side of the squares that [`spots`] draws, and of the boxes that [`spot_finder`] gives.
pub const SPOT_SIDE: u32 = 32;

/// A dark picture with a white square centred on each of `centres`.
pub fn spots(width: u32, height: u32, centres: &[(u32, u32)]) -> RgbImage {
    let covers = |place: u32, centre: u32| (place + SPOT_SIDE / 2).checked_sub(centre).is_some_and(|at| at < SPOT_SIDE);
    let is_lit = |x, y| centres.iter().any(|centre| covers(x, centre.0) && covers(y, centre.1));
    RgbImage::from_fn(width, height, |x, y| Rgb([if is_lit(x, y) { 255 } else { 20 }; 3]))
}

/// A network that gives one box, with the landmarks of an upright face, on each square of [`spots`]. It thresholds the
/// blurred brightness, so on a photo it covers the brightest areas with boxes.
pub fn spot_finder() -> Vec<u8> {
    brightness_finder([40.0 / 9.0; 9], -30.0)
}

/// A dark picture with a lit dome, whose flat side is down and has its middle at (100, 120).
pub fn dome() -> RgbImage {
    let light = |x: u32, y: u32| (1.0 - (x as f32 - 100.0).hypot(y as f32 - 120.0) / 90.0) * 255.0;
    RgbImage::from_fn(280, 240, |x, y| Rgb([if y < 120 { light(x, y) as u8 } else { 0 }; 3]))
}

/// A network that finds the flat side of a [`dome`], but only the right way up.
pub fn dome_finder() -> Vec<u8> {
    let weight = 100.0 / 3.0;
    brightness_finder([weight, weight, weight, 0.0, 0.0, 0.0, -weight, -weight, -weight], -45.0)
}

/// A network that gives a box wherever a 3×3 kernel over the blurred brightness, plus `bias`, is above 0.
fn brightness_finder(kernel: [f32; 9], bias: f32) -> Vec<u8> {
    let mut graph = Graph::default();
    let scale = |graph: &mut Graph, input: &str| graph.convolve(input, [1, 1, 1], &[1.0], &[0.0]);
    let blur = |graph: &mut Graph, input: &str| graph.convolve(input, [1, 1, 3], &[1.0 / 9.0; 9], &[0.0]);
    let mut map = graph.convolve(Graph::INPUT, [1, 3, 3], &[1.0 / (27.0 * 255.0); 27], &[0.0]);
    for stride in [2, 4, 8, 16, 32] {
        if stride > 2 {
            map = graph.pool(&map);
        }
        map = scale(&mut graph, &map);
        map = blur(&mut graph, &map);
        for (kind, channels) in OUTPUTS.into_iter().filter(|_| stride >= 8) {
            let (weights, biases) = match kind {
                // Only the finest stride ever answers.
                "cls" | "obj" if stride > 8 => ([0.0; 9], vec![-20.0]),
                "cls" | "obj" => (kernel, vec![bias]),
                "bbox" => ([0.0; 9], vec![0.5, 0.5, 4_f32.ln(), 4_f32.ln()]),
                _ => ([0.0; 9], vec![-0.25, 0.0, 1.25, 0.0, 0.5, 0.75, 0.0, 1.5, 1.0, 1.5]),
            };
            let copies = graph.convolve(&map, [channels, 1, 1], &vec![1.0; channels], &vec![0.0; channels]);
            let output = graph.convolve(&copies, [channels, 1, 3], &weights.repeat(channels), &biases);
            graph.output(&output, kind, stride, channels);
        }
    }
    graph.finish()
}

/// Adds convolutions whose random weights keep the size of their input.
struct RandomLayers {
    graph: Graph,
    random: Rng,
}

impl RandomLayers {
    fn convolve(&mut self, input: &str, shape: [usize; 3], gain: f32, bias: f32) -> String {
        let terms = shape[1] * shape[2] * shape[2];
        let mut draw = |count: usize, mean: f32, spread: f32| -> Vec<f32> {
            (0..count).map(|_| mean + spread * (2.0 * self.random.f32() - 1.0)).collect()
        };
        let weights = draw(shape[0] * terms, 0.0, gain * (3.0 / terms as f32).sqrt());
        let biases = draw(shape[0], bias, 0.2);
        self.graph.convolve(input, shape, &weights, &biases)
    }

    /// YuNet's unit: a 1×1 convolution, a depthwise one and a ReLU.
    fn unit(&mut self, input: &str, inputs: usize, outputs: usize) -> String {
        let mixed = self.convolve(input, [outputs, inputs, 1], 1.3, 0.0);
        let filtered = self.convolve(&mixed, [outputs, 1, 3], 1.0, 0.0);
        self.graph.relu(&filtered)
    }
}

/// A network of YuNet's structure with random weights, which gives many overlapping boxes on any picture.
///
/// An `irregular` one has channel counts that are no multiples of 16, and operators in orders that YuNet does not use.
pub fn random_network(seed: u64, irregular: bool) -> Vec<u8> {
    let mut layers = RandomLayers { graph: Graph::default(), random: Rng::with_seed(seed) };
    let (narrow, wide) = if irregular { (21, 40) } else { (16, 32) };
    let mut map = layers.convolve(Graph::INPUT, [narrow, 3, 3], 1.0 / 128.0, 0.0);
    if irregular {
        map = layers.graph.pool(&map);
        map = layers.graph.relu(&map);
        map = layers.convolve(&map, [narrow, 1, 3], 1.0, 0.0);
        map = layers.convolve(&map, [wide, narrow, 1], 1.0, 0.0);
    } else {
        map = layers.graph.relu(&map);
        map = layers.unit(&map, narrow, narrow);
        map = layers.graph.pool(&map);
        map = layers.unit(&map, narrow, wide);
    }
    let mut levels = [8, 16, 32].map(|stride| {
        let pooled = layers.graph.pool(&map);
        map = layers.unit(&pooled, wide, wide);
        (stride, map.clone())
    });
    for level in [1, 0] {
        let merged = layers.graph.merge(&levels[level].1, &levels[level + 1].1);
        levels[level].1 = layers.unit(&merged, wide, wide);
    }
    for (kind, channels) in OUTPUTS {
        for (stride, map) in &levels {
            let (gain, bias) = if kind == "bbox" { (0.2, 0.9) } else { (1.0, 0.0) };
            let mixed = layers.convolve(map, [channels, wide, 1], 1.0, 0.0);
            let output = layers.convolve(&mixed, [channels, 1, 3], gain, bias);
            layers.graph.output(&output, kind, *stride, channels);
        }
    }
    layers.graph.finish()
}

/// The names that [`named`] knows.
pub const NAMES: [&str; 3] = ["spot_finder", "regular", "irregular"];

/// One of the networks that the recorded results refer to by name.
pub fn named(name: &str) -> Option<Vec<u8>> {
    match name {
        "spot_finder" => Some(spot_finder()),
        "regular" => Some(random_network(1, false)),
        "irregular" => Some(random_network(2, true)),
        _ => None,
    }
}

/// Feeds arbitrary bytes to the ONNX reader. If they load, the network must search a picture without an error, and give
/// only finite numbers. Returns whether they loaded.
pub fn loads_and_runs(bytes: &[u8]) -> bool {
    let Ok(model) = Model::from_bytes(bytes) else { return false };
    for backend in [Backend::Cpu, Backend::Reference] {
        let mut detector = Detector::with_options(Options::new().backend(backend).threads(1)).unwrap();
        let params = ModelParams::new().min_confidence(0.0);
        for face in detector.detect_faces(&model, spots(30, 30, &[(15, 15)]), &params).unwrap() {
            assert!((0.0..=1.0).contains(&face.score), "{face:?}");
            assert!(face.landmarks.unwrap().as_flattened().iter().all(|place| place.is_finite()), "{face:?}");
        }
    }
    true
}
