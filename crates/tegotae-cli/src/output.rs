//! Standard output and standard error. `println!` panics on a closed pipe, so commands print through here.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::exit::Failure;

/// Where results go, in the form that the user asked for.
#[derive(Debug)]
pub(crate) struct Output {
    json: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self { json }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Prints a result as one line of JSON, or as its text. The text ends its own lines.
    pub(crate) fn report(&self, report: &(impl Serialize + Display)) -> Result<(), Failure> {
        let text = if self.json {
            serde_json::to_string(report).map_err(|cause| Failure::Output(cause.into()))? + "\n"
        } else {
            report.to_string()
        };
        print(&text)
    }

    /// Prints a line that is only for people.
    pub(crate) fn note(&self, line: impl Display) -> Result<(), Failure> {
        if self.json { Ok(()) } else { print(&format!("{line}\n")) }
    }
}

fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Failure::Output)
}

/// Prints `label: message` on standard error.
pub(crate) fn remark(label: &str, message: impl Display) {
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{label}: {message}");
}
