//! Face-detection networks of the YuNet family, read from ONNX files.
//!
//! `onnx` decodes the file, `operators` checks each node, and `fusion` joins the nodes into the `layers` that backends
//! run. Everything is validated here, so the kernels trust every size and index.
//!
//! The kernels are haarscope's own, because the general Rust runtimes take several times as long on this network.

mod fusion;
pub(crate) mod layers;
mod onnx;
mod operators;

use std::{fmt, fs::File, io::Read, path::Path, sync::Arc};

pub use self::layers::LayerSummary;
use self::layers::{Layer, Network};
use crate::{Error, Result, Size, limits};

/// A face-detection network with its weights, such as OpenCV's `face_detection_yunet_2023mar.onnx`.
///
/// Clones are cheap, and share the weights that a [`Detector`](crate::Detector) has uploaded.
#[derive(Clone)]
pub struct Model(Arc<Network>);

impl Model {
    /// Reads an ONNX file. The error names the file and the cause, such as an operator that is not supported.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limits::MODEL_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read the file: {error}"))
            .and_then(|_| Self::parse(&bytes))
            .map_err(|cause| Error::Model(format!("{}: {cause}", path.display())))
    }

    /// Reads the contents of an ONNX file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::parse(bytes).map_err(Error::Model)
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        Ok(Self(Arc::new(fusion::fuse(&onnx::decode(bytes)?)?)))
    }

    /// The layers that a backend runs, in order. One layer joins several of the file's nodes.
    pub fn layers(&self) -> impl ExactSizeIterator<Item = LayerSummary> {
        self.0.layers.iter().map(Layer::summary)
    }

    /// The multiply-adds that one pass over a frame of this size takes.
    pub fn multiply_adds(&self, frame: Size) -> u64 {
        self.0.layers.iter().map(|layer| layer.multiply_adds(frame)).sum()
    }

    /// The number of weights and biases in the file's convolutions.
    pub fn parameters(&self) -> usize {
        self.0.parameters
    }

    pub(crate) fn network(&self) -> &Network {
        &self.0
    }

    /// Whether both are clones of one value.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Model({} layers, {} parameters)", self.layers().len(), self.parameters())
    }
}
