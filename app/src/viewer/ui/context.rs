//! Gives every panel and view the session to read, and a list to push its commands to.

use crate::viewer::model::{command::Command, session::Session};

pub struct DrawContext<'a> {
    pub session: &'a Session,
    pub highlights: Highlights,
    commands: Vec<Command>,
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
        Self { session, highlights: Highlights::default(), commands: Vec::new() }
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

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }
}
