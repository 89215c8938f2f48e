//! The options for cameras and raw frames.

use std::path::PathBuf;

use clap::Args;
use haarscope_jobs::Inputs;
use haarscope_media::{
    source::{Layout, RawFormat, camera},
    text::parse_size,
};

use super::value_parsers::{described, positive_number};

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
    #[arg(long, value_parser = described::<Layout>(), default_value = "i420", value_name = "FORMAT", requires = "raw", ignore_case = true)]
    pixel_format: Layout,
    /// Frames a second of --raw input, for its times
    #[arg(long, default_value_t = 30.0, value_name = "RATE", requires = "raw", value_parser = positive_number)]
    fps: f64,
}

impl SourceArgs {
    pub fn inputs(&self, paths: &[PathBuf]) -> Inputs {
        Inputs {
            paths: paths.to_vec(),
            camera: self.camera.clone().map(|camera| camera::Request { camera, mode: self.camera_mode.clone() }),
            raw: self.raw.map(|(width, height)| RawFormat { width, height, layout: self.pixel_format, rate: self.fps }),
            ..Inputs::default()
        }
    }
}
