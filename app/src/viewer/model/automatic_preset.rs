//! Opens photos and cameras on the `accurate` preset, for as long as the user has not chosen a search of their own.
//!
//! A camera or an animation goes back to `opencv` if the device is too slow for it.

use haarscope_core::Preset;
use haarscope_jobs::settings::Settings;

/// The time that one frame may take, at 30 frames a second.
const BUDGET_MS: f64 = 33.0;
/// This many slow frames among the first `TRIAL_FRAMES` end the trial. A few are slow on any device, while kernels compile.
const SLOW_FRAMES: u32 = 4;
const TRIAL_FRAMES: u32 = 30;

#[derive(Default)]
pub struct AutomaticPreset {
    /// Once the user has picked a preset, it is left alone.
    pub user_has_chosen: bool,
    /// It is set while the preset is the viewer's own choice.
    trial: Option<Trial>,
}

#[derive(Default)]
struct Trial {
    frames: u32,
    slow_frames: u32,
}

/// Returns true if nothing but the preset sets the search apart from the default one.
fn is_plain(settings: &Settings, preset: Preset) -> bool {
    let Settings { track, filters, compute, .. } = settings.clone();
    let mut plain = Settings { track, filters, compute, ..Settings::default() };
    plain.choose(preset);
    *settings == plain
}

impl AutomaticPreset {
    /// Chooses the preset for an input. `suits_accurate` is true for a photo and for a camera.
    pub fn apply(&mut self, suits_accurate: bool, settings: &mut Settings) {
        *settings = self.users_own(settings);
        let applies = suits_accurate && !self.user_has_chosen && is_plain(settings, Preset::OpenCv);
        self.trial = applies.then(Trial::default);
        if applies {
            settings.choose(Preset::Accurate);
        }
    }

    fn is_in_force(&self) -> bool {
        self.trial.is_some() && !self.user_has_chosen
    }

    /// Returns the settings without the viewer's own choice. Once the user has adjusted that, it is theirs.
    pub fn users_own(&self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        if self.is_in_force() && is_plain(&settings, Preset::Accurate) {
            settings.choose(Preset::OpenCv);
        }
        settings
    }

    /// Gives up the viewer's choice if the user now looks for something else than faces, which its vote would turn down.
    pub fn make_way(&self, settings: &mut Settings) {
        if self.is_in_force() && settings.votes_on_other_objects() {
            settings.choose(Preset::OpenCv);
        }
    }

    /// Counts a scanned frame of a moving picture. If that ends the trial, it returns a notice for the user.
    pub fn observe(&mut self, detection_ms: f64, settings: &mut Settings) -> Option<String> {
        let trial = self.trial.as_mut().filter(|trial| trial.frames < TRIAL_FRAMES && !self.user_has_chosen)?;
        trial.frames += 1;
        trial.slow_frames += u32::from(detection_ms > BUDGET_MS);
        if trial.slow_frames < SLOW_FRAMES {
            return None;
        }
        *settings = self.users_own(settings);
        self.trial = None;
        (settings.preset == Preset::OpenCv).then(|| {
            format!("Using the Fast search: Accurate takes {detection_ms:.0} ms a frame on this device, too slow to keep up.")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(times: &[f64]) -> (AutomaticPreset, Settings, usize) {
        let mut preset = AutomaticPreset::default();
        let mut settings = Settings::default();
        preset.apply(true, &mut settings);
        let notices = times.iter().filter_map(|&time| preset.observe(time, &mut settings)).count();
        (preset, settings, notices)
    }

    #[test]
    fn a_fast_device_stays_on_accurate_until_the_camera_is_left() {
        let (mut preset, mut settings, notices) = camera(&[&[900.0, 2.0, 1500.0][..], &[2.0; 30], &[50.0; 9]].concat());
        assert_eq!((settings.preset, notices, preset.users_own(&settings)), (Preset::Accurate, 0, Settings::default()));
        preset.apply(false, &mut settings);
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
            AutomaticPreset { user_has_chosen, trial: None }.apply(true, &mut settings);
            assert_eq!(settings.preset, Preset::OpenCv);
        }
        let (mut preset, mut settings, _) = camera(&[]);
        settings.mirror = true;
        preset.apply(true, &mut settings);
        assert_eq!(preset.users_own(&settings).preset, Preset::Accurate);
    }
}
