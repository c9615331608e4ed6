//! The columns of `games` that make up a game's `Metadata`.

/// Converts any row that has those columns to a `Result<Metadata, &str>`, moving them out of the row.
///
/// It is a macro because sqlx's checked queries cannot share a nested struct, so each query has its own row type.
macro_rules! metadata_from_row {
    ($row:ident) => {{
        use $crate::game::{Community, ExternalRef, Metadata, Seed, Visibility};
        let seed = $row.seed.map(<[u8; 32]>::try_from).transpose();
        match ($row.external_ref.map(ExternalRef::try_from).transpose(), seed) {
            (Err(_), _) => Err("its external_ref is not valid"),
            (_, Err(_)) => Err("its seed is not of 32 bytes"),
            (Ok(external_ref), Ok(seed)) => Ok(Metadata {
                community: Community($row.community),
                creator_id: $row.creator_id,
                tournament_id: $row.tournament_id,
                visibility: if $row.is_public { Visibility::Public } else { Visibility::Private },
                external_ref,
                created_at: $row.created_at,
                seed: seed.map(Seed),
                join_code: $row.join_code.into(),
                watch_token: $row.watch_token,
            }),
        }
    }};
}
pub(super) use metadata_from_row;
