//! Running the real binary.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::PipeWriter;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::run::scratch_dir;
use super::wait::eventually;

/// The debug build, unless `CUBILETE_TEST_BINARY` is the absolute path of another.
pub(super) fn binary() -> String {
    std::env::var("CUBILETE_TEST_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_cubilete").into())
}

/// `cubilete ARGS` in an empty folder, with none of the developer's own settings: `cubilete(["openapi"]).run().await`.
pub fn cubilete(args: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
    let mut command = Command::new(binary());
    // The variables that are needed to find Postgres, whether it is installed or in the user's download cache.
    let postgres_vars = ["PATH", "LD_LIBRARY_PATH", "CONDA_PREFIX", "CUBILETE_POSTGRES_BIN", "HOME", "XDG_CACHE_HOME"];
    let kept = postgres_vars.into_iter().chain(["LLVM_PROFILE_FILE"]);
    command.env_clear().envs(kept.filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.args(args).current_dir(scratch_dir()).stdin(Stdio::null());
    command
}

pub trait Run {
    /// Starts the program in the background, as a shell would: in a process group of its own.
    fn start(&mut self) -> Process;

    /// Like `start`, with both standard output and standard error on `pipe`.
    fn start_on_pipe(&mut self, pipe: PipeWriter) -> Process;

    /// Runs the program to its end.
    async fn run(&mut self) -> Exit {
        self.start().exit().await
    }
}

impl Run for Command {
    fn start(&mut self) -> Process {
        spawn(self, None)
    }

    fn start_on_pipe(&mut self, pipe: PipeWriter) -> Process {
        spawn(self, Some(pipe))
    }
}

fn spawn(command: &mut Command, pipe: Option<PipeWriter>) -> Process {
    let folder = scratch_dir();
    let file = |name| File::create(folder.join(name)).unwrap();
    command.stdout(file("stdout")).stderr(file("stderr")).process_group(0);
    if let Some(pipe) = pipe {
        command.stdout(pipe.try_clone().unwrap()).stderr(pipe);
    }
    // SAFETY: the closure makes one system call. It has the child killed when the test exits, even if the test is
    // killed.
    #[cfg(target_os = "linux")]
    unsafe {
        command.pre_exec(|| Ok(rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?));
    }
    Process { child: command.spawn().unwrap(), folder }
}

/// A running program. It is killed when dropped, and the end of its standard error is printed if the test failed.
pub struct Process {
    child: Child,
    folder: PathBuf,
}

impl Process {
    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn stdout(&self) -> String {
        self.read("stdout")
    }

    pub fn stderr(&self) -> String {
        self.read("stderr")
    }

    /// Waits for the first line of standard output.
    pub async fn first_line(&mut self) -> String {
        eventually(async || {
            let ended = self.child.try_wait().unwrap();
            let line = self.stdout().split_once('\n').map(|(line, _)| line.to_owned());
            assert!(line.is_some() || ended.is_none(), "the program ended with {ended:?}, having printed nothing");
            line
        })
        .await
    }

    /// Waits for the program to end.
    pub async fn exit(&mut self) -> Exit {
        let status = eventually(async || self.child.try_wait().unwrap()).await;
        Exit { code: status.code(), stdout: self.stdout(), stderr: self.stderr() }
    }

    /// Signals the program and waits for it to end.
    pub async fn end(&mut self, signal: Signal) -> Exit {
        self.signal(signal);
        self.exit().await
    }

    /// Sends SIGTERM, unless the program has ended, and blocks until it has.
    pub(super) fn terminate(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::TERM);
            self.child.wait().ok();
        }
    }

    /// A field of `/proc/PID/status`, such as `RssAnon`.
    #[cfg(target_os = "linux")]
    pub fn memory_kb(&self, field: &str) -> usize {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        status.split_once(&format!("{field}:")).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    }

    /// The peak increase of the program's memory during `work`, in MiB.
    #[cfg(target_os = "linux")]
    pub async fn memory_growth(&self, work: impl Future<Output = ()>) -> usize {
        // This resets the peak.
        fs::write(format!("/proc/{}/clear_refs", self.pid()), "5").unwrap();
        let (before, code_before) = (self.memory_kb("VmRSS"), self.memory_kb("RssFile"));
        work.await;
        (self.memory_kb("VmHWM") + code_before).saturating_sub(before + self.memory_kb("RssFile")) >> 10
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.join(name)).unwrap()).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        if std::thread::panicking() {
            let stderr = self.stderr();
            let lines: Vec<_> = stderr.lines().collect();
            eprintln!(
                "--- end of the standard error of process {}\n{}",
                self.child.id(),
                lines[lines.len().saturating_sub(15)..].join("\n")
            );
        }
    }
}

#[derive(Debug)]
pub struct Exit {
    /// `None` if a signal killed it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Exit {
    /// Asserts success, and returns standard output, trimmed.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.stdout.trim().to_owned()
    }

    /// Asserts a failure with exactly one line on standard error, apart from JSON logs, and returns that line.
    #[track_caller]
    pub fn failure(self) -> String {
        let lines: Vec<_> = self.stderr.lines().filter(|line| !line.starts_with('{')).collect();
        assert!(self.code.is_some_and(|code| code != 0) && lines.len() == 1, "{self:#?}");
        lines[0].to_owned()
    }
}
