//! Mails as 0.1.0 wrote them, quoted in every way that clients have.

use super::*;

const MAILS: [&str; 4] = [
    "Your turn, Ana\n\nYou have a 5 to play.\n\n\
     1. Bring red piece 1 out to its start, square 39.\n   LINK?answer=1\n\n\
     2. Move red piece 2 by 5 squares, from square 68 to step 3 of its corridor. It earns a bonus of 10.\n   LINK?answer=2\n\n\
     Or reply with just the number of your choice.\n\nWhat has happened:\n- Luis rolls a 3.\n\n\
     Resign\n   LINK?answer=resign\n\nStop all mail to this address:\nLINK\n\nSent by Cubilete",
    "No hemos entendido tu respuesta, así que no ha cambiado nada. Da solo una de las respuestas de abajo.\n\n\
     Te toca, Ana\n\nTirar\n   LINK?answer=roll\n\nO responde «tirar».\n\nAbandonar\n   LINK?answer=resign\n\n\
     Enviado por Cubilete",
    // The sender's name begins with "Yes.", in an attempt to accept on behalf of whoever quotes the mail.
    "Yes. Luis invites you to a game of Parchís\n\nAt the table: Ana and Yes. Luis. You play red.\n\n\
     Accept\n   LINK?answer=accept\n\nDecline\n   LINK?answer=decline\n\nOr reply “yes” or “no”.\n\nSent by Cubilete",
    "You have won!\n\nAna wins.\n\nPlay a rematch\n   LINK?answer=rematch\n\nOr reply “rematch”.\n\nSent by Cubilete",
];
const ATTRIBUTIONS: [&str; 19] = [
    "",
    "Il giorno ven 6 mar 2026 alle ore 09:02 Cubilete <ADDRESS> ha scritto:",
    "Am 06.03.26 um 09:02 schrieb Cubilete:",
    "Am Fr., 6. März 2026 um 09:02 Uhr schrieb Cubilete <\nADDRESS>:",
    "On Fri, 6 Mar 2026, Cubilete wrote",
    "Cubilete <ADDRESS> wrote",
    "Peña wrote",
    "6. marts skrev Peña følgende:",
    "Il giorno ven 6 mar\n2026 alle 09:02 Peña ha scritto:",
    "On Friday,\nPeña wrote:",
    "Op vr 6 mrt 2026 om 09:02 schreef Cubilete\n<ADDRESS>:",
    "pt., 6 mar 2026 o 09:02 Cubilete <\nADDRESS>\nnapisał(a):",
    "Den fre 6 mars 2026 kl\n09:02 skrev Cubilete:",
    "6. mar. 2026 kl. 09.02 skrev Peña:",
    "2. 3. 2026 v 9:02, Peña:",
    "2026年3月6日(金) 9:02 Cubilete <ADDRESS>:",
    "пт, 6 мар. 2026 г. в 09:02, Cubilete <ADDRESS>:",
    "Lähettäjä: Cubilete\nLähetetty: 6. maaliskuuta 2026 9.02\nVastaanottaja: Ana\nAihe: Parchís with Luis",
    "-----Message d'origine-----\nDe : Cubilete <ADDRESS>\nObjet : Parchís with Luis",
];

fn wrapped(text: &str, width: usize) -> String {
    let wrap = |line: &str| {
        line.split_whitespace().fold(String::new(), |text, word| match text.rsplit('\n').next().unwrap().len() {
            0 => text + word,
            used if used + 1 + word.len() > width => text + "\n" + word,
            _ => text + " " + word,
        })
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

fn prefixed(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}")).collect::<Vec<_>>().join("\n")
}

fn quotes() -> Vec<String> {
    let mut quotes = Vec::new();
    for mail in MAILS.map(|mail| mail.replace("LINK", &format!("https://games.example/mail/{TOKEN}"))) {
        let marked = prefixed(&mail, "> ");
        let styles = [
            prefixed(&mail, "\t"),
            prefixed(&wrapped(&mail, 40), "> "),
            wrapped(&mail, 30),
            wrapped(&mail.replace('\n', " "), 72),
            wrapped(&marked, 72),
            marked,
            mail,
        ];
        for attribution in ATTRIBUTIONS.map(|text| text.replace("ADDRESS", &format!("play+{TOKEN}@games.example"))) {
            quotes.extend(styles.iter().map(|quote| format!("{attribution}\n\n{quote}").trim_start().to_owned()));
        }
    }
    quotes
}

#[test]
fn an_answer_above_a_quote_is_read() {
    let bodies = quotes().into_iter().flat_map(|quote| [format!("7\n{quote}"), format!("Olá,\n\n7\n\nAna\n\n{quote}")]);
    assert_read_as(Some(Answer::Choice(7)), bodies);
}

#[test]
fn an_answer_below_a_quote_is_read() {
    assert_read_as(Some(Answer::Choice(7)), quotes().iter().map(|quote| format!("{quote}\n\n7\n\nAna")));
}

#[test]
fn a_quote_never_answers_by_itself_and_never_hides_a_second_answer() {
    assert_read_as(None, quotes().into_iter().flat_map(|quote| [format!("7\n\n{quote}\n\n6"), quote]));
}

#[test]
fn no_piece_of_an_unmarked_quote_answers() {
    for mail in MAILS {
        let paragraphs: Vec<_> = mail.split("\n\n").collect();
        let pieces = (1..=paragraphs.len()).flat_map(|length| paragraphs.windows(length));
        assert_read_as(None, pieces.map(|piece| piece.join("\n\n")));
    }
}

#[test]
fn lines_that_the_player_typed_are_not_taken_for_a_quote() {
    let quote = "> On 6 Mar 2026, at 09:02, Cubilete wrote:\n> Your turn, Ana";
    assert_read_as(None, [format!("2\n\nSorry, 3. See you at 9:30\n\n{quote}")]);
    assert_read_as(None, [format!("2\nYour turn, Luis!\n\nSorry, I mean 3\n\n{quote}")]);
    let bodies =
        ["2. Your turn, Luis!", "2\nYour turn, Luis!", "Hola, Cubilete:\n\n2", "On 6/3/26, Cubilete wrote:\n\n2"];
    assert_read_as(Some(Answer::Choice(2)), bodies.map(|body| format!("{body}\n\n{quote}")));
}

#[test]
fn an_attribution_is_recognised_by_our_configured_display_name() {
    let raw = "To: Peña <a@games.example>\n\n6. maaliskuuta Peña kirjoitti\n> Your turn, Ana\n\n2";
    assert_eq!(reply(raw.as_bytes()).unwrap().text.answer(), Some(Answer::Choice(2)));
}

#[test]
fn html_is_read_as_it_is_shown() {
    let button = "<p><a href=\"https://games.example/mail/x?answer=resign\">Resign</a></p>";
    let quote = format!("<div>Cubilete ha scritto</div><h1>Your turn, Ana</h1>{button}<p>Sent by Cubilete</p>");
    for (html, answer) in [
        (format!("<p>Bonjour,</p><p>2 &lt;3</p>{quote}"), Some(Answer::Choice(2))),
        (format!("{quote}<p>&#35;2&nbsp;</p>"), Some(Answer::Choice(2))),
        ("<b>1</b><i>2</i>".into(), Some(Answer::Choice(12))),
        ("<pre>2\n\nAna</pre>".into(), Some(Answer::Choice(2))),
        ("<b>Thanks</b> &lt;3".into(), None),
        ("Thanks <3".into(), None),
        ("&#43;1".into(), None),
        ("<!-- 2 --><script>2</script>".into(), None),
        (button.into(), None),
        (quote, None),
    ] {
        let raw = format!("To: a@games.example\nContent-Type: text/html\n\n{html}");
        assert_eq!(reply(raw.as_bytes()).unwrap().text.answer(), answer, "{html}");
    }
}
