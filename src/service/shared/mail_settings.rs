//! The mail settings, other than those of the transport.

use clap::ArgAction;

use crate::service::Settings;

#[derive(Clone, clap::Args)]
pub struct MailSettings {
    /// Whether mails ask for replies. Turn it off if incoming mail is not set up
    #[arg(long, env = "CUBILETE_MAIL_REPLIES", default_value = "on", action = ArgAction::Set)]
    #[arg(value_parser = Settings::switch(), value_name = "on|off")]
    pub mail_replies: bool,

    /// The bearer token or Basic password for POST /v1/mail/inbound, of 16 characters or more [default: the route is
    /// closed]
    #[arg(long, env = "CUBILETE_MAIL_IN_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub mail_in_secret: Option<String>,

    /// How long to wait before mailing a player about a turn that they have already seen through the API
    #[arg(long, env = "CUBILETE_MAIL_GRACE_SECONDS", default_value_t = 30, value_name = "N")]
    pub mail_grace_seconds: u32,

    /// Invitations by mail from one player
    #[arg(long, env = "CUBILETE_PLAYER_INVITATIONS_PER_DAY", default_value_t = 100, value_name = "N")]
    pub player_invitations_per_day: u32,

    /// Invitations by mail from one app
    #[arg(long, env = "CUBILETE_APP_INVITATIONS_PER_DAY", default_value_t = 20_000, value_name = "N")]
    pub app_invitations_per_day: u32,

    /// Invitations to an inbox that has never accepted one
    #[arg(long, env = "CUBILETE_INBOX_INVITATIONS_PER_WEEK", default_value_t = 3, value_name = "N")]
    pub inbox_invitations_per_week: u32,
}

impl MailSettings {
    /// The secret is validated here and not by clap, whose error would print it.
    pub fn check(&self) -> Result<(), &'static str> {
        let is_valid = |secret: &String| secret.len() >= 16 && secret.bytes().all(|byte| byte.is_ascii_graphic());
        if self.mail_in_secret.as_ref().is_none_or(is_valid) {
            return Ok(());
        }
        Err("CUBILETE_MAIL_IN_SECRET needs 16 ASCII characters or more, and no spaces")
    }
}
