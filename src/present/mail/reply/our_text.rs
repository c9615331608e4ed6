//! Recognising the text of our own mails in a reply, however its client quoted them.
//!
//! Mails stay in inboxes for months, so a wording that has been released stays in these lists.

/// The last line of every mail, in English and Spanish, by which the end of a quote is recognised in a reply.
pub const SIGN_OFFS: [&str; 2] = ["Sent by Cubilete", "Enviado por Cubilete"];

/// How the first line of a mail that takes replies can begin: a heading, or a remark above the heading. Each is short
/// enough to survive wrapping.
const OPENINGS: [&str; 24] = [
    "your turn,",
    "your turn:",
    "te toca,",
    "te toca:",
    "you have won!",
    "has ganado!",
    "parchís with ",
    "parchís con ",
    "snakes and ladders with",
    "serpientes y escaleras con",
    "this invitation needs no",
    "esta invitación ya no",
    "a reminder: your time",
    "un recordatorio: se te",
    "that mail has been answered",
    "ese correo ya se ha",
    "we could not tell what",
    "no hemos entendido tu",
    "that is not one of your",
    "esa no es una de tus",
    "the address that you replied",
    "la dirección a la que",
    "that cannot be done now",
    "ahora no se puede hacer",
];
/// An invitation's heading begins with the name of its sender, who chose that name.
const INVITATIONS: [&str; 2] = [" invites you to a ", " te invita a un"];

/// Whether one of our mails begins in `line`. A wrapped heading goes on in `next`.
pub fn begins(line: &str, next: &str) -> bool {
    // Clients that turn HTML into text put marks before a heading, or write it in capitals.
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let joined = format!(" {line} {}", next.to_lowercase());
    let invites = |phrase: &&str| joined.find(phrase).is_some_and(|at| at <= line.len());
    OPENINGS.iter().any(|opening| line.starts_with(opening)) || INVITATIONS.iter().any(invites)
}

/// Whether one of our mails ends with `line`. A wrapped last line begins in `previous`.
pub fn ends(previous: &str, line: &str) -> bool {
    let previous = previous.trim_end();
    let is_end = |sign_off: &&str| match sign_off.strip_suffix(line.trim_start_matches(['>', ' '])) {
        Some(start) if start.ends_with(' ') => previous.ends_with(start.trim_end()),
        _ => line.ends_with(sign_off),
    };
    SIGN_OFFS.iter().any(is_end)
}

/// Whether this holds the link of one of our choices, as we wrote it or inside a mail scanner's link.
pub fn has_answer_link(text: &str) -> bool {
    ["?answer=", "answer%3D", "answer%3d"].iter().any(|mark| text.contains(mark))
}
