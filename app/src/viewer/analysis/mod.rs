//! Turns a frame and a [`Request`](request::Request) into a [`FrameResult`](result::FrameResult).
//!
//! This code runs off the UI thread. It uploads textures, but it knows nothing of widgets or of the session.

pub mod analyzer;
mod classifier_cache;
pub mod comparison;
pub mod confidence;
pub mod filtering;
pub mod heat_map;
pub mod inspection;
pub mod integrals;
pub mod live_copy;
pub mod masking;
pub mod method;
pub mod network_inspection;
pub mod request;
pub mod result;
mod shared_frame;
pub mod suggestions;
mod texture_pool;
mod timing;
mod view_data;
mod yuv_texture;
