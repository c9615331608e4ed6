//! `cubilete verify`

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use crate::game::{Verified, Verifier};

/// Room for the longest game, indented and in UTF-16.
const LARGEST_FILE: u64 = 512 << 20;

/// Check a game's record, offline
///
/// The game is played again, and every action, effect and die is checked. The exit status is 0 if the record is sound.
/// If not it is 1, and the first entry that is wrong is named.
#[derive(clap::Args)]
#[group(id = "record")]
pub struct Args {
    /// The record, from GET /v1/games/{id}/record, or - for standard input
    file: PathBuf,
}

impl Args {
    /// The file, and the verdict that it is sound.
    pub fn verify(&self) -> Result<(Vec<u8>, Verified), String> {
        let name = self.file.display();
        let file = self.read().map_err(|error| format!("cannot read {name}: {error}"))?;
        let verified = Verifier::new(&file).and_then(Verifier::finish).map_err(|error| format!("{name}: {error}"))?;
        Ok((file, verified))
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        let is_stdin = self.file.as_os_str() == "-";
        let source: Box<dyn Read> = if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(&self.file)?) };
        let mut file = Vec::new();
        if source.take(LARGEST_FILE + 1).read_to_end(&mut file)? as u64 > LARGEST_FILE {
            return Err(io::Error::other(format!("a record is at most {} MiB", LARGEST_FILE >> 20)));
        }
        Ok(file)
    }
}

pub fn run(args: &Args) -> Result<(), Box<dyn Error>> {
    let (_, verified) = args.verify()?;
    Ok(writeln!(io::stdout(), "{verified}\nSHA-256: {}", verified.sha256)?)
}
