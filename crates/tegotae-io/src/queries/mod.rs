//! Tables of path queries: six whole numbers a row, as a spreadsheet or an editor saves them.

mod header;

use std::io::Read;

use header::{Header, SEPARATORS, fields, is_gap};

/// The cells of a start and of a goal.
type Query = [[i32; 3]; 2];

const MOST_BYTES: usize = 64 << 20;
const MOST_LINE_BYTES: usize = 64 << 10;
const WRAPPING: [char; 6] = ['"', '\'', '(', ')', '[', ']'];

/// Reads the table of `tegotae path --queries`. An error gives the cause, and the line if one is at fault.
pub fn read_queries(table: impl Read) -> Result<Vec<Query>, String> {
    let mut bytes = Vec::new();
    table.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|cause| cause.to_string())?;
    parse(&bytes)
}

fn parse(bytes: &[u8]) -> Result<Vec<Query>, String> {
    if bytes.len() > MOST_BYTES {
        return Err("a table may be at most 64 MiB long".into());
    }
    // Letters of other encodings are never part of a number, so a row loses nothing with them.
    let text = crate::decode_text(bytes)
        .unwrap_or_else(|_| String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\x1a', ""));
    let (mut queries, mut header) = (Vec::new(), Header::default());
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if line.len() > MOST_LINE_BYTES {
            return Err(format!("line {number}: a line may be at most 64 KiB long"));
        }
        let line: String = line.chars().filter(|&it| it != '\u{feff}').map(crate::half_width).collect();
        let data = without_comment(&line);
        if queries.is_empty() && header.separator.is_none() && !is_row(data) {
            header = Header::parse(&line).unwrap_or(header);
        } else if words(data).next().is_some() {
            queries.push(query(&line, &header).map_err(|cause| format!("line {number}: {cause}"))?);
        }
    }
    if queries.is_empty() {
        return Err("no row has six whole numbers, the X, Y and Z of a start and of a goal".into());
    }
    Ok(queries)
}

/// To a spreadsheet, `#REF!` is a value.
fn without_comment(line: &str) -> &str {
    line.split("# ").next().unwrap_or_default().trim_end_matches('#')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.trim_matches(WRAPPING).is_empty())
}

/// A first row with a slip in it is an error, and not a title.
fn is_row(line: &str) -> bool {
    let numbers = words(line).filter(|word| word.trim_matches(WRAPPING).parse::<f64>().is_ok()).count();
    let words = words(line).count();
    numbers > 0 && (numbers == words || numbers >= 6 || (numbers > 2 && 2 * numbers >= words))
}

fn query(line: &str, header: &Header) -> Result<Query, String> {
    let values = match header.separator {
        Some(separator) => {
            let values: Vec<_> = fields(line, separator).collect();
            if values.iter().skip(header.width).any(|value| !without_comment(value).trim().is_empty()) {
                return Err(format!("it has more columns than the header's {}", header.width));
            }
            values
        }
        None => six_values(without_comment(line))?,
    };
    let mut query = [[0; 3]; 2];
    for (number, &column) in query.as_flattened_mut().iter_mut().zip(&header.columns) {
        *number = whole(without_comment(values.get(column).unwrap_or(&"")).trim())?;
    }
    Ok(query)
}

fn six_values(line: &str) -> Result<Vec<&str>, String> {
    if line.trim_matches(is_gap).split(SEPARATORS).any(|field| words(field).next().is_none()) {
        return Err("a value is missing".into());
    }
    let values: Vec<_> = words(line).collect();
    let advice = match values.len() {
        6 => return Ok(values),
        ..6 => values.iter().try_for_each(|word| whole(word).map(drop)).map(|()| "")?,
        _ => {
            "; leave out thousands separators, or name the six columns in a header such as x1,y1,z1,x2,y2,z2"
        }
    };
    let found = values.len();
    Err(format!(
        "expected six whole numbers, the X, Y and Z of a start and of a goal, but found {found}{advice}"
    ))
}

fn whole(word: &str) -> Result<i32, String> {
    // To a spreadsheet, `(4)` is -4.
    let inner = word.trim_matches('"').strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    if inner.is_some_and(|inner| inner.parse::<u32>().is_ok()) {
        return Err(format!("'{word}' is unclear; write a negative number with a minus"));
    }
    let word = word.trim_matches(WRAPPING).trim();
    if word.is_empty() {
        return Err("a value is missing".into());
    }
    let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    digits.parse().map_err(|_| format!("'{word:.40}' is not a whole number of 32 bits"))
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
            "経路の表\n終点Ｘ、終点Ｙ、終点Ｚ、始点Ｘ、始点Ｙ、始点Ｚ\n４、５、６、１、２、－３",
            "１\u{3000}２\u{3000}－３\u{3000}４\u{3000}５\u{3000}６",
            "index,note,x1,y1,z1,x2,y2,z2,year\n7,\"gate # 2, north\",1,2,-3,4,5,6,2020",
            ",x1,y1,z1,x2,y2,z2\n0,1,2,-3,4,5,6",
            "(1, 2, -3) (4, 5, 6)",
        ] {
            let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
            let [little, big] =
                [u16::to_le_bytes, u16::to_be_bytes].map(|unit| units().flat_map(unit).collect());
            for bytes in [Vec::from(text), little, big] {
                assert_eq!(parse(&bytes), Ok(vec![[[1, 2, -3], [4, 5, 6]]]), "{text}");
            }
        }
    }

    #[test]
    fn a_title_in_shift_jis_is_skipped() {
        assert_eq!(parse(b"\x95\xc7\r\n1,2,3,4,5,6\r\n"), Ok(vec![[[1, 2, 3], [4, 5, 6]]]));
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
            ("the long way round by the gate 1 2 3 4 5 6\n1 2 3 4 5 6", "line 1: expected six"),
            ("1,200,2,3,4,5,6", "thousands separators"),
            ("id,x1,y1,z1,x2,y2,z2\n1,1,200,2,3,4,5,6", "line 2: it has more columns"),
            ("id,x1,y1,z1,x2,y2,z2\n1,2,3,4,5,6", "line 2: a value is missing"),
            ("from,to\n", "no row"),
        ] {
            let parsed = parse(text.as_bytes());
            assert!(parsed.as_ref().is_err_and(|error| error.contains(cause)), "{text}: {parsed:?}");
        }
    }
}
