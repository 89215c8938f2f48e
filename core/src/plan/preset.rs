//! The presets, which fill in the parameters of a search.

/// A ready-made choice of how thoroughly to search for faces.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = crate::Error, parse_err_fn = crate::unknown_name::<Preset>)]
#[non_exhaustive]
pub enum Preset {
    /// One upright scan, with exactly OpenCV's answer.
    #[default]
    OpenCv,
    /// Finds heads that lean up to ±45°. A rotation search proposes candidates, and several cascades vote on each.
    Accurate,
    /// Like [`Accurate`](Self::Accurate), for heads at any angle.
    #[strum(serialize = "any-angle")]
    AnyAngle,
}

impl Preset {
    /// The name of the bundled cascade that the preset is meant to be run with.
    pub const fn cascade(self) -> &'static str {
        match self {
            Self::OpenCv => "frontalface_default",
            Self::Accurate | Self::AnyAngle => "frontalface_alt",
        }
    }

    /// The confidence that a face needs by default, or `None` if the preset takes no vote.
    pub const fn min_confidence(self) -> Option<f64> {
        match self {
            Self::OpenCv => None,
            Self::Accurate => Some(0.55),
            Self::AnyAngle => Some(0.45),
        }
    }

    /// How far its rotation search turns in either direction, in degrees.
    pub const fn max_angle(self) -> f64 {
        match self {
            Self::OpenCv => 0.0,
            Self::Accurate => 40.0,
            Self::AnyAngle => 180.0,
        }
    }

    /// The distance between the angles of its rotation search, in degrees.
    pub const fn angle_step(self) -> f64 {
        match self {
            Self::OpenCv => 15.0,
            Self::Accurate | Self::AnyAngle => 20.0,
        }
    }

    /// The confidence that a [`Model`](crate::Model)'s face needs by default.
    pub const fn model_min_confidence(self) -> f64 {
        match self {
            Self::OpenCv => 0.9,
            Self::Accurate | Self::AnyAngle => 0.7,
        }
    }

    /// How far a [`Model`](crate::Model)'s passes turn either way, in degrees.
    pub const fn model_max_angle(self) -> f64 {
        match self {
            Self::OpenCv | Self::Accurate => 0.0,
            Self::AnyAngle => 180.0,
        }
    }

    /// The degrees from one of a [`Model`](crate::Model)'s turned passes to the next.
    pub const fn model_angle_step(self) -> f64 {
        30.0
    }
}
