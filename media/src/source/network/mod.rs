//! Opens network cameras, live streams, and files at an address.

mod http;
mod stream;

use crate::address::Address;

use self::{http::Download, stream::Stream};
use super::feed::Feed;

/// Connects on a thread of its own. Its errors never hold a secret of the address.
pub(super) fn open(address: &Address) -> Feed {
    let download = Download::for_address(address);
    let address = address.without_download();
    Feed::start(None, move || {
        let opened = if address.is_http() { http::open(&address, &download) } else { Stream::open(&address) };
        opened.map_err(|error| address.without_secrets(&error))
    })
}
