//! The viewer's state, and the commands and events that change it. All of it is plain data, with no threads or widgets.

pub mod action;
pub mod arguments;
pub mod box_editor;
pub mod camera_preset;
pub mod classifier_choice;
pub mod command;
pub mod download;
pub mod event;
pub mod export;
pub mod hide_choices;
pub mod kernel_editor;
pub mod labels;
pub mod notice;
pub mod playback;
pub mod review;
pub mod session;
pub mod stored;
pub mod training;
pub mod view;
pub mod view_state;
