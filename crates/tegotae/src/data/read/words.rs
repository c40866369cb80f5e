//! Which known word a typed one is, or was meant to be.

/// No longer word is compared letter by letter, which takes the square of its length.
const LONGEST: usize = 100;
/// The most words that a message lists.
const MOST_LISTED: usize = 50;

/// The index of `word` among the `known`, or a message. `what` says what they are, such as "key".
pub(super) fn find(
    what: &str,
    word: &str,
    known: &[&str],
    are_alike: fn(&str, &str) -> bool,
) -> Result<usize, String> {
    if let Some(exact) = known.iter().position(|name| *name == word) {
        return Ok(exact);
    }
    let mut alike = known.iter().enumerate().filter(|(_, name)| are_alike(name, word));
    match (alike.next(), alike.next()) {
        (Some((index, _)), None) => Ok(index),
        (Some((_, a)), Some((_, b))) => Err(format!("`{word}` could be the {what} `{a}` or `{b}`")),
        (None, _) => Err(format!("unknown {what} `{word}`; {}", help(word, known))),
    }
}

fn help(word: &str, known: &[&str]) -> String {
    let short = known.iter().filter(|other| word.len().max(other.len()) < LONGEST);
    let near = short
        .map(|other| (slips(word, other), other))
        .filter(|(slips, other)| *slips <= other.len().div_ceil(3));
    match near.min_by_key(|(slips, _)| *slips) {
        Some((_, nearest)) => format!("did you mean `{nearest}`?"),
        None if known.is_empty() => "the file has none".into(),
        None if known.len() > MOST_LISTED => {
            format!("expected one of {}, …", known[..MOST_LISTED].join(", "))
        }
        None => format!("expected one of {}", known.join(", ")),
    }
}

/// How many letters have to be added, dropped, changed or swapped with the next to make one word of the other, in any
/// case. This is known as the optimal string alignment distance.
fn slips(a: &str, b: &str) -> usize {
    let [a, b] = [a, b].map(|word| word.to_lowercase().chars().collect::<Vec<_>>());
    // The entry [i][j] is for the first i letters of one and the first j of the other.
    let mut table: Vec<Vec<usize>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let changed = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            table[i][j] = changed.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
            if i > 1 && j > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]) {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[a.len()][b.len()]
}
