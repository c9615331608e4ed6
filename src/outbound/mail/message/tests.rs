use mail_parser::{MessageParser, MimeHeaders};
use uuid::Uuid;

use super::*;

fn mail() -> OutgoingMail {
    OutgoingMail {
        id: Uuid::from_u128(1),
        to: "ana@example.com".parse().unwrap(),
        name: "Ana".into(),
        subject: "Parchís with Luis".into(),
        text: "Te toca, Ana.".into(),
        html: "<p>Te toca, Ana.</p>".into(),
        board: Some(b"\x89PNG\r\n\x1a\n".to_vec()),
        thread: Some(Uuid::from_u128(2)),
        is_answer: false,
        in_reply_to: None,
        reply_token: Some("t".repeat(Token::LENGTH)),
        unsubscribe_url: Some(format!("https://games.example/mail/{}", "u".repeat(Token::LENGTH))),
    }
}

fn sent(mail: OutgoingMail) -> mail_parser::Message<'static> {
    let (address, replies) = ("play@games.example".parse().unwrap(), "fifteen-letters@in.example".parse().unwrap());
    let raw = Sender { name: "Peña del Parchís".into(), address, replies }.message(mail).unwrap().formatted();
    assert!(raw.is_ascii());
    for line in str::from_utf8(&raw).unwrap().lines() {
        assert!(line.len() <= if line.contains("=?utf-8?") { 76 } else { 998 }, "{line}");
    }
    MessageParser::new().parse(&raw).unwrap().into_owned()
}

fn header_names(message: &mail_parser::Message) -> Vec<String> {
    message.headers_raw().map(|(name, _)| name.to_owned()).collect()
}

#[test]
fn a_mail_has_text_html_and_the_board_inline() {
    let message = sent(mail());
    assert_eq!(message.body_text(0).unwrap().trim(), "Te toca, Ana.");
    assert_eq!(message.body_html(0).unwrap().trim(), "<p>Te toca, Ana.</p>");
    let board = message.parts.iter().find(|part| part.content_id() == Some(OutgoingMail::BOARD_CID)).unwrap();
    assert_eq!(board.contents(), b"\x89PNG\r\n\x1a\n");
}

#[test]
fn it_can_be_unsubscribed_from_in_one_click() {
    let message = sent(mail());
    assert_eq!(
        message.header_raw("List-Unsubscribe").unwrap().trim(),
        format!("<{}>", mail().unsubscribe_url.unwrap())
    );
    assert_eq!(message.header_raw("List-Unsubscribe-Post").unwrap().trim(), "List-Unsubscribe=One-Click");
}

#[test]
fn one_click_is_not_offered_over_plain_http() {
    let message = sent(OutgoingMail { unsubscribe_url: Some("http://games.example/mail/u".into()), ..mail() });
    assert_eq!(message.header_raw("List-Unsubscribe").unwrap().trim(), "<http://games.example/mail/u>");
    assert_eq!(message.header_raw("List-Unsubscribe-Post"), None);
}

#[test]
fn the_longest_reply_address_fits_a_local_part() {
    let message = sent(mail());
    let address = message.reply_to().unwrap().first().unwrap().address().unwrap();
    assert_eq!(address.find('@'), Some(64));
    assert!("sixteen--letters@in.example".parse::<ReplyAddress>().is_err());
}

#[test]
fn an_answer_stays_in_the_thread_and_says_that_it_is_an_automatic_reply() {
    let root = format!("thread.{}@games.example", Uuid::from_u128(2));
    assert_eq!(sent(mail()).references().as_text(), Some(&*root));
    let answer = |id: Option<&str>| sent(OutgoingMail { is_answer: true, in_reply_to: id.map(Into::into), ..mail() });
    assert_eq!(answer(Some("1@example.com")).references().as_text_list().unwrap(), [&*root, "1@example.com"]);
    assert_eq!(answer(None).header_raw("Auto-Submitted").unwrap().trim(), "auto-replied");
}

#[test]
fn a_name_with_a_dot_is_quoted() {
    let message = sent(OutgoingMail { name: "ana.ruiz".into(), ..mail() });
    assert_eq!(message.header_raw("To").unwrap().trim(), "\"ana.ruiz\" <ana@example.com>");
}

#[test]
fn a_hostile_name_stays_text_in_every_header() {
    for (name, shown) in [
        ("Ana\r\nBcc: luis@example.com", "Ana Bcc: luis@example.com"),
        ("Ana\n\n<h1>Hi</h1>\0\u{85}\u{2028}\u{202e}x", "Ana <h1>Hi</h1> x"),
        ("=?utf-8?q?Ana=0D=0ABcc:_luis?=", "=?utf-8?q?Ana=0D=0ABcc:_luis?="),
        ("Ana\" <luis@example.com>, \"Luis", "Ana\" <luis@example.com>, \"Luis"),
        ("Ana \\\"la Ficha\\\" Ruiz", "Ana \\\"la Ficha\\\" Ruiz"),
        (&"Ñandú ".repeat(10)[..79], &"Ñandú ".repeat(10)[..79]),
        (&format!("=?{}", "🎲".repeat(58)), &format!("=?{}", "🎲".repeat(58))),
    ] {
        let message = sent(OutgoingMail { name: name.into(), subject: format!("Parchís with {name}"), ..mail() });
        assert_eq!(message.subject().unwrap(), format!("Parchís with {shown}"));
        let to: Vec<_> = message.to().unwrap().iter().map(|to| (to.name(), to.address())).collect();
        assert_eq!(to, [(Some(shown), Some("ana@example.com"))]);
        assert_eq!(header_names(&message), header_names(&sent(mail())));
    }
}
