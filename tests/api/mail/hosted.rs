//! Replies that hosted services post. Their formats are tested beside the reader.

use data_encoding::BASE64;
use url::form_urlencoded::Serializer;

use super::town::*;
use crate::support::*;

fn post(town: &Town, credentials: &str) -> Request {
    let basic = format!("Basic {}", BASE64.encode(credentials.as_bytes()));
    town.server.request("POST", "/v1/mail/inbound?format=mime").header("Authorization", &basic)
}

#[tokio::test]
async fn mailgun_sendgrid_and_postmark_bring_replies_with_basic_authentication() {
    let town = Town::start().await;
    let credentials = format!("anyone:{SECRET}");
    let game = town.invite(snakes()).await;

    let invitation = town.take(ANA).await;
    let fields = [("recipient", invitation.reply_address()), ("sender", ANA), ("body-plain", "yes")];
    let mailgun = Serializer::new(String::new()).extend_pairs(fields).finish();
    let accepted = post(&town, &credentials).body("application/x-www-form-urlencoded", mailgun).await;
    assert_eq!(accepted.ok()["result"], "applied");

    let decision = town.take(ANA).await;
    let part = format!("Content-Disposition: form-data; name=\"email\"\r\n\r\n{}", decision.reply("+1"));
    let sendgrid = format!("--xYzZY\r\n{part}\r\n--xYzZY--\r\n");
    let unclear = post(&town, &credentials).body("multipart/form-data; boundary=xYzZY", sendgrid).await;
    assert_eq!(unclear.ok()["result"], "unclear");

    let postmark = json!({"From": ANA, "To": decision.reply_address(), "TextBody": "resign", "Headers": []});
    let resigned = post(&town, &credentials).body("application/json", postmark.to_string()).await;
    assert_eq!(resigned.ok()["result"], "applied");
    assert_eq!(game.state().await["status"], "finished");
}

#[tokio::test]
async fn a_wrong_password_is_challenged() {
    let town = Town::start().await;
    for credentials in ["anyone:wrong", "anyone:", SECRET] {
        let refused = post(&town, credentials).body("message/rfc822", "To: a@example.com\r\n\r\n2").await;
        assert!(refused.headers.get_all("www-authenticate").iter().any(|value| value == "Basic realm=\"mail\""));
        refused.problem(401, "unauthorized");
    }
}
