//! Waits for a camera or a live stream that has been lost, in the place of failing.

use anyhow::Result;

use super::{Picture, Pull, Source};

/// A source whose temporary errors become notices, once it has given a frame. Each is said once.
pub struct Patient {
    source: Box<dyn Source>,
    name: String,
    has_started: bool,
    last_error: String,
    /// The first frame after a loss, which waits behind the notice of its return.
    held: Option<Picture>,
}

impl Patient {
    /// `name` starts each notice.
    pub fn new(source: Box<dyn Source>, name: String) -> Self {
        Self { source, name, has_started: false, last_error: String::new(), held: None }
    }
}

impl Source for Patient {
    fn pull(&mut self) -> Result<Pull> {
        if let Some(picture) = self.held.take() {
            return Ok(Pull::Picture(picture));
        }
        match self.source.pull() {
            Ok(Pull::Picture(picture)) if !self.last_error.is_empty() => {
                self.last_error.clear();
                self.held = Some(picture);
                Ok(Pull::Waiting(Some(format!("{}: it is back", self.name))))
            }
            Ok(Pull::Picture(picture)) => {
                self.has_started = true;
                Ok(Pull::Picture(picture))
            }
            Err(error) if self.has_started && self.source.is_real_time() => {
                let is_news = error.to_string() != self.last_error;
                self.last_error = error.to_string();
                Ok(Pull::Waiting(is_news.then(|| format!("{}: {error:#}", self.name))))
            }
            other => other,
        }
    }

    fn rate(&self) -> Option<f64> {
        self.source.rate()
    }

    fn is_real_time(&self) -> bool {
        self.source.is_real_time()
    }
}
