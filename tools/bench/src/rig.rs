//! Runs the programs that are measured, in a folder of their own.

use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::Value;
use tempfile::TempDir;

use crate::Outcome;

pub struct Rig {
    gunbai: PathBuf,
    python: PathBuf,
    folder: TempDir,
}

impl Rig {
    pub fn new(gunbai: impl AsRef<Path>, python: impl AsRef<Path>) -> Outcome<Rig> {
        let (gunbai, python) = (path::absolute(gunbai)?, path::absolute(python)?);
        // Beside the binary there is a real disk, where the usual temporary folder may be memory.
        let folder = TempDir::new_in(gunbai.parent().ok_or("the binary has no folder")?)?;
        Ok(Rig { gunbai, python, folder })
    }

    /// The same programs, with an empty folder.
    pub fn another(&self) -> Outcome<Rig> {
        Rig::new(&self.gunbai, &self.python)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// Starts `gunbai` with the words of `line`.
    pub fn start(&self, line: &str) -> Outcome<Child> {
        self.start_with(line, &[])
    }

    /// Of our environment variables it gets only these, so that no real bot's token reaches it.
    pub fn start_with(&self, line: &str, variables: &[(String, String)]) -> Outcome<Child> {
        let mut command = Command::new(&self.gunbai);
        let inherited = env::vars_os().filter(|(name, _)| !name.to_string_lossy().starts_with("GUNBAI_"));
        command.env_clear().envs(inherited).envs(variables.iter().cloned());
        command.args(line.split_whitespace()).current_dir(&self.folder);
        Ok(command.stdout(Stdio::piped()).stderr(fs::File::create(self.path("errors"))?).spawn()?)
    }

    pub fn run(&self, line: &str) -> Outcome<Vec<u8>> {
        self.finish(self.start(line)?)
    }

    pub fn json(&self, line: &str) -> Outcome<Value> {
        Ok(serde_json::from_slice(&self.run(&format!("{line} --json"))?)?)
    }

    /// As [`Rig::json`] for a command that prints little, with the most memory that it used.
    pub fn watched(&self, line: &str) -> Outcome<(Value, f64)> {
        let (child, mut peak) = (self.start(&format!("{line} --json"))?, 0.0);
        while let Some(so_far) = peak_mebibytes(&child) {
            peak = so_far;
            thread::sleep(Duration::from_millis(5));
        }
        Ok((serde_json::from_slice(&self.finish(child)?)?, peak))
    }

    pub fn peer(&self, name: &str) -> Outcome<Value> {
        let mut python = Command::new(&self.python);
        let output = python.args(["-c", include_str!("../peers.py"), name]).stderr(Stdio::inherit()).output()?;
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    /// The figures of boardgame.io, which `scripts/bench` installs beside the Python peers.
    pub fn boardgame_io(&self) -> Outcome<Value> {
        let peers = self.python.ancestors().nth(2).ok_or("the peers have no folder")?;
        fs::write(peers.join("peer.cjs"), include_str!("../peer.cjs"))?;
        let output = Command::new("node").arg(peers.join("peer.cjs")).stderr(Stdio::inherit()).output()?;
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    fn finish(&self, child: Child) -> Outcome<Vec<u8>> {
        let output = child.wait_with_output()?;
        if output.status.success() { Ok(output.stdout) } else { Err(fs::read_to_string(self.path("errors"))?.into()) }
    }
}

/// The high-water mark of a process's resident memory, for as long as it runs.
pub fn peak_mebibytes(child: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? / 1024.0)
}

pub fn number(value: &Value) -> Outcome<f64> {
    Ok(value.as_f64().ok_or_else(|| format!("{value} is no number"))?)
}
