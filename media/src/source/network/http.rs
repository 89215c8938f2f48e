//! Opens an HTTP address. A file is fetched whole, and anything else is played as it comes.

use std::{
    io::{Cursor, Read},
    time::Instant,
};

use anyhow::{Result, bail, ensure};
use ureq::http::header;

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
    /// starting may answer with a page or a placeholder.
    pub fn open(&mut self, address: &Address, was_live: bool) -> Result<Opened> {
        let played = self.played.take();
        let response = request::get(address)?;
        let started = Instant::now();
        let content_type = header_text(&response, header::CONTENT_TYPE);
        if content_type.starts_with("multipart/") {
            let (relay, input) = Relay::start(Box::new(response.into_body().into_reader()))?;
            relay.stop_keeping();
            return Ok(Opened::Live(Box::new(Stream::decode(address, input, Framing::Jpegs)?)));
        }
        let length = response.body().content_length();
        let is_chunked = header_text(&response, header::TRANSFER_ENCODING).contains("chunked");
        let has_date = response.headers().contains_key(header::LAST_MODIFIED);
        let is_said_to_be_a_file = length.is_some_and(|length| length < DOUBTFUL_LENGTH || has_date)
            || content_type.starts_with("image/")
            || response.headers().contains_key(header::ETAG);

        let mut rest = response.into_body().into_reader();
        let head = head(&mut rest)?;
        let is_file = is_said_to_be_a_file || has_index_last(&head);
        let mut body = Cursor::new(head).chain(rest);
        let fetch = |body: &mut dyn Read| {
            ensure!(!was_live, "the server sends a file in the place of its stream");
            self.download.fetch(body, address.file_name())
        };
        if is_file {
            return fetch(&mut body);
        }

        let (relay, input) = Relay::start(Box::new(body))?;
        let framing = if is_chunked { Framing::Chunks(relay.clone()) } else { Framing::UntilClosed(relay.clone()) };
        let stream = Stream::decode(address, input, framing)?;
        let arrival = if stream.has_duration() { Arrival::Complete } else { arrival::watch(&relay, started) };
        if played.is_some_and(|played| played.is_repeated_by(&relay)) {
            bail!(Ended);
        }
        // Only a whole file can be searched with hindsight, and keeps its sound.
        if arrival == Arrival::Complete || arrival == Arrival::Fast && length.is_some() {
            drop(stream);
            return fetch(&mut relay.take_body()?);
        }
        let mut start = relay.received();
        relay.stop_keeping();
        // It may never end, so it is read as a pipe is, and not stored.
        if arrival == Arrival::Fast && !was_live {
            return Ok(Opened::Finite(Box::new(stream)));
        }
        start.truncate(COMPARED_BYTES);
        start.shrink_to_fit();
        self.played = Some(Played { start, relay });
        Ok(Opened::Live(Box::new(stream)))
    }
}
