//! Builds cascade XML for tests: from given trees, from the first stages of a real cascade, or at random.

use std::fmt::Write;

use fastrand::Rng;
use haarscope_core::Cascade;

/// Writes a cascade in the current layout. Each stage is a threshold and its trees, and each tree is the text of its
/// nodes and of its leaves.
pub fn xml(
    lbp: bool,
    (width, height): (u32, u32),
    stages: &[(f64, Vec<(String, String)>)],
    features: &[String],
) -> String {
    let (kind, categories) = if lbp { ("LBP", 256) } else { ("HAAR", 0) };
    let mut xml = format!(
        "<?xml version=\"1.0\"?>\n<opencv_storage><cascade>\n<stageType>BOOST</stageType><featureType>{kind}</featureType>\n\
         <height>{height}</height><width>{width}</width>\n\
         <featureParams><maxCatCount>{categories}</maxCatCount></featureParams>\n<stages>\n"
    );
    for (threshold, trees) in stages {
        writeln!(xml, "<_><stageThreshold>{threshold:.17e}</stageThreshold><weakClassifiers>").unwrap();
        for (nodes, leaves) in trees {
            writeln!(xml, "<_><internalNodes>{nodes}</internalNodes><leafValues>{leaves}</leafValues></_>").unwrap();
        }
        xml += "</weakClassifiers></_>\n";
    }
    xml += "</stages>\n<features>\n";
    for feature in features {
        writeln!(xml, "<_>{feature}</_>").unwrap();
    }
    xml + "</features>\n</cascade></opencv_storage>\n"
}

/// Parses XML that should be valid.
pub fn parse(xml: &str) -> Cascade {
    Cascade::from_bytes(xml.as_bytes()).unwrap()
}

/// Writes a cascade of one single-node tree, which passes a window if the value of the feature `rects` is below
/// `threshold`.
pub fn one_stump(window: (u32, u32), rects: &str, threshold: f32) -> String {
    let tree = (format!("0 -1 0 {:e}", f64::from(threshold)), "1 -1".to_owned());
    xml(false, window, &[(0.0, vec![tree])], &[format!("<rects>{rects}</rects>")])
}

/// Writes a cascade that passes every window that is not flat.
pub fn accept_all(window: (u32, u32)) -> String {
    one_stump(window, "<_>0 0 2 2 -1</_><_>0 0 1 2 2</_>", 1e9)
}

/// Keeps only the first `stages` stages of a cascade in either layout. It must match `cut` in
/// `scripts/record_opencv.py`.
pub fn cut(xml: &str, stages: usize) -> String {
    let last_tag = if xml.contains("<stage_threshold>") { "</stage_threshold>" } else { "</weakClassifiers>" };
    match xml.match_indices(last_tag).nth(stages - 1) {
        Some((at, _)) => format!("{}{last_tag}</_>{}", &xml[..at], &xml[xml.find("</stages>").unwrap()..]),
        None => xml.to_owned(),
    }
}

/// The properties of a random cascade.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kind {
    /// Whether the features are LBP instead of Haar.
    pub lbp: bool,
    /// Whether some features are tilted.
    pub tilted: bool,
    /// Whether the rectangles' weights are fractions instead of whole numbers.
    pub fractional: bool,
    /// The most nodes that a tree has besides its root.
    pub extra_nodes: usize,
    /// Whether some leaves are so small that an f64 sum has to round.
    pub tiny_leaves: bool,
    /// Whether every Haar feature has at most nine distinct corners, as trained ones do.
    pub nine_corners: bool,
}

/// Writes a random valid cascade, in which each stage passes about two thirds of the windows that reach it.
pub fn random(random: &mut Rng, kind: Kind, window: (u32, u32), stages: usize) -> String {
    let mut features = Vec::new();
    let mut tree = |random: &mut Rng| {
        // The tree grows by replacing a random leaf with a new node.
        let mut children = vec![[0, 0]];
        for node in 1..=random.usize(0..=kind.extra_nodes) {
            let free: Vec<_> = children.as_flattened_mut().iter_mut().filter(|child| **child == 0).collect();
            *random.choice(free).unwrap() = node as i32;
            children.push([0, 0]);
        }
        let leaves = children.as_flattened_mut().iter_mut().filter(|child| **child == 0);
        for (child, leaf) in leaves.zip(0..) {
            *child = -leaf;
        }
        let node = |&[left, right]: &[i32; 2]| {
            features.push(feature(random, kind, window));
            let test = if kind.lbp {
                (0..8).map(|_| format!(" {}", random.i32(..))).collect()
            } else {
                format!(" {:e}", (random.f32() - 0.5) * 0.02)
            };
            format!("{left} {right} {}{test} ", features.len() - 1)
        };
        let nodes: String = children.iter().map(node).collect();
        let leaf = |index: usize| {
            let scale = if kind.tiny_leaves && random.bool() { 0.5_f32.powi(random.i32(10..140)) } else { 1.0 };
            format!("{:e} ", (0.3 + random.f32() * 0.7) * scale * [1.0, -1.0][index % 2])
        };
        (nodes, (0..=children.len()).map(leaf).collect())
    };
    let stage = |index: usize| {
        let count = random.usize(2..4 + 2 * index);
        (-0.3 * (count as f64).sqrt(), (0..count).map(|_| tree(random)).collect())
    };
    let stages: Vec<_> = (0..stages).map(stage).collect();
    xml(kind.lbp, window, &stages, &features)
}

fn feature(random: &mut Rng, kind: Kind, (width, height): (u32, u32)) -> String {
    if kind.lbp {
        let w = random.u32(1..=width / 3);
        let h = random.u32(1..=height / 3);
        return format!("<rect>{} {} {w} {h}</rect>", random.u32(0..=width - 3 * w), random.u32(0..=height - 3 * h));
    }
    // Each shape is the columns and rows into which the whole rectangle is divided, then the column, row and weight of
    // each cell that becomes a further rectangle.
    let shapes = [
        ((2, 1), &[(1, 0, 2.0_f32)][..]),
        ((1, 2), &[(0, 0, 2.0)]),
        ((3, 1), &[(1, 0, 3.0)]),
        ((2, 2), &[(0, 0, 2.0), (1, 1, 2.0)]),
        ((3, 3), &[(1, 1, 9.0)]),
        ((3, 2), &[(0, 1, 10.0), (2, 0, -4.0)]),
    ];
    let ((across, down), parts): ((u32, u32), _) =
        *random.choice(&shapes[..shapes.len() - usize::from(kind.nine_corners)]).unwrap();
    let side = width.min(height) / 2;
    let tilted = kind.tilted && side >= 3 && random.bool();
    let room = if tilted { (side, side) } else { (width, height) };
    let cell_w = random.u32(1..=room.0 / across);
    let cell_h = random.u32(1..=room.1 / down);
    let w = cell_w * across;
    let h = cell_h * down;
    let (x, y) = if tilted {
        (random.u32(h..=width - w), random.u32(0..=height - w - h))
    } else {
        (random.u32(0..=width - w), random.u32(0..=height - h))
    };
    let scale = if kind.fractional { 0.4 + random.f32() } else { 1.0 };
    let mut rects = format!("<_>{x} {y} {w} {h} {:e}</_>", -scale);
    for &(column, row, weight) in parts {
        let along = column * cell_w;
        let below = row * cell_h;
        let (x, y) = if tilted { (x + along - below, y + along + below) } else { (x + along, y + below) };
        write!(rects, "<_>{x} {y} {cell_w} {cell_h} {:e}</_>", weight * scale).unwrap();
    }
    format!("<rects>{rects}</rects><tilted>{}</tilted>", u8::from(tilted))
}
