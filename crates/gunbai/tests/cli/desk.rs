//! A folder to run commands in. The battle, if there is one, is the file `b`.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gunbai"));
        command.args(line.split(' ')).current_dir(&self.0).env("LC_ALL", "C");
        command
    }

    pub fn output(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// What a command prints, on one line, since it is wrapped for the terminal and the tests look for sentences.
    pub fn run(&self, line: &str) -> String {
        let output = self.output(line);
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        assert!(!printed.contains(gunbai_report::MISSING), "{line}: {printed}");
        printed.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json"))).unwrap()
    }

    /// The errors of a command that must be refused.
    pub fn refused(&self, line: &str) -> String {
        let output = self.output(line);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert!(!errors.contains(gunbai_report::MISSING), "{line}: {errors}");
        errors
    }

    pub fn submit(&self, seat: &str, text: &str) -> String {
        self.write("said", text);
        self.run(&format!("submit b --as {seat} said"))
    }
}
