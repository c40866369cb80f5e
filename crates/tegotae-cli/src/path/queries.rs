//! `--queries`: a table of six whole numbers a row, as a spreadsheet or an editor saves it.

use std::fs;
use std::path::Path;

use super::Query;
use crate::exit::Failure;

const SEPARATORS: [char; 3] = [',', ';', '|'];
const WRAPPING: [char; 6] = ['"', '\'', '(', ')', '[', ']'];
const START_WORDS: [&str; 6] = ["from", "start", "s", "src", "source", "a"];
const GOAL_WORDS: [&str; 8] = ["to", "goal", "g", "end", "dst", "dest", "target", "b"];

pub(super) fn read(file: &Path) -> Result<Vec<Query>, Failure> {
    let queries = fs::read(file).map_err(|error| error.to_string()).and_then(|bytes| parse(&decode(&bytes)));
    queries.map_err(|cause| Failure::Queries { file: file.into(), cause })
}

/// Letters of other encodings can only be in the title or header, so it does no harm to lose them.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

fn parse(text: &str) -> Result<Vec<Query>, String> {
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{1a}'], "").replace('\u{2212}', "-");
    let (mut queries, mut columns) = (Vec::new(), [0, 1, 2, 3, 4, 5]);
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        // To a spreadsheet, `(4)` is -4 and `#REF!` is a value. Neither may pass for something else.
        let in_brackets = line.split(is_gap).find(|word| {
            let inner = word.trim_matches('"').strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            inner.is_some_and(|inner| inner.parse::<u32>().is_ok())
        });
        let line = line.replace(WRAPPING, "") + " ";
        let data = line.split("# ").next().unwrap_or_default();
        let words: Vec<_> = data.split(is_gap).filter(|word| !word.is_empty()).collect();
        let numbers = words.iter().filter(|word| word.parse::<f64>().is_ok()).count();
        // A first row with a slip in it is an error, and not a title.
        let is_row = numbers > 0 && (numbers == words.len() || (numbers > 2 && 2 * numbers >= words.len()));
        if queries.is_empty() && !is_row {
            columns = named_columns(&line).unwrap_or(columns);
        } else if !words.is_empty() {
            if let Some(word) = in_brackets {
                return Err(format!(
                    "line {number}: '{word}' is unclear; write a negative number with a minus"
                ));
            }
            let row = row(data, &words).map_err(|cause| format!("line {number}: {cause}"))?;
            queries.push([0, 3].map(|end| [0, 1, 2].map(|axis| row[columns[end + axis]])));
        }
    }
    if queries.is_empty() {
        return Err("no row has six whole numbers, the X, Y and Z of a start and of a goal".into());
    }
    Ok(queries)
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || SEPARATORS.contains(&letter)
}

fn row(line: &str, words: &[&str]) -> Result<[i32; 6], String> {
    if line.trim_matches(is_gap).split(SEPARATORS).any(|field| field.trim().is_empty()) {
        return Err("a value is missing".into());
    }
    let whole = |word: &&str| {
        let digits = word
            .split_once('.')
            .filter(|parts| ["0", "00"].contains(&parts.1))
            .map_or(*word, |parts| parts.0);
        digits.parse().map_err(|_| format!("'{word:.40}' is not a whole number of 32 bits"))
    };
    let numbers = words.iter().map(whole).collect::<Result<Vec<i32>, _>>()?;
    numbers.try_into().map_err(|_| {
        format!(
            "expected six whole numbers, the X, Y and Z of a start and of a goal, but found {}",
            words.len()
        )
    })
}

/// Where the start's X, Y and Z and then the goal's are, if the line is a header such as `to_x` or `X1` that says so.
fn named_columns(line: &str) -> Option<[usize; 6]> {
    let line = line.to_lowercase();
    let line = line.trim_matches(|letter| is_gap(letter) || letter == '#');
    let mut names: Vec<_> = line.split(|letter| letter == '\t' || SEPARATORS.contains(&letter)).collect();
    if names.len() != 6 {
        names = line.split(is_gap).filter(|name| !name.is_empty()).collect();
    }
    let mut columns = [0; 6];
    for (axis, letter) in ['x', 'y', 'z'].into_iter().enumerate() {
        let ranked = names.iter().enumerate().filter_map(|(column, name)| {
            let name = name.trim();
            let end = name.strip_suffix(letter).or(name.strip_prefix(letter))?;
            let rank = match end.trim_matches(|letter: char| !letter.is_alphanumeric()) {
                end if START_WORDS.contains(&end) => 0,
                end if GOAL_WORDS.contains(&end) => u8::MAX,
                end => end.parse().unwrap_or(1),
            };
            Some((rank, column))
        });
        let mut pair: [_; 2] = ranked.collect::<Vec<_>>().try_into().ok()?;
        pair.sort_unstable();
        [columns[axis], columns[axis + 3]] = pair.map(|(_, column)| column);
    }
    (names.len() == 6).then_some(columns)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_read_as_people_save_them() {
        for text in [
            "1,2,-3,4,5,6",
            "\u{feff}1;2;-3;4;5;6;\r\n;;;;;\r\n",
            "Level 3, wing 2\r\rsx\tsy\tsz\tgx\tgy\tgz\r1\t2\t-3\t4\t5\t6\r",
            "# Höhle\n  1,2,-3   4,5,6  # the gate\n\n",
            "sep=,\n\"1\",\"2.0\",\"\u{2212}3\",\"+4\",\"5\",\"6\"",
            "x1 x2 y1 y2 z1 z2\n1 4 2 5 -3 6",
            "To X,To Y,To Z,From X,From Y,From Z\n4,5,6,1,2,-3",
        ] {
            let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
            let [little, big] =
                [u16::to_le_bytes, u16::to_be_bytes].map(|unit| units().flat_map(unit).collect());
            for bytes in [Vec::from(text), little, big] {
                assert_eq!(parse(&decode(&bytes)), Ok(vec![[[1, 2, -3], [4, 5, 6]]]), "{text}");
            }
        }
    }

    #[test]
    fn a_bad_row_is_named_and_never_skipped() {
        for (text, cause) in [
            ("1,2,x,4,5,6\n1,2,3,4,5,6", "line 1: 'x'"),
            ("1,2,3,4,5,6\r\n\r\n1,2,3,4,5", "line 3: expected six"),
            ("1,2,3,4,5,6\noops", "line 2: 'oops'"),
            ("1,2,,3,4,5,6", "line 1: a value is missing"),
            ("1 2.5 3 4 5 6", "'2.5'"),
            ("1.000 2 3 4 5 6", "'1.000'"),
            ("1,2,3,(4),5,6", "'(4)'"),
            ("#REF!,2,3,4,5,6\n1,2,3,4,5,6", "'#REF!'"),
            ("from,to\n", "no row"),
        ] {
            assert!(parse(text).is_err_and(|error| error.contains(cause)), "{text}: {:?}", parse(text));
        }
    }
}
