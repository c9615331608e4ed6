//! Replies posted by hosted mail services. Their formats are tested beside the parser.

use data_encoding::BASE64;
use url::form_urlencoded::Serializer;

use super::fixture::*;
use crate::support::*;

fn post(fixture: &MailFixture, credentials: &str) -> Request {
    let basic = format!("Basic {}", BASE64.encode(credentials.as_bytes()));
    fixture.server.request("POST", "/v1/mail/inbound?format=mime").header("Authorization", &basic)
}

#[tokio::test]
async fn mailgun_sendgrid_and_postmark_bring_replies_with_basic_authentication() {
    let fixture = MailFixture::start().await;
    let credentials = format!("anyone:{SECRET}");
    let game = fixture.invite(snakes()).await;

    let invitation = fixture.take(ANA).await;
    let fields = [("recipient", invitation.reply_address()), ("sender", ANA), ("body-plain", "yes")];
    let mailgun = Serializer::new(String::new()).extend_pairs(fields).finish();
    let accepted = post(&fixture, &credentials).body("application/x-www-form-urlencoded", mailgun).await;
    assert_eq!(accepted.ok()["result"], "applied");

    let decision = fixture.take(ANA).await;
    let part = format!("Content-Disposition: form-data; name=\"email\"\r\n\r\n{}", decision.reply("+1"));
    let sendgrid = format!("--xYzZY\r\n{part}\r\n--xYzZY--\r\n");
    let unclear = post(&fixture, &credentials).body("multipart/form-data; boundary=xYzZY", sendgrid).await;
    assert_eq!(unclear.ok()["result"], "unclear");

    let postmark = json!({"From": ANA, "To": decision.reply_address(), "TextBody": "resign", "Headers": []});
    let resigned = post(&fixture, &credentials).body("application/json", postmark.to_string()).await;
    assert_eq!(resigned.ok()["result"], "applied");
    assert_eq!(game.state().await["status"], "finished");
}

#[tokio::test]
async fn a_wrong_password_is_challenged() {
    let fixture = MailFixture::start().await;
    for credentials in ["anyone:wrong", "anyone:", SECRET] {
        let refused = post(&fixture, credentials).body("message/rfc822", "To: a@example.com\r\n\r\n2").await;
        assert!(refused.headers.get_all("www-authenticate").iter().any(|value| value == "Basic realm=\"mail\""));
        refused.problem(401, "unauthorized");
    }
}
