//! Holds the state of the box editor and the history of its edits. It knows nothing of what the boxes are for.

use eframe::egui::{Pos2, Vec2};

/// The state of an editor whose boxes are told apart by an `Id`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EditorState<Id> {
    /// The box that keys and the side panel's buttons act on.
    pub selected: Option<Id>,
    /// The drag that is in progress. Nothing is edited until it ends.
    pub gesture: Option<Gesture<Id>>,
}

impl<Id> Default for EditorState<Id> {
    fn default() -> Self {
        Self { selected: None, gesture: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture<Id> {
    /// The box that is being dragged and the part of it that is held, or `None` while a new box is being drawn.
    pub held: Option<(Id, Handle)>,
    /// Where the drag began, in frame pixels.
    pub start: Pos2,
}

/// A part of a box. Each axis is -1 for the left or top edge, 1 for the right or bottom edge, and 0 for neither. So
/// zero on both axes is the box's inside, by which the whole of it is moved.
pub type Handle = Vec2;

/// The states to go back to for undo, and forward to for redo.
pub struct History<State> {
    past: Vec<State>,
    future: Vec<State>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

impl<State> Default for History<State> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<State> History<State> {
    /// Records the state before an edit. What had been undone can then no longer be redone.
    pub fn record(&mut self, before: State) {
        self.past.push(before);
        self.future.clear();
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        !if direction == Direction::Undo { &self.past } else { &self.future }.is_empty()
    }

    /// Goes one step, and returns the state to restore. `replaced` gives the present state that this will replace.
    pub fn go(&mut self, direction: Direction, replaced: impl FnOnce(&State) -> State) -> Option<State> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.past, &mut self.future),
            Direction::Redo => (&mut self.future, &mut self.past),
        };
        from.pop().inspect(|restored| to.push(replaced(restored)))
    }
}
