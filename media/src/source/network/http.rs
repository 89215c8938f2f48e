//! Opens an HTTP address. A file of a stated length is fetched whole, and anything else is played as it comes.

use std::{
    io::{self, Read, Write},
    path::Path,
    sync::{Arc, OnceLock, Weak},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempPath;
use ureq::{
    Agent,
    http::{StatusCode, header},
    tls::{RootCerts, TlsConfig},
};

use super::{
    Address,
    stream::{Framing, Stream},
};
use crate::source::{Input, feed::Opened};

/// How long a server may keep silent.
const TIMEOUT: Duration = Duration::from_secs(15);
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

fn agent() -> Agent {
    #[allow(deprecated, reason = "its replacement, aws-lc, takes minutes to build")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .max_redirects(0)
        .user_agent(concat!("haarscope/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(TIMEOUT))
        .timeout_connect(Some(TIMEOUT))
        .timeout_per_read(Some(TIMEOUT));
    config.build().new_agent()
}

/// `was_live` is true if it has given a live stream before. It is then never taken for a file, since a camera that is
/// starting may answer with a page or a placeholder.
pub(super) fn open(address: &Address, download: &Download, was_live: bool) -> Result<Opened> {
    let response = agent().get(address.with_secrets()).call().map_err(|error| match error {
        ureq::Error::BadUri(_) | ureq::Error::Http(_) => {
            anyhow!("it is not a valid address: in a password, write signs such as / and # as %2F and %23")
        }
        ureq::Error::Io(error) => anyhow!("cannot connect: {error}"),
        error => anyhow!("cannot connect: {error}"),
    })?;
    let status = response.status();
    let text_of = |name| response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    // Many cameras ask for digest authentication, which ffmpeg can give. It also decodes a password's `%` signs.
    if status == StatusCode::UNAUTHORIZED && address.has_credentials() {
        return Stream::open(address);
    }
    if status.is_redirection() {
        let location = text_of(header::LOCATION).split('?').next().unwrap_or_default();
        bail!("it redirects to {location}, and only an address that you give is opened");
    }
    ensure!(status.is_success(), "the server answers {status}");

    let content_type = text_of(header::CONTENT_TYPE);
    // A camera that sends one JPEG after another may state a huge length.
    let framing = if content_type.starts_with("multipart/") {
        Framing::Jpegs
    } else if response.body().content_length().is_some() || content_type.starts_with("image/") {
        ensure!(!was_live, "the server sends a file in the place of its stream");
        return download.fetch(response.into_body().into_reader(), address.file_name());
    } else if text_of(header::TRANSFER_ENCODING).contains("chunked") {
        Framing::Chunks
    } else {
        Framing::UntilClosed
    };
    Stream::decode(address, response.into_body().into_reader(), framing)
}
