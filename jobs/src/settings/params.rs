//! Turns settings into the library's parameters for each kind of search.

use haarscope_core::{ModelParams, Params, SearchParams};

use super::{Settings, SizeLimit};

impl Settings {
    /// Returns the parameters for a cascade that is the first search, which is the only one that can be voted on.
    pub fn params(&self) -> Params {
        match self.confidence() {
            Some(confidence) if self.has_vote() => self.later_params().min_confidence(confidence),
            _ => self.later_params(),
        }
    }

    /// Returns the parameters for any other cascade that searches the whole frame.
    pub fn later_params(&self) -> Params {
        // Beside a network, a cascade covers the same angles, but needs its own finer step between them.
        let step = self.angle_step.unwrap_or(self.preset.angle_step());
        self.for_whole_frame(self.nested_params()).angle_step(step)
    }

    /// Returns the parameters for a cascade inside another search's boxes, where size limits and angles do not apply.
    pub fn nested_params(&self) -> Params {
        Params::new().scale_factor(self.scale_factor).min_neighbors(self.min_neighbors)
    }

    /// Returns the parameters for a network that searches the whole frame.
    pub fn model_params(&self) -> ModelParams {
        self.for_whole_frame(self.nested_model_params())
    }

    /// Returns the settings without what adds passes to a network's search: angles, the mirror image and an enlargement.
    pub(crate) fn without_extra_passes(&self) -> Self {
        let enlarges = |limit: &SizeLimit| matches!(*limit, SizeLimit::Pixels(width, height) if width.max(height) < ModelParams::SMALLEST_FACE);
        let min_size = self.min_size.filter(|limit| !enlarges(limit));
        Self { max_angle: Some(0.0), mirror: false, min_size, ..self.clone() }
    }

    /// Adds the angles, the mirror image and the size limits, which do not apply inside another search's boxes.
    fn for_whole_frame<Kind>(&self, params: SearchParams<Kind>) -> SearchParams<Kind> {
        let (max_angle, step) = self.angles();
        let params = params.max_angle(max_angle).angle_step(step).mirror(self.mirror);
        let params = match self.min_size {
            Some(SizeLimit::Pixels(width, height)) => params.min_size(width, height),
            Some(SizeLimit::Percent(percent)) => params.min_size_share(percent / 100.0),
            None => params,
        };
        match self.max_size {
            Some(SizeLimit::Pixels(width, height)) => params.max_size(width, height),
            Some(SizeLimit::Percent(percent)) => params.max_size_share(percent / 100.0),
            None => params,
        }
    }

    /// Returns the parameters for a network inside another search's boxes, where size limits and angles do not apply.
    pub fn nested_model_params(&self) -> ModelParams {
        let confidence = self.min_confidence.unwrap_or(self.preset.model_min_confidence());
        ModelParams::from_preset(self.preset).max_angle(0.0).min_confidence(confidence)
    }
}
