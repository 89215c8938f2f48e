//! A camera starts on the `accurate` preset, and stays on it if the device keeps up.

use haarscope_core::Preset;

use crate::settings::Settings;

/// One frame at 30 a second.
const BUDGET_MS: f64 = 33.0;
/// This many slow frames among the first `TRIAL_FRAMES` end the trial. Compiling kernels makes a few on any device.
const SLOW_FRAMES: u32 = 4;
const TRIAL_FRAMES: u32 = 30;

#[derive(Default)]
pub struct KeepingUp {
    /// Once the user has picked a preset, it is left alone.
    pub user_has_chosen: bool,
    /// While the preset is ours: the frames seen so far, and how many of them were slow.
    trial: Option<(u32, u32)>,
}

impl KeepingUp {
    /// For each input that is opened.
    pub fn open(&mut self, is_camera: bool, settings: &mut Settings) {
        *settings = self.users_own(settings);
        let (filters, compute) = (settings.filters.clone(), settings.compute.clone());
        let is_untouched = *settings == Settings { track: settings.track, filters, compute, ..Settings::default() };
        self.trial = (is_camera && is_untouched && !self.user_has_chosen).then_some((0, 0));
        if self.trial.is_some() {
            settings.choose(Preset::Accurate);
        }
    }

    /// The settings without a preset that only the camera brought.
    pub fn users_own(&self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        let is_adjusted = [settings.max_angle, settings.angle_step, settings.min_confidence] != [None; 3];
        if self.trial.is_some() && !self.user_has_chosen && !is_adjusted && settings.preset == Preset::Accurate {
            settings.choose(Preset::OpenCv);
        }
        settings
    }

    /// For each frame that is scanned. Gives a notice if that ends the trial.
    pub fn observe(&mut self, detection_ms: f64, settings: &mut Settings) -> Option<String> {
        let (frames, slow) =
            self.trial.as_mut().filter(|(frames, _)| *frames < TRIAL_FRAMES && !self.user_has_chosen)?;
        (*frames, *slow) = (*frames + 1, *slow + u32::from(detection_ms > BUDGET_MS));
        if *slow < SLOW_FRAMES {
            return None;
        }
        (*settings, self.trial) = (self.users_own(settings), None);
        (settings.preset == Preset::OpenCv).then(|| format!(
            "Using the OpenCV preset: Accurate takes {detection_ms:.0} ms a frame on this device, too slow for a camera."
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(times: &[f64]) -> (KeepingUp, Settings, usize) {
        let (mut keeping_up, mut settings) = (KeepingUp::default(), Settings::default());
        keeping_up.open(true, &mut settings);
        let notices = times.iter().filter_map(|&time| keeping_up.observe(time, &mut settings)).count();
        (keeping_up, settings, notices)
    }

    #[test]
    fn a_fast_device_stays_on_accurate_until_the_camera_is_left() {
        let (mut keeping_up, mut settings, notices) =
            camera(&[&[900.0, 2.0, 1500.0][..], &[2.0; 30], &[50.0; 9]].concat());
        assert_eq!(
            (settings.preset, notices, keeping_up.users_own(&settings)),
            (Preset::Accurate, 0, Settings::default())
        );
        keeping_up.open(false, &mut settings);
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
            KeepingUp { user_has_chosen, trial: None }.open(true, &mut settings);
            assert_eq!(settings.preset, Preset::OpenCv);
        }
    }
}
