//! Getting a certificate from an ACME authority, renewing it, and saying why that failed.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, AcmeState, EventError, EventOk, OrderError};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use super::{HAS_VERSIONS, Https, acceptor, provider};
use crate::app::App;
use crate::text::{Message, msg};

/// Let's Encrypt allows five failed checks of a name in an hour.
const MINUTES_AFTER_REFUSAL: u64 = 15;
const MINUTES_AFTER_SILENCE: u64 = 1;
/// What comes before the kind of each of an authority's errors.
const ERROR_PREFIX: &str = "urn:ietf:params:acme:error:";

struct Order {
    name: String,
    directory: String,
    app: App,
}

impl Https {
    /// The certificate and the account's key are kept in `folder`.
    pub fn from_authority(name: &str, directory: Option<&str>, folder: PathBuf, app: &App) -> Self {
        let directory = directory.unwrap_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY).to_owned();
        let config = AcmeConfig::new_with_client_config([name], client()).directory(&directory);
        let state = config.cache(DirCache::new(folder)).state();
        let order = Order { name: name.to_owned(), directory, app: app.clone() };
        Self {
            acceptor: acceptor(state.resolver()),
            renewal: Box::pin(order.keep_up(state)),
            names: vec![name.to_owned()],
        }
    }
}

/// It trusts the usual authorities, and this computer's own.
fn client() -> Arc<ClientConfig> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let builder =
        ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
    Arc::new(builder.expect(HAS_VERSIONS).with_root_certificates(roots).with_no_client_auth())
}

impl Order {
    async fn keep_up(self, mut state: AcmeState<io::Error>) {
        while let Some(event) = state.next().await {
            match event {
                Ok(EventOk::DeployedNewCert) => {
                    let day = Message::date(self.app.today());
                    self.app.warn([msg!("https-got", name = self.name.as_str(), day = day)]);
                }
                Ok(_) => {}
                Err(EventError::Order(error)) => {
                    let Some((why, minutes)) = self.explain(&error) else { continue };
                    self.app.warn([why.then(msg!("https-again", minutes = minutes as i64))]);
                    tokio::time::sleep(Duration::from_secs(60 * minutes)).await;
                }
                Err(error) => self.app.warn([msg!("https-not-kept", cause = error.to_string())]),
            }
        }
    }

    /// With the minutes to wait. `None` if the authority only wants to be asked again.
    fn explain(&self, error: &OrderError) -> Option<(Message, u64)> {
        let name = self.name.as_str();
        // The crate gives a refused request only as text.
        let whole = error.to_string();
        let cause = detail_of(error).unwrap_or_else(|| whole.clone());
        let Some((_, rest)) = whole.split_once(ERROR_PREFIX) else {
            let why = msg!("https-no-authority", url = self.directory.as_str(), cause = cause);
            return Some((why, MINUTES_AFTER_SILENCE));
        };
        let why = match rest.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default() {
            "badNonce" => return None,
            "rateLimited" => msg!("https-too-often", name = name, cause = cause),
            "connection" | "tls" | "unauthorized" => {
                msg!("https-not-reached", name = name, cause = cause)
            }
            _ => msg!("https-refused", name = name, cause = cause),
        };
        Some((why, MINUTES_AFTER_REFUSAL))
    }
}

fn detail_of(error: &OrderError) -> Option<String> {
    match error {
        OrderError::BadAuth(check) => {
            check.challenges.iter().find_map(|one| one.error.as_ref()?.detail.clone())
        }
        OrderError::BadOrder(order) => order.error.as_ref()?.detail.clone(),
        _ => None,
    }
}
