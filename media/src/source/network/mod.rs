//! Opens network cameras, live streams, and files at an address.

mod http;
mod relay;
mod request;
mod stream;

use anyhow::ensure;

use crate::address::Address;

use self::{http::Download, stream::Stream};
use super::feed::{Feed, Opened};

/// Connects on a thread of its own. Its errors never hold a secret of the address.
pub(super) fn open(address: &Address) -> Feed {
    let download = Download::for_address(address);
    let address = address.without_download();
    let mut was_live = false;
    Feed::start(None, move || {
        let opened = match address.protocols {
            Some(protocols) => Stream::open(&address, protocols),
            None => http::open(&address, &download, was_live),
        };
        let opened = opened.map_err(|error| address.without_secrets(&error))?;
        let is_live = matches!(opened, Opened::Live(_));
        ensure!(is_live || !was_live, "the server sends a recording in the place of its stream");
        was_live = is_live;
        Ok(opened)
    })
}
