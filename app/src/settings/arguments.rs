//! Turns settings back into command-line options, for the viewer's "copy command".

use haarscope_core::Backend;

use super::{Operation, Settings, Step};

impl Settings {
    /// Returns the options of `haarscope detect` that give these settings, leaving out the defaults.
    /// Returns `None` if the settings have filters that only a settings file can express.
    pub fn arguments(&self) -> Option<Vec<String>> {
        let mut default = Self::default();
        let mut words = Vec::new();
        default.choose(self.preset);
        let mut option = |name: &str, value: Option<String>| {
            words.extend(value.into_iter().flat_map(|value| [name.to_owned(), value]))
        };
        option("--preset", (self.preset != self.default_preset()).then(|| self.preset.to_string()));
        for (name, value) in [
            ("--max-angle", self.max_angle),
            ("--angle-step", self.angle_step),
            ("--min-confidence", self.min_confidence),
        ] {
            option(name, value.map(|value| value.to_string()));
        }
        for search in self.searches.iter().filter(|_| self.searches != default.searches) {
            option(if search.detector.is_model() { "--model" } else { "--cascade" }, Some(search.detector.to_string()));
            option("--inside", search.inside.map(|outer| self.searches[outer].detector.to_string()));
        }
        if self.has_cascade() {
            option(
                "--scale-factor",
                (self.scale_factor != default.scale_factor).then(|| self.scale_factor.to_string()),
            );
            option(
                "--min-neighbors",
                (self.min_neighbors != default.min_neighbors).then(|| self.min_neighbors.to_string()),
            );
        }
        option("--min-size", self.min_size.map(|size| size.to_string()));
        option("--max-size", self.max_size.map(|size| size.to_string()));
        option("--backend", (self.compute.backend != Backend::Auto).then(|| self.compute.backend.to_string()));
        option("--device", self.compute.device.clone());
        option("--threads", (self.compute.threads != 0).then(|| self.compute.threads.to_string()));
        if self.mirror {
            words.push("--mirror".to_owned());
        }
        if self.track {
            words.push("--track".to_owned());
        }
        match self.filters.iter().filter(|step| step.enabled).collect::<Vec<_>>()[..] {
            [] => {}
            [only] if *only == Step::new(Operation::Equalize {}) => words.push("--equalize".to_owned()),
            _ => return None,
        }
        Some(words)
    }
}
