//! Asks an HTTP server for an address, and logs in if it must. It follows no redirect.

use anyhow::{Context, Result, anyhow, ensure};
use ureq::{
    Body,
    http::{HeaderName, Response, StatusCode, Uri, header},
};

use super::answers::{TIMEOUT, authorization, password_client, redirect_error};
use crate::{address::Address, web::client_settings};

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
        let challenges = response.headers().get_all(header::WWW_AUTHENTICATE);
        let mut client = password_client(challenges.iter().filter_map(|value| value.to_str().ok()))?;
        let path = uri.path_and_query().map_or("/", |path| path.as_str());
        let answer = authorization(&mut client, &login, "GET", path)?;
        // A small server answers one connection at a time.
        drop(response);
        response = agent.get(&uri).header(header::AUTHORIZATION, answer).call().map_err(explain)?;
    }
    let status = response.status();
    if status.is_redirection() {
        return Err(redirect_error(header_text(&response, header::LOCATION)));
    }
    ensure!(status.is_success(), "the server answers {status}");
    Ok(response)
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
