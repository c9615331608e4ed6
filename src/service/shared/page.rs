//! Lists, a page at a time.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::service::{Result, ServiceError};

/// A page whose items hold rules ends early past this much JSON, because a board of one's own can take 64 KiB.
const MOST_BYTES: usize = 4 << 20;
const LOADED_AT_ONCE: usize = 25;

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

    /// Turns a page of keys into a page of what they name, which ends early if it grows too large. Have `load` use one
    /// connection throughout, so that few such pages are built at once.
    pub async fn load<Item: Serialize>(
        self,
        cursor: impl FnOnce(&T) -> String,
        mut load: impl AsyncFnMut(&[T]) -> Result<Vec<Item>>,
    ) -> Result<Page<Item>> {
        let (mut items, mut bytes, mut last) = (Vec::new(), 0, None);
        for keys in self.items.chunks(LOADED_AT_ONCE) {
            if bytes >= MOST_BYTES {
                return Ok(Page { items, next: last.map(cursor) });
            }
            let loaded = load(keys).await?;
            bytes += serde_json::to_vec(&loaded).map_err(ServiceError::internal)?.len();
            items.extend(loaded);
            last = keys.last();
        }
        Ok(Page { items, next: self.next })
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
