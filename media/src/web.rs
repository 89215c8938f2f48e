//! The settings that all of haarscope's HTTP requests share.

use std::{sync::Arc, time::Duration};

use ureq::{
    Agent,
    config::ConfigBuilder,
    tls::{RootCerts, TlsConfig},
    typestate::AgentScope,
};

/// Starts the settings of a client that follows no redirect, and gives up on a server that is silent for `timeout`.
pub fn client_settings(timeout: Duration) -> ConfigBuilder<AgentScope> {
    #[allow(deprecated, reason = "its replacement, aws-lc, takes minutes to build")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    // The system's certificates include those of a company's proxy, which a built-in list would not.
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
    Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .max_redirects(0)
        .user_agent(concat!("haarscope/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(timeout))
        .timeout_connect(Some(timeout))
        .timeout_per_read(Some(timeout))
}
