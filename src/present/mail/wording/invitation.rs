//! Invitations to games and tournaments. They are the only mail that we send to somebody who has not asked for any.

use super::{SeatContext, time};
use crate::present::mail::content::{Block, Choice};
use crate::present::mail::{Answer, MailContent};
use crate::present::{Language, message};

pub fn to_game(view: &SeatContext, sender: &str) -> MailContent {
    let (language, narrator) = (view.language, view.narrator());
    let players = language.list(view.game.table().seats().map(|seat| narrator.player(seat)));
    let clock = view.game.terms.clock.map(|clock| {
        message!(language, "mail-invitation-clock", duration = time::duration(clock.turn_seconds.into(), language))
    });
    let start = view.game.terms.starts_at.map(|start| time::date_time(start, language));
    MailContent::new(language, message!(language, "mail-invitation-game", sender, game = view.game_name()))
        .text(message!(language, "mail-invitation-players", players, colour = narrator.colour(view.seat)))
        .with(clock.map(Block::Text))
        .with(start.map(|start| Block::Text(message!(language, "mail-invitation-start", start))))
        .with(accept_or_decline(language))
}

pub fn to_tournament(language: Language, sender: &str, name: &str) -> MailContent {
    MailContent::new(language, message!(language, "mail-invitation-tournament", sender))
        .text(message!(language, "mail-invitation-tournament-name", name))
        .with(accept_or_decline(language))
}

pub fn closed(language: Language) -> MailContent {
    MailContent::new(language, message!(language, "mail-invitation-closed"))
}

fn accept_or_decline(language: Language) -> [Block; 4] {
    [
        Block::Text(message!(language, "mail-invitation-explanation")),
        Block::Choices(vec![
            Choice::new(Answer::Accept, message!(language, "mail-invitation-accept-button")),
            Choice::new(Answer::Decline, message!(language, "mail-invitation-decline-button")),
        ]),
        Block::ReplyHint(message!(language, "mail-invitation-hint")),
        Block::Note(message!(language, "mail-invitation-no-more-mail")),
    ]
}
