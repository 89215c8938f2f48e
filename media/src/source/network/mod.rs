//! Opens network cameras, live streams, and files at an address.

mod answers;
mod arrival;
mod download;
mod http;
mod relay;
mod request;
mod rtsp;
mod stream;

use anyhow::ensure;

use self::{download::Download, http::HttpSource, stream::Stream};
use super::feed::{Ended, Feed, Opened};
use crate::address::{Address, Client};

/// Connects on a thread of its own. Its errors never hold a secret of the address.
pub(super) fn open(address: &Address) -> Feed {
    let mut http = HttpSource::new(Download::for_address(address));
    let address = address.without_download();
    let mut was_live = false;
    Feed::start(None, move |announce| {
        address.check()?;
        let opened = match address.client {
            Client::Http => http.open(&address, was_live, announce),
            Client::Rtsp => Stream::open_rtsp(&address).map(Stream::into_opened),
            Client::Ffmpeg(protocols) => Stream::open(&address, protocols).map(Stream::into_opened),
        };
        let opened =
            opened.map_err(|error| if error.is::<Ended>() { error } else { address.without_secrets(&error) })?;
        let is_live = matches!(opened, Opened::Live(_));
        ensure!(is_live || !was_live, "the server sends a recording in the place of its stream");
        was_live = is_live;
        Ok(opened)
    })
}
