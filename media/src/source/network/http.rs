//! Opens an HTTP address. A file is fetched whole, and anything else is played as it comes.

use std::{
    io::{Cursor, Read},
    time::Instant,
};

use anyhow::{Result, bail, ensure};
use ureq::{
    Body,
    http::{Response, header},
};

use super::{
    arrival::{self, Arrival},
    download::Download,
    relay::Relay,
    request::{self, header_text},
    stream::{Framing, Stream},
};
use crate::{
    address::Address,
    source::{
        feed::{Ended, Opened},
        signature::head,
    },
};

/// Some cameras state a length for their endless stream. One of this many bytes or more is not believed at first.
const DOUBTFUL_LENGTH: u64 = 999_999_999;
/// This much of an answer's start is compared with the next answer's.
const COMPARED_BYTES: usize = 1 << 20;

/// Returns true for an MP4 or MOV file whose frames come before their index. Nothing of it plays until it is whole.
fn has_index_last(head: &[u8]) -> bool {
    head.windows(4).find(|name| matches!(*name, b"moov" | b"mdat")) == Some(b"mdat")
}

/// Returns true for an MP4 that is made of fragments. What ffmpeg gives as its duration is only that of the first.
fn is_fragmented(start: &[u8]) -> bool {
    let mut names = start.windows(4).take_while(|name| *name != b"mdat");
    start.get(4..8) == Some(b"ftyp") && names.any(|name| name == b"mvex")
}

/// What an answer's headers say of its body.
struct Headers {
    is_series_of_jpegs: bool,
    is_file: bool,
    is_chunked: bool,
    has_length: bool,
}

impl Headers {
    fn of(response: &Response<Body>) -> Self {
        let content_type = header_text(response, header::CONTENT_TYPE);
        let has = |name| response.headers().contains_key(name);
        let length = response.body().content_length();
        let is_length_believed = length.is_some_and(|length| length < DOUBTFUL_LENGTH || has(header::LAST_MODIFIED));
        Self {
            is_series_of_jpegs: content_type.starts_with("multipart/"),
            is_file: is_length_believed || has(header::ETAG) || content_type.starts_with("image/"),
            is_chunked: header_text(response, header::TRANSFER_ENCODING).contains("chunked"),
            has_length: length.is_some(),
        }
    }
}

/// An answer that was taken for a live stream.
struct Played {
    start: Vec<u8>,
    relay: Relay,
}

impl Played {
    /// Returns true if the server has closed it in order, and now sends the same again. It was then a file after all.
    fn is_repeated_by(&self, next: &Relay) -> bool {
        self.relay.has_read_all() && self.start.iter().zip(next.received()).all(|(&old, new)| old == new)
    }
}

/// What lasts from one request for an address to the next.
pub(super) struct HttpSource {
    download: Download,
    /// It is `None` after a request that has failed.
    played: Option<Played>,
}

impl HttpSource {
    pub fn new(download: Download) -> Self {
        Self { download, played: None }
    }

    /// `was_live` is true if it has given a live stream before. It is then never taken for a file, since a camera that is
    /// starting may answer with a page or a placeholder. `announce` is given a message if a download takes long.
    pub fn open(&mut self, address: &Address, was_live: bool, announce: &dyn Fn(String)) -> Result<Opened> {
        let played = self.played.take();
        let response = request::get(address)?;
        let started = Instant::now();
        let headers = Headers::of(&response);
        let mut rest = response.into_body().into_reader();
        if headers.is_series_of_jpegs {
            let (relay, input) = Relay::start(Box::new(rest))?;
            relay.stop_keeping();
            return Ok(Opened::Live(Box::new(Stream::decode(address, input, Framing::Jpegs)?)));
        }
        let fetch = |body: &mut dyn Read| {
            ensure!(!was_live, "the server sends a file in the place of its stream");
            self.download.fetch(body, address, announce)
        };
        let head = head(&mut rest)?;
        let is_file = headers.is_file || has_index_last(&head);
        let mut body = Cursor::new(head).chain(rest);
        if is_file {
            return fetch(&mut body);
        }

        let (relay, input) = Relay::start(Box::new(body))?;
        let framing = if headers.is_chunked { Framing::Chunks } else { Framing::UntilClosed };
        let stream = Stream::decode(address, input, framing(relay.clone()))?;
        let has_duration = stream.has_duration() && !is_fragmented(&relay.received());
        let arrival = (!has_duration).then(|| arrival::watch(&relay, started));
        if played.is_some_and(|played| played.is_repeated_by(&relay)) {
            bail!(Ended);
        }
        let will_end = match arrival {
            None | Some(Arrival::Complete) => true,
            Some(Arrival::Fast) => headers.has_length,
            Some(Arrival::Live) => false,
        };
        // Only a whole file can be searched with hindsight, and keeps its sound.
        if will_end {
            drop(stream);
            return fetch(&mut relay.take_body()?);
        }
        let start = relay.received().iter().copied().take(COMPARED_BYTES).collect();
        relay.stop_keeping();
        // What may never end is not stored, but read as a pipe is.
        if arrival == Some(Arrival::Fast) && !was_live {
            return Ok(Opened::Finite(Box::new(stream)));
        }
        self.played = Some(Played { start, relay });
        Ok(Opened::Live(Box::new(stream)))
    }
}
