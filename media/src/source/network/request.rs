//! Asks an HTTP server for an address, and logs in if it must. It follows no redirect.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use http_auth::{PasswordClient, PasswordParams, basic::encode_credentials};
use ureq::{
    Body,
    http::{HeaderName, Response, StatusCode, Uri, header},
};

use crate::{
    address::{Address, Login},
    web::client_settings,
};

/// How long a server may keep silent.
const TIMEOUT: Duration = Duration::from_secs(15);

/// Returns a header's value, which is empty if there is none.
pub(super) fn header_text(response: &Response<Body>, name: HeaderName) -> &str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Returns the server's answer if it is a success.
///
/// The password is not offered at first, so that a server which asks for a digest of it never gets it in the clear.
pub(super) fn get(address: &Address) -> Result<Response<Body>> {
    let (url, login) = address.url_and_login();
    let uri: Uri = url.parse().ok().context("it is not a valid address: write a space as %20")?;
    let agent = client_settings(TIMEOUT).build().new_agent();
    let mut response = agent.get(&uri).call().map_err(explain)?;
    if let Some(login) = login.filter(|_| response.status() == StatusCode::UNAUTHORIZED) {
        let answer = authorization(response, &uri, &login)?;
        response = agent.get(&uri).header(header::AUTHORIZATION, answer).call().map_err(explain)?;
    }
    let status = response.status();
    if status.is_redirection() {
        let location = header_text(&response, header::LOCATION).split('?').next().unwrap_or_default();
        bail!("it redirects to {location}, and only an address that you give is opened");
    }
    ensure!(status.is_success(), "the server answers {status}");
    Ok(response)
}

/// Answers a server's refusal in the way that it asks for. One that names no way gets basic authentication.
fn authorization(refusal: Response<Body>, uri: &Uri, Login { user, password }: &Login) -> Result<String> {
    if !refusal.headers().contains_key(header::WWW_AUTHENTICATE) {
        return Ok(encode_credentials(user, password));
    }
    let path = uri.path_and_query().map_or("/", |path| path.as_str());
    let request = PasswordParams { username: user, password, uri: path, method: "GET", body: Some(&[]) };
    let challenges = refusal.headers().get_all(header::WWW_AUTHENTICATE);
    let answer = PasswordClient::try_from(challenges).and_then(|mut client| client.respond(&request));
    answer.map_err(|cause| anyhow!("the server asks for a kind of login that is not supported: {cause}"))
}

fn explain(error: ureq::Error) -> anyhow::Error {
    match error {
        error if error.to_string().contains("UnknownIssuer") => {
            anyhow!("its certificate is not trusted: set SSL_CERT_FILE to that of the authority which issued it")
        }
        // Its own text would start with "io:".
        ureq::Error::Io(error) => anyhow!("cannot connect: {error}"),
        error => anyhow!("cannot connect: {error}"),
    }
}
