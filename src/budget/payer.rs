//! Who a piece of work is charged to.

use std::net::IpAddr;

use uuid::Uuid;

tokio::task_local! {
    static SCOPE: Scope;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Payer {
    /// `app_id` is `None` in the open community.
    Player {
        id: Uuid,
        app_id: Option<Uuid>,
    },
    App(Uuid),
    /// A caller with no valid token or key.
    Address(IpAddr),
    /// One of the server's own tasks, when it acts for nobody in particular.
    Worker(&'static str),
}

/// Payers who share one turn in a queue. Guests cost nothing to make, so making more of them must not buy more turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Group {
    /// An app and its players.
    App(Uuid),
    /// Anonymous callers and players of the open community, by where their requests come from.
    Address(IpAddr),
    /// Work that is done for players of the open community outside any request.
    OpenCommunity,
    Workers,
}

/// Work for which a database connection is kept back.
#[derive(Clone, Copy, Debug)]
pub enum Reserve {
    SignIn,
    /// Also the heartbeat and readiness.
    Clocks,
}

/// What the running task's work is charged to.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub payer: Payer,
    /// Where the request came from, if the work is a request's.
    pub(super) address: Option<IpAddr>,
    /// A request is refused when it is over its payer's share. Other work waits.
    pub is_request: bool,
    pub reserve: Option<Reserve>,
}

impl Payer {
    pub fn current() -> Self {
        Scope::current().payer
    }

    /// Charges `work` to this payer. It takes its turn with the payer's other work, and is not refused for a budget.
    pub fn scope<Work: Future>(self, work: Work) -> impl Future<Output = Work::Output> {
        Scope::background(self).enter(work)
    }
}

impl Reserve {
    /// Lets `work` use the connection that is kept back, when the shared ones are busy.
    pub async fn scope<Work: Future>(self, work: Work) -> Work::Output {
        Scope { reserve: Some(self), ..Scope::current() }.enter(work).await
    }
}

impl Scope {
    pub fn current() -> Self {
        SCOPE.try_get().unwrap_or_else(|_| Self::background(Payer::Worker("server")))
    }

    pub fn request(payer: Payer, address: IpAddr) -> Self {
        Self { payer, address: Some(address), is_request: true, reserve: None }
    }

    /// For the rest of a request that has been admitted, and that is better finished late than refused halfway.
    pub fn admitted() -> Self {
        Self { is_request: false, ..Self::current() }
    }

    pub fn enter<Work: Future>(self, work: Work) -> impl Future<Output = Work::Output> {
        SCOPE.scope(self, work)
    }

    pub fn background(payer: Payer) -> Self {
        Self { payer, address: None, is_request: false, reserve: None }
    }

    pub(super) fn group(self) -> Group {
        match self.payer {
            Payer::Player { app_id: Some(app), .. } | Payer::App(app) => Group::App(app),
            Payer::Player { app_id: None, .. } => self.address.map_or(Group::OpenCommunity, Group::Address),
            Payer::Address(address) => Group::Address(address),
            Payer::Worker(_) => Group::Workers,
        }
    }
}
