//! Sending webhooks, signed as the Standard Webhooks specification says.

mod guard;

use std::error::Error;
use std::iter::successors;
use std::sync::OnceLock;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chrono::{DateTime, Utc};
use hmac::{Hmac, KeyInit, Mac};
use ipnet::IpNet;
use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, redirect};
use sha2::Sha256;
use url::Url;
use uuid::Uuid;

use self::guard::AddressGuard;

pub struct WebhookClient {
    guard: AddressGuard,
    timeout: Duration,
    /// Built on first use, because building it reads the system certificates.
    client: OnceLock<Client>,
}

impl WebhookClient {
    /// `allowed` lists the private networks that webhooks may be sent to.
    pub fn new(allowed: &[IpNet], timeout: Duration) -> Self {
        Self { guard: AddressGuard { allowed: allowed.into() }, timeout, client: OnceLock::new() }
    }

    /// Returns the response's status and `Retry-After`, or why there was no response. The response body is never read.
    pub async fn send(
        &self,
        url: &str,
        id: Uuid,
        secrets: &[Vec<u8>],
        body: &str,
    ) -> Result<(u16, Option<Duration>), String> {
        let url = Url::parse(url).map_err(|error| error.to_string())?;
        self.guard.check(&url).map_err(|error| error.to_string())?;
        let timestamp = Utc::now().timestamp();
        let signed = format!("{id}.{timestamp}.{body}");
        let signatures: Vec<_> = secrets.iter().map(|secret| signature(secret, &signed)).collect();
        let request = self
            .client()
            .post(url)
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-id", id.to_string())
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", signatures.join(" "));
        let response = request.body(body.to_owned()).send().await.map_err(|error| self.describe_error(error))?;
        let wait = response.headers().get(RETRY_AFTER).and_then(|value| retry_after(value.to_str().ok()?));
        Ok((response.status().as_u16(), wait))
    }

    fn client(&self) -> &Client {
        // Redirects and proxies are off, because they would connect to an address that the guard has not checked.
        let builder = || {
            let client = Client::builder().dns_resolver(self.guard.clone()).redirect(redirect::Policy::none());
            client.no_proxy().timeout(self.timeout).user_agent(concat!("Cubilete/", env!("CARGO_PKG_VERSION")))
        };
        self.client.get_or_init(|| {
            builder().build().unwrap_or_else(|error| {
                tracing::error!(?error, "webhooks cannot use https: install the ca-certificates package");
                builder().tls_certs_only([]).build().expect("a client that trusts nobody reads no files")
            })
        })
    }

    /// Describes the root cause. The URL is left out, because it may contain a secret.
    fn describe_error(&self, error: reqwest::Error) -> String {
        if error.is_timeout() {
            return format!("there was no answer in {} seconds", self.timeout.as_secs());
        }
        let error = error.without_url();
        let causes = successors(Some(&error as &dyn Error), |&cause| cause.source());
        causes.last().map(ToString::to_string).unwrap_or_default().replace('\0', "")
    }
}

/// Parses a `Retry-After` value, which is a number of seconds or a date.
fn retry_after(text: &str) -> Option<Duration> {
    let until_date = || (DateTime::parse_from_rfc2822(text).ok()?.to_utc() - Utc::now()).to_std().ok();
    text.parse().ok().map(Duration::from_secs).or_else(until_date)
}

fn signature(secret: &[u8], signed: &str) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
    format!("v1,{}", BASE64_STANDARD.encode(mac.chain_update(signed).finalize().into_bytes()))
}
