//! Resolving a token to its player and its subject, and building what they are shown.

use uuid::Uuid;

use super::Mail;
use crate::game::{Game, GameStatus};
use crate::present::mail::wording::{SeatContext, account, invitation};
use crate::present::mail::{Address, LinkPurpose, MailContent, Token};
use crate::rules::Seat;
use crate::service::{Player, Result, ServiceError};
use crate::store::accounts::players::{self, Account};
use crate::store::games::{Loaded, log};
use crate::store::mail::invitations::{self, Invitation};
use crate::store::mail::mailboxes::{self, Mailbox};
use crate::store::mail::requests::{self, LinkRequest};

/// How many log entries a mail looks back for what happened since its recipient's last decision.
const MAX_RECENT_ENTRIES: u32 = 500;

/// A token's player, and what the token is about.
pub(super) struct ResolvedToken {
    pub account: Account,
    pub mailbox: Option<Mailbox>,
    pub subject: TokenSubject,
}

pub(super) enum TokenSubject {
    Seat(Box<Loaded>, Seat),
    Invitation(Invitation),
    Subscription,
    Request(LinkRequest),
}

pub(super) struct TokenContent {
    pub content: MailContent,
    /// Whether the token can still be used.
    pub is_current: bool,
    /// The mail's subject, if it is not the heading.
    pub subject: Option<String>,
    pub thread: Option<Uuid>,
}

impl ResolvedToken {
    pub fn player(&self) -> Player {
        Player { id: self.account.id, community: self.account.community }
    }

    /// The address to send a token's mail to, if mail may be sent at all.
    pub fn address_for(&self, token: Token) -> Option<Address> {
        if let TokenSubject::Request(request) = &self.subject {
            return Some(request.address.clone());
        }
        let mailbox = self.mailbox.as_ref().filter(|mailbox| !mailbox.is_unsubscribed && !mailbox.is_undeliverable)?;
        (mailbox.plays_by_mail || matches!(token, Token::Invitation(_))).then(|| mailbox.address.clone())
    }
}

impl TokenContent {
    fn plain(content: MailContent, is_current: bool) -> Self {
        Self { content, is_current, subject: None, thread: None }
    }
}

impl Mail {
    /// Returns `None` if the token's player or its subject no longer exists.
    pub(super) async fn resolve(&self, token: Token) -> Result<Option<ResolvedToken>> {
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
        let Some((player, subject)) = found else { return Ok(None) };
        let account = players::find(&self.pool, player).await?.filter(|account| !account.is_banned);
        let mailbox = mailboxes::find(&self.pool, player).await?;
        let is_reachable = mailbox.is_some() || matches!(subject, TokenSubject::Request(_));
        Ok(account.filter(|_| is_reachable).map(|account| ResolvedToken { account, mailbox, subject }))
    }

    /// Builds the content for a token. An outdated token shows the game's state, but never the choices of a later
    /// decision.
    pub(super) async fn content_for(&self, resolved: &ResolvedToken, token: Token) -> Result<TokenContent> {
        let Account { language, name, username, .. } = &resolved.account;
        Ok(match &resolved.subject {
            TokenSubject::Seat(loaded, seat) => {
                let is_current = current_token_for(&loaded.game, *seat) == Some(token);
                let write = |seat_context: &SeatContext| match token {
                    Token::Decision { .. } if is_current => seat_context.decision(),
                    _ => seat_context.summary(is_current),
                };
                self.game_view(resolved, loaded, *seat, is_current, write).await?
            }
            TokenSubject::Invitation(invitation) => self.invitation_view(resolved, invitation).await?,
            TokenSubject::Subscription => {
                let is_unsubscribed = resolved
                    .mailbox
                    .as_ref()
                    .is_some_and(|mailbox| mailbox.is_unsubscribed || mailbox.is_undeliverable);
                TokenContent::plain(account::subscription(*language, is_unsubscribed), true)
            }
            TokenSubject::Request(request) => {
                let content = match &request.purpose {
                    purpose if request.is_approved => account::approved(*language, purpose),
                    LinkPurpose::Address { .. } => account::new_address(*language, name, &request.address),
                    LinkPurpose::Password => account::new_password(*language, username.as_deref().unwrap_or_default()),
                    LinkPurpose::SignIn { code, game } => {
                        let game = game.map(|id| format!("game={id}&")).unwrap_or_default();
                        let page = self.settings.link(&format!("/play#{game}signin={}", self.signer.sign(token)));
                        account::sign_in(*language, name, self.settings.play_page.then_some(page), code.is_some())
                    }
                };
                TokenContent::plain(content, true)
            }
        })
    }

    /// The current token that replaces an outdated one. It must be sent only to the seat's own player.
    pub(super) async fn current_token(&self, token: Token) -> Result<Token> {
        let Some(resolved) = self.resolve(token).await? else { return Ok(token) };
        let current_token = match &resolved.subject {
            TokenSubject::Seat(loaded, seat) => current_token_for(&loaded.game, *seat),
            _ => None,
        };
        Ok(current_token.unwrap_or(token))
    }

    async fn invitation_view(&self, resolved: &ResolvedToken, invitation: &Invitation) -> Result<TokenContent> {
        let (language, sender) = (resolved.account.language, invitation.sender_name.as_deref().unwrap_or("Cubilete"));
        if let Some(name) = &invitation.tournament_name {
            let is_current = !invitation.is_answered;
            let content = if is_current {
                invitation::to_tournament(language, sender, name)
            } else {
                invitation::closed(language)
            };
            return Ok(TokenContent {
                content,
                is_current,
                subject: Some(name.clone()),
                thread: Some(invitation.subject_id),
            });
        }
        let loaded = self.games.find(invitation.subject_id).await?.ok_or_else(|| ServiceError::not_found("game"))?;
        let is_current = is_invited(&loaded.game, resolved.account.id);
        match loaded.game.seat_of(resolved.account.id) {
            Some(seat) if is_current => {
                self.game_view(resolved, &loaded, seat, true, |seat_context| invitation::to_game(seat_context, sender))
                    .await
            }
            Some(seat) if loaded.game.is_seated(resolved.account.id) => {
                self.game_view(resolved, &loaded, seat, false, |seat_context| seat_context.summary(false)).await
            }
            _ => Ok(TokenContent::plain(invitation::closed(language), false)),
        }
    }

    async fn game_view(
        &self,
        resolved: &ResolvedToken,
        Loaded { game, context, .. }: &Loaded,
        seat: Seat,
        is_current: bool,
        write: impl FnOnce(&SeatContext) -> MailContent,
    ) -> Result<TokenContent> {
        let (id, seq, watch) = (game.id, game.state.seq, &game.metadata.watch_token);
        let recent = log::read(&self.pool, id, seq.saturating_sub(MAX_RECENT_ENTRIES)..=seq).await?;
        let watch_url = self.settings.link(&if self.settings.play_page {
            format!("/play#game={id}&watch={watch}")
        } else {
            format!("/v1/games/{id}/board.svg?watch_token={watch}")
        });
        let seat_context =
            SeatContext { game, context, seat, language: resolved.account.language, recent: &recent, watch_url };
        Ok(TokenContent {
            content: write(&seat_context),
            is_current,
            subject: Some(seat_context.subject()),
            thread: Some(id),
        })
    }
}

/// The token for what a seat can do now, if anything.
pub(super) fn current_token_for(game: &Game, seat: Seat) -> Option<Token> {
    if game.state.status.is_over() {
        return Some(Token::Rematch { game: game.id, seat });
    }
    let is_due =
        game.turn().is_some_and(|turn| turn.seat == seat) && game.occupant(seat).controlling_player().is_some();
    is_due.then_some(Token::Decision { game: game.id, seat, seq: game.state.seq })
}

pub(super) fn is_invited(game: &Game, player: Uuid) -> bool {
    game.state.status == GameStatus::Waiting && game.is_invited(player)
}
