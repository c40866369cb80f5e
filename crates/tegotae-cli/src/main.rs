//! The `tegotae` command.

fn main() {}
