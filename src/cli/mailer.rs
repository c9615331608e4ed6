//! How mail is handed over, and whom it is from.

use std::path::{Path, PathBuf};

use url::Url;

use crate::outbound::mail::{Folder, Mailer, ReplyAddress, Sender, Smtp, SmtpUrl, Transport};
use crate::present::mail::Address;

#[derive(clap::Args)]
#[group(id = "mailer")]
pub struct Args {
    /// The SMTP server: smtp://user:password@host:587, or smtps://… [default: .eml files in the data directory]
    #[arg(long, env = "CUBILETE_SMTP_URL", hide_env_values = true, value_name = "URL")]
    smtp_url: Option<String>,

    /// A PEM file of further authorities to trust for the SMTP server's certificate
    #[arg(long, env = "CUBILETE_SMTP_CA_FILE", value_name = "FILE")]
    smtp_ca_file: Option<PathBuf>,

    /// Whom mail is from, such as "Parchís Club <play@example.org>" [default: cubilete@ the host of the public URL]
    #[arg(long, env = "CUBILETE_MAIL_FROM", value_name = "ADDRESS", value_parser = named_address)]
    mail_from: Option<(String, Address)>,

    /// Where replies go. Each mail adds +TOKEN before the @ [default: the address that mail is from]
    #[arg(long, env = "CUBILETE_MAIL_REPLY_TO", value_name = "ADDRESS")]
    mail_reply_to: Option<ReplyAddress>,
}

impl Args {
    pub fn mailer(self, data_dir: &Path, public_url: &Url) -> Result<Mailer, String> {
        let at_host = |host: &str| named_address(&format!("cubilete@{host}"));
        let default = || at_host(public_url.domain().unwrap_or_default()).or_else(|_| at_host("localhost"));
        let (name, address) = self.mail_from.map_or_else(default, Ok)?;
        let replies = self.mail_reply_to.map_or_else(|| address.as_str().parse(), Ok);
        let replies = replies.map_err(|error| format!("{error}: set CUBILETE_MAIL_REPLY_TO to a shorter one"))?;
        let transport = match self.smtp_url.filter(|url| !url.is_empty()) {
            // Read here and not by clap, whose refusal would print the password.
            Some(url) => {
                let url: SmtpUrl = url.parse().map_err(|error| format!("CUBILETE_SMTP_URL cannot be read: {error}"))?;
                Transport::Smtp(Box::new(Smtp::new(url, self.smtp_ca_file.as_deref(), address.domain())?))
            }
            None => Transport::Folder(Folder::new(data_dir.join("mail"))),
        };
        Ok(Mailer { sender: Sender { name, address, replies }, transport })
    }
}

/// `Name <address>`, or an address alone.
fn named_address(text: &str) -> Result<(String, Address), String> {
    let named = text.trim().strip_suffix('>').and_then(|text| text.rsplit_once('<'));
    let (name, address) = named.unwrap_or(("Cubilete", text));
    let address = address.parse::<Address>().map_err(|error| error.to_string())?;
    Ok((name.trim().trim_matches('"').to_owned(), address))
}
