//! The name that a player signs in with.

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use utoipa::ToSchema;

/// 3 to 32 letters of any script, digits, dots, hyphens and underscores. It is case-insensitive.
#[derive(Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String, min_length = 3, max_length = 32, example = "ana.garcia")]
pub struct Username(String);

impl Username {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Username {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let folded = text.trim().nfkc().collect::<String>().to_lowercase();
        if !(3..=32).contains(&folded.chars().count()) {
            return Err("a username has 3 to 32 characters");
        }
        if !folded.chars().all(|c| c.is_alphanumeric() || is_combining_mark(c) || ".-_".contains(c)) {
            return Err("a username holds only letters, digits, dots, hyphens and underscores");
        }
        Ok(Self(folded))
    }
}
