//! The options that say how copies are encoded.

use clap::Args;
use haarscope_media::output::CopyOptions;

#[derive(Args)]
pub struct CopyArgs {
    /// The quality of JPEG and video copies, from 1 to 100 [default: about that of the input]
    #[arg(long, value_name = "N", help_heading = "Output")]
    quality: Option<u8>,
    /// Keep metadata in copies, such as the date, the place and a 360° tag, but never a thumbnail
    #[arg(long, help_heading = "Output")]
    keep_metadata: bool,
}

impl CopyArgs {
    pub fn options(&self) -> CopyOptions {
        CopyOptions { quality: self.quality, keep_metadata: self.keep_metadata, ..CopyOptions::default() }
    }
}
