//! Turns settings into the library's parameters for each kind of search.

use haarscope_core::{ModelParams, Params};

use super::{Settings, SizeLimit};

/// Applies the size limits to `Params` or to `ModelParams`, which have the same setters but no trait in common.
macro_rules! with_size_limits {
    ($params:expr, $settings:expr) => {{
        let params = match $settings.min_size {
            Some(SizeLimit::Pixels(width, height)) => $params.min_size(width, height),
            Some(SizeLimit::Percent(percent)) => $params.min_size_share(percent / 100.0),
            None => $params,
        };
        match $settings.max_size {
            Some(SizeLimit::Pixels(width, height)) => params.max_size(width, height),
            Some(SizeLimit::Percent(percent)) => params.max_size_share(percent / 100.0),
            None => params,
        }
    }};
}

impl Settings {
    /// Returns the parameters for a cascade that is the first search, which is the only one that can be voted on.
    pub fn params(&self) -> Params {
        self.confidence().filter(|_| self.has_vote()).into_iter().fold(self.later_params(), Params::min_confidence)
    }

    /// Returns the parameters for any other cascade that searches the whole frame.
    pub fn later_params(&self) -> Params {
        // Beside a network, a cascade covers the same angles, but needs its own finer step between them.
        let step = self.angle_step.unwrap_or(self.preset.angle_step());
        let params = self.nested_params().max_angle(self.angles().0).angle_step(step).mirror(self.mirror);
        with_size_limits!(params, self)
    }

    /// Returns the parameters for a cascade inside another search's boxes, where size limits and angles do not apply.
    pub fn nested_params(&self) -> Params {
        Params::new().scale_factor(self.scale_factor).min_neighbors(self.min_neighbors)
    }

    /// Returns the parameters for a network that searches the whole frame.
    pub fn model_params(&self) -> ModelParams {
        let (max_angle, step) = self.angles();
        let params = self.nested_model_params().max_angle(max_angle).angle_step(step).mirror(self.mirror);
        with_size_limits!(params, self)
    }

    /// Returns the parameters for a network inside another search's boxes, where size limits and angles do not apply.
    pub fn nested_model_params(&self) -> ModelParams {
        let params = ModelParams::from_preset(self.preset).max_angle(0.0);
        self.min_confidence.into_iter().fold(params, ModelParams::min_confidence)
    }
}
