//! Kills the lab's children, and theirs, however the lab ends.
//!
//! A process that gets SIGKILL can't clean up, and the kernel's parent-death signal reaches no grandchild. So children
//! join the process group of a shell that reads a pipe from the lab, and kills the group when the pipe closes.

use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, kill_process_group};
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// The last line read names the running child, which may have started a group of its own, as `timeout` does.
const SCRIPT: &str = "trap '' HUP INT QUIT TERM
while read -r line; do child=$line; done
[ -z \"$child\" ] || kill -s KILL -- \"-$child\"
kill -s KILL 0";

/// Watches one child at a time. Dropping it kills all that its children have left running.
pub struct Warden {
    shell: Child,
    child: Option<Pid>,
}

impl Warden {
    pub fn new() -> Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).env_clear().process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { shell: shell.spawn().context("cannot start /bin/sh")?, child: None })
    }

    pub fn spawn(&mut self, command: &mut Command) -> Result<Child> {
        let child = command.process_group(self.group().as_raw_pid()).spawn();
        let child = child.with_context(|| format!("cannot start `{}`", command.get_program().display()))?;
        self.watch(Some(Pid::from_child(&child)))?;
        Ok(child)
    }

    /// The child has ended, and its number may be given to a stranger.
    pub fn release(&mut self) -> Result<()> {
        self.watch(None)
    }

    fn watch(&mut self, child: Option<Pid>) -> Result<()> {
        self.child = child;
        let line = child.map_or("\n".to_owned(), |child| format!("{}\n", child.as_raw_pid()));
        let pipe = self.shell.stdin.as_mut().expect("the shell was started with a pipe");
        pipe.write_all(line.as_bytes()).context("the shell that watches over the runs has ended")
    }

    fn group(&self) -> Pid {
        Pid::from_child(&self.shell)
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        for group in self.child.into_iter().chain([self.group()]) {
            // This fails only if there is no such group.
            _ = kill_process_group(group, Signal::KILL);
        }
        _ = self.shell.wait();
    }
}
