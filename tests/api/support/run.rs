//! Resources that the whole test run shares: one Postgres, and one folder for all temporary files.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::process::binary;

/// Runs the shared Postgres, and cleans up when its standard input closes, which happens however the tests end.
const SUPERVISOR_SCRIPT: &str = r#"
    "$0" database --data-dir "$1/shared" &
    exec >&-
    read _
    kill $! && wait
    rm -rf "$1" 2>/dev/null || { sleep 2; rm -rf "$1"; }
"#;

struct TestRun {
    folder: PathBuf,
    postgres_url: String,
    _supervisor: Child,
}

static RUN: LazyLock<TestRun> = LazyLock::new(|| {
    // Not the user's temporary folder, whose path may be too long for a Unix socket.
    let folder = tempfile::Builder::new().prefix("cubilete-tests-").tempdir_in("/tmp").unwrap().keep();
    let mut sh = Command::new("sh");
    sh.args(["-c", SUPERVISOR_SCRIPT, &binary()])
        .arg(&folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .process_group(0);
    let mut supervisor = sh.spawn().unwrap();
    let url = BufReader::new(supervisor.stdout.take().unwrap()).lines().next();
    TestRun { folder, postgres_url: url.expect("`cubilete database` failed").unwrap(), _supervisor: supervisor }
});

pub(super) fn postgres_url() -> &'static str {
    &RUN.postgres_url
}

pub(super) fn unique_number() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// A new, empty folder that is removed when the test run ends.
pub fn scratch_dir() -> PathBuf {
    let folder = RUN.folder.join(unique_number().to_string());
    std::fs::create_dir(&folder).unwrap();
    folder
}
