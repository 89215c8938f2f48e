//! Makes the Hide task's small pictures of faces and of copies, on a thread of its own.

use std::{
    collections::HashSet,
    sync::{Arc, mpsc},
};

use anyhow::{Context, Result, bail};
use eframe::egui::{self, TextureOptions};
use haarscope_core::Rect;
use haarscope_jobs::hide;
use haarscope_media::{
    output::{painted, with_square_pixels},
    source::{Input, Picture, Pull, Source},
};
use image::{DynamicImage, imageops::FilterType};

use super::event_sender::EventSender;
use crate::viewer::{
    analysis::masking::Masking,
    model::{
        event::Event,
        preview::{PreviewKey, Subject},
    },
    texture,
};

const FACE_SIDE: u32 = 128;
/// A face's picture shows this many times its size, so that the head can be recognised.
const FACE_CONTEXT: f64 = 1.5;
const COPY_SIDE: u32 = 320;

/// A picture to make. That of a copy needs its file's masks.
type Wish = (PreviewKey, Option<Masking>);

/// A thread that works on one list of inputs. Dropping this stops it and its events.
pub struct PreviewMaker {
    /// Each message replaces the thread's list.
    lists: mpsc::Sender<Vec<Wish>>,
    /// The keys of the last list.
    requested: HashSet<PreviewKey>,
    events: mpsc::Receiver<Event>,
}

impl PreviewMaker {
    pub fn start(ctx: &egui::Context, inputs: Arc<[Input]>) -> Self {
        let (lists, received) = mpsc::channel();
        let (sender, events) = EventSender::channel(ctx);
        sender.spawn(move |sender| make_each(&inputs, &received, sender));
        Self { lists, requested: HashSet::new(), events }
    }

    /// Asks for these pictures and no others, unless all have been asked for already.
    pub fn request(&mut self, keys: Vec<PreviewKey>, masking: impl Fn(usize) -> Option<Masking>) {
        if keys.iter().all(|key| self.requested.contains(key)) {
            return;
        }
        self.requested = keys.into_iter().collect();
        let masking_for =
            |key: &PreviewKey| matches!(key.subject, Subject::Copy { .. }).then(|| masking(key.file)).flatten();
        let _ = self.lists.send(self.requested.iter().map(|key| (*key, masking_for(key))).collect());
    }

    pub fn take_events(&self) -> impl Iterator<Item = Event> {
        self.events.try_iter()
    }
}

fn make_each(inputs: &[Input], lists: &mpsc::Receiver<Vec<Wish>>, sender: &EventSender) {
    let mut reader = None;
    let mut to_do: Vec<Wish> = Vec::new();
    loop {
        let waited = if to_do.is_empty() { lists.recv().ok() } else { Some(to_do) };
        let Some(list) = lists.try_iter().last().or(waited) else { return };
        to_do = list;
        // Each file is read once, forwards.
        to_do.sort_by_key(|(key, _)| std::cmp::Reverse((key.file, key.frame)));
        let Some((key, masking)) = to_do.pop() else { continue };
        // The canvas explains a file that cannot be read, so a picture of it is just left out.
        let picture = FrameReader::read(&mut reader, &inputs[key.file], key).ok();
        let small = picture.and_then(|picture| match key.subject {
            Subject::Face { rect, quarter_turns } => Some(close_up(&picture, rect, quarter_turns)),
            Subject::Copy { .. } => Some(small_copy(&picture, &masking?)),
        });
        let texture = small.map(|small| texture::upload(&sender.ctx, &small, TextureOptions::LINEAR));
        if !sender.send(Event::Preview(key, texture)) {
            return;
        }
    }
}

/// An open input, and the frame that was read from it last.
struct FrameReader {
    file: usize,
    source: Box<dyn Source>,
    can_seek: bool,
    picture: Picture,
}

fn next_picture(source: &mut dyn Source) -> Result<Picture> {
    let Pull::Picture(picture) = source.pull()? else { bail!("it has no such frame") };
    Ok(picture)
}

impl FrameReader {
    /// Reads a key's frame. `kept` is used if it is for the same file, and is replaced otherwise.
    fn read(kept: &mut Option<Self>, input: &Input, key: PreviewKey) -> Result<Picture> {
        let mut reader = match kept.take().filter(|reader| reader.file == key.file) {
            Some(reader) => reader,
            None => {
                let mut source = input.open()?;
                Self { file: key.file, picture: next_picture(&mut *source)?, source, can_seek: false }
            }
        };
        if reader.picture.index != key.frame {
            if !std::mem::replace(&mut reader.can_seek, true) {
                reader.source.timeline()?.context("it cannot seek")?;
            }
            reader.source.seek(key.frame)?;
            reader.picture = next_picture(&mut *reader.source)?;
        }
        Ok(kept.insert(reader).picture.clone())
    }
}

/// Cuts a square around a face, and turns it upright. At the frame's edge the square shifts.
fn close_up(picture: &Picture, face: Rect, quarter_turns: u8) -> DynamicImage {
    let frame = picture.size();
    let aspect = picture.pixel_aspect;
    let wanted = (f64::from(face.width) * aspect).max(face.height.into()) * FACE_CONTEXT;
    let side = wanted.min(frame.height.into()).min(f64::from(frame.width) * aspect);
    let place = |start: i32, length: u32, side: f64, limit: u32| {
        let side = (side as u32).clamp(1, limit);
        let centred = i64::from(start) + (i64::from(length) - i64::from(side)) / 2;
        (centred.clamp(0, (limit - side).into()) as u32, side)
    };
    let (x, width) = place(face.x, face.width, side / aspect, frame.width);
    let (y, height) = place(face.y, face.height, side, frame.height);
    let square = picture.image.crop_imm(x, y, width, height).resize_exact(FACE_SIDE, FACE_SIDE, FilterType::Triangle);
    match quarter_turns {
        1 => square.rotate270(),
        2 => square.rotate180(),
        3 => square.rotate90(),
        _ => square,
    }
}

fn small_copy(picture: &Picture, masking: &Masking) -> DynamicImage {
    let copy = painted(&picture.image, &hide::marks(&masking.masks(picture.index)));
    with_square_pixels(copy.thumbnail(COPY_SIDE, COPY_SIDE), picture.pixel_aspect)
}
