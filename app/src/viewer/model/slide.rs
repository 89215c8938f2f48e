//! Describes a slide: one view, drawn again at a size and in a theme of the user's choice.

use std::sync::Arc;

use haarscope_media::source::{Input, Picture};

use super::{
    labels::Labels,
    review::ReviewedFile,
    stored::Stored,
    training::{Project, Run},
    view::View,
    view_state::{ViewStates, Zoom},
};
use crate::viewer::analysis::request::Request;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlideOptions {
    /// The width and the height in pixels.
    pub size: [u32; 2],
    pub is_dark: bool,
    /// Whether the view's numbers, formula and legend stand beside its picture.
    pub has_panel: bool,
    /// Whether it is the whole sweep, as an animation.
    pub is_animation: bool,
}

/// All of the session that a view is drawn from. It holds no texture, because a slide is drawn apart from the window.
pub struct Scene {
    pub stored: Stored,
    pub view: View,
    pub views: ViewStates,
    pub zoom: Zoom,
    pub inputs: Arc<[Input]>,
    pub selected: usize,
    pub picture: Picture,
    pub request: Request,
    pub labels: Option<Labels>,
    pub reviewed: ReviewedFile,
    pub project: Option<Project>,
    pub run: Option<Run>,
}
