//! The macro that declares a game's options, and the option types and checks that all games share.

use serde::{Deserialize, Serialize};

use super::Invalid;

/// Who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum First {
    /// Each seat rolls one die and the highest starts. Those who tie for highest roll again.
    HighestRoll,
    /// Seat 0 starts.
    FirstSeat,
}

/// Declares a game's options once, and generates two structs: the options of a request, where each may be missing, and
/// the resolved rules, where each has a value. It also generates the conversions to and from the stored form.
///
/// The declaration has three blocks:
///
/// - The struct's own fields are the options that the game was released with. All stored rules hold each of them, so
///   this list must never change.
/// - `optional` options may have no value even when resolved.
/// - `added` options came after the release, and **a new option goes here**, as `name: Type = frozen(value),`. The
///   frozen value is the behaviour that games had before the option existed, and must never change. Stored rules that
///   lack the option have that value, and it is left out when they are written, so older records keep their hashes and
///   older servers can play every game that does not use the option. The default for new games is set in the presets.
macro_rules! options {
    (
        $(#[$options_meta:meta])* pub struct $Options:ident;
        $(#[$rules_meta:meta])* pub struct $Rules:ident {
            $($(#[doc = $doc:literal])* $(#[schema($($bounds:tt)*)])? $name:ident: $Type:ident,)*
        }
        optional {
            $($(#[doc = $optional_doc:literal])* $optional:ident: $Optional:ident,)*
        }
        added {
            $(
                $(#[doc = $added_doc:literal])* $(#[schema($($added_bounds:tt)*)])?
                $added:ident: $Added:ident = frozen($frozen:expr),
            )*
        }
    ) => {
        $(#[$options_meta])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $Options {
            $(
                $(#[doc = $doc])*
                $(#[cfg_attr(feature = "server", schema($($bounds)*))])?
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $name: Option<$Type>,
            )*
            $(
                $(#[doc = $optional_doc])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $optional: Option<$Optional>,
            )*
            $(
                $(#[doc = $added_doc])*
                $(#[cfg_attr(feature = "server", schema($($added_bounds)*))])?
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $added: Option<$Added>,
            )*
        }

        $(#[$rules_meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
        #[non_exhaustive]
        pub struct $Rules {
            $($(#[doc = $doc])* pub $name: $Type,)*
            $(
                $(#[doc = $optional_doc])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $optional: Option<$Optional>,
            )*
            $(
                $(#[doc = $added_doc])*
                #[cfg_attr(feature = "server", schema(required = false))]
                pub $added: $Added,
            )*
        }

        // Not derived, because `#[serde(default = "...")]` cannot take a value from a macro.
        impl<'de> serde::Deserialize<'de> for $Rules {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                // It has the same name as the outer struct, because error messages show it.
                #[derive(serde::Deserialize)]
                struct $Rules {
                    $($name: $Type,)*
                    $($optional: Option<$Optional>,)*
                    $($added: Option<$Added>,)*
                }
                let fields = <$Rules as serde::Deserialize>::deserialize(deserializer)?;
                Ok(Self {
                    $($name: fields.$name,)*
                    $($optional: fields.$optional,)*
                    $($added: fields.$added.unwrap_or($frozen),)*
                })
            }
        }

        impl $Options {
            /// Takes each missing option from `defaults`.
            pub(in crate::rules) fn with_defaults(self, defaults: $Rules) -> $Rules {
                $Rules {
                    $($name: self.$name.unwrap_or(defaults.$name),)*
                    $($optional: self.$optional.or(defaults.$optional),)*
                    $($added: self.$added.unwrap_or(defaults.$added),)*
                }
            }

            /// If every released option is given, as in stored rules, gives missing added options their frozen values.
            pub(in crate::rules) fn frozen_if_complete(self) -> Self {
                if [$(self.$name.is_none()),*].contains(&true) {
                    return self;
                }
                Self { $($added: self.$added.or(Some($frozen)),)* ..self }
            }
        }

        impl $Rules {
            /// The stored form: every option, except added ones that have their frozen values.
            pub(in crate::rules) fn into_stored(self) -> $Options {
                $Options {
                    $($name: Some(self.$name),)*
                    $($optional: self.$optional,)*
                    $($added: Some(self.$added).filter(|value| PartialEq::ne(value, &$frozen)),)*
                }
            }

            /// Reverses `into_stored`, without using any preset. The error is the name of a missing option.
            pub(in crate::rules) fn from_stored(stored: $Options) -> Result<Self, &'static str> {
                Ok(Self {
                    $($name: stored.$name.ok_or(stringify!($name))?,)*
                    $($optional: stored.$optional,)*
                    $($added: stored.$added.unwrap_or($frozen),)*
                })
            }
        }
    };
}
pub(super) use options;

/// Rejects a number that is not one of the option's allowed values.
pub(super) fn one_of(option: &str, value: u8, values: &[u8]) -> Result<(), Invalid> {
    match values {
        [others @ .., last] if !values.contains(&value) => {
            let others = others.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
            Err(Invalid::new(format!("/rules/{option}"), format!("`{option}` is {others} or {last}, not {value}")))
        }
        _ => Ok(()),
    }
}
