mod bounces;
mod numbers;
mod providers;
mod quotes;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;

const TOKEN: &str = "a4azihzjpqahvpen54asgrlhrgvqdbvaaaaaaaaaaaaaaaaa";

fn reply(raw: &[u8]) -> Option<Reply> {
    match read(raw).unwrap() {
        Incoming::Automatic | Incoming::Bounce(_) => None,
        Incoming::Reply(reply) => Some(reply),
    }
}

#[track_caller]
fn assert_read_as<S: AsRef<str>>(answer: Option<Answer>, bodies: impl IntoIterator<Item = S>) {
    let misread = bodies.into_iter().filter(|body| answer_to(body.as_ref()) != answer);
    assert_eq!(misread.map(|body| body.as_ref().to_owned()).collect::<Vec<_>>(), [""; 0]);
}

fn answer_to(body: &str) -> Option<Answer> {
    reply(format!("To: play+{TOKEN}@games.example\nContent-Type: text/plain; charset=utf-8\n\n{body}").as_bytes())?
        .text
        .answer()
}

/// Each message in `corpus/` imitates a client, and its name begins with what it should be read as.
#[test]
fn the_corpus_reads_as_its_names_say_with_either_line_ending() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/present/mail/reply/corpus");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    assert!(files.len() > 30);
    let mut misread = Vec::new();
    for file in files {
        let name = file.file_name().into_string().unwrap();
        let text = std::fs::read_to_string(file.path()).unwrap();
        for text in [text.replace('\n', "\r\n"), text] {
            let reading = reply(text.as_bytes()).map_or("automatic".into(), |reply| {
                assert_eq!(reply.tokens, [TOKEN], "{name}");
                reply.text.answer().map_or("unclear".into(), |answer| answer.to_string())
            });
            if !name.starts_with(&format!("{reading}.")) {
                misread.push(format!("{name} as {reading}"));
            }
        }
    }
    assert_eq!(misread, [""; 0]);
}

#[test]
fn an_answer_may_be_written_in_many_ways() {
    use Answer::*;
    for (answer, bodies) in [
        (Choice(2), &["2", " 2. ", "#2", "2)", "(2)", "*2*", "\"2\"", "\u{feff}2\u{a0}", "nº 2", "La 2ª", "2 👍"][..]),
        (Choice(2), &["I'll take 2", "Hi Luis, 2 please", "Hello!\n\n2\n\nThanks,\nAna", "2. Good luck!", "2\n2"]),
        (Choice(2), &["OPCIÓN 2", "Elijo la 2, gracias", "2\n\nAna\n4 Mill Lane\n06 12 34 56 78"]),
        (Choice(12), &["12"]),
        (Roll, &["roll", "ROLL!", "Roll the dice", "tirar", "¡Tiro!", "tira el dado"]),
        (Pass, &["pass", "I pass.", "paso", "Pasar"]),
        (Resign, &["resign", "I resign", "Me rindo", "abandonar"]),
        (Accept, &["yes", "Yes please!", "Sí, acepto", "si\u{301}"]),
        (Decline, &["no", "No, thanks", "no gracias"]),
        (Rematch, &["rematch", "¡Revancha!"]),
        (Unsubscribe, &["unsubscribe", "BAJA"]),
    ] {
        for body in bodies {
            assert_eq!(answer_to(body), Some(answer), "{body:?}");
        }
        assert_eq!(Answer::from_word(&answer.to_string()), Some(answer));
    }
}

#[test]
fn any_doubt_makes_a_reply_unclear() {
    let two_answers = ["1 2", "1 or 2", "2.5", "1-2", "2\n3", "2\nno, wait, 3", "2, then roll", "roll\nresign"];
    let second_thoughts = ["2\n\nSorry, make it 3", "2\nNo, mejor muevo la 3"];
    let doubts =
        ["2?", "not 2", "not\n2", "maybe 2", "2, I think not", "I will never resign", "don't resign", "no me rindo"];
    let prose =
        ["", "ok", "thanks", "0", "2026", "2 is a trap", "move 2", "piece 2", "dado 2", "Back on the 2nd", "Why?\n2"];
    for body in two_answers.iter().chain(&second_thoughts).chain(&doubts).chain(&prose) {
        assert_eq!(answer_to(body), None, "{body:?}");
    }
}

#[test]
fn raw_latin_1_is_read_by_its_declared_charset() {
    let raw = b"To: a@games.example\nContent-Type: text/plain; charset=ISO-8859-1\n\nOpci\xf3n n\xba 2";
    assert_eq!(reply(raw).unwrap().text.answer(), Some(Answer::Choice(2)));
}

#[test]
fn input_that_is_not_a_message_is_rejected() {
    for raw in ["", "2", "{\"text\": \"2\"}"] {
        assert_eq!(read(raw.as_bytes()), Err(NotMail), "{raw:?}");
    }
}

#[test]
fn no_depth_of_nesting_overflows_the_stack() {
    let read_under =
        |nesting: String| reply(format!("To: a@games.example\n{nesting}\n2").as_bytes()).unwrap().text.answer();
    let multipart = |level| format!("Content-Type: multipart/mixed; boundary={level}\n\n--{level}\n");
    assert_eq!(read_under((0..8).map(multipart).collect()), Some(Answer::Choice(2)));
    assert_eq!(read_under((0..5000).map(multipart).collect()), None);
    assert_eq!(read_under("Content -Type: message/rfc822\n\n".repeat(50_000)), None);
}

#[test]
fn a_charset_that_spells_letters_with_digits_is_decoded() {
    let under =
        |body: &[u8]| [b"To: a@games.example\nContent-Type: text/plain; charset=iso-2022-jp\n\n", body].concat();
    assert_eq!(reply(&under(b"\x1b$B#2\x1b(B")).unwrap().text.answer(), Some(Answer::Choice(2)));
    assert_eq!(reply(&under(b"\x1b$B\x30\x21\x1b(B")).unwrap().text.answer(), None);
}

#[test]
fn automatic_mail_is_detected_by_any_one_header() {
    let is_automatic = |head| reply(format!("{head}\nTo: play+{TOKEN}@games.example\n\n2").as_bytes()).is_none();
    for head in [
        "X-Apple-Action: VACATION",
        "From: MAILER-DAEMON <>",
        "From: MAILER-DAEMON",
        "From: \"Mail Delivery System\" < >",
        "From: Mail Delivery Subsystem\n <mailer-daemon@example.com>",
        "From MAILER-DAEMON  Fri Mar  6 10:15:02 2026",
        "Return-Path: < >",
        "From: no-reply@example.com",
        "Precedence: list",
        "X-MS-Exchange-Generated-Message-Source: Mailbox Rules Agent",
        "auto-submitted: Auto-Replied (vacation)",
    ] {
        assert!(is_automatic(head), "{head}");
    }
    for head in [
        "From: postmaster@example.com",
        "X-Apple-Action: FORWARD",
        "X-Auto-Response-Suppress: DR, OOF, AutoReply",
        "Subject: Re: Out of office cup",
    ] {
        assert!(!is_automatic(head), "{head}");
    }
}

/// This test would never finish if any of these took quadratic time.
#[test]
fn a_huge_message_of_one_repeated_thing_is_read() {
    let html = "Content-Type: text/html\n\n2<br><br>Ana Ruiz<br>";
    let multipart = "Content-Type: multipart/mixed; boundary=b\n\n--b\n\n2\n";
    for (start, repeated, end) in [
        ("", "a: b\n", "\n2"),
        ("Subject: ", "=?a?q?", "\n\n2"),
        ("Cc: ", "a@b,", "\n\n2"),
        ("\n2\n", "\n", ""),
        ("\n2\n", "> a quoted line that is long enough to be wrapped\nend\n", ""),
        ("\n2\n", "a@b 9:02\n\n\n\n>\n", ""),
        (html, "<", ""),
        (html, "&", ""),
        (html, "<!--", ""),
        (multipart, "--b\n", ""),
    ] {
        let raw = format!("To: a@games.example\n{start}{}{end}", repeated.repeat((2 << 20) / repeated.len()));
        assert_eq!(reply(raw.as_bytes()).unwrap().text.answer(), Some(Answer::Choice(2)), "{repeated:?}");
    }
}

#[test]
fn a_message_id_is_kept_only_if_it_can_go_in_a_header() {
    let kept = |id| reply(format!("To: a@games.example\nMessage-ID: <{id}>\n\n2").as_bytes()).unwrap().message_id;
    assert_eq!(kept("CA+1=x@mail.example").as_deref(), Some("CA+1=x@mail.example"));
    for id in ["no-domain", "1@example.com\n Bcc: luis@example.com", "1\0@example.com", "=?utf-8?q?x?=@example.com"] {
        assert_eq!(kept(id), None, "{id:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn quoted_lines_never_decide(quoted in vec("[1-4]|roll|resign|[ -~]{0,80}", 1..8), below: bool) {
        let quote: String = quoted.iter().map(|line| format!("> {line}\n")).collect();
        prop_assert_eq!(answer_to(&quote), None);
        let body = if below { format!("{quote}\n7") } else { format!("7\n\n{quote}") };
        prop_assert_eq!(answer_to(&body), Some(Answer::Choice(7)));
    }

    #[test]
    fn broken_markup_after_a_quote_opens_never_decides(rest in "(<|>|/|&|;|2|ñ|br|div|!--|\n| ){0,40}") {
        let raw = format!("To: a@games.example\nContent-Type: text/html\n\n<blockquote>{rest}");
        prop_assert_eq!(reply(raw.as_bytes()).unwrap().text.answer(), None);
    }
}
