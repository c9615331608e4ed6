//! Argument parsing that several commands share.

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, FromArgMatches};

use crate::game::Name;
use crate::service::Settings;

pub fn parse_name(text: &str) -> Result<Name, String> {
    text.to_owned().try_into()
}

/// Reads the server's settings from environment variables, for commands that have no flags for them. Exits if one is
/// invalid.
pub fn settings_from_env() -> Settings {
    let matches = Settings::augment_args(clap::Command::new("cubilete")).try_get_matches_from([""]);
    let settings = matches.and_then(|matches| Settings::from_arg_matches(&matches));
    settings.unwrap_or_else(|error| exit_with_error(&error))
}

/// Prints a clap error and exits. An invalid value is reported on one line that also names the flag's environment
/// variable, because the value may have come from there.
pub fn exit_with_error(error: &clap::Error) -> ! {
    if !matches!(error.kind(), ErrorKind::InvalidValue | ErrorKind::ValueValidation) {
        error.exit();
    }
    let text = error.to_string();
    let line = text.split("\n\n").next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    let argument = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    match argument.strip_prefix("--").and_then(|flag| flag.split(' ').next()) {
        Some(flag) => eprintln!("{line} (the setting CUBILETE_{})", flag.to_uppercase().replace('-', "_")),
        None => eprintln!("{line}"),
    }
    std::process::exit(error.exit_code())
}
