//! Reading games, each with the time and its people.

use std::collections::HashMap;

use uuid::Uuid;

use super::Version;
use crate::game::{
    ClockState, Community, Context, DateTime, ExternalRef, Game, Metadata, Person, Seed, State, Terms, Visibility,
};
use crate::metrics::METRICS;
use crate::store::shared::batcher::Statement;
use crate::store::{Connection, Error, Executor, Pool, Result, from_json};

pub struct Loaded {
    pub game: Game,
    pub context: Context,
    pub version: Version,
}

/// Several games, in the order asked for. Those that do not exist are left out, and so are any that cannot be read.
pub async fn load_many(executor: impl Executor<'_>, ids: &[Uuid]) -> Result<Vec<Loaded>> {
    let mut rows = rows(executor, ids).await?;
    let readable = |row: Row| row.parse().inspect_err(|error| tracing::error!(%error, "a game is left out")).ok();
    Ok(ids.iter().filter_map(|id| rows.remove(id)).filter_map(readable).collect())
}

/// The context of a game that does not exist yet. Unknown players are left out.
pub async fn context(executor: impl Executor<'_>, player_ids: &[Uuid]) -> Result<Context> {
    let row = sqlx::query!(
        r#"select now as "now!", downtime_ms as "downtime_ms!",
                  array(select (id, community, name, wants_notices, by_mail, vacation_ms, vacation_until,
                                (select undeliverable_until > now() from players where id = people.id))
                        from people where id = any($1)) as "people!: Vec<PersonRow>"
           from service_time"#,
        player_ids
    )
    .fetch_one(executor)
    .await?;
    Ok(Context { now: row.now, downtime_ms: row.downtime_ms, people: row.people.into_iter().map(person).collect() })
}

pub(super) struct Loading;

impl Statement for Loading {
    const NAME: &str = "load";
    type Ask = Uuid;
    type Answer = Option<Row>;

    async fn together(&self, connection: &mut Connection, ids: &[Uuid]) -> Result<Vec<Option<Option<Row>>>> {
        let mut rows = rows(connection, ids).await?;
        let answer = |(index, id)| if ids[index + 1..].contains(id) { rows.get(id).cloned() } else { rows.remove(id) };
        Ok(ids.iter().enumerate().map(answer).map(Some).collect())
    }

    async fn alone(&self, pool: &Pool, id: &Uuid) -> Result<Option<Row>> {
        Ok(rows(pool, &[*id]).await?.remove(id))
    }
}

type PersonRow = (Uuid, Uuid, String, bool, bool, i64, Option<DateTime>, bool);

#[derive(Clone)]
pub(super) struct Row {
    id: Uuid,
    community: Uuid,
    creator_id: Option<Uuid>,
    tournament_id: Option<Uuid>,
    created_at: DateTime,
    is_public: bool,
    external_ref: Option<String>,
    seed: Option<Vec<u8>>,
    join_code: String,
    watch_token: String,
    terms: String,
    version: i32,
    pace: String,
    state: String,
    now: DateTime,
    downtime_ms: i64,
    people: Vec<PersonRow>,
}

async fn rows(executor: impl Executor<'_>, ids: &[Uuid]) -> Result<HashMap<Uuid, Row>> {
    // The games are read first and on their own, which lets Citus fetch them from their shards. The view
    // `people` is spelt out, because Citus would read all of it for each load.
    let rows = sqlx::query_as!(
        Row,
        r#"with g as materialized (
               select id, community, creator_id, tournament_id, created_at, is_public, external_ref, seed, join_code,
                      watch_token, terms, version, pace, state, player_ids
               from games where id = any($1)
           ), t as materialized (select now, downtime_ms from service_time)
           select id as "id!", community as "community!", creator_id, tournament_id, created_at as "created_at!",
                  is_public as "is_public!", external_ref, seed, join_code as "join_code!",
                  watch_token as "watch_token!", terms::text as "terms!", version as "version!", pace::text as "pace!",
                  state::text as "state!", now as "now!", downtime_ms as "downtime_ms!",
                  array(select (p.id, p.community, name,
                                wants_notices or p.community <> '00000000-0000-0000-0000-000000000000' and (
                                    select true from webhooks
                                    where app_id = p.community and 'game.turn_started' = any(events) limit 1
                                ) is not null,
                                by_mail, vacation_ms, vacation_until, undeliverable_until > now())
                        from players p where p.id = any(g.player_ids)) as "people!: Vec<PersonRow>"
           from t, g"#,
        ids
    );
    Ok(rows.fetch_all(executor).await?.into_iter().map(|row| (row.id, row)).collect())
}

impl Row {
    pub(super) fn parse(self) -> Result<Loaded> {
        let id = self.id;
        self.into_loaded().map_err(|cause| {
            METRICS.corrupt_games.inc();
            Error::Decode(format!("the snapshot of game {id} is corrupt, so run `cubilete check`: {cause}").into())
        })
    }

    fn into_loaded(self) -> Result<Loaded, Box<dyn std::error::Error>> {
        let (terms, state, pace): (Terms, State, ClockState) =
            (from_json(&self.terms)?, from_json(&self.state)?, from_json(&self.pace)?);
        state.check(&terms.table).map_err(|invalid| invalid.detail)?;
        if !pace.fits(state.occupants.len()) {
            return Err("its clocks do not fit its seats".into());
        }
        let metadata = Metadata {
            community: Community(self.community),
            creator_id: self.creator_id,
            tournament_id: self.tournament_id,
            visibility: if self.is_public { Visibility::Public } else { Visibility::Private },
            external_ref: self.external_ref.map(ExternalRef::try_from).transpose()?,
            created_at: self.created_at,
            seed: self.seed.as_deref().map(<[u8; 32]>::try_from).transpose()?.map(Seed),
            join_code: self.join_code.into(),
            watch_token: self.watch_token,
        };
        let game = Game { id: self.id, metadata, terms, state, clocks: pace };
        let people = self.people.into_iter().map(person).collect();
        let version = Version { number: self.version, player_ids: game.player_ids() };
        Ok(Loaded { game, context: Context { now: self.now, downtime_ms: self.downtime_ms, people }, version })
    }
}

fn person(row: PersonRow) -> Person {
    let (id, community, name, wants_notices, by_mail, vacation_ms, vacation_until, email_undeliverable) = row;
    let community = Community(community);
    Person { id, community, name, wants_notices, by_mail, email_undeliverable, vacation_ms, vacation_until }
}
