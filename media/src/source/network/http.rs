//! Opens an HTTP address. A file is fetched whole, and anything else is played as it comes.

use std::{
    io::{self, Cursor, Read, Write},
    path::Path,
    sync::{Arc, OnceLock, Weak},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;
use ureq::http::header;

use super::{
    Address,
    request::{self, header_text},
    stream::{Framing, Stream},
};
use crate::source::{Input, feed::Opened, signature::head};

/// A download checks after this many bytes whether anyone still wants it.
const PIECE_BYTES: u64 = 1 << 20;

/// The place for an address's file. It does not keep that alive, so the file goes when the address does.
pub(super) struct Download(Weak<OnceLock<TempPath>>);

impl Download {
    pub fn for_address(address: &Address) -> Self {
        Self(Arc::downgrade(&address.download))
    }

    fn place(&self) -> Result<Arc<OnceLock<TempPath>>> {
        self.0.upgrade().context("it was closed")
    }

    /// Saves `body` under a temporary name that keeps the extension of `name`, and opens it.
    fn fetch(&self, mut body: impl Read, name: &str) -> Result<Opened> {
        let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
        let suffix = format!(".{}", extension.replace(|c: char| !c.is_ascii_alphanumeric(), ""));
        // Until it is whole, the file has no name, so that it cannot be left behind.
        let mut partial = tempfile::tempfile().context("cannot make a temporary file")?;
        while io::copy(&mut body.by_ref().take(PIECE_BYTES), &mut partial).context("cannot fetch it")? > 0 {
            self.place()?;
        }
        let mut whole = tempfile::Builder::new().suffix(&suffix).tempfile().context("cannot make a temporary file")?;
        io::Seek::rewind(&mut partial)?;
        io::copy(&mut partial, whole.as_file_mut()).and_then(|_| whole.flush()).context("cannot keep it")?;
        // What cannot be opened is not kept, so that the next try asks the server again.
        drop(open_file(whole.path())?);
        open_file(self.place()?.get_or_init(|| whole.into_temp_path()))
    }
}

fn open_file(path: &Path) -> Result<Opened> {
    Input::file(path).open().map(Opened::Finite)
}

/// Returns true for an MP4 or MOV file whose frames come before their index. Nothing of it plays until it is whole.
fn has_index_last(head: &[u8]) -> bool {
    head.windows(4).find(|name| matches!(*name, b"moov" | b"mdat")) == Some(b"mdat")
}

/// `was_live` is true if it has given a live stream before. It is then never taken for a file, since a camera that is
/// starting may answer with a page or a placeholder.
pub(super) fn open(address: &Address, download: &Download, was_live: bool) -> Result<Opened> {
    let response = request::get(address)?;
    let content_type = header_text(&response, header::CONTENT_TYPE);
    // A camera that sends one JPEG after another may state a huge length.
    if content_type.starts_with("multipart/") {
        return Stream::decode(address, response.into_body().into_reader(), Framing::Jpegs);
    }
    let is_chunked = header_text(&response, header::TRANSFER_ENCODING).contains("chunked");
    let is_said_to_be_a_file = response.body().content_length().is_some()
        || content_type.starts_with("image/")
        || response.headers().contains_key(header::ETAG);

    let mut rest = response.into_body().into_reader();
    let head = head(&mut rest)?;
    let is_file = is_said_to_be_a_file || has_index_last(&head);
    let mut body = Cursor::new(head).chain(rest);
    let fetch = |body: &mut dyn Read| {
        ensure!(!was_live, "the server sends a file in the place of its stream");
        download.fetch(body, address.file_name())
    };
    if is_file {
        return fetch(&mut body);
    }
    match Stream::decode(address, body, if is_chunked { Framing::Chunks } else { Framing::UntilClosed })? {
        live @ Opened::Live(_) => Ok(live),
        // It is asked for again, since only a whole file can be searched with hindsight and keeps its sound.
        Opened::Finite(partly_read) => {
            drop(partly_read);
            fetch(&mut request::get(address)?.into_body().into_reader())
        }
    }
}
