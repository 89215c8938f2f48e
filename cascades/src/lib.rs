//! OpenCV's stock cascades as gzipped XML, licence headers included.

/// One bundled cascade.
#[derive(Debug)]
#[non_exhaustive]
pub struct Bundled {
    /// The short name, such as `frontalface_default`.
    pub name: &'static str,
    /// OpenCV's name for the file, without `.xml`.
    pub file_stem: &'static str,
    /// What it finds, in a few words.
    pub description: &'static str,
    /// The XML file, gzipped.
    pub gzip: &'static [u8],
}

macro_rules! bundle {
    ($($name:literal, $stem:literal, $description:literal;)*) => {
        &[$(Bundled {
            name: $name,
            file_stem: $stem,
            description: $description,
            gzip: include_bytes!(concat!(env!("OUT_DIR"), "/", $stem, ".xml.gz")),
        }),*]
    };
}

/// Every bundled cascade, the default first.
pub static ALL: &[Bundled] = bundle! {
    "frontalface_default", "haarcascade_frontalface_default", "Faces from the front; finds the most";
    "frontalface_alt", "haarcascade_frontalface_alt", "Faces from the front; fewer false boxes";
    "frontalface_alt2", "haarcascade_frontalface_alt2", "Faces from the front; fewer false boxes, two-node trees";
    "profileface", "haarcascade_profileface", "Faces from one side";
    "eye", "haarcascade_eye", "Eyes; best searched inside faces";
    "eye_tree_eyeglasses", "haarcascade_eye_tree_eyeglasses", "Eyes, with or without glasses";
    "smile", "haarcascade_smile", "Smiles; best searched inside faces, with many neighbours";
    "frontalcatface", "haarcascade_frontalcatface", "Cat faces";
    "frontalcatface_extended", "haarcascade_frontalcatface_extended", "Cat faces, with tilted features";
    "fullbody", "haarcascade_fullbody", "Standing people";
    "upperbody", "haarcascade_upperbody", "Heads and shoulders";
    "lowerbody", "haarcascade_lowerbody", "Legs";
    "lbp_frontalface", "lbpcascade_frontalface", "Faces from the front; the fastest";
    "lbp_frontalface_improved", "lbpcascade_frontalface_improved", "Faces from the front, 45 pixels and up";
    "lbp_profileface", "lbpcascade_profileface", "Faces from one side; fast";
};
