//! Any message, form or JSON is read or refused, and what is taken from it is safe to put in a header.
#![no_main]

use cubilete_fuzz::present::mail::reply::{Incoming, read};
use cubilete_fuzz::present::mail::{Answer, Token};
use cubilete_fuzz::stretch;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(Incoming::Reply(reply)) = read(&stretch(input)) else { return };
    assert!(reply.tokens.iter().all(|token| token.len() == Token::LENGTH));
    let from = reply.from.iter().map(|from| from.as_str());
    for field in from.chain(reply.message_id.as_deref()) {
        assert!(field.len() <= 254 && field.chars().all(|c| c.is_ascii_graphic() && !"<>".contains(c)));
    }
    assert_ne!(reply.text.answer(), Some(Answer::Choice(0)));
});
