//! The header of a table of queries, which may say what each column holds.

pub(super) const SEPARATORS: [char; 3] = [',', ';', '|'];
const START_WORDS: &str = "from start s src source origin a 始点 起点 開始 出発 出発地 スタート";
const GOAL_WORDS: &str = "to goal g end dst dest destination target b 終点 終了 到着 目標 目的地 ゴール";

pub(super) struct Header {
    /// Where the start's X, Y and Z and then the goal's are.
    pub columns: [usize; 6],
    pub width: usize,
    /// Of a table with other columns too, in which a space parts nothing.
    pub separator: Option<char>,
}

impl Default for Header {
    fn default() -> Header {
        Header { columns: [0, 1, 2, 3, 4, 5], width: 6, separator: None }
    }
}

impl Header {
    /// `None` unless the line names the columns, as `to_x` and `X1` do.
    pub(super) fn parse(line: &str) -> Option<Header> {
        let line = line.to_lowercase();
        let parted_by = |separator| {
            let names: Vec<_> = fields(&line, separator).map(bare).collect();
            let wide = Header { columns: columns(&names)?, width: names.len(), separator: Some(separator) };
            Some(if names.len() > 6 { wide } else { Header { separator: None, ..wide } })
        };
        SEPARATORS.into_iter().chain(['\t']).find_map(parted_by).or_else(|| {
            let names: Vec<_> = line.split(is_gap).map(bare).filter(|name| !name.is_empty()).collect();
            Some(Header { columns: columns(&names).filter(|_| names.len() == 6)?, ..Header::default() })
        })
    }
}

pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || SEPARATORS.contains(&letter)
}

/// A separator within double quotes parts nothing.
pub(super) fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |letter| {
        quoted ^= letter == '"';
        letter == separator && !quoted
    })
}

fn bare(name: &str) -> &str {
    name.trim_matches(|letter: char| !letter.is_alphanumeric())
}

fn columns(names: &[&str]) -> Option<[usize; 6]> {
    let mut columns = [0; 6];
    for (axis, letter) in ['x', 'y', 'z'].into_iter().enumerate() {
        let ranked = names.iter().enumerate().filter_map(|(column, name)| {
            let end = bare(name.strip_suffix(letter).or(name.strip_prefix(letter))?);
            let is_in = |words: &str| words.split(' ').any(|word| word == end);
            let rank = match end.parse() {
                _ if is_in(START_WORDS) => 0,
                _ if is_in(GOAL_WORDS) => u8::MAX,
                Ok(number) => number,
                // Among other columns, `index` and `year` are no coordinates.
                Err(_)
                    if names.len() > 6
                        && name.len() > 1
                        && name.bytes().all(|it| it.is_ascii_lowercase()) =>
                {
                    return None;
                }
                Err(_) => 1,
            };
            Some((rank, column))
        });
        let mut pair: [_; 2] = ranked.collect::<Vec<_>>().try_into().ok()?;
        pair.sort_unstable();
        [columns[axis], columns[axis + 3]] = pair.map(|(_, column)| column);
    }
    Some(columns)
}
