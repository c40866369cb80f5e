//! Standard output and standard error. `println!` panics on a closed pipe, so commands print through here.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::exit::Failure;

/// Where results go, in the form that the user asked for.
#[derive(Debug)]
pub(crate) struct Output {
    json: bool,
    closed: Cell<bool>,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self { json, closed: Cell::new(false) }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Whether the reader has all that it wants, as in `tegotae … | head`. That is no failure.
    pub(crate) fn is_closed(&self) -> bool {
        self.closed.get()
    }

    /// Prints a result as one line of JSON, or as its text. The text ends its own lines.
    pub(crate) fn report(&self, report: &(impl Serialize + Display)) -> Result<(), Failure> {
        let text = if self.json {
            serde_json::to_string(report).map_err(|cause| Failure::Output(cause.into()))? + "\n"
        } else {
            report.to_string()
        };
        self.print(&text)
    }

    /// Prints a line that is only for people.
    pub(crate) fn note(&self, line: impl Display) -> Result<(), Failure> {
        if self.json { Ok(()) } else { self.print(&format!("{line}\n")) }
    }

    fn print(&self, text: &str) -> Result<(), Failure> {
        let mut stdout = io::stdout().lock();
        match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => self.closed.set(true),
            other => other.map_err(Failure::Output)?,
        }
        Ok(())
    }
}

/// Prints `label: message` on standard error.
pub(crate) fn remark(label: &str, message: impl Display) {
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{label}: {message}");
}
