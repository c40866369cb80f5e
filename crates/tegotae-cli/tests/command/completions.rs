//! `tegotae completions`.

use crate::{finish, tegotae};

#[test]
fn each_shell_learns_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        let run = finish(tegotae().args(["completions", shell]));
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        assert!(["reach", "gif-from", "queries"].iter().all(|word| run.stdout.contains(word)), "{shell}");
    }
    let run = finish(tegotae().args(["completions", "cmd"]));
    assert!(run.status == Some(2) && run.stderr.contains("bash"), "{}", run.stderr);
}
