//! One line of results, for people or as JSON.

use serde_json::{Map, Value};

pub struct Line {
    figure: Figure,
    notes: Vec<(&'static str, Value)>,
}

enum Figure {
    Time { ours: f64, peer: String, theirs: f64 },
    Memory { bytes: f64, per: &'static str },
}

impl Line {
    /// Our time beside a peer's or a baseline's, in seconds.
    pub fn time(ours: f64, peer: impl Into<String>, theirs: f64) -> Self {
        Self { figure: Figure::Time { ours, peer: peer.into(), theirs }, notes: Vec::new() }
    }

    /// The bytes that we use for each `per`, such as a circle. It is named `WORKLOAD-memory`.
    pub fn memory(bytes: f64, per: &'static str) -> Self {
        Self { figure: Figure::Memory { bytes, per }, notes: Vec::new() }
    }

    /// Turns the times of a batch into the mean time of one of its `count` items.
    pub fn per(mut self, count: usize) -> Self {
        if let Figure::Time { ours, theirs, .. } = &mut self.figure {
            *ours /= count as f64;
            *theirs /= count as f64;
        }
        self
    }

    /// Adds a field. One that holds an object is shown in JSON only.
    pub fn note(mut self, key: &'static str, value: impl Into<Value>) -> Self {
        self.notes.push((key, value.into()));
        self
    }

    /// How many times as fast we are, unless this is a line of memory.
    pub fn ratio(&self) -> Option<f64> {
        if let Figure::Time { ours, theirs, .. } = self.figure { Some(theirs / ours) } else { None }
    }

    /// Whom our time stands beside, unless this is a line of memory.
    #[cfg(detour)]
    pub fn peer(&self) -> Option<&str> {
        if let Figure::Time { peer, .. } = &self.figure { Some(peer) } else { None }
    }

    pub fn to_json(&self, name: &str) -> String {
        let figure: Vec<(&str, Value)> = match &self.figure {
            Figure::Time { ours, peer, theirs } => vec![
                ("name", name.into()),
                ("ours", (*ours).into()),
                ("theirs", (*theirs).into()),
                ("peer", peer.as_str().into()),
                ("ratio", (theirs / ours).into()),
            ],
            Figure::Memory { bytes, per } => {
                vec![
                    ("name", format!("{name}-memory").into()),
                    ("bytes", (*bytes).into()),
                    ("per", (*per).into()),
                ]
            }
        };
        let fields = figure.into_iter().chain(self.notes.iter().cloned());
        Value::Object(fields.map(|(key, value)| (key.to_owned(), value)).collect::<Map<_, _>>()).to_string()
    }

    pub fn to_text(&self, name: &str) -> String {
        let mut text = match &self.figure {
            Figure::Time { ours, peer, theirs } => {
                format!(
                    "{name:<14} {:>6.1}x  {}  against {}  {peer}",
                    theirs / ours,
                    time(*ours),
                    time(*theirs)
                )
            }
            Figure::Memory { bytes, per } => format!("{name:<14} memory: {bytes:.2} bytes a {per}"),
        };
        for (key, value) in &self.notes {
            match value {
                Value::Object(_) => {}
                Value::String(words) => text += &format!("; {key} {words}"),
                Value::Number(number) if number.is_f64() => {
                    text += &format!("; {key} {:.3}", number.as_f64().unwrap_or(f64::NAN));
                }
                other => text += &format!("; {key} {other}"),
            }
        }
        text
    }
}

fn time(seconds: f64) -> String {
    let units = [(1.0, "s "), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{:>6.2} {unit}", seconds / size)
}
