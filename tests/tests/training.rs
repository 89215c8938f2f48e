//! Trains cascades on generated shapes, through the library.

use haarscope_core::{
    Backend, Detector, Options, Params, Rect, Size,
    train::{Ending, FeatureKind, Samples, Step, TrainParams, Trainer},
};
use haarscope_tests::shapes::{samples, scene};
use image::{GrayImage, Luma};

fn cpu() -> Options {
    Options::new().backend(Backend::Cpu)
}

fn finish(trainer: &mut Trainer) -> Ending {
    loop {
        if let Step::Finished(ending) = trainer.step().unwrap() {
            return ending;
        }
    }
}

fn small() -> TrainParams {
    TrainParams::new().window(14, 14).positives(200).negatives(200)
}

#[test]
fn a_few_dozen_objects_give_a_cascade_that_finds_new_ones_with_the_defaults() {
    for params in [TrainParams::new(), TrainParams::new().features(FeatureKind::Lbp)] {
        let mut trainer = Trainer::new(samples(36), &params, cpu()).unwrap();
        assert_eq!(finish(&mut trainer), Ending::NegativesRanOut);
        let cascade = trainer.cascade().unwrap();
        let mut detector = Detector::with_options(cpu()).unwrap();
        let mut found = 0;
        let mut boxes = 0;
        for (picture, objects) in (1000..1040).map(|seed| scene(seed, true)) {
            let detections = detector.detect(&cascade, &picture, &Params::new()).unwrap();
            found += usize::from(detections.iter().any(|found| found.rect.overlap(objects[0]) >= 0.5));
            boxes += detections.len();
        }
        assert!(found >= 34 && boxes - found <= 6, "{params:?} found {found} of 40, with {boxes} boxes");
        let score = trainer.score().unwrap();
        assert_eq!((score.objects, score.found, score.backgrounds), (2, 2, 2));
    }
}

#[test]
fn a_resumed_training_gives_the_same_file_and_other_samples_are_not_resumed() {
    for params in [small(), small().features(FeatureKind::Lbp)] {
        let open = |count, params: TrainParams| Trainer::new(samples(count), &params, cpu()).unwrap();
        let [mut first, mut whole, mut resumed] = [1, 3, 3].map(|stages| open(8, params.clone().stages(stages)));
        assert_eq!([finish(&mut first), finish(&mut whole)], [Ending::AllStages; 2]);
        assert_eq!(resumed.resume(&first.xml().replace('\n', "\r\n")), Some(1));
        finish(&mut resumed);
        assert_eq!(resumed.xml(), whole.xml());
        assert_eq!(open(9, params.clone()).resume(&first.xml()), None);
        assert_eq!(open(8, params.clone().seed(1)).resume(&first.xml()), None);
        assert_eq!(open(8, params).resume(&first.xml()[..600]), None);
    }
}

#[test]
fn a_file_with_a_version_1_record_is_resumed_and_written_back_the_same() {
    let text = include_str!("../golden/training-record-1.xml");
    let mut trainer = Trainer::new(samples(8), &small().stages(2), cpu()).unwrap();
    assert_eq!((trainer.resume(text), trainer.xml().lines().eq(text.lines())), (Some(2), true));
}

#[test]
fn the_recipe_follows_the_objects() {
    let recipe_for = |picture: GrayImage, rect| {
        let mut samples = Samples::new();
        samples.add_object(&picture, rect).unwrap();
        samples.add_background(scene(0, false).0, &[]);
        let recipe = Trainer::new(samples, &TrainParams::new(), cpu()).unwrap().recipe();
        (recipe.window, recipe.features, recipe.mirror)
    };
    let stripe = GrayImage::from_fn(200, 90, |x, _| Luma([if (80..120).contains(&x) { 200 } else { 30 }]));
    assert_eq!(recipe_for(stripe.clone(), Rect::new(20, 10, 160, 40)), (Size::new(48, 12), FeatureKind::Haar, true));
    assert_eq!(recipe_for(stripe, Rect::new(68, 10, 24, 24)), (Size::new(16, 16), FeatureKind::Haar, false));
    let faint = GrayImage::from_fn(20, 20, |x, _| Luma([100 + x as u8]));
    assert_eq!(recipe_for(faint, Rect::new(0, 0, 20, 20)), (Size::new(20, 20), FeatureKind::Lbp, false));
}

#[test]
fn samples_that_cannot_be_learnt_are_explained() {
    let error = |samples: Samples, params: TrainParams| {
        Trainer::new(samples, &params, cpu()).and_then(|mut trainer| trainer.step()).unwrap_err().to_string()
    };
    let with = |object: GrayImage, background: GrayImage| {
        let mut samples = Samples::new();
        samples.add_object(&object, Rect::new(0, 0, 40, 40)).unwrap();
        samples.add_background(background, &[]);
        samples
    };
    let busy = || scene(1, false).0;
    let flat = |side| GrayImage::new(side, side);
    for (samples, params, cause) in [
        (Samples::new(), small(), "no objects"),
        (with(busy(), flat(5)), small(), "no background at least as large as the 14x14 window"),
        (with(busy(), flat(50)), small(), "too few windows"),
        (with(flat(50), busy()), small().features(FeatureKind::Haar), "use LBP"),
        (samples(1), small().window(200, 20), "from 6 to 128"),
        (samples(1), small().min_hit_rate(f64::NAN), "hit rate is NaN"),
        (samples(1), small().window(90, 90).positives(1_000_000), "the limit is 8"),
    ] {
        let message = error(samples, params);
        assert!(message.contains(cause), "{message}");
    }
    for (rect, cause) in [(Rect::new(190, 0, 40, 40), "outside its 200x150"), (Rect::new(0, 0, 3, 40), "under 4")] {
        assert!(Samples::new().add_object(busy(), rect).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_transparent_logo_is_found_on_bright_and_dark_backgrounds_alike() {
    // A grey ring with a bright bar and a dark one across it. All else is transparent.
    let logo = image::RgbaImage::from_fn(48, 48, |x, y| {
        let from_centre = (f64::from(x) - 23.5).hypot(f64::from(y) - 23.5);
        let level = [(14..22).contains(&y).then_some(240), (26..34).contains(&y).then_some(15)];
        let level = level.into_iter().flatten().next().unwrap_or(128);
        if from_centre < 19.0 { [level, level, level, 255] } else { [0; 4] }.into()
    });
    let logo = image::DynamicImage::from(logo);
    let mut samples = Samples::new();
    samples.add_cutout(&logo).unwrap();
    for seed in 0..20 {
        samples.add_background(scene(seed, false).0, &[]);
    }
    let mut trainer = Trainer::new(samples, &small(), cpu()).unwrap();
    finish(&mut trainer);
    let mut detector = Detector::with_options(cpu()).unwrap();
    for level in [30, 130, 220] {
        let mut picture = image::DynamicImage::from(GrayImage::from_pixel(120, 120, Luma([level])));
        image::imageops::overlay(&mut picture, &logo, 30, 40);
        let found = detector.detect(&trainer.cascade().unwrap(), &picture, &Params::new()).unwrap();
        assert!(found.iter().any(|own| own.rect.overlap(Rect::new(30, 40, 48, 48)) > 0.5), "{level}: {found:?}");
    }
}
