//! Tests of following faces and of correcting them. The sightings are made up, so no detector runs.

use std::path::Path;

use haarscope_core::{Rect, TurnedBox};
use haarscope_media::source::Picture;
use image::GrayImage;

use super::{
    concerns::summary,
    fingerprint::Fingerprint,
    given_boxes::BoxesFile,
    live::{DELAY_FRAMES, DelayedMasks},
    sighting::{Belief, Sighting},
    survey::SurveyBuilder,
    *,
};

const SIDE: u32 = 40;

fn face_at(x: i32) -> TurnedBox {
    Rect::new(x, 80, SIDE, SIDE).into()
}

fn seen(x: i32, belief: Belief) -> Sighting {
    Sighting { face: face_at(x), belief, confidence: Some(0.5) }
}

/// Returns a frame of 400×200 at 30 frames a second. Odd and even scenes are each other's negatives.
fn frame(index: u64, scene: u64) -> Picture {
    let level = |x: u32, _| [if (x < 200) == scene.is_multiple_of(2) { 30 } else { 220 }].into();
    Picture::new(GrayImage::from_fn(400, 200, level), index, Some(index as f64 / 30.0))
}

fn survey_of(count: u64, scene: impl Fn(u64) -> u64, sightings: impl Fn(i32) -> Vec<Sighting>) -> Survey {
    let mut builder = SurveyBuilder::default();
    for index in 0..count {
        builder.add(&frame(index, scene(index)), Some(30.0), sightings(index as i32));
    }
    builder.finish(None).unwrap()
}

fn photo_survey(sightings: Vec<Sighting>, file: Option<&Path>) -> Survey {
    let mut builder = SurveyBuilder::default();
    builder.add(&Picture::new(GrayImage::new(400, 200), 0, None), None, sightings);
    builder.finish(file.map(|path| Fingerprint::of_file(path).unwrap())).unwrap()
}

fn masks(survey: &Survey, frame: u64, edits: &Edits) -> Vec<Mask> {
    survey.masks(frame, edits, &MaskOptions::default())
}

/// True if one mask covers all of the face at `x` that is inside the frame.
fn is_covered(survey: &Survey, frame: u64, edits: &Edits, x: i32) -> bool {
    let left = x.max(0);
    let right = (x + SIDE as i32).min(400);
    let covers =
        |mark: &haarscope_media::output::Mark| mark.rect.x <= left && mark.rect.x + mark.rect.width as i32 >= right;
    left >= right || marks(&masks(survey, frame, edits)).iter().any(covers)
}

fn states(survey: &Survey, edits: &Edits) -> Vec<(i32, MaskState)> {
    let mut states = Vec::from_iter(masks(survey, 0, edits).iter().map(|mask| (mask.face.rect().x, mask.state)));
    states.sort_by_key(|(x, _)| *x);
    states
}

#[test]
fn a_face_is_covered_from_the_edge_where_it_enters_to_the_edge_where_it_leaves() {
    let place = |frame: i32| -200 + 4 * frame;
    let is_seen = |frame| (30..330).contains(&place(frame)) && !(80..95).contains(&frame);
    let survey =
        survey_of(170, |_| 0, |frame| Vec::from_iter(is_seen(frame).then(|| seen(place(frame), Belief::Certain))));
    for frame in 0..170 {
        assert!(is_covered(&survey, frame, &Edits::default(), place(frame as i32)), "frame {frame}");
    }
    assert!(masks(&survey, 0, &Edits::default()).is_empty());
    let concerns = survey.concerns(&Edits::default());
    assert_eq!((concerns.len(), &concerns[1].frames), (3, &(80..=94)));
    assert_eq!(concerns[1].describe(), "a mask is guessed at 0:02.67-0:03.13");
}

#[test]
fn a_mask_stops_at_a_scene_cut_but_not_at_a_flash() {
    let until_20 = |frame| Vec::from_iter((frame < 20).then(|| seen(100, Belief::Certain)));
    let is_masked_after_20 = |survey: Survey| !masks(&survey, 24, &Edits::default()).is_empty();
    assert!(!is_masked_after_20(survey_of(60, |frame| frame / 20, until_20)));
    assert!(is_masked_after_20(survey_of(60, |frame| u64::from((20..22).contains(&frame)), until_20)));
}

#[test]
fn a_doubtful_box_is_hidden_only_where_it_continues_a_better_one() {
    let belief = |frame| if frame == 30 { Belief::Certain } else { Belief::Doubtful };
    let survey = survey_of(90, |_| 0, |frame| vec![seen(100, belief(frame)), seen(300, Belief::Doubtful)]);
    assert_eq!(states(&survey, &Edits::default()), [(100, MaskState::Hidden), (300, MaskState::Doubtful)]);
    assert_eq!(summary(&survey.concerns(&Edits::default())), ["a doubtful face is left visible at 0:00.00-0:02.97"]);
}

#[test]
fn a_doubtful_box_inside_a_hidden_one_is_not_reported() {
    let inner = Sighting { face: Rect::new(110, 90, 15, 15).into(), ..seen(0, Belief::Doubtful) };
    let survey = photo_survey(vec![seen(100, Belief::Certain), inner], None);
    assert_eq!((states(&survey, &Edits::default()).len(), survey.concerns(&Edits::default())), (1, Vec::new()));
}

#[test]
fn of_two_faces_that_cross_only_the_spared_one_is_visible() {
    let survey =
        survey_of(61, |_| 0, |frame| [20 + 5 * frame, 323 - 5 * frame].map(|x| seen(x, Belief::Certain)).into());
    let mut edits = Edits::default();
    let from_the_left = masks(&survey, 0, &edits).into_iter().find(|mask| mask.face.rect().x == 20).unwrap();
    edits.apply(&survey, 0, Edit::Spare(from_the_left.id));
    assert!((0..61).all(|frame| is_covered(&survey, frame, &edits, 323 - 5 * frame as i32)));
    assert!(!is_covered(&survey, 60, &edits, 320));
}

#[test]
fn sparing_a_face_does_not_uncover_one_that_appears_nearby_after_a_gap() {
    let sightings = |frame| match frame {
        ..25 => vec![seen(100, Belief::Certain)],
        50.. => vec![seen(180, Belief::Certain)],
        _ => Vec::new(),
    };
    let survey = survey_of(80, |_| 0, sightings);
    let mut edits = Edits::default();
    edits.apply(&survey, 0, Edit::Spare(masks(&survey, 0, &Edits::default())[0].id));
    assert!(!is_covered(&survey, 24, &edits, 100) && (50..80).all(|frame| is_covered(&survey, frame, &edits, 180)));
}

#[test]
fn written_corrections_last_between_their_keys_and_none_is_lost_when_two_meet_on_one_face() {
    let key = |frame, x| format!(r#"{{"frame": {frame}, "x": {x}, "y": 80, "width": 40, "height": 40}}"#);
    let faces = [
        format!(r#"{{"action": "hide", "boxes": [{}, {}]}}"#, key(0, 300), key(9, 300)),
        format!(r#"{{"action": "hide", "found": {}, "frames": [0, 4]}}"#, key(0, 100)),
        format!(r#"{{"action": "hide", "found": {}, "boxes": [{}], "frames": [5, 9]}}"#, key(7, 100), key(7, 200)),
    ];
    let text = format!(r#"{{"version": 1, "corrections": {{"a": {{"faces": [{}]}}}}}}"#, faces.join(","));
    let edits = Corrections::parse(Path::new("c.json"), &text).unwrap().get(Path::new("a"));
    let survey = survey_of(10, |_| 0, |_| vec![seen(100, Belief::Certain)]);
    assert!([100, 200, 300].iter().all(|&x| is_covered(&survey, 7, &edits, x)));
}

#[test]
fn an_edit_follows_its_face_and_a_drawn_box_moves_between_its_key_frames() {
    let survey = survey_of(41, |_| 0, |frame| vec![seen(20 + 2 * frame, Belief::Certain)]);
    let mut edits = Edits::default();
    edits.apply(&survey, 10, Edit::Place(MaskId::Found(0), face_at(47)));
    let drawn = edits.apply(&survey, 10, Edit::Add(face_at(200))).unwrap();
    edits.apply(&survey, 30, Edit::Place(drawn, face_at(300)));
    edits.apply(&survey, 35, Edit::EndAt(drawn));
    let places = |frame| Vec::from_iter(masks(&survey, frame, &edits).iter().map(|mask| mask.face.rect().x));
    assert_eq!([0, 20, 35, 36].map(places), [vec![27, 200], vec![67, 250], vec![97, 300], vec![99]]);
}

#[test]
fn a_live_source_gets_its_masks_before_the_first_sighting() {
    let mut delayed = DelayedMasks::new(MaskOptions::default());
    let mut counts = Vec::new();
    for index in 0..40 {
        let sightings = Vec::from_iter((index >= 30).then(|| seen(100, Belief::Certain)));
        counts.extend(delayed.push(frame(index, 0), Some(30.0), sightings).unwrap().map(|(_, marks)| marks.len()));
    }
    assert_eq!(counts.len(), 40 - DELAY_FRAMES);
    counts.extend(std::iter::from_fn(|| delayed.pop().unwrap()).map(|(_, marks)| marks.len()));
    assert_eq!(counts, [vec![0; 15], vec![1; 25]].concat());
}

#[test]
fn corrections_survive_other_settings_a_moved_folder_and_a_new_name_but_not_a_changed_picture() {
    use MaskState::{Hidden, Spared};
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::create_dir(path("old")).unwrap();
    std::fs::write(path("old/a.png"), "pixels").unwrap();
    let faces = |shift| [20, 120].map(|x| seen(x + shift, Belief::Certain)).to_vec();
    let survey = photo_survey(faces(0), Some(&path("old/a.png")));
    let mut edits = Edits::default();
    for edit in [Edit::Spare(MaskId::Found(0)), Edit::Remove(MaskId::Found(1)), Edit::Add(face_at(300))] {
        edits.apply(&survey, 0, edit);
    }
    let mut corrections = Corrections::open(&Corrections::default_path(&path("old"))).unwrap();
    corrections.set(&path("old/a.png"), edits.clone());
    corrections.save().unwrap();

    std::fs::rename(path("old"), path("new")).unwrap();
    std::fs::copy(path("new/a.png"), path("renamed.png")).unwrap();
    let corrections = Corrections::open(&Corrections::default_path(&path("new"))).unwrap();
    assert_eq!([corrections.get(&path("new/a.png")), corrections.get(&path("renamed.png"))], [edits.clone(), edits]);
    let mut edits = corrections.get(&path("new/a.png"));
    assert_eq!(states(&photo_survey(faces(3), Some(&path("new/a.png"))), &edits), [(23, Spared), (300, Hidden)]);

    std::fs::write(path("new/a.png"), "others").unwrap();
    let changed = photo_survey(faces(0), Some(&path("new/a.png")));
    assert_eq!(states(&changed, &edits), [(20, Hidden), (120, Hidden), (300, Hidden)]);
    assert_eq!(changed.concerns(&edits)[0].kind, ConcernKind::Changed);
    edits.apply(&changed, 0, Edit::Confirm);
    assert_eq!(states(&changed, &edits), [(20, Spared), (300, Hidden)]);
    assert_eq!(summary(&changed.concerns(&edits)), ["a correction leaves a face visible"]);
}

#[test]
fn version_1_of_the_corrections_file_reads_whole_and_is_written_back_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("c.json");
    let sample = include_str!("../../../tests/data/corrections-1.json");
    std::fs::write(&path, sample).unwrap();
    let corrections = Corrections::open(&path).unwrap();
    let survey = photo_survey([20, 120].map(|x| seen(x, Belief::Certain)).to_vec(), None);
    let edits = corrections.get(&folder.path().join("class/a.jpg"));
    assert_eq!(states(&survey, &edits), [(20, MaskState::Spared), (300, MaskState::Hidden)]);
    corrections.save().unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&std::fs::read_to_string(&path).unwrap()), json(sample));

    for (text, cause) in
        [(&sample[..200], "not a whole"), (&sample.replace("\"version\": 1", "\"version\": 2"), "version 2")]
    {
        let error = BoxesFile::parse(&path, text).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}
