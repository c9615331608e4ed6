//! Routes for mail: addresses, sign-in by mail, replies, and the pages that mails link to.

mod account;
mod inbound;
pub mod pages;

pub(super) use inbound::inbound_secret;

use super::Routes;

pub fn routes(config: &mut Routes) {
    config.service(account::get_email).service(account::set_email).service(account::remove_email);
    config.service(account::request_sign_in_mail).service(account::sign_in_by_mail);
    config.service(account::request_password_reset).service(inbound::receive_mail);
}
