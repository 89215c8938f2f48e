//! The icon, the fonts, the sample photos and the example kernels. The crate's README gives their origins and licences.

/// A sample photo.
#[derive(Debug)]
#[non_exhaustive]
pub struct Sample {
    /// Its file name.
    pub name: &'static str,
    /// Who or what it shows.
    pub title: &'static str,
    /// Its author and licence.
    pub credit: &'static str,
    /// The encoded file.
    pub bytes: &'static [u8],
}

/// The sample photos.
pub static SAMPLES: &[Sample] = &[
    Sample {
        name: "astronaut.png",
        title: "Eileen Collins",
        credit: "NASA, public domain",
        bytes: include_bytes!("../files/astronaut.png"),
    },
    Sample {
        name: "grace_hopper.jpg",
        title: "Grace Hopper",
        credit: "James S. Davis, US Navy, public domain",
        bytes: include_bytes!("../files/grace_hopper.jpg"),
    },
    Sample {
        name: "camera.png",
        title: "Cameraman",
        credit: "Lav Varshney, CC0",
        bytes: include_bytes!("../files/camera.png"),
    },
    Sample {
        name: "solvay.jpg",
        title: "Solvay conference, 1927",
        credit: "Benjamin Couprie, public domain",
        bytes: include_bytes!("../files/solvay.jpg"),
    },
];

/// The index in [`SAMPLES`] of the group photo, on which the viewer opens.
pub const GROUP_PHOTO: usize = 3;

/// The application's icon, a 256×256 PNG.
pub static ICON_PNG: &[u8] = include_bytes!("../files/icon.png");

/// Example OpenCL filters, each as its file's name and its source. The first is the simplest.
pub static KERNELS: &[(&str, &str)] = &[
    ("sharpen.cl", include_str!("../kernels/sharpen.cl")),
    ("posterize.cl", include_str!("../kernels/posterize.cl")),
    ("swirl.cl", include_str!("../kernels/swirl.cl")),
    ("bilateral.cl", include_str!("../kernels/bilateral.cl")),
];

/// The typeface Inter, whose digits here all have one width.
pub static TEXT_FONT: &[u8] = include_bytes!("../fonts/Inter-Regular.ttf");
/// The same in semibold.
pub static STRONG_FONT: &[u8] = include_bytes!("../fonts/Inter-SemiBold.ttf");
/// The Phosphor icons that the viewer uses.
pub static ICON_FONT: &[u8] = include_bytes!("../fonts/Phosphor.ttf");

/// The faces in the [`SAMPLES`], as JSON lines that name their files. YuNet has labelled them.
pub static SAMPLE_LABELS: &str = include_str!("../files/labels.jsonl");
