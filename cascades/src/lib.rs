//! OpenCV's stock cascades as gzipped XML, with their licence headers. Use them through `haarscope-core`.

/// Builds the list, and embeds the file that `build.rs` compressed for each entry.
macro_rules! bundle {
    ($($name:literal, $stem:literal, $description:literal;)*) => {
        &[$(($name, $stem, $description, include_bytes!(concat!(env!("OUT_DIR"), "/", $stem, ".xml.gz")))),*]
    };
}

/// For each cascade: its short name, OpenCV's name for its file, what it finds, and its gzipped XML. The default
/// cascade comes first.
pub static ALL: &[(&str, &str, &str, &[u8])] = bundle! {
    "frontalface_default", "haarcascade_frontalface_default", "Faces from the front; finds the most";
    "frontalface_alt", "haarcascade_frontalface_alt", "Faces from the front; fewer false boxes";
    "frontalface_alt2", "haarcascade_frontalface_alt2", "Faces from the front; fewer false boxes, two-node trees";
    "frontalface_alt_tree", "haarcascade_frontalface_alt_tree", "Faces from the front; the fewest boxes";
    "profileface", "haarcascade_profileface", "Faces from one side";
    "eye", "haarcascade_eye", "Eyes; best searched inside faces";
    "eye_tree_eyeglasses", "haarcascade_eye_tree_eyeglasses", "Eyes, with or without glasses";
    "lefteye_2splits", "haarcascade_lefteye_2splits", "Left eyes";
    "righteye_2splits", "haarcascade_righteye_2splits", "Right eyes";
    "smile", "haarcascade_smile", "Smiles; best searched inside faces, with many neighbours";
    "frontalcatface", "haarcascade_frontalcatface", "Cat faces";
    "frontalcatface_extended", "haarcascade_frontalcatface_extended", "Cat faces, with tilted features";
    "fullbody", "haarcascade_fullbody", "Standing people";
    "upperbody", "haarcascade_upperbody", "Heads and shoulders";
    "lowerbody", "haarcascade_lowerbody", "Legs";
    "russian_plate_number", "haarcascade_russian_plate_number", "Russian number plates";
    "license_plate_rus_16stages", "haarcascade_license_plate_rus_16stages", "Russian number plates; smaller";
    "lbp_frontalface", "lbpcascade_frontalface", "Faces from the front; the fastest";
    "lbp_frontalface_improved", "lbpcascade_frontalface_improved", "Faces from the front, 45 pixels and up";
    "lbp_profileface", "lbpcascade_profileface", "Faces from one side; fast";
};
