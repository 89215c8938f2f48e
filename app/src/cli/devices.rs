//! `haarscope devices`: lists the devices, and optionally checks each against the reference backend.

use std::time::Duration;

use anyhow::{Result, ensure};
use haarscope_core::{AsFrame, Backend, Cascade, Detection, Detector, Device, Options, Params};
use haarscope_jobs::settings::DEFAULT_CASCADE;
use image::GrayImage;

use super::{print::print_table, timing::time_runs};

/// A test for a device: the default cascade, a bundled photo, and the raw hits that the reference backend finds in it.
struct DeviceCheck {
    cascade: Cascade,
    photo: GrayImage,
    hits: Vec<Detection>,
}

impl DeviceCheck {
    fn new() -> Result<Self> {
        let photo = image::load_from_memory(haarscope_assets::SAMPLES[0].bytes)?.as_frame().to_gray();
        let cascade = Cascade::bundled(DEFAULT_CASCADE)?;
        let mut reference = Detector::with_options(Options::new().backend(Backend::Reference))?;
        Ok(Self { hits: reference.detect(&cascade, &photo, &Params::new().min_neighbors(0))?, cascade, photo })
    }

    /// Returns the text for the status column, or an error if the device gives other hits.
    fn run(&self, device: &Device) -> Result<String> {
        let mut detector =
            Detector::with_options(Options::new().backend(device.backend).device(format!("#{}", device.index)))?;
        detector.check()?;
        let times = time_runs(Duration::from_millis(300), 3, || {
            let hits = detector.detect(&self.cascade, &self.photo, &Params::new().min_neighbors(0))?;
            ensure!(hits == self.hits, "its hits on a photo differ from the reference's");
            Ok(())
        })?;
        let (width, height) = self.photo.dimensions();
        Ok(format!("agrees; {:.2} ms at {width}x{height}", times[(times.len() - 1) / 2].as_secs_f64() * 1e3))
    }
}

/// Returns false if a device fails its check.
pub fn run(check: bool) -> Result<bool> {
    let check = check.then(DeviceCheck::new).transpose()?;
    let mut all_agree = true;
    let mut rows = vec![["backend", "index", "device", "kind", "driver", "status"].map(String::from)];
    for device in haarscope_core::devices() {
        let status = match (&device.problem, &check) {
            (Some(problem), _) => format!("cannot be used: {problem}"),
            (None, None) => "ready".to_owned(),
            (None, Some(check)) => check
                .run(&device)
                .inspect_err(|_| all_agree = false)
                .unwrap_or_else(|error| format!("FAILS: {error:#}")),
        };
        let [index, kind] = [format!("#{}", device.index), device.kind.to_string()]
            .map(|cell| if device.driver.is_empty() { String::new() } else { cell });
        rows.push([device.backend.to_string(), index, device.name, kind, device.driver, status]);
    }
    print_table(&rows)?;
    Ok(all_agree)
}
