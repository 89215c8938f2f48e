//! Tests of following faces and of correcting them. The sightings are made up, so no detector runs.

use std::path::Path;

use haarscope_core::{Rect, TurnedBox};
use haarscope_media::source::Picture;
use image::GrayImage;

use super::{
    concerns::summary,
    fingerprint::Fingerprint,
    given_boxes::BoxesFile,
    scene_cuts::SceneWatch,
    sighting::{Belief, Sighting},
    survey::SurveyBuilder,
    *,
};

const SIDE: u32 = 40;

fn face_at(x: i32) -> TurnedBox {
    Rect::new(x, 80, SIDE, SIDE).into()
}

pub(super) fn seen(x: i32, belief: Belief) -> Sighting {
    Sighting {
        face: face_at(x),
        belief,
        confidence: Some(if belief == Belief::Certain { 0.9 } else { 0.5 }),
        strength: if belief == Belief::Doubtful { 0.85 } else { 1.1 },
        is_extra: false,
    }
}

/// Returns a frame of 400×200 at 30 frames a second. Odd and even scenes are each other's negatives.
pub(super) fn frame(index: u64, scene: u64) -> Picture {
    let level = |_, y: u32| [if (y < 100) == scene.is_multiple_of(2) { 30 } else { 220 }].into();
    Picture::new(GrayImage::from_fn(400, 200, level), index, Some(index as f64 / 30.0))
}

fn builder_of(frames: impl IntoIterator<Item = (Picture, Vec<Sighting>)>) -> SurveyBuilder {
    let mut builder = SurveyBuilder::default();
    let mut scenes = SceneWatch::default();
    for (picture, sightings) in frames {
        builder.add(&picture, picture.time.map(|_| 30.0), scenes.next(&picture), sightings);
    }
    builder
}

fn survey_of(count: u64, scene: impl Fn(u64) -> u64, sightings: impl Fn(i32) -> Vec<Sighting>) -> Survey {
    builder_of((0..count).map(|index| (frame(index, scene(index)), sightings(index as i32)))).finish(None).unwrap()
}

/// Surveys a face at 100 in a hundred frames, whose pixels `level` draws.
fn survey_of_drawing(level: impl Fn(u64, u32, u32) -> f64) -> Survey {
    let drawn = |index| {
        let image = GrayImage::from_fn(400, 200, |x, y| [level(index, x, y) as u8].into());
        (Picture::new(image, index, Some(index as f64 / 30.0)), vec![seen(100, Belief::Certain)])
    };
    builder_of((0..100).map(drawn)).finish(None).unwrap()
}

fn photo_survey(sightings: Vec<Sighting>, file: Option<&Path>) -> Survey {
    let builder = builder_of([(Picture::new(GrayImage::new(400, 200), 0, None), sightings)]);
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
    assert_eq!(survey.concerns(&Edits::default()), []);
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
    assert_eq!(summary(&survey.concerns(&Edits::default())), ["perhaps a face is visible (0:00.00-0:02.97 right)"]);
}

#[test]
fn of_the_doubts_in_front_of_a_speaker_only_the_strongest_is_reported() {
    let at =
        |x, y, belief, strength| Sighting { face: Rect::new(x, y, SIDE, SIDE).into(), strength, ..seen(0, belief) };
    let speaker = at(100, 10, Belief::Certain, 1.4);
    let beside = at(330, 10, Belief::Doubtful, 0.8);
    for (lap_strength, expected) in [(0.9, vec![330]), (1.1, vec![150, 330])] {
        let lap = [at(40, 140, Belief::Doubtful, 0.85), at(150, 140, Belief::Doubtful, lap_strength)];
        let survey = survey_of(60, |_| 0, |_| vec![lap[0], speaker, lap[1], beside]);
        let edits = Edits::default();
        let is_reported = |mask: &&Mask| survey.concerns(&edits).iter().any(|concern| concern.mask == Some(mask.id));
        let mut reported =
            Vec::from_iter(masks(&survey, 0, &edits).iter().filter(is_reported).map(|mask| mask.face.rect().x));
        reported.sort();
        assert_eq!(reported, expected);
    }
}

#[test]
fn a_dismissed_doubt_is_hidden_once_other_settings_take_it_for_a_face() {
    let doubting = photo_survey(vec![seen(100, Belief::Doubtful)], None);
    let mut edits = Edits::default();
    edits.apply(&doubting, 0, Edit::Dismiss(MaskId::Found(0)));
    assert_eq!(states(&doubting, &edits), []);
    assert!(is_covered(&photo_survey(vec![seen(100, Belief::Likely)], None), 0, &edits, 100));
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
        format!(r#"{{"action": "hide", "found": {}, "frames": [0, 9]}}"#, key(0, 100)),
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
    assert_eq!(summary(&changed.concerns(&edits)), ["a correction leaves a face visible (left, middle)"]);
}

#[test]
fn each_version_of_the_corrections_file_reads_whole_and_is_written_back_as_the_latest() {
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
    let with_version = |version| sample.replace("\"version\": 1", &format!("\"version\": {version}"));
    assert_eq!(json(&std::fs::read_to_string(&path).unwrap()), json(&with_version(2)));
    for (text, cause) in [(&sample[..200], "not a whole"), (&with_version(3), "version 3")] {
        std::fs::write(&path, text).unwrap();
        let error = BoxesFile::read(&path, None).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }

    let sample = include_str!("../../../tests/data/corrections-2.json");
    let corrections = Corrections::parse(&path, sample).unwrap();
    corrections.save().unwrap();
    assert_eq!(json(&std::fs::read_to_string(&path).unwrap()), json(sample));
    let survey = survey_of(40, |_| 0, |_| vec![seen(100, Belief::Certain)]);
    assert_eq!(visible_frames(&survey, &corrections.get(&folder.path().join("play.mp4")), 100), Vec::from_iter(0..20));
}

/// Returns the frames in which the face at `x` is not covered.
fn visible_frames(survey: &Survey, edits: &Edits, x: i32) -> Vec<u64> {
    (0..survey.frame_count()).filter(|&frame| !is_covered(survey, frame, edits, x)).collect()
}

#[test]
fn a_large_box_that_is_only_now_and_then_believed_is_not_a_face_but_a_small_one_is() {
    let belief = |frame| if frame % 20 == 0 { Belief::Likely } else { Belief::Doubtful };
    let small = |frame| Sighting { face: Rect::new(300, 90, 11, 11).into(), ..seen(0, belief(frame)) };
    let survey = survey_of(90, |_| 0, |frame| vec![seen(100, belief(frame)), small(frame), seen(200, Belief::Likely)]);
    let expected = [(100, MaskState::Doubtful), (200, MaskState::Hidden), (300, MaskState::Hidden)];
    assert_eq!(states(&survey, &Edits::default()), expected);
    let listed = [
        "perhaps a face is visible (0:00.00-0:02.97 left)",
        "a large mask may not be on a face (0:00.00-0:02.97 middle)",
    ];
    assert_eq!(summary(&survey.concerns(&Edits::default())), listed);
}

#[test]
fn weak_boxes_keep_a_face_hidden_only_for_a_while() {
    let survey =
        survey_of(300, |_| 0, |frame| vec![seen(100, if frame < 10 { Belief::Certain } else { Belief::Doubtful })]);
    assert_eq!(visible_frames(&survey, &Edits::default(), 100), Vec::from_iter(100..300));
    assert_eq!(summary(&survey.concerns(&Edits::default())), ["perhaps a face is visible (0:03.33-0:09.97 left)"]);
}

#[test]
fn a_file_lists_its_likeliest_doubts_and_counts_the_rest() {
    let doubt = |(x, strength)| Sighting { strength, ..seen(x, Belief::Doubtful) };
    let doubts = [(0, 0.85), (60, 0.3), (120, 0.86), (180, 0.95), (240, 0.87), (340, 0.99)].map(doubt);
    let listed = ["nothing is hidden", "perhaps a face is visible (right, middle, left; 5 in all)"];
    assert_eq!(summary(&photo_survey(doubts.into(), None).concerns(&Edits::default())), listed);
}

/// Surveys a face at 100 in pictures that `level` draws, spares it in `frame`, and returns where it is then visible.
fn visible_once_spared(frame: u64, level: impl Fn(u64, u32, u32) -> f64) -> Vec<u64> {
    let survey = survey_of_drawing(level);
    let mut edits = Edits::default();
    edits.apply(&survey, frame, Edit::Spare(masks(&survey, frame, &edits)[0].id));
    visible_frames(&survey, &edits, 100)
}

#[test]
fn a_spare_ends_at_a_dissolve_a_fade_and_a_change_of_look() {
    let is_at_face = |x: u32, y: u32| x.abs_diff(120) < 30 && y.abs_diff(100) < 30;
    let stripes = |at: u32| if at % 60 < 30 { 40.0 } else { 200.0 };
    let share = |index: u64| ((index as f64 - 40.0) / 20.0).clamp(0.0, 1.0);
    let blend = |index, x, y| stripes(x) + (stripes(y) - stripes(x)) * share(index);
    let unchanging = |_, x, _| stripes(x);
    assert_eq!(visible_once_spared(0, unchanging).len(), 100);
    let slowly = |index: u64, x, y| stripes(x) + (stripes(y) - stripes(x)) * index as f64 / 99.0;
    assert!(visible_once_spared(10, slowly).len() < 40);

    let dissolve_around_face = |index, x, y| if is_at_face(x, y) { stripes(x) } else { blend(index, x, y) };
    let dissolve_of_face = |index, x, y| if is_at_face(x, y) { blend(index, x, y) } else { stripes(x) };
    let fade = |index: u64, x, _| stripes(x) * (index.abs_diff(50) as f64 / 10.0).min(1.0);
    let swap = |index, x, y| if is_at_face(x, y) && index >= 50 { stripes(y) } else { stripes(x) };
    let videos: [&dyn Fn(u64, u32, u32) -> f64; 4] = [&dissolve_around_face, &dissolve_of_face, &fade, &swap];
    for (number, video) in videos.into_iter().enumerate() {
        let first = visible_once_spared(0, video);
        let last = visible_once_spared(99, video);
        assert!((25..=50).contains(&first.len()) && first[0] == 0, "{number}: {first:?}");
        assert!((25..=50).contains(&last.len()) && last[0] >= 50, "{number}: {last:?}");
    }
}

#[test]
fn each_side_of_a_split_is_corrected_alone() {
    let survey = survey_of(60, |_| 0, |_| vec![seen(100, Belief::Certain)]);
    let id = MaskId::Found(0);
    let mut edits = Edits::default();
    let mut visible_after = |frame, edit| {
        edits.apply(&survey, frame, edit);
        visible_frames(&survey, &edits, 100)
    };
    assert!(visible_after(20, Edit::Split(id)).is_empty());
    assert_eq!(visible_after(30, Edit::Spare(id)), Vec::from_iter(20..60));
    assert_eq!(visible_after(40, Edit::Split(id)), Vec::from_iter(20..60));
    assert_eq!(visible_after(50, Edit::Hide(id)), Vec::from_iter(20..40));
    assert_eq!(visible_after(5, Edit::Remove(id)), Vec::from_iter(0..40));
}

/// Returns a survey of one face that is unseen for half a second in the middle.
fn survey_with_a_gap() -> Survey {
    survey_of(90, |_| 0, |at| Vec::from_iter((!(40..55).contains(&at)).then(|| seen(100, Belief::Certain))))
}

fn lane_states(survey: &Survey, edits: &Edits) -> Vec<(u64, MaskState)> {
    let lanes = survey.lanes(edits);
    for appearance in &lanes[0].appearances {
        assert!(appearance.frames.clone().all(|frame| masks(survey, frame, edits)[0].state == appearance.state));
    }
    lanes[0].appearances.iter().map(|appearance| (*appearance.frames.start(), appearance.state)).collect()
}

#[test]
fn a_gap_is_left_visible_only_while_both_of_its_sides_are() {
    use MaskState::{Hidden, Spared};
    let survey = survey_with_a_gap();
    let mut edits = Edits::default();
    assert_eq!(survey.lanes(&edits)[0].guesses, [40..=54]);
    for (chosen, hides, expected) in
        [(0, false, [Spared, Hidden, Hidden]), (2, false, [Spared; 3]), (0, true, [Hidden, Hidden, Spared])]
    {
        edits.hide_or_spare(&survey, &[(&survey.lanes(&edits)[0], vec![chosen])], hides);
        assert_eq!(lane_states(&survey, &edits), Vec::from_iter([0, 40, 55].into_iter().zip(expected)));
    }
}

#[test]
fn a_found_face_is_trimmed_to_the_frame_across_its_parts() {
    let survey = survey_with_a_gap();
    let mut edits = Edits::default();
    edits.apply(&survey, 60, Edit::StartAt(MaskId::Found(0)));
    edits.apply(&survey, 70, Edit::EndAt(MaskId::Found(0)));
    assert_eq!(survey.lanes(&edits)[0].frames(), 60..=70);
    assert!((0..90).all(|frame| masks(&survey, frame, &edits).len() == usize::from((60..=70).contains(&frame))));
}

#[test]
fn a_drawn_box_stays_a_rectangle_beside_oval_faces() {
    use haarscope_media::output::{Cover, Paint, Shape};
    let survey = photo_survey(vec![seen(100, Belief::Certain)], None);
    let mut edits = Edits::default();
    edits.apply(&survey, 0, Edit::Add(Rect::new(200, 20, 120, 30).into()));
    let paints = Vec::from_iter(masks(&survey, 0, &edits).iter().map(|mask| mask.mark.paint));
    assert_eq!(paints, [Shape::Oval, Shape::Box].map(|shape| Paint::Cover(Cover::Blur, shape)));
    assert_eq!(survey.lanes(&edits)[1].key_frames, [0]);
}

#[test]
fn a_gradual_change_is_one_appearance_with_both_looks_and_a_sudden_one_is_two() {
    let stripes = |at: u32| if at % 60 < 30 { 40.0 } else { 200.0 };
    let appearances = |share: &dyn Fn(u64) -> f64| {
        let level = |index: u64, x: u32, y: u32| {
            let share = if x.abs_diff(120) < 30 && y.abs_diff(100) < 30 { share(index) } else { 0.0 };
            stripes(x) + (stripes(y) - stripes(x)) * share
        };
        survey_of_drawing(level).lanes(&Edits::default()).remove(0).appearances
    };
    let [gradual] = &appearances(&|index| index as f64 / 99.0)[..] else { panic!("it is split") };
    assert!(gradual.best.unwrap().0.abs_diff(gradual.unlike.unwrap().0) > 50, "{gradual:?}");
    let sudden = appearances(&|index| f64::from(index >= 50));
    assert_eq!(
        Vec::from_iter(sudden.iter().map(|one| (one.frames.clone(), one.unlike))),
        [(0..=49, None), (50..=99, None)]
    );
}
