//! Lists, a page at a time.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One page of a list.
#[derive(Serialize, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// The `cursor` of the next page, if there is more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}

impl<T> Page<T> {
    /// Makes a page from up to [`Limit::and_one`] items: the extra one only shows that there is more.
    pub fn of(mut items: Vec<T>, limit: Limit, cursor: impl FnOnce(&T) -> String) -> Self {
        let has_more = items.len() > limit.0 as usize;
        items.truncate(limit.0 as usize);
        Self { next: items.last().filter(|_| has_more).map(cursor), items }
    }
}

/// The most items in a page.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(try_from = "i64")]
#[schema(value_type = u32, minimum = 1, maximum = 1000, default = 100)]
pub struct Limit(u32);

impl Limit {
    pub const LARGEST: Self = Self(1000);
    /// What a stream reads at once, and holds while its reader is slow.
    pub const STREAMED: Self = Self(50);

    pub fn get(self) -> u32 {
        self.0
    }

    pub fn and_one(self) -> i64 {
        i64::from(self.0) + 1
    }
}

impl Default for Limit {
    fn default() -> Self {
        Self(100)
    }
}

impl TryFrom<i64> for Limit {
    type Error = &'static str;

    fn try_from(items: i64) -> Result<Self, Self::Error> {
        let allowed = u32::try_from(items).ok().filter(|items| (1..=Self::LARGEST.0).contains(items));
        allowed.map(Self).ok_or("a page holds 1 to 1000 items")
    }
}
