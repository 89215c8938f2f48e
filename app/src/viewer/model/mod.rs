//! The viewer's state, and the commands and events that change it. All of it is plain data, with no threads or widgets.

pub mod action;
pub mod arguments;
pub mod automatic_preset;
pub mod box_editor;
pub mod classifier_choice;
pub mod command;
pub mod download;
pub mod event;
pub mod export;
pub mod findings;
pub mod hide_choices;
pub mod kernel_editor;
pub mod labels;
pub mod notice;
pub mod playback;
pub mod preview;
pub mod review;
pub mod session;
pub mod slide;
pub mod stored;
pub mod training;
pub mod view;
pub mod view_state;
