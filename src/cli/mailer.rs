//! Settings for outgoing mail: the transport and the sender.

use std::path::{Path, PathBuf};

use url::Url;

use crate::outbound::mail::{Folder, Mailer, ReplyAddress, Sender, Smtp, SmtpUrl, Transport};
use crate::present::mail::Address;

#[derive(clap::Args)]
#[group(id = "mailer")]
pub struct Args {
    /// The SMTP server: smtp://user:password@host:587, or smtps://… [default: write .eml files to the data directory]
    #[arg(long, env = "CUBILETE_SMTP_URL", hide_env_values = true, value_name = "URL")]
    smtp_url: Option<String>,

    /// A PEM file of extra certificate authorities to trust for the SMTP server
    #[arg(long, env = "CUBILETE_SMTP_CA_FILE", value_name = "FILE")]
    smtp_ca_file: Option<PathBuf>,

    /// The sender, such as "Parchís Club <play@example.org>" [default: cubilete@ followed by the public URL's host]
    #[arg(long, env = "CUBILETE_MAIL_FROM", value_name = "ADDRESS", value_parser = parse_named_address)]
    mail_from: Option<(String, Address)>,

    /// The address for replies. Each mail inserts +TOKEN before the @ [default: the sender's address]
    #[arg(long, env = "CUBILETE_MAIL_REPLY_TO", value_name = "ADDRESS")]
    mail_reply_to: Option<ReplyAddress>,
}

impl Args {
    pub fn mailer(self, data_dir: &Path, public_url: &Url) -> Result<Mailer, String> {
        let at_host = |host: &str| parse_named_address(&format!("cubilete@{host}"));
        let default = || at_host(public_url.domain().unwrap_or_default()).or_else(|_| at_host("localhost"));
        let (name, address) = self.mail_from.map_or_else(default, Ok)?;
        let replies = self.mail_reply_to.map_or_else(|| address.as_str().parse(), Ok);
        let replies = replies.map_err(|error| format!("{error}: set CUBILETE_MAIL_REPLY_TO to a shorter one"))?;
        let transport = match self.smtp_url.filter(|url| !url.is_empty()) {
            // Parsed here because clap's error message would print the password.
            Some(url) => {
                let url: SmtpUrl = url.parse().map_err(|error| format!("CUBILETE_SMTP_URL cannot be read: {error}"))?;
                Transport::Smtp(Box::new(Smtp::new(url, self.smtp_ca_file.as_deref(), address.domain())?))
            }
            None => Transport::Folder(Folder::new(data_dir.join("mail"))),
        };
        Ok(Mailer { sender: Sender { name, address, replies }, transport })
    }
}

/// Parses `Name <address>` or a bare address.
fn parse_named_address(text: &str) -> Result<(String, Address), String> {
    let named = text.trim().strip_suffix('>').and_then(|text| text.rsplit_once('<'));
    let (name, address) = named.unwrap_or(("Cubilete", text));
    let address = address.parse::<Address>().map_err(|error| error.to_string())?;
    Ok((name.trim().trim_matches('"').to_owned(), address))
}
