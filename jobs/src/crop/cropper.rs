//! Cuts the portraits out of one picture in memory.

use std::cmp::Reverse;

use anyhow::Result;
use haarscope_core::{Detector, Rect, Sides, TurnedBox};
use haarscope_media::{output::clear_invisible, source::Picture};
use image::DynamicImage;

use super::{
    framing::{Face, frame_face, in_whole_pixels},
    options::CropOptions,
    resample,
};
use crate::{
    invalid::InvalidOption,
    search::{Find, Found, Network, PROBE_INTERVAL, Probe, Query, Seam, Searches},
    settings::{ClassifierName, LoadedClassifier, Settings},
};

/// Two boxes in a panorama that overlap by this much are of one face, which was seen on both sides of the seam.
const REPEAT_OVERLAP: f64 = 0.5;

/// Which way up a video was when that was last looked at.
#[derive(Default)]
pub(super) struct WayUp {
    quarter_turns: usize,
    probed_at: Option<f64>,
}

/// Finds the faces in pictures, and cuts a portrait around each.
#[derive(Clone, Debug)]
pub struct Cropper {
    pub(super) searches: Searches,
    pub(super) options: CropOptions,
    /// It finds which way up a picture is.
    network: Option<Network>,
}

impl Cropper {
    /// Validates the settings and the options, and calls `load` for each classifier that they need.
    pub fn new(
        settings: &Settings,
        options: CropOptions,
        load: impl FnMut(&ClassifierName) -> Result<LoadedClassifier>,
    ) -> Result<Self> {
        InvalidOption::check(|| options.validate())?;
        let mut settings = settings.clone();
        options.complete(&mut settings);
        let searches = Searches::new(&settings, load)?;
        Ok(Self { network: Network::of(&settings, &searches)?, searches, options })
    }

    /// Returns a portrait of each face, from the largest down.
    pub fn crop(&self, detector: &mut Detector, picture: &Picture) -> Result<Vec<DynamicImage>> {
        let (upright, found) = self.search(&mut self.searches.finder(detector), picture, &mut WayUp::default())?;
        Ok(self.portraits(&upright, &found).collect())
    }

    /// Returns the picture the right way up, and the detections in that. `way` is kept from frame to frame of a video.
    pub(super) fn search(&self, find: &mut Find, picture: &Picture, way: &mut WayUp) -> Result<(Picture, Vec<Found>)> {
        let time = picture.time.filter(|_| !picture.is_page());
        let is_due = time.zip(way.probed_at).is_none_or(|(now, then)| (now - then).abs() >= PROBE_INTERVAL);
        if let Some(network) = self.network.as_ref().filter(|_| is_due) {
            let last = way.probed_at.map_or(0, |_| way.quarter_turns);
            let probe = Probe::run(network, find, picture, way.probed_at.is_none())?;
            *way = WayUp { quarter_turns: probe.best_way().unwrap_or(last), probed_at: time };
        }
        let upright = picture.turned_back(way.quarter_turns);
        let seam = Seam::of(picture).filter(|_| way.quarter_turns.is_multiple_of(2) && self.searches.all.len() == 1);
        let Some(seam) = seam else { return find(&upright, Query::Settings).map(|found| (upright, found)) };
        let extended = seam.extend(&upright);
        let mut found = find(&extended, Query::Settings)?;
        let mut places = Vec::<Rect>::new();
        found.retain(|face| {
            let place = seam.fold(face.turned_box()).map(TurnedBox::rect);
            let new = place.filter(|place| places.iter().all(|known| known.overlap(*place) < REPEAT_OVERLAP));
            places.extend(new);
            new.is_some()
        });
        Ok((extended, found))
    }

    /// Yields a portrait of each face, from the largest down. A detection inside another, such as an eye, gets none.
    pub(super) fn portraits(&self, picture: &Picture, found: &[Found]) -> impl Iterator<Item = DynamicImage> {
        let CropOptions { size, margin, align, largest, .. } = self.options;
        let mut faces: Vec<_> = (0..found.len()).filter(|&index| found[index].parent.is_none()).collect();
        faces.sort_by_key(|&index| Reverse(found[index].rect.size().area()));
        if largest {
            faces.truncate(1);
        }
        let shape = size.map_or(1.0, |(width, height)| f64::from(width) / f64::from(height));
        let mut sides = Sides::from(picture.size());
        sides.width *= picture.pixel_aspect;
        faces.into_iter().map(move |index| {
            let mut framing = frame_face(&Face::new(found, index, picture.pixel_aspect), sides, shape, margin, align);
            let size = size.unwrap_or_else(|| {
                framing = in_whole_pixels(framing);
                (framing.size.width as u32, framing.size.height as u32)
            });
            let mut portrait = resample::cut_out(picture.full_depth(), picture.pixel_aspect, framing, size);
            clear_invisible(&mut portrait);
            portrait
        })
    }
}
