//! Turns settings back into command-line options, for copying the command.

use haarscope_core::Backend;
use haarscope_jobs::settings::{Operation, Settings, Step};

/// Returns the options of `haarscope detect` that give these settings, leaving out the defaults.
/// Returns `None` if the settings have filters that only a settings file can express.
pub fn arguments(settings: &Settings) -> Option<Vec<String>> {
    let mut default = Settings::default();
    let mut words = Vec::new();
    default.choose(settings.preset);
    let mut option =
        |name: &str, value: Option<String>| words.extend(value.into_iter().flat_map(|value| [name.to_owned(), value]));
    option("--preset", (settings.preset != settings.default_preset()).then(|| settings.preset.to_string()));
    for (name, value) in [
        ("--max-angle", settings.max_angle),
        ("--angle-step", settings.angle_step),
        ("--min-confidence", settings.min_confidence),
    ] {
        option(name, value.map(|value| value.to_string()));
    }
    for search in settings.searches.iter().filter(|_| settings.searches != default.searches) {
        option(if search.classifier.is_model() { "--model" } else { "--cascade" }, Some(search.classifier.to_string()));
        option("--inside", search.inside.map(|outer| settings.searches[outer].classifier.to_string()));
    }
    if settings.has_cascade() {
        option(
            "--scale-factor",
            (settings.scale_factor != default.scale_factor).then(|| settings.scale_factor.to_string()),
        );
        option(
            "--min-neighbors",
            (settings.min_neighbors != default.min_neighbors).then(|| settings.min_neighbors.to_string()),
        );
    }
    option("--min-size", settings.min_size.map(|size| size.to_string()));
    option("--max-size", settings.max_size.map(|size| size.to_string()));
    option("--backend", (settings.compute.backend != Backend::Auto).then(|| settings.compute.backend.to_string()));
    option("--device", settings.compute.device.clone());
    option("--threads", (settings.compute.threads != 0).then(|| settings.compute.threads.to_string()));
    if settings.mirror {
        words.push("--mirror".to_owned());
    }
    if settings.track {
        words.push("--track".to_owned());
    }
    match settings.filters.iter().filter(|step| step.enabled).collect::<Vec<_>>()[..] {
        [] => {}
        [only] if *only == Step::new(Operation::Equalize {}) => words.push("--equalize".to_owned()),
        _ => return None,
    }
    Some(words)
}
