//! The user's choices about how copies are encoded.

/// The options that apply to every copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct CopyOptions {
    /// The quality of JPEG and video, from 1 to 100. `None` keeps about the quality of the source.
    pub quality: Option<u8>,
    /// True if descriptive metadata is kept. Thumbnails and other embedded pictures never are.
    pub keep_metadata: bool,
    /// True if a video's copy is silent.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub no_sound: bool,
}

impl CopyOptions {
    /// Fails if a value is out of its range.
    pub fn validate(&self) -> anyhow::Result<()> {
        let quality = self.quality.unwrap_or(100);
        anyhow::ensure!((1..=100).contains(&quality), "the quality is {quality}, but must be from 1 to 100");
        Ok(())
    }

    /// Returns whether nothing has been chosen.
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}
