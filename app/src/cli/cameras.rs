//! `haarscope cameras`: lists the cameras and their modes.

use std::io::{self, Write};

use anyhow::Result;
use haarscope_media::source::camera;

use crate::cli::messages::say;

pub fn run() -> Result<()> {
    let cameras = camera::list();
    let mut out = io::stdout().lock();
    if cameras.is_empty() {
        say("no camera was found");
    }
    for camera in cameras {
        writeln!(out, "{}  {}", camera.index, haarscope_media::text::printable(&camera.name))?;
        match camera::modes(camera.index) {
            Ok(mut modes) => {
                modes.sort_by(|a, b| (a.size, &a.format).cmp(&(b.size, &b.format)));
                for alike in modes.chunk_by(|a, b| (a.size, &a.format) == (b.size, &b.format)) {
                    let rates: Vec<_> =
                        alike.iter().filter_map(|mode| mode.rate).map(|rate| format!("@{rate}")).collect();
                    let mode = camera::Mode { rate: None, ..alike[0].clone() }.to_string();
                    writeln!(out, "     {mode:<18}{}", rates.join(" "))?;
                }
            }
            Err(error) => writeln!(out, "     its modes cannot be listed: {error:#}")?,
        }
    }
    Ok(())
}
