//! `Address`, which keeps a network source's password out of everything that is shown or stored.

use std::{
    ffi::OsStr,
    fmt,
    path::Path,
    sync::{Arc, OnceLock},
};

use anyhow::{Result, anyhow, ensure};
use percent_encoding::percent_decode_str;
use tempfile::TempPath;

/// What connects to a server.
#[derive(Clone, Copy)]
pub(crate) enum Client {
    /// haarscope's own HTTP client, since ffmpeg would follow redirects.
    Http,
    /// haarscope's proxy for RTSP.
    Rtsp,
    /// ffmpeg, which may use only these protocols.
    Ffmpeg(&'static str),
}

const SCHEMES: [(&str, Client); 7] = [
    ("rtsp", Client::Rtsp),
    ("rtsps", Client::Rtsp),
    ("rtmp", Client::Ffmpeg("rtmp,tcp")),
    ("rtmps", Client::Ffmpeg("rtmps,tcp,tls")),
    ("srt", Client::Ffmpeg("srt")),
    ("http", Client::Http),
    ("https", Client::Http),
];
/// A shorter value in an address's query is taken for a setting, such as a channel's number, and not for a secret.
const SHORTEST_TOKEN: usize = 4;

/// An `rtsp://`, `rtmp://`, `srt://` or `http(s)://` address. It prints without its user, password and query.
#[derive(Clone)]
pub struct Address {
    scheme: &'static str,
    pub(crate) client: Client,
    /// All that follows `://`.
    rest: String,
    /// The file that it holds, once that has been fetched. It is deleted with the last clone of the address.
    pub(crate) download: Arc<OnceLock<TempPath>>,
}

pub(crate) struct Login {
    pub user: String,
    pub password: String,
}

/// The error for a server that wants another password, with its message.
#[derive(Debug)]
pub(crate) struct LoginRefused(String);

impl fmt::Display for LoginRefused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for LoginRefused {}

impl Address {
    /// Returns `None` unless the text starts with one of the schemes.
    pub fn parse(text: impl AsRef<OsStr>) -> Option<Self> {
        let text = text.as_ref().to_string_lossy();
        let (scheme, rest) = text.trim().split_once("://")?;
        let &(scheme, client) = SCHEMES.iter().find(|(known, _)| scheme.eq_ignore_ascii_case(known))?;
        Some(Self { scheme, client, rest: rest.to_owned(), download: Arc::default() })
    }

    /// Returns the last part of its path, or its host if it has no path.
    pub fn file_name(&self) -> &str {
        self.public_part().trim_end_matches('/').rsplit('/').next().unwrap_or_default()
    }

    fn has_credentials(&self) -> bool {
        !self.credentials_and_place().0.is_empty()
    }

    /// Returns the file that it has turned out to hold.
    pub(crate) fn fetched(&self) -> Option<&Path> {
        self.download.get().map(|path| &**path)
    }

    /// Returns the whole address.
    pub(crate) fn with_secrets(&self) -> String {
        match self.as_sent() {
            (Some(credentials), place) => format!("{}://{credentials}@{place}", self.scheme),
            (None, place) => format!("{}://{place}", self.scheme),
        }
    }

    /// Returns the address without its user and password, and those two unescaped.
    pub(crate) fn url_and_login(&self) -> (String, Option<Login>) {
        let (credentials, place) = self.as_sent();
        let login = credentials.map(|credentials| {
            let (user, password) = credentials.split_once(':').unwrap_or((&credentials, ""));
            let unescaped = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
            Login { user: unescaped(user), password: unescaped(password) }
        });
        (format!("{}://{place}", self.scheme), login)
    }

    /// Returns what comes before the path and the query.
    fn authority(&self) -> &str {
        self.rest.split(['/', '?']).next().unwrap_or_default()
    }

    /// Fails if a part of its password could be taken for its host, which would send that part to a name server.
    pub(crate) fn check(&self) -> Result<()> {
        let (authority, rest) = self.rest.split_at(self.authority().len());
        ensure!(
            !(authority.contains('@') && rest.contains('@')),
            "it is unclear where its password ends: write every @ as %40, except the one before the host"
        );
        Ok(())
    }

    /// Splits off the credentials that are sent. Signs in a password that would be taken for the end of the host are
    /// escaped.
    fn as_sent(&self) -> (Option<String>, &str) {
        let authority = self.authority();
        if let Some(end) = authority.rfind('@') {
            return (Some(self.rest[..end].replace('#', "%23")), &self.rest[end + 1..]);
        }
        let ends_host =
            |port: &str| port.ends_with(']') || !port.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit());
        let is_host = authority.rsplit_once(':').is_none_or(|(_, port)| ends_host(port));
        let (credentials, place) = self.credentials_and_place();
        if is_host || credentials.is_empty() {
            return (None, &self.rest);
        }
        (Some(credentials.replace('/', "%2F").replace('?', "%3F").replace('#', "%23").replace('@', "%40")), place)
    }

    /// Returns true if its scheme asks for TLS.
    pub(crate) fn uses_tls(&self) -> bool {
        self.scheme.ends_with('s')
    }

    /// Returns a clone that does not keep the fetched file alive.
    pub(crate) fn without_download(&self) -> Self {
        Self { download: Arc::default(), ..self.clone() }
    }

    /// Splits off all that may be a user and a password. People do not escape those, so they reach up to the last `@`.
    fn credentials_and_place(&self) -> (&str, &str) {
        self.rest.rsplit_once('@').filter(|_| self.authority().contains([':', '@'])).unwrap_or(("", &self.rest))
    }

    /// Returns the host and the path, up to any setting. Some cameras take their password in the path, as `password=…`.
    fn public_part(&self) -> &str {
        let (credentials, place) = self.credentials_and_place();
        // The last `@` may also lie in a setting's value. Then any part could be a password.
        if credentials.contains(['/', '?', '#']) && credentials.contains(['?', '=']) {
            return "…";
        }
        let place = place.split(['?', '#', ';', ' ']).next().unwrap_or_default();
        let Some((before_value, _)) = place.split_once('=') else { return place };
        before_value.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// Rewrites an error of ffmpeg or of a server, which may quote any part of the address.
    pub(crate) fn without_secrets(&self, error: &anyhow::Error) -> anyhow::Error {
        if format!("{error:#}").contains("401 Unauthorized") {
            return anyhow!(LoginRefused(if self.has_credentials() {
                "the server refuses the user name or the password (401)".to_owned()
            } else {
                format!("the server needs a password (401): write {}://USER:PASSWORD@…", self.scheme)
            }));
        }
        let message = format!("{error:#}").replace(&format!("{}: ", self.with_secrets()), "");
        let shown = |word: &str| Self::parse(word).map(|address| address.to_string());
        let words =
            message.split(' ').filter_map(|word| if word.contains("://") { shown(word) } else { Some(word.into()) });
        let mut message = Vec::from_iter(words).join(" ");

        let (credentials, _) = self.credentials_and_place();
        let password = credentials.split_once(':').map_or(credentials, |(_, password)| password);
        let values = self.rest.split(['?', '&', ';']).filter_map(|setting| Some(setting.split_once('=')?.1));
        // ffmpeg takes a part of a password with a slash or an `@` in it for the host.
        let pieces = values.chain([password]).flat_map(|secret| secret.split(['/', '@', '?', '#']));
        let tokens = pieces.filter(|value| value.len() >= SHORTEST_TOKEN);
        for secret in [password].into_iter().chain(tokens).filter(|secret| !secret.is_empty()) {
            message = message.replace(secret, "***");
        }
        anyhow!(message)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // What comes before an `@` in the path may be a password, or else the host.
        let is_host_unsure = self.credentials_and_place().0.ends_with('/');
        write!(f, "{}://{}{}", self.scheme, if is_host_unsure { "…/@" } else { "" }, self.public_part())
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Address({self})")
    }
}

impl PartialEq for Address {
    fn eq(&self, other: &Self) -> bool {
        (self.scheme, &self.rest) == (other.scheme, &other.rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_need_not_be_escaped() {
        let sent = |text| Address::parse(text).unwrap().with_secrets();
        assert_eq!(sent("http://me:a#b/c@cam:80/live"), "http://me:a%23b%2Fc@cam:80/live");
        assert_eq!(sent("rtsp://me:a@b#1@cam/live"), "rtsp://me:a@b%231@cam/live");
        assert_eq!(sent("rtsp://me:1234#b@cam/live"), "rtsp://me:1234%23b@cam/live");
        let is_clear = |text| Address::parse(text).unwrap().check().is_ok();
        assert_eq!(
            ["rtsp://me:a@b/c@cam", "rtsp://me:a%40b/c@cam", "http://cam/@me"].map(is_clear),
            [false, true, true]
        );
        for whole in ["http://me:a%23@cam/live", "http://cam:80/@me?a=b@c", "rtsp://[::1]/@me"] {
            assert_eq!(sent(whole), whole);
        }
    }

    #[test]
    fn a_login_is_unescaped_and_leaves_the_rest_whole() {
        let (url, login) = Address::parse("http://me:a%40b#c@cam:80/live?d=e").unwrap().url_and_login();
        let Login { user, password } = login.unwrap();
        assert_eq!([url, user, password], ["http://cam:80/live?d=e", "me", "a@b#c"]);
        assert!(Address::parse("http://cam:80/@me").unwrap().url_and_login().1.is_none());
    }

    #[test]
    fn no_form_of_a_password_is_shown() {
        for (given, shown) in [
            ("rtsp://admin:hunter2@cam:554/live", "rtsp://cam:554/live"),
            ("RTSP://admin:a/hunter2@b#@cam/live", "rtsp://cam/live"),
            ("http://cam:80/a.mp4?password=My@hunter2", "http://…"),
            ("rtsp://me:x@cam/password=a@hunter2", "rtsp://…"),
            ("rtsp://me:a=hunter2@cam/live", "rtsp://cam/live"),
            ("srt://cam:9000?passphrase=hunter2", "srt://cam:9000"),
            ("rtsp://cam/user=admin&password=hunter2&channel=1", "rtsp://cam"),
            ("rtmp://cam/app/live token=hunter2", "rtmp://cam/app/live"),
            ("http://cam:80/@ann/clip.mp4?key=hunter2", "http://…/@ann/clip.mp4"),
            ("https://site/@ann/clip.mp4?key=hunter2", "https://site/@ann/clip.mp4"),
        ] {
            let address = Address::parse(given).unwrap();
            assert_eq!(address.to_string(), shown);
            let error = address.without_secrets(&anyhow!("{given}: no host hunter2 at tcp://x?hunter2"));
            assert!(!format!("{error:?} {address:?}").contains("hunter2") && error.to_string().contains("no host"));
        }
        assert!(
            ["file:///etc/passwd", "concat://a|b", "photos/rtsp://a", "a.mp4"].map(Address::parse)
                == [const { None }; 4]
        );
    }
}
