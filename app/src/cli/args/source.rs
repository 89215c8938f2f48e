//! The options for cameras and raw frames, and the expansion of paths into inputs.

use std::path::{Path, PathBuf};

use clap::Args;

use super::value_parsers::positive_number;
use crate::{
    source::{Input, RawFormat, camera, files::Walk, yuv::Layout},
    text::parse_size,
};

#[derive(Args)]
#[command(next_help_heading = "Source")]
pub struct SourceArgs {
    /// Read a webcam: the first, or one by index or name from `haarscope cameras`
    #[arg(long, value_name = "INDEX|NAME", conflicts_with = "inputs")]
    camera: Option<Option<String>>,
    /// The camera's mode [default: a smooth one near 640x480]
    #[arg(long, value_name = "WxH[@RATE][:FORMAT]", requires = "camera")]
    camera_mode: Option<camera::Mode>,
    /// The inputs are headerless frames of this size
    #[arg(long, value_name = "WxH", value_parser = |text: &str| parse_size(text).ok_or("write a size as 640x480"))]
    raw: Option<(u32, u32)>,
    /// The layout of --raw frames
    #[arg(long, value_enum, default_value = "i420", value_name = "FORMAT", requires = "raw", ignore_case = true)]
    pixel_format: Layout,
    /// Frames a second of --raw input, for its times
    #[arg(long, default_value_t = 30.0, value_name = "RATE", requires = "raw", value_parser = positive_number)]
    fps: f64,
}

impl SourceArgs {
    pub fn raw(&self) -> Option<RawFormat> {
        self.raw.map(|(width, height)| RawFormat { width, height, layout: self.pixel_format, rate: self.fps })
    }

    /// Returns an input for each file, for each file under a folder, and for the camera. The folders in `outputs` are
    /// skipped, so that earlier results are not read as inputs.
    pub fn inputs(&self, paths: &[PathBuf], outputs: &[&Path]) -> Vec<Input> {
        let camera =
            self.camera.clone().map(|camera| Input::Camera(camera::Request { camera, mode: self.camera_mode.clone() }));
        let walk = Walk::new(self.raw.is_some(), outputs);
        let files = paths.iter().flat_map(|path| walk.expand(path));
        let inputs = files.map(|path| Input::File(path, self.raw())).chain(camera).collect();
        walk.skipped_message().into_iter().for_each(crate::batch::say);
        inputs
    }
}
