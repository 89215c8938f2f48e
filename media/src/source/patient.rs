//! Waits for a camera or a live stream that has been lost, in the place of failing.

use anyhow::Result;

use super::{Pull, Source};

/// A source whose temporary errors become notices, once it has given a frame. Each is said once.
pub struct Patient {
    source: Box<dyn Source>,
    name: String,
    has_started: bool,
    last_error: String,
}

impl Patient {
    /// `name` starts each notice.
    pub fn new(source: Box<dyn Source>, name: String) -> Self {
        Self { source, name, has_started: false, last_error: String::new() }
    }
}

impl Source for Patient {
    fn pull(&mut self) -> Result<Pull> {
        match self.source.pull() {
            Ok(Pull::Picture(picture)) => {
                self.has_started = true;
                self.last_error.clear();
                Ok(Pull::Picture(picture))
            }
            Err(error) if self.has_started && self.source.is_real_time() => {
                let is_news = std::mem::replace(&mut self.last_error, error.to_string()) != self.last_error;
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
