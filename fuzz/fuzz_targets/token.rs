//! Only the text that we signed verifies, in any letter case, and every token that can be read can be signed.
#![no_main]

use cubilete_fuzz::present::mail::TokenSigner;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (text, signer) = (String::from_utf8_lossy(input), TokenSigner::new(b"secret"));
    let verified = signer.verify(&text);
    let Some(claimed) = TokenSigner::unverified(&text) else { return assert_eq!(verified, None) };
    let signed = signer.sign(claimed);
    assert_eq!(verified, signed.eq_ignore_ascii_case(&text).then_some(claimed));
    assert_eq!(signer.verify(&signed), Some(claimed));
    assert_eq!(TokenSigner::new(b"another").verify(&signed), None);
});
