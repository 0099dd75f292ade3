//! The trainer's command line, run as a user runs it.
#![cfg(feature = "train")]

mod evaluation;
mod labels;
mod learning;
mod paper;
mod questions;
mod reading;
mod safety;
mod tickets;

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A folder in which to run commands.
struct Desk(TempDir);

/// What a command printed.
struct Printed {
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    fn file(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nextsum-train"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    fn expect(&self, code: i32, arguments: &str) -> Printed {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "{arguments}\n{err}");
        Printed { out, err }
    }

    fn run(&self, arguments: &str) -> Printed {
        self.expect(0, arguments)
    }

    /// The message of a command that must fail.
    fn error(&self, arguments: &str) -> String {
        self.expect(1, arguments).err
    }

    /// The lines of `eval --json`.
    fn scores(&self, arguments: &str) -> Vec<Value> {
        json_lines(&self.run(&format!("eval --json {arguments}")).out)
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn figure(line: &Value, name: &str) -> f64 {
    line[name].as_f64().unwrap()
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "expected {parts:?} in:\n{message}");
}
