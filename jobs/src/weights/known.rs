//! The networks that can be named without a path, and where each is published.

use std::{fmt::Write, fs, path::Path};

/// The name of the network that runs when a command needs one and none is named.
pub const DEFAULT_MODEL: &str = "yunet";

/// A published file of weights.
#[derive(Debug)]
pub struct Weights {
    /// The name that `--model` takes, which is also the label of its detections.
    pub name: &'static str,
    /// One line on what it finds, its authors and its licence.
    pub description: &'static str,
    /// The repository on the Hugging Face Hub.
    pub repository: &'static str,
    /// A commit that has the file, so that a new upload changes nothing.
    pub revision: &'static str,
    /// The file's name in the repository and in the cache.
    pub file_name: &'static str,
    /// The file's length.
    pub bytes: u64,
    /// The file's SHA-256, in lower-case hexadecimal.
    pub sha256: &'static str,
}

const YUNET: Weights = Weights {
    name: DEFAULT_MODEL,
    description: "YuNet, by Wei Wu, Hanyang Peng and Shiqi Yu: faces with five landmarks. MIT licence",
    repository: "opencv/face_detection_yunet",
    revision: "3cc26e7f1014a5ee5d74a42acee58bafc9d0a310",
    file_name: "face_detection_yunet_2023mar.onnx",
    bytes: 232_589,
    sha256: "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
};

impl Weights {
    /// Every network that has a name.
    pub const ALL: &[Self] = &[YUNET];

    /// Looks up a network by its name, in upper or lower case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|weights| weights.name.eq_ignore_ascii_case(name))
    }

    /// True if `contents` are exactly the published file.
    pub fn matches(&self, contents: &[u8]) -> bool {
        let digest = ring::digest::digest(&ring::digest::SHA256, contents);
        let mut hexadecimal = String::new();
        for byte in digest.as_ref() {
            _ = write!(hexadecimal, "{byte:02x}");
        }
        hexadecimal == self.sha256
    }

    /// True if the file at `path` is exactly the published file.
    pub fn is_intact(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|metadata| metadata.len() == self.bytes)
            && fs::read(path).is_ok_and(|contents| self.matches(&contents))
    }
}

#[cfg(test)]
pub mod tests {
    use super::Weights;

    /// A stand-in for a published file. Its contents are `abc`, whose checksum is the first example in FIPS 180.
    pub const ABC: Weights = Weights {
        name: "abc",
        description: "",
        repository: "someone/letters",
        revision: "c0ffee",
        file_name: "abc.onnx",
        bytes: 3,
        sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    };
}
