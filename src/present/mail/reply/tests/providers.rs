//! The forms and the JSON of inbound mail providers, with the fields that their documentation lists.

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use serde_json::json;

use super::*;

type Fields<'a> = &'a [(&'a str, &'a [u8])];

fn url_encoded(fields: Fields) -> Vec<u8> {
    let field = |(name, value): &(&str, &[u8])| format!("{name}={}", percent_encode(value, NON_ALPHANUMERIC));
    fields.iter().map(field).collect::<Vec<_>>().join("&").replace("%20", "+").into_bytes()
}

fn multipart(fields: Fields) -> Vec<u8> {
    let part = |(name, value): &(&str, &[u8])| {
        let head = format!("--xYzZY\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n");
        [head.as_bytes(), value, b"\r\n"].concat()
    };
    fields.iter().flat_map(part).chain(*b"--xYzZY--\r\n").collect()
}

/// Every way of posting a message from the envelope's `sender`, with one further header, and a text in Latin-1.
fn posts(sender: &str, (name, value): (&str, &str), plain: &str, html: &str) -> Vec<Vec<u8>> {
    let latin_1 = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    let to = format!("play+{TOKEN}@games.example");
    let (subtype, body) = if html.is_empty() { ("plain", plain) } else { ("html", html) };
    let head = |charset| {
        format!(
            "From: Ana <ana@example.com>\r\nTo: undisclosed-recipients:;\r\nMessage-ID:\r\n <1@example.com>\r\n\
             {name}: {value}\r\nContent-Type: text/{subtype}; charset={charset}\r\n"
        )
    };
    let raw = latin_1(&format!("{}\r\n{body}", head("iso-8859-1")));
    let listed = [("Message-Id", "<1@example.com>"), (name, value), ("Content-Transfer-Encoding", "base64")];
    let (headers, envelope) = (json!(listed).to_string(), json!({"to": [to], "from": sender}).to_string());
    let mailgun = [("sender", sender.as_bytes()), ("recipient", to.as_bytes()), ("from", b"Ana <ana@example.com>")];
    let parsed =
        [("message-headers", headers.as_bytes()), ("body-plain", plain.as_bytes()), ("body-html", html.as_bytes())];
    let (sendgrid_head, sendgrid_plain, sendgrid_html) = (head("iso-8859-1"), latin_1(plain), latin_1(html));
    let forms = [
        [&mailgun[..], &parsed, &[("stripped-text", b"3")]].concat(),
        [&mailgun[..], &[("body-mime", &raw)]].concat(),
        vec![("envelope", envelope.as_bytes()), ("email", &raw)],
        vec![
            ("headers", sendgrid_head.as_bytes()),
            ("attachment1", b"3"),
            ("text", &sendgrid_plain),
            ("html", &sendgrid_html),
            ("envelope", envelope.as_bytes()),
            ("charsets", br#"{"to":"UTF-8","html":"iso-8859-1","text":"iso-8859-1"}"#),
        ],
    ];
    let return_path = format!("<{sender}>");
    let headers = [("Return-Path", &*return_path)].into_iter().chain(listed);
    let mut postmark = json!({
        "From": "ana@example.com", "To": "", "OriginalRecipient": to, "MessageID": "73e6d360-66eb-11e1-8e72-a8904824019b",
        "TextBody": plain, "HtmlBody": html, "StrippedTextReply": "3",
        "Headers": headers.map(|(name, value)| json!({"Name": name, "Value": value})).collect::<Vec<_>>(),
        "Attachments": [{"Name": "a.txt", "Content": "Mw==", "ContentType": "text/plain", "ContentLength": 1}],
    });
    let mut posts: Vec<_> = forms.iter().flat_map(|fields| [url_encoded(fields), multipart(fields)]).collect();
    posts.push(serde_json::to_vec_pretty(&postmark).unwrap());
    postmark["RawEmail"] = format!("{}\r\n{body}", head("utf-8")).into();
    posts.push(serde_json::to_vec(&postmark).unwrap());
    posts
}

#[test]
fn a_reply_reads_the_same_however_it_is_posted() {
    for (plain, html) in [("Opción nº 2\r\n\r\n> 3", ""), ("", "<p>Opción 2</p><blockquote>3</blockquote>")] {
        for post in posts("ana@example.com", ("Subject", "Re: Parchis"), plain, html) {
            let (shown, reply) = (String::from_utf8_lossy(&post), reply(&post).unwrap());
            assert_eq!(reply.text.answer(), Some(Answer::Choice(2)), "{shown}");
            assert_eq!(reply.tokens, [TOKEN], "{shown}");
            assert_eq!(reply.message_id.as_deref(), Some("1@example.com"), "{shown}");
            assert_eq!(reply.from.unwrap().as_str(), "ana@example.com", "{shown}");
        }
    }
}

#[test]
fn automatic_mail_is_detected_however_it_is_posted() {
    let by_header = posts("ana@example.com", ("Auto-Submitted", "auto-replied"), "2", "");
    for post in by_header.into_iter().chain(posts("", ("Subject", "Away"), "2", "")) {
        assert_eq!(reply(&post), None, "{}", String::from_utf8_lossy(&post));
    }
}

#[test]
fn a_plus_sign_survives_a_form() {
    for post in posts("ana@example.com", ("Subject", "Re: Parchis"), "+1", "") {
        assert_eq!(reply(&post).unwrap().text.answer(), None);
    }
}

#[test]
fn a_raw_message_is_never_taken_for_a_form() {
    assert_eq!(answer_to("2\n\nhttps://a.example/?x&email=3&body-plain=3"), Some(Answer::Choice(2)));
}

#[test]
fn a_form_or_json_without_a_message_is_rejected() {
    for body in
        ["a=b", "--\n", "--x\r\n\r\n--x--", "{}", "{\"Headers\": 3}", "{\"To\": \"a@b", "body-plain=2", "email="]
    {
        assert_eq!(read(body.as_bytes()), Err(NotMail), "{body:?}");
    }
}
