//! What a token stands for now: whose it is, and the sheet that they are shown.

use uuid::Uuid;

use super::Mail;
use crate::game::{Game, Status};
use crate::present::mail::wording::{Seated, account, invitation};
use crate::present::mail::{Address, Purpose, Sheet, Token};
use crate::rules::Seat;
use crate::service::{Player, Result, ServiceError};
use crate::store::accounts::players::{self, Account};
use crate::store::games::{Loaded, log};
use crate::store::mail::invitations::{self, Invitation};
use crate::store::mail::mailboxes::{self, Mailbox};
use crate::store::mail::requests::{self, Request};

/// How far back a mail looks for what has happened since its reader's last decision.
const ENTRIES_TOLD: u32 = 500;

/// Whom a token speaks for, and of what.
pub(super) struct Reader {
    pub account: Account,
    pub mailbox: Option<Mailbox>,
    pub matter: TokenSubject,
}

pub(super) enum TokenSubject {
    Seat(Box<Loaded>, Seat),
    Invitation(Invitation),
    Subscription,
    Request(Request),
}

pub(super) struct View {
    pub sheet: Sheet,
    /// Whether the token can still be used.
    pub is_current: bool,
    /// A mail's, if it is not the sheet's heading.
    pub subject: Option<String>,
    pub thread: Option<Uuid>,
}

impl Reader {
    pub fn player(&self) -> Player {
        Player { id: self.account.id, community: self.account.community }
    }

    /// Where mail about a token goes, if it may go at all.
    pub fn address_for(&self, token: Token) -> Option<Address> {
        if let TokenSubject::Request(request) = &self.matter {
            return Some(request.address.clone());
        }
        let mailbox = self.mailbox.as_ref().filter(|mailbox| !mailbox.is_stopped && !mailbox.is_undeliverable)?;
        (mailbox.plays || matches!(token, Token::Invitation(_))).then(|| mailbox.address.clone())
    }
}

impl View {
    fn plain(sheet: Sheet, is_current: bool) -> Self {
        Self { sheet, is_current, subject: None, thread: None }
    }
}

impl Mail {
    /// Nobody, if the token's player or its matter is gone.
    pub(super) async fn reader(&self, token: Token) -> Result<Option<Reader>> {
        let found = match token {
            Token::Decision { game, seat, .. } | Token::Rematch { game, seat } => {
                self.games.find(game).await?.and_then(|loaded| {
                    let player = loaded.game.state.occupants.get(seat.index())?.player_id?;
                    Some((player, TokenSubject::Seat(Box::new(loaded), seat)))
                })
            }
            Token::Invitation(id) => {
                invitations::find(&self.pool, id).await?.map(|found| (found.player_id, TokenSubject::Invitation(found)))
            }
            Token::Approval(id) => {
                requests::find(&self.pool, id).await?.map(|found| (found.player_id, TokenSubject::Request(found)))
            }
            Token::Unsubscribe(player) => Some((player, TokenSubject::Subscription)),
            Token::Ticket(_) => None,
        };
        let Some((player, matter)) = found else { return Ok(None) };
        let account = players::find(&self.pool, player).await?.filter(|account| !account.is_banned);
        let mailbox = mailboxes::of(&self.pool, player).await?;
        let is_reachable = mailbox.is_some() || matches!(matter, TokenSubject::Request(_));
        Ok(account.filter(|_| is_reachable).map(|account| Reader { account, mailbox, matter }))
    }

    /// An old token is shown where its game stands, and never the choices of a later decision.
    pub(super) async fn look(&self, reader: &Reader, token: Token) -> Result<View> {
        let Account { language, name, username, .. } = &reader.account;
        Ok(match &reader.matter {
            TokenSubject::Seat(loaded, seat) => {
                let is_current = newest(&loaded.game, *seat) == Some(token);
                let write = |seated: &Seated| match token {
                    Token::Decision { .. } if is_current => seated.decision(),
                    _ => seated.standing(is_current),
                };
                self.game_view(reader, loaded, *seat, is_current, write).await?
            }
            TokenSubject::Invitation(invitation) => self.invitation_view(reader, invitation).await?,
            TokenSubject::Subscription => {
                let is_stopped =
                    reader.mailbox.as_ref().is_some_and(|mailbox| mailbox.is_stopped || mailbox.is_undeliverable);
                View::plain(account::subscription(*language, is_stopped), true)
            }
            TokenSubject::Request(request) => {
                let sheet = match &request.purpose {
                    purpose if request.is_approved => account::approved(*language, purpose),
                    Purpose::Address { .. } => account::new_address(*language, name, &request.address),
                    Purpose::Password => account::new_password(*language, username.as_deref().unwrap_or_default()),
                    Purpose::SignIn { code, game } => {
                        let game = game.map(|id| format!("game={id}&")).unwrap_or_default();
                        let page = self.settings.link(&format!("/play#{game}signin={}", self.signer.sign(token)));
                        account::sign_in(*language, name, self.settings.play_page.then_some(page), code.is_some())
                    }
                };
                View::plain(sheet, true)
            }
        })
    }

    /// The token that takes an old one's place. It must reach nobody but the seat's own player.
    pub(super) async fn renewed(&self, token: Token) -> Result<Token> {
        let Some(reader) = self.reader(token).await? else { return Ok(token) };
        let renewed = match &reader.matter {
            TokenSubject::Seat(loaded, seat) => newest(&loaded.game, *seat),
            _ => None,
        };
        Ok(renewed.unwrap_or(token))
    }

    async fn invitation_view(&self, reader: &Reader, invitation: &Invitation) -> Result<View> {
        let (language, sender) = (reader.account.language, invitation.sender_name.as_deref().unwrap_or("Cubilete"));
        if let Some(name) = &invitation.tournament_name {
            let is_current = !invitation.is_answered;
            let sheet = if is_current {
                invitation::to_tournament(language, sender, name)
            } else {
                invitation::closed(language)
            };
            return Ok(View { sheet, is_current, subject: Some(name.clone()), thread: Some(invitation.subject_id) });
        }
        let loaded = self.games.find(invitation.subject_id).await?.ok_or_else(|| ServiceError::no_such("game"))?;
        let is_current = is_invited(&loaded.game, reader.account.id);
        match loaded.game.seat_of(reader.account.id) {
            Some(seat) if is_current => {
                self.game_view(reader, &loaded, seat, true, |seated| invitation::to_game(seated, sender)).await
            }
            Some(seat) if loaded.game.seats(reader.account.id) => {
                self.game_view(reader, &loaded, seat, false, |seated| seated.standing(false)).await
            }
            _ => Ok(View::plain(invitation::closed(language), false)),
        }
    }

    async fn game_view(
        &self,
        reader: &Reader,
        Loaded { game, context, .. }: &Loaded,
        seat: Seat,
        is_current: bool,
        write: impl FnOnce(&Seated) -> Sheet,
    ) -> Result<View> {
        let (id, seq, watch) = (game.id, game.state.seq, &game.metadata.watch_token);
        let recent = log::read(&self.pool, id, seq.saturating_sub(ENTRIES_TOLD)..=seq).await?;
        let watch_url = self.settings.link(&if self.settings.play_page {
            format!("/play#game={id}&watch={watch}")
        } else {
            format!("/v1/games/{id}/board.svg?watch_token={watch}")
        });
        let seated = Seated { game, context, seat, language: reader.account.language, recent: &recent, watch_url };
        Ok(View { sheet: write(&seated), is_current, subject: Some(seated.subject()), thread: Some(id) })
    }
}

/// The token for what a seat can do now, if anything.
pub(super) fn newest(game: &Game, seat: Seat) -> Option<Token> {
    if game.state.status.is_over() {
        return Some(Token::Rematch { game: game.id, seat });
    }
    let is_due = game.turn().is_some_and(|turn| turn.seat == seat) && game.occupant(seat).holder().is_some();
    is_due.then_some(Token::Decision { game: game.id, seat, seq: game.state.seq })
}

pub(super) fn is_invited(game: &Game, player: Uuid) -> bool {
    game.state.status == Status::Waiting && game.invites(player)
}
