//! `cubilete replay`

use std::error::Error;
use std::io::{self, BufWriter, ErrorKind, Write};

use super::verify;
use crate::game::{Record, Replay, Verified};
use crate::present::Language;
use crate::present::narration::Narrator;

/// Tell a game's record in words
///
/// The record is verified first. Each line is an entry of the log, after its seq.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    record: verify::Args,
    /// The language to tell it in
    #[arg(long, env = "CUBILETE_LANG", default_value = "en")]
    lang: Language,
    /// What to call the players, in seat order, as a record holds no names [default: their colours]
    #[arg(long, env = "CUBILETE_NAMES", value_delimiter = ',')]
    names: Vec<String>,
}

pub fn run(args: &Args) -> Result<(), Box<dyn Error>> {
    let (file, verified) = args.record.verify()?;
    let seats = verified.replay.state.occupants.len();
    if args.names.len() > seats {
        return Err(format!("--names has {} names, but the game has {seats} seats", args.names.len()).into());
    }
    match tell(&file, &verified, args) {
        // Whoever was reading, `head` or a pager, has had enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        told => Ok(told?),
    }
}

fn tell(file: &[u8], verified: &Verified, args: &Args) -> io::Result<()> {
    let Replay { terms, state } = &verified.replay;
    let names: Vec<String> = args.names.iter().map(|name| name.trim().to_owned()).collect();
    let narrator = Narrator::new(&terms.table, &names, args.lang);
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{}\n", narrator.board())?;
    let (_, entries) = Record::read(file).map_err(io::Error::other)?;
    for entry in entries {
        let entry = entry.map_err(io::Error::other)?;
        writeln!(out, "{:>5}  {}", entry.seq, narrator.entry(&entry))?;
    }
    writeln!(out, "\n{}", narrator.state(state))?;
    out.flush()
}
