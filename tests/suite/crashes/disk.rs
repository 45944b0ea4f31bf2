//! An ext4 image on a loop device. A copy of the image holds just what a power cut would leave.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::support::{Running, eventually, files, output};

pub struct Disk(TempDir);

impl Disk {
    pub fn new() -> Disk {
        let disk = Disk(tempfile::tempdir().unwrap());
        disk.shell("mkdir mounted; truncate -s 400M image; mkfs.ext4 -q -b 4096 -J size=4 -E lazy_itable_init=0 image");
        disk.mount();
        disk
    }

    /// The config's line for a state on this disk.
    pub fn state_dir(&self) -> String {
        format!("state_dir = {:?}\n", self.state())
    }

    fn state(&self) -> PathBuf {
        self.0.path().join("mounted/state")
    }

    pub fn empty_state(&self) -> PathBuf {
        self.shell("rm -rf mounted/state");
        self.state()
    }

    pub fn sync(&self) {
        self.shell("sync --file-system mounted");
    }

    /// Whether a compaction or a migration is under way.
    pub fn is_building(&self) -> bool {
        ["db.building", "db.next", "db.old"].iter().any(|name| self.state().join(name).exists())
    }

    /// `daemon` has been sent that signal: SIGKILL for a kill, or SIGSTOP for a power cut.
    pub fn finish_crash(&self, mut daemon: Running, signal: Signal) {
        if signal == Signal::STOP {
            self.cut_power(daemon);
        } else {
            assert_eq!(daemon.0.wait().unwrap().code(), None, "the daemon gave up by itself");
        }
    }

    fn shell(&self, script: &str) {
        output(Command::new("sh").args(["-ec", script]).current_dir(self.0.path())).unwrap();
    }

    /// The journal is committed only on demand, so that nothing is saved by luck or changes under the copy.
    fn mount(&self) {
        self.shell("mount -o loop,commit=600 image mounted");
    }

    fn cut_power(&self, daemon: Running) {
        let is_still = |thread: &Path| {
            let status = fs::read_to_string(thread.join("status")).unwrap_or_default();
            !["State:\tR", "State:\tS", "State:\tD"].iter().any(|state| status.contains(state))
        };
        let threads = format!("/proc/{}/task", daemon.0.id());
        eventually("every thread to stop", || files(threads.as_ref()).iter().all(|path| is_still(path)).then_some(()));
        self.shell("cp --sparse=always image left");
        drop(daemon);
        self.shell("umount mounted; mv left image");
        self.mount();
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(self.0.path().join("mounted")).status();
    }
}
