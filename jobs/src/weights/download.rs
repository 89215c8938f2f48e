//! Fetches a file from the Hugging Face Hub, or from the mirror that `HF_ENDPOINT` names.

use std::{env, io::Read, time::Duration};

use anyhow::{Context, Result, anyhow, bail, ensure};
use haarscope_media::web::client_settings;
use ureq::{
    Agent, Body, Proxy,
    http::{Response, StatusCode},
};

use super::known::Weights;
use crate::events::DownloadEvent;

const DEFAULT_ENDPOINT: &str = "https://huggingface.co";
const DEFAULT_TIMEOUT_SECONDS: u16 = 10;
/// A whole download may take this many times the timeout, so that a server that only trickles cannot hold it for ever.
const TIMEOUTS_PER_DOWNLOAD: u32 = 30;

/// The most requests for one file while the server is busy, and the most seconds to wait for it.
const ATTEMPTS: u32 = 5;
const LONGEST_WAIT: u64 = 300;
const MOST_REDIRECTS: usize = 10;

/// Returns an address without the name and the password that it may hold.
fn without_credentials(url: &str) -> String {
    let (scheme, rest) = url.split_at(url.find("://").map_or(0, |at| at + "://".len()));
    format!("{scheme}{}", rest.rsplit('@').next().unwrap_or(rest))
}

/// Returns the seconds for which a busy server asks to be left alone, by the standard header or by the hub's own.
fn asked_wait(response: &Response<Body>) -> Option<u64> {
    let header = |name| response.headers().get(name)?.to_str().ok();
    let until_reset = || header("ratelimit")?.split(';').find_map(|part| part.trim().strip_prefix("t=")?.parse().ok());
    header("retry-after").and_then(|seconds| seconds.trim().parse().ok()).or_else(until_reset)
}

/// How to reach the hub.
pub struct Hub {
    endpoint: String,
    /// It is sent to the endpoint, and never to a host that the endpoint redirects to.
    token: Option<String>,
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
            token: variable("HF_TOKEN").map(|token| token.trim().to_owned()),
            is_offline: variable("HF_HUB_OFFLINE").is_some_and(is_on),
            timeout: Duration::from_secs(seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS).into()),
            proxy: Proxy::try_from_env(),
        }
    }

    fn url(&self, weights: &Weights, revision: &str) -> String {
        format!(
            "{}/{}/resolve/{revision}/{}",
            self.endpoint.trim_end_matches('/'),
            weights.repository,
            weights.file_name
        )
    }

    /// Returns the file's address in a form that may be printed.
    pub fn shown_url(&self, weights: &Weights, revision: &str) -> String {
        without_credentials(&self.url(weights, revision))
    }

    fn agent(&self) -> Agent {
        let settings = client_settings(self.timeout).proxy(self.proxy.clone());
        settings.timeout_global(Some(self.timeout * TIMEOUTS_PER_DOWNLOAD)).build().new_agent()
    }

    /// Follows redirects itself, so that it decides who gets the token.
    fn get(&self, url: &str) -> Result<Response<Body>> {
        let origin_of = |url: &str| url.split('/').take(3).collect::<Vec<_>>().join("/");
        let agent = self.agent();
        let mut url = url.to_owned();
        for _ in 0..=MOST_REDIRECTS {
            let mut request = agent.get(&url);
            if let Some(token) = self.token.as_ref().filter(|_| origin_of(&url) == origin_of(&self.endpoint)) {
                request = request.header("Authorization", format!("Bearer {token}"));
            }
            let response = request.call().map_err(|error| match error {
                // These quote the address, with its password.
                ureq::Error::BadUri(_) | ureq::Error::Http(_) => {
                    anyhow!("it is not a valid address, or HF_TOKEN is not a token")
                }
                error => error.into(),
            })?;
            let location = response.headers().get("location").and_then(|location| location.to_str().ok());
            url = match location.filter(|_| response.status().is_redirection()) {
                Some(path) if path.starts_with('/') => origin_of(&url) + path,
                Some(absolute) => absolute.to_owned(),
                None => return Ok(response),
            };
        }
        bail!("it redirects too often")
    }

    /// Asks again for as long as the server is busy, within limits. Returns its last answer.
    fn get_patiently(&self, url: &str, progress: &mut dyn FnMut(DownloadEvent)) -> Result<Response<Body>> {
        let mut response = self.get(url)?;
        for attempt in 1..ATTEMPTS {
            let is_busy = response.status() == StatusCode::TOO_MANY_REQUESTS || response.status().is_server_error();
            let seconds = asked_wait(&response).unwrap_or(1 << (attempt - 1));
            if !is_busy || seconds > LONGEST_WAIT {
                break;
            }
            drop(response);
            progress(DownloadEvent::Waiting(seconds));
            std::thread::sleep(Duration::from_secs(seconds));
            response = self.get(url)?;
        }
        Ok(response)
    }

    /// Returns the file's contents, once their checksum is verified. If its commit does not give it, `main` is tried.
    pub fn fetch(&self, weights: &Weights, mut progress: impl FnMut(DownloadEvent)) -> Result<Vec<u8>> {
        ensure!(!self.is_offline, "HF_HUB_OFFLINE is set");
        let mut refusal = String::new();
        for revision in [weights.revision, "main"] {
            let shown = || self.shown_url(weights, revision);
            let response = self.get_patiently(&self.url(weights, revision), &mut progress).with_context(shown)?;
            let status = response.status();
            if !status.is_success() {
                refusal = format!("{} answers {status}", shown());
                ensure!(status != StatusCode::TOO_MANY_REQUESTS, refusal);
                continue;
            }
            // One byte more than is expected is enough to fail the checksum, so an endless answer is not read to its end.
            let mut body = response.into_body().into_reader().take(weights.bytes + 1);
            let mut contents = Vec::new();
            while body.by_ref().take(16 << 10).read_to_end(&mut contents).with_context(shown)? > 0 {
                progress(DownloadEvent::Received(contents.len() as u64));
            }
            if weights.matches(&contents) {
                return Ok(contents);
            }
            refusal = format!("{} sent a file with the wrong checksum, which was discarded", shown());
        }
        bail!(refusal)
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
    /// hangs up. Its thread returns the first line of each request, and any with its credentials.
    fn mock(answers: &[&str]) -> (Hub, JoinHandle<Vec<String>>) {
        let answers: Vec<_> = answers.iter().map(ToString::to_string).collect();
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
                    } else if line.ends_with("HTTP/1.1") || line.starts_with("authorization") {
                        requests.push(line);
                    }
                }
            }
            requests
        });
        (Hub { endpoint, token: None, is_offline: false, timeout: Duration::from_secs(60), proxy: None }, server)
    }

    #[test]
    fn a_download_follows_a_redirect_and_reports_its_progress() {
        let (hub, server) = mock(&["HTTP/1.1 302 Found\r\nLocation: /store/1\r\nContent-Length: 0\r\n\r\n", FILE]);
        let mut progress = Vec::new();
        assert_eq!(hub.fetch(&ABC, |step| progress.push(format!("{step:?}"))).unwrap(), b"abc");
        assert_eq!(progress, ["Received(3)"]);
        assert_eq!(
            server.join().unwrap(),
            ["GET /someone/letters/resolve/c0ffee/abc.onnx HTTP/1.1", "GET /store/1 HTTP/1.1"]
        );
    }

    #[test]
    fn a_busy_server_is_asked_again_and_a_missing_commit_gives_way_to_main() {
        let answer = |rest: &str| format!("HTTP/1.1 {rest}\r\nContent-Length: 0\r\n\r\n");
        let answers = ["429 Slow\r\nRateLimit: \"api\";r=0;t=0", "503 Busy\r\nRetry-After: 0", "404 No"].map(answer);
        let (hub, server) = mock(&[&answers[0], &answers[1], &answers[2], FILE]);
        let mut steps = Vec::new();
        assert_eq!(hub.fetch(&ABC, |step| steps.push(format!("{step:?}"))).unwrap(), b"abc");
        assert_eq!(steps, ["Waiting(0)", "Waiting(0)", "Received(3)"]);
        let are_main = Vec::from_iter(server.join().unwrap().iter().map(|request| request.contains("/main/")));
        assert_eq!(are_main, [false, false, false, true]);
    }

    #[test]
    fn the_token_goes_to_the_endpoint_alone() {
        let (store, store_server) = mock(&[FILE]);
        let redirect = |to: &str| format!("HTTP/1.1 302 Found\r\nLocation: {to}\r\nContent-Length: 0\r\n\r\n");
        let (hub, server) = mock(&[&redirect("/cache"), &redirect(&store.endpoint)]);
        assert_eq!(Hub { token: Some("hf_1".into()), ..hub }.fetch(&ABC, |_| {}).unwrap(), b"abc");
        let tokens = |server: JoinHandle<Vec<String>>| {
            server.join().unwrap().iter().filter(|line| line.ends_with("Bearer hf_1")).count()
        };
        assert_eq!([server, store_server].map(tokens), [2, 0]);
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
            let mut hub = mock(&answers.repeat(2)).0;
            hub.endpoint = hub.endpoint.replace("://", "://ann:secret@");
            if cause == "timeout" {
                hub.timeout = Duration::from_millis(200);
            }
            let error = format!("{:#}", hub.fetch(&ABC, |_| {}).unwrap_err());
            assert!(error.contains(cause) && error.contains("/abc.onnx") && !error.contains("secret"), "{error}");
        }
    }
}
