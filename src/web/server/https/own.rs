//! A school's own certificate. Its files are read again as the server runs, so a renewal needs no restart.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use chrono::DateTime;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use tokio_rustls::rustls::server::{ClientHello, ParsedCertificate, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{self, client::verify_server_name};
use x509_parser::extensions::GeneralName;

use super::{Https, acceptor, provider};
use crate::app::App;
use crate::text::{Message, msg};
use crate::{files, limits};

const READ_EVERY: Duration = Duration::from_secs(60);

struct CertificateFiles {
    certificate: PathBuf,
    key: PathBuf,
    /// One that it must be good for.
    name: Option<String>,
    app: App,
}

#[derive(Debug)]
struct Latest(RwLock<Arc<CertifiedKey>>);

impl ResolvesServerCert for Latest {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(self.0.read().unwrap_or_else(PoisonError::into_inner).clone())
    }
}

impl Https {
    pub fn from_files(
        certificate: &Path,
        key: &Path,
        name: Option<&str>,
        app: &App,
    ) -> Result<Self, Message> {
        let files = CertificateFiles {
            certificate: certificate.into(),
            key: key.into(),
            name: name.map(str::to_owned),
            app: app.clone(),
        };
        let (first, names) = files.read()?;
        let latest = Arc::new(Latest(RwLock::new(Arc::new(first))));
        Ok(Self {
            acceptor: acceptor(latest.clone()),
            renewal: Box::pin(files.follow(latest)),
            names,
        })
    }
}

impl CertificateFiles {
    /// While they cannot be used, as halfway through a renewal, the last good one is served.
    async fn follow(self, latest: Arc<Latest>) {
        loop {
            tokio::time::sleep(READ_EVERY).await;
            match tokio::task::block_in_place(|| self.read()) {
                Ok((new, _)) => {
                    *latest.0.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(new)
                }
                Err(why) => self.app.warn([why]),
            }
        }
    }

    /// With the names that it is for.
    fn read(&self) -> Result<(CertifiedKey, Vec<String>), Message> {
        let path = self.certificate.as_path();
        let unreadable = || msg!("https-not-a-certificate", path = path);
        let text = text_of(path)?;
        let chain: Vec<_> = CertificateDer::pem_slice_iter(text.as_bytes())
            .collect::<Result<_, _>>()
            .map_err(|_| unreadable())?;
        let own = chain.first().ok_or_else(unreadable)?;
        let (_, parsed) = x509_parser::parse_x509_certificate(own).map_err(|_| unreadable())?;
        let ends = DateTime::from_timestamp(parsed.validity().not_after.timestamp(), 0);
        if let Some(ends) = ends.filter(|ends| *ends < self.app.now()) {
            return Err(msg!("https-expired", path = path, day = Message::date(ends.date_naive())));
        }
        if let Some(name) = self.name.as_deref().filter(|name| !is_for(own, name)) {
            return Err(msg!("https-other-name", path = path, name = name));
        }
        let listed = parsed.subject_alternative_name().ok().flatten();
        let listed =
            listed.iter().flat_map(|list| &list.value.general_names).filter_map(
                |name| match name {
                    GeneralName::DNSName(name) if !name.contains('*') => Some(name.to_lowercase()),
                    _ => None,
                },
            );
        let names = self.name.iter().cloned().chain(listed).collect();
        let no_key = || msg!("https-not-a-key", path = self.key.as_path());
        let key =
            PrivateKeyDer::from_pem_slice(text_of(&self.key)?.as_bytes()).map_err(|_| no_key())?;
        match CertifiedKey::from_der(chain.clone(), key, &provider()) {
            Ok(certified) => Ok((certified, names)),
            Err(rustls::Error::InconsistentKeys(_)) => {
                Err(msg!("https-other-key", key = self.key.as_path(), path = path))
            }
            Err(rustls::Error::InvalidCertificate(_)) => Err(unreadable()),
            Err(_) => Err(no_key()),
        }
    }
}

fn is_for(certificate: &CertificateDer<'_>, name: &str) -> bool {
    let both = ParsedCertificate::try_from(certificate).ok().zip(ServerName::try_from(name).ok());
    both.is_some_and(|(parsed, name)| verify_server_name(&parsed, &name).is_ok())
}

fn text_of(path: &Path) -> Result<String, Message> {
    let bytes = files::read_limited(path, limits::RECORD_BYTES).map_err(|error| error.message())?;
    Ok(files::decode(&bytes, None).text)
}
