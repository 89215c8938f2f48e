//! Starts a camera on the `accurate` preset, and goes back to `opencv` if the device is too slow for it.

use haarscope_core::Preset;
use haarscope_jobs::settings::Settings;

/// The time that one frame may take, at 30 frames a second.
const BUDGET_MS: f64 = 33.0;
/// This many slow frames among the first `TRIAL_FRAMES` end the trial. A few are slow on any device, while kernels compile.
const SLOW_FRAMES: u32 = 4;
const TRIAL_FRAMES: u32 = 30;

#[derive(Default)]
pub struct CameraPreset {
    /// Once the user has picked a preset, it is left alone.
    pub user_has_chosen: bool,
    /// While the preset is the viewer's own choice: the number of frames so far, and how many of them were slow.
    trial: Option<(u32, u32)>,
}

impl CameraPreset {
    /// Ends any trial, and begins one if the new input is a camera and the user has not changed the search.
    pub fn begin_input(&mut self, is_camera: bool, settings: &mut Settings) {
        *settings = self.without_trial(settings);
        let filters = settings.filters.clone();
        let compute = settings.compute.clone();
        let is_untouched = *settings == Settings { track: settings.track, filters, compute, ..Settings::default() };
        self.trial = (is_camera && is_untouched && !self.user_has_chosen).then_some((0, 0));
        if self.trial.is_some() {
            settings.choose(Preset::Accurate);
        }
    }

    /// Returns the settings as the user made them, without a preset that was chosen only for the camera.
    pub fn without_trial(&self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        let is_adjusted = [settings.max_angle, settings.angle_step, settings.min_confidence] != [None; 3];
        if self.trial.is_some() && !self.user_has_chosen && !is_adjusted && settings.preset == Preset::Accurate {
            settings.choose(Preset::OpenCv);
        }
        settings
    }

    /// Counts a scanned frame. If that ends the trial, it restores the preset and returns a notice for the user.
    pub fn observe(&mut self, detection_ms: f64, settings: &mut Settings) -> Option<String> {
        let (frames, slow) =
            self.trial.as_mut().filter(|(frames, _)| *frames < TRIAL_FRAMES && !self.user_has_chosen)?;
        *frames += 1;
        *slow += u32::from(detection_ms > BUDGET_MS);
        if *slow < SLOW_FRAMES {
            return None;
        }
        *settings = self.without_trial(settings);
        self.trial = None;
        (settings.preset == Preset::OpenCv).then(|| format!(
            "Using the Fast preset: Accurate takes {detection_ms:.0} ms a frame on this device, too slow for a camera."
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(times: &[f64]) -> (CameraPreset, Settings, usize) {
        let mut preset = CameraPreset::default();
        let mut settings = Settings::default();
        preset.begin_input(true, &mut settings);
        let notices = times.iter().filter_map(|&time| preset.observe(time, &mut settings)).count();
        (preset, settings, notices)
    }

    #[test]
    fn a_fast_device_stays_on_accurate_until_the_camera_is_left() {
        let (mut preset, mut settings, notices) = camera(&[&[900.0, 2.0, 1500.0][..], &[2.0; 30], &[50.0; 9]].concat());
        assert_eq!(
            (settings.preset, notices, preset.without_trial(&settings)),
            (Preset::Accurate, 0, Settings::default())
        );
        preset.begin_input(false, &mut settings);
        assert_eq!(settings, Settings::default());
    }

    #[test]
    fn a_slow_device_goes_back_and_says_so_once() {
        let (_, settings, notices) = camera(&[80.0; 20]);
        assert_eq!((settings, notices), (Settings::default(), 1));
    }

    #[test]
    fn what_the_user_has_set_is_left_alone() {
        for (user_has_chosen, min_neighbors) in [(true, 3), (false, 5)] {
            let mut settings = Settings { min_neighbors, ..Settings::default() };
            CameraPreset { user_has_chosen, trial: None }.begin_input(true, &mut settings);
            assert_eq!(settings.preset, Preset::OpenCv);
        }
    }
}
