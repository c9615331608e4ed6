//! Rate limits and quotas. Each server counts rates and streams for itself, in memory.

mod address;
mod bot_entries;
mod concurrency;
mod games;
mod payer_rate;
mod rate;
mod recent;
mod settings;
mod storage;

use std::net::IpAddr;
use std::num::NonZero;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use uuid::Uuid;

pub use self::address::ClientAddress;
use self::bot_entries::BotEntries;
pub use self::bot_entries::BotPayer;
pub use self::concurrency::ConnectionSlot;
pub use self::payer_rate::{PayerRate, cpu_time};
use self::rate::{Guess, Rate};
pub use self::settings::{LimitSettings, network};
use crate::budget::{MemoryBudget, Payer, Shares};
use crate::game::Community;
use crate::service::{Result, Settings};

const MINUTE: Duration = Duration::from_secs(60);
const TEN_MINUTES: Duration = Duration::from_secs(600);
const HOUR: Duration = Duration::from_secs(3600);
/// How many players' allowance of bot entries one address has.
const PLAYERS_PER_ADDRESS: u32 = 10;

pub struct Limits {
    /// Request bodies that are arriving or in use.
    pub bodies: Arc<MemoryBudget>,
    /// Answers that their clients have yet to read.
    pub answers: Arc<MemoryBudget>,
    pub bot_entries: BotEntries,
    player_new_games: Rate,
    app_new_games: Rate,
    invitations: Rate,
    invitations_to_one_player: Rate,
    joins: Rate,
    connections: Option<(Shares<ClientAddress>, usize)>,
    loads: Option<Shares<Payer>>,
    player_requests: Rate,
    app_requests: Rate,
    address_requests: Rate,
    /// CPU time on the threads of the work pools.
    pub computing_time: Arc<PayerRate>,
    /// CPU time on the threads that answer requests. It is counted apart, so that pictures do not use it up.
    request_time: Option<PayerRate>,
    pub sign_ups: Rate,
    pub sign_ins: Rate,
    pub credential_changes: Rate,
    pub exports: Rate,
    pub tournament_entries: Rate,
    pub roster_rows: Rate,
    /// In kB, by organiser.
    pub tournament_rounds: Rate,
    /// In kB, by player. See [`Self::count_storage`].
    storage: Rate,
    wrong_passwords: Rate,
    player_wrong_codes: Rate,
    address_wrong_codes: Rate,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let set = &settings.limits;
        let rate =
            |most: u32, period, what| Rate::new(NonZero::new(most).filter(|_| settings.rate_limit), period, what);
        let cpu = || PayerRate {
            player: rate(set.player_cpu_ms_per_minute, MINUTE, "ms of CPU time a minute for one player"),
            app: rate(set.app_cpu_ms_per_minute, MINUTE, "ms of CPU time a minute for one app"),
            address: rate(set.address_cpu_ms_per_minute, MINUTE, "ms of CPU time a minute without a valid token"),
        };
        let connections = Some(set.address_connections as usize).filter(|&most| most > 0 && settings.rate_limit);
        let address_bot_entries = set.player_bot_entries.saturating_mul(PLAYERS_PER_ADDRESS);
        Self {
            bodies: MemoryBudget::new("memory for request bodies", 96, settings.rate_limit),
            answers: MemoryBudget::new("memory for unread answers", 48, settings.rate_limit),
            bot_entries: BotEntries {
                player: rate(set.player_bot_entries, TEN_MINUTES, "entries by bots for one player"),
                app: rate(set.app_bot_entries, TEN_MINUTES, "entries by bots for one app"),
                address: rate(address_bot_entries, TEN_MINUTES, "entries by bots for one address"),
                addresses: Default::default(),
            },
            player_new_games: rate(set.player_games_per_hour, HOUR, "new games an hour by one player"),
            app_new_games: rate(set.app_games_per_hour, HOUR, "new games an hour by one app"),
            invitations: rate(300, HOUR, "invitations an hour that are not accepted"),
            invitations_to_one_player: rate(20, HOUR, "invitations an hour to one player who does not accept them"),
            joins: rate(20, HOUR, "joins an hour of one game by one player"),
            connections: connections.map(|most| (Shares::default(), most)),
            loads: settings.rate_limit.then(Shares::default),
            computing_time: Arc::new(cpu()),
            request_time: settings.rate_limit.then(cpu),
            player_requests: rate(set.player_requests_per_minute, MINUTE, "requests a minute by one player"),
            app_requests: rate(set.app_requests_per_minute, MINUTE, "requests a minute by one app"),
            address_requests: rate(set.address_requests_per_minute, MINUTE, "requests a minute without a valid token"),
            sign_ups: rate(set.sign_ups_per_hour, HOUR, "sign-ups an hour from one address"),
            sign_ins: rate(set.sign_ins_per_hour, HOUR, "sign-ins an hour from one address"),
            credential_changes: rate(20, HOUR, "changes of username or password an hour"),
            exports: rate(10, HOUR, "exports an hour of one account"),
            tournament_entries: rate(10_000, HOUR, "tournament entries an hour made by one player"),
            roster_rows: rate(50_000, HOUR, "rows of rosters an hour sent by one player, dry runs included"),
            tournament_rounds: rate(8_000, TEN_MINUTES, "kB of new rounds in ten minutes in one player's tournaments"),
            storage: rate(
                8_000,
                TEN_MINUTES,
                "kB in ten minutes of one player's tournaments, results, tickets and keys",
            ),
            wrong_passwords: rate(20, HOUR, "wrong passwords an hour for one username"),
            player_wrong_codes: rate(30, HOUR, "wrong join codes an hour by one player"),
            address_wrong_codes: rate(300, HOUR, "wrong join codes an hour from one address"),
        }
    }

    /// Counts a request against its payer.
    pub fn admit(&self, payer: Payer, from: IpAddr) -> Result<()> {
        if let (Payer::Player { id, .. }, true) = (payer, self.request_time.is_some()) {
            self.bot_entries.note_address(id, from);
        }
        match payer {
            Payer::Player { id, .. } => self.player_requests.take(id),
            Payer::App(id) => self.app_requests.take(id),
            Payer::Address(address) => self.address_requests.take(ClientAddress(address)),
            Payer::Worker(_) => Ok(()),
        }
    }

    /// Refuses a payer who has used up their time on the threads that answer requests.
    pub fn check_request_time(&self, payer: Payer) -> Result<()> {
        self.request_time.as_ref().map_or(Ok(()), |time| time.check(payer))
    }

    /// Charges `payer` for the time that `work` takes on a thread that answers requests.
    pub async fn metered<T>(&self, payer: Payer, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        std::future::poll_fn(|context| {
            let Some(time) = &self.request_time else { return work.as_mut().poll(context) };
            let began = cpu_time();
            let poll = work.as_mut().poll(context);
            time.charge_time(payer, cpu_time() - began);
            poll
        })
        .await
    }

    /// Holds a request's place in its app's rate, or else its address's, while its key is looked up.
    pub fn reserve_request(&self, app: Option<Uuid>, address: ClientAddress) -> Result<Guess<'_>> {
        match app {
            Some(app) => Guess::default().against(&self.app_requests, app),
            None => Guess::default().against(&self.address_requests, address),
        }
    }

    /// Guests cost nothing to make, so the address counts as well as the player.
    pub fn guess_code(&self, player: Uuid, address: ClientAddress) -> Result<Guess<'_>> {
        Guess::default().against(&self.player_wrong_codes, player)?.against(&self.address_wrong_codes, address)
    }

    pub fn guess_password(&self, community: Community, username: &str) -> Result<Guess<'_>> {
        Guess::default().against(&self.wrong_passwords, (community, username))
    }
}
