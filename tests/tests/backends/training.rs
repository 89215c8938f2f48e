//! Checks that a backend trains the very file that the reference does.

use std::sync::LazyLock;

use haarscope_core::{
    Backend, Options,
    train::{FeatureKind, Step, TrainParams, Trainer},
};
use haarscope_tests::shapes;

use crate::Target;

fn trained(features: FeatureKind, options: Options) -> String {
    let params = TrainParams::new().features(features).window(13, 12).stages(3).positives(150).negatives(210).seed(7);
    let mut trainer = Trainer::new(shapes::samples(6), &params.max_false_alarm_rate(0.05), options).unwrap();
    while let Step::Stage(_) = trainer.step().unwrap() {}
    trainer.xml()
}

pub fn one_seed_gives_the_references_file(target: &Target) {
    static EXPECTED: LazyLock<[String; 2]> = LazyLock::new(|| {
        [FeatureKind::Haar, FeatureKind::Lbp]
            .map(|kind| trained(kind, Options::new().backend(Backend::Reference).threads(1)))
    });
    for (kind, expected) in [FeatureKind::Haar, FeatureKind::Lbp].into_iter().zip(&*EXPECTED) {
        assert!(expected.matches("<stageThreshold>").count() >= 2, "{expected}");
        assert_eq!(&trained(kind, target.options("").threads(3)), expected);
    }
}
