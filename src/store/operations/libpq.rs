//! Makes Postgres's own programs, which use libpq, connect as sqlx does with the same URL.

use std::io::{self, Write};
use std::{env, fs};

use data_encoding::BASE64;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::postgres::PgSslMode;
use tempfile::NamedTempFile;
use tokio::process::Command;
use url::Url;

use crate::store::ConnectOptions;

/// Connection settings for a libpq program. Keep this alive until the program exits, because it owns a temporary file.
pub struct LibpqTarget {
    url: Url,
    /// Not in the URL, because other users can read a program's arguments but not its environment.
    password: Option<String>,
    root_certificates: Option<NamedTempFile>,
}

impl LibpqTarget {
    pub fn from_url(url: &str) -> io::Result<Self> {
        let ssl_mode = url.parse::<ConnectOptions>().map_err(io::Error::other)?.get_ssl_mode();
        let verifies = matches!(ssl_mode, PgSslMode::VerifyCa | PgSslMode::VerifyFull);
        let mut url = Url::parse(url).map_err(io::Error::other)?;
        let decode = |text| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
        let (mut password, mut own_roots) = (url.password().map(decode), env::var("PGSSLROOTCERT").ok());

        let mut query = Vec::new();
        for (name, value) in url.query_pairs() {
            match libpq_name(&name) {
                "password" => password = Some(value.into_owned()),
                "sslrootcert" if verifies => own_roots = Some(value.into_owned()),
                "statement-cache-capacity" => {}
                name => query.push(format!("{name}={}", utf8_percent_encode(&value, NON_ALPHANUMERIC))),
            }
        }
        url.set_query(Some(query.join("&")).filter(|query| !query.is_empty()).as_deref());
        url.set_password(None).ok();
        let root_certificates = verifies.then(|| root_certificates(own_roots)).transpose()?;
        Ok(Self { url, password, root_certificates })
    }

    pub fn apply_to(&self, command: &mut Command) {
        command.args(["--dbname", self.url.as_str()]);
        command.envs(self.password.as_ref().map(|password| ("PGPASSWORD", password)));
        command.envs(self.root_certificates.as_ref().map(|file| ("PGSSLROOTCERT", file.path())));
    }
}

/// sqlx accepts other spellings of the TLS parameters, which libpq rejects.
fn libpq_name(name: &str) -> &str {
    match name {
        "ssl-mode" => "sslmode",
        "ssl-root-cert" | "ssl-ca" => "sslrootcert",
        "ssl-cert" => "sslcert",
        "ssl-key" => "sslkey",
        name => name,
    }
}

/// A PEM file of what sqlx trusts: the public authorities, and those in `own`, a path or PEM text. libpq has no built-in
/// list, and can use the system's only from version 16.
fn root_certificates(own: Option<String>) -> io::Result<NamedTempFile> {
    const BYTES_PER_LINE: usize = 48;
    let mut pem = match own {
        Some(text) if text.trim_start().starts_with("-----BEGIN") => text.into_bytes(),
        Some(path) => fs::read(path)?,
        None => Vec::new(),
    };
    for certificate in webpki_root_certs::TLS_SERVER_ROOT_CERTS {
        let lines: Vec<_> = certificate.chunks(BYTES_PER_LINE).map(|line| BASE64.encode(line)).collect();
        writeln!(pem, "\n-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----", lines.join("\n"))?;
    }
    let mut file = NamedTempFile::new()?;
    file.write_all(&pem)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use rustls::pki_types::CertificateDer;
    use rustls::pki_types::pem::PemObject;

    use super::LibpqTarget;

    #[test]
    fn the_password_is_removed_from_the_url() {
        for (given, url, password) in [
            (
                "postgres://ana:a+b&c%40=@db/games?sslmode=require",
                "postgres://ana@db/games?sslmode=require",
                Some("a+b&c@="),
            ),
            ("postgres://db/games?password=a%26b&user=ana", "postgres://db/games?user=ana", Some("a&b")),
            ("postgres://ana@%2Ftmp%2Fx:5432/games", "postgres://ana@%2Ftmp%2Fx:5432/games", None),
        ] {
            let found = LibpqTarget::from_url(given).unwrap();
            assert_eq!((found.url.as_str(), found.password.as_deref()), (url, password));
        }
    }

    #[test]
    fn public_root_certificates_are_supplied_when_the_url_verifies_tls() {
        for query in ["sslmode=verify-full", "ssl-mode=verify-ca"] {
            let file =
                LibpqTarget::from_url(&format!("postgres://db/games?{query}")).unwrap().root_certificates.unwrap();
            let written: Vec<_> = CertificateDer::pem_file_iter(file.path()).unwrap().map(Result::unwrap).collect();
            assert!(written == webpki_root_certs::TLS_SERVER_ROOT_CERTS);
        }
        // Given root certificates, libpq would verify in this mode too.
        assert!(LibpqTarget::from_url("postgres://db/games?sslmode=require").unwrap().root_certificates.is_none());
    }
}
