//! Fetches a file from the Hugging Face Hub, or from the mirror that `HF_ENDPOINT` names.

use std::{env, io::Read, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use ureq::{
    Agent, Proxy,
    tls::{RootCerts, TlsConfig},
};

use super::known::Weights;

const DEFAULT_ENDPOINT: &str = "https://huggingface.co";
const DEFAULT_TIMEOUT_SECONDS: u16 = 10;
/// A whole download may take this many times the timeout, so that a server that only trickles cannot hold it for ever.
const TIMEOUTS_PER_DOWNLOAD: u32 = 30;

/// How to reach the hub.
pub struct Hub {
    endpoint: String,
    pub is_offline: bool,
    /// The longest wait for a connection, or for more bytes.
    timeout: Duration,
    proxy: Option<Proxy>,
}

impl Hub {
    /// Reads the environment variables that Hugging Face's own tools read, and the usual ones for a proxy.
    pub fn from_env() -> Self {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let is_on = |value: String| ["1", "on", "yes", "true"].contains(&value.to_lowercase().as_str());
        let seconds = variable("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|text| text.parse().ok());
        Self {
            endpoint: variable("HF_ENDPOINT").unwrap_or_else(|| DEFAULT_ENDPOINT.to_owned()),
            is_offline: variable("HF_HUB_OFFLINE").is_some_and(is_on),
            timeout: Duration::from_secs(seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS).into()),
            proxy: Proxy::try_from_env(),
        }
    }

    pub fn url(&self, weights: &Weights) -> String {
        format!("{}/{}/resolve/main/{}", self.endpoint.trim_end_matches('/'), weights.repository, weights.file_name)
    }

    fn agent(&self) -> Agent {
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, which a public, checksummed file does not need"
        )]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        // The system's certificates include those of a company's proxy, which a built-in list would not.
        let tls =
            TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(self.proxy.clone())
            .user_agent(concat!("haarscope/", env!("CARGO_PKG_VERSION")))
            .timeout_resolve(Some(self.timeout))
            .timeout_connect(Some(self.timeout))
            .timeout_per_read(Some(self.timeout))
            .timeout_global(Some(self.timeout * TIMEOUTS_PER_DOWNLOAD));
        config.build().new_agent()
    }

    /// Returns the file's contents, once their checksum is verified. `progress` gets the number of bytes so far.
    pub fn fetch(&self, weights: &Weights, mut progress: impl FnMut(u64)) -> Result<Vec<u8>> {
        ensure!(!self.is_offline, "HF_HUB_OFFLINE is set");
        let url = self.url(weights);
        let response = self.agent().get(&url).call().with_context(|| url.clone())?;
        // One byte more than is expected is enough to fail the checksum, so an endless answer is not read to its end.
        let mut body = response.into_body().into_reader().take(weights.bytes + 1);
        let mut contents = Vec::new();
        while body.by_ref().take(16 << 10).read_to_end(&mut contents).with_context(|| url.clone())? > 0 {
            progress(contents.len() as u64);
        }
        ensure!(weights.matches(&contents), "{url} sent a file with the wrong checksum, which was discarded");
        Ok(contents)
    }
}

#[cfg(test)]
mod tests {
    use std::{
        io::{BufRead, BufReader, Write},
        net::TcpListener,
        thread::{self, JoinHandle},
    };

    use super::*;
    use crate::weights::known::tests::ABC;

    const FILE: &str = "HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabc";

    /// Starts a mock on the loopback that answers one client's requests in turn, and then stays silent until the client
    /// hangs up. Its thread returns the first line of each request.
    fn mock(answers: &'static [&'static str]) -> (Hub, JoinHandle<Vec<String>>) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint = format!("http://{}/", listener.local_addr().unwrap());
        let server = thread::spawn(move || {
            let mut answers = answers.iter();
            let mut requests = Vec::new();
            while answers.len() > 0 {
                let stream = listener.accept().unwrap().0;
                for line in BufReader::new(&stream).lines().map_while(Result::ok) {
                    if line.is_empty() {
                        (&stream).write_all(answers.next().unwrap().as_bytes()).unwrap();
                    } else if line.ends_with("HTTP/1.1") {
                        requests.push(line);
                    }
                }
            }
            requests
        });
        (Hub { endpoint, is_offline: false, timeout: Duration::from_secs(60), proxy: None }, server)
    }

    #[test]
    fn a_download_follows_a_redirect_and_reports_its_progress() {
        let (hub, server) = mock(&["HTTP/1.1 302 Found\r\nLocation: /store/1\r\nContent-Length: 0\r\n\r\n", FILE]);
        let mut progress = Vec::new();
        assert_eq!(hub.fetch(&ABC, |bytes| progress.push(bytes)).unwrap(), b"abc");
        assert_eq!(progress, [3]);
        assert_eq!(
            server.join().unwrap(),
            ["GET /someone/letters/resolve/main/abc.onnx HTTP/1.1", "GET /store/1 HTTP/1.1"]
        );
    }

    #[test]
    fn a_download_goes_through_the_proxy() {
        let (hub, server) = mock(&["HTTP/1.1 200 Connection established\r\n\r\n", FILE]);
        let hub = Hub { proxy: Some(Proxy::new(&hub.endpoint).unwrap()), ..hub };
        assert_eq!(hub.fetch(&ABC, |_| {}).unwrap(), b"abc");
        assert!(server.join().unwrap()[0].starts_with("CONNECT 127.0.0.1:"));
    }

    #[test]
    fn a_refusal_a_wrong_file_and_a_stalled_server_are_errors() {
        let cases: [(&[&str], _); 5] = [
            (&["HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n"], "403"),
            (&["HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabd"], "wrong checksum"),
            (&["HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\nabcd"], "wrong checksum"),
            (&["HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nab"], "timeout"),
            (&[""], "timeout"),
        ];
        for (answers, cause) in cases {
            let mut hub = mock(answers).0;
            if cause == "timeout" {
                hub.timeout = Duration::from_millis(200);
            }
            let error = format!("{:#}", hub.fetch(&ABC, |_| {}).unwrap_err());
            assert!(error.contains(cause) && error.contains(&hub.url(&ABC)), "{error}");
        }
    }
}
