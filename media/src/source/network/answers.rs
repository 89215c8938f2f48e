//! What HTTP and RTSP share: how to treat a server that asks for a password, redirects, or keeps silent.

use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use http_auth::{PasswordClient, PasswordParams};

use crate::address::Login;

/// How long a server may keep silent.
pub(super) const TIMEOUT: Duration = Duration::from_secs(15);
/// This stands for the challenge of a server that refuses a request without naming a way to log in.
const BASIC_CHALLENGE: &str = r#"Basic realm="""#;
/// Some cameras leave out a comma, or send an empty setting. The latter gets a name that means nothing, and so is ignored.
const CAMERA_MISTAKES: [(&str, &str); 3] =
    [(r#"" nonce="#, r#"", nonce="#), (r#"qop="""#, r#"unset="""#), (r#"algorithm="""#, r#"unset="""#)];

/// Chooses the safest of the ways to log in that the `WWW-Authenticate` headers offer.
pub(super) fn password_client<'a>(challenges: impl Iterator<Item = &'a str>) -> Result<PasswordClient> {
    let mut challenges = Vec::from_iter(challenges).join(", ");
    for (wrong, right) in CAMERA_MISTAKES {
        challenges = challenges.replace(wrong, right);
    }
    let challenges = if challenges.is_empty() { BASIC_CHALLENGE } else { &challenges };
    PasswordClient::try_from(challenges).map_err(unsupported_login)
}

/// Returns the `Authorization` header for a request without a body.
pub(super) fn authorization(client: &mut PasswordClient, login: &Login, method: &str, uri: &str) -> Result<String> {
    let request = PasswordParams { username: &login.user, password: &login.password, uri, method, body: Some(&[]) };
    client.respond(&request).map_err(unsupported_login)
}

fn unsupported_login(cause: String) -> Error {
    anyhow!("the server asks for a kind of login that is not supported: {cause}")
}

pub(super) fn redirect_error(location: &str) -> Error {
    let without_query = location.split('?').next().unwrap_or_default();
    anyhow!("it redirects to {without_query}, and only an address that you give is opened")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cameras_untidy_challenge_is_answered_as_a_tidy_one_is() {
        let login = Login { user: "admin".into(), password: "hunter2".into() };
        let answer = |challenge| {
            authorization(&mut password_client([challenge].into_iter()).unwrap(), &login, "GET", "/").unwrap()
        };
        for untidy in [
            r#"Digest realm="a" nonce="b""#,
            r#"Digest realm="a", qop="", nonce="b""#,
            r#"Digest realm="a", nonce="b", algorithm="""#,
        ] {
            assert_eq!(answer(untidy), answer(r#"Digest realm="a", nonce="b""#));
        }
    }
}
