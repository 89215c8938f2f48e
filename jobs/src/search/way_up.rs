//! Finds which way up a picture is, from the faces that a network sees in a small copy at each quarter turn.

use anyhow::Result;
use haarscope_core::{Model, ModelParams, ModelView, Preset, Search, Size, TurnedBox, filter::Filter};
use haarscope_media::source::Picture;

use super::{Find, Found, Query, Searches};
use crate::settings::Settings;

/// The angle of the faces in a picture that is turned by 0 to 3 quarters.
const QUARTER_TURNS: [f64; 4] = [0.0, 90.0, 180.0, -90.0];
/// A video is probed again after this many seconds.
pub const PROBE_INTERVAL: f64 = 0.5;
/// A box of this confidence is hardly ever false.
pub const SURE_CONFIDENCE: f64 = 0.88;
/// A box is evidence by the cube of its confidence above this, so that one sure face outweighs many doubtful ones.
const EVIDENCE_FLOOR: f64 = 0.6;
/// A way up needs as much evidence as one box of this confidence gives.
const CONVINCING_CONFIDENCE: f64 = 0.8;
/// One way up rules out another if it has this many times the evidence.
const CLEAR_LEAD: f64 = 1.5;
/// A probe shows the network at most this many pixels, and a closer look at most this many.
pub const PROBE_PIXELS: f64 = 0.8e6;
pub const CLOSE_PIXELS: f64 = 4.2e6;
const MOST_CANVAS_PIXELS: f64 = 3.0 * CLOSE_PIXELS;
/// A picture with fewer pixels than this is not halved for a probe.
const SMALL_PICTURE_PIXELS: u64 = 120_000;
/// Turned passes are often false, so their weaker boxes are not worth a second look.
const LEAST_TURNED_CONFIDENCE: f64 = 0.35;

/// Returns how often a picture must be halved until it has at most `pixels`.
pub fn halvings_to_fit(size: Size, pixels: f64) -> u8 {
    (size.area() as f64 / pixels).log(4.0).ceil() as u8
}

/// Returns how often a picture is halved for a probe.
pub fn probe_halvings(size: Size) -> u8 {
    halvings_to_fit(size, PROBE_PIXELS).max((size.area() >= SMALL_PICTURE_PIXELS).into())
}

/// The network of some settings, for passes that they do not ask for themselves.
#[derive(Clone, Debug)]
pub struct Network {
    model: Model,
    params: ModelParams,
    filters: Vec<Filter>,
}

impl Network {
    /// Returns the first network that searches the whole frame, unless the settings ask for OpenCV's one pass.
    pub fn of(settings: &Settings, searches: &Searches) -> Result<Option<Self>> {
        let model = searches.all.iter().find_map(|own| match &own.search {
            Search::Model(model, _) if own.inside.is_none() && settings.preset != Preset::OpenCv => Some(model.clone()),
            _ => None,
        });
        let filters = settings.chain()?;
        let params = settings.without_extra_passes().model_params().filters(filters.clone());
        Ok(model.map(|model| Self { model, params, filters }))
    }

    /// Searches some views of a picture together, so that each face keeps only its best one.
    pub fn search(&self, find: &mut Find, picture: &Picture, views: &[ModelView], least: f64) -> Result<Vec<Found>> {
        let params = self.params.clone().views(views.iter().copied()).min_confidence(least);
        find(picture, Query::Only(&Search::Model(self.model.clone(), params)))
    }

    /// Searches a picture at these angles, after it has been halved.
    pub fn search_turned(
        &self,
        find: &mut Find,
        picture: &Picture,
        angles: &[f64],
        halvings: u8,
    ) -> Result<Vec<Found>> {
        // A long picture needs a far larger canvas once it lies diagonally.
        let view = |&angle: &f64| {
            let canvas = TurnedBox::new(picture.size().into(), angle).extent();
            let least = halvings_to_fit(Size::new(canvas.width as u32, canvas.height as u32), MOST_CANVAS_PIXELS);
            ModelView { angle, mirrored: false, halvings: halvings.max(least) }
        };
        let views: Vec<_> = angles.iter().map(view).collect();
        self.search(find, picture, &views, LEAST_TURNED_CONFIDENCE)
    }

    /// Searches a picture with a single pass, and with no limit on sizes.
    pub fn search_once(&self, find: &mut Find, picture: &Picture, least: f64) -> Result<Vec<Found>> {
        let params = ModelParams::from_preset(Preset::OpenCv).min_confidence(least).filters(self.filters.clone());
        find(picture, Query::Only(&Search::Model(self.model.clone(), params)))
    }
}

/// What a network has seen in a picture at each quarter turn.
pub struct Probe {
    pub found: Vec<Found>,
    evidence: [f64; 4],
}

fn evidence_of(confidence: f64) -> f64 {
    (confidence - EVIDENCE_FLOOR).max(0.0).powi(3)
}

impl Probe {
    /// Searches a small copy. If it `may_look_closer`, it tries a large one when that shows no way up, and the mirror
    /// image when the way up is in doubt.
    pub fn run(network: &Network, find: &mut Find, picture: &Picture, may_look_closer: bool) -> Result<Self> {
        let halvings = probe_halvings(picture.size());
        let mut probe = Self::at(network, find, picture, halvings)?;
        let closer = halvings_to_fit(picture.size(), CLOSE_PIXELS);
        if may_look_closer && closer < halvings && probe.best_way().is_none() {
            let earlier = probe.found;
            probe = Self::at(network, find, picture, closer)?;
            probe.found.extend(earlier);
        }
        if may_look_closer {
            let mirrored = |angle| [ModelView { angle, mirrored: true, halvings: closer }];
            probe.add_mirror_images(|angle| network.search(find, picture, &mirrored(angle), EVIDENCE_FLOOR))?;
        }
        Ok(probe)
    }

    /// If no face is sure and a turned way has some evidence, each way that has any is searched mirrored too.
    fn add_mirror_images(&mut self, mut search_mirrored: impl FnMut(f64) -> Result<Vec<Found>>) -> Result<()> {
        let has_rival = self.evidence[1..].iter().any(|&evidence| evidence > 0.0);
        if !has_rival || self.found.iter().any(|face| face.score >= SURE_CONFIDENCE) {
            return Ok(());
        }
        for (angle, evidence) in QUARTER_TURNS.into_iter().zip(&mut self.evidence) {
            if *evidence > 0.0 {
                let found = search_mirrored(angle)?;
                *evidence = evidence.max(found.iter().map(|face| evidence_of(face.score)).sum());
            }
        }
        Ok(())
    }

    fn at(network: &Network, find: &mut Find, picture: &Picture, halvings: u8) -> Result<Self> {
        // The stored way is searched apart, so that it keeps its evidence where another way sees a face a little better.
        let mut found = network.search_turned(find, picture, &QUARTER_TURNS[..1], halvings)?;
        found.extend(network.search_turned(find, picture, &QUARTER_TURNS[1..], halvings)?);
        let evidence_at =
            |angle| found.iter().filter(|face| face.angle == angle).map(|face| evidence_of(face.score)).sum();
        Ok(Self { evidence: QUARTER_TURNS.map(evidence_at), found })
    }

    fn most_evidence(&self) -> f64 {
        self.evidence.into_iter().fold(0.0, f64::max)
    }

    /// Returns the quarter turns by which the faces lean, or `None` if nothing is convincing. The stored way wins a tie.
    pub fn best_way(&self) -> Option<usize> {
        let most = self.most_evidence();
        if most < evidence_of(CONVINCING_CONFIDENCE) {
            return None;
        }
        if self.evidence[0] * CLEAR_LEAD >= most {
            return Some(0);
        }
        self.evidence.iter().position(|&evidence| evidence == most)
    }

    /// Returns the angle of each way up that is not ruled out, or `None` if nothing is convincing.
    pub fn likely_angles(&self) -> Option<Vec<f64>> {
        self.best_way()?;
        let ways = QUARTER_TURNS.into_iter().zip(self.evidence);
        Some(
            ways.filter(|(_, evidence)| evidence * CLEAR_LEAD >= self.most_evidence())
                .map(|(angle, _)| angle)
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use haarscope_core::Rect;

    use super::*;

    fn found(angle: f64, score: f64) -> Found {
        Found {
            rect: Rect::new(0, 0, 50, 60),
            angle,
            is_carried: false,
            confidence: Some(score),
            landmarks: None,
            neighbors: 1,
            score,
            search: 0,
            parent: None,
            id: None,
        }
    }

    #[test]
    fn the_mirror_image_settles_the_way_up_only_if_no_face_is_sure() {
        let way_up = |stored: f64| {
            let evidence = [evidence_of(stored), 0.0, 0.0, evidence_of(0.75)];
            let mut probe = Probe { found: vec![found(0.0, stored), found(-90.0, 0.75)], evidence };
            let mut searched = Vec::new();
            let search_mirrored = |angle| {
                searched.push(angle);
                Ok(vec![found(angle, if angle == -90.0 { 0.87 } else { 0.7 })])
            };
            probe.add_mirror_images(search_mirrored).unwrap();
            (probe.best_way(), searched)
        };
        assert_eq!(way_up(0.8), (Some(3), vec![0.0, -90.0]));
        assert_eq!(way_up(0.9), (Some(0), vec![]));
    }
}
