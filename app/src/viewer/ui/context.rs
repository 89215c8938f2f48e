//! Gives every panel and view the session to read, and a list to push its commands to.

use eframe::egui::{Rect, TextureHandle, Vec2};

use crate::viewer::model::{command::Command, preview::PreviewKey, session::Session};

pub struct DrawContext<'a> {
    pub session: &'a Session,
    pub highlights: Highlights,
    /// True while a slide is drawn, which leaves out the controls.
    pub is_slide: bool,
    /// False while keys belong to a text field or a dialog.
    pub accepts_keys: bool,
    /// A view takes this if it has something to move. Otherwise it pans the picture.
    pub nudge: Option<Nudge>,
    /// The area of the last canvas that has been drawn, and the height of a frame pixel there in points.
    pub canvas: Option<(Rect, f32)>,
    previews_in_view: Vec<PreviewKey>,
    commands: Vec<Command>,
}

/// A press of an arrow key with Ctrl, which does what a short drag does.
#[derive(Clone, Copy)]
pub struct Nudge {
    /// The step in points.
    pub step: Vec2,
    /// True if Shift is held too.
    pub resizes: bool,
}

/// What the pointer is over in a side panel. The canvas is drawn later in the same frame, and highlights it.
#[derive(Default)]
pub struct Highlights {
    /// The index of a detection in the result.
    pub detection: Option<usize>,
    /// A stage in the heat map's funnel.
    pub stage: Option<usize>,
    /// The size limit that is being dragged, in frame pixels.
    pub size_limit: Option<u32>,
}

impl<'a> DrawContext<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self {
            session,
            highlights: Highlights::default(),
            is_slide: false,
            accepts_keys: false,
            nudge: None,
            canvas: None,
            previews_in_view: Vec::new(),
            commands: Vec::new(),
        }
    }

    pub fn push(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// Lets widgets edit a copy of a value from the session. If they change it, the copy is pushed as a command.
    pub fn edit<T: Clone + PartialEq, R>(
        &mut self,
        value: &T,
        command: impl FnOnce(T) -> Command,
        widgets: impl FnOnce(&mut Self, &mut T) -> R,
    ) -> R {
        let mut copy = value.clone();
        let returned = widgets(self, &mut copy);
        if copy != *value {
            self.push(command(copy));
        }
        returned
    }

    /// Returns a small picture if it has been made, and asks for it otherwise.
    pub fn preview(&mut self, key: PreviewKey) -> Option<&'a TextureHandle> {
        self.previews_in_view.push(key);
        self.session.previews.get(&key)
    }

    /// Returns all the commands of this UI frame.
    pub fn finish(&mut self) -> Vec<Command> {
        if self.previews_in_view != self.session.previews.in_view {
            self.commands.insert(0, Command::SetPreviewsInView(std::mem::take(&mut self.previews_in_view)));
        }
        std::mem::take(&mut self.commands)
    }
}
