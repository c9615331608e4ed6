//! Which bounces say that an address does not exist.

use serde_json::json;

use super::*;

const HEAD: &str = "From: MAILER-DAEMON@mx.example.com\nTo: play@games.example\n";

fn returned() -> String {
    format!("To: ana@example.com\nReply-To: \"Cubilete\"\n <play+{TOKEN}@games.example>\n")
}

fn status(fields: &str) -> String {
    format!("Reporting-MTA: dns; mx.example.com\n\nFinal-Recipient: rfc822; Ana@Example.com\n{fields}\n")
}

fn report(fields: &str) -> String {
    format!(
        "{HEAD}Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n\
         --b\n\nYour mail was not delivered.\n\
         --b\nContent-Type: message/delivery-status\n\n{}\
         --b\nContent-Type: text/rfc822-headers\nContent-Disposition: attachment\n\n{}--b--\n",
        status(fields),
        returned()
    )
}

#[test]
fn a_hard_bounce_gives_the_address_and_the_token_of_the_returned_mail() {
    let attachment = |content_type, text: String| json!({"ContentType": content_type, "Content": data_encoding::BASE64.encode(text.as_bytes())});
    let postmark = json!({
        "From": "mailer-daemon@mx.example.com", "To": "play@games.example", "TextBody": "It failed.",
        "Attachments": [
            attachment("message/delivery-status", status("Action: failed\nStatus: 5.1.1")),
            attachment("message/rfc822", returned()),
        ],
    });
    let plain =
        format!("<ana@example.com>:\nSorry, no mailbox here by that name. (#5.1.1)\n\n--- Below\n\n{}", returned());
    for raw in [
        report("Action: failed\nStatus: 5.1.1"),
        report("Action: failed\nStatus: 5.1.10").replace('\n', "\r\n"),
        report("action: Failed\nStatus: 5.0.0\nDiagnostic-Code: smtp; 550\n 5.2.1 The account is disabled"),
        format!("{HEAD}\n{plain}"),
        format!("From: postmaster@example.com\nX-Failed-Recipients: ana@example.com\n\n{plain}"),
        postmark.to_string(),
    ] {
        let Ok(Incoming::Bounce(bounce)) = read(raw.as_bytes()) else { panic!("no bounce in {raw}") };
        assert_eq!(bounce.tokens, [TOKEN], "{raw}");
        assert_eq!(bounce.addresses[0].as_str(), "ana@example.com", "{raw}");
    }
}

#[test]
fn any_other_failure_is_only_automatic_mail() {
    for raw in [
        report("Action: delayed\nStatus: 4.4.1"),
        report("Action: delayed\nStatus: 5.1.1"),
        report("Action: failed\nStatus: 5.2.2"),
        report("Action: failed\nStatus: 5.7.1\nDiagnostic-Code: smtp; 550 5.1.1 Blocked"),
        report("Action: failed\nStatus: 5.0.0"),
        format!("{HEAD}\nana@example.com: 451 4.3.0 Try again"),
        format!("{HEAD}\nana@example.com: mailbox full\n\n{}\n5.1.1 invites you", returned()),
        "From: ana@example.com\nAuto-Submitted: auto-replied\n\nAway for release 5.1.1. ana@example.com".into(),
    ] {
        assert_eq!(read(raw.as_bytes()), Ok(Incoming::Automatic), "{raw}");
    }
}
